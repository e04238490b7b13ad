"""Walk, kick, get up: how an episode starts, when it ends and what it scores."""
