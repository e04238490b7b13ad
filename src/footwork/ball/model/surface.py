"""What is known about a ball on a floor: its friction, how that varies, and the sensor."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from footwork.ball.model import state as s
from footwork.ball.model.state import Array
from footwork.ball.tracks.track import BallError
from footwork.files import read_text, write_file

Cone = Literal["round", "pyramid"]
Start = Literal["rolling", "kicked", "spinning"]

VARYING = [*range(s.ROLLING, s.INERTIA), s.AIR_DRAG, s.BOUNCE_DAMPING, s.RADIUS]
"""Where the state holds the coefficients that may differ from roll to roll."""

# Each coefficient's mean and standard deviation before any training. Those not named are 0.
_ANY_FLOOR = {
    "rolling": (0.5, 0.4),
    "viscous": (0.1, 0.2),
    "drag": (0.03, 0.04),
    "curl": (0, 0.1),
    "turn": (0, 0.1),
    "sliding": (3.5, 1.2),
    "inertia": (0.5, 0.1),
    "slope_x": (0, 0.02),
    "slope_y": (0, 0.02),
    "air_drag": (0.03, 0.012),
    "air_boxiness": (0, 0.3),
    "bounce_damping": (20, 6),
    "radius": (0.11, 0.1),
}
_MUJOCO_FLOOR = {
    "rolling": (0.63, 0.2),
    "drag": (0.035, 0.01),
    "sliding": (4.0, 0.5),
    "inertia": (0.4, 0.02),
    "slip_gain": (0.22, 0.02),
    "roll_gain": (10, 1.5),
    "boxiness": (0.6, 0.2),
    "spin_drag": (0.04, 0.02),
    "air_drag": (0.0425, 0.003),
    "air_boxiness": (1, 0.1),
    "bounce_damping": (20, 3),
    "radius": (0.11, 0.02),
}

_Number = Annotated[float, Field(ge=-1e4, le=1e4)]
_Positive = Annotated[float, Field(gt=0, le=1e4)]


def untrained(cone: Cone) -> tuple[Array, Array]:
    """Return the mean and the standard deviation of a state's entries before any training."""
    known = _MUJOCO_FLOOR if cone == "pyramid" else _ANY_FLOOR
    mean, deviation = np.zeros((2, s.SIZE))
    mean[s.SURFACE], deviation[s.SURFACE] = np.array(
        [known.get(name, (0, 0)) for name in s.COEFFICIENTS]
    ).T
    mean[s.KICK_TIME], mean[s.PYRAMID] = s.NEVER, cone == "pyramid"
    return mean, deviation


class Surface(BaseModel):
    """A floor, a ball and a sensor, as `calibrate` learns them.

    Attributes:
        cone: "round" for a real floor, "pyramid" for MuJoCo's direction-dependent friction.
        coefficients: The mean of each coefficient of the model.
        covariance: How the `VARYING` coefficients of a new roll may differ from that mean.
        starts: How often a track begins in each way.
        noise: The sensor's usual standard deviation on each axis, in m.
        wander: The random walk of velocity, as a share of the speed, per √s.
        caution: A factor on every reported standard deviation.
        rolls: How many rolls it was learnt from.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    version: Literal[1] = 1
    cone: Cone
    rolls: int = Field(default=0, ge=0)
    noise: _Positive = 0.01
    wander: float = Field(default=0.01, ge=0, le=10)
    caution: _Positive = 1.0
    starts: dict[Start, _Positive] = Field(
        default={"rolling": 0.6, "kicked": 0.3, "spinning": 0.1}, min_length=3
    )
    coefficients: dict[str, _Number]
    covariance: list[list[_Number]]

    @model_validator(mode="after")
    def _check_shapes(self) -> Self:
        if odd := set(self.coefficients) ^ set(s.COEFFICIENTS):
            raise ValueError(f"coefficients are missing or unknown: {', '.join(sorted(odd))}")
        if [len(row) for row in self.covariance] != [len(VARYING)] * len(VARYING):
            raise ValueError(f"the covariance needs {len(VARYING)} rows and columns")
        gains = ("slip_gain", "roll_gain") if self.cone == "pyramid" else ()
        for name in ("inertia", *gains):
            if self.coefficients[name] <= 0:
                raise ValueError(f"the coefficient {name} must be positive")
        return self

    @classmethod
    def from_state(cls, mean: Array, covariance: Array) -> "Surface":
        """Return the surface with a state's coefficients and their covariance over `VARYING`."""
        return cls(
            cone="pyramid" if mean[s.PYRAMID] else "round",
            coefficients=_coefficients(mean),
            covariance=covariance.tolist(),
        )

    @classmethod
    def unknown(cls) -> "Surface":
        """Return the broad guess for a football on a floor that has never been seen."""
        mean, deviation = untrained("round")
        return cls.from_state(mean, np.diag(deviation[VARYING] ** 2))

    def with_state(self, mean: Array, covariance: Array) -> Self:
        """Return this surface with other coefficients, given as to `from_state`."""
        update = {"coefficients": _coefficients(mean), "covariance": covariance.tolist()}
        return self.model_copy(update=update)

    def resting_state(self) -> Array:
        """Return the state of a ball that lies at this surface's origin."""
        ball, _ = untrained(self.cone)
        ball[s.SURFACE] = [self.coefficients[name] for name in s.COEFFICIENTS]
        return ball

    def variation(self) -> dict[str, float]:
        """Return the standard deviation, from roll to roll, of each coefficient that varies."""
        names = [s.COEFFICIENTS[index - s.ROLLING] for index in VARYING]
        return dict(zip(names, np.sqrt(np.abs(np.diag(self.covariance))).tolist(), strict=True))

    def save(self, path: str | Path) -> None:
        """Write the surface as JSON."""
        write_file(path, self.model_dump_json(indent=2) + "\n")


def _coefficients(state: Array) -> dict[str, float]:
    return dict(zip(s.COEFFICIENTS, state[s.SURFACE].tolist(), strict=True))


def load_surface(source: str | Path) -> Surface:
    """Read a saved surface, or with the name "league" the one of the league's server."""
    path = str(files("footwork.ball.model") / "league.json") if source == "league" else source
    try:
        return Surface.model_validate_json(read_text(path, limit_mb=1))
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"{part}: " for part in first["loc"])
        raise BallError(
            f"{source}: {place}{first['msg']}. Give a file written by `footwork ball calibrate`."
        ) from None
