"""Improving a motion by learning its network: copying a teacher, then by reinforcement."""
