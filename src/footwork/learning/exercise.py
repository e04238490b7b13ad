"""A design's equations with its rewards added, and with the truths that only rewards may use."""

from dataclasses import replace
from enum import IntEnum

import numpy as np

from footwork.design.template import MotionTemplate
from footwork.errors import FootworkError, located
from footwork.motion.equations import Input, Signal, State
from footwork.motion.program import Program
from footwork.tasks.catalogue import task_of

_UNLIMITED = 1e9


class Truth(IntEnum):
    """What the twin knows and an agent does not, named in expressions as here but in lower case.

    EFFORT is the mean square of the torques as shares of their limits, and JOINT_SPEED the RMS of
    the speeds, both over the network's motors. The ball is in the field's frame, with its spin in
    rad/s. MATURITY grows from 0 to 1 over the design's `ramp`.
    """

    MATURITY, EFFORT, JOINT_SPEED = range(3)
    TRUE_BALL_X, TRUE_BALL_Y, TRUE_BALL_Z = range(3, 6)
    TRUE_BALL_VX, TRUE_BALL_VY, TRUE_BALL_VZ = range(6, 9)
    TRUE_BALL_WX, TRUE_BALL_WY, TRUE_BALL_WZ = range(9, 12)


class Exercise:
    """What is practised. The one controller plays it, and works out the rewards on the way.

    Attributes:
        program: Has the truths as further inputs, after the design's own.
        watched: The registers of the rewards, and then of the critic's hints.
        places: The keys of the network's features, and then of what is watched.
        until: The register that ends an episode when it is above 0.
        quiet: The register with the share of the noise that the next cycle is spared.
    """

    def __init__(self, template: MotionTemplate, values: dict[str, float]) -> None:
        self.template, self.values, self.task = template, values, task_of(template.design)
        design, own = template.design, template.equations
        if design.network is None or not design.rewards:
            raise FootworkError(
                f"{design.label} has no [network] and [rewards] to learn by. Name one that has, "
                "such as 'run', or tune this one with `footwork optimize`."
            )
        self.settings = settings = design.learning
        truths = [Input(truth.name.lower(), -_UNLIMITED, _UNLIMITED) for truth in Truth]
        equations = replace(
            own,
            inputs=(*own.inputs, *truths),
            signals=(*own.signals, *(Signal(*signal) for signal in settings.signals.items())),
            states=(
                *own.states,
                *(State(k, s.initial, s.rate) for k, s in settings.states.items()),
            ),
        )
        parts = {f"rewards.{name}": text for name, text in design.rewards.items()}
        parts |= {f"learning.hints.{k}": text for k, text in enumerate(settings.hints, 1)}
        switches = {"learning.until": settings.until, "learning.quiet": settings.quiet}
        with located(design.label):
            self.program = Program(equations, tuple(values), parts | switches)
        self.watched = np.array([self.program.places[place] for place in parts])
        self.places = [*(f"network.{feature.name}" for feature in own.features), *parts]
        self.until, self.quiet = (self.program.places[place] for place in switches)
        self.rewards = tuple(design.rewards)
        self.sizes: list[int] = self.program.tables.wiring.sizes.tolist()
