"""Tune designs, unchanged, on robots that they were not written for, and verify the motions.

python benchmarks/other_robots.py [variant] [biped] [ant] [--budget SIMULATED_SECONDS] [--out DIR]
"""

import argparse
import shutil
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

import footwork
from footwork.robot.robot import server_file
from footwork.robot.templates import biped

_REFERENCES = ("name", "joint", "body1", "body2", "objname", "site")
_STRETCHES = {"Shank": 1.25, "Ankle_Cross": 1.05, "Hip_Pitch": 1.1}  # thigh, shin, hip width


def write_variant(folder: Path, seed: int = 0) -> Path:
    """Write the T1 with meaningless names, other lengths and masses, and no motors or sensors."""
    original = Path(server_file("robots", "T1"))
    shutil.copytree(original / "meshes", folder / "meshes")
    model = ElementTree.parse(original / "robot.xml").getroot()
    for section in ("actuator", "sensor"):
        model.remove(model.find(section))
    random, heavier = np.random.default_rng(seed), {}
    for body in model.iter("body"):
        kind = body.get("name").lower().replace("left", "").replace("right", "")
        factor = heavier.setdefault(kind.replace("al", "ar"), random.uniform(0.8, 1.35))
        _scale(body.find("inertial"), "mass", factor)
        _scale(body.find("inertial"), "diaginertia", factor)
        _scale(body, "pos", _STRETCHES.get(body.get("name").rpartition("_")[0], 1))
    names = {}
    for element in [*model.find("worldbody").iter(), *model.find("contact")]:
        for key in (key for key in _REFERENCES if key in element.attrib):
            element.set(key, names.setdefault(element.get(key), f"part {len(names)}"))
    path = folder / "variant.xml"
    ElementTree.ElementTree(model).write(path)
    return path


def write_biped(folder: Path) -> Path:
    """Write the studio's ready biped."""
    path = folder / "biped.xml"
    path.write_text(biped().robot().source.xml)
    return path


def _scale(element: ElementTree.Element, key: str, factor: float) -> None:
    element.set(key, " ".join(str(factor * float(word)) for word in element.get(key).split()))


CASES = {
    "variant": ("walk", write_variant, 30_000),
    "biped": ("walk", write_biped, 20_000),
    "ant": (Path(__file__).parents[1] / "examples" / "ant.toml", lambda folder: "ant", 5000),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=list(CASES))
    parser.add_argument("--budget", type=float)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--out", type=Path, help="keep each case's run in a folder under this one")
    options = parser.parse_args()
    for case in options.cases:
        design, write, budget = CASES[case]
        with tempfile.TemporaryDirectory() as folder:
            robot = footwork.load_robot(write(Path(folder)))
            print(f"{case}: {robot.model.body_mass.sum():.1f} kg, {robot.lengths}")
            out, budget = Path(options.out or folder, case), options.budget or budget
            footwork.optimize(design, robot, budget=budget, workers=options.workers, out=out)
            motion = footwork.load_motion(out)
            print(budget, footwork.verify(motion, trials=50, workers=options.workers).summary())


if __name__ == "__main__":
    main()
