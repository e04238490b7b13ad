"""Step 4: scrub through a motion, compare it with another, verify it and export it."""

from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import footwork
from footwork.editing.workspace import plain
from footwork.errors import FootworkError
from footwork.formats.exporting import FORMATS
from footwork.motion.library import shipped_motions
from footwork.motion.motion import Motion
from footwork.pictures.replay import Replay
from footwork.proof.verification import Verification
from footwork.protocol.perception import CYCLE
from footwork.studio.markup import BLUE, ORANGE, measures, note, swatch, table
from footwork.studio.stage import Clock
from footwork.studio.step import Parts, Step
from footwork.tasks.measuring import (
    MOST_TRIALS,
    TRIALS,
    Measurement,
    fresh_trials,
    measure,
    robot_of,
    twin_episodes,
)

_NOTHING = "Nothing"
_TWIN_TRIALS = 5
_SUFFIXES = {"bahiart": ".yaml", "csv": ".csv", "motor-xml": ".xml"}


class _Shown(NamedTuple):
    motion: Motion
    replay: Replay
    measured: Measurement


class ResultsStep(Step):
    """Look at a motion, prove it on the real server, and hand it over."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        gui, shipped, workspace = self.gui, shipped_motions(), self.bench.workspace
        latest = f"{parts.runner.folder}/motion.xml"
        known = [latest] if (workspace.root / latest).is_file() else []
        first = next(iter([*known, *workspace.find("motion"), *shipped]), _NOTHING)
        names = {
            "motion": self.chosen.get("motion", first),
            "rival": self.chosen.get("rival", _NOTHING),
        }
        for key, label, extra in (("motion", "Motion", []), ("rival", "Compare with", [_NOTHING])):
            self.opener(
                label, extra + shipped, "motion", names[key], partial(self.chosen.__setitem__, key)
            )
        self._names = [name for name in names.values() if name != _NOTHING]
        self._shown: list[_Shown] = []
        self._clock = Clock(self.page, self._show)
        self._abreast = gui.add_checkbox("Keep abreast", False, visible=len(self._names) > 1)
        self.page.watch(self._abreast, lambda _: self._show(self._clock.seconds))
        self._status = self.text(
            "Playing it in the twin…" if self._names else "Finish a run first."
        )
        self._actions = gui.add_folder(None)
        with parts.details.rebuilt():
            self._details = gui.add_folder(None)
        if self._names:
            self.later(lambda: [self._try(name) for name in self._names], self._present)

    def tick(self, passed: float) -> None:
        self._clock.tick(passed)

    def _try(self, name: str) -> _Shown:
        motion = footwork.load_motion(
            name if name in shipped_motions() else self.bench.workspace.root / name
        )
        episodes = twin_episodes(motion, fresh_trials(motion, _TWIN_TRIALS, 0), 1)
        return _Shown(motion, Replay.of(robot_of(motion), episodes[0]), measure(motion, episodes))

    def _show(self, seconds: float) -> None:
        self.stage.play(
            [shown.replay for shown in self._shown], seconds, abreast=self._abreast.value
        )

    def _present(self, shown: list[_Shown] | FootworkError) -> None:
        if isinstance(shown, FootworkError):
            self._status.content = note(str(shown), "mistake")
            return
        self._shown, self._status.content = shown, ""
        self.stage.cast([each.replay for each in shown])
        self._clock.set_length(max(each.replay.times[-1] for each in shown))
        with self._details:
            self._compare(shown)
        with self._actions:
            self._add_verifying(shown[0].motion)
            self._add_exporting(shown[0].motion)

    def _compare(self, shown: list[_Shown]) -> None:
        titles = [
            swatch(*pair) for pair in zip((ORANGE, BLUE), ("Motion", "Compared"), strict=True)
        ][: len(shown)]
        columns: Any = {t: each.measured.summary() for t, each in zip(titles, shown, strict=True)}
        units = {name: unit for each in shown for name, unit in each.measured.units.items()}
        self.text("On fresh starts, in the twin", "heading")
        self.gui.add_html(measures(columns, units))
        self._plot([each.replay for each in shown])
        values = [each.motion.parameters for each in shown]
        names = dict.fromkeys(name for each in values for name in each)
        rows = ([name, *(f"{v[name]:.4g}" if name in v else "–" for v in values)] for name in names)
        with self.gui.add_folder("Parameters", expand_by_default=False):
            self.gui.add_html(table(["", *titles], rows))

    def _plot(self, replays: list[Replay]) -> None:
        what, paths = "The torso's way forward", [replay.positions[:, 0, 0] for replay in replays]
        if all(len(replay.ball) for replay in replays):
            what, paths = "The ball's way forward", [replay.ball[:, 0] for replay in replays]
        elif all(np.ptp(path) < 1 for path in paths):
            what, paths = "The torso's height", [replay.positions[:, 0, 2] for replay in replays]
        count = max(map(len, paths))
        curves = [np.pad(path, (0, count - len(path)), "edge") for path in paths]
        series: Any = [{"label": "m", "stroke": colour, "width": 2} for colour in (ORANGE, BLUE)]
        self.text(f"{what} in m, by seconds", "heading")
        self.gui.add_uplot(
            (np.arange(count) * CYCLE, *curves),
            ({"label": "s"}, *series[: len(curves)]),
            scales={"x": {"time": False}},
            legend={"show": False},
            aspect=1.6,
        )

    def _add_verifying(self, motion: Motion) -> None:
        def begin() -> None:
            button.disabled, verdict.content = True, note("Playing on the real server…")
            work = partial(footwork.verify, motion, trials.value, workers=self.parts.runner.workers)
            self.page.in_background(work, finish)

        def finish(result: Verification | FootworkError) -> None:
            if isinstance(result, FootworkError):
                cause = f"The real server did not play it, so its figures are the twin's.\n{result}"
                verdicts[key] = note(cause, "mistake")
            else:
                columns: Any = {
                    "Real server": result.server.summary(),
                    "Twin": result.twin.summary(),
                }
                verdicts[key] = measures(columns, result.server.units)
            if self.is_open:
                button.disabled, verdict.content = False, verdicts[key]
            else:
                self.page.tell("The verification has ended", self._names[0])

        verdicts = self.chosen.setdefault("verdicts", {})
        key = self._names[0], *motion.parameters.values()
        with self.gui.add_folder("Prove it"):
            if motion.robot.xml:
                self.text(
                    "The league's server has no such robot, so these figures are the twin's. "
                    "Verifying loads your robot into a private copy of that server."
                )
            trials = self.gui.add_number("Trials", TRIALS, min=1, max=MOST_TRIALS, step=1)
            button = self.page.button("Verify on the real server", begin)
            verdict = self.gui.add_html(verdicts.get(key, ""))

    def _add_exporting(self, motion: Motion) -> None:
        def rename(chosen: str) -> None:
            file.value = Path(file.value or stem).stem + _SUFFIXES[chosen]

        def begin() -> None:
            path = self.bench.workspace.writable(file.value)
            work = partial(footwork.export, motion, form.value, path, recorded=recorded.value)
            self.later(work, partial(finish, self.bench.workspace.name(path)))

        def finish(name: str, error: FootworkError | None) -> None:
            cause = str(error).replace("MOTION", self._names[0])
            cause = cause.replace("add --recorded", "tick Recorded")
            report.content = note(cause, "mistake") if error else note(f"Wrote {name}.")

        stem = plain(self._names[0].removesuffix("/motion.xml").removeprefix("runs/"))
        with self.gui.add_folder("Hand it over"):
            self.text("An agent in Python plays it as it is, feedback and all:")
            loading = f"motion = footwork.load_motion({self._names[0]!r})"
            self.text(f"{loading}\nplayer = footwork.Player(motion)", "code")
            self.text("Any other player needs a table of motor angles:")
            form = self.page.choice("Format", list(FORMATS), "csv", rename)
            hint = "Write what one trial sent, feedback and all: to study, not to play."
            recorded = self.gui.add_checkbox("Recorded", False, hint=hint)
            file: Any = self.gui.add_text("File", f"{stem}.csv")
            self.page.button("Export", begin)
            report = self.text()
