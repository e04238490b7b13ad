"""Two teams on one real server: playing games, counting what happened, and replaying it."""
