import mujoco
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footwork import FootworkError, load_robot
from footwork.robot import kinematics
from footwork.robot.chain import joint_table

quick = settings(max_examples=40, derandomize=True, deadline=None)
limbs = st.sampled_from(
    [("T1", "left_foot"), ("T1", "right_hand"), ("K1", "right_foot"), ("T1", "camera")]
)
seeds = st.integers(0, 2**32)


def random_pose(chain, seed):
    random = np.random.default_rng(seed)
    return np.array([random.uniform(motor.lower, motor.upper) for motor in chain.motors])


@quick
@given(st.sampled_from(["T1", "K1"]), st.sampled_from(["left_foot", "right_foot"]), seeds)
def test_forward_kinematics_agree_with_mujoco(name, foot, seed):
    robot = load_robot(name)
    chain, data = robot.chain(foot), mujoco.MjData(robot.model)
    angles = random_pose(chain, seed)
    data.qpos[:3] = 0
    for motor, angle in zip(chain.motors, angles, strict=True):
        data.joint(motor.joint).qpos = angle
    mujoco.mj_kinematics(robot.model, data)
    position, orientation = chain.forward(angles)
    assert position == pytest.approx(data.body(robot.ends[foot]).xpos, abs=1e-9)
    assert abs(orientation @ data.body(robot.ends[foot]).xquat) == pytest.approx(1)


@quick
@given(limbs, seeds)
def test_the_jacobian_agrees_with_finite_differences(limb, seed):
    robot = load_robot(limb[0])
    chain, tip = robot.chain(limb[1]), robot.point(limb[1]).position
    angles = random_pose(chain, seed)
    jacobian, rows = np.empty((len(angles), 6)), np.arange(len(angles))
    position, _ = kinematics.forward(joint_table(chain.motors), rows, angles, tip, jacobian)
    moved = [chain.forward(angles + step)[0] for step in 1e-7 * np.eye(len(angles))]
    assert (np.array(moved) - position) / 1e-7 == pytest.approx(jacobian[:, :3], abs=1e-5)


@quick
@given(limbs, seeds, st.booleans())
def test_inverse_kinematics_reach_any_reachable_pose_within_the_limits(limb, seed, oriented):
    chain = load_robot(limb[0]).chain(limb[1])
    position, orientation = chain.forward(random_pose(chain, seed))
    angles, _ = chain.inverse(position, orientation if oriented else None)
    reached, turned = chain.forward(angles)
    assert reached == pytest.approx(position, abs=1e-3)
    assert not oriented or abs(turned @ orientation) > 0.9999
    assert all(m.lower <= a <= m.upper for m, a in zip(chain.motors, angles, strict=True))


def test_an_unreachable_target_gets_the_nearest_pose():
    chain = load_robot("T1").chain("left_foot")
    target = np.array([0.6, 0.3, -1.0])
    angles, error = chain.inverse(target)
    tried = [np.linalg.norm(chain.forward(random_pose(chain, k))[0] - target) for k in range(3000)]
    assert error == pytest.approx(np.linalg.norm(chain.forward(angles)[0] - target))
    assert 0.3 < error < min(tried)


def test_a_knee_that_starts_straight_finds_its_bend():
    robot = load_robot("T1")
    chain = robot.chain("left_foot")
    raised = np.add(robot.point("left_foot").position, (0, 0, 0.02))
    assert chain.inverse(raised, (1, 0, 0, 0), start=np.zeros(7)).error < 1e-4


def test_a_target_must_be_finite():
    with pytest.raises(FootworkError, match="'position' must be 3 finite numbers"):
        load_robot("T1").chain("left_foot").inverse((0, np.nan, 0))
