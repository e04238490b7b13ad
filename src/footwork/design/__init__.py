"""From a user's TOML to a motion's equations and its search space."""
