"""Who may see each part of a position."""

from collections.abc import Callable
from dataclasses import dataclass

from ruleslawyer._authoring.rules import F, Rule, tie

NO_LEAKS = "no-leaks"


@dataclass(frozen=True, eq=False)
class Secret(Rule):
    field: str = ""


def secret(*clauses: str, field: str) -> Callable[[F], F]:
    """Hides a field of the position, and returns whether a player sees one of its entries.

    It takes the position, the viewer, and then each key of the field if that is a table. The
    viewer's annotation gives the type of the game's players.
    """
    return tie("secret", clauses, Secret, field=field)
