"""Stops code that runs on and on."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

#: Windows has no timer for it.
AVAILABLE = hasattr(signal, "setitimer")


class Runaway(BaseException):
    """Not an `Exception`, so that a game's own code doesn't swallow it."""


@contextmanager
def leash(seconds: float) -> Iterator[None]:
    """Raise `Runaway` after this much processor time, which a busy machine doesn't use up."""
    earlier = signal.signal(signal.SIGVTALRM, _pull)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.5)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)


def _pull(*_: object) -> NoReturn:
    raise Runaway
