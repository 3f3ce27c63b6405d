"""Previews a site on this machine, and rebuilds it when its sources change."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from ruleslawyer._support.errors import input_error

LOOPBACK = "127.0.0.1"
_PAUSE = 0.5  # seconds between looks at the sources
FileStamps = dict[Path, tuple[int, int]]


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_: object) -> None:
        """The terminal is kept for what the builds say."""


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


def watch(sources: Sequence[Path], site: Path, rebuild: Callable[[], None]) -> None:
    """Builds now, and again after every change, even one made during a build. Never returns."""
    built_from = None
    while True:
        if (now := _snapshot(sources, site.resolve())) != built_from:
            built_from = now
            rebuild()
        time.sleep(_PAUSE)


def _snapshot(sources: Sequence[Path], site: Path) -> FileStamps:
    found: FileStamps = {}
    for source in map(Path.resolve, sources):
        for path in (source, *source.rglob("[!.]*")):
            with suppress(OSError):  # an editor may be replacing it
                if path.is_file() and path.suffix != ".pyc" and not path.is_relative_to(site):
                    found[path] = path.stat().st_mtime_ns, path.stat().st_size
    return found
