"""Loading a league robot by its name, or any robot from its MJCF or URDF file."""

from functools import lru_cache
from pathlib import Path

import mujoco

from footwork.errors import FootworkError
from footwork.files import read_text
from footwork.robot.conform import conform, strip_visuals
from footwork.robot.parts import LEAGUE_ROBOTS, RobotSource
from footwork.robot.robot import Robot


def load_robot(robot: str | Path | RobotSource | Robot) -> Robot:
    """Return `T1`, `K1` or `ant` from the installed server, or the robot in a file."""
    if isinstance(robot, Robot):
        return robot
    if robot in LEAGUE_ROBOTS:
        robot = RobotSource(str(robot))
    if isinstance(robot, RobotSource):
        label = f"robot {robot.name}"
    elif Path(robot).exists():
        label = str(robot)
        read_text(robot)  # refuses what is too large or is not text
    else:
        names = ", ".join(LEAGUE_ROBOTS)
        raise FootworkError(f"no robot '{robot}'. Give one of {names}, or an MJCF or URDF file.")
    try:
        return _built(robot if isinstance(robot, RobotSource) else _read_source(Path(robot)))
    except (ValueError, OSError, FootworkError) as error:  # MuJoCo raises ValueError
        raise FootworkError(f"{label}: {' '.join(str(error).split())}") from None


@lru_cache(maxsize=8)
def _built(source: RobotSource) -> Robot:
    return Robot(source)


def _read_source(path: Path) -> RobotSource:
    spec = mujoco.MjSpec.from_file(str(path))
    strip_visuals(spec)
    conform(spec)
    assets = {}
    for number, mesh in enumerate(mesh for mesh in spec.meshes if mesh.file):
        file = path.parent / spec.meshdir / mesh.file
        mesh.name, mesh.file = mesh.name or file.stem, f"mesh{number}{file.suffix}"
        assets[mesh.file] = file.read_bytes()
    spec.meshdir, spec.assets = "", assets
    spec.compile()
    name = path.resolve().parent.name if path.stem == "robot" else path.stem
    return RobotSource(name, spec.to_xml(), assets)
