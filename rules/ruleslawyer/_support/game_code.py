"""Keeps a game's own code from hanging a run, or from printing into its results."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from pathlib import Path
from threading import current_thread, main_thread
from time import monotonic, thread_time
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any, TextIO, TypeVar

from ruleslawyer._support import limits
from ruleslawyer._support.errors import Place, Problem, RulesLawyerError, input_error
from ruleslawyer._support.time_limit import (
    TICK_SECONDS,
    Test,
    TimeLimitExceeded,
    every_tick,
    frames_from,
)

F = TypeVar("F", bound=Callable[..., Any])

#: The files of games and their amendments that have been run, as their code names them.
FILES: set[str] = set()
LISTING = "<legal moves>"  # stands for the file of the code that lists them
_SETTING = "RULESLAWYER_RULE_SECONDS"
_bounded: set[CodeType] = set()
_lengthy: set[CodeType] = set()


class EndlessCode(RulesLawyerError):
    """A rule, a step or other code of a game that didn't return."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class StillRunning(TimeLimitExceeded):
    """Passes every handler of a rule's errors, each of which would only run the rule again."""


@contextmanager
def stopping_endless_code() -> Iterator[None]:
    """Raise `EndlessCode` if one call of a game's code runs past the limit.

    It costs next to nothing in the main thread. Any other is traced, and so runs more slowly.
    """
    usual, began = _seconds(), dict[FrameType, float]()

    def test(frame: FrameType) -> None:
        nonlocal began
        now = thread_time()
        began = {each: began.get(each, now) for each in _timed(frame)}
        is_lengthy = any(each.f_code in _lengthy for each in frames_from(frame))
        seconds = usual * (limits.LENGTHY_TIMES if is_lengthy else 1)
        if now - min(began.values(), default=now) >= seconds:
            # What it calls may come and go, and its callers have only been waiting for it.
            stuck = [each for each, since in began.items() if now - since >= seconds / 2]
            raise StillRunning(_problem(stuck, seconds))

    try:
        with every_tick(test) if current_thread() is main_thread() else _tracing(test):
            yield
    except StillRunning as stop:
        problem: Problem = stop.args[0]
        where = "".join(f" {note}" for note in getattr(stop, "__notes__", ())[:1] if note)
        raise EndlessCode(replace(problem, cause=f"{problem.cause}{where}.")) from None


@contextmanager
def during(activity: str) -> Iterator[None]:
    """Adds this to the message, if a game's code is stopped in the block."""
    try:
        yield
    except StillRunning as stop:
        stop.add_note(activity)
        raise


@contextmanager
def despite_game_errors() -> Iterator[None]:
    """Ends the block quietly if a game's code raises, or its input is refused.

    For trying rules where they may not apply. A fault in the kit itself is still raised.
    """
    try:
        yield
    except (Exception, SystemExit) as error:
        files = (frame.f_code.co_filename for frame, _ in walk_tb(error.__traceback__))
        is_games = any(each in FILES or each == LISTING for each in files)
        if not is_games and not isinstance(error, RulesLawyerError | AssertionError):
            raise


def bounded(function: F) -> F:
    """Marks a search with a limit of its own, whose time isn't held against its callers."""
    _bounded.add(function.__code__)
    return function


def lengthy(function: F) -> F:
    """Marks a call of a game's code that is meant to do much work, and so is given longer."""
    _lengthy.add(function.__code__)
    return function


def _seconds() -> float:
    text = os.environ.get(_SETTING) or str(limits.RULE_SECONDS)
    if not text.replace(".", "", 1).isdecimal():
        raise input_error(
            f'{_SETTING} is "{text}".', "Give a number of seconds, or 0 for no limit."
        )
    return float(text) or inf


@contextmanager
def _tracing(test: Test) -> Iterator[None]:
    """As `every_tick`, for a thread that no signal reaches."""
    earlier, due = sys.gettrace(), 0.0

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal due
        if frame.f_code.co_filename not in FILES:
            return None
        if monotonic() >= due:
            due = monotonic() + TICK_SECONDS
            test(frame)
        return trace

    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(earlier)


def _timed(running: FrameType) -> Iterator[FrameType]:
    for frame in frames_from(running):
        if frame.f_code in _bounded:
            return
        if frame.f_code.co_filename in FILES or frame.f_code.co_filename == LISTING:
            yield frame


def _problem(stuck: list[FrameType], seconds: float) -> Problem:
    code, line = stuck[0].f_code, stuck[0].f_lineno
    late = f"was still running after {seconds:g} second{'s' * (seconds != 1)}"
    slow = f"If it is only slow, set {_SETTING} higher."
    if code.co_filename == LISTING:
        fix = "Give a guard to each choice of a move that has many, or split it into several moves."
        return Problem(f"The listing of one position's moves {late}", f"{fix} {slow}")
    names = (frame.f_code.co_name for frame in stuck)
    name = next((f"{each}()" for each in names if not each.startswith("<")), "This code")
    place = Place(Path(code.co_filename), line or code.co_firstlineno)
    return Problem(f"{name} {late}", f"Look for a loop that never ends. {slow}", place)


class Output:
    """Stands in for standard output, and sends what a game's code prints to standard error."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        is_games = any(each.f_code.co_filename in FILES for each in frames_from(sys._getframe()))
        return getattr(sys.stderr if is_games else self._stream, name)
