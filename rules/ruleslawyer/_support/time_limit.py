"""Stops code that runs on and on."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

#: Windows has no timer for it.
AVAILABLE = hasattr(signal, "setitimer")


class TimeLimitExceeded(BaseException):
    """Not an `Exception`, so that a game's own code doesn't swallow it."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise `Runaway` after this much processor time, which a busy machine doesn't use up."""
    earlier = signal.signal(signal.SIGVTALRM, _expire)
    # Python drops what is raised in a finaliser, and says so. The timer then pulls again.
    hook = sys.unraisablehook
    sys.unraisablehook = lambda dropped: (
        None if dropped.exc_type is TimeLimitExceeded else hook(dropped)
    )
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.5)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)
        sys.unraisablehook = hook


def _expire(*_: object) -> NoReturn:
    raise TimeLimitExceeded
