"""Drafts: the lighter models that a search runs on."""

from dataclasses import replace

import mujoco
import numpy as np
import pytest

from footwork import load_robot, optimize
from footwork.sim.draft import Draft, drafts_for
from footwork.sim.twin import Twin
from footwork.sim.world import PREFIX, build_world
from footwork.tasks.measuring import fresh_trials
from footwork.tuning.evaluators import InTwins
from footwork.tuning.fidelity import Fidelity


def posed(world, angles):
    data = mujoco.MjData(world)
    for joint, angle in angles.items():
        if mujoco.mj_name2id(world, mujoco.mjtObj.mjOBJ_JOINT, PREFIX + joint) >= 0:
            data.joint(PREFIX + joint).qpos = angle
    mujoco.mj_kinematics(world, data)
    return np.hstack([data.xpos, data.xmat, data.xipos])


@pytest.mark.parametrize("name", ["T1", "K1", "ant"])
def test_a_welded_joints_body_sits_where_the_exact_twin_has_it(name):
    robot, random = load_robot(name), np.random.default_rng(0)
    angles = {motor.joint: random.uniform(motor.lower, motor.upper) for motor in robot.motors}
    welded = tuple(pair for k, pair in enumerate(angles.items()) if k % 3)
    exact, draft = (build_world(robot.source, False, d) for d in (None, Draft((), welded)))
    assert draft.nv == exact.nv - len(welded)
    assert posed(draft, angles) == pytest.approx(posed(exact, angles), abs=1e-9)


@pytest.mark.parametrize("name", ["T1", "K1"])
def test_fused_arms_and_a_fused_head_keep_their_inertia(name):
    robot, random, matrices = load_robot(name), np.random.default_rng(0), []
    upper = [motor for motor in robot.motors if motor.group in ("arms", "head")]
    welded = tuple((motor.joint, random.uniform(motor.lower, motor.upper)) for motor in upper)
    worlds = [build_world(robot.source, False, Draft((), welded, s)) for s in (None, frozenset())]
    for world in worlds:
        data = mujoco.MjData(world)
        mujoco.mj_forward(world, data)
        matrices.append(data.qM.copy())
    assert worlds[1].nbody <= worlds[0].nbody - len(upper)
    assert matrices[1] == pytest.approx(matrices[0], abs=1e-6)


def test_only_joints_that_nothing_moves_are_welded_and_only_for_an_upright_task(template):
    mine = template("""
        parameters = { searched = { min = 0, max = 1 }, fixed = 0.3 }
        joints = { head_yaw = "searched", head_pitch = "fixed", waist = "0.1*roll" }
        targets.left_hand.z = 0.1
    """)
    robot, motion = mine.robot, mine.motion(mine.guess)
    lightest, *_, exact = drafts_for(robot, motion, mine.space.free, is_upright=True)
    roles = {motor.joint: motor.role for motor in robot.motors}
    welded = {roles[joint]: angle for joint, angle in lightest.welded}
    right_arm = [m.role for m in robot.motors if m.group == "arms" and "right" in m.role]
    assert (welded, exact) == ({"head_pitch": 0.3, **dict.fromkeys(right_arm, 0)}, None)
    lying = drafts_for(robot, motion, mine.space.free, is_upright=False)[0]
    assert (lying.welded, lying.solid) == ((), None)


def test_a_walk_goes_as_far_in_its_draft(released):
    robot, walk = load_robot("T1"), released("walk")
    trial = replace(fresh_trials(walk, 1, 0)[0], cycles=150)
    exact = Twin(robot, ball=False)
    draft = Twin(robot, ball=False, draft=drafts_for(robot, walk, (), is_upright=True)[0])
    start = exact.prepare(trial)
    ends = [twin.run(walk, trial, start).positions[-1] for twin in (exact, draft)]
    assert draft.model.nv < exact.model.nv
    assert np.linalg.norm(ends[0] - start.reading[:3]) > 4
    assert ends[1] == pytest.approx(ends[0], abs=0.3)


def test_a_draft_that_is_only_a_little_noisy_is_kept():
    fidelity, random = Fidelity([draft := Draft(()), None]), np.random.default_rng(0)
    for _ in range(50):
        fidelity.compare(*random.normal(size=2), spread=4.0)
    assert fidelity.draft == draft


def test_a_search_gives_up_drafts_that_flatter(bow, monkeypatch):
    honest, models = InTwins.evaluate, []

    def flattering(twins, candidates, trials, draft):
        batch, bonus = honest(twins, candidates, trials, draft), float(draft is not None)
        models.extend([draft] * (len(candidates) == 4))
        rows = [[replace(one, score=one.score + bonus) for one in row] for row in batch.outcomes]
        return batch._replace(outcomes=rows)

    monkeypatch.setattr(InTwins, "evaluate", flattering)
    settings = {"seconds": 0.1, "search.population": 4}
    optimize(bow, budget=400, settings=settings, score=lambda seen: -abs(seen.angles[-1]).sum())
    lightest, lighter, exact = dict.fromkeys(models)
    assert lightest.welded and not lighter.welded and exact is None
    assert models.count(None) > 10  # in generations, besides the play-off
