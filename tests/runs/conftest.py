import shutil
from pathlib import Path

import pytest

import footwork

BOW = Path(__file__).with_name("bow.toml")


@pytest.fixture(scope="module", autouse=True)
def few_fresh_trials():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("footwork.runs.run.TRIALS", 2)
        yield


@pytest.fixture
def bow(tmp_path, monkeypatch):
    """A small design in an otherwise empty working folder."""
    monkeypatch.chdir(tmp_path)
    return Path(shutil.copy(BOW, "bow.toml"))


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory, few_fresh_trials):
    """That design's run, left in peace."""
    return footwork.optimize(BOW, workers=1, out=tmp_path_factory.mktemp("unbroken"))
