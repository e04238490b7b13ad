"""An attempt's replay, with the goal and the ball's true and predicted paths."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import trimesh

from footwork.agents.pitch import GOAL_HALF_WIDTH, GOAL_HEIGHT, HALF_LENGTH, POST_RADIUS
from footwork.challenge.attempt import MARK, Attempt
from footwork.errors import FootworkError
from footwork.files import refuse_existing, write_file
from footwork.motion.reading import GYRO, JOINTS
from footwork.pictures import films
from footwork.pictures.replay import Replay
from footwork.pictures.shapes import Colour, Shape
from footwork.pictures.stage import Camera
from footwork.pictures.viewer import viewer_html
from footwork.robot.robot import Robot

_WHITE, _YELLOW = (1.0, 1.0, 1.0), (1.0, 0.85, 0.0)
_LINE, _DOT = 0.012, 0.04  # radii, in metres
_FROM = -0.4  # seconds from the launch
_WIDTH = 720  # pixels
_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
<title>A pass · Footwork</title>
<body style="font:15px/1.5 system-ui;max-width:1000px;margin:2em auto;padding:0 1em">
<p>The white line is the ball's true path. The yellow dots are the robot's prediction, 0.2 s apart.
Drag to turn the view.</p>{}</html>"""


def check_replay_path(path: str | Path) -> None:
    """Raise unless a replay can be written there."""
    if Path(path).suffix.lower() not in (".gif", ".html"):
        raise FootworkError(f"{path}: a replay's name ends in .gif or .html.")
    refuse_existing(path)


def write_replay(path: str | Path, attempt: Attempt, robot: Robot) -> None:
    """Write a new GIF, or a page on which the replay can be scrubbed and turned."""
    check_replay_path(path)
    replay = replay_of(attempt, robot)
    if Path(path).suffix.lower() == ".html":
        write_file(path, _PAGE.format(viewer_html({"Pass": replay})))
        return
    count, start = len(replay.positions), attempt.given.start
    focus = np.tile((MARK + 1.5, start.imag / 3, 0.6), (count, 1))
    camera = Camera(focus, 8.0, math.pi + math.copysign(0.2, start.imag), math.radians(15))
    write_file(path, films.gif(replay, camera, range(count), _WIDTH))


def replay_of(attempt: Attempt, robot: Robot) -> Replay:
    """Return an attempt as posed shapes, on a field whose goal is at +x."""
    rows = np.flatnonzero(attempt.times >= _FROM).repeat(2)  # a frame lasts two cycles
    readings, ball = attempt.readings[rows], attempt.ball[rows]
    poses = np.hstack([readings[:, :GYRO], readings[:, JOINTS : JOINTS + len(robot.motors)]])
    if attempt.side < 0:  # half a turn about the vertical
        poses[:, :GYRO] = poses[:, [0, 1, 2, 6, 5, 4, 3]] * (-1, -1, 1, -1, -1, 1, 1)
    replay = Replay.of_poses(robot, poses, ball)

    # One more body stays at the origin and carries the scenery, and one carries each dot.
    foreseen, scenery = np.nan_to_num(attempt.foreseen[rows]), replay.positions.shape[1]
    places = np.zeros((len(rows), 1 + foreseen.shape[1], 3))
    places[:, 1:, 0], places[:, 1:, 1], places[:, 1:, 2] = foreseen.real, foreseen.imag, ball[0, 2]
    level = np.broadcast_to((1.0, 0.0, 0.0, 0.0), (*places.shape[:2], 4))
    frame = [
        (HALF_LENGTH, y * GOAL_HALF_WIDTH, z * GOAL_HEIGHT)
        for y, z in ((1, 0), (1, 1), (-1, 1), (-1, 0))
    ]
    dot = trimesh.creation.icosphere(1, _DOT)
    shapes = (
        _shape(scenery, _tube(np.array(frame), POST_RADIUS), _WHITE),
        _shape(scenery, _tube(attempt.ball, _LINE), _WHITE),
        *(_shape(scenery + 1 + k, dot, _YELLOW) for k in range(foreseen.shape[1])),
    )
    return replace(
        replay,
        shapes=replay.shapes + shapes,
        positions=np.hstack([replay.positions, places]),
        orientations=np.hstack([replay.orientations, level]),
    )


def _tube(points: np.ndarray, radius: float) -> trimesh.Trimesh:
    pieces = [
        trimesh.creation.cylinder(radius, segment=ends, sections=6)
        for ends in np.stack([points[:-1], points[1:]], axis=1)
        if math.dist(*ends) > 1e-3
    ]
    return sum(pieces[1:], pieces[0])


def _shape(body: int, mesh: trimesh.Trimesh, colour: Colour) -> Shape:
    vertices, faces, normals = map(np.array, (mesh.vertices, mesh.faces, mesh.face_normals))
    return Shape(body, vertices, faces, normals, colour)
