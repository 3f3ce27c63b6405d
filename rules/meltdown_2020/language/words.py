"""The nouns of the step language."""

import re
from collections import Counter
from typing import Self

from meltdown_2020.moves import people
from meltdown_2020.state import LIVING, PLAYERS, Face, Health, Player, Reactor, State, Vehicle
from ruleslawyer import Game, Hex, word, words

Meltdown = Game[State]

_GROUP = rf"({words.NUMBER}) (?:({'|'.join(LIVING)}) )?(?:person|people)"


class Crowd(Counter[Health]):
    """Some living people, by health."""

    @classmethod
    def on_foot(cls, s: State, h: Hex, player: int) -> Self:
        return cls({k: s.people[h, player, k] for k in LIVING if s.people[h, player, k]})

    @classmethod
    def aboard(cls, s: State, player: int, vehicle: Vehicle) -> Self:
        return cls({k: n for k in LIVING if (n := s.aboard[player, vehicle, k])})

    def __str__(self) -> str:
        groups = [people(self[health], health) for health in LIVING if self[health]]
        return words.listed(groups) if groups else "nobody"


@word(Crowd, rf"nobody|no one|{_GROUP}(?:{words.AND}{_GROUP})*")
def crowd(text: str) -> Crowd:
    """As in "2 healthy people and 1 very ill person". People are healthy unless it says not."""
    found = Crowd()
    for number, health in re.findall(_GROUP, text.lower()):
        found[Health(health or Health.HEALTHY)] += words.number(number)
    return found


@word(Player, words.NUMBER)
def player_number(text: str) -> int:
    if (player := words.number(text)) not in PLAYERS:
        raise ValueError(f"Players are numbered from 1 to {PLAYERS[-1]}, so there is no {text}.")
    return player


@word(Face, words.NUMBER)
@word(Reactor, words.NUMBER)
def reactor_number(text: str) -> int:
    """They share a word, so that a sentence can take a die's face for a reactor."""
    return words.number(text)


def seat(game: Meltdown, player: Player) -> None:
    game.position.players = max(game.position.players, player)


def standing(s: State) -> str:
    if not s.over:
        return f"it is the {s.step} step"
    winners = [player for player in PLAYERS if s.won[player]]
    if len(winners) == 1:
        return f"Player {winners[0]} wins"
    return f"Players {words.listed(winners)} share the win"
