import shutil
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footwork import FootworkError, Player, load_motion
from footwork.agents.kit import load_kit
from footwork.motion.library import shipped_file, shipped_motions
from footwork.motion.motion_file import format_motion, parse_motion


@pytest.fixture(scope="module")
def text(template):
    mine = template("# <b>&amp; ]]>\n[targets.left_foot]\nz = {}")
    return format_motion(mine.motion({"left_foot_z_value": 0.1 + 0.2}, 'echo "<&>"'))


def test_a_motion_survives_its_file_exactly(text):
    motion = parse_motion(text)
    assert motion.parameters == {"left_foot_z_value": 0.1 + 0.2}
    assert motion.command == 'echo "<&>"'
    assert "# <b>&amp; ]]>" in motion.design.text
    assert format_motion(motion) == text


@pytest.mark.parametrize("name", shipped_motions())
def test_a_shipped_motion_records_the_command_that_made_it(name):
    motion = load_motion(name)
    assert motion.command.startswith(("footwork optimize ", "footwork learn "))
    assert motion.robot.name == name.partition("/")[0]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('<motion version="2"', '<motion version="3"', "version 3.*Upgrade"),
        ("</motion>", "", "not valid XML.*line"),
        ('value="0.30000000000000004"', 'value="nan"', "'left_foot_z_value' is nan"),
        ('z="left_foot_z_value"', 'z="gone"', "targets.left_foot.z: unknown name 'gone'"),
        ('chain="te1', 'chain="te9', "no motor 'te9'"),
        ('held="1"', 'held="99"', "'held'"),
        ('<drive motor="he1"', '<drive motor="he2"', "one drive for each motor"),
    ],
)
def test_a_broken_file_is_named_with_the_fault(text, old, new, message):
    with pytest.raises(FootworkError, match=rf"^it\.xml: .*{message}"):
        parse_motion(text.replace(old, new), "it.xml")


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.floats(0, 1), st.integers(1, 40))
def test_a_damaged_file_is_refused_or_plays(text, upright, place, length):
    at = int(place * len(text))
    with suppress(FootworkError):
        commands = Player(parse_motion(text[:at] + text[at + length :])).advance(upright)
        assert abs(commands).max() < 1e6


def test_an_unknown_motion_lists_the_shipped_ones():
    with pytest.raises(FootworkError, match="Did you mean 'T1/walk'"):
        load_motion("T1/wlak")


def test_a_run_of_ones_own_goes_before_the_shipped_motion_of_its_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("run", "walk"):
        (tmp_path / "T1" / name).mkdir(parents=True)
        shutil.copy(shipped_file("K1/kick"), f"T1/{name}/motion.xml")
    assert load_motion("T1/walk").robot.name == "K1"
    assert load_kit("T1").run.robot.name == "T1"  # half of a kit is none
