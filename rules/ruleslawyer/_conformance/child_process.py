"""Another program, asked one line at a time, and never trusted to answer or to stop."""

import os
import selectors
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from ruleslawyer._support.errors import RulesLawyerError, input_error

#: The most that it may print, on either stream, for one request.
OUTPUT_BYTES = 8_000_000
_TAIL_BYTES, _TAIL_LINES = 2000, 12
_GLANCE_SECONDS = 0.2

Mishap = Literal["wrong", "crashed", "timed out", "unsupported"]


class Trouble(RulesLawyerError):
    """A request that got no usable answer."""

    def __init__(self, outcome: Mishap, message: str) -> None:
        super().__init__(message)
        self.outcome = outcome


class Child:
    def __init__(self, command: Sequence[str], seconds: float) -> None:
        pipe = subprocess.PIPE
        try:
            # A session of its own, so that whatever it starts can be stopped with it.
            process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            cause = f'The command "{command[0]}" can\'t be run: {error.strerror}.'
            raise input_error(cause, "After --, give it as separate words, unquoted.") from None
        assert process.stdin and process.stdout and process.stderr
        self._process, self._seconds, self._tail = process, seconds, b""
        self._pipes = process.stdin, process.stdout, process.stderr
        self._in, self._out, self._err = (each.fileno() for each in self._pipes)
        os.set_blocking(self._in, False)
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._out, selectors.EVENT_READ)
        self._selector.register(self._err, selectors.EVENT_READ)

    def ask(self, request: str) -> bytes:
        """Send a line, and return all that it has printed by the end of a line."""
        unsent, answer, logged = f"{request}\n".encode(), bytearray(), 0
        deadline = time.monotonic() + self._seconds
        self._selector.register(self._in, selectors.EVENT_WRITE)
        while time.monotonic() < deadline:
            ended = self._process.poll() is not None
            ready = {key.fd for key, _ in self._selector.select(_GLANCE_SECONDS)}
            if self._in in ready and not (unsent := self._send(unsent)):
                self._selector.unregister(self._in)
            if self._err in ready:
                logged += self._log()
            if self._out in ready:
                answer += (chunk := self._receive(self._out))
                if b"\n" in chunk and answer.strip():
                    if unsent:
                        raise Trouble("crashed", "It answered before it had read the request.")
                    return bytes(answer)
            if max(len(answer), logged) > OUTPUT_BYTES:
                stream = "error" if logged > OUTPUT_BYTES else "output"
                flood = f"over {OUTPUT_BYTES:,} bytes for one request"
                raise Trouble("crashed", f"It flooded standard {stream} with {flood}.")
            if ended and not ready:
                raise Trouble("crashed", f"It {self._ending()} without answering.")
        hint = "End each answer with a newline, and flush it."
        raise Trouble("timed out", f"It gave no answer within {self._seconds:g} s. {hint}")

    def last_words(self) -> tuple[str, ...]:
        """The end of its standard error."""
        lines = self._tail.decode(errors="replace").splitlines()
        printable = ("".join(c if c.isprintable() else " " for c in line) for line in lines)
        return tuple(line[:200] for line in printable if line.strip())[-_TAIL_LINES:]

    def stop(self, grace: float = 0) -> None:
        """Close its input, and after `grace` seconds kill it and everything that it started."""
        try:
            self._pipes[0].close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(grace)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            for each in (self._selector, *self._pipes):
                each.close()

    def _send(self, unsent: bytes) -> bytes:
        try:
            return unsent[os.write(self._in, unsent) :]
        except BlockingIOError:
            return unsent
        except BrokenPipeError:
            return b""

    def _receive(self, pipe: int) -> bytes:
        if not (chunk := os.read(pipe, 65536)):
            self._selector.unregister(pipe)
        return chunk

    def _log(self) -> int:
        chunk = self._receive(self._err)
        self._tail = (self._tail + chunk)[-_TAIL_BYTES:]
        return len(chunk)

    def _ending(self) -> str:
        status = self._process.returncode
        return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
