"""A finished motion: its equations, the controller that runs them, and its file."""
