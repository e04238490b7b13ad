"""Recorded positions of a ball: checking, reading, cutting and adding noise to them."""
