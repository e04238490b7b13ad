"""The studio stays on this machine, leaves nothing running, and keeps text apart from markup."""

import psutil
import pytest
import viser
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

import footwork
from footwork.jobs.verifications import Conditions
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


def test_users_text_stays_text():
    text = '<script>"&'
    pages = [
        markup.note(text, "mistake"),
        markup.table([text], [[text, markup.swatch("red", text)]]),
        markup.link(text, text),
        markup.equations([(text, text)]),
    ]
    for page in pages:
        assert "<script" not in page and "&lt;script&gt;&quot;&amp;" in page


def test_closing_it_ends_a_verification_and_its_server(tmp_path):
    with Studio(tmp_path, port=0, workers=1) as studio:
        before = set(psutil.Process().children(recursive=True))
        studio.verifications.start(
            "walk", footwork.load_motion("T1/walk"), Conditions(10_000, 0, 0)
        )
        (job,) = studio.verifications.running.values()
    assert not job.is_running and job.result is job.error is None
    assert set(psutil.Process().children(recursive=True)) <= before
