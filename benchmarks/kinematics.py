"""Time inverse kinematics beside mink, as a foot follows a stride to within 0.1 mm."""

import time

import mink
import numpy as np

import footwork
from footwork.robot.robot import build_spec

TOLERANCE, POSES = 1e-4, 2000


def stride(chain):
    """Return the angles of a walk's leg, cycle by cycle, so that every pose can be reached."""
    phase = 2 * np.pi * 3 * 0.02 * np.arange(POSES)
    wave = {"hip_pitch": (-0.5, 0.4), "knee": (0.9, 0.4), "ankle_pitch": (-0.4, 0.2)}
    terms = [wave.get(motor.role.removeprefix("left_"), (0.0, 0.08)) for motor in chain.motors]
    return np.column_stack([a + b * np.sin(phase + k) for k, (a, b) in enumerate(terms)])


def ours(chain, path):
    poses, angles, errors = [chain.forward(row) for row in path], path[0], []
    chain.inverse(*poses[0], angles)
    began = time.process_time()
    for pose in poses:
        angles, error = chain.inverse(*pose, angles)
        errors.append(error)
    return time.process_time() - began, max(errors)


def minks(robot, chain, path):
    spec = build_spec(robot.source)
    spec.delete(spec.joint("root"))  # a fixed torso, as for a chain
    model = spec.compile()
    joints = [model.joint(motor.joint) for motor in chain.motors]
    places, foot = [joint.qposadr[0] for joint in joints], model.body(joints[-1].bodyid[0]).name
    configuration, poses = mink.Configuration(model), []
    for row in path[::-1]:
        angles = np.zeros(model.nq)
        angles[places] = row
        configuration.update(angles)
        poses.insert(0, configuration.get_transform_frame_to_world(foot, "body"))
    task, limits = mink.FrameTask(foot, "body", 1.0, 0.3), [mink.ConfigurationLimit(model)]
    errors, began = [], time.process_time()
    for pose in poses:
        task.set_target(pose)
        for _ in range(100):
            error = np.linalg.norm(task.compute_error(configuration) * task.cost)
            if error < TOLERANCE:
                break
            velocity = mink.solve_ik(configuration, [task], 1.0, "daqp", 1e-9, limits=limits)
            configuration.integrate_inplace(velocity, 1.0)
        errors.append(error)
    return time.process_time() - began, max(errors)


if __name__ == "__main__":
    for name in ("T1", "K1"):
        robot = footwork.load_robot(name)
        chain = robot.chain("left_foot")
        path = stride(chain)
        results = {"Footwork": ours(chain, path), "mink": minks(robot, chain, path)}
        for solver, (seconds, error) in results.items():
            print(f"{name}, {solver}: {1e6 * seconds / POSES:.1f} µs, off by {1e3 * error:.3f} mm")
        print(f"{name}: {results['mink'][0] / results['Footwork'][0]:.0f}x as fast")
