"""Time what the studio's server does for each action, on usual designs and on ten times as much.

`scene` is the CPU time from an event until the scene's messages are queued. `all` is that of the
whole process, with the side panels and the sending to a client. Both are medians of five repeats
after a first one, and the page plays a frame between repeats.
"""

import os
import statistics
import tempfile
import threading
import time
from itertools import pairwise
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command line sets it

import numpy as np
import tomlkit
import viser
from websockets.sync.client import connect

import footwork
from footwork.editing.control_points import control_points
from footwork.robot.links import Hinge, Link
from footwork.robot.templates import biped
from footwork.studio.app import Studio

REPEATS = 5


def larger_walk():
    """Return the walk with 450 more parameters, in chains of bounds, and all of them used."""
    document = tomlkit.parse(footwork.load_design("walk").text)
    for k in range(450):
        bound = f"1 + extra{k - 1}/2" if k % 10 else 1
        document["parameters"][f"extra{k}"] = tomlkit.value(f"{{ min = 0, max = {bound!r} }}")
        before = f"sum{k - 1} + " if k else ""
        document["signals"][f"sum{k}"] = f"{before}extra{k}*sin({k}*time)"
    document["joints"]["head_yaw"] = "sum449/1000"
    return document.as_string()


def longer_kick():
    """Return the kick with its keyframes played ten times over, each with parameters of its own."""
    document = tomlkit.parse(footwork.load_design("kick").text)
    frames = document["keyframes"].unwrap()
    for k in range(9):
        document["keyframes"].extend(f | {"name": f"{f['name']}{k}"} for f in frames)
    return document.as_string()


def longer_robot():
    """Return the ready biped with a tail that gives it ten times its joints."""
    names = ["head", *(f"tail{k}" for k in range(153))]
    size = {"position": (0, 0, 0.03), "size": (0.02,) * 3, "centre": (0, 0, 0), "mass": 0.01}
    links = [
        Link(name=name, parent=parent, hinges=(Hinge(name=name),), **size)
        for parent, name in pairwise(names)
    ]
    return biped().with_links(*links)


def milliseconds(studio, action, then=lambda: None):
    """Return an action's two times. It is given the number of the repeat."""
    scene, whole = [], []

    def timed():
        began = time.thread_time()
        action(len(scene))
        scene.append(time.thread_time() - began)

    def handle(work):
        studio.page.post(work)
        for _ in range(2):  # the second waits for what the action itself has posted
            studio.page.post((done := threading.Event()).set)
            done.wait()
        time.sleep(0.05)  # for the messages to be sent

    for _ in range(REPEATS + 1):
        began = time.process_time()
        handle(timed)
        whole.append(time.process_time() - began)
        handle(lambda: (then(), studio.step.tick(0.04)))
    assert len(scene) == len(whole), "the studio refused the action"
    return [1000 * statistics.median(times[1:]) for times in (scene, whole)]


def design_actions(studio, design):
    project = studio.project

    def enter(_):
        project.design.open(design, confirmed=True)
        studio.open("Design")

    def bound(k):
        key = "parameters", "hip_by_pitch", "max"
        studio.step.edit(lambda toml: toml.set(key, f"1.{k}5"), key, may_break=True)

    def drag(_):
        derived = project.derived
        point = next(iter(control_points(derived.template, derived.preview, "hip").values()))
        studio.step.drag(point.place(derived.preview) + np.array([0.001, 0, 0.001]))

    def click(_):
        studio.step.click("left_hand", np.array(project.robot.build().point("left_hand").position))

    def undo():
        project.design.history.undo()
        studio.open()

    def save(_):
        project.design.rename("saved")
        project.design.save(confirmed=True)
        studio.open()

    yield "Open the design", enter
    yield "Pick a target", lambda _: studio.step.click("torso", np.zeros(3))
    yield "Type in a bound", bound
    yield "Drag a target or keyframe", drag
    yield "Type in the text", lambda k: studio.step.retype(f"{project.design.content}# {k}\n")
    yield "Click to add a target", click, undo
    yield "Play one frame", lambda _: studio.step.tick(0.04)
    yield "Save", save


def robot_actions(studio, robot, link, joint):
    document = studio.project.robot

    def enter(_):
        document.open(robot, confirmed=True)
        studio.open("Robot")

    def stretch(k):
        studio.step.change(document.blueprint.stretched(link, 0.3 + k / 100), "length")

    yield "Open the robot again", enter
    yield "Move a joint's slider", lambda k: studio.step.turn(joint, k)
    yield "Type in a length", stretch


def main():
    with tempfile.TemporaryDirectory() as folder, Studio(folder, port=0) as studio:
        Path(folder, "walk x10.toml").write_text(larger_walk())
        Path(folder, "kick x10.toml").write_text(longer_kick())
        studio.project.workspace.write(longer_robot().files("biped x10.xml"))
        address, dialect = studio.url.replace("http", "ws"), [f"viser-v{viser.__version__}"]
        with connect(address, subprotocols=dialect, max_size=None, max_queue=None):
            designs = "walk", "kick", "walk x10.toml", "kick x10.toml"
            cases = {design: design_actions(studio, design) for design in designs}
            cases["T1"] = robot_actions(studio, "T1", "Shank_Left", "Left_Knee_Pitch")
            for robot in ("A ready biped", "biped x10.xml"):
                cases[robot] = robot_actions(studio, robot, "left_shin", "left_knee")
            for case, actions in cases.items():
                for name, *action in actions:
                    scene, whole = milliseconds(studio, *action)
                    print(f"{case:16}{name:28}scene {scene:4.0f} ms, all {whole:4.0f} ms")
                if case in designs:
                    assert not studio.project.derived.mistake, studio.project.derived.mistake
                    count = len(studio.project.derived.template.space.names)
                    print(f"{case:16}has {count} parameters")


if __name__ == "__main__":
    main()
