"""Writes a position out as Givens or as Thens."""

from collections.abc import Iterator

from misty_waters.economy.treasury import holding
from misty_waters.language.thens import condition, faces_of, load_of, winners
from misty_waters.language.words import MistyWaters, some, spelt
from misty_waters.names import PLACE_NAMES, UNIT_NAMES
from misty_waters.opening.setting_up import BERTHS, unfold_the_map
from misty_waters.pieces import (
    AFLOAT,
    MILITIAS,
    UNITS,
    VESSELS,
    Asset,
    Card,
    Hull,
    Nation,
    Space,
    Unit,
    Vessel,
)
from misty_waters.places import NOWHERE, OPPOSITE
from misty_waters.state import BOARDING, FIGHTING, Option, Side, Stage, State
from ruleslawyer import Game, words, writes_givens, writes_thens


@writes_givens
def givens(game: MistyWaters) -> Iterator[str]:
    s, blank = game.position, game.rules.blank(game.position.board)
    yield from (f"the {option} rule is in use" for option in Option if s.in_use[option])
    for hull in Hull:
        if room := {e: s.room[hull, e] for e in Space if s.room[hull, e] != blank.room[hull, e]}:
            yield f"a {hull} has room for {spelt(room)}"
    yield from (f"{player} owns {PLACE_NAMES[place]}" for place, player in s.flag.items() if player)
    yield from _routes(game, blank)
    for unit in (unit for unit in UNITS if s.present[unit]):
        yield from _unit(s, unit)
    for player in Nation:
        if held := some({asset: s.treasury[player, asset] for asset in Asset}):
            yield f"{player} has {spelt(held)}"
        cards = some({card: s.hand[player, card] for card in Card})
        yield from (f"{player} holds {words.counted(n, f'{c} card')}" for c, n in cards.items())
    players = [player for player in Nation if s.playing[player]]
    if players and s.playing != blank.playing:
        yield f"the players are {words.listed(players)}"
    if s.active is not blank.active:
        yield f"it is {s.active}'s turn"
    if s.phase is not blank.phase:
        yield f"it is the {s.phase}"
    if s.round != blank.round:
        yield f"it is Round {s.round}"
    if s.wind != blank.wind:
        yield f"the wind is {s.wind}"
    if s.stage in (*FIGHTING, Stage.SPOILS):
        unit_name, target = (UNIT_NAMES[s.fighter[side]] for side in Side)
        yield f"{unit_name} is fighting {target} by {s.style}, at the {s.stage}"
    yield from _dice(s)
    yield from (f"die {die} is behind duel {duel}" for die, duel in s.behind.items() if duel)


def _routes(game: MistyWaters, blank: State) -> Iterator[str]:
    s, charted = game.position, Game(game.rules, blank.copy())
    charted.ask(unfold_the_map)
    if s.way == charted.position.way:
        yield "the stand-in map"
        return
    for (here, heading), there in s.way.items():
        if there != NOWHERE and s.way[there, OPPOSITE[heading]] != here:
            yield f"{heading} of {PLACE_NAMES[here]} lies {PLACE_NAMES[there]}"
        elif here <= there != NOWHERE:
            yield f"a route runs {heading} through {PLACE_NAMES[here]} and {PLACE_NAMES[there]}"


def _unit(s: State, unit: Unit) -> Iterator[str]:
    name = UNIT_NAMES[unit]
    if unit in VESSELS:
        yield _load(s, unit)
    elif unit in MILITIAS:
        island = MILITIAS.index(unit)
        yield f"{PLACE_NAMES[island]} has a Militia of {s.militia[island]}"
    elif unit not in AFLOAT or s.at[unit] == BERTHS[unit]:
        yield f"{name} is in play"
    if unit in AFLOAT and s.at[unit] != BERTHS[unit]:
        yield f"{name} is at {PLACE_NAMES[s.at[unit]]}"
    if s.damage[unit]:
        yield f"{name} is damaged"


def _load(s: State, ship: Vessel) -> str:
    load = load_of(s, ship)
    return f"{UNIT_NAMES[ship]} carries {'only ' if load else ''}{spelt(load)}"


def _dice(s: State) -> Iterator[str]:
    return (f"the {e}'s dice are {words.listed(faces_of(s, e))}" for e in Side if s.dice[e])


@writes_thens
def thens(game: MistyWaters) -> Iterator[str]:
    s = game.position
    for unit, name in enumerate(UNIT_NAMES):
        yield f"{name} is {condition(s, unit).replace('in play', 'undamaged')}"
        if unit in VESSELS and s.present[unit]:
            yield _load(s, unit)
        if unit in AFLOAT and s.present[unit]:
            yield f"{name} is at {PLACE_NAMES[s.at[unit]]}"
    for player in Nation:
        yield from (f"{player} has {spelt({a: game.ask(holding, player, a)})}" for a in Asset)
    if s.stage in FIGHTING:
        whose = f"{s.acting}'s " if s.stage in (Stage.OPENING, Stage.CARDS) else ""
        yield f"play is at the {whose}{s.stage}"
        for side in Side if s.style is BOARDING else ():
            lost = s.dice_lost[side]
            yield f"the {side} has lost {lost} {'die' if lost == 1 else 'dice'}"
    yield from _dice(s)
    if s.stage in (Stage.DEAL, Stage.KEEP, Stage.SHOW) or s.poker_winner:
        yield from (f"{player}'s hand scores {s.mark[player]}" for player in Nation)
    if s.over:
        yield f"{words.listed(winners(s) or ['nobody'])} {'win' if winners(s)[1:] else 'wins'}"
