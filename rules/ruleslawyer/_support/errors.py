"""What can go wrong with a user's input, and how it is worded."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path


@dataclass(frozen=True)
class Place:
    """A file, and a line in it when one is known."""

    path: Path
    line: int = 0

    def __str__(self) -> str:
        shown = _seen_from(Path.cwd(), self.path)
        return f"{shown}:{self.line}" if self.line else shown


@lru_cache(maxsize=1_024)
def _seen_from(here: Path, path: Path) -> str:
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong: why, how to mend it, and where."""

    cause: str
    fix: str = ""
    place: Place | None = None

    def __str__(self) -> str:
        text = f"{self.cause} {self.fix}".strip()
        return f"{self.place}: {text}" if self.place else text


class RulesLawyerError(Exception):
    """The base of every error that ruleslawyer raises on purpose."""


class InputError(RulesLawyerError):
    """Input that can't be read. The command line exits with status 2."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def input_error(cause: str, fix: str = "", place: Place | None = None) -> InputError:
    """An error with a single problem."""
    return InputError(Problem(cause, fix, place))


def suggestion(name: str, known: Iterable[str]) -> str:
    """A question that offers the nearest known name, or nothing if none is near."""
    names = {each.casefold(): each for each in known}
    nearest = get_close_matches(name.casefold(), names, n=1, cutoff=0.5)
    return f"Did you mean {names[nearest[0]]}?" if nearest else ""


def unknown(what: str, name: str, known: Iterable[str], place: Place | None = None) -> Problem:
    """The problem of a name that isn't among the known ones, with the nearest as its fix."""
    names = sorted(known) if isinstance(known, set | frozenset) else list(dict.fromkeys(known))
    advice = f"Choose from: {', '.join(names)}." if 0 < len(names) <= 12 else "Check its spelling."
    return Problem(f'There is no {what} "{name}".', suggestion(name, names) or advice, place)


def refuse(problems: Iterable[Problem]) -> None:
    """Raise all the problems at once, if there are any."""
    if found := tuple(dict.fromkeys(problems)):
        raise InputError(*found)


class IllegalMove(RulesLawyerError):
    """A move that the rules forbid. `clauses` holds the id of every clause that does."""

    def __init__(self, move: object, clauses: Iterable[str]) -> None:
        self.move, self.clauses = move, tuple(clauses)
        super().__init__(f'"{move}" is illegal by {", ".join(self.clauses)}.')


class ChoiceNeeded(RulesLawyerError):
    """A legal move that can't be finished until a player picks one of the options."""

    def __init__(self, question: str, options: Iterable[object]) -> None:
        self.options = tuple(map(str, options))
        super().__init__(f"{question} The options: {'; '.join(self.options)}.")


class Mismatch(RulesLawyerError):
    """A Then step whose expected value differs from the actual one."""

    def __init__(self, subject: str, expected: object, actual: object) -> None:
        self.subject, self.expected, self.actual = subject, str(expected), str(actual)
        super().__init__(f"{subject}: expected {expected}, but found {actual}.")


def expect(subject: str, expected: object, actual: object) -> None:
    """Fail the step, showing both values, unless they are equal."""
    if expected != actual:
        raise Mismatch(subject, expected, actual)


@contextmanager
def gathering(problems: list[Problem]) -> Iterator[None]:
    """Add the problems of an InputError to the list instead of raising it."""
    try:
        yield
    except InputError as error:
        problems += error.problems


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """The problems by file and line, each once."""
    return sorted(
        dict.fromkeys(problems),
        key=lambda each: (str(each.place.path), each.place.line) if each.place else ("", 0),
    )


@contextmanager
def blaming(place: Place) -> Iterator[None]:
    """Gives this place to any problem that has none."""
    try:
        yield
    except InputError as error:
        placed = (replace(each, place=each.place or place) for each in error.problems)
        raise InputError(*placed) from None
