"""CSV tracks as people save them."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footwork.ball import BallError, Track, calibrate, read_tracks
from footwork.ball.league import league_roll
from footwork.ball.tracks.csv_file import format_csv


def read(folder, text):
    (folder / "roll.csv").write_bytes(text.encode())
    (track,) = read_tracks(folder).values()
    return track


@pytest.mark.parametrize(
    "text",
    [
        "t,x,y\n0,1.5,-2\n0.5,2.5,-1\n",
        "\ufeffRoll 3, turf\r\n\r\nT;X;Y\r\n0;1,5;-2\r\n;;\r\n0,5;2,5;-1\r\n",
        'Y\tnote\tTime (ms)\tx [cm]\n-2\t"a; b"\t0\t150\n-1\t\t500\t250',
        '"t","x","y",\n"0","1,5","-2",\n"0,5","2,5","−1",\n',
        "# t x y\n0 1.5  -2\n# a gap\n5e-1 2.5 -1\n",
        "0,1.5,-2\n0.5,2.5,-1\n",
        "t,x,x_error,y\n0,1.5,9,-2\n0.5,2.5,9,-1\n",
        "t (s) x (m) y (m) vx vy\n0 1.5 -2 7 7\n0.5 2.5 -1 7 7\n",
        "y [cm]  t [ms]  x [mm]\n-200 0 1500\n-100 500 2500\n",
        "t x y\n0 1,5 -2\n0,5 2,5 -1\n",
        "Kick at time 9 along x\nt,x,y\n0,1.5,-2\n0.5,2.5,-1\n",
        "x against time\nt x y\n0 1.5 -2\n0.5 2.5 -1\n",
        "2027\nt,x,y\n0,1.5,-2\n0.5,2.5,-1\n",
        "# x, y, time\nt,x,y\n0,1.5,-2\n0.5,2.5,-1\n",
        "# x against time\n0 1.5 -2\n0.5 2.5 -1\n",
        "# x and y against time\n0 1.5 -2\n0.5 2.5 -1\n",
        "#x (cm) y (cm) t (ms)\n# turf\n150,-200,0\n250,-100,500\n",
        "# ball y; ball x; time\n-2;1,5;0\n-1;2,5;0,5\n",
        "t (s);x (mm);y (m)\n0;1500,000;-2,000\n0,500;2500,000;-1,000\n",
    ],
)
def test_every_form_reads_alike(tmp_path, text):
    times, positions = read(tmp_path, text)
    assert times.tolist() == [0, 0.5]
    assert positions.tolist() == [[1.5, -2], [2.5, -1]]


@pytest.mark.parametrize(
    ("per_second", "per_metre", "message"),
    [
        (1000, 1, "cannot be seconds"),
        (25, 1, "cannot be seconds"),
        (1000, 1000, "cannot be seconds"),
        (1, 100, "cannot be metres"),
        (1, 1000, "cannot be metres"),
    ],
)
def test_other_units_are_refused_by_the_reader_and_by_calibration(
    tmp_path, per_second, per_metre, message
):
    times = np.arange(150) / 25  # a slow roll of 2 s, and a longer rest
    along = times.clip(0, 2) - times.clip(0, 2) ** 2 / 4
    track = Track(times * per_second, np.outer(along, [0.6, 0.8]) * per_metre)
    with pytest.raises(BallError, match=rf"roll\.csv.*{message}"):
        read(tmp_path, format_csv(track))
    with pytest.raises(BallError, match=f"Roll 1.*{message}"):
        calibrate([track])


def test_the_hardest_kick_a_placement_and_a_false_detection_pass_for_metres(tmp_path):
    times, positions = league_roll(40, elevation=0.3)
    positions[20] += 30
    positions[60:] -= 50
    assert len(read(tmp_path, format_csv(Track(times, positions))).times) == len(times)


def test_a_missing_y_is_zero(tmp_path):
    assert read(tmp_path, "t,x\n0,1\n").positions.tolist() == [[1, 0]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("t,x\n0,1\n\n1,fast\n", "line 4: x is 'fast'"),
        ("t,x,y\n0,1\n", "line 2: y is missing"),
        ("t,x\n#N/A,1\n", "line 2: t is '#N/A'"),
        ("t,x\n0,nan\n", "line 2"),
        ("t,x\n0,1e999\n", "line 2: x is out of range"),
        ("t,x\n1,1\n0,2\n", "line 3: time goes backwards"),
        ("t,x\n0,5,1,5\n", "line 2: more cells"),
        ("t;x\n0,5;1.250\n", "line 2: .* mix points and commas"),
        ("t,x (ft)\n0,1\n", "line 1: .* units"),
        ("t,x,x\n0,1,2\n", "line 1: two columns"),
        ("a,b\n0,1\n", "no header"),
        ("t,x\n", "no rows"),
        ("t,x,y [m\n0,1,2\n", r"line 1: the heading 'y \[m' is unclear"),
        ("t,x,y,z (in)\n0,1,2,3\n", r"line 1: the heading 'z \(in\)' is unclear"),
        ("t,x,u\n0,1,2\n", r"line 1: no heading is y, among \['u'\]"),
        ("t x u\n0 1 2\n", "line 1: no heading is y"),
        ("Roll 3 at time 9 along x\n0 1 2\n", "no header"),
        ("0,1,2,3,4\n", "line 1: 5 columns have no header"),
        ('t (ms),x (mm)\n0,950\n40,"1,010"\n', "line 3: '1,010' may hold a thousands separator"),
        ("t (ms);x (m)\n960;1\n1.000;2\n", "line 3: '1.000' may hold a thousands separator"),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, text, message):
    with pytest.raises(BallError, match=rf"roll\.csv.*{message}"):
        read(tmp_path, text)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.floats(1e-3, 0.9), *[st.floats(-25, 25)] * 3), min_size=1))
def test_a_written_track_reads_back(tmp_path_factory, rows):
    steps, velocities = np.array(rows)[:, :1], np.array(rows)[:, 1:]
    track = Track(steps.cumsum(), (steps * velocities).cumsum(axis=0))
    again = read(tmp_path_factory.mktemp("csv"), format_csv(track))
    assert np.column_stack(again) == pytest.approx(np.column_stack(track), abs=1e-9)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from(["", "t,x\n", "t;x;y\n"]), st.text('txy01.,;-e"#\t\r\n \0', max_size=30))
def test_any_text_gives_a_sound_track_or_a_message(tmp_path_factory, header, text):
    try:
        times, positions = read(tmp_path_factory.mktemp("csv"), header + text)
    except BallError as error:
        assert "roll.csv" in str(error)
    else:
        assert (np.diff(times) > 0).all()
        assert np.isfinite(positions).all()
