"""A motion's equations without feedback, so that it sends the same whatever it sees."""

from collections.abc import Sequence
from dataclasses import replace

from footwork.design.template import MotionTemplate
from footwork.motion.equations import AXES, Equations, grouped, substitute, total
from footwork.motion.sensing import sensed_names
from footwork.protocol import CYCLE


def open_loop(template: MotionTemplate, first_pose: Sequence[float]) -> Equations:
    """Return the equations with every reading frozen, as if the robot stood still in a pose.

    A number takes the place of each reading's name and nothing else is rewritten, so equal
    expressions stay equal, however they are spelt.

    Args:
        first_pose: Each motor's angle as the motion begins.
    """
    equations, motors = template.equations, template.robot.motors
    frozen = dict.fromkeys(sensed_names(motors), 0.0) | {"z": template.robot.lengths["height"]}
    for motor, angle in zip(motors, first_pose, strict=True):
        frozen |= {f"{motor.role}_{k}": motor.sign * angle for k in ("angle", "first", "sent")}
    kept = {"time", *template.space.names}  # a design may use a reading's name for its own
    kept |= {signal.name for signal in (*equations.constants, *equations.signals)}
    kept |= {state.name for state in equations.states}
    numbers = {name: f"({value!r})" for name, value in frozen.items() if name not in kept}
    equations = equations.rewritten(lambda text: substitute(text, numbers))
    # A target's speed in the first cycle would be taken from the pose that is seen.
    drives = (replace(d, lead=_times("above(time, 0)", d.lead)) for d in equations.drives)
    return _eased_from(replace(equations, drives=tuple(drives)), first_pose)


def _eased_from(equations: Equations, pose: Sequence[float]) -> Equations:
    """Ease in from a given pose, not from the first one seen."""
    share = f"smooth((time + {CYCLE})/max({equations.properties.ease_in}, {CYCLE}))"
    rest = f"(1 - {share})"
    targets = (
        replace(target, **{axis: _times(share, getattr(target, axis)) for axis in AXES})  # type: ignore[arg-type]
        for target in equations.targets
    )
    drives = (
        replace(drive, angle=total(_times(share, drive.angle), _times(rest, f"{first or 0!r}")))
        for drive, first in zip(equations.drives, pose, strict=True)
    )
    properties = replace(equations.properties, ease_in="0")
    return replace(equations, targets=tuple(targets), drives=tuple(drives), properties=properties)


def _times(factor: str, text: str) -> str:
    return text if text == "0" else f"{factor}*{grouped(text)}"
