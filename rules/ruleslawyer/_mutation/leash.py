"""Stops code that runs on and on."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf
from typing import NoReturn

from ruleslawyer._engine.ruleset import P, RuleSet
from ruleslawyer._vocabulary.rules import Move

#: Windows has no timer for it.
AVAILABLE = hasattr(signal, "setitimer")


class Runaway(BaseException):
    """Not an `Exception`, so that a game's own code doesn't swallow it."""


class Counting(RuleSet):
    """Most runaways play on for ever, which a count of their moves shows long before a clock."""

    made = 0
    most = inf

    def after(self, s: P, move: Move) -> P:
        self.made += 1
        if self.made > self.most:
            raise Runaway
        return super().after(s, move)


@contextmanager
def leash(seconds: float) -> Iterator[None]:
    """Raise `Runaway` after this much processor time, which a busy machine doesn't use up."""
    earlier = signal.signal(signal.SIGVTALRM, _pull)
    # Python drops what is raised in a finaliser, and says so. The timer then pulls again.
    hook = sys.unraisablehook
    sys.unraisablehook = lambda dropped: None if dropped.exc_type is Runaway else hook(dropped)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds, 0.5)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)
        sys.unraisablehook = hook


def _pull(*_: object) -> NoReturn:
    raise Runaway
