"""The equations of target points: their trajectories, and the paper's coupled oscillators."""

from collections.abc import Mapping, Sequence
from functools import partial

from footwork.design.parameters import Parameters, default_range
from footwork.design.schema import Coupling, Path, Range, TargetPoint
from footwork.errors import FootworkError, located, suggest
from footwork.motion.equations import AXES, Signal, State, grouped, substitute, total

SECONDS = default_range(0.05, 1, 0.3)
_FREQUENCY = default_range(0.5, 4, 2)
_PHASE = default_range("-pi", "pi", 0)
_DUTY = default_range(0.3, 0.8, 0.55)
_WEIGHT = default_range(0, 10, 2)
_FIELDS = {
    "hold": {"value"},
    "line": {"begin", "end"},
    "spline": {"points"},
    "oscillator": {"wave", "center", "amplitude", "shift", "duty"},
}
SPLINE_POINTS = 4


def reach(axis: str) -> Range:
    """Return the default range of a target's shift or turn."""
    return default_range("-leg/4", "leg/4", 0) if axis in AXES[:3] else default_range(-0.5, 0.5, 0)


class Trajectories:
    """Writes each target's equations, adding the parameters that they need."""

    def __init__(self, targets: Mapping[str, TargetPoint], parameters: Parameters) -> None:
        self._targets, self._parameters = targets, parameters

    def resolved(self, name: str) -> tuple[str, TargetPoint]:
        """Return the name that a target's parameters carry, and it with `like` filled in."""
        target = self._targets[name]
        if target.like is None:
            return name, target
        models = [other for other, model in self._targets.items() if model.like is None]
        if target.like not in models:
            hint = suggest(target.like, models)
            raise FootworkError(f"targets.{name}.like: cannot copy '{target.like}'. {hint}")
        own = {field: getattr(target, field) for field in {"point", *target.model_fields_set}}
        return target.like, self._targets[target.like].model_copy(update=own)

    def pose(self, name: str, keyframed: bool) -> dict[str, str]:
        """Return the expression of each axis that a target sets, with its feedback."""
        owner, target = self.resolved(name)
        given = {axis: path for axis in AXES if (path := getattr(target, axis)) is not None}
        if not (given or keyframed or target.feedback):
            given = dict.fromkeys(AXES[:3], Path())
        pose = {}
        for axis, path in given.items():
            with located(f"targets.{name}.{axis}"):
                pose[axis] = (
                    path if isinstance(path, str) else self._path(owner, target, axis, path)
                )
        for axis, feedback in target.feedback.items():
            pose[axis] = total(pose.get(axis, "0"), feedback)
        return pose

    def localised(self, name: str, side: int, expression: str) -> str:
        """Return a target's expression with `side` filled in, and its own names in full."""
        _, target = self.resolved(name)
        own = {word: f"{name}_{word}" for word in ("phase", *target.signals, *target.states)}
        return substitute(expression, own | {"side": f"({side})"})

    def own_equations(self, name: str, side: int) -> tuple[list[State], list[Signal]]:
        """Return the states and signals that belong to one target."""
        (_, target), local = self.resolved(name), partial(self.localised, name, side)
        states = [
            State(local(k), local(s.initial), local(s.rate)) for k, s in target.states.items()
        ]
        return states, [Signal(local(k), local(value)) for k, value in target.signals.items()]

    def oscillators(self, couplings: Sequence[Coupling]) -> list[State]:
        """Return each oscillator's phase, by eq. 1: φi' = ωi + Σj ωij sin(φj - φi + δθij)."""
        terms, initial = {}, {}
        for name in self._targets:
            owner, target = self.resolved(name)
            if target.trajectory == "oscillator":
                frequency = self._parameters.use(f"{owner}_frequency", target.frequency, _FREQUENCY)
                terms[name], initial[name] = [f"2*pi*{grouped(frequency)}"], target.phase
        for number, coupling in enumerate(couplings, 1):
            first, second = coupling.between
            for name in (name for name in coupling.between if name not in terms):
                raise FootworkError(
                    f"couplings.{number}: '{name}' is no target with the trajectory "
                    f"'oscillator'. {suggest(name, terms)}"
                )
            weight = self._parameters.use(f"{first}_{second}_weight", coupling.weight, _WEIGHT)
            offset = self._parameters.use(f"{first}_{second}_offset", coupling.offset, _PHASE)
            for own, other, sign in ((first, second, "+"), (second, first, "-")):
                angle = f"{other}_phase - {own}_phase {sign} {grouped(offset)}"
                terms[own].append(f"{grouped(weight)}*sin({angle})")
        return [State(f"{name}_phase", initial[name], total(*terms[name])) for name in terms]

    def _path(self, owner: str, target: TargetPoint, axis: str, path: Path) -> str:
        allowed, use = _FIELDS[target.trajectory], self._parameters.use
        for key in sorted(path.model_fields_set - allowed):
            hint = suggest(key, allowed)
            raise FootworkError(f"the trajectory '{target.trajectory}' has no '{key}'. {hint}")

        def field(key: str, default: Range = reach(axis)) -> str:  # noqa: B008
            return use(f"{owner}_{axis}_{key}", getattr(path, key), default)

        if target.trajectory == "hold":
            return field("value")
        if target.trajectory == "oscillator":
            shift = field("shift", _PHASE) if path.shift or path.wave == "sine" else "0"
            angle = total("phase", shift)
            wave = f"sin({angle})"
            if path.wave != "sine":
                wave = f"{path.wave}({angle}, {field('duty', _DUTY)})"
            return total(field("center"), f"{grouped(field('amplitude'))}*{wave}")
        duration = grouped(use(f"{owner}_duration", target.duration, default_range(0.1, 2, 1)))
        if target.trajectory == "line":
            return f"line(time, 0, {field('begin')}, {duration}, {field('end')})"
        points = path.points or [Range()] * SPLINE_POINTS
        keys = [
            f"{duration}*{k}/{len(points) - 1}, {use(f'{owner}_{axis}_{k + 1}', at, reach(axis))}"
            for k, at in enumerate(points)
        ]
        return f"spline(time, {', '.join(keys)})"
