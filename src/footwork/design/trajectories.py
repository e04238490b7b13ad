"""The equations of target points: their trajectories, and the paper's coupled oscillators."""

from collections.abc import Mapping, Sequence
from functools import partial

from footwork.design import checks
from footwork.design.parameters import Default, Parameters, default
from footwork.design.schema import Coupling, Path, Range, TargetPoint
from footwork.errors import FootworkError, located, suggest
from footwork.motion.equations import AXES, Signal, State, grouped, substitute, total

_FREQUENCY = default(0.5, 4, 2)
_PHASE = default("-pi", "pi", 0, checks.ANGLE)
_DUTY = default(0.3, 0.8, 0.55)
_WEIGHT = default(0, 10, 2)
_DURATION = default(0.1, 2, 1, checks.SECONDS)
_FIELDS = {
    "hold": {"value"},
    "line": {"begin", "end"},
    "spline": {"points"},
    "oscillator": {"wave", "center", "amplitude", "shift", "duty"},
}
SPLINE_POINTS = 4


def reach(axis: str) -> Default:
    """Return the default range of a target's shift or turn."""
    if axis in AXES[:3]:
        return default("-leg/4", "leg/4", 0, checks.LENGTH)
    return default(-0.5, 0.5, 0, checks.ANGLE)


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
                frequency = self._use(owner, "frequency", target.frequency, _FREQUENCY)
                terms[name], initial[name] = [f"2*pi*{grouped(frequency)}"], target.phase
        for number, coupling in enumerate(couplings, 1):
            first, second = coupling.between
            if unknown := min(set(coupling.between) - terms.keys(), default=None):
                raise FootworkError(
                    f"couplings.{number}: '{unknown}' is no target with the trajectory "
                    f"'oscillator'. {suggest(unknown, terms)}"
                )
            use, pair, place = self._parameters.use, f"{first}_{second}", f"couplings.{number}"
            weight = use(f"{pair}_weight", coupling.weight, _WEIGHT, f"{place}.weight")
            offset = use(f"{pair}_offset", coupling.offset, _PHASE, f"{place}.offset")
            for own, other, sign in ((first, second, "+"), (second, first, "-")):
                angle = f"{other}_phase - {own}_phase {sign} {grouped(offset)}"
                terms[own].append(f"{grouped(weight)}*sin({angle})")
        return [State(f"{name}_phase", initial[name], total(*terms[name])) for name in terms]

    def _use(self, owner: str, key: str, given: Range | str | None, usual: Default) -> str:
        """Return the expression of a target's field, such as `x.amplitude`."""
        name, place = f"{owner}_{key.replace('.', '_')}", f"targets.{owner}.{key}"
        if isinstance(given, str):  # it may use the target's own names, so the pose is checked
            return given
        return self._parameters.use(name, given, usual, place)

    def _path(self, owner: str, target: TargetPoint, axis: str, path: Path) -> str:
        allowed, use = _FIELDS[target.trajectory], partial(self._use, owner)
        if key := min(path.model_fields_set - allowed, default=None):
            hint = suggest(key, allowed)
            raise FootworkError(f"the trajectory '{target.trajectory}' has no '{key}'. {hint}")

        def field(key: str, usual: Default | None = None) -> str:
            return use(f"{axis}.{key}", getattr(path, key), usual or reach(axis))

        if target.trajectory == "hold":
            return field("value")
        if target.trajectory == "oscillator":
            shift = field("shift", _PHASE) if path.shift or path.wave == "sine" else "0"
            angle = total("phase", shift)
            wave = f"sin({angle})"
            if path.wave != "sine":
                wave = f"{path.wave}({angle}, {field('duty', _DUTY)})"
            return total(field("center"), f"{grouped(field('amplitude'))}*{wave}")
        duration = grouped(use("duration", target.duration, _DURATION))
        if target.trajectory == "line":
            return f"line(time, 0, {field('begin')}, {duration}, {field('end')})"
        points = path.points or [Range()] * SPLINE_POINTS
        keys = [
            f"{duration}*{k}/{len(points) - 1}, {use(f'{axis}.{k + 1}', at, reach(axis))}"
            for k, at in enumerate(points)
        ]
        return f"spline(time, {', '.join(keys)})"
