"""Lets Hypothesis make, and shrink, the random choices behind a position and its opening moves."""

from collections.abc import Callable
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import Phase, Verbosity, find, settings
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import NoSuchExample

#: Generated boards are small, so this many of them are played for each game from a setup.
GENERATED_PER_GAME = 10
#: How many choices Hypothesis makes for the position, and then for the moves.
_POSITION_CHOICES, _MOVE_CHOICES = 1000, 100
_PERCENTILE = st.integers(0, 99)
_SETTINGS = settings(
    max_examples=GENERATED_PER_GAME,
    phases=[Phase.generate, Phase.shrink],
    database=None,
    deadline=None,
    verbosity=Verbosity.quiet,
)


class StopSearch(BaseException):
    """Ends a search at once. Hypothesis would take an `Exception` for a failure to shrink."""


class DrawnRandom(Random):
    """Hypothesis draws each result's percentile, and a seeded generator fills in the rest.

    `st.randoms` won't do: into floats, and integers from 100 up, Hypothesis mixes constants from
    whichever modules are loaded, so `fuzz` couldn't play a game of `check` again from its seed.
    """

    def __init__(self, draw: st.DrawFn, seed: int) -> None:
        super().__init__(f"{seed} {draw(_PERCENTILE)}")
        self._draw, self._choices_left = draw, _POSITION_CHOICES

    def begin_moves(self) -> None:
        self._choices_left = _MOVE_CHOICES

    def getrandbits(self, k: int, /) -> int:
        bits = super().getrandbits(k)
        if not self._choices_left:
            return bits
        self._choices_left -= 1
        return ((self._draw(_PERCENTILE) << k) + bits) // 100

    def random(self) -> float:
        """It shrinks towards 1, so that `if random.random() < share` adds less to a position."""
        return 1 - (self.getrandbits(53) + 1) / 2**53


def search(seed: int, fails: Callable[[DrawnRandom], bool]) -> None:
    """Tries `GENERATED_PER_GAME` cases. If one fails, it goes on to try simpler ones."""

    @st.composite
    def outcomes(draw: st.DrawFn) -> bool:
        try:
            return fails(DrawnRandom(draw, seed))
        except Exception as error:
            raise StopSearch from error

    with TemporaryDirectory() as folder:
        set_hypothesis_home_dir(folder)  # or it leaves a folder in the user's project
        try:
            find(outcomes(), bool, settings=_SETTINGS, random=Random(seed))
        except (NoSuchExample, StopSearch) as ending:
            if ending.__cause__:
                raise ending.__cause__ from None
        finally:
            set_hypothesis_home_dir(None)
