"""What follows from a design: its parameters and their bounds, its equations, and its text."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from footwork.design.template import MotionTemplate
from footwork.editing.parameters import set_field
from footwork.errors import FootworkError
from footwork.motion.equations import AXES
from footwork.studio.markup import dependencies, equations, note, table
from footwork.studio.step import Step

_FIELDS = {"min": "Lowest", "max": "Highest", "start": "First guess"}
_ADVICE = "A number or an expression, such as 0.5*leg - crouch. Equal bounds fix the parameter."
_NEW = "A new one…"


class DesignDetails:
    """Calls `edit` as it would `Project.edit`, and `retype` with a whole new text."""

    def __init__(
        self, step: Step, edit: Callable[..., None], retype: Callable[[str], None]
    ) -> None:
        self._step, self._project, self._edit, self._retype = step, step.project, edit, retype
        gui, page = step.gui, step.page
        self._typed_in: tuple[object, str] = None, ""  # a control, and the text that it led to
        self._blamed: dict[str, tuple[str, str]] = {}  # the parameter and field behind a mistake
        with step.shared.details.rebuilt():
            self._mistake, tabs = step.text(), gui.add_tab_group()
            with tabs.add_tab("Parameters"):
                self._choice = page.choice("Parameter", [], _NEW, self._choose)
                self._fields: dict[str, Any] = {}
                self._notes: dict[str, Any] = {}
                for field, label in _FIELDS.items():
                    self._fields[field] = gui.add_text(label, "")
                    self._notes[field] = step.text()
                    page.watch(self._fields[field], partial(self._type, field))
                self._advice, self._order, self._table = step.text(), step.text(), step.text()
            with tabs.add_tab("Equations"):
                self._equations = step.text()
            with tabs.add_tab("Text"):
                self._text: Any = gui.add_text("", "", multiline=True)
                page.watch(self._text, self._type_text)

    def refresh(self) -> None:
        """Show the present design, leaving alone what the user is typing in."""
        if not self._step.is_open:
            return
        derived, text = self._project.derived, self._project.design.content
        template, selected = derived.template, self._step.selected
        if self._typed_in[1] != text:
            self._typed_in = None, ""
        generated = template.space.names if template else ()
        names = list(dict.fromkeys([*generated, *derived.design.parameters]))
        if selected.parameter not in names:
            selected.parameter = next(iter(names), "")
        name = selected.parameter
        self._choice.options, self._choice.value = [*(names or [""]), _NEW], name
        values = [(self._fields[field], value) for field, value in self._entry(name).items()]
        for control, value in (*values, (self._text, text)):
            if control is not self._typed_in[0]:
                control.value = value
        mistake, blamed = note(derived.mistake, "mistake"), self._blamed.get(derived.mistake)
        for field, control in self._fields.items():
            control.visible = bool(name)
            self._notes[field].content = mistake if blamed == (name, field) else ""
        self._mistake.content = "" if blamed and blamed[0] == name else mistake
        self._advice.content = note(_ADVICE if name else "")
        order = (
            note("Order", "heading") + dependencies(template.space) if template and names else ""
        )
        self._order.content = order
        self._table.content = _parameter_table(template, name) if template else ""
        self._equations.content = equations(_equations(template)) if template else ""

    def _entry(self, name: str) -> dict[str, str]:
        """Return the text of each field: as the design has it, or else as it is generated."""
        derived, texts = self._project.derived, dict.fromkeys(_FIELDS, "")
        if (template := derived.template) and name in template.guess:
            low, high = template.space.bounds[name]
            texts |= {"min": low.text, "max": high.text, "start": f"{template.guess[name]:.6g}"}
        entry = derived.design.parameters.get(name)
        if isinstance(entry, str):
            return {"min": entry, "max": entry, "start": ""}
        return texts | (entry.model_dump(include=set(_FIELDS), exclude_none=True) if entry else {})

    def _choose(self, name: str) -> None:
        if name == _NEW:
            self._step.page.ask("Add a parameter, for expressions to use", "Name", self._add)
        else:
            self._step.selected.parameter = name
        self._typed_in = None, ""
        self.refresh()

    def _add(self, name: str) -> None:
        if name in self._choice.options:
            raise FootworkError("Give the parameter a name that no other has.")
        self._edit(lambda toml: toml.set(("parameters", name), {"min": 0, "max": 1}))
        self._step.selected.parameter = name

    def _type(self, field: str, text: str) -> None:
        name, before = self._step.selected.parameter, self._project.derived
        self._typed_in = None, ""  # so that a refused value leaves its field
        edit = partial(set_field, template=before.template, name=name, field=field, text=text)
        self._edit(edit, (name, field), may_break=True)
        self._typed_in = self._fields[field], self._project.design.content
        if (mistake := self._project.derived.mistake) not in ("", before.mistake):
            self._blamed[mistake] = name, field

    def _type_text(self, text: str) -> None:
        self._typed_in = None, ""
        self._retype(text)
        self._typed_in = self._text, text


def _parameter_table(template: MotionTemplate, marked: str) -> str:
    space = template.space
    if not space.names:
        return note("A target point brings its parameters with it.")
    rows: list[Any] = [
        (name, low.text, "" if low is high else high.text, f"{template.guess[name]:.3g}")
        for name, (low, high) in space.bounds.items()
    ]
    title = note(f"{len(space.free)} of {len(space.names)} parameters are searched", "heading")
    return title + table(["Name", "Lowest", "Highest", "Guess"], rows, marked)


def _equations(template: MotionTemplate) -> Iterator[tuple[str, str]]:
    given, roles = template.equations, {m.name: m.role for m in template.equations.motors}
    rows = [(f"d {state.name} / dt", state.rate) for state in given.states]
    rows += [(f"{t.name}.{axis}", getattr(t, axis)) for t in given.targets for axis in AXES]
    rows += [(signal.name, signal.value) for signal in given.signals]
    rows += [(roles[drive.motor], drive.angle) for drive in given.drives]
    return ((name, text) for name, text in rows if text != "0")
