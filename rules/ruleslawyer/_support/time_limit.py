"""Stops code that runs on and on."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import walk_stack
from types import FrameType

#: Windows has no timer for it.
AVAILABLE = hasattr(signal, "setitimer")


class TimeLimitExceeded(BaseException):
    """Not an `Exception`, so that a game's own code doesn't swallow it."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise `TimeLimitExceeded` after this much processor time, and every half second after."""
    earlier = signal.signal(signal.SIGVTALRM, _expire)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.5)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)


def _expire(_: int, frame: FrameType | None) -> None:
    # Python would print and drop what is raised in a finaliser, so that waits for the next tick.
    if all(each.f_code.co_name != "__del__" for each, _line in walk_stack(frame)):
        raise TimeLimitExceeded
