"""The process that loads games and makes pages. If a game's code wrecks it, another is started."""

import io
import multiprocessing
import sys
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from pathlib import Path
from threading import Lock

from werkzeug import Request, Response

from ruleslawyer._support.limits import PAGE_SECONDS
from ruleslawyer._support.parallel import become_worker
from ruleslawyer._workbench.workspace import Workspace

_LOST = (
    "<p>The game's code stopped, or didn't answer, so it was started afresh."
    ' Your work is safe. <a href="/">Go to the first page</a>.</p>'
)


class Worker:
    """It takes one request at a time, as a loaded game isn't made to be shared by threads."""

    def __init__(self, workspace: Workspace, scratch: Path) -> None:
        self._arguments, self._turn = (workspace, scratch), Lock()

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy the server's threads
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, *self._arguments))
        self._process.start()
        theirs.close()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()

    def answer(self, request: Request) -> Response:
        environ = {name: value for name, value in request.environ.items() if type(value) is str}
        body = request.get_data()
        with self._turn:
            with suppress(OSError, EOFError):
                self._pipe.send((environ, body))
                if self._pipe in wait([self._pipe, self._process.sentinel], PAGE_SECONDS):
                    return Response(*self._pipe.recv())
            self.stop()
            self.start()
        return Response(_LOST, 500, mimetype="text/html")


def _serve(pipe: Connection, workspace: Workspace, scratch: Path) -> None:
    become_worker()
    from ruleslawyer._workbench.app import application  # so that the address is printed at once

    app = application(workspace, scratch)
    with suppress(EOFError, BrokenPipeError):
        while True:
            environ, body = pipe.recv()
            environ |= {"wsgi.input": io.BytesIO(body), "wsgi.errors": sys.stderr}
            environ["CONTENT_LENGTH"] = str(len(body))
            response = Response.from_app(app, environ, buffered=True)
            pipe.send((response.get_data(), response.status, [*response.headers]))
    app.extensions["bench"].jobs.cancel_all()
