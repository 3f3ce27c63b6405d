"""Claims about the rules. A claim's docstring says it in plain words."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import getdoc

from ruleslawyer._authoring.rules import F, Move, Rule, tie


@dataclass(frozen=True, eq=False)
class Claim(Rule):
    known_false: str = ""  # why it is false, though the rulebook implies it
    argument: bool = False  # its code implies its statement, but failing doesn't refute that
    binds_givens: bool = True  # a sentence's doesn't, as the scenarios were written without it

    @property
    def id(self) -> str:
        return self.name.replace("_", "-")

    @property
    def statement(self) -> str:
        return " ".join((getdoc(self.function) or self.id).split("\n\n")[0].split())


def invariant(*clauses: str, provable: bool = True, known_false: str = "") -> Callable[[F], F]:
    """True of every setup, and kept by every move. `single_faction` has the id `single-faction`.

    Other proofs may assume it, and a scenario's Givens must satisfy it. `known_false` keeps a
    claim that the rulebook implies but doesn't honour, with the reason.
    """
    return tie("invariant", clauses, Claim, provable=provable, known_false=known_false)


def promise(
    *clauses_and_moves: str | type[Move],
    provable: bool = True,
    known_false: str = "",
    argument: bool = False,
) -> Callable[[F], F]:
    """True of each legal move of these kinds, or of every kind if none is named.

    It takes the positions before and after, then any of the move's fields by name. Mark it an
    `argument` if it only implies its statement, as a falling measure implies an ending.
    """
    return tie(
        "promise",
        clauses_and_moves,
        Claim,
        provable=provable,
        known_false=known_false,
        argument=argument,
    )


def fact(*clauses: str, provable: bool = True, known_false: str = "") -> Callable[[F], F]:
    """True of any position that satisfies the invariants, however it came about."""
    return tie("fact", clauses, Claim, provable=provable, known_false=known_false)
