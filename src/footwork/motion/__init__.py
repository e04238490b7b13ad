"""Designs, the equations that they give, the controller and motion files."""
