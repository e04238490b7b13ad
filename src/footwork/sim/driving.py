"""Playing a trial through `Player` and the server's text, on the real server or the twin."""

import math

import numpy as np

from footwork.agents.keyframe_player import player_for
from footwork.agents.readings import Reader, holding_action
from footwork.motion.motion import Motion
from footwork.protocol.perception import CYCLE, parse_perception
from footwork.sim.simulator import Placement, Simulator
from footwork.sim.trial import BALL_AT_REST, LONGEST_ROLL, Episode, Trial

_STILL_CYCLES = 15  # the monitor reports no small moves, so rest shows only over some time
_BALL_DELAY = 4  # cycles until the monitor shows a ball that has been placed


def play_trial(simulator: Simulator, motion: Motion, trial: Trial) -> Episode:
    """Return the episode of a motion in one trial."""
    return _play(simulator, motion, trial)[0]


def _play(simulator: Simulator, motion: Motion, trial: Trial) -> tuple[Episode, str]:
    player, reader = player_for(motion), Reader(motion.robot.name, motion.equations.motors)
    seen = parse_perception(_begin(simulator, motion, trial))
    readings, track = [reader.read(seen)], []
    names = [command.name for command in motion.equations.inputs]
    if trial.ball:
        position, velocity = trial.ball.place(readings[0], motion.ball_offset)
        track.append(position)
        simulator.place_ball(position, velocity)  # it arrives two cycles later than in `Twin.run`

    def has_fallen() -> bool:
        return len(readings) > trial.fall_from and bool(readings[-1][2] < trial.fall_height)

    for now in range(trial.cycles + LONGEST_ROLL):
        undecided = now < trial.cycles and not has_fallen()
        if not undecided and not _is_rolling(track):
            break
        if now < len(trial.inputs):
            player.command(**dict(zip(names, trial.inputs[now], strict=False)))
        seen = parse_perception(simulator.step(player.respond(seen)))
        if undecided:
            readings.append(reader.read(seen))
        if trial.ball:
            track.append(simulator.ball_position() if now >= _BALL_DELAY else track[0])
    return Episode(trial, np.array(readings), np.reshape(track, (-1, 3)), has_fallen()), seen.text


def _begin(simulator: Simulator, motion: Motion, trial: Trial) -> str:
    """Return the perception at which a trial's motion starts."""
    motors = motion.equations.motors
    actions = [a for h in trial.holds for a in [holding_action(motors, h.angles)] * h.cycles]
    if isinstance(trial.start, Placement):
        perception = simulator.reset(trial.start, actions.pop(0))
    else:
        perception = _play(simulator, *trial.start)[1]
    for action in actions:
        perception = simulator.step(action)
    return perception


def _is_rolling(track: list) -> bool:
    recent = track[-_STILL_CYCLES:]
    return bool(recent) and math.dist(recent[0], recent[-1]) > BALL_AT_REST * _STILL_CYCLES * CYCLE
