"""Whether the server can play a robot. It gives no reason when it cannot, so we check first."""

from collections.abc import Mapping
from importlib.resources import files

import mujoco

from footwork.errors import FootworkError, suggest


def check_server_robot(name: str) -> None:
    """Raise unless the installed server has a robot of this name."""
    folders = (files("rcsssmj") / "resources" / "robots").iterdir()
    known = [folder.name for folder in folders if (folder / "robot.xml").is_file()]
    if name not in known:
        raise FootworkError(f"The server has no robot '{name}'. {suggest(name, known)}")


def check_own_robot(name: str, xml: str, assets: Mapping[str, bytes]) -> None:
    """Raise unless a user's MJCF text has the parts that the server and an agent look for."""
    try:
        spec = mujoco.MjSpec.from_string(xml, assets=dict(assets))
    except ValueError as error:
        raise FootworkError(f"{name}: MuJoCo cannot read this robot: {error}".strip()) from None
    sensors = {sensor.type for sensor in spec.sensors}
    parts = {
        "a body named 'torso'": spec.body("torso"),
        "a free joint named 'root'": spec.joint("root"),
        "a site named 'camera'": spec.site("camera"),
        "a material named 'team'": spec.material("team"),
    } | {
        f"a <{kind}> sensor": getattr(mujoco.mjtSensor, f"mjSENS_{kind.upper()}") in sensors
        for kind in ("framepos", "framequat", "gyro", "jointpos", "jointvel")
    }
    if missing := [description for description, part in parts.items() if not part]:
        raise FootworkError(f"{name}: to play on the server, add {', '.join(missing)}.")
