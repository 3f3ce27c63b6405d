from textwrap import dedent

import pytest

CLAUSES = "".join(f"## R.{id}: A rule\nSee the engine.\n\n*Source: Play.*\n\n" for id in "abc")
#: Three cards are dealt, and a player may play one of their own.
COMMON = """
from enum import StrEnum
from typing import Annotated

from ruleslawyer import *

Player = StrEnum("Player", "BLUE RED GREEN")
Card = StrEnum("Card", "ACE KING QUEEN")

class Deal(Move, clause="R.a", says="{player} is dealt the {card}", chance=True):
    player: Player
    card: Card

class Play(Move, clause="R.a", says="{player} plays the {card}", by="player"):
    player: Player
    card: Card

class Knock(Move, clause="R.a", says="someone knocks", by="active"):
    pass

class Table(Position):
    active: Player
    dealt: Annotated[int, range(4)]
"""
COUNTS = """
    hand: dict[tuple[Player, Card], int]

@secret("R.b", field="hand")
def sees(s: Table, viewer: Player, player: Player, card: Card) -> bool:
    return viewer is player

@rule("R.a")
def holds(s: Table, player: Player, card: Card) -> bool:
    return s.hand[player, card] > 0

@rule("R.a")
def give(s: Table, player: Player, card: Card) -> None:
    s.hand[player, card] += 1

@rule("R.a")
def take(s: Table, player: Player, card: Card) -> None:
    s.hand[player, card] -= 1
"""
HOLDERS = """
    hand: dict[Card, Player | None]

@secret("R.b", field="hand")
def sees(s: Table, viewer: Player, card: Card) -> bool:
    return s.hand[card] is viewer

@rule("R.a")
def holds(s: Table, player: Player, card: Card) -> bool:
    return s.hand[card] is player

@rule("R.a")
def give(s: Table, player: Player, card: Card) -> None:
    s.hand[card] = player

@rule("R.a")
def take(s: Table, player: Player, card: Card) -> None:
    s.hand[card] = None
"""
RULES = """
@setup("R.a")
def standard() -> Table:
    return Table()

@rule("R.b")
def size(s: Table, player: Player) -> int:
    return sum(holds(s, player, card) for card in Card)

@guard("R.a", Deal)
def undealt(s: Table, card: Card) -> bool:
    return s.dealt < 3 and not any(holds(s, p, card) for p in Player)

@effect("R.a", Deal)
def deal(s: Table, player: Player, card: Card) -> None:
    give(s, player, card)
    s.dealt += 1

@guard("R.a", Play, Knock)
def after_the_deal(s: Table) -> bool:
    return s.dealt == 3 and not s.over

@guard("R.a", Play)
def own_card(s: Table, player: Player, card: Card) -> bool:
    return holds(s, player, card)

@effect("R.a", Play)
def play(s: Table, player: Player, card: Card) -> None:
    take(s, player, card)
    s.over = True

@effect("R.a", Knock)
def knock(s: Table) -> None:
    s.over = True
"""


@pytest.fixture(autouse=True)
def _cache_apart(_own_cache, tmp_path, monkeypatch):
    """Faults are planted in the prover here, so no other test may reuse what it proves."""
    monkeypatch.setenv("RULESLAWYER_CACHE", str(tmp_path / ".cache"))


@pytest.fixture
def cards(empty_project):
    """Writes the game, with its hands as counts or as holders, and with any more code."""

    def write(more="", holders=False):
        game = empty_project("cards")
        game.write("spec/cards/game.toml", 'title = "Cards"')
        game.write("spec/cards/01-rules.md", f"# Rules\n\n{CLAUSES}")
        game.write("rules/cards/__init__.py", "")
        hands = HOLDERS if holders else COUNTS
        game.write("rules/cards/play.py", COMMON + hands + RULES + dedent(more))
        return game

    return write
