"""Fit the model to observations: the machinery behind `Predictor` and `calibrate`."""
