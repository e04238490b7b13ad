"""The viser server: on loopback, closed to other sites, and with links to some files."""

import io
import re
import secrets
from contextlib import redirect_stdout
from http import HTTPStatus
from pathlib import Path
from typing import Any
from unittest.mock import patch

import viser
import websockets.asyncio.server
from websockets.datastructures import Headers
from websockets.http11 import Response

HOST = "127.0.0.1"
_OWN_PAGES = [None, re.compile(r"http://(127\.0\.0\.1|localhost)(:\d+)?")]  # None: no browser
_LINKED_PAGE = {
    "Content-Type": "text/html; charset=utf-8",
    "Cache-Control": "no-store",
    "Content-Security-Policy": "sandbox allow-scripts",  # as another site, it cannot drive us
}


class WebServer:
    """Listens from when it is made, at the first free port from `port`."""

    def __init__(self, port: int) -> None:
        self._links: dict[str, Path] = {}
        serve = websockets.asyncio.server.serve

        def serve_ours(*args: Any, process_request: Any, **options: Any) -> Any:
            def answer(connection: Any, request: Any) -> Response | None:
                return self._linked(request.path) or process_request(connection, request)

            return serve(*args, process_request=answer, origins=_OWN_PAGES, **options)

        # Viser has no option for either, and without origins any website could drive us.
        with (
            patch.object(websockets.asyncio.server, "serve", serve_ours),
            redirect_stdout(io.StringIO()),
        ):
            self.viser = viser.ViserServer(HOST, port, label="Footwork studio", verbose=False)
        self.url = f"http://{HOST}:{self.viser.get_port()}"

    def link(self, page: Path) -> str:
        """Return an address for an HTML file, which only those who are told it can know."""
        known = (address for address, path in self._links.items() if path == page)
        address = next(known, f"/{secrets.token_urlsafe()}/{page.name}")
        self._links[address] = page
        return address

    def close(self) -> None:
        """Stop listening."""
        with redirect_stdout(io.StringIO()):
            self.viser.stop()

    def _linked(self, address: str) -> Response | None:
        page = self._links.get(address)
        if page is None or not page.is_file():
            return None
        body = page.read_bytes()
        headers = Headers(_LINKED_PAGE | {"Content-Length": str(len(body))})
        return Response(HTTPStatus.OK, "OK", headers, body)
