"""Writes out, as Givens or as Thens, what takes more than a declared phrase."""

from collections.abc import Iterator
from itertools import product

from misty_waters.economy.treasury import holding
from misty_waters.language.thens import faces_of, load_of, winners
from misty_waters.language.words import MistyWaters
from misty_waters.names import PLACE_NAMES, UNIT_NAMES
from misty_waters.opening.setting_up import unfold_the_map
from misty_waters.pieces import VESSELS, Asset, Nation
from misty_waters.places import NOWHERE, OPPOSITE
from misty_waters.state import FIGHTING, Side, Stage, State
from ruleslawyer import Game, words, writes_givens, writes_thens


@writes_givens
def givens(game: MistyWaters) -> Iterator[str]:
    s, blank = game.position, game.rules.blank(game.position.board)
    yield from _routes(game, blank)
    yield from _loads(s)
    for player in Nation:
        held = {asset: s.treasury[player, asset] for asset in Asset}
        if any(held.values()):
            yield f"{player} has {words.amounts(held)}"
    players = [player for player in Nation if s.playing[player]]
    if players and s.playing != blank.playing:
        yield f"the players are {words.listed(players)}"
    if s.stage in (*FIGHTING, Stage.SPOILS):
        unit_name, target = (UNIT_NAMES[s.fighter[side]] for side in Side)
        yield f"{unit_name} is fighting {target} by {s.style}, at the {s.stage}"
    yield from _dice(s)


def _routes(game: MistyWaters, blank: State) -> Iterator[str]:
    s, charted = game.position, Game(game.rules, blank.copy())
    charted.ask(unfold_the_map)
    if s.way == charted.position.way:
        yield "the stand-in map"
        return
    for (here, heading), there in s.way.items():
        if here <= there != NOWHERE and s.way[there, OPPOSITE[heading]] == here:
            yield f"a route runs {heading} through {PLACE_NAMES[here]} and {PLACE_NAMES[there]}"


def _loads(s: State) -> Iterator[str]:
    for ship in (ship for ship in VESSELS if s.present[ship]):
        load = load_of(s, ship)
        yield f"{UNIT_NAMES[ship]} carries {'only ' if load else ''}{words.amounts(load)}"


def _dice(s: State) -> Iterator[str]:
    return (f"the {e}'s dice are {words.listed(faces_of(s, e))}" for e in Side if s.dice[e])


@writes_thens
def thens(game: MistyWaters) -> Iterator[str]:
    s = game.position
    yield from _loads(s)
    for player, asset in product(Nation, Asset):
        held = game.ask(holding, player, asset)
        yield f"{player} has {held} {asset if held == 1 else words.plural(asset)}"
    yield from _dice(s)
    if s.stage in (Stage.DEAL, Stage.KEEP, Stage.SHOW) or s.poker_winner:
        yield from (f"{player}'s hand scores {s.mark[player]}" for player in Nation)
    if s.over:
        yield f"{words.listed(winners(s) or ['nobody'])} {'win' if winners(s)[1:] else 'wins'}"
