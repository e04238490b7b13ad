"""The form for one target point of a design."""

from collections.abc import Callable
from functools import partial

from footwork.editing import switches, targets
from footwork.editing.switches import Switch
from footwork.motion.equations import AXES
from footwork.studio.step import Step

_FEEDBACK = "Helps it to balance. A motion with feedback cannot be exported as a fixed table."


class TargetForm:
    """Calls `edit` as it would `Project.edit`, and `switch` as it would `Project.switch`."""

    def __init__(
        self, step: Step, name: str, edit: Callable[..., None], switch: Callable[..., None]
    ) -> None:
        self._step, self._name, self._edit, self._switch = step, name, edit, switch
        design = step.project.derived.design
        copies = [switches.LIKE + k for k, t in design.targets.items() if k != name and not t.like]
        step.page.choice(
            "Trajectory",
            [*switches.TRAJECTORIES, *copies],
            switches.trajectory_of(design, name),
            partial(self._choose, switches.switch_trajectory),
        )
        if not design.targets[name].like:
            with step.gui.add_folder("What moves along each axis", expand_by_default=False):
                for axis in AXES:
                    options = list(switches.axis_options(design, name))
                    present = switches.axis_option(design, name, axis)
                    step.page.choice(axis, options, present, partial(self._choose_axis, axis))
            is_on = bool(design.targets[name].feedback)
            box = step.gui.add_checkbox("Feedback", is_on, hint=_FEEDBACK)
            step.page.watch(box, partial(self._choose, switches.switch_feedback))
        swinging = [other for other in design.targets if switches.oscillates(design, other)]
        pairs = [set(coupling.between) for coupling in design.couplings]
        for other in swinging if name in swinging else ():
            if other != name:
                box = step.gui.add_checkbox(f"Coupled to {other}", {name, other} in pairs)
                step.page.watch(box, partial(self._couple, other))

    def _choose(self, make: Callable[..., Switch], option: object) -> None:
        self._switch(make(self._step.project.derived.design, self._name, option))

    def _choose_axis(self, axis: str, option: str) -> None:
        switch = switches.switch_axis(self._step.project.derived.design, self._name, axis, option)
        self._switch(switch, keeps_form=True)  # or its folder would close

    def _couple(self, other: str, is_on: bool) -> None:
        change = targets.couple if is_on else targets.uncouple
        self._edit(lambda toml: change(toml, other, self._name))
