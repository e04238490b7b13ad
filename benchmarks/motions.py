"""Measure the shipped motions, or those named, on the real server with late answers."""

import sys

import footwork
from footwork.motion.library import shipped_motions
from footwork.tasks.task import MATCH_LATE

TRIALS, SEED = 50, 2027

if __name__ == "__main__":
    for name in sys.argv[1:] or shipped_motions():
        result = footwork.verify(name, TRIALS, SEED, late=MATCH_LATE).summary()
        figures = [
            f"{key} {result[key]:.2f} ± {spread:.2f} {result['units'][key]}"
            f" (twin {result['twin'].get(key, float('nan')):.2f})"
            for key, spread in result["spread"].items()
        ]
        print(f"{name}: {result['falls']} falls; {', '.join(figures)}", flush=True)
