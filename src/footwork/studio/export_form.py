"""The form that hands a motion over to a team's agent."""

from functools import partial
from typing import Any

import footwork
from footwork.editing.workspace import safe_name
from footwork.errors import FootworkError
from footwork.formats.exporting import FORMATS
from footwork.studio.markup import note
from footwork.studio.step import Step

_SUFFIXES = {"bahiart": ".yaml", "csv": ".csv", "motor-xml": ".xml", "onnx": ".onnx"}
_SECONDS = "How much of a table to write. With 0, until the commands stop changing, or one trial."
_RECORDED = "Write what one trial sent, feedback and all: to study, not to play."


class ExportForm:
    """`name` is what the page calls the motion, and `source` what `footwork.export` does."""

    def __init__(self, step: Step, name: str, source: str) -> None:
        self._step, self._name, self._source = step, name, source
        gui, selected = step.gui, step.selected
        step.text("An agent in Python plays it as it is, feedback and all:")
        step.text(
            f"motion = footwork.load_motion({name!r})\nplayer = footwork.Player(motion)", "code"
        )
        step.text("Any other player needs one of these:")
        formats = gui.add_dropdown("Format", list(FORMATS), initial_value=selected.format)
        step.remember("format", formats, self._fit_suffix)
        step.remember(
            "seconds", gui.add_number("Seconds", selected.seconds, min=0, step=0.1, hint=_SECONDS)
        )
        step.remember("recorded", gui.add_checkbox("Recorded", selected.recorded, hint=_RECORDED))
        stem = safe_name(name.removesuffix("/motion.xml").removeprefix("runs/"))
        self._file: Any = gui.add_text("File", selected.exports.get(name, stem))
        step.page.watch(self._file, partial(selected.exports.__setitem__, name))
        self._fit_suffix()
        step.page.button("Export", self._begin)
        self._outcome = step.text()

    def _fit_suffix(self) -> None:
        file = self._file.value
        old = next(filter(file.endswith, _SUFFIXES.values()), "")
        self._file.value = file.removesuffix(old) + _SUFFIXES[self._step.selected.format]

    def _begin(self) -> None:
        selected, workspace = self._step.selected, self._step.workspace
        path = workspace.writable(self._file.value)
        options: Any = {"seconds": selected.seconds or None, "recorded": selected.recorded}
        self._outcome.content = note("Writing…")
        export = partial(footwork.export, self._source, selected.format, path, **options)
        self._step.later(export, partial(self._finish, workspace.relative(path)))

    def _finish(self, file: str, outcome: list[FootworkError] | Exception) -> None:
        explain = self._step.page.explain
        if isinstance(outcome, Exception):
            self._outcome.content = note(explain(outcome), "mistake")
        else:
            warnings = (note(explain(warning), "warning") for warning in outcome)
            self._outcome.content = note(f"Wrote {file}.") + "".join(warnings)
