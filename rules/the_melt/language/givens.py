"""The Givens that no phrase can declare: those that start a round, or list things in order."""

from collections import Counter
from collections.abc import Iterator

from ruleslawyer import Board, given, words, writes_givens
from the_melt.language.words import TheMelt, is_at_the_table
from the_melt.setup import print_passive
from the_melt.state import (
    BOTTOM,
    CARDS,
    CROWNS,
    FEW,
    PLACES,
    PLAYERS,
    PRODUCERS,
    Card,
    Phase,
    Player,
    Resource,
    State,
)
from the_melt.turn import begin_round


@given("a round is beginning")
def round_begins(game: TheMelt) -> None:
    game.position.phase = dict.fromkeys(PLAYERS, Phase.WAITING)
    game.ask(begin_round)


@given("Player {player}'s deck bottom holds {pile}")
def bottom_holds(game: TheMelt, player: Player, pile: Counter[Card]) -> None:
    """From the top down."""
    s, in_order = game.position, pile.elements()
    is_at_the_table(game, player)
    s.cards |= {(player, BOTTOM, card): pile[card] for card in CARDS}
    s.bottom_order |= {(player, place): next(in_order, None) for place in PLACES}


@given("{card} produces {amounts} when melted")
def has_passive(game: TheMelt, card: Card, amounts: Counter[Resource]) -> None:
    """List the resources as the card does."""
    if card not in PRODUCERS:
        raise ValueError(f"{card} has no fixed yield. Choose from {words.listed(PRODUCERS)}.")
    if (most := max(amounts.values(), default=0)) not in FEW:
        raise ValueError(f"A passive can't be {most}. Use a number from 0 to {max(FEW)}.")
    game.ask(print_passive, card, amounts)


@writes_givens
def passives(game: TheMelt) -> Iterator[str]:
    blank = game.rules.blank(Board())
    for card in PRODUCERS:
        if (passive := _passive(game.position, card)) != _passive(blank, card):
            yield f"{card} produces {passive} when melted"


def _passive(s: State, card: Card) -> str:
    order = reversed(Resource) if s.lists_glory_first[card] else Resource
    amounts = {"Crown" if each is CROWNS else each: s.passive[card, each] for each in order}
    return words.amounts(amounts)
