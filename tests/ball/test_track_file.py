"""CSV tracks as people save them."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footwork.ball import BallError, Track, read_tracks
from footwork.ball.tracks.reading import format_csv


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
    ],
)
def test_every_form_reads_alike(tmp_path, text):
    times, positions = read(tmp_path, text)
    assert times.tolist() == [0, 0.5]
    assert positions.tolist() == [[1.5, -2], [2.5, -1]]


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
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, text, message):
    with pytest.raises(BallError, match=rf"roll\.csv.*{message}"):
        read(tmp_path, text)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.floats(1e-3, 10), *[st.floats(-1e3, 1e3)] * 3), min_size=1))
def test_a_written_track_reads_back(tmp_path_factory, rows):
    track = Track(np.array(rows)[:, 0].cumsum(), np.array(rows)[:, 1:])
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
