"""Steps that arrange a position."""

from misty_waters.economy.building import set_militia
from misty_waters.economy.ships import is_in_trim
from misty_waters.economy.treasury import keeper
from misty_waters.language.charting import bring_into_play
from misty_waters.language.words import Change, MistyWaters, within
from misty_waters.names import UNIT_NAMES
from misty_waters.pieces import (
    CARAVELS,
    FORTS,
    PIRATES,
    PLANTATIONS,
    SEATS,
    SHIPS,
    TEMPLE,
    Asset,
    Item,
    Nation,
    Unit,
    Vessel,
)
from misty_waters.places import BASES, ISLANDS, Island, Place, Store, X
from misty_waters.state import (
    ATTACKER,
    DEFENDER,
    DICE,
    FORCES,
    MOST,
    Option,
    Side,
    Stage,
    State,
    Style,
)
from misty_waters.turn import begin_turn
from ruleslawyer import given


def on_the_map(game: MistyWaters, unit: Unit) -> State:
    if not game.position.present[unit]:
        raise ValueError(f"{UNIT_NAMES[unit]} isn't in play. First say where it is.")
    return game.position


def inspect_ships(game: MistyWaters) -> None:
    """Shows any overloaded ship to within-capacity, which refuses such Givens."""
    overloaded = (ship for ship in SHIPS if not game.ask(is_in_trim, ship))
    game.position.inspected = next(overloaded, 0)


@given("the players are {players}")
def seated(game: MistyWaters, players: list[Nation]) -> None:
    """A blank position has Blue and Red."""
    game.position.playing = {player: player in players for player in Nation}
    game.position.priority = min(players, key=SEATS.__getitem__)


@given("it is {player}'s turn")
def turn_of(game: MistyWaters, player: Nation) -> None:
    game.position.playing[player] = True
    game.ask(begin_turn, player)


@given("the wind changes speed by {change}")
def wind_speed(game: MistyWaters, change: Change) -> None:
    """In every box of the track."""
    game.position.wind_speed = dict.fromkeys(FORCES, within("The change", change, range(-3, 2)))


@given("{ship} carries {items}")
def carrying(game: MistyWaters, ship: Vessel, items: dict[Item, int]) -> None:
    """Puts it in play. What isn't named stays as it was."""
    bring_into_play(game, ship)
    for item, number in (items or dict.fromkeys(Item, 0)).items():
        game.position.aboard[ship, item] = within("A count", number, range(MOST + 1))
    inspect_ships(game)


@given("{ship} carries only {items}")
def carrying_only(game: MistyWaters, ship: Vessel, items: dict[Item, int]) -> None:
    carrying(game, ship, dict.fromkeys(Item, 0) | items)


@given("{unit} is damaged")
def damaged(game: MistyWaters, unit: Unit) -> None:
    if unit not in (*FORTS, *PIRATES, *CARAVELS, TEMPLE):
        raise ValueError("Only a Fort, a Pirate, a Conquistador Caravel or the Temple is damaged.")
    on_the_map(game, unit).damage[unit] = 1


@given("{player} owns {places}")
def owns(game: MistyWaters, player: Nation, places: list[Place]) -> None:
    if any(place not in (*ISLANDS, *BASES, X) for place in places):
        raise ValueError("Only an island or a Base has an owner.")
    game.position.flag |= dict.fromkeys(places, player)


@given("{island} has a Militia of {sailors}")
def militia(game: MistyWaters, island: Island, sailors: int) -> None:
    """With the Plantation that it guards, and the advanced rule."""
    s = game.position
    s.in_use[Option.MILITIA] = s.present[PLANTATIONS[island]] = True
    game.ask(set_militia, island, within("A Militia", sailors, range(11)))


@given("{items} lies/lie at/on {place}")
def lying(game: MistyWaters, items: dict[Item, int], place: Store) -> None:
    game.position.ashore |= {(place, item): number for item, number in items.items()}


@given("{player} has {assets}")
def treasury(game: MistyWaters, player: Nation, assets: dict[Asset, int]) -> None:
    for asset, number in assets.items():
        game.position.treasury[game.ask(keeper, player, asset), asset] = number


@given("{player} has had {number} defeat(s)")
def defeats(game: MistyWaters, player: Nation, number: int) -> None:
    game.position.was_defeated[player] = number > 0


@given("{unit} is fighting {target} by {style}, at the {stage}")
def mid_battle(game: MistyWaters, unit: Unit, target: Unit, style: Style, stage: Stage) -> None:
    """For a position in the middle of a battle. The first is the attacker."""
    s = game.position
    s.fighter, s.style, s.stage = {ATTACKER: unit, DEFENDER: target}, style, stage
    s.acting = DEFENDER if stage is Stage.OPENING else ATTACKER


@given("the {side}'s dice are {faces}")
def dice_show(game: MistyWaters, side: Side, faces: list[int]) -> None:
    """In order, from die 1. A 0 is a die that is still to be rolled."""
    s = game.position
    s.dice[side] = within("The number of dice", len(faces), DICE)
    for die, face in enumerate(faces, 1):
        s.die[side, die] = within("A die", face, range(7))
