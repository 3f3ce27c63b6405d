"""Previews a site on this machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from ruleslawyer._support.errors import input_error

LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        """Log no requests, so that the builds' output stays in view."""


@contextmanager
def served(site: Path, port: int) -> Iterator[str]:
    """Serves the folder for as long as the block runs, and gives its address."""
    try:
        server = ThreadingHTTPServer((LOOPBACK, port), partial(_Handler, directory=str(site)))
    except OSError as error:
        cause = f"Port {port} can't be used: {error.strerror}."
        raise input_error(cause, "Choose another with --port.") from None
    with server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()
