"""How a position looks: each unit with what it carries, then the dice, duel by duel."""

from collections.abc import Iterator
from typing import Literal

from misty_waters.boarding import duels, larger_side, spare_dice, stack, strength
from misty_waters.language.thens import load_of, winners
from misty_waters.language.words import MistyWaters, some
from misty_waters.names import PLACE_NAMES, UNIT_NAMES
from misty_waters.pieces import (
    CANNON,
    EXPERIENCE,
    MILITIAS,
    OFFICERS,
    SAILOR,
    SHIPS,
    SILVER,
    SPARES,
    UNITS,
    VESSELS,
    Asset,
    Item,
    Nation,
    Unit,
)
from misty_waters.places import OPEN_SEA
from misty_waters.state import (
    ATTACKER,
    BOARDING,
    DEFENDER,
    DICE,
    FIGHTING,
    Phase,
    Side,
    Stage,
    State,
)
from misty_waters.units import owner
from ruleslawyer import Cell, Picture, Token, diagram, words

LINED_UP = FIGHTING[FIGHTING.index(Stage.ARRANGE) : FIGHTING.index(Stage.CASUALTIES)]
COLOURS = {ATTACKER: "#f3d9a4", DEFENDER: "#cfe3c5"}
FLAGS = dict(zip(Nation, ("#2166c0", "#c8362f", "#f4f4f4", "#e58a1f"), strict=True))


@diagram
def picture(game: MistyWaters) -> Picture:
    s = game.position
    shown = [_unit_area(game, unit) for unit in UNITS if s.present[unit]]
    shown += [_treasury_area(s, player) for player in Nation]
    return Picture(_caption(s), areas=(*(c for c in shown if c.tokens), *_dice_areas(game)))


def _caption(s: State) -> str:
    if s.over:
        return f"Viceroy: {words.listed(winners(s))}"
    if s.stage in (*FIGHTING, Stage.SPOILS):
        attacker, defender = (UNIT_NAMES[s.fighter[side]] for side in Side)
        return f"{attacker} attacks {defender} by {s.style}: the {s.stage}"
    return f"{s.active}'s turn" if s.phase is Phase.TURNS else f"the {s.phase}"


def _unit_area(game: MistyWaters, unit: Unit) -> Cell:
    s, label = game.position, UNIT_NAMES[unit]
    player = game.ask(owner, unit)
    colour = FLAGS[player] if player else "#55504a"
    load = load_of(s, unit) if unit in VESSELS else {}
    if unit in MILITIAS:
        load = {SAILOR: s.militia[MILITIAS.index(unit)]}
    if unit in SHIPS and s.at[unit] not in OPEN_SEA:
        label += f", at {PLACE_NAMES[s.at[unit]]}"
    tokens = [Token(item, _letter(item), n, _shape(item), colour) for item, n in load.items()]
    if s.damage[unit]:
        tokens.append(Token("Damage Marker", "!", s.damage[unit], "diamond", "#d9480f"))
    bare = Token("empty hull" if unit in VESSELS else "undamaged unit", "U", 1, "diamond", colour)
    return Cell(label[0].upper() + label[1:], tuple(tokens or [bare]))


def _letter(item: Item) -> str:
    return {Item.CRATE: "K", Item.CHEST: "X", Item.CARD: "M"}.get(item) or (
        "F" if "Fencing" in item else item.split()[-1][0]
    )


def _shape(item: Item) -> Literal["circle", "triangle", "square"]:
    if item in (CANNON, SAILOR):
        return "circle"
    return "triangle" if item in (*OFFICERS, *SPARES) else "square"


def _treasury_area(s: State, player: Nation) -> Cell:
    held = some({asset: s.treasury[player, asset] for asset in Asset})
    names = {SILVER: "Silver Coin", EXPERIENCE: "Experience Token"}
    tokens = (
        Token(names.get(asset, asset), "$" if asset is SILVER else asset[0], n, colour="#c9ccd1")
        for asset, n in held.items()
    )
    return Cell(f"{player}'s Treasury", tuple(tokens))


def _dice_areas(game: MistyWaters) -> Iterator[Cell]:
    s = game.position
    if s.style is BOARDING and s.stage in LINED_UP:
        for duel in range(1, game.ask(duels) + 1):
            totals = " against ".join(str(game.ask(strength, side, duel)) for side in Side)
            dice = (_die(s, side, die) for side in Side for die in game.ask(stack, side, duel))
            yield Cell(f"Duel {duel}, {totals}", tuple(dice))
        if unplaced := [die for die in game.ask(spare_dice) if not s.behind[die]]:
            side = game.ask(larger_side)
            yield Cell("To place", tuple(_die(s, side, die) for die in unplaced))
        return
    for side in (side for side in Side if s.dice[side]):
        label = f"The {side}'s dice" if s.stage in FIGHTING else "The hand"
        yield Cell(label, tuple(_die(s, side, die) for die in DICE[: s.dice[side]]))


def _die(s: State, side: Side, die: int) -> Token:
    face = str(s.die[side, die] or "?")
    name = f"{side}'s {face}" if s.style is BOARDING and s.stage in LINED_UP else face
    return Token(name, face, 1, "die", COLOURS[side])
