"""What a new design and a click begin with. Three clicks, on the feet and the body, give a walk."""

from dataclasses import dataclass, field

from footwork.editing.toml_text import TomlText

NEW_DESIGN = """\
# Lengths are in metres, angles in radians and times in seconds. x is forward, y left, z up.
# `leg`, `tempo` and `moment` are the robot's own length, time and torque.
version = 1
ease_in = "tempo"

[task]
name = "walk"
push = 0.5  # m/s; shoves during the search leave a margin against falls
enough = 0.8  # m/s; raise it for a faster walk, and the budget with it

# Speed beyond `enough` costs, since a walk that keeps gaining speed falls after a trial has ended.
[score]
pace = 4
speed = -3
survival = 2
fell = -1
veer = -0.2

[search]
budget = 10000

# Hips and knees carry the body. Ankles give, so that a sole lies flat as it lands.
[gains]
legs = { kp = "min(moment, most_kp/2)", kd = "min(moment*tempo/16, most_kd)", lead = 0.75 }
hip_pitch = { kp = "min(2*moment, most_kp/2)", kd = "min(moment*tempo/4, most_kd)" }
hip_roll = { kp = "min(2*moment, most_kp/2)", kd = "min(moment*tempo/4, most_kd)" }
knee = { kp = "min(2*moment, most_kp/2)", kd = "min(moment*tempo/4, most_kd)" }
ankle_pitch = { kp = "min(moment/2, most_kp/2)" }
ankle_roll = { kp = "min(moment/3, most_kp/2)" }

[parameters]
"""
FEET = "left_foot", "right_foot"


@dataclass(frozen=True)
class Recipe:
    """Some keys of a target, with the parameters that they use. `@` stands for its name."""

    keys: dict[str, object]
    parameters: dict[str, dict[str, object]] = field(default_factory=dict)

    def write(self, toml: TomlText, target: str) -> None:
        """Add to a target the keys that it lacks, and the parameters of those."""
        needed: set[str] = set()
        for key, value in self.keys.items():
            if toml.get(("targets", target, key)) is None:
                toml.set(("targets", target, key), _named(value, target))
                needed |= {name for name in self.parameters if _belongs(name, key, value)}
        for name in filter(needed.__contains__, self.parameters):
            toml.set_default(("parameters", name.replace("@", target)), self.parameters[name])

    def names(self, target: str) -> list[str]:
        """Return the names of its parameters."""
        return [name.replace("@", target) for name in self.parameters]


def _belongs(parameter: str, key: str, value: object) -> bool:
    """Return whether a key generates a parameter, or its value uses it."""
    return parameter.startswith(f"@_{key}_") or parameter in str(value)


def _named(value: object, target: str) -> object:
    if isinstance(value, dict):
        return {key: _named(item, target) for key, item in value.items()}
    return value.replace("@", target) if isinstance(value, str) else value


def _range(low: object, high: object, start: object) -> dict[str, object]:
    return {"min": low, "max": high, "start": start}


# All new oscillators share a frequency. A step must be quicker than a fall, which takes a `tempo`.
CLOCK = Recipe({"frequency": "rate"}, {"rate": _range("0.1/tempo", "1.2/tempo", "0.7/tempo")})

# For half of a stride a foot pushes back along the ground: a little behind the centre of mass, as
# it lags its path. For the other half it swings forward, and only just clears the ground.
_STEP = Recipe(
    {
        "x": {"wave": "sweep", "duty": 0.5},
        "y": "side*@_width",
        "z": {"wave": "lift", "duty": 0.5, "center": 0},
    },
    {
        "@_x_center": _range("balance - leg/6", "balance - leg/16", "balance - leg/16"),
        "@_x_amplitude": {"start": "leg/16"},
        "@_z_amplitude": _range("leg/20", "leg/4", "leg/16"),
        "@_width": _range("-hip_width/3", "hip_width/3", 0),
    },
)
# Bent knees leave room for the stride. The body may sway over each foot, and leans into the walk.
_CARRY = Recipe(
    {
        "y": {"center": 0},
        "z": {"amplitude": 0, "shift": 0},
        "pitch": {"amplitude": 0, "shift": 0},
    },
    {"@_z_center": {"start": "-leg/12"}, "@_pitch_center": {"start": 0.1}},
)
_SWING = Recipe({"x": {}, "y": {}, "z": {}}, {"@_x_amplitude": {"start": "leg/10"}})

# A foot lands towards a fall. At a steady speed it must land half a stance ahead, which is about a
# third of a `tempo`, and only a gain well below that lets the speed settle. A tilt carries the hips
# a leg's length for each radian, and the next step catches half. The foot also undoes any turn.
_CATCH = Recipe(
    {
        "feedback": {
            "x": "(@_x_by_speed*vx + @_x_by_pitch*pitch)*sweep(phase, 0.5)",
            "y": "(@_y_by_speed*vy - @_y_by_roll*roll)*sweep(phase, 0.5)",
            "pitch": "@_turn_by_pitch*pitch",
            "yaw": "-@_turn_by_yaw*clip(yaw, -1, 1)*sweep(phase, 0.5)",
        }
    },
    {
        "@_x_by_speed": _range(0, "tempo/4", "tempo/4"),
        "@_x_by_pitch": _range("-leg", "2*leg", "leg/2"),
        "@_y_by_speed": _range(0, "2*tempo", "tempo/2"),
        "@_y_by_roll": _range("-leg", "2*leg", "leg/2"),
        "@_turn_by_pitch": _range(-2, 2, 0),
        "@_turn_by_yaw": _range(0, 1, 0.4),
    },
)
# Below 0 the hips push the torso upright, and at 1 the legs keep their direction in the world.
_RIGHTING = Recipe(
    {"feedback": {"roll": "@_turn_by_roll*roll", "pitch": "@_turn_by_pitch*pitch"}},
    {"@_turn_by_roll": _range(-2, 1, 0), "@_turn_by_pitch": _range(-2, 1, -0.5)},
)
_FOLLOW_TILT = Recipe(
    {"feedback": {"x": "@_x_by_pitch*pitch", "pitch": "@_turn_by_pitch*pitch"}},
    {"@_x_by_pitch": _range(-1, 1, 0), "@_turn_by_pitch": _range(-3, 3, 0)},
)


def oscillation(point: str) -> Recipe:
    """Return the path that an oscillator at a point begins with."""
    return _STEP if "foot" in point else _CARRY if point == "hip" else _SWING


def feedback(point: str, oscillates: bool) -> Recipe:
    """Return the feedback by which a target at a point helps to balance the robot."""
    if point in FEET and oscillates:
        return _CATCH
    return _RIGHTING if point == "hip" else _FOLLOW_TILT


def own_parameters(target: str) -> list[str]:
    """Return the parameters that exist only for the expressions written here for a target."""
    recipes = CLOCK, _STEP, _CATCH, _RIGHTING, _FOLLOW_TILT
    return [name for recipe in recipes for name in recipe.names(target)]
