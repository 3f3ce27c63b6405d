"""Who may see each part of a position."""

from collections.abc import Callable
from dataclasses import dataclass

from ruleslawyer._authoring.rules import F, Move, Rule, tie

NO_LEAKS = "no-leaks"


@dataclass(frozen=True, eq=False)
class Secret(Rule):
    fields: tuple[str, ...] = ()


def secret(
    *clauses_and_moves: str | type[Move], field: str | tuple[str, ...] = ""
) -> Callable[[F], F]:
    """Hides a field of the position, and returns whether a player sees one of its entries.

    It takes the position, the viewer, and then each key of the field if that is a table. The
    viewer's annotation gives the type of the game's players. Fields with like keys may share it.

    With kinds of move in place of a field, it returns whether the viewer sees such a move made.
    It then takes the position before the move, the viewer, and any of the move's fields by name.
    """
    return tie(
        "secret",
        clauses_and_moves,
        Secret,
        fields=(field,) * bool(field) if isinstance(field, str) else field,
    )
