"""`--for bahiart`: the part of a family that the teams' keyframe player can play."""

import logging
from dataclasses import replace

import numpy as np

from footwork.design.family import Family
from footwork.errors import FootworkError, located
from footwork.expression import names_in
from footwork.formats.bahiart.blinding import blinded
from footwork.formats.bahiart.names import refuse_unnamed
from footwork.formats.table import blind_commands, is_symmetric
from footwork.motion.controller import KD, KP
from footwork.motion.equations import AXES, Equations, grouped
from footwork.motion.program import Program
from footwork.protocol import CYCLE
from footwork.search import Space

PLAYERS = ("bahiart",)
_SHARED_GAINS = {"team_kp": (20.0, 500.0), "team_kd": (0.1, 3.6)}
_CYCLES_COMPARED = 250
_log = logging.getLogger(__name__)


def restricted(family: Family) -> Family:
    """Return a family whose every motion is a fixed table of angles, with gains that are sent.

    Parameters that this leaves without effect are dropped. One frame a cycle keeps the timing.
    """
    with located(family.design.label):
        refuse_unnamed(family.robot.name, family.robot.motors)
        if family.equations.inputs:
            raise FootworkError(
                "a keyframe file takes no commands, and this design has [inputs]. Leave out --for "
                "and play it with footwork.Player, or choose a design without them."
            )
    equations = _eased_from_zero(blinded(family.equations))
    equations = replace(equations, drives=tuple(replace(d, lead="0") for d in equations.drives))
    bounds: dict = dict(family.space.bounds)
    guess, spreads = dict(family.guess), dict(family.spreads)
    anywhere = family.space.from_unit(
        np.random.default_rng(0).uniform(0.2, 0.8, len(family.space.free))
    )
    tables = [
        blind_commands(replace(family.motion(values), equations=equations), _CYCLES_COMPARED)
        for values in (guess, anywhere)
    ]
    if not is_symmetric(np.concatenate(tables), equations.motors):
        _log.info("The motion is not symmetric, so BahiaRT sends every motor the same kp and kd.")
        drives = (replace(drive, kp="team_kp", kd="team_kd") for drive in equations.drives)
        equations = replace(equations, drives=tuple(drives))
        legs = tables[0][:, [motor.group == "legs" for motor in equations.motors]]
        for (name, limits), gain in zip(_SHARED_GAINS.items(), (KP, KD), strict=True):
            bounds[name], guess[name] = limits, float(np.median(legs[..., gain]))
    used = _used_names(equations, family.space)
    equations = replace(
        equations,
        states=tuple(state for state in equations.states if state.name in used),
        signals=tuple(signal for signal in equations.signals if signal.name in used),
    )
    space = Space({name: bounds[name] for name in bounds if name in used}, family.space.constants)
    return replace(
        family,
        program=Program(equations, space.names),
        space=space,
        guess=space.confine({name: guess[name] for name in space.names}),
        spreads={name: spreads[name] for name in space.free if name in spreads},
    )


def _eased_from_zero(equations: Equations) -> Equations:
    """Ease in from the pose with every joint at zero, not from the first one seen."""
    seconds = equations.properties.ease_in
    if seconds in ("0", "0.0"):
        return equations
    share = f"smooth((time + {CYCLE})/max({seconds}, {CYCLE}))"

    def eased(text: str) -> str:
        return text if text == "0" else f"{share}*{grouped(text)}"

    return replace(
        equations,
        targets=tuple(
            replace(target, **{axis: eased(getattr(target, axis)) for axis in AXES})  # type: ignore[arg-type]
            for target in equations.targets
        ),
        drives=tuple(replace(drive, angle=eased(drive.angle)) for drive in equations.drives),
        properties=replace(equations.properties, ease_in="0"),
    )


def _used_names(equations: Equations, space: Space) -> set[str]:
    """Return the names that a command or a property depends on, however indirectly."""
    uses = {signal.name: names_in(signal.value) for signal in equations.signals}
    uses |= {s.name: names_in(s.initial) | names_in(s.rate) for s in equations.states}
    uses |= {name: low.names | high.names for name, (low, high) in space.bounds.items()}
    played = [text for _, text in replace(equations, states=(), signals=()).expressions()]
    waiting = [
        n for text in (*played, *vars(equations.properties).values()) for n in names_in(text)
    ]
    used = set()
    while waiting:
        if (name := waiting.pop()) not in used:
            used.add(name)
            waiting += uses.get(name, ())
    return used
