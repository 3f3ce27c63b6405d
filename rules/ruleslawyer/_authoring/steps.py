"""The decorators for a game's step language, and for its hooks, such as `@diagram`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, cast

from ruleslawyer._authoring.phrases import Declaration
from ruleslawyer._authoring.rules import F
from ruleslawyer._authoring.words import word_for

StepRole = Literal["given", "when", "then", "move"]
HookName = Literal[
    "givens", "thens", "diagram", "generated setup", "before move", "forced step", "explanation"
]


@dataclass(frozen=True)
class StepMark:
    use: StepRole
    template: str
    function: Callable[..., Any]


@dataclass(frozen=True)
class Word:
    type: Any
    pattern: str
    function: Callable[[str], Any]
    write: Callable[[Any], str] = word_for


@dataclass(frozen=True)
class Hook:
    job: HookName
    function: Callable[..., Any]


Mark = StepMark | Word | Hook | Declaration


def marks_of(value: object) -> tuple[Mark, ...]:
    return cast(tuple[Mark, ...], getattr(value, "__dict__", {}).get("_marks", ()))


def _marked(function: F, mark: Mark) -> F:
    vars(function)["_marks"] = (mark, *marks_of(function))
    return function


def given(template: str) -> Callable[[F], F]:
    """A step that arranges the position. It takes the game, then its placeholders by name.

    In a template, `{name}` is read by the type of the argument, `is/are` are alternatives, and
    `(s)` is optional. An argument named `table` or `doc_string` receives the step's own.
    """
    return lambda function: _marked(function, StepMark("given", template, function))


def when(template: str) -> Callable[[F], F]:
    """A step that plays any number of moves."""
    return lambda function: _marked(function, StepMark("when", template, function))


def then(template: str) -> Callable[[F], F]:
    """A step that checks the position, with `expect` or `assert`, or by returning False."""
    return lambda function: _marked(function, StepMark("then", template, function))


def reads(template: str) -> Callable[[F], F]:
    """The phrase for a single move, which the function returns without playing it."""
    return lambda function: _marked(function, StepMark("move", template, function))


def word(type: Any, pattern: str) -> Callable[[F], F]:
    """Teaches phrases a type: the function converts text that matches the regular expression."""
    return lambda function: _marked(function, Word(type, pattern, function))


def writes_givens(function: F) -> F:
    """Takes a game, and returns the Givens that turn a blank board into its position."""
    return _marked(function, Hook("givens", function))


def writes_thens(function: F) -> F:
    """Takes a game, and returns Thens that are true of its position."""
    return _marked(function, Hook("thens", function))


def diagram(function: F) -> F:
    """Takes a game, and returns the `Picture` of its position."""
    return _marked(function, Hook("diagram", function))


def explains(function: F) -> F:
    """Takes a game and a hex, and returns (clause id, sentence) pairs for `ask` to print."""
    return _marked(function, Hook("explanation", function))


def generated_setup(function: F) -> F:
    """Takes a `random.Random`, and returns Givens from which a whole game can be played."""
    return _marked(function, Hook("generated setup", function))


def before_move(function: F) -> F:
    """Takes a game and the coming move or None, and plays any bookkeeping that phrases omit."""
    return _marked(function, Hook("before move", function))


def forced_step(function: F) -> F:
    """Takes a game, and returns the When that a record may leave out here, or None."""
    return _marked(function, Hook("forced step", function))
