"""Stops code that runs on and on. Every time is processor time."""

import os
import signal
from _thread import interrupt_main
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from threading import Thread
from time import sleep, thread_time
from types import FrameType

TICK_SECONDS = 0.05
#: It is only simulated, which works on Windows too, so any that nothing else sends will do.
_SIGNAL = getattr(signal, "SIGVTALRM", signal.SIGABRT)

#: Is given the frame that is running, and may raise there.
Test = Callable[[FrameType], None]
_tests: list[Test] = []


class TimeLimitExceeded(BaseException):
    """Not an `Exception`, so that a game's own code doesn't swallow it."""


def time_limit(seconds: float) -> AbstractContextManager[None]:
    """Raise `TimeLimitExceeded` after this long, and every half second after."""
    end = thread_time() + seconds

    def test(frame: FrameType) -> None:
        nonlocal end
        if (now := thread_time()) >= end:
            end = now + 0.5
            raise TimeLimitExceeded

    return every_tick(test)


@contextmanager
def every_tick(test: Test) -> Iterator[None]:
    """Interrupt the block with this test, many times a second. Only the main thread may."""
    start_ticking()
    _tests.append(test)
    try:
        yield
    finally:
        _tests.remove(test)


def start_ticking() -> None:
    """A forked process must call this, to keep the limits that it began under."""
    _start(os.getpid())


def frames_from(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


@cache
def _start(process: int) -> None:
    signal.signal(_SIGNAL, _run_tests)
    Thread(target=_tick, name="time limits", daemon=True).start()


def _tick() -> None:
    # It makes no object: a collection in this thread would free z3's while the main one uses them.
    while True:
        sleep(TICK_SECONDS)
        if _tests:
            interrupt_main(_SIGNAL)


def _run_tests(_: int, frame: FrameType | None) -> None:
    # Python would print and drop what is raised in a finaliser, so that waits for the next tick.
    if frame and all(each.f_code.co_name != "__del__" for each in frames_from(frame)):
        for test in _tests:
            test(frame)
