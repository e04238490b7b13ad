"""The physics of a ball on a floor: its state, its motion and the surface's coefficients."""
