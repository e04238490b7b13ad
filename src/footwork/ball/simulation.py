"""Make tracks of the paper's ball or the league's, as a camera would see them."""

from math import pi
from typing import Annotated, Literal, Self

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from footwork.ball.lugre import SCENARIOS, LuGre, LuGreRoll
from footwork.ball.tracks.sensor import observed
from footwork.ball.tracks.track import BallError, Track
from footwork.errors import suggest

Ball = Literal["league", "paper1", "paper2"]
_Deflection = tuple[Annotated[float, Field(gt=0)], float, Annotated[float, Field(gt=0, le=10)]]


class Simulation(BaseModel):
    """What to simulate, in m, s and radians.

    Attributes:
        ball: The league's ball in MuJoCo at 25 Hz, or one of the paper's two scenarios.
        speed: At the launch. If None, it is drawn from 1 to 12 m/s, or to 3 for the paper's ball.
        heading: Of the launch. If None, it is drawn too.
        elevation: Of the launch, for the league's ball. A chip's track has heights.
        deflection: A time, the angle by which the ball then turns, and the factor on its speed.
        coefficients: Changes to the paper's scenario; see `LuGre`.
        rate: Frames a second, for the paper's ball.
        noise: The standard deviation on each axis.
        dropped: The share of frames that are lost.
        false: The share of frames that show something else.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    ball: Ball = "league"
    count: int = Field(default=1, ge=1, le=10_000)
    speed: float | None = Field(default=None, gt=0, le=40)
    heading: float | None = None
    elevation: float = Field(default=0, ge=0, le=pi / 2)
    deflection: _Deflection | None = None
    coefficients: dict[str, float] = {}
    rate: float | None = Field(default=None, ge=2, le=1000)
    noise: float = Field(default=0, ge=0, le=10)
    dropped: float = Field(default=0, ge=0, lt=1)
    false: float = Field(default=0, ge=0, le=1)
    seed: int = Field(default=0, ge=0)

    @model_validator(mode="after")
    def _check_ball(self) -> Self:
        if self.ball == "league" and (self.coefficients or self.rate):
            raise ValueError("the league's ball has the server's coefficients and rate")
        if self.ball != "league" and self.elevation:
            raise ValueError("only the league's ball can fly")
        for name in self.coefficients.keys() - LuGre.model_fields.keys():
            raise ValueError(f"unknown coefficient '{name}'. {suggest(name, LuGre.model_fields)}")
        return self


def simulate(**settings: object) -> list[Track]:
    """Return the tracks of a `Simulation` with these settings."""
    try:
        simulation = Simulation.model_validate(settings)
        scenario = SCENARIOS[2 if simulation.ball == "paper2" else 1]
        lugre = LuGre(**scenario.model_dump() | simulation.coefficients)
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"{part}: " for part in first["loc"])
        reason = first["msg"].removeprefix("Value error, ").rstrip(".")
        raise BallError(f"Cannot simulate: {place}{reason}.") from None
    launches, camera = np.random.default_rng(simulation.seed).spawn(2)
    flaws = simulation.noise, simulation.dropped, simulation.false
    return [
        observed(_roll(simulation, lugre, launches), camera, *flaws)
        for _ in range(simulation.count)
    ]


def _roll(simulation: Simulation, lugre: LuGre, random: np.random.Generator) -> Track:
    speed = simulation.speed or random.uniform(1, 12 if simulation.ball == "league" else 3)
    heading = random.uniform(-pi, pi) if simulation.heading is None else simulation.heading
    if simulation.ball != "league":
        roll = LuGreRoll(lugre, speed, heading, random.uniform(-pi, pi), simulation.deflection)
        return roll.track(simulation.rate or 20.0)
    from footwork.ball.league import league_roll  # loads MuJoCo

    track = league_roll(speed, heading, simulation.elevation, simulation.deflection)
    return track if simulation.elevation else track.planar()
