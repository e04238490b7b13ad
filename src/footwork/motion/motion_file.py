"""Motion files in XML. `docs/motion-files.md` describes the format."""

import base64
import math
from dataclasses import asdict, dataclass
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import numpy as np

from footwork.errors import FootworkError, located
from footwork.motion.equations import Equations
from footwork.motion.motion import DesignSource, Motion
from footwork.robot.parts import RobotSource
from footwork.validation import validate

VERSION = "2"
_READABLE = ("1", VERSION)  # version 1 is version 2 without a network
_TABLES = ("motors", "constants", "inputs", "states", "signals", "targets", "drives")
_NETWORK_TABLES = ("features", "layers", "outputs")
_LISTS = ("axis", "anchor", "chain", "tip", "origin")


@dataclass(frozen=True)
class _Parameter:
    name: str
    value: float


def format_motion(motion: Motion) -> str:
    """Return a motion as XML, with every number exact."""
    root = Element("motion", version=VERSION, robot=motion.robot.name, server=motion.server)
    SubElement(root, "command").text = motion.command
    _add_row(root, "outline", motion.equations.properties)
    parameters = [_Parameter(name, float(value)) for name, value in motion.parameters.items()]
    for table in ("parameters", *_TABLES, *(_NETWORK_TABLES if motion.equations.outputs else ())):
        element = SubElement(root, table)
        for row in parameters if table == "parameters" else getattr(motion.equations, table):
            _add_row(element, table[:-1], row)
    if motion.weights:
        SubElement(root, "weights").text = base64.b64encode(motion.weights).decode()
    SubElement(root, "design", name=motion.design.label).text = motion.design.text
    if motion.robot.xml:
        SubElement(root, "model").text = motion.robot.xml
    for name, content in motion.robot.assets.items():
        SubElement(root, "asset", name=name).text = base64.b64encode(content).decode()
    ElementTree.indent(root)
    return ElementTree.tostring(root, "unicode", xml_declaration=True) + "\n"


def parse_motion(text: str, label: str = "motion") -> Motion:
    """Return the motion in some XML; errors name it by `label`."""
    with located(label):
        root = _parse_root(text)
        tables = {table: _rows(root, table) for table in _TABLES}
        if root.find("outputs") is not None:
            tables |= {table: _rows(root, table) for table in _NETWORK_TABLES}
        equations = validate(Equations, {**tables, "properties": _child(root, "outline").attrib})
        parameters = validate(list[_Parameter], _rows(root, "parameters"), "parameters")
        for row in parameters:
            if not math.isfinite(row.value):
                raise FootworkError(f"parameter '{row.name}' is {row.value}. Give it a number.")
        design = _child(root, "design")
        motion = Motion(
            robot=_robot(root),
            equations=equations,
            parameters={row.name: row.value for row in parameters},
            design=DesignSource(design.get("name", "design"), design.text or ""),
            command=(root.findtext("command") or "").strip(),
            weights=_decoded(root.findtext("weights"), "<weights>"),
            server=root.get("server", "unknown"),
        )
        # Any mistake in the equations shows now, while the file is known.
        if not np.isfinite(motion.start().weights).all():
            raise FootworkError("some <weights> are not finite. Use a whole motion.xml.")
        return motion


def _add_row(parent: Element, tag: str, row: Any) -> None:
    def word(value: object) -> str:
        return str(value).lower() if isinstance(value, bool) else str(value)

    fields = asdict(row).items()
    SubElement(parent, tag, {k: " ".join(map(word, v if k in _LISTS else [v])) for k, v in fields})


def _parse_root(text: str) -> Element:
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise FootworkError(f"this is not valid XML: {error}. Use a whole motion.xml.") from None
    if root.tag != "motion":
        raise FootworkError(f"this is no motion: it holds <{root.tag}>. Use a motion.xml.")
    if root.get("version") not in _READABLE:
        raise FootworkError(
            f"its format is version {root.get('version')}, and this release reads versions "
            f"{' and '.join(_READABLE)}. Upgrade Footwork."
        )
    return root


def _child(root: Element, tag: str) -> Element:
    if (child := root.find(tag)) is None:
        raise FootworkError(f"<{tag}> is missing. Use a whole motion.xml.")
    return child


def _rows(root: Element, table: str) -> list[dict[str, Any]]:
    rows = _child(root, table)
    return [{k: v.split() if k in _LISTS else v for k, v in row.attrib.items()} for row in rows]


def _robot(root: Element) -> RobotSource:
    if "robot" not in root.attrib:
        raise FootworkError('<motion> names no robot. Add robot="T1", or whichever it is.')
    assets = {a.get("name", ""): _decoded(a.text, "an <asset>") for a in root.findall("asset")}
    return RobotSource(root.attrib["robot"], root.findtext("model") or "", assets)


def _decoded(text: str | None, what: str) -> bytes:
    try:
        return base64.b64decode(text or "")
    except ValueError:
        raise FootworkError(f"{what} is not base64. Use a whole motion.xml.") from None
