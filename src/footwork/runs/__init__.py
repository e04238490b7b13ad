"""A run's folder, its resume and its report."""
