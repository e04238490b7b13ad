"""The in-process twin and the real server, and the episodes played on them."""
