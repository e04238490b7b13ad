"""An optimisation run: its search, its workers, its result folder and its report."""
