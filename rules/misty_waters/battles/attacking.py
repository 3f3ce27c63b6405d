"""Who may attack whom, and how."""

from misty_waters.battles.dice import take_up
from misty_waters.moves import Aim, Attack, Land, PlayOn, Sail
from misty_waters.pieces import (
    AFLOAT,
    ALL_SHIPS,
    BATTERIES,
    CANNON,
    CARAVELS,
    DUTCHMAN,
    FENCERS,
    FIRST_MILITIA,
    FORTS,
    GALLEASS,
    MILITIAS,
    MONSTERS,
    PIRATES,
    SAILOR,
    SHIPS,
    TEMPLE,
    VESSELS,
    Building,
    Card,
    Nation,
    Ship,
    Unit,
)
from misty_waters.places import BASES, TAVERNS
from misty_waters.sea.geography import adjacent, is_blocked, joined, neighbours
from misty_waters.sea.ports import at_a_trading_post, has_militia, stands
from misty_waters.state import (
    ATTACKER,
    BOARDING,
    BROADSIDE,
    DEFENDER,
    OTHER,
    Option,
    Phase,
    Side,
    Stage,
    State,
    Style,
)
from misty_waters.units import allies, at_sea, carries, is_player_ship, owner, place_of
from ruleslawyer import effect, guard, parameter, rule

NO_BROADSIDE_WIND: int = parameter("no_broadside_wind")
NO_BOARDING_WIND: int = parameter("no_boarding_wind")


@rule("BATTLE.declare")
def commander(s: State, side: Side) -> Nation | None:
    return owner(s, s.fighter[side])


@rule("PRIZE.seize")
def victor(s: State) -> Unit:
    return s.fighter[s.acting]


@rule("PRIZE.seize")
def prize(s: State) -> Unit:
    return s.fighter[OTHER[s.acting]]


@guard("ROUND.turns", Attack)
def a_time_to_attack(s: State) -> bool:
    return not s.over and s.stage is Stage.PEACE and s.phase in (Phase.TURNS, Phase.NPC)


@guard("BATTLE.attackers", Aim, Attack)
def is_an_attacker(s: State, unit: Unit) -> bool:
    if not s.present[unit]:
        return False
    if s.phase is Phase.NPC:
        return npc_attacks(unit)
    return (unit in SHIPS or unit in FORTS) and owner(s, unit) is s.active


@rule("BATTLE.attackers")
def npc_attacks(unit: Unit) -> bool:
    return unit in PIRATES or unit in MONSTERS or unit in BATTERIES


@guard("ROUND.actions-last", Attack, Land, Sail, PlayOn)
def before_any_action(s: State) -> bool:
    return s.phase is Phase.NPC or not s.acted


@guard("BATTLE.once", Aim, Attack)
def first_attack(s: State, unit: Unit) -> bool:
    return not s.attacked[unit]


@guard("BATTLE.adjacent", Attack)
def next_to_the_target(s: State, unit: Unit, target: Unit, style: Style) -> bool:
    return adjacent(s, unit, target) or (style is BROADSIDE and in_long_range(s, unit, target))


@rule("CARDS.long-shot")
def in_long_range(s: State, unit: Unit, target: Unit) -> bool:
    if unit not in SHIPS or target not in AFLOAT or not (s.long_shot[unit] and s.present[target]):
        return False
    return any(joined(s, between, s.at[target]) for between in neighbours(s, s.at[unit]))


@guard("BATTLE.targets", "TEAMS.peace", Attack)
def is_a_target(s: State, unit: Unit, target: Unit) -> bool:
    if not s.present[target] or target == DUTCHMAN or target >= FIRST_MILITIA:
        return False
    if unit in PIRATES:
        return is_player_ship(s, target) or pirates_also_attack(target)
    if unit in MONSTERS:
        return target in ALL_SHIPS
    if owner(s, unit) is None:
        return is_player_ship(s, target)
    return not allies(s, owner(s, unit), owner(s, target))


@rule("BATTLE.targets")
def pirates_also_attack(target: Unit) -> bool:
    return target in FORTS or target in MONSTERS


@guard("TARGET.temple", Attack)
def temple_is_in_use(s: State, target: Unit) -> bool:
    return target != TEMPLE or s.in_use[Option.TEMPLE]


@guard("BATTLE.shelter", Attack)
def target_is_exposed(s: State, unit: Unit, target: Unit) -> bool:
    place = place_of(s, target)
    if target in SHIPS and stands(s, place, Building.FORT):
        return owner(s, unit) is not None and owner(s, unit) is s.flag[place]
    return place not in BASES and place not in TAVERNS


@guard("BATTLE.break-out", Attack)
def not_from_shelter(s: State, unit: Unit) -> bool:
    return unit not in SHIPS or not at_a_trading_post(s, unit) or is_blocked(s, s.at[unit])


@guard("MONSTER.shallows", Attack)
def in_deep_water(s: State, unit: Unit, target: Unit) -> bool:
    return unit not in MONSTERS or within_a_monsters_reach(s, target)


@rule("MONSTER.shallows")
def within_a_monsters_reach(s: State, target: Unit) -> bool:
    return at_sea(s, target)


@rule("BATTLE.wind")
def too_rough_to_aim(s: State, unit: Unit) -> bool:
    return unit in ALL_SHIPS and at_sea(s, unit) and s.wind >= NO_BROADSIDE_WIND


@guard("BATTLE.wind", Attack)
def wind_allows_it(s: State, unit: Unit, target: Unit, style: Style) -> bool:
    if style is BROADSIDE:
        return not too_rough_to_aim(s, unit)
    return s.wind < NO_BOARDING_WIND or in_calm_water(s, unit, target)


@rule("BATTLE.wind")
def in_calm_water(s: State, unit: Unit, target: Unit) -> bool:
    return not (at_sea(s, unit) or at_sea(s, target))


@guard("BATTLE.boardable", "PIRATE-BOARDING.allowed", Attack)
def can_be_boarded(s: State, unit: Unit, target: Unit, style: Style) -> bool:
    pirate = target in PIRATES and s.in_use[Option.PIRATE_BOARDING]
    return style is BROADSIDE or (unit in SHIPS and (target in VESSELS or pirate))


@effect("BATTLE.declare", "BATTLE.once", Attack)
def attack(s: State, unit: Unit, target: Unit, style: Style) -> None:
    s.attacked[unit] = True
    s.to_attack[unit] = False
    s.aiming = None
    s.quarry = 0
    s.engaged = True
    join_battle(s, unit, target, style)


@rule("BATTLE.declare")
def join_battle(s: State, unit: Unit, target: Unit, style: Style) -> None:
    s.fighter[ATTACKER] = unit
    s.fighter[DEFENDER] = target
    s.style = style
    take_up(s, 0, 0)
    offer_cards(s, Stage.OPENING)


@rule("BATTLE-CARDS.turns")
def offer_cards(s: State, stage: Stage) -> None:
    s.stage = stage
    s.acting = DEFENDER
    s.passed[ATTACKER] = False
    s.passed[DEFENDER] = False


@guard("MILITIA.landing", Land)
def at_a_rival_militia(s: State, ship: Ship) -> bool:
    return has_militia(s, s.at[ship]) and not allies(s, s.flag[s.at[ship]], s.active)


@guard("BATTLE.once", Land)
def first_landing(s: State, ship: Ship) -> bool:
    return first_attack(s, ship)


@guard("MILITIA.landing", Land)
def sailors_are_aboard(s: State, ship: Ship, sailors: int) -> bool:
    return sailors <= s.aboard[ship, SAILOR]


@guard("MILITIA.ship-keeper", Land)
def a_cannon_stays(s: State, ship: Ship, cannons: int) -> bool:
    return cannons <= s.aboard[ship, CANNON] - 1


@guard("MILITIA.landing", Land)
def a_real_party(s: State, ship: Ship, sailors: int, cannons: int, fencer: bool) -> bool:
    return sailors + cannons > 0 and (not fencer or carries(s, ship, FENCERS))


@effect("MILITIA.landing", Land)
def land(s: State, ship: Ship, sailors: int, cannons: int, fencer: bool) -> None:
    s.landed_sailors = sailors
    s.landed_cannons = cannons
    s.landed_fencer = fencer
    attack(s, ship, FIRST_MILITIA + s.at[ship], BOARDING)


@rule("MILITIA.landing")
def is_ashore(s: State, side: Side) -> bool:
    return side is ATTACKER and s.fighter[DEFENDER] in MILITIAS


@rule("BATTLE.defeat")
def is_defeated(s: State, unit: Unit) -> bool:
    if unit in SHIPS:
        return s.aboard[unit, CANNON] <= 0
    if unit == GALLEASS:
        return s.aboard[unit, SAILOR] <= 0
    if unit in MILITIAS:
        return s.militia[place_of(s, unit)] == 0
    return s.damage[unit] >= (2 if is_sturdy(unit) else 1)


@rule("TARGET.sturdy")
def is_sturdy(unit: Unit) -> bool:
    return unit in FORTS or unit in PIRATES or unit in CARAVELS or unit == TEMPLE


@rule("BATTLE.end")
def clear_the_table(s: State) -> None:
    s.stage = Stage.PEACE
    s.style = BROADSIDE
    s.acting = ATTACKER
    s.firing = ATTACKER
    s.last_throw = False
    s.pushed = False
    s.rearmed = False
    s.duels_left = 0
    s.landed_sailors = 0
    s.landed_cannons = 0
    s.landed_fencer = False
    take_up(s, 0, 0)
    for side in Side:
        s.fighter[side] = 0
        s.passed[side] = False
        s.reserve[side] = 0
        s.dice_lost[side] = 0
        for card in Card:
            s.played[side, card] = False
