"""Another program, asked one line at a time, and never trusted to answer or to stop.

Threads wait on its pipes, as Windows can't wait on several at once.
"""

import os
import shutil
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Literal

from ruleslawyer._support.errors import RulesLawyerError, input_error

#: The most that it may print, on either stream, for one request.
OUTPUT_BYTES = 8_000_000
_TAIL_BYTES, _TAIL_LINES = 2000, 12
_GLANCE_SECONDS = 0.1
_CHUNK_BYTES = 65536

Mishap = Literal["wrong", "crashed", "timed out", "unsupported"]


class Trouble(RulesLawyerError):
    """A request that got no usable answer."""

    def __init__(self, outcome: Mishap, message: str) -> None:
        super().__init__(message)
        self.outcome = outcome


class Child:
    def __init__(self, command: Sequence[str], seconds: float) -> None:
        pipe, words = subprocess.PIPE, [shutil.which(command[0]) or command[0], *command[1:]]
        try:
            # A session of its own, so that whatever it starts can be stopped with it.
            process = subprocess.Popen(
                words, 0, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            cause = f'The command "{command[0]}" can\'t be run: {error.strerror}.'
            raise input_error(cause, "After --, give it as separate words, unquoted.") from None
        self._process, self._seconds, self._tail, self._logged = process, seconds, b"", 0
        self._requests, self._answers = SimpleQueue[bytes](), SimpleQueue[bytes | Trouble]()
        self._logger = Thread(target=self._log, args=[process.stderr], daemon=True)
        self._logger.start()
        Thread(target=self._relay, args=[process.stdin, process.stdout], daemon=True).start()

    def ask(self, request: str) -> bytes:
        """Send a line, and return all that it has printed by the end of a line."""
        self._logged, deadline = 0, time.monotonic() + self._seconds
        self._requests.put(f"{request}\n".encode())
        ended = False
        while time.monotonic() < deadline:
            with suppress(Empty):
                if isinstance(answer := self._answers.get(timeout=_GLANCE_SECONDS), Trouble):
                    raise answer
                return answer
            if ended:
                raise Trouble("crashed", f"It {self._ending()} without answering.")
            ended = self._process.poll() is not None  # its answer may still be on the way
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
            self._requests.put(b"")
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(grace)
        finally:
            with suppress(OSError):
                self._kill_group()
            self._process.terminate()  # on Windows, that kills it
            self._process.wait()
            self._logger.join(_GLANCE_SECONDS)

    def _kill_group(self) -> None:
        if hasattr(os, "killpg") and hasattr(signal, "SIGKILL"):
            os.killpg(self._process.pid, signal.SIGKILL)
        elif self._process.poll() is None:
            command = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
            subprocess.run(command, capture_output=True)

    def _relay(self, stdin: IO[bytes], stdout: IO[bytes]) -> None:
        with stdout:
            with stdin:
                while unsent := self._requests.get():
                    with suppress(OSError):  # it has ended, which `ask` will notice
                        while unsent:
                            unsent = unsent[stdin.write(unsent) :]
                    self._receive(stdout)
            self._receive(stdout)  # so that it isn't cut off if it prints as it ends

    def _receive(self, stdout: IO[bytes]) -> None:
        answer = bytearray()
        while chunk := stdout.read(_CHUNK_BYTES):
            answer += chunk
            if b"\n" in chunk and answer.strip():
                return self._answers.put(bytes(answer))
            if len(answer) > OUTPUT_BYTES:
                return self._answers.put(_flood("output"))

    def _log(self, stderr: IO[bytes]) -> None:
        with stderr:
            while chunk := stderr.read(_CHUNK_BYTES):
                self._tail = (self._tail + chunk)[-_TAIL_BYTES:]
                self._logged += len(chunk)
                if self._logged > OUTPUT_BYTES:
                    return self._answers.put(_flood("error"))

    def _ending(self) -> str:
        status = self._process.returncode
        return f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"


def _flood(stream: str) -> Trouble:
    flood = f"over {OUTPUT_BYTES:,} bytes for one request"
    return Trouble("crashed", f"It flooded standard {stream} with {flood}.")
