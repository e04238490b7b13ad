import pytest

from footwork.cli import app
from footwork.search.paper_experiment import run_experiment


def test_only_the_fixed_box_spends_evaluations_on_invalid_points():
    for outcome in run_experiment(runs=3, seed=0, tolerance=0):
        assert (outcome.invalid_share == 0) == outcome.dependent
        assert outcome.arrived >= 2
        assert outcome.iterations == pytest.approx(outcome.paper_iterations, rel=0.25)


def test_the_command_prints_table_3_beside_the_measurements(capsys):
    app(["paper", "swarm", "--runs", "1", "--tolerance", "1"], result_action="return_value")
    rows = [line for line in capsys.readouterr().out.splitlines() if "1/1" in line]
    assert len(rows) == 6
    assert "dependent" in rows[-1]
    assert "250.3" in rows[-1]
