"""The trial: a stand-in for the map, so that random play has a game to finish.

It is not the published game. Ships go anywhere at once, and opponents turn up by chance.
"""

from misty_waters.components import MonsterCard
from misty_waters.moves import Meet, Sail
from misty_waters.names import MONSTER_NAMES
from misty_waters.pieces import (
    BASES,
    EXPERIENCE,
    FIRST_FORT,
    GALLEASS,
    MONSTERS,
    PORTS,
    SAILOR,
    SEA,
    SHIPS,
    SILVER,
    TAVERNS,
    Card,
    Hull,
    Item,
    Nation,
    Place,
    Ship,
    Space,
    Unit,
)
from misty_waters.ships import BOARDS
from misty_waters.shipyard import launch
from misty_waters.state import Option, Phase, State
from misty_waters.taverns import stop_at
from misty_waters.units import ship_of
from ruleslawyer import Board, blank, component, effect, guard, parameter, rule, setup

TRIAL_ROUNDS: int = parameter("trial_rounds")
MONSTER_CARDS: dict[str, MonsterCard] = component("monsters")
GALLEASS_SAILORS: int = parameter("galleass_sailors")


@blank("SHIPS.boards", "MONSTER.kill")
def empty_sea(board: Board) -> State:
    s = State(board)
    for hull, printed in BOARDS.items():
        spots = (printed.cannons, printed.sailors, printed.holds, printed.cabins)
        s.room |= {(hull, space): number for space, number in zip(Space, spots, strict=True)}
    for monster, name in zip(MONSTERS, MONSTER_NAMES, strict=True):
        s.killing_roll[monster] = MONSTER_CARDS[name].killing_roll
    s.at = dict.fromkeys(s.at, SEA)
    s.home = dict(zip(Nation, BASES, strict=False))
    s.playing |= {Nation.BLUE: True, Nation.RED: True}
    return s


@setup("TRIAL.outline")
def trial() -> State:
    s = empty_sea(Board())
    s.trial_rounds = TRIAL_ROUNDS
    s.in_use |= {option: option is not Option.SIMPLIFIED for option in Option}
    for island, player in enumerate((Nation.BLUE, Nation.RED)):
        s.flag[s.home[player]] = s.flag[island] = player
        s.treasury[player, SILVER] = 30
        s.treasury[player, EXPERIENCE] = 2
        s.hand |= {(player, card): 1 for card in Card}
        for hull in (Hull.SLOOP, Hull.CARAVEL):
            launch(s, ship_of(player, hull), s.home[player])
    return s


@rule("TRIAL.outline")
def count_down(s: State) -> None:
    if s.trial_rounds > 0:
        s.trial_rounds -= 1
        s.met = False
        s.harvest = s.trial_rounds > 0
        for ship in SHIPS:
            s.sailed[ship] = False
        if s.trial_rounds == 0:
            s.phase = Phase.TALLY


@guard("TRIAL.outline", Sail, Meet)
def in_the_trial(s: State) -> bool:
    return s.trial_rounds > 0


@guard("TRIAL.sail", Sail)
def may_sail_there(s: State, ship: Ship, place: Place) -> bool:
    open_to_it = place not in BASES or s.flag[place] is s.active
    return open_to_it and place != s.at[ship] and not (s.sailed[ship] or s.attacked[ship])


@effect("TRIAL.sail", Sail)
def sail(s: State, ship: Ship, place: Place) -> None:
    stop_at(s, ship, place)
    s.sailed[ship] = True
    s.alongside[ship] = place not in BASES
    s.poker_card = s.poker_card or place in TAVERNS


@guard("TRIAL.meet", Meet)
def one_meeting_a_round(s: State) -> bool:
    return s.phase is Phase.WHEEL and not (s.met or s.harvest or s.over)


@guard("TRIAL.meet", Meet)
def a_new_opponent(s: State, unit: Unit) -> bool:
    gone_for_good = unit == GALLEASS and treasure_has_sailed(s)
    return GALLEASS <= unit < FIRST_FORT and not (s.present[unit] or gone_for_good)


@rule("TRIAL.meet")
def treasure_has_sailed(s: State) -> bool:
    ashore = any(s.ashore[place, Item.TREASURE] > 0 for place in PORTS)
    return s.treasure_lost or ashore or any(s.aboard[ship, Item.TREASURE] > 0 for ship in SHIPS)


@effect("TRIAL.meet", Meet)
def meet(s: State, unit: Unit) -> None:
    s.met = True
    s.alongside[unit] = True
    bring_on(s, unit)


@rule("TARGET.galleass")
def bring_on(s: State, unit: Unit) -> None:
    s.present[unit] = True
    if unit == GALLEASS:
        s.aboard[unit, SAILOR] = GALLEASS_SAILORS
        s.aboard[unit, Item.TREASURE] = 1
