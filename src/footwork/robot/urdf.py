"""Reading URDF as ROS packages ship it."""

import math
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import mujoco
import numpy as np

from footwork.errors import FootworkError, located, suggest

MOST_LINKS = 400
_LEAST_MOMENT = 1e-8  # kg m²
_COMPILER = {
    "fusestatic": "false",  # fixed links stay, as points that a design can name
    "strippath": "false",
    "balanceinertia": "true",
    "boundmass": "1e-4",  # for the empty links between the hinges of a hip
    "boundinertia": str(_LEAST_MOMENT),
}
# As rigid as 5 ms steps allow. MuJoCo's default would let a loaded mimic joint sag by degrees.
_STIFF = {"solref": (0.01, 1), "solimp": (0.999, 0.999, 0.001, 0.5, 2)}


def read_urdf(text: str, folder: Path) -> Any:
    """Return a URDF robot as a `mujoco.MjSpec` that holds the meshes of its collision shapes."""
    try:
        robot = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise FootworkError(f"this is not valid XML: {error}.") from None
    if any("xacro" in element.tag for element in robot.iter()):
        raise FootworkError("it holds xacro macros. Expand them first: xacro FILE > robot.urdf")
    if len(robot.findall("link")) > MOST_LINKS:
        raise FootworkError(f"it has more than the limit of {MOST_LINKS} links.")
    hint = robot.find("mujoco/compiler[@meshdir]")
    meshdir = folder if hint is None else folder / hint.attrib["meshdir"]
    for parent in (robot, *robot.findall("link")):
        for tag in ("visual", "material", "mujoco"):
            for element in parent.findall(tag):
                parent.remove(element)
    for link in robot.findall("link"):
        for collision in link.findall("collision"):
            collision.attrib.pop("name", None)  # URDF lets these repeat
        for inertia in link.findall("inertial/inertia"):
            with located(f"link '{link.get('name')}'"):
                _make_possible(inertia)
    _drop_empty_roots(robot)
    SubElement(SubElement(robot, "mujoco"), "compiler", _COMPILER)
    assets = {}
    for number, mesh in enumerate(robot.findall("link/collision/geometry/mesh")):
        content = _as_stl(_find_mesh(mesh.get("filename", ""), folder, meshdir))
        mesh.set("filename", name := f"mesh{number}.stl")
        assets[name] = content
    spec = mujoco.MjSpec.from_string(ElementTree.tostring(robot, "unicode"), assets=assets)
    for joint in robot.findall("joint"):
        if joint.get("type") in ("revolute", "continuous"):
            _add_drive(spec, joint)
    return spec


def _add_drive(spec: Any, joint: Element) -> None:
    """Tie a hinge to the one that it mimics, or give it an actuator unless its effort is zero."""
    name, mimic, limit = joint.get("name"), joint.find("mimic"), joint.find("limit")
    with located(f"joint '{name}'"):
        if mimic is not None:
            _add_tie(spec, name, mimic)
        elif limit is None or _number(limit, "effort", 1) != 0:
            spec.add_actuator(trntype=mujoco.mjtTrn.mjTRN_JOINT, target=name)


def _add_tie(spec: Any, follower: str | None, mimic: Element) -> None:
    leader = mimic.get("joint", "")
    others = [joint.name for joint in spec.joints if joint.name != follower]
    if leader not in others:
        raise FootworkError(f"there is no moving '{leader}' to mimic. {suggest(leader, others)}")
    tie = spec.add_equality(type=mujoco.mjtEq.mjEQ_JOINT, name1=follower, name2=leader, **_STIFF)
    tie.data[:5] = _number(mimic, "offset", 0), _number(mimic, "multiplier", 1), 0, 0, 0


def _make_possible(inertia: Element) -> None:
    """Keep only the diagonal of an inertia that no body can have, which MuJoCo would refuse."""
    keys = (("ixx", "ixy", "ixz"), ("ixy", "iyy", "iyz"), ("ixz", "iyz", "izz"))
    moments = np.linalg.eigvalsh([[_number(inertia, key, 0) for key in row] for row in keys])
    if moments.min() < _LEAST_MOMENT:
        inertia.attrib.update(ixy="0", ixz="0", iyz="0")
        for key in ("ixx", "iyy", "izz"):
            inertia.set(key, repr(max(_number(inertia, key, 0), _LEAST_MOMENT)))


def _number(element: Element, key: str, default: float) -> float:
    with suppress(ValueError):
        if math.isfinite(number := float(element.get(key, default))):
            return number
    raise FootworkError(f"its {key} is '{element.get(key)}'. Give a number.")


def _drop_empty_roots(robot: Element) -> None:
    """Put the torso at the origin of a root such as `world` or `base_footprint`, which is empty."""
    links = {link.get("name"): link for link in robot.findall("link")}
    below: dict[str | None, list[tuple[Element, str | None]]] = {}
    for joint in robot.findall("joint"):
        parent, child = joint.find("parent"), joint.find("child")
        if parent is not None and child is not None:
            below.setdefault(parent.get("link"), []).append((joint, child.get("link")))
    children = {child for pairs in below.values() for _, child in pairs}
    name = next((name for name in links if name not in children), None)
    while len(below.get(name, ())) == 1 and name in links and links[name].find("collision") is None:
        joint, name = below.pop(name)[0]
        if joint.get("type") not in ("fixed", "floating"):
            break
        joint.set("type", "fixed")
        for origin in joint.findall("origin"):
            origin.set("xyz", "0 0 0")


def _find_mesh(address: str, folder: Path, meshdir: Path) -> Path:
    """Return a mesh's file. A package is any folder that holds the URDF, or one beside those."""
    if address.startswith("package://"):
        package, _, inside = address.removeprefix("package://").partition("/")
        above = (folder.resolve(), *folder.resolve().parents)
        places = [home / part / inside for home in above for part in (package, "")]
    else:
        places = [home / address.removeprefix("file://") for home in (meshdir, folder)]
    for place in [*places, meshdir / Path(address).name]:  # MuJoCo itself keeps only the name
        if place.is_file():
            return place
    raise FootworkError(
        f"cannot find the collision mesh '{address}'. Keep the file in its package's folder, or "
        "give the mesh's path from the file."
    )


def _as_stl(path: Path) -> bytes:
    import trimesh  # slow to import, and needed by few robots

    try:
        return trimesh.exchange.stl.export_stl(trimesh.load_mesh(path))
    except Exception as error:  # each of its readers has errors of its own
        raise FootworkError(f"cannot read the mesh {path}: {error}. Convert it to STL.") from None
