"""Where episodes are played: in twins or real servers, here or on a cluster."""
