"""Playing one pass to an agent, on the real server or in the twin."""

import math
import re
import time
from dataclasses import dataclass, field

import numpy as np

from footwork.agents.eyes import in_camera
from footwork.agents.footballer import Footballer
from footwork.agents.pitch import HALF_LENGTH, PENALTY_DISTANCE
from footwork.agents.readings import Reader, holding_action
from footwork.challenge.passes import Pass
from footwork.protocol import CYCLE, NO_ACTION
from footwork.protocol.perception import parse_perception
from footwork.robot.kinematics import from_euler
from footwork.sim.simulator import Placement, Simulator
from footwork.sim.trial import BALL_RADIUS
from footwork.tasks.starts import cycles

WAIT, TIME_LIMIT = 2.0, 9.0  # seconds before the pass, and after it
FRAME = 2 * CYCLE  # the server shows the ball every second cycle
FORESEEN = np.linspace(0.2, 3.0, 15)  # seconds ahead, at which predictions are recorded
MARK = HALF_LENGTH - PENALTY_DISTANCE

_SIGHTING = re.compile(r"\(B \(pol [^()]*\)")


@dataclass(frozen=True)
class Attempt:
    """What happened, a row for each frame. The field is turned so that the goal is at +x.

    Attributes:
        times: Seconds from the launch.
        readings: What the robot was told, as in `motion/sensing.py`, in the server's own frame.
        side: 1 if the goal is at the server's +x, or else -1.
        ball: Its true position, shape (frames, 3).
        foreseen: Where the agent expected it at `FORESEEN`, as x + iy; NaN if it had lost it.
        swings: The times for which a `strike` swung a foot. None for a learnt kick.
        answers: The CPU seconds of the agent's answer in each cycle.
    """

    given: Pass
    side: int
    times: np.ndarray = field(repr=False)
    readings: np.ndarray = field(repr=False)
    ball: np.ndarray = field(repr=False)
    foreseen: np.ndarray = field(repr=False)
    swings: list[float] | None
    answers: np.ndarray = field(repr=False)


def play_pass(
    simulator: Simulator,
    agent: Footballer,
    given: Pass,
    *,
    side: int = 1,
    noise: float = 0.0,
    late: float = 0.0,
    seed: int = 0,
) -> Attempt:
    """Put the robot on the penalty mark, and play until the ball is out or the time is up.

    Args:
        side: 1 for the goal at +x, or -1.
        noise: The deviation that is added to each axis of each sighting, in metres.
        late: The share of answers that miss their step.
        seed: Of both.
    """
    robot, random = agent.body.robot, np.random.default_rng(seed)
    start, launch = side * (MARK + given.start), side * given.launch
    placement = Placement(
        (side * MARK, 0.0, robot.lengths["height"]),
        from_euler(0.0, 0.0, math.acos(side)),
        (start.real, start.imag, BALL_RADIUS),
    )
    text, reader = (
        simulator.reset(placement, holding_action(robot.motors)),
        Reader(robot.name, robot.motors),
    )
    rows, swings, answers = [], set(), []
    for cycle in range(-cycles(WAIT), cycles(TIME_LIMIT) + 1):
        text = with_noise(text, noise, random)
        began = time.thread_time()
        action = agent.respond(text)
        answers.append(time.thread_time() - began)
        if 0 < agent.order.time <= agent.now:
            swings.add(round(agent.order.time - agent.now + cycle * CYCLE, 3))
        if cycle % 2 == 0:
            ball = np.multiply(simulator.ball_position(), (side, side, 1))
            foreseen = np.full(len(FORESEEN), np.nan, complex)
            if agent.ball.last is not None:
                foreseen = side * agent.ball.path(agent.now + FORESEEN)
            rows.append((cycle * CYCLE, reader.read(parse_perception(text)), ball, foreseen))
            if ball[0] > HALF_LENGTH + BALL_RADIUS:
                break
        if cycle == -2:  # a placement takes two cycles
            simulator.place_ball(placement.ball, (launch.real, launch.imag, 0.0))
        text = simulator.step(NO_ACTION if late and random.random() < late else action)
    times, readings, track, foreseen = map(np.array, zip(*rows, strict=True))
    planned = sorted(swings) if swings or agent.keeps_striking else None
    return Attempt(given, side, times, readings, track, foreseen, planned, np.array(answers))


def with_noise(perception: str, noise: float, random: np.random.Generator) -> str:
    """Return a perception whose ball is off by `noise` metres on each of the camera's axes."""
    if not noise or (sighting := parse_perception(perception).ball) is None:
        return perception
    x, y, z = random.normal(in_camera(sighting), noise)
    distance = math.trunc(100 * math.hypot(x, y, z)) / 100
    azimuth, elevation = np.degrees([math.atan2(y, x), math.atan2(z, math.hypot(x, y))])
    return _SIGHTING.sub(f"(B (pol {distance} {azimuth:.2f} {elevation:.2f})", perception)
