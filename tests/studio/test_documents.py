"""Nothing is replaced or dropped without a question, and unsaved work outlasts the studio."""

import json
import shutil
from pathlib import Path

import pytest

from footwork.editing.document import WouldLoseWorkError
from footwork.editing.draft import FILE, Draft, read_draft, write_draft
from footwork.errors import FootworkError
from footwork.studio.app import Studio

RELEASED = Path(__file__).parents[1] / "released" / "studio"


def save_as(document, name, **options):
    document.rename(name)
    document.save(**options)


def restarted(project, **options):
    write_draft(project.workspace, Draft.of(project))
    return Studio(project.workspace.root, **options).project


@pytest.mark.parametrize("name", ["../out", "{outside}/out", "door/out", "link", "trap"])
def test_it_writes_only_inside_its_folder(project, tmp_path, name):
    root = project.workspace.root
    (root / "door").symlink_to(tmp_path)
    for suffix in (".toml", ".xml"):
        for link in (f"link{suffix}", f".trap{suffix}.part"):
            (root / link).symlink_to(tmp_path / "out")
    for document in (project.design, project.robot):
        with pytest.raises(FootworkError, match="leads out of the studio's folder"):
            save_as(document, name.format(outside=tmp_path), confirmed=True)
    assert list(tmp_path.iterdir()) == [root]


def test_only_its_own_unchanged_file_is_replaced_unasked(project):
    design, path = project.design, project.workspace.root / "mine.toml"
    save_as(design, "mine")
    design.retype("# edited")
    design.save()
    path.write_text("# edited elsewhere")
    with pytest.raises(WouldLoseWorkError, match="changed on disk"):
        design.save()
    save_as(design, "other")
    with pytest.raises(WouldLoseWorkError, match="exists already"):
        save_as(design, "mine")
    assert path.read_text() == "# edited elsewhere"
    design.save(confirmed=True)
    assert path.read_text() == "# edited"


def test_a_new_design_is_given_a_free_name(project):
    project.design.save()
    project.design.open("A new design")
    assert project.design.source.file == "my-design-1.toml"


def test_unsaved_work_outlasts_the_studio_and_can_then_be_saved(project):
    project.robot.open("A ready biped")
    save_as(project.robot, "heavy")
    project.design.open("walk")
    project.design.save()
    project.robot.change(project.robot.blueprint.stretched("left_shin", 0.3))
    project.design.retype("half = [done")
    again = restarted(project, robot="./heavy.xml", design="walk.toml")
    assert again.robot.blueprint.length("left_shin") == 0.3 and again.robot.named.name == "heavy"
    again.robot.save()
    again.design.save()
    root = project.workspace.root
    assert sorted(path.name for path in root.iterdir()) == [FILE, "heavy.xml", "walk.toml"]
    assert (root / "walk.toml").read_text() == "half = [done"


def test_a_file_that_was_changed_while_the_studio_was_closed_is_read_again(project):
    save_as(project.design, "mine")
    (project.workspace.root / "mine.toml").write_text("# edited elsewhere")
    assert restarted(project).design.content == "# edited elsewhere"


def test_a_file_in_the_home_folder_opens_and_is_saved_inside(project, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    shutil.copy(RELEASED / "heavy.xml", tmp_path)
    project.robot.open("~/heavy.xml")
    project.robot.save()
    assert (project.workspace.root / "heavy.xml").exists()


def test_the_first_releases_draft_opens_whole(tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    old = json.loads((tmp_path / FILE).read_text())
    assert old["version"] == 1
    project = restarted(Studio(tmp_path, design="mine.toml").project)
    robot, design = project.robot, project.design
    assert read_draft(project.workspace).version == 2
    assert (robot.content.xml, design.content) == (old["work"]["robot"]["xml"], old["work"]["text"])
    assert not (robot.is_saved or design.is_saved or project.derived.mistake)
    robot.save()
    design.save()
    assert "left_hand" in (tmp_path / "mine.toml").read_text()
    robot.open("heavy.xml")
    assert (robot.blueprint.link("torso").mass, robot.blueprint.length("left_shin")) == (12, 0.3)


def test_a_draft_of_a_later_release_is_left_alone(project):
    write_draft(project.workspace, Draft.of(project))
    path = project.workspace.root / FILE
    path.write_text(later := path.read_text().replace('"version":2', '"version":3'))
    with pytest.raises(FootworkError, match="later release"):
        Studio(project.workspace.root)
    assert path.read_text() == later
