"""Where episodes are played: in threads here, or on a cluster."""
