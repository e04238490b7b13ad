import numpy as np
import pytest
from PIL import Image
from scipy.spatial.transform import Rotation

from footwork import FootworkError, load_robot, render
from footwork.pictures.raster import draw
from footwork.pictures.replay import Replay
from footwork.pictures.stage import Camera
from footwork.tasks.measuring import fresh_trials, twin_episodes


def standing(name):
    robot = load_robot(name)
    angles = [np.clip(0, motor.lower, motor.upper) for motor in robot.motors]
    return Replay.of_poses(robot, np.array([[0, 0, robot.lengths["height"], 1, 0, 0, 0, *angles]]))


def test_a_replay_agrees_with_the_kinematics_and_the_tasks_frame(kicks, untuned_kick):
    (episode,) = twin_episodes(untuned_kick, fresh_trials(untuned_kick, 1, 0), 1)
    replay, chain = Replay.of(kicks.robot, episode), kicks.robot.chain("right_foot")
    np.testing.assert_allclose(
        replay.positions[:, 0, :2], episode.travel(episode.positions), atol=1e-9
    )
    assert replay.ball[0, :2] == pytest.approx(untuned_kick.ball_offset, abs=0.031)
    angles = episode.angles[40, [kicks.robot.motors.index(motor) for motor in chain.motors]]
    torso = Rotation.from_quat(episode.orientations[40], scalar_first=True)
    foot = episode.positions[40] + torso.apply(chain.forward(angles)[0])
    on_field = Replay.of(kicks.robot, episode, on_field=True)
    assert on_field.paths()["right_foot"][40] == pytest.approx(foot, abs=1e-6)


@pytest.mark.parametrize("name", ["T1", "K1", "ant"])
def test_every_robot_stands_on_the_pitch_and_wholly_in_view(name):
    replay = standing(name)
    turns = Rotation.from_quat(replay.orientations[0], scalar_first=True)
    lowest = min(
        (turns[shape.body].apply(shape.vertices) + replay.positions[0, shape.body])[:, 2].min()
        for shape in replay.shapes
    )
    assert lowest == pytest.approx(0, abs=0.02)
    pixels = np.asarray(draw(replay, Camera.following(replay), 0, (200, 100))).astype(int)
    rows, columns = np.nonzero(pixels[..., 0] >= pixels[..., 1])  # neither grass nor sky
    assert rows.min() > 0 and rows.max() < 99 and columns.min() > 0 and columns.max() < 199
    assert max(np.ptp(rows), np.ptp(columns)) > 45


def test_a_gif_plays_at_the_speed_asked_for_and_overwrites_nothing(untuned_kick, tmp_path):
    render(untuned_kick, tmp_path / "kick.gif", begin=0.5, seconds=0.2, speed=0.25, width=160)
    with Image.open(tmp_path / "kick.gif") as film:
        assert (film.size, film.n_frames, film.info["duration"]) == ((160, 80), 10, 80)
    with pytest.raises(FootworkError, match="exists already"):
        render(untuned_kick, tmp_path / "kick.gif")


def test_a_sheet_shows_the_frames_side_by_side(untuned_kick, tmp_path):
    render(untuned_kick, tmp_path / "kick.png", width=300)
    with Image.open(tmp_path / "kick.png") as sheet:
        assert sheet.size == (600, 300)
        assert sheet.crop((0, 30, 100, 100)).tobytes() != sheet.crop((500, 30, 600, 100)).tobytes()


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("kick.mp4", {}, "end the name in .gif"),
        ("kick.gif", {"width": 10**6}, "--width is from"),
        ("kick.gif", {"speed": float("nan")}, "--speed is from"),
        ("kick.gif", {"begin": 100}, "smaller --begin"),
    ],
)
def test_a_bad_option_gets_one_message(name, options, message, untuned_kick, tmp_path):
    with pytest.raises(FootworkError, match=message):
        render(untuned_kick, tmp_path / name, **options)
