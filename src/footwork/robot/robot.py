"""A robot: its motors, its points and its named lengths."""

from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any

import mujoco
import numpy as np

from footwork.errors import FootworkError, suggest
from footwork.robot.anatomy import Anatomy
from footwork.robot.chain import Chain
from footwork.robot.isolating import name_unnamed, strip_visuals
from footwork.robot.links import torque_limit
from footwork.robot.parts import Motor, Point, RobotSource, Vector
from footwork.robot.symmetry import pair_bodies, pair_joints


def server_file(*parts: str) -> str:
    """Return the path of one of the installed server's model files."""
    return str(files("rcsssmj").joinpath("resources", *parts))


def build_spec(source: RobotSource) -> Any:
    """Return a robot as a new `mujoco.MjSpec`, without what only pictures need."""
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
        motors: In the order of the model's joints.
        points: Roles (`left_foot`, `hip`, `head`, ...), then bodies and sites by their names.
        ends: The name of each limb's last body, by role.
        lengths: `thigh`, `shin`, `leg`, `height` and so on, in metres.
        opposite_joints: The name of each joint's partner on the other side, by its own name.
            One in the middle, or without a partner, is left out.
        opposite_bodies: The same for bodies.
    """

    def __init__(self, source: RobotSource, ends: Mapping[str, str] | None = None) -> None:
        """Build a robot; `ends` names the bodies of limbs that its structure leaves unclear."""
        self.source, self.name = source, source.name
        self.model = build_spec(source).compile()
        anatomy = Anatomy(self.model, ends or {})
        self.lengths = anatomy.lengths
        self.ends = {role: self.model.body(body).name for role, body in anatomy.ends.items()}
        self.motors = tuple(self._motor(anatomy, joint) for joint in range(1, self.model.njnt))
        self.points = self._points(anatomy)
        joints = pair_joints({joint: role for joint, (role, _) in anatomy.roles.items()})
        bodies = pair_bodies(self.model, anatomy.data.xpos, joints)
        self.opposite_joints = _by_name(joints, self.model.joint)
        self.opposite_bodies = _by_name(bodies, self.model.body)

    def point(self, name: str) -> Point:
        """Return a point by its role, or by the name of a body or site."""
        if name not in self.points:
            raise FootworkError(f"{self.name} has no point '{name}'. {suggest(name, self.points)}")
        return self.points[name]

    def chain(self, point: str) -> Chain:
        """Return the kinematics from the torso to a point."""
        return Chain(self.motors, self.point(point))

    def _motor(self, anatomy: Anatomy, joint: int) -> Motor:
        model = self.model
        actuator = int(np.flatnonzero(model.actuator_trnid[:, 0] == joint)[0])
        reads_angle = model.sensor_type == mujoco.mjtSensor.mjSENS_JOINTPOS
        sensor = int(np.flatnonzero(reads_angle & (model.sensor_objid == joint))[0])
        (role, group), (lower, upper) = anatomy.roles[joint], anatomy.limits()[joint]
        return Motor(
            name=model.actuator(actuator).name[:-4],
            sensor=model.sensor(sensor).name,
            joint=model.joint(joint).name,
            role=role,
            group=group,
            lower=float(lower),
            upper=float(upper),
            torque=torque_limit(model, joint) or np.inf,
            axis=_vector(anatomy.data.xaxis[joint]),
            anchor=_vector(anatomy.data.xanchor[joint]),
            gear=float(model.actuator_gear[actuator, 0]),
        )

    def _points(self, anatomy: Anatomy) -> dict[str, Point]:
        def on(body: int, position: np.ndarray) -> Point:
            motors = (self.motors[joint - 1].name for joint in anatomy.path(body))
            return Point(_vector(position), tuple(motors))

        model, data = self.model, anatomy.data
        points = {role: on(body, anatomy.tip(body)) for role, body in anatomy.ends.items()}
        hips = [motor.anchor for motor in self.motors if motor.role.endswith("hip_pitch")]
        points["hip"] = on(1, np.mean(hips or [(0.0, 0.0, 0.0)], axis=0))
        for body in range(1, model.nbody):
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
