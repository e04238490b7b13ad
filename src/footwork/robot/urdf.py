"""Reading URDF as ROS packages ship it."""

from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import mujoco

from footwork.errors import FootworkError

MOST_LINKS = 400
_COMPILER = {
    "fusestatic": "false",  # fixed links stay, as points that a design can name
    "strippath": "false",
    "balanceinertia": "true",
    "boundmass": "1e-4",  # for the empty links between the hinges of a hip
    "boundinertia": "1e-8",
}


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
    folder = folder if hint is None else folder / hint.attrib["meshdir"]
    for parent in (robot, *robot.findall("link")):
        for tag in ("visual", "material", "mujoco"):
            for element in parent.findall(tag):
                parent.remove(element)
    for link in robot.findall("link"):
        for collision in link.findall("collision"):
            collision.attrib.pop("name", None)  # URDF lets these repeat
    _drop_empty_roots(robot)
    SubElement(SubElement(robot, "mujoco"), "compiler", _COMPILER)
    assets = {}
    for number, mesh in enumerate(robot.findall("link/collision/geometry/mesh")):
        content = _as_stl(_find_mesh(mesh.get("filename", ""), folder))
        mesh.set("filename", name := f"mesh{number}.stl")
        assets[name] = content
    return mujoco.MjSpec.from_string(ElementTree.tostring(robot, "unicode"), assets=assets)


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


def _find_mesh(address: str, folder: Path) -> Path:
    """Return a mesh's file. A package is any folder that holds the URDF, or one beside those."""
    if address.startswith("package://"):
        package, _, inside = address.removeprefix("package://").partition("/")
        above = (folder.resolve(), *folder.resolve().parents)
        places = [home / part / inside for home in above for part in (package, "")]
    else:
        places = [folder / address.removeprefix("file://")]
    for place in places:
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
