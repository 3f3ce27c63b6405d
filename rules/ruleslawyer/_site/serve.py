"""Previews a site on this machine, and rebuilds it when its sources change."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import watchfiles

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


def watch(sources: Sequence[Path], site: Path, rebuild: Callable[[], None]) -> None:
    """Builds now, and again after every change, even one made during a build. Never returns."""
    sources, site = [path.resolve() for path in sources], site.resolve()

    def is_source(_: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        is_generated = path.name.startswith(".") or "__pycache__" in path.parts
        inside = any(map(path.is_relative_to, sources))
        return inside and not (is_generated or path.is_relative_to(site))

    # A source may not exist yet, or be replaced when it is saved, so its folder is watched.
    folders = {path if path.is_dir() else path.parent for path in sources}
    batches = watchfiles.watch(
        *folders,
        watch_filter=is_source,
        rust_timeout=200,
        yield_on_timeout=True,  # so that the first build starts once the watch is in place
        ignore_permission_denied=True,
    )
    for count, changes in enumerate(batches):
        if changes or count == 0:
            rebuild()
