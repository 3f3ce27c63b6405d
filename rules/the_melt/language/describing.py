"""Writes a position out as Givens or as Thens."""

from collections.abc import Iterator

from ruleslawyer import Board, words, writes_givens, writes_thens
from the_melt.language.thens import pile_of, standing
from the_melt.language.words import ERAS, Pile, TheMelt, amount
from the_melt.state import (
    CARDS,
    CHRONICLES,
    CROWNS,
    GLORY,
    ZONES,
    Card,
    Hardship,
    Player,
    Resource,
    State,
)


@writes_givens
def givens(game: TheMelt) -> Iterator[str]:
    """Only what a blank position doesn't already say."""
    blank = set(_arrangement(game.rules.blank(Board())))
    return (line for line in _arrangement(game.position) if line not in blank)


@writes_thens
def thens(game: TheMelt) -> Iterator[str]:
    s = game.position
    yield from _holdings(s)
    for p in _players(s):
        yield f"Player {p} is {'' if s.protected[p] else 'not '}protected"
        for hardship in Hardship:
            yield f"Player {p} faces {'' if s.facing[p, hardship] else 'no '}{hardship}"
        if s.demolishing[p]:
            yield f"Player {p} must demolish"
    if s.era:
        yield f"it is Era {ERAS[s.era]}"
    removed = pile_of(s.removed)
    yield f"{removed} {'have' if removed.total() > 1 else 'has'} left the game"
    yield standing(s)


def _players(s: State) -> range:
    return range(1, s.players + 1)


def _holdings(s: State) -> Iterator[str]:
    """The phrases that serve as both Givens and Thens."""
    for p in _players(s):
        yield from (f"Player {p}'s {zone} holds {Pile.of(s, p, zone)}" for zone in ZONES)
        yield f"Player {p} has {amount(s.crowns[p], CROWNS)}"
        yield f"Player {p} has {amount(s.glory[p], GLORY)}"
        yield f"Player {p} has {words.counted(s.contracts[p], 'Contract')}"
        yield f"Player {p}'s Draw Bonus is {s.bonus[p]}"
    yield f"the Market holds {pile_of(s.market)}"
    yield _so_far(s.melts, "melted")


def _so_far(count: int, done: str) -> str:
    return f"{words.counted(count, 'card')} {'has' if count == 1 else 'have'} been {done} this turn"


def _arrangement(s: State) -> Iterator[str]:
    yield f"there are {s.players} players"
    yield f"the Glory target is {s.glory_target}"
    yield f"the usual Melt Limit is {s.usual_melt_limit}"
    yield f"1 Glory usually costs {s.usual_glory_rate} Contracts"
    yield f"an Ice Famine costs {s.famine_loss} Glory"
    for card in CARDS:
        yield from _face(s, card)
    if s.chaotic:
        yield "the chaotic variant is agreed"
    if s.event_brings:
        yield f"the Event brings {s.event_brings}"
    for n in (n for n in CHRONICLES if s.stacked[n]):
        brings = f", which brings {s.chronicle_brings[n]}" if s.chronicle_brings[n] else ""
        yield f"the stack holds Chronicle {n} of Era {ERAS[s.era_of[n]]}{brings}"
    yield f"it is Player {s.active}'s {s.phase[s.active]} phase"
    yield _so_far(s.plays, "played")
    yield from _holdings(s)
    for p in _players(s):
        yield from _condition(s, p)


def _condition(s: State, p: Player) -> Iterator[str]:
    if s.drawn[p]:
        yield f"Player {p} has drawn {words.counted(s.drawn[p], 'card')}"
    if s.protected[p]:
        yield f"Player {p} is protected"
    yield from (f"Player {p} faces {each}" for each in Hardship if s.facing[p, each])


def _face(s: State, card: Card) -> Iterator[str]:
    def listed(side: dict[tuple[Card, Resource], int], *order: Resource) -> str:
        return words.listed(amount(side[card, each], each) for each in order if side[card, each])

    order = (GLORY, CROWNS) if s.lists_glory_first[card] else (CROWNS, GLORY)
    yield f"{card} is a {s.type_of[card]} card"
    yield f"{card} costs {amount(s.price[card], CROWNS)}"
    yield f"{card} gives {listed(s.frozen, CROWNS, GLORY)} when played"
    yield f"{card} produces {listed(s.passive, *order)} when melted"
    if s.badge[card]:
        yield f"{card} belongs to Era {ERAS[s.badge[card]]}"
