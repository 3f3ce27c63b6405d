"""The words for cards, piles and amounts."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Self

from ruleslawyer import Game, word, words
from the_melt.moves import named
from the_melt.state import (
    CARDS,
    CROWNS,
    GLORY,
    ICE_HOUSE,
    PLAYERS,
    TYPES,
    WILD,
    Card,
    Player,
    Resource,
    State,
    Type,
    Zone,
)

TheMelt = Game[State]
Yield = dict[Resource, int]
EraNumeral = Annotated[int, "a Roman numeral"]

ERAS = ("", "I", "II", "III", "IV", "V")
OTHER_NAMES = {
    "Double Walls": Card.SMALL_ICE_HOUSE,
    "Industrial Complex": Card.BRANIKE_LEDARNY,
    "Ancient Wisdom": Card.YAKHCHAL,
    "Conveyor": Card.ICE_ELEVATOR,
    "Conveyor Belt": Card.ICE_ELEVATOR,
    "Tudor's Empire": Card.TUDORS_FLEET,
    "Baltazar": Card.BALTAZAR_USHCA,
    "Bureaucracy": Card.ICE_ADMINISTRATOR,
}
_NAMES = {name.lower(): card for name, card in ({c.value: c for c in CARDS} | OTHER_NAMES).items()}
_NAME = "|".join(map(re.escape, sorted(_NAMES, key=len, reverse=True)))
_SOME = rf"(?:({words.NUMBER}) )?({_NAME})(?:e?s)?(?: as (?:an? )?({'|'.join(TYPES)}))?"
_AMOUNT = rf"({words.NUMBER}) (crown|glory)s?"


class Pile(Counter[tuple[Card, Type | None]]):
    """Some cards. A melted Wild goes with its declared type."""

    @classmethod
    def of(cls, s: State, player: Player, zone: Zone) -> Self:
        counts: dict[tuple[Card, Type | None], int]
        counts = {(card, None): s.cards[player, zone, card] for card in CARDS}
        if zone is ICE_HOUSE:
            del counts[WILD, None]
            counts |= {(WILD, kind): s.melted_wilds[player, kind] for kind in TYPES}
        return cls({key: count for key, count in counts.items() if count})

    def __str__(self) -> str:
        return words.listed(_some(card, kind, count) for (card, kind), count in self.items())


def _some(card: Card, declared: Type | None, count: int) -> str:
    if count == 1:
        return named(card, declared)
    return words.counted(count, card) + (f" as {declared}" if declared else "")


def _list_of(item: str) -> str:
    return rf"nothing|{item}(?:{words.AND}{item})*"


def _parts(item: str, text: str) -> Iterator[tuple[str, ...]]:
    return iter(re.findall(item, text, re.IGNORECASE))


@word(Player, words.NUMBER)
def a_player(text: str) -> Player:
    if (player := words.number(text)) not in PLAYERS:
        raise ValueError(f"There is no Player {text}. The players are numbered 1 to 4.")
    return player


@word(Card, rf"(?:an? |the )?(?:{_NAME})")
def a_card(text: str) -> Card:
    return _NAMES[re.sub("^(an?|the) ", "", text.lower())]


@word(Pile, _list_of(_SOME))
def a_pile(text: str) -> Pile:
    pile = Pile()
    for count, name, kind in _parts(_SOME, text):
        pile[a_card(name), Type(kind.title()) if kind else None] += words.number(count or "1")
    return Pile(+pile)


@word(Yield, _list_of(_AMOUNT))
def a_yield(text: str) -> Yield:
    amounts = Counter[Resource]()
    for count, name in _parts(_AMOUNT, text):
        amounts[GLORY if name.lower() == "glory" else CROWNS] += words.number(count)
    return dict(amounts)


@word(EraNumeral, "|".join(ERAS[1:]))
def an_era(text: str) -> int:
    return ERAS.index(text.upper())


def amount(count: int, resource: Resource) -> str:
    return f"{count} Glory" if resource is GLORY else words.counted(count, "Crown")


def seated(s: State, player: Player) -> Player:
    if player > s.players:
        raise ValueError(f'There is no Player {player} here. Begin with "there are 4 players".')
    return player
