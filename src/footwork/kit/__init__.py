"""Every motion that a robot needs, tuned and learnt in order from the designs alone."""
