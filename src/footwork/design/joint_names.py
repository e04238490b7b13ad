"""Which motors a design means by a name, on one robot and perhaps in a mirror."""

import re
from collections.abc import Mapping, Sequence

from footwork.design.schema import Range
from footwork.errors import FootworkError, suggest
from footwork.motion.equations import substitute
from footwork.robot.parts import Motor, other_side

Words = Mapping[str, Mapping[str, float]]
GROUPS = ("all", "legs", "arms", "head", "waist")
# A design may name these on a robot that lacks them, so that it serves robots of other builds.
_OPTIONAL = re.compile(r"waist|((left|right)_)?(hip|ankle|shoulder|elbow|head)_(roll|pitch|yaw)")


def side_of(role: str) -> int:
    """Return 1 for a role on the left, -1 for one on the right, and 0 for neither."""
    words = role.split("_")
    return ("left" in words) - ("right" in words)


class JointNames:
    """Looks up roles (`left_knee`), pairs (`knee`), motors (`lle4`) and the model's joint names."""

    def __init__(self, motors: Sequence[Motor], words: Words | None = None) -> None:
        """`words` has, by motor, the names that stand for a value of that motor's own."""
        self.motors, self._words = tuple(motors), words or {}
        self._meanings: dict[str, list[tuple[Motor, float]]] = {}
        for motor in sorted(motors, key=lambda motor: -side_of(motor.role)):
            if side := side_of(motor.role):
                pair = re.sub("(left|right)_", "", motor.role)
                sign = motor.sign * (1.0 if side > 0 else motor.mirror_sign)
                self._meanings.setdefault(pair, []).append((motor, sign))
        for motor in motors:
            self._meanings |= {motor.joint: [(motor, 1.0)], motor.name: [(motor, 1.0)]}
        self._meanings |= {motor.role: [(motor, motor.sign)] for motor in motors}

    def find(self, name: str) -> list[tuple[Motor, float]]:
        """Return the motors meant, each with the sign that turns the value into its angle.

        A pair's value is the left joint's angle, and the right joint mirrors it.
        """
        if name not in self._meanings and not _OPTIONAL.fullmatch(name):
            roles = {re.sub("(left|right)_", "", m.role) for m in self.motors}
            roles |= {motor.role for motor in self.motors}
            raise FootworkError(f"the robot has no joint '{name}'. {suggest(name, roles)}")
        return self._meanings.get(name, [])

    def find_group(self, name: str) -> list[Motor]:
        """Return the motors of a group, such as `legs`, or those that `find` gives."""
        if name in GROUPS:
            return [motor for motor in self.motors if name in ("all", motor.group)]
        return [motor for motor, _ in self.find(name)]

    def localised(self, motor: Motor, expression: str) -> str:
        """Return an expression with `side` and the motor's other own words filled in."""
        words = {"side": side_of(motor.role), **self._words.get(motor.name, {})}
        return substitute(expression, {word: f"({value!r})" for word, value in words.items()})

    def localised_field(self, motor: Motor, field: Range | str) -> Range | str:
        """Return the same for a field, which may be a range."""
        if isinstance(field, str):
            return self.localised(motor, field)
        texts = {key: text for key, text in field if isinstance(text, str)}
        return field.model_copy(update={k: self.localised(motor, v) for k, v in texts.items()})

    def opposite(self, motor: Motor) -> Motor:
        """Return the motor that stands in this one's place in a mirror."""
        for other in self.motors:
            if other.role == other_side(motor.role):
                return other
        raise FootworkError(f"cannot mirror: the robot has no '{other_side(motor.role)}'.")
