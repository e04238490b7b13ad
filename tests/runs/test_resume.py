import json
import resource
import shutil
import threading
from pathlib import Path

import pytest

from footwork import FootworkError, load_motion, optimize


def stopped(design, generations, **options):
    stop = threading.Event()

    def on_generation(status):
        if status.number == generations:
            stop.set()

    return optimize(design, stop=stop, on_generation=on_generation, **options)


def outcome(result):
    return {
        k: v for k, v in result.summary.items() if k not in ("wall_seconds", "command", "design")
    }


def test_a_stopped_run_resumes_exactly_on_any_number_of_workers(bow, unbroken):
    first = stopped(bow, 2, workers=3)
    assert not first.finished
    assert load_motion(first.folder).parameters == first.motion.parameters
    stopped(bow, 5, workers=1, resume=True)
    statuses = []
    result = optimize(bow, workers=2, resume=True, on_generation=statuses.append)
    assert outcome(result) == outcome(unbroken)
    assert [status.number for status in statuses if status.replayed] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("share", [0, 0.4, 0.97])
def test_a_journal_cut_anywhere_resumes_exactly(bow, unbroken, share):
    shutil.copytree(unbroken.folder, "run", ignore=shutil.ignore_patterns("summary.json"))
    journal = Path("run/journal.jsonl")
    whole = journal.read_bytes()
    journal.write_bytes(whole[: int(share * len(whole))])
    assert outcome(optimize(bow, out="run", resume=True)) == outcome(unbroken)
    assert journal.read_bytes().count(b"\n") == whole.count(b"\n")


def test_the_swarm_and_failed_scores_resume_exactly(bow):
    def score(episode):
        forward = episode.travel(episode.positions)[-1, 0]
        return forward if forward < 0.005 else float("nan")

    whole = optimize(bow, optimizer="pso", seed=3, score=score)
    stopped(bow, 4, optimizer="pso", seed=3, score=score, out="run")
    assert b"-Infinity" in Path("run/journal.jsonl").read_bytes()
    assert outcome(optimize(bow, score=score, out="run", resume=True)) == outcome(whole)


def test_a_larger_budget_extends_a_run_and_keeps_its_first_result(bow, unbroken):
    short = optimize(bow, budget=15, out="run")
    assert outcome(optimize(bow, budget=30, out="run", resume=True)) == outcome(unbroken)
    assert load_motion("run/budget-15").parameters == short.motion.parameters
    written = Path("run/summary.json").stat().st_mtime_ns
    assert outcome(optimize(bow, out="run", resume=True)) == outcome(unbroken)
    assert Path("run/summary.json").stat().st_mtime_ns == written
    with pytest.raises(FootworkError, match="has finished a budget of 30"):
        optimize(bow, budget=20, out="run", resume=True)


def test_a_smaller_budget_never_costs_a_stopped_run_its_best_motion(bow):
    best = stopped(bow, 6, out="run")
    spent, written = best.summary["simulated_seconds"], Path("run/motion.xml").read_text()
    with pytest.raises(FootworkError, match=r"has spent \d+ simulated seconds already"):
        optimize(bow, budget=spent / 3, out="run", resume=True)
    assert Path("run/motion.xml").read_text() == written
    assert stopped(bow, 1, out="run", resume=True).motion.parameters == best.motion.parameters
    result = optimize(bow, budget=spent, out="run", resume=True)
    assert result.summary["generations"] == 6
    assert result.motion.parameters == pytest.approx(best.motion.parameters)


def test_a_full_disk_keeps_the_best_motion_and_the_run(bow, unbroken):
    limits, best = resource.getrlimit(resource.RLIMIT_FSIZE), []

    def fill_the_disk(status):
        best.append(status.motion.parameters)
        if status.number == 3:
            room = Path("run/journal.jsonl").stat().st_size + 100
            resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))

    try:
        with pytest.raises(FootworkError, match="cannot write it"):
            optimize(bow, out="run", on_generation=fill_the_disk)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert load_motion("run").parameters in best
    assert outcome(optimize(bow, out="run", resume=True)) == outcome(unbroken)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"robot": "K1"}, "robot has changed from T1 to K1"),
        ({"seed": 1}, "seed has changed from 0 to 1"),
        ({"optimizer": "pso"}, "optimiser has changed"),
        ({"settings": {"seconds": 0.4}}, "design has changed"),
        ({"score": len}, "score has changed"),
        ({"backend": "server"}, "backend has changed"),
    ],
)
def test_a_changed_run_is_refused_and_left_as_it_was(bow, unbroken, change, message):
    before = {path: path.read_bytes() for path in unbroken.folder.iterdir()}
    with pytest.raises(FootworkError, match=message):
        optimize(bow, budget=60, out=unbroken.folder, resume=True, **change)
    assert {path: path.read_bytes() for path in unbroken.folder.iterdir()} == before


def test_a_new_comment_is_no_change(bow, unbroken):
    bow.write_text("# Mine\n" + bow.read_text())
    assert optimize(bow, out=unbroken.folder, resume=True).summary == unbroken.summary


def test_a_second_run_in_one_folder_is_refused(bow):
    with pytest.raises(FootworkError, match="another run is at work"):
        optimize(bow, out="run", on_generation=lambda _: optimize(bow, out="run", resume=True))


@pytest.mark.parametrize(
    ("file", "harm", "message"),
    [
        ("run.json", lambda text: text.replace('"version": 2', '"version": 3'), "Upgrade"),
        ("run.json", lambda text: text[:40], "damaged"),
        ("run.json", lambda text: json.dumps({**json.loads(text), "seed": "x"}), "run.json: seed"),
        ("journal.jsonl", lambda text: text.replace("\n", "\n[1]\n", 1), "line 2: .*damaged"),
        ("journal.jsonl", lambda text: text.partition("\n")[2], "recorded steps"),
    ],
)
def test_a_damaged_folder_is_named(bow, file, harm, message):
    path = stopped(bow, 2).folder / file
    path.write_text(harm(path.read_text()))
    with pytest.raises(FootworkError, match=message):
        optimize(bow, resume=True)


def test_a_link_in_a_folder_cannot_redirect_a_write(bow):
    (stopped(bow, 1).folder / ".motion.xml.part").symlink_to(bow.absolute())
    with pytest.raises(FootworkError, match="is a link"):
        optimize(bow, resume=True)
    assert bow.read_text().startswith("# A bow")
