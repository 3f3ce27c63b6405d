"""The decorators that tie a game's code to its clauses."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Literal, NoReturn, TypeVar, cast, dataclass_transform
from typing import get_type_hints as hints

from ruleslawyer._authoring.field_types import FieldType, Several, field_type_of, several_of
from ruleslawyer._authoring.move_phrases import usual_phrase
from ruleslawyer._authoring.position import NO_BOARD, place_of_class
from ruleslawyer._authoring.words import spell
from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.limits import MOVE_WAYS
from ruleslawyer._support.memo import by_class

F = TypeVar("F", bound=Callable[..., Any])
Role = Literal[
    "rule", "guard", "effect", "weight", "setup", "blank", "invariant", "promise", "fact", "secret"
]


@dataclass_transform(frozen_default=True)
class Move:
    """Subclass this for each kind of move, and annotate the choices that make one up.

    `clause` introduces the move. `says` is its phrase, with a `{placeholder}` for each field; a
    move without one gets a plain phrase, unless it defines `__str__` and a `@reads` function.
    A `chance` move is made by dice or cards, and a `resigns` move is left out of random play.

    In a game with secrets, `by` names the field that holds the player who makes it: one of its
    own, or else one of the position's. It may pass such fields to a rule, as in "owner(ship)".
    It is None if no player chooses the move.
    """

    clause: ClassVar[str]
    says: ClassVar[str]
    chance: ClassVar[bool]
    resigns: ClassVar[bool]
    # Neither annotated nor always set, as either would alter the digests in stored rankings.
    _by = cast(str | None, "")

    def __init_subclass__(
        cls,
        *,
        clause: str,
        says: str = "",
        chance: bool = False,
        resigns: bool = False,
        by: str | None = "",
    ) -> None:
        cls.clause, cls.says, cls.chance, cls.resigns = clause, says, chance, resigns
        if by != cls._by:
            cls._by = by
        dataclass(frozen=True)(cls)
        if not says and cls.__str__ is Move.__str__:
            cls.says = usual_phrase(cls)

    def __str__(self) -> str:
        return spell(self.says, vars(self)) if self.says else repr(self)


@by_class
def choices_of(move: type[Move]) -> Mapping[str, FieldType]:
    """The fields of a kind of move. Its plain ints are counts: zero or more."""
    choices = {}
    for name, annotation in hints(move, include_extras=True).items():
        if name in Move.__annotations__:
            continue
        if not (kind := field_type_of(annotation) or several_of(annotation)):
            raise input_error(
                f"{move.__name__}.{name} has a type that a move can't hold.",
                "Use a bool, an int, a Hex, an enum or Annotated[frozenset[an enum], how many].",
                place_of_class(move),
            )
        if kind.size(NO_BOARD) > MOVE_WAYS:
            raise input_error(
                f"{move.__name__}.{name} can be chosen in more than {MOVE_WAYS:,} ways.",
                "Say how many, as in Annotated[frozenset[Card], 3], or choose one in each move."
                if isinstance(kind, Several)
                else f"Narrow its range, or make it an int with a guard such as {name} <= gold.",
                place_of_class(move),
            )
        choices[name] = kind
    return choices


@dataclass(frozen=True, eq=False)
class Rule:
    """A function that states part of the rules. Each rule set runs its own version of it."""

    function: Callable[..., Any]
    role: Role
    clauses: tuple[str, ...]
    moves: tuple[type[Move], ...] = ()
    provable: bool = True
    replaces: "Rule | None" = None
    public: bool = False
    peeks: bool = False

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def place(self) -> Place:
        return place_of(self.function)

    @property
    def is_helper(self) -> bool:
        """Whether it runs only if another rule calls it."""
        attached = self.replaces or self.public or (self.moves and self.role != "rule")
        return self.role in ("rule", "guard", "effect", "weight") and not attached

    def __call__(self, *_: object, **__: object) -> NoReturn:
        raise input_error(
            f"The rule {self.name} was called from outside a rule set.",
            f"In a step, write game.ask({self.name}, …). In a rule, import it by its own name.",
            self.place,
        )


def place_of(function: Callable[..., Any]) -> Place:
    return Place(Path(function.__code__.co_filename), function.__code__.co_firstlineno)


def tie(
    role: Role, subjects: Iterable[str | type[Move]], kind: type[Rule] = Rule, **details: Any
) -> Callable[[F], F]:
    """A decorator that makes a function a rule, tied to these clauses and kinds of move."""
    clauses = tuple(each for each in subjects if isinstance(each, str))
    moves = tuple(each for each in subjects if not isinstance(each, str))
    return lambda function: cast(Any, kind(function, role, clauses, moves, **details))


def rule(*clauses: str, provable: bool = True, public: bool = False) -> Callable[[F], F]:
    """A query or a change that other rules call.

    With `provable=False` it may use any Python, and what depends on it is only sampled. Every
    player knows the answers of a `public` query, such as a hand's size, though it reads secrets.
    """
    return tie("rule", clauses, provable=provable, public=public)


def guard(
    *clauses_and_moves: str | type[Move], provable: bool = True, peeks: bool = False
) -> Callable[[F], F]:
    """One restriction: it returns whether these kinds of move may be made.

    It takes the position, then any of the move's fields by name. Other rules may call it too.
    Repealing its first clause makes it always true. One that `peeks` may depend on secrets that
    the player can't see.
    """
    return tie("guard", clauses_and_moves, provable=provable, peeks=peeks)


def effect(*clauses_and_moves: str | type[Move], provable: bool = True) -> Callable[[F], F]:
    """What a legal move does to the position. It takes its arguments as a guard does."""
    return tie("effect", clauses_and_moves, provable=provable)


def weight(*clauses_and_moves: str | type[Move]) -> Callable[[F], F]:
    """In how many ways a legal chance move comes about, such as the copies of a card in a deck.

    It takes its arguments as a guard does. A move without a weight has one way.
    """
    return tie("weight", clauses_and_moves)


def setup(*clauses: str) -> Callable[[F], F]:
    """Returns a starting position, which takes the function's name.

    It returns None if these rules don't offer it, as when a variant needs more players.
    """
    return tie("setup", clauses, provable=False)


def blank(*clauses: str) -> Callable[[F], F]:
    """Takes a board, and returns the empty position that scenarios and witnesses build on."""
    return tie("blank", clauses, provable=False)


def replaces(original: Callable[..., Any], *, provable: bool = True) -> Callable[[F], F]:
    """In an amendment: stands in for a rule, which inside this function keeps its old meaning."""
    if not isinstance(original, Rule):
        raise TypeError("@replaces takes one of the game's rules")
    old = original
    return lambda function: cast(
        Any, Rule(function, old.role, old.clauses, old.moves, provable and old.provable, old)
    )


@dataclass(frozen=True, eq=False)
class Placeholder:
    """A name from spec/, which each rule set fills in for its rules."""

    table: Literal["parameter", "component"]
    name: str

    def _refuse(self, *_: object) -> NoReturn:
        raise TypeError(f"the {self.table} {self.name} has a value only inside a rule")

    __bool__ = __eq__ = __str__ = _refuse


def parameter(name: str) -> Any:
    """A number or a switch from game.toml, for rules to use as a constant."""
    return Placeholder("parameter", name)


def component(name: str) -> Any:
    """A data file of the game, validated, for rules to use as a constant."""
    return Placeholder("component", name)
