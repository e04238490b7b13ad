"""What a new design and a click begin with. Three clicks, on the feet and the body, give a walk."""

from dataclasses import dataclass, field

from footwork.editing.toml_text import TomlText

NEW_DESIGN = """\
# Lengths are in metres, angles in radians and times in seconds. x is forward, y left, z up.
version = 1
ease_in = 0.3

[task]
name = "walk"

[search]
budget = 5000

[gains]
legs = { kp = 300, kd = 3 }

[parameters]
"""
RATE = "rate"  # the frequency that new oscillators share


@dataclass(frozen=True)
class Recipe:
    """Some keys of a target, with the parameters that they use. `@` stands for its name."""

    keys: dict[str, object]
    parameters: dict[str, dict[str, object]] = field(default_factory=dict)

    def write(self, toml: TomlText, target: str) -> None:
        """Add it to a target, leaving what is there already."""
        for key, value in self.keys.items():
            toml.set_default(("targets", target, key), _named(value, target))
        for name, entry in self.parameters.items():
            toml.set_default(("parameters", name.replace("@", target)), _named(entry, target))

    def names(self, target: str) -> list[str]:
        """Return the names of its parameters."""
        return [name.replace("@", target) for name in self.parameters]


def _named(value: object, target: str) -> object:
    if isinstance(value, dict):
        return {key: _named(item, target) for key, item in value.items()}
    return value.replace("@", target) if isinstance(value, str) else value


def _range(low: object, high: object, start: object) -> dict[str, object]:
    return {"min": low, "max": high, "start": start}


CLOCK = Recipe({"frequency": RATE}, {RATE: _range(1.5, 5, 3)})
_STEP = Recipe(
    {"x": {"wave": "sweep"}, "y": {}, "z": {"wave": "lift"}}, {"@_x_amplitude": {"start": "leg/20"}}
)
_CROUCH = Recipe({"x": {}, "y": {}, "z": {}}, {"@_z_center": {"start": "-leg/40"}})
_SWING = Recipe({"x": {}, "y": {}, "z": {}}, {"@_x_amplitude": {"start": "leg/10"}})
_BY_TILT = Recipe(
    {"feedback": {"x": "@_x_by_pitch*pitch", "pitch": "@_turn_by_pitch*pitch"}},
    {"@_x_by_pitch": _range(-1, 1, 0), "@_turn_by_pitch": _range(-3, 3, 0)},
)
FEEDBACKS = (_BY_TILT,)


def oscillation(point: str) -> Recipe:
    """Return the path that an oscillator at a point begins with."""
    return _STEP if "foot" in point else _CROUCH if point == "hip" else _SWING


def feedback(point: str, oscillates: bool) -> Recipe:
    """Return the feedback that helps a target at a point to balance the robot."""
    return _BY_TILT


def own_parameters(target: str) -> list[str]:
    """Return the parameters that exist only for the expressions written here for a target."""
    return [name for recipe in (CLOCK, *FEEDBACKS) for name in recipe.names(target)]
