"""What is wrong with a team's keyframe file: what its player ignores, and what motors lack."""

from collections.abc import Sequence

import numpy as np

from footwork.formats.bahiart.names import meanings_on
from footwork.formats.bahiart.rules import KeyframeMotion, frame_cycles, name_frames
from footwork.formats.table import asked_torques, commands_for
from footwork.motion.motion import Motion
from footwork.sim.episode import Episode

_OFTEN = 0.05  # share of the file's time at a limit from which a motor is named


def diagnose(motion: Motion, episodes: Sequence[Episode]) -> list[str]:
    """Return a sentence for each fault of a keyframe file, given its episodes in the twin."""
    if not isinstance(motion, KeyframeMotion):
        return []
    return [*motion.faults, *_saturations(motion, episodes)]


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
    for name, sets in meanings_on(motors, motion.file.symmetry).items():
        limit = min(motors[column[motor]].torque for motor in sets)
        torques = asked[:, [column[motor] for motor in sets]].max(axis=1)
        if (share := np.mean(torques > limit)) >= _OFTEN:
            frames = name_frames(np.unique(frame_of[torques > limit]).tolist())
            sentence = (
                f"Saturated motor '{name}' ({', '.join(sets)}) in {frames}: asked for up to "
                f"{torques.max():.0f} N m, it gives {limit:g}, for {share:.0%} of the time."
            )
            found.append((share, sentence))
    return [sentence for _, sentence in sorted(found, reverse=True)]
