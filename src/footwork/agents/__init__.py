"""Agents: a perception in, an action out."""
