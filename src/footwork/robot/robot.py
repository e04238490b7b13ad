"""A robot: its motors, its points and its named lengths."""

from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any

import mujoco
import numpy as np
from numpy.typing import ArrayLike

from footwork.errors import FootworkError, suggest
from footwork.mujoco_log import divert_mujoco_warnings
from footwork.robot.anatomy import Anatomy
from footwork.robot.chain import Chain
from footwork.robot.isolating import name_unnamed, strip_visuals
from footwork.robot.links import torque_limit
from footwork.robot.parts import Motor, Point, RobotSource, Vector
from footwork.robot.skeleton import TORSO
from footwork.robot.symmetry import find_opposites


def server_file(*parts: str) -> str:
    """Return the path of one of the installed server's model files."""
    return str(files("rcsssmj").joinpath("resources", *parts))


def build_spec(source: RobotSource) -> Any:
    """Return a robot as a new `mujoco.MjSpec`, without what only pictures need."""
    divert_mujoco_warnings()
    if source.xml:
        return mujoco.MjSpec.from_string(source.xml, assets=dict(source.assets))
    spec = mujoco.MjSpec.from_file(server_file("robots", source.name, "robot.xml"))
    strip_visuals(spec)
    name_unnamed(spec)
    return spec


class Robot:
    """What designs and tasks need to know of a robot. Get one from `load_robot`.

    Attributes:
        model: The robot alone, as a `mujoco.MjModel`.
        motors: In the order of the model's joints. Passive and tied joints have none.
        points: Roles (`left_foot`, `hip`, `head`, ...), then bodies and sites by their names.
        ends: The name of each limb's last body, by role.
        lengths: `thigh`, `shin`, `leg`, `height` and so on, in metres.
        sole_pitch: The pitch at which a foot's target lays its sole flat, in radians. It is 0
            unless the file tilts the feet when the joints are at zero.
        opposite_joints: The name of each joint's partner on the other side, by its own name.
            One in the middle, or without a partner, is left out.
        opposite_bodies: The same for bodies.
    """

    def __init__(self, source: RobotSource, ends: Mapping[str, str] | None = None) -> None:
        """Build a robot; `ends` names the bodies of limbs that its structure leaves unclear."""
        self.source, self.name, self._given_ends = source, source.name, ends
        self.model = build_spec(source).compile()
        anatomy = Anatomy(self.model, ends or {})
        self.lengths, self.sole_pitch = anatomy.lengths, anatomy.sole_pitch
        self.ends = {role: self.model.body(body).name for role, body in anatomy.ends.items()}
        self.motors = tuple(self._motor(anatomy, joint) for joint in anatomy.outputs)
        self.points = self._points(anatomy)
        joints, bodies = find_opposites(anatomy)
        self.opposite_joints = _by_name(joints, self.model.joint)
        self.opposite_bodies = _by_name(bodies, self.model.body)
        self._transmission = anatomy.skeleton.transmission

    def __reduce__(self) -> tuple[Any, ...]:
        return Robot, (self.source, self._given_ends)

    def point(self, name: str) -> Point:
        """Return a point by its role, or by the name of a body or site."""
        if name not in self.points:
            raise FootworkError(f"{self.name} has no point '{name}'. {suggest(name, self.points)}")
        return self.points[name]

    def chain(self, point: str) -> Chain:
        """Return the kinematics from the torso to a point."""
        return Chain(self.motors, self.point(point))

    def qpos(self, poses: ArrayLike) -> np.ndarray:
        """Return the model's coordinates for one pose, or for rows of them.

        Args:
            poses: The torso's position and quaternion, then each motor's angle. Tied joints
                follow their motors, and passive ones stay at zero.
        """
        torso, angles = np.split(np.asarray(poses, float), [7], axis=-1)
        return np.concatenate([torso, self._transmission.hinge_angles(angles)], axis=-1)

    def _motor(self, anatomy: Anatomy, joint: int) -> Motor:
        model, skeleton, output = self.model, anatomy.skeleton, anatomy.outputs[joint]
        actuator = int(np.flatnonzero(model.actuator_trnid[:, 0] == joint)[0])
        reads_angle = model.sensor_type == mujoco.mjtSensor.mjSENS_JOINTPOS
        sensor = int(np.flatnonzero(reads_angle & (model.sensor_objid == joint))[0])
        (role, group), (lower, upper) = anatomy.roles[output], skeleton.limits[joint]
        direction = np.sign(skeleton.transmission.ratio(output, joint))
        return Motor(
            name=model.actuator(actuator).name[:-4],
            sensor=model.sensor(sensor).name,
            joint=model.joint(joint).name,
            role=role,
            group=group,
            lower=float(lower),
            upper=float(upper),
            torque=torque_limit(model, joint) or np.inf,
            axis=_vector(direction * skeleton.at_zero.xaxis[output]),
            anchor=_vector(skeleton.at_zero.xanchor[output]),
            gear=float(model.actuator_gear[actuator, 0]),
        )

    def _points(self, anatomy: Anatomy) -> dict[str, Point]:
        model, skeleton, data = self.model, anatomy.skeleton, anatomy.skeleton.at_zero
        motors = dict(zip(anatomy.outputs.values(), self.motors, strict=True))

        def on(body: int, position: np.ndarray) -> Point:
            chain = (motors[joint].name for joint in skeleton.path(body) if joint in motors)
            return Point(_vector(position), tuple(chain))

        points = {role: on(body, skeleton.tip(body)) for role, body in anatomy.ends.items()}
        hips = [
            data.xanchor[j] for j, role in anatomy.roles.items() if role.name.endswith("hip_pitch")
        ]
        points["hip"] = on(TORSO, np.mean(hips or [(0.0, 0.0, 0.0)], axis=0))
        for body in range(TORSO, model.nbody):
            points.setdefault(model.body(body).name, on(body, data.xpos[body]))
        for site in range(model.nsite):
            body = model.site_bodyid[site]
            points.setdefault(model.site(site).name, on(body, data.site_xpos[site]))
        points.pop("", None)
        return points


def _by_name(pairs: Mapping[int, int], element: Callable[[int], Any]) -> dict[str, str]:
    return {element(first).name: element(second).name for first, second in pairs.items()}


def _vector(values: np.ndarray) -> Vector:
    x, y, z = (round(float(value), 12) + 0.0 for value in values)
    return x, y, z
