"""The layout of the one vector that holds a ball, a kick that awaits it, and its surface.

Keeping them together lets one fit estimate any subset. Spin is given as the velocity at
which it would roll the ball, in m/s. Height is measured from where the ball rests.
"""

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]

GRAVITY = 9.81

X, Y, HEIGHT, VX, VY, VZ, SPIN_X, SPIN_Y = range(8)

# At KICK_TIME the velocity is replaced, and the spin becomes
# SPIN_KEPT * old spin + SPIN_ROLLED * new velocity + KICK_SPIN.
KICK_TIME, KICK_VX, KICK_VY, KICK_VZ, KICK_SPIN_X, KICK_SPIN_Y = range(8, 14)
SPIN_KEPT, SPIN_ROLLED = 14, 15
NEVER = 1e9

# The surface's coefficients; docs/ball-model.md has their equations and units.
COEFFICIENTS = (
    *("rolling", "viscous", "drag", "curl", "turn", "sliding"),
    *("inertia", "slope_x", "slope_y", "slip_gain", "roll_gain", "boxiness", "spin_drag"),
    *("air_drag", "air_boxiness", "bounce_damping", "radius"),
)
ROLLING, VISCOUS, DRAG, CURL, TURN, SLIDING = range(16, 22)
INERTIA, SLOPE_X, SLOPE_Y, SLIP_GAIN, ROLL_GAIN, BOXINESS, SPIN_DRAG = range(22, 29)
AIR_DRAG, AIR_BOXINESS, BOUNCE_DAMPING, RADIUS = range(29, 33)
PYRAMID = 33  # 1 for MuJoCo's pyramidal friction cone, 0 for a round one
SIZE = 34

SURFACE = slice(ROLLING, PYRAMID)
