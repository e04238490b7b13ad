"""What follows from a design: its parameters and their bounds, its equations, and its text."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from footwork.design.family import Family
from footwork.editing.targets import declare
from footwork.editing.toml_text import Document, typed
from footwork.errors import FootworkError
from footwork.motion.equations import AXES
from footwork.studio.markup import dependencies, equations, note, table
from footwork.studio.step import Step

_FIELDS = {"min": "Lowest", "max": "Highest", "start": "First guess"}
_HINT = "A number or an expression, such as 0.5*leg - crouch. Equal bounds fix the parameter."
_NEW = "A new one…"


class DesignDetails:
    """Calls `edit` with a change to the document, and `retype` with a whole new text."""

    def __init__(
        self, step: Step, edit: Callable[..., None], retype: Callable[[str], None]
    ) -> None:
        self._step, self._bench, self._edit, self._retype = step, step.bench, edit, retype
        gui, page = step.gui, step.page
        self._typing = ""
        self._blamed: dict[str, tuple[str, str]] = {}
        with step.parts.details.rebuilt():
            self._mistake, tabs = step.text(), gui.add_tab_group()
            with tabs.add_tab("Parameters"):
                self._choice = page.choice("Parameter", [], _NEW, self._choose)
                self._fields: dict[str, Any] = {}
                self._notes: dict[str, Any] = {}
                for field, label in _FIELDS.items():
                    self._fields[field] = gui.add_text(label, "", hint=_HINT)
                    self._notes[field] = step.text()
                    page.watch(self._fields[field], partial(self._type, field))
                self._order, self._table = step.text(), step.text()
            with tabs.add_tab("Equations"):
                self._equations = step.text()
            with tabs.add_tab("Text"):
                self._text: Any = gui.add_text("", "", multiline=True)
                page.watch(self._text, self._type_text)
        self._typed_in: tuple[object, str] = None, ""

    def refresh(self) -> None:
        """Show the present design, leaving alone what the user is typing in."""
        if not self._step.is_open:
            return
        bench, chosen = self._bench, self._step.chosen
        control = self._typed_in[0] if self._typed_in[1] == bench.work.text else None
        names = list(
            dict.fromkeys(
                [*(bench.family.space.names if bench.family else ()), *bench.design.parameters]
            )
        )
        name = chosen.get("parameter")
        chosen["parameter"] = name = name if name in names else next(iter(names), "")
        self._choice.options, self._choice.value = [*names, _NEW] if names else ["", _NEW], name
        if control is not self._text:
            self._text.value = bench.work.text
        blamed = self._blamed.get(bench.mistake)
        for field, text in self._entry(name).items():
            self._fields[field].visible = bool(name)
            self._notes[field].content = (
                note(bench.mistake, "mistake") if blamed == (name, field) else ""
            )
            if control is not self._fields[field]:
                self._fields[field].value = text
        self._mistake.content = (
            "" if blamed and blamed[0] == name else note(bench.mistake, "mistake")
        )
        if family := bench.family:
            self._order.content = (
                note("Order", "heading") + dependencies(family.space) if names else ""
            )
            self._table.content = _parameter_table(family, name)
            self._equations.content = equations(_equations(family))

    def _entry(self, name: str) -> dict[str, str]:
        """Return the text of each field: as the design has it, or else as it is generated."""
        family, texts = self._bench.family, dict.fromkeys(_FIELDS, "")
        if family and name in family.guess:
            low, high = family.space.bounds[name]
            texts |= {"min": low.text, "max": high.text, "start": f"{family.guess[name]:.6g}"}
        entry = self._bench.design.parameters.get(name)
        if isinstance(entry, str):
            return {"min": entry, "max": entry, "start": ""}
        return texts | (entry.model_dump(include=set(_FIELDS), exclude_none=True) if entry else {})

    def _choose(self, name: str) -> None:
        if name == _NEW:
            self._step.page.ask("Add a parameter, for expressions to use", "Name", self._add)
        else:
            self._step.chosen["parameter"] = name
        self._typed_in = None, ""
        self.refresh()

    def _add(self, name: str) -> None:
        if name in self._choice.options:
            raise FootworkError("Give the parameter a name that no other has.")
        self._edit(lambda document: document.set(("parameters", name), {"min": 0, "max": 1}))
        self._step.chosen["parameter"] = name

    def _type(self, field: str, text: str) -> None:
        name = self._step.chosen["parameter"]

        def apply(document: Document) -> None:
            declare(document, self._bench.family, name)
            document.set(("parameters", name, field), typed(text) if text.strip() else None)

        self._edit(apply, (name, field))
        self._typed_in = self._fields[field], self._bench.work.text
        if self._bench.mistake:
            self._blamed.setdefault(self._bench.mistake, (name, field))

    def _type_text(self, text: str) -> None:
        self._retype(text)
        self._typed_in = self._text, text


def _parameter_table(family: Family, marked: str) -> str:
    space = family.space
    if not space.names:
        return note("A target point brings its parameters with it.")
    rows: list[Any] = [
        (name, low.text, "" if low is high else high.text, f"{family.guess[name]:.3g}")
        for name, (low, high) in space.bounds.items()
    ]
    title = note(f"{len(space.free)} of {len(space.names)} parameters are searched", "heading")
    return title + table(["Name", "Lowest", "Highest", "Guess"], rows, marked)


def _equations(family: Family) -> Iterator[tuple[str, str]]:
    given, roles = family.equations, {m.name: m.role for m in family.equations.motors}
    rows = [(f"d {state.name} / dt", state.rate) for state in given.states]
    rows += [(f"{t.name}.{axis}", getattr(t, axis)) for t in given.targets for axis in AXES]
    rows += [(signal.name, signal.value) for signal in given.signals]
    rows += [(roles[drive.motor], drive.angle) for drive in given.drives]
    return ((name, text) for name, text in rows if text != "0")
