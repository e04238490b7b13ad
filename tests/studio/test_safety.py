"""The studio stays on this machine and in its folder, and loses nothing."""

import psutil
import pytest
import viser
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from footwork.errors import FootworkError
from footwork.studio import markup
from footwork.studio.app import Studio


def test_it_listens_on_loopback_and_refuses_other_sites_pages(tmp_path):
    with Studio(tmp_path, port=0) as studio:
        port, sockets = studio.page.server.get_port(), psutil.Process().net_connections()
        assert {socket.laddr.ip for socket in sockets if socket.laddr.port == port} == {"127.0.0.1"}
        address, dialect = f"ws://127.0.0.1:{port}", [f"viser-v{viser.__version__}"]
        with connect(address, origin=studio.url, subprotocols=dialect, max_size=None) as own:
            assert own.recv()
        with pytest.raises(InvalidStatus, match="403"):
            connect(address, origin="http://localhost.example", subprotocols=dialect)


@pytest.mark.parametrize("name", ["../out", "{outside}/out", "door/out", "link", "trap"])
def test_it_writes_only_inside_its_folder(bench, tmp_path, name):
    root = bench.workspace.root
    (root / "door").symlink_to(tmp_path)
    for suffix in (".toml", ".xml"):
        for link in (f"link{suffix}", f".trap{suffix}.part"):
            (root / link).symlink_to(tmp_path / "out")
    for save in (bench.save_design, bench.save_robot):
        with pytest.raises(FootworkError, match="leads out of the studio's folder"):
            save(name.format(outside=tmp_path))
    assert list(tmp_path.iterdir()) == [root]


def test_it_replaces_only_a_file_that_is_as_it_last_saw_it(bench):
    (path := bench.workspace.root / "mine.toml").write_text("# precious")
    with pytest.raises(FootworkError, match="exists already"):
        bench.save_design("mine")
    bench.open_design("mine.toml")
    bench.set_text("# edited")
    bench.save_design("mine")
    assert path.read_text() == "# edited"
    path.write_text("# edited elsewhere")
    with pytest.raises(FootworkError, match="changed on disk"):
        bench.save_design("mine")
    assert path.read_text() == "# edited elsewhere"


def test_unsaved_work_outlasts_the_studio_and_can_then_be_saved(tmp_path):
    with Studio(tmp_path, robot="A ready biped", design="walk", port=0) as studio:
        bench = studio.bench
        bench.save_design("walk")
        bench.set_blueprint(bench.blueprint.stretched("left_shin", 0.3))
        bench.set_text("half = [done")
    again = Studio(tmp_path).bench
    assert again.blueprint.length("left_shin") == 0.3
    assert (tmp_path / again.save_design("walk")).read_text() == "half = [done"


def test_users_text_stays_text():
    text = '<script>"&'
    pages = [
        markup.note(text, "mistake"),
        markup.table([text], [[text, markup.swatch("red", text)]]),
        markup.equations([(text, text)]),
    ]
    for page in pages:
        assert "<script" not in page and "&lt;script&gt;&quot;&amp;" in page
