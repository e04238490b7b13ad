"""What is wrong with a team's keyframe file: what its player ignores, and what the robot lacks."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from footwork.design.design_file import design_of
from footwork.formats.bahiart.agent import is_get_up
from footwork.formats.bahiart.names import named_motors_on, named_range
from footwork.formats.bahiart.rules import KeyframeMotion, frame_cycles, name_frames
from footwork.formats.table import asked_torques, commands_for
from footwork.motion.motion import Motion
from footwork.robot.loading import load_robot
from footwork.sim.episode import Episode
from footwork.tasks.team_get_up import hindrance

_OFTEN = 0.05  # share of the file's time at a limit from which a motor is named
_ROUNDING = 1.0  # degrees past a limit that pass for the limit itself


def diagnose(motion: Motion, episodes: Sequence[Episode]) -> list[str]:
    """Return a sentence for each fault of a keyframe file, given its episodes in the twin."""
    if not isinstance(motion, KeyframeMotion):
        return []
    return [
        *motion.faults,
        *_bad_ending(motion, episodes),
        *_angles_past_limits(motion),
        *_saturations(motion, episodes),
    ]


def _bad_ending(motion: KeyframeMotion, episodes: Sequence[Episode]) -> Iterator[str]:
    if not is_get_up(design_of(motion).task):
        return
    robot = load_robot(motion.robot)
    found = Counter(filter(None, (hindrance(episode, robot) for episode in episodes)))
    for cause, count in found.most_common():
        yield (
            f"Not fit to walk in {count} of {len(episodes)} trials: as the last frame ends, "
            f"{cause}. The agent's walk takes over at once."
        )


def _angles_past_limits(motion: KeyframeMotion) -> Iterator[str]:
    motors, file = motion.equations.motors, motion.file
    for name, signs in named_motors_on(motors, file.symmetry).items():
        low, high = named_range(motors, signs)
        asked = {
            number: angle
            for number, frame in enumerate(file.keyframes, 1)
            if (angle := frame.motor_positions.get(name)) is not None
            and not low - _ROUNDING <= angle <= high + _ROUNDING
        }
        if asked:
            furthest = max(asked.values(), key=lambda angle: abs(angle - (low + high) / 2))
            yield (
                f"Joint past its limit '{name}' in {name_frames(list(asked))}: asked for "
                f"{furthest:.0f}°, it turns from {round(low)}° to {round(high)}°."
            )


def _saturations(motion: KeyframeMotion, episodes: Sequence[Episode]) -> list[str]:
    motors, lengths = motion.equations.motors, frame_cycles(motion.file)
    frame_of = np.repeat(np.arange(len(lengths)) + 1, lengths)
    asked = np.zeros((len(episodes), len(frame_of), len(motors)))
    for row, episode in zip(asked, episodes, strict=True):
        commands = commands_for(motion, episode.readings[:-1])  # each lands one cycle late
        torques = abs(asked_torques(commands, episode.readings[1:]))[: len(frame_of)]
        row[: len(torques)] = torques
    asked = np.median(asked, axis=0)
    column, found = {motor.name: k for k, motor in enumerate(motors)}, []
    for name, signs in named_motors_on(motors, motion.file.symmetry).items():
        limit = min(motors[column[motor]].torque for motor in signs)
        torques = asked[:, [column[motor] for motor in signs]].max(axis=1)
        if (share := np.mean(torques > limit)) >= _OFTEN:
            frames = name_frames(np.unique(frame_of[torques > limit]).tolist())
            sentence = (
                f"Saturated motor '{name}' ({', '.join(signs)}) in {frames}: asked for up to "
                f"{torques.max():.0f} N m, it gives {limit:g}, for {share:.0%} of the time."
            )
            found.append((share, sentence))
    return [sentence for _, sentence in sorted(found, reverse=True)]
