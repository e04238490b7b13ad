"""The paper's ball: a point mass on LuGre friction (eq. 25), with its future work added."""

from math import cos, exp, hypot, pi, sin

import numpy as np
from pydantic import BaseModel, ConfigDict, Field
from scipy.integrate import solve_ivp
from scipy.optimize import OptimizeResult

from footwork.ball.model.state import GRAVITY, Array
from footwork.ball.tracks.track import BallError, Track

_LONGEST_ROLL = 120.0  # s
_CIRCUMFERENCE = 2 * pi * 0.11  # m


class LuGre(BaseModel):
    """The coefficients of eq. 25, in SI units. The defaults are the paper's first scenario.

    Attributes:
        static: μs.
        kinetic: μk.
        stiffness: σ0, of the bristles.
        damping: σ1, of the bristles.
        viscous: σ2.
        stribeck_speed: vs.
        stribeck_shape: δvs.
        air_drag: Deceleration over speed squared. A football has about 0.025.
        wobble: The acceleration, along and across the path, that an uneven ball gets in each turn.
        curl: A steady acceleration to the left, as from a centre of mass that is off to one side.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    mass: float = Field(default=0.425, ge=1e-3, le=100)
    static: float = Field(default=0.25, ge=1e-3, le=10)
    kinetic: float = Field(default=0.1, ge=1e-3, le=10)
    stiffness: float = Field(default=30, ge=1e-3, le=1e6)
    damping: float = Field(default=2, ge=0, le=1e4)
    viscous: float = Field(default=0, ge=0, le=1e3)
    stribeck_speed: float = Field(default=0.1, ge=1e-4, le=100)
    stribeck_shape: float = Field(default=1, gt=0, le=10)
    air_drag: float = Field(default=0, ge=0, le=10)
    wobble: float = Field(default=0, ge=0, le=10)
    curl: float = Field(default=0, ge=-10, le=10)

    def friction(self, speed: float, bristle: float) -> tuple[float, float]:
        """Return the friction force and the rate at which the bristles bend."""
        stribeck = exp(-((abs(speed) / self.stribeck_speed) ** self.stribeck_shape))
        limit = (self.kinetic + (self.static - self.kinetic) * stribeck) * self.mass * GRAVITY
        bending = speed - self.stiffness * abs(speed) / limit * bristle
        return self.stiffness * bristle + self.damping * bending + self.viscous * speed, bending


SCENARIOS = {
    1: LuGre(),
    2: LuGre(static=0.15, kinetic=0.06, stiffness=100, damping=0.5, viscous=0.14),
}


class LuGreRoll:
    """One roll from the origin, with relaxed bristles, until the speed first reaches zero.

    Args:
        ball: The coefficients.
        speed: At the launch, in m/s.
        heading: In radians.
        phase: Where in its turn an uneven ball starts, in radians.
        deflection: A time in s, the angle by which the ball then turns, and the factor on its
            speed.
    """

    def __init__(
        self,
        ball: LuGre,
        speed: float = 2.0,
        heading: float = 0.0,
        phase: float = 0.0,
        deflection: tuple[float, float, float] | None = None,
    ):
        if not 0 < speed <= 100:
            raise BallError(f"A launch speed lies between 0 and 100 m/s, unlike {speed}.")
        self._ball = ball
        state = np.array([0, 0, speed, heading, 0, phase], dtype=float)
        self._legs = [self._solve(state, 0.0, deflection[0] if deflection else _LONGEST_ROLL)]
        if deflection and self._legs[0].status == 0:
            state = self._legs[0].y[:, -1] * [1, 1, deflection[2], 1, 1, 1]
            state[3] += deflection[1]
            self._legs.append(self._solve(state, deflection[0], _LONGEST_ROLL))
        self.duration = float(self._legs[-1].t[-1])

    def track(self, rate: float = 20.0) -> Track:
        """Return the positions that a camera sees at a rate in Hz, while the ball moves."""
        times = np.arange(0, self.duration, 1 / rate)
        return Track(times, self.position_at(times))

    def position_at(self, times: Array) -> Array:
        """Return positions, shape (n, 2)."""
        return self._states(times)[:, :2].copy()

    def friction_at(self, times: Array) -> Array:
        """Return the friction force in N."""
        return np.array([self._ball.friction(row[2], row[4])[0] for row in self._states(times)])

    def _states(self, times: Array) -> Array:
        first, last = (
            leg.sol(np.clip(times, leg.t[0], leg.t[-1])) for leg in (self._legs[0], self._legs[-1])
        )
        return np.where(times < self._legs[0].t[-1], first, last).T

    def _solve(self, state: Array, start: float, end: float) -> OptimizeResult:
        def stopped(_: float, state: Array) -> float:
            return state[2]

        stopped.terminal = True  # type: ignore[attr-defined]
        accuracy = {"method": "LSODA", "rtol": 1e-10, "atol": 1e-12}  # the bristles are stiff
        return solve_ivp(
            self._rates, (start, end), state, events=stopped, dense_output=True, **accuracy
        )

    def _rates(self, _: float, state: Array) -> list[float]:
        ball, (speed, heading, bristle, phase) = self._ball, state[2:].tolist()
        force, bending = ball.friction(speed, bristle)
        along = -force / ball.mass - ball.air_drag * speed * abs(speed) + ball.wobble * cos(phase)
        turning = (ball.curl + ball.wobble * sin(phase)) / hypot(speed, 0.1)
        spinning = 2 * pi * speed / _CIRCUMFERENCE
        return [speed * cos(heading), speed * sin(heading), along, turning, bending, spinning]
