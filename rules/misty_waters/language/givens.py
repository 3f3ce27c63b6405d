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
    GALLEASS,
    PIRATES,
    PLANTATIONS,
    SEATS,
    SHIPS,
    TEMPLE,
    Asset,
    Card,
    Hull,
    Item,
    Monster,
    Nation,
    Ship,
    Space,
    Unit,
    Vessel,
)
from misty_waters.places import BASES, ISLANDS, Island, Place, Store, X
from misty_waters.state import (
    ATTACKER,
    DEFENDER,
    DICE,
    DUELS,
    FACES,
    FORCES,
    MOST,
    SECOND_ROW,
    Option,
    Phase,
    Side,
    Stage,
    State,
    Style,
)
from misty_waters.turn import begin_turn
from ruleslawyer import given


def _on_the_map(game: MistyWaters, unit: Unit) -> State:
    if not game.position.present[unit]:
        raise ValueError(f"{UNIT_NAMES[unit]} isn't in play. First say where it is.")
    return game.position


def _inspect(game: MistyWaters) -> None:
    """Shows any overloaded ship to within-capacity, which refuses such Givens."""
    overloaded = (ship for ship in SHIPS if not game.ask(is_in_trim, ship))
    game.position.inspected = next(overloaded, 0)


@given("the {option} rule/variant is in use")
def option_in_use(game: MistyWaters, option: Option) -> None:
    game.position.in_use[option] = True


@given("the players are {players}")
def seated(game: MistyWaters, players: list[Nation]) -> None:
    """A blank position has Blue and Red."""
    game.position.playing = {player: player in players for player in Nation}
    game.position.priority = min(players, key=SEATS.__getitem__)


@given("it is {player}'s turn")
def turn_of(game: MistyWaters, player: Nation) -> None:
    game.position.playing[player] = True
    game.ask(begin_turn, player)


@given("it is the {phase}")
def in_phase(game: MistyWaters, phase: Phase) -> None:
    game.position.phase = phase


@given("the wind is {force}")
def wind(game: MistyWaters, force: int) -> None:
    game.position.wind = within("The wind", force, range(1, 13))


@given("the wind changes speed by {change}")
def wind_speed(game: MistyWaters, change: Change) -> None:
    """In every box of the track."""
    game.position.wind_speed = dict.fromkeys(FORCES, within("The change", change, range(-3, 2)))


@given("a {hull} has room for {spaces}")
def room_for(game: MistyWaters, hull: Hull, spaces: dict[Space, int]) -> None:
    """So that a scenario needn't rely on a stand-in ship board."""
    for space, number in spaces.items():
        game.position.room[hull, space] = within(f"The room for a {space}", number, range(11))
    _inspect(game)


@given("{monster} is killed by a {face}")
def killing_roll(game: MistyWaters, monster: Monster, face: int) -> None:
    game.position.killing_roll[monster] = within("A die", face, FACES)


@given("{ship} carries {items}")
def carrying(game: MistyWaters, ship: Vessel, items: dict[Item, int]) -> None:
    """Puts it in play. What isn't named stays as it was."""
    bring_into_play(game, ship)
    for item, number in (items or dict.fromkeys(Item, 0)).items():
        game.position.aboard[ship, item] = within("A count", number, range(MOST + 1))
    _inspect(game)


@given("{ship} carries only {items}")
def carrying_only(game: MistyWaters, ship: Vessel, items: dict[Item, int]) -> None:
    carrying(game, ship, dict.fromkeys(Item, 0) | items)


@given("{unit} is damaged")
def damaged(game: MistyWaters, unit: Unit) -> None:
    if unit not in (*FORTS, *PIRATES, *CARAVELS, TEMPLE):
        raise ValueError("Only a Fort, a Pirate, a Conquistador Caravel or the Temple is damaged.")
    _on_the_map(game, unit).damage[unit] = 1


@given("cards add {speed} to the speed of {ship}")
def card_speed(game: MistyWaters, speed: int, ship: Ship) -> None:
    _on_the_map(game, ship).card_speed[ship] = within("What cards add", speed, range(4))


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


@given("production is due")
def production_due(game: MistyWaters) -> None:
    game.position.harvest = True


@given("{player} has {assets}")
def treasury(game: MistyWaters, player: Nation, assets: dict[Asset, int]) -> None:
    for asset, number in assets.items():
        game.position.treasury[game.ask(keeper, player, asset), asset] = number


@given("{player} holds {number} {card} card(s)")
def hand(game: MistyWaters, player: Nation, number: int, card: Card) -> None:
    game.position.hand[player, card] = number


@given("{player} has a Skull-Rock")
def cursed(game: MistyWaters, player: Nation) -> None:
    game.position.skull_rock[player] = True


@given("{player} has had {number} defeat(s)")
def defeats(game: MistyWaters, player: Nation, number: int) -> None:
    game.position.was_defeated[player] = number > 0


@given("a Tavern Card calls for Dice Poker")
def poker_card(game: MistyWaters) -> None:
    game.position.poker_card = True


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


@given("die {die} is behind duel {duel}")
def behind(game: MistyWaters, die: int, duel: int) -> None:
    game.position.behind[within("A second-row die", die, SECOND_ROW)] = within(
        "A duel", duel, DUELS
    )


@given("{player} commands the Galleass")
def commands_the_galleass(game: MistyWaters, player: Nation) -> None:
    """Puts it in play, with its Sailors and the Treasure."""
    bring_into_play(game, GALLEASS)
    game.position.galleass_owner = player
