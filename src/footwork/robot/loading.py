"""Loading a league robot by its name, or any robot from its MJCF or URDF file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import mujoco

from footwork.errors import FootworkError
from footwork.files import read_text
from footwork.mujoco_log import divert_mujoco_warnings
from footwork.robot.conform import conform
from footwork.robot.isolating import isolate
from footwork.robot.motors import adopt_torque_limits, mark_undriven
from footwork.robot.parts import LEAGUE_ROBOTS, RobotSource
from footwork.robot.robot import Robot
from footwork.robot.urdf import read_urdf

_COMMENT_OR_TAG = re.compile(r"<!--.*?(?:-->|\Z)|<(\w+)", re.DOTALL)
_MESHES_MB = 40


def load_robot(robot: str | Path | RobotSource | Robot) -> Robot:
    """Return `T1`, `K1` or `ant` from the installed server, or the robot in a file."""
    if isinstance(robot, Robot):
        return robot
    if robot in LEAGUE_ROBOTS:
        robot = RobotSource(str(robot))
    if isinstance(robot, RobotSource):
        with explained(f"robot {robot.name}"):
            return _built(robot)
    source = read_robot(robot)
    with explained(robot):
        return _built(conform(source))


def read_robot(path: str | Path) -> RobotSource:
    """Return the robot in a file as self-contained MJCF, which may yet lack joints and motors."""
    path = Path(path)
    if not path.exists():
        names = ", ".join(LEAGUE_ROBOTS)
        raise FootworkError(f"no robot '{path}'. Give one of {names}, or an MJCF or URDF file.")
    text = read_text(path)
    divert_mujoco_warnings()
    with explained(path):
        spec = _parse(text, path)
        isolate(spec)
        assets = _embed_meshes(spec, path.parent)
        mark_undriven(spec)
        adopt_torque_limits(spec)
        name = path.resolve().parent.name if path.stem == "robot" else path.stem
        return RobotSource(name, spec.to_xml(), assets)


@contextmanager
def explained(label: object) -> Iterator[None]:
    """Turn MuJoCo's complaints about a robot into one line that names it."""
    try:
        yield
    except (ValueError, mujoco.FatalError, FootworkError) as error:
        raise FootworkError(f"{label}: {' '.join(str(error).split())}") from None


@lru_cache(maxsize=8)
def _built(source: RobotSource) -> Robot:
    return Robot(source)


def _parse(text: str, path: Path) -> Any:
    tag = next((found[1] for found in _COMMENT_OR_TAG.finditer(text) if found[1]), None)
    if tag == "robot":
        return read_urdf(text, path.parent)
    if tag != "mujoco":
        raise FootworkError("this is no robot. MJCF begins with <mujoco>, and URDF with <robot>.")
    if path.suffix == ".xml":
        return mujoco.MjSpec.from_file(str(path.absolute()))  # or includes lose their meshes
    if "<include" in text:
        raise FootworkError(
            "MuJoCo follows includes only from a name that ends in .xml. Rename it."
        )
    return mujoco.MjSpec.from_string(text)


def _embed_meshes(spec: Any, folder: Path) -> dict[str, bytes]:
    """Make a spec independent of its folder, and return its meshes' files."""
    assets, room = {}, _MESHES_MB * 1e6
    for number, mesh in enumerate(mesh for mesh in spec.meshes if mesh.file):
        content = spec.assets.get(mesh.file)
        file = folder / spec.meshdir / (Path(mesh.file).name if spec.strippath else mesh.file)
        if content is None and not file.is_file():
            raise FootworkError(
                f"cannot find the mesh {file}, whose shape collides or gives a link its mass."
            )
        room -= file.stat().st_size if content is None else len(content)
        if room < 0:
            raise FootworkError(f"its colliding meshes pass the limit of {_MESHES_MB} MB.")
        mesh.file = f"mesh{number}{file.suffix.lower()}"
        assets[mesh.file] = file.read_bytes() if content is None else content
    spec.meshdir, spec.assets = "", assets
    return assets
