"""A table of commands as text: the teams' keyframe YAML, CSV, or XML with each motor's part."""

import csv
import io
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from footwork.agents.readings import holding_commands
from footwork.design.design_file import design_of
from footwork.formats.bahiart.agent import agents_settings, hold_before
from footwork.formats.bahiart.keyframe_file import PROVENANCE_MARK, Provenance
from footwork.formats.bahiart.names import named_motors_on, refuse_unnamed
from footwork.formats.table import SAME, is_symmetric
from footwork.motion.controller import ANGLE, KD, KP
from footwork.motion.motion import Motion
from footwork.protocol import CYCLE
from footwork.protocol.perception import DEGREE
from footwork.robot.loading import load_robot
from footwork.robot.parts import LEAGUE_ROBOTS

VERSION = "1"
_FIELDS = ("angle", "speed", "kp", "kd")


def format_csv(motion: Motion, table: np.ndarray) -> str:
    """Return a row for each cycle: its time, then every motor's angle, every speed, kp and kd."""
    names = [f"{motor.name}_{field}" for field in _FIELDS for motor in motion.equations.motors]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["time", *names])
    for cycle, row in enumerate(_with_speeds(table)):
        writer.writerow(map(_number, (cycle * CYCLE, *row.T.flat)))
    return text.getvalue()


def format_motor_xml(motion: Motion, table: np.ndarray) -> str:
    """Return the motion paper's kind of file: for each motor, its commands and when they change."""
    root = Element("motors", version=VERSION, robot=motion.robot.name, server=motion.server)
    root.attrib |= {"cycle": _number(CYCLE), "duration": _number(len(table) * CYCLE)}
    for motor, rows in zip(
        motion.equations.motors, _with_speeds(table).swapaxes(0, 1), strict=True
    ):
        element = SubElement(root, "motor", name=motor.name, joint=motor.joint)
        for cycle in (0, *(1 + np.flatnonzero(np.diff(rows, axis=0).any(axis=1)))):
            values = map(_number, (cycle * CYCLE, *rows[cycle]))
            SubElement(element, "command", dict(zip(("time", *_FIELDS), values, strict=True)))
    ElementTree.indent(root)
    return ElementTree.tostring(root, "unicode", xml_declaration=True) + "\n"


def format_keyframes(motion: Motion, table: np.ndarray) -> str:
    """Return the teams' YAML, with one frame a cycle: only `delta: 0` keeps exact time."""
    motors = motion.equations.motors
    symmetry, sent = is_symmetric(table, motors), _as_sent(table)
    is_sent = np.ones(table.shape[:2], bool) if symmetry else _has_left_hold(motion, table)
    gains, counts = np.unique(sent[is_sent][:, KP:], axis=0, return_counts=True)
    kp, kd = gains[counts.argmax()]
    column = {motor.name: k for k, motor in enumerate(motors)}
    names = {
        name: next((column[motor], sign) for motor, sign in signs.items())
        for name, signs in named_motors_on(motors, symmetry).items()
    }
    lines = [*_heading(motion), f"symmetry: {str(symmetry).lower()}"]
    lines += [f"kp: {_number(kp)}", f"kd: {_number(kd)}", "keyframes:"]
    for row, is_named in zip(sent, is_sent, strict=True):
        angles = {name: sign * row[k, ANGLE] for name, (k, sign) in names.items() if is_named[k]}
        lines += ["  - delta: 0", f"    motor_positions: {_mapping(angles)}"]
        for key, gain, usual in (("p_gains", KP, kp), ("d_gains", KD, kd)):
            given = {name: row[names[name][0], gain] for name in angles}
            if own := {name: value for name, value in given.items() if value != usual}:
                lines.append(f"    {key}: {_mapping(own)}")
    return "\n".join(lines) + "\n"


def keyframe_obstacles(motion: Motion, table: np.ndarray) -> list[str]:
    """Return why a table would behave otherwise in the teams' agent."""
    motors, obstacles = motion.equations.motors, []
    refuse_unnamed(motion.robot.name, motors)
    if not is_symmetric(table, motors):
        gains = table[_has_left_hold(motion, table)][:, KP:]
        if np.ptp(gains, axis=0).max() > SAME:
            obstacles.append("it is not symmetric, so all its motors would get one kp and one kd")
    task = design_of(motion).task
    if not agents_settings(task).items() <= task.items():
        obstacles.append("it was not tuned from the pose in which that agent lies, arms down")
    return obstacles


def _has_left_hold(motion: Motion, table: np.ndarray) -> np.ndarray:
    """Return where a motor is no longer held as before the motion. Until then it needs no frame."""
    hold = hold_before(design_of(motion).task, load_robot(motion.robot))
    held = holding_commands(motion.equations.motors, hold.angles, hold.gains)
    return np.logical_or.accumulate((abs(table - held) > SAME).any(axis=2))


def _heading(motion: Motion) -> list[str]:
    lines = [f"# Tuned by Footwork on rcsssmj {motion.server!r}, one frame a cycle."]
    if motion.robot.name in LEAGUE_ROBOTS:
        task = {k: v for k, v in design_of(motion).task.items() if k not in ("after", "push")}
        provenance = Provenance(robot=motion.robot.name, task=task, ball_offset=motion.ball_offset)
        lines.append(PROVENANCE_MARK + provenance.model_dump_json())
    return lines


def _as_sent(table: np.ndarray) -> np.ndarray:
    """Return a table in the server's units, with the four decimals that `Player` sends."""
    return (table / (DEGREE, 1, 1)).round(4)


def _with_speeds(table: np.ndarray) -> np.ndarray:
    """Return the same with the message's target speeds, which are all zero, after the angles."""
    return np.insert(_as_sent(table), KP, 0.0, axis=2)


def _mapping(values: dict[str, float]) -> str:
    return "{" + ", ".join(f"{name}: {_number(value)}" for name, value in values.items()) + "}"


def _number(value: float) -> str:
    return f"{value + 0.0:.4f}".rstrip("0").rstrip(".")
