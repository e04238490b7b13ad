"""A keyframe get-up starts from the agent's neutral pose, and hands over to its walk."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from footwork import load_design, load_robot, open_motion
from footwork.design.template import derive
from footwork.formats.bahiart.diagnosis import diagnose
from footwork.formats.bahiart.loading import tunable_template
from footwork.formats.bahiart.restriction import restricted
from footwork.formats.table import blind_commands
from footwork.motion.reading import GYRO, JOINTS
from footwork.sim.trial import Hold
from footwork.tasks import starts
from footwork.tasks.catalogue import task_of
from footwork.tasks.measuring import fresh_trials, measure, twin_episodes

EXAMPLE = Path(__file__).parents[2] / "examples" / "stock-get-up-back.yaml"
STANCE = "Hip_Pitch: 23, Knee_Pitch: -46, Ankle_Pitch: 23"


def tuned_for_the_agent(robot):
    template = restricted(derive(load_design("get-up-back"), load_robot(robot)))
    return template.motion(template.guess)


def repaired(robot):
    template = tunable_template(EXAMPLE, load_design("get-up-back"), robot, {})
    return template.motion(template.guess)


def as_written(robot):
    return open_motion(EXAMPLE, robot=robot)


def by_role(motion, values):
    return dict(zip((motor.role for motor in motion.equations.motors), values, strict=True))


@pytest.mark.parametrize(
    ("make", "robot"),
    [(tuned_for_the_agent, "T1"), (repaired, "T1"), (as_written, "T1"), (as_written, "K1")],
)
def test_it_starts_calm_with_its_arms_down(make, robot):
    motion = make(robot)
    episodes = twin_episodes(motion, fresh_trials(motion, 5, 0), 1)
    for episode in episodes:
        angles = by_role(motion, episode.angles[0])
        assert angles.pop("left_shoulder_roll") < -1.3 < 1.3 < angles.pop("right_shoulder_roll")
        assert max(map(abs, angles.values())) < 0.3
    turning = [abs(episode.readings[0, GYRO:JOINTS]).max() for episode in episodes]
    assert np.degrees(np.median(turning)) < 2.5


def test_a_designs_first_frame_leaves_from_the_neutral_pose():
    motion = tuned_for_the_agent("T1")
    first = by_role(motion, blind_commands(motion, 1)[0, :, 0])
    assert first["left_shoulder_roll"] == pytest.approx(-np.pi / 2)


def test_a_repair_ends_in_the_walks_stance():
    template = tunable_template(EXAMPLE, load_design("get-up-back"), None, {})
    assert "frame6_Knee_Pitch" in template.space.free
    assert not [name for name in template.space.free if name.startswith(("frame6_Sh", "frame6_El"))]
    motion = template.motion(template.guess)
    last = by_role(motion, blind_commands(motion, 300)[-1, :, 0])
    legs = [last[f"right_{joint}"] for joint in ("hip_pitch", "knee", "ankle_pitch")]
    np.testing.assert_allclose(legs, [-0.4, 0.8, -0.4], atol=1e-3)


@pytest.mark.parametrize(
    ("delta", "pose", "cause"),
    [
        (1.5, STANCE, None),
        (0.1, STANCE, "the torso moves at more than 0.25 m/s"),
        (2.5, "Shoulder_Roll: 0", "the left shoulder roll is far from the walk's stance"),
        (1.5, "Hip_Yaw: 30", "the left hip yaw is far from the walk's stance"),
    ],
)
def test_it_fails_if_it_stands_but_the_walk_cannot_take_over(delta, pose, cause, tmp_path):
    frame = f"- {{delta: {delta}, motor_positions: {{{pose}}}}}"
    (path := tmp_path / "back.yaml").write_text(
        f"symmetry: true\nkp: 150\nkd: 3\nkeyframes:\n{frame}"
    )
    motion = open_motion(path)
    upright, _ = starts.standing(load_robot("T1"), np.random.default_rng(0))
    trial = replace(fresh_trials(motion, 1, 0)[0], start=upright, holds=(Hold(30),))
    episodes = twin_episodes(motion, [trial], 1)
    assert task_of(motion).player == "bahiart" and episodes[0].positions[-1, 2] > 0.6
    assert measure(motion, episodes).falls == bool(cause)
    named = [fault for fault in diagnose(motion, episodes) if fault.startswith("Not fit to walk")]
    assert [cause in fault for fault in named] == [True] * bool(cause)
