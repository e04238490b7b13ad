"""The goal kick from a moving ball: passes, attempts at them, and their replays."""
