"""A few trials of a motion in the twin, to look at."""

from dataclasses import dataclass

from footwork.design.schema import Design
from footwork.design.template import derive
from footwork.motion.motion import Motion
from footwork.pictures.replay import Replay
from footwork.robot.robot import Robot
from footwork.tasks.measuring import Measurement, fresh_trials, measure, robot_of, twin_episodes


@dataclass(frozen=True)
class Tryout:
    """A motion's measures on fresh starts, and a replay of the first."""

    motion: Motion
    replay: Replay
    measured: Measurement


def try_out(motion: Motion, trials: int = 1) -> Tryout:
    """Play a motion in the twin."""
    episodes = twin_episodes(motion, fresh_trials(motion, trials, 0), 1)
    return Tryout(motion, Replay.of(robot_of(motion), episodes[0]), measure(motion, episodes))


def try_first_guess(design: Design, robot: Robot) -> Tryout:
    """Play a design as it is written, before any tuning."""
    template = derive(design, robot)
    return try_out(template.motion(template.guess))
