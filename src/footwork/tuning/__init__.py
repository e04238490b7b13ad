"""Improving a motion by a search of its parameters."""
