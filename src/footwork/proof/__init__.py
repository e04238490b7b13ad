"""Proving a motion on the league's real server, or from its log."""
