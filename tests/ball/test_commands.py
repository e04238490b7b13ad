"""`footwork ball` and `footwork paper ball`, from simulation to prediction."""

import json
import runpy
from pathlib import Path

import pytest
from PIL import Image

from footwork.ball import METHODS, read_tracks
from footwork.cli import app
from footwork.errors import FootworkError


@pytest.fixture
def footwork(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(command):
        app(command, result_action="return_value", exit_on_error=False)
        return capsys.readouterr().out

    return run


def test_simulate_calibrate_predict_and_compare(footwork):
    footwork("ball simulate paper2 --count 3 --speed 3 --noise 0.005 --out rolls")
    footwork("ball simulate paper2 --speed 2 --heading 90 --noise 0.005 --out test.csv")
    assert "rolling" in footwork("ball calibrate rolls --out floor.json --plot fit.png")
    question = "ball predict test.csv --surface floor.json --seen 0.5 --line -1 1.5 1 1.5"
    answer = json.loads(footwork(f"{question} --robot 1 2 1 --at 1 2 --json --plot path.png"))
    end = read_tracks("test.csv")["test.csv"].positions[-1]
    assert answer["stop"]["position"] == pytest.approx(end, abs=0.06)
    assert answer["crossing"]["position"][1] == pytest.approx(1.5, abs=1e-3)
    assert answer["at 1 s"]["time"] == 1 < answer["intercept"]["time"]
    assert "crossing" in footwork(question)
    ranking = json.loads(footwork("ball compare test.csv --train rolls --json"))["methods"]
    assert set(ranking) == set(METHODS)
    assert ranking["footwork"]["rmse"] < ranking["qp"]["rmse"]
    assert all(Image.open(name).width > 500 for name in ("fit.png", "path.png"))


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("ball simulate paper1 --out mine.csv", "exists already"),
        ("ball calibrate mine.csv --out mine.csv", "exists already"),
        ("ball calibrate mine.csv", "mine.csv: too few points"),
        ("ball predict mine.csv", "mine.csv: too few points"),
        ("ball compare mine.csv", "mine.csv: too few points"),
        ("ball predict absent.csv", "absent.csv: cannot read"),
        ("ball simulate paper1 --set kinetc=0.1", "Did you mean 'kinetic'"),
        ("ball simulate --speed nan", "speed"),
    ],
)
def test_mistakes_get_a_message_and_harm_nothing(footwork, command, message):
    Path("mine.csv").write_text("t,x\n0,0\n")
    with pytest.raises(FootworkError, match=message):
        footwork(command)
    assert Path("mine.csv").read_text() == "t,x\n0,0\n"


def test_the_paper_gets_its_tables_and_figures(footwork):
    text = footwork("paper ball --out figures")
    assert all(figure in text for figure in ("0.0036", "0.0026", "0.4152", "0.4804"))
    assert sorted(path.name for path in Path("figures").iterdir()) == [
        f"figure-{number}.png" for number in range(2, 8)
    ]


def test_the_example_runs(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "examples" / "predict_ball.py"))
    assert "It stopped at" in capsys.readouterr().out
