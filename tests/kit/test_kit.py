import json
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pytest

import footwork
from footwork import FootworkError
from footwork.kit.recipe import BUILT_IN, read_recipe

RECIPE = """version = 1
[[steps]]
name = "walk"
design = "bow.toml"
[[steps]]
name = "deeper"
design = "bow.toml"
start = "walk"
set = { after = ["walk"] }
[[steps]]
name = "unproven"
design = "bow.toml"
stage = true
"""


def test_a_kit_is_made_in_order_verified_and_resumed(bow):
    Path("recipe.toml").write_text(RECIPE)
    proofs = []

    def verify(*arguments, **options):
        proofs.append(options)
        return footwork.verify(*arguments, trials=2, **options)

    make = partial(footwork.make_kit, "T1", "T1", recipe="recipe.toml")
    with patch("footwork.kit.making.verify", verify):
        assert list(make(only=["walk"]).motions) == ["walk"]
        with pytest.raises(FootworkError, match="add --resume"):
            make()
        kit = make(resume=True)
    assert [options["late"] for options in proofs] == [0.05, 0.05]
    assert list(kit.proofs) == ["walk", "deeper"] and "unproven" in kit.report.read_text()
    # The folder's own motion was the start, though a shipped one has the same name.
    first, second = footwork.load_motion("./T1/deeper").command.splitlines()
    assert "bow.toml" in first and "--start T1/walk" in second
    assert json.loads(Path("T1/kit.json").read_text())["motions"] == kit.motions
    assert 'href="deeper/report.html"' in kit.report.read_text()


def test_some_steps_bring_those_that_they_need():
    names = [step.name for step in read_recipe(BUILT_IN, ["first-run"])]
    assert names == ["get-up-front", "get-up-back", "tuned-steer", "steer", "first-run"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('start = "walk"', 'start = "wlak"', "steps.2: no earlier step is 'wlak'"),
        ('name = "deeper"', 'name = "walk"', "steps.2: 'walk' is taken"),
        ('name = "deeper"', 'name = "../out"', "steps.2.name"),
        ("after =", "aftr =", "step 'deeper'.*aftr"),
        ("version = 1", "version =", "not valid TOML"),
    ],
)
def test_a_mistake_in_any_step_is_found_before_the_first_runs(bow, old, new, message):
    Path("recipe.toml").write_text(RECIPE.replace(old, new))
    with pytest.raises(FootworkError, match=f"recipe.toml.*{message}"):
        footwork.make_kit("T1", "kit", recipe="recipe.toml")
    assert not Path("kit").exists()
