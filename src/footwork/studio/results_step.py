"""Step 4: scrub through a motion, compare it with another, verify it and export it."""

from functools import partial
from typing import Any

import numpy as np

import footwork
from footwork.jobs.trials import Tryout, try_out
from footwork.motion.library import shipped_file, shipped_motions
from footwork.pictures.replay import Replay
from footwork.protocol import CYCLE
from footwork.studio.export_form import ExportForm
from footwork.studio.markup import BLUE, ORANGE, measures, note, swatch, table
from footwork.studio.stage import Clock
from footwork.studio.step import Shared, Step
from footwork.studio.verify_form import VerifyForm

_NOTHING = "Nothing"
_TWIN_TRIALS = 5
_COLOURS = ORANGE, BLUE


class ResultsStep(Step):
    """Look at a motion, prove it on the real server, and hand it over."""

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        gui, selected, shipped = self.gui, self.selected, shipped_motions()
        name = selected.motion or [*self.workspace.latest_first("motion"), *shipped][0]
        rival = selected.rival or _NOTHING
        self.opener("Motion", shipped, "motion", name, partial(self._pick, "motion"))
        self.opener(
            "Compare with", [_NOTHING, *shipped], "motion", rival, partial(self._pick, "rival")
        )
        self._names = [name] if rival == _NOTHING else [name, rival]
        self._replays: list[Replay] = []
        self._verify_form: VerifyForm | None = None
        self._clock = Clock(self.page, self._show)
        abreast = gui.add_checkbox("Keep abreast", selected.abreast, visible=rival != _NOTHING)
        self.remember("abreast", abreast, lambda: self._show(self._clock.seconds))
        self._status, self._forms = self.text("Playing it in the twin…"), gui.add_folder(None)
        with shared.details.rebuilt():
            self._details = gui.add_folder(None)
        self.later(self._try_out, self._present)

    def tick(self, passed: float) -> None:
        self._clock.tick(passed)

    def show_jobs(self) -> None:
        if self._verify_form:
            self._verify_form.refresh()

    def _pick(self, selection: str, name: str) -> None:
        setattr(self.selected, selection, name)
        self.shared.open_step()

    def _source(self, name: str) -> str:
        return str(shipped_file(name) if name in shipped_motions() else self.workspace.path(name))

    def _try_out(self) -> list[Tryout]:
        motions = [footwork.load_motion(self._source(name)) for name in self._names]
        return [try_out(motion, _TWIN_TRIALS) for motion in motions]

    def _show(self, seconds: float) -> None:
        self.stage.play(self._replays, seconds, abreast=self.selected.abreast)

    def _present(self, tryouts: list[Tryout] | Exception) -> None:
        if isinstance(tryouts, Exception):
            self._status.content = note(self.page.explain(tryouts), "mistake")
            return
        self._replays, self._status.content = [each.replay for each in tryouts], ""
        self.stage.cast(self._replays)
        self._clock.set_length(max(replay.times[-1] for replay in self._replays))
        with self._details:
            self._compare(tryouts)
        name = self._names[0]
        with self._forms:
            with self.gui.add_folder("Prove it"):
                self._verify_form = VerifyForm(self, name, tryouts[0].motion)
            with self.gui.add_folder("Hand it over"):
                ExportForm(self, name, self._source(name))

    def _compare(self, tryouts: list[Tryout]) -> None:
        names = (name.removesuffix("/motion.xml") for name in self._names)
        titles = [swatch(colour, name) for colour, name in zip(_COLOURS, names, strict=False)]
        columns: Any = {t: each.measured.summary() for t, each in zip(titles, tryouts, strict=True)}
        units = {name: unit for each in tryouts for name, unit in each.measured.units.items()}
        self.text("On fresh starts, in the twin", "heading")
        self.gui.add_html(measures(columns, units))
        self._plot()
        values = [each.motion.parameters for each in tryouts]
        keys = dict.fromkeys(key for each in values for key in each)
        rows = ([key, *(f"{v[key]:.4g}" if key in v else "–" for v in values)] for key in keys)
        with self.gui.add_folder("Parameters", expand_by_default=False):
            self.gui.add_html(table(["", *titles], rows))

    def _plot(self) -> None:
        replays = self._replays
        what, paths = "The torso's way forward", [replay.positions[:, 0, 0] for replay in replays]
        if all(len(replay.ball) for replay in replays):
            what, paths = "The ball's way forward", [replay.ball[:, 0] for replay in replays]
        elif all(np.ptp(path) < 1 for path in paths):
            what, paths = "The torso's height", [replay.positions[:, 0, 2] for replay in replays]
        count = max(map(len, paths))
        curves = [np.pad(path, (0, count - len(path)), "edge") for path in paths]
        series: Any = [{"label": "m", "stroke": colour, "width": 2} for colour in _COLOURS]
        self.text(f"{what} in m, by seconds", "heading")
        self.gui.add_uplot(
            (np.arange(count) * CYCLE, *curves),
            ({"label": "s"}, *series[: len(curves)]),
            scales={"x": {"time": False}},
            legend={"show": False},
            aspect=1.6,
        )
