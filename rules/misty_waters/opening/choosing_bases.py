"""The first choices of the game. Nations are all alike, so taking a flag only gives way."""

from misty_waters.economy.shipyard import largest_fleet, launch
from misty_waters.moves import ChooseBase, ChooseFlag, Deal, NextPhase, TurnUp
from misty_waters.pieces import Hull, Nation
from misty_waters.places import BASES, NE_BASE, NW_BASE, SE_BASE, SW_BASE, W_BASE, Base
from misty_waters.state import Option, Phase, Stage, State
from misty_waters.units import allies, fleet_size, ship_of
from ruleslawyer import effect, guard, rule

ACROSS = {NE_BASE: SW_BASE, SW_BASE: NE_BASE, NW_BASE: SE_BASE, SE_BASE: NW_BASE}
CORNERS = tuple(ACROSS)


@rule("SETUP.bases")
def has_a_base(s: State, player: Nation) -> bool:
    return any(s.flag[base] is player for base in BASES)


@rule("SETUP.bases")
def next_to_choose(s: State) -> Nation | None:
    """Round the table to the left, and then back."""
    for player in Nation:
        if s.waiting[player]:
            return player
    for player in (Nation.ORANGE, Nation.WHITE, Nation.RED, Nation.BLUE):
        if s.playing[player] and not has_a_base(s, player):
            return player
    return None


@guard("SETUP.bases", ChooseBase, ChooseFlag)
def a_time_to_choose(s: State) -> bool:
    return s.phase is Phase.SETUP and s.stage is Stage.PEACE


@guard("SETUP.bases", ChooseBase, ChooseFlag)
def chooses_next(s: State, player: Nation) -> bool:
    return player is next_to_choose(s)


@guard("SETUP.bases", Deal, TurnUp, NextPhase)
def all_have_chosen(s: State) -> bool:
    return s.phase is not Phase.SETUP or next_to_choose(s) is None


@guard("SETUP.bases", ChooseFlag)
def has_no_flag(s: State, player: Nation) -> bool:
    return s.waiting[player]


@effect("SETUP.bases", ChooseFlag)
def choose_flag(s: State, player: Nation) -> None:
    s.waiting[player] = False


@guard("SETUP.open-bases", ChooseBase)
def is_open_to_so_many(s: State, place: Base) -> bool:
    players = sum(s.playing[player] for player in Nation)
    if s.flag[place] is not None:
        return False
    if players == 2:
        return place in (NE_BASE, SW_BASE)
    return place in (W_BASE, NE_BASE, SE_BASE) if players == 3 else place in CORNERS


@guard("TEAMS.bases", ChooseBase)
def opposite_the_teammate(s: State, player: Nation, place: Base) -> bool:
    if not s.in_use[Option.TEAMS] or place not in CORNERS:
        return True
    partnered = any(allies(s, s.flag[base], player) for base in CORNERS)
    facing = s.flag[ACROSS[place]]
    return allies(s, facing, player) if partnered else facing is None


@guard("SETUP.fleet", ChooseBase)
def has_no_ships_yet(s: State, player: Nation) -> bool:
    return fleet_size(s, player) == 0


@effect("SETUP.bases", "SETUP.fleet", "OPTIONS.shortened", "OPTIONS.simplified", ChooseBase)
def choose_base(s: State, player: Nation, place: Base) -> None:
    s.waiting[player] = False
    s.flag[place] = player
    s.home[player] = place
    launch(s, ship_of(player, Hull.SLOOP), place)
    second = ship_of(player, Hull.BRIG if s.in_use[Option.SHORTENED] else Hull.CARAVEL)
    alone = s.in_use[Option.SIMPLIFIED] and not s.in_use[Option.SHORTENED]
    if not alone and largest_fleet(s) > 1:
        launch(s, second, place)
