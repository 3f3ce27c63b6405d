"""Listens on loopback, and lets only the workbench's own pages through to the worker."""

import logging
import secrets
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from wsgiref.types import StartResponse, WSGIEnvironment

from waitress.server import create_server
from werkzeug import Request, Response

from ruleslawyer._support.errors import input_error
from ruleslawyer._support.limits import IMPORT_BYTES
from ruleslawyer._workbench.worker import Worker
from ruleslawyer._workbench.workspace import Workspace

_LOOPBACK = "127.0.0.1"
_FORM_BYTES = 100_000  # beside the files of an upload
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; style-src 'self'"
    " 'unsafe-inline'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@contextmanager
def listening(
    workspace: Workspace, port: int, page: str
) -> Iterator[tuple[str, Callable[[], None]]]:
    """Gives the address of a page, and what serves it until it is interrupted."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # requests do wait their turn
    with TemporaryDirectory(prefix="ruleslawyer-", ignore_cleanup_errors=True) as scratch:
        gate = _Gate(Worker(workspace, Path(scratch).resolve()))
        try:
            server = create_server(
                gate, host=_LOOPBACK, port=port, max_request_body_size=IMPORT_BYTES + _FORM_BYTES
            )
        except OSError as error:
            cause = f"Port {port} can't be used: {error.strerror}."
            raise input_error(cause, "Choose another with --port, or leave that out.") from None
        gate.port = server.effective_port  # type: ignore[union-attr]
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        gate.worker.start()
        try:
            yield f"http://{_LOOPBACK}:{gate.port}{page}?token={gate.token}", server.run
        finally:
            gate.worker.stop()


class _Gate:
    def __init__(self, worker: Worker) -> None:
        self.worker, self.token, self.port = worker, secrets.token_urlsafe(24), 0

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        request, cookie = Request(environ), f"workbench-{self.port}"
        is_invited = self._is_the_token(request.args.get("token"))
        if request.headers.get("Host") not in self._hosts():
            response = Response("The workbench answers only at its own address.", 403)
        elif self._is_from_elsewhere(request, is_invited):
            response = Response("The workbench answers only its own pages.", 403)
        elif not (is_invited or self._is_the_token(request.cookies.get(cookie))):
            response = Response("Open the whole address that the workbench printed.", 403)
        else:
            response = self.worker.answer(request)
            if is_invited:
                response.set_cookie(cookie, self.token, httponly=True, samesite="Strict")
        for name, value in _HEADERS.items():
            response.headers.setdefault(name, value)
        return response(environ, start_response)

    def _hosts(self) -> list[str]:
        """Any other name may be a stranger's, made to point at this machine."""
        return [f"{name}:{self.port}".removesuffix(":80") for name in (_LOOPBACK, "localhost")]

    def _is_from_elsewhere(self, request: Request, is_invited: bool) -> bool:
        """A page on another port of this machine would be sent the cookie, but not the token."""
        own = f"http://{request.headers['Host']}"
        site = request.headers.get("Sec-Fetch-Site", "none")
        is_a_link = is_invited and request.method == "GET"
        return request.headers.get("Origin", own) != own or not (
            site in ("none", "same-origin") or is_a_link
        )

    def _is_the_token(self, given: str | None) -> bool:
        return secrets.compare_digest((given or "").encode(errors="replace"), self.token.encode())
