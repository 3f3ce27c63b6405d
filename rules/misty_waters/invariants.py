"""What is always true of Misty Waters, and some things that only seem to be."""

from misty_waters.battle import is_defeated, is_sturdy
from misty_waters.boarding import CLASH_DICE, fighters, worth
from misty_waters.broadside import target_of_fire
from misty_waters.building import BUILDINGS_OF_A_KIND, number_built
from misty_waters.cargo import ISLAND_STORE
from misty_waters.dice import showing
from misty_waters.moves import Give, Hit, Pass
from misty_waters.pieces import (
    EXPERIENCE,
    FIRST_MILITIA,
    ISLANDS,
    MILITIAS,
    PIRATES,
    SHIPS,
    VESSELS,
    Asset,
    Building,
    Hull,
    Item,
    Nation,
    Space,
)
from misty_waters.ships import is_in_trim, maximum_range
from misty_waters.shipyard import FLEET_LIMIT
from misty_waters.state import (
    ATTACKER,
    BROADSIDE,
    DEFENDER,
    DICE,
    FIGHTING,
    OTHER,
    Side,
    Stage,
    State,
)
from misty_waters.units import fleet_size
from ruleslawyer import fact, invariant, promise


@invariant("SHIPS.boards", "CARGO.holds", "CARGO.cabins", "CREW.posts")
def within_capacity(s: State) -> bool:
    """No ship holds more Cannons, Sailors, cargo, passengers or officers than its board allows."""
    return all(s.room[hull, Space.GUNS] > 0 for hull in Hull) and is_in_trim(s, s.inspected)


@fact("SHIPS.boards", provable=False)
def every_ship_inspected(s: State) -> bool:
    """The proof of within-capacity is about any one ship. At setup and in play, all are checked."""
    return all(is_in_trim(s, ship) for ship in SHIPS)


@invariant("TRADING.treasury")
def never_in_debt(s: State) -> bool:
    """No Treasury holds less than nothing, of Silver or of anything else."""
    return all(s.treasury[player, asset] >= 0 for player in Nation for asset in Asset)


@invariant("SHIPS.fleet")
def fleet_limit(s: State) -> bool:
    """No fleet is larger than the limit."""
    return all(fleet_size(s, player) <= FLEET_LIMIT for player in Nation)


@invariant("BUILDING.limits", "BUILDING.store")
def building_limits(s: State) -> bool:
    """The map never has too many of a building, nor an island too many Barrels or Crates."""
    goods = [s.ashore[island, item] for island in ISLANDS for item in (Item.BARREL, Item.CRATE)]
    return all(number_built(s, building) <= BUILDINGS_OF_A_KIND for building in Building) and all(
        0 <= stored <= ISLAND_STORE for stored in goods
    )


@invariant("BATTLE.declare")
def two_sides(s: State) -> bool:
    """A battle is between two units on the map, and only a player's ship starts a boarding."""
    attacker, defender = s.fighter[ATTACKER], s.fighter[DEFENDER]
    if s.stage not in FIGHTING and s.stage is not Stage.SPOILS:
        return s.style is BROADSIDE
    boardable = defender in VESSELS or defender in PIRATES or defender in MILITIAS
    return (
        attacker != defender
        and s.present[attacker]
        and (s.present[defender] or defender in MILITIAS)
        and (defender < FIRST_MILITIA if s.style is BROADSIDE else attacker in SHIPS and boardable)
    )


@invariant("BATTLE-CARDS.pass")
def in_good_order(s: State) -> bool:
    """A side that has passed isn't asked for a card, and nobody fires during a boarding."""
    if s.stage in (Stage.OPENING, Stage.CARDS):
        return not s.passed[s.acting]
    return s.style is BROADSIDE or s.stage not in (Stage.FIRE, Stage.CASUALTIES)


@invariant("BOARDING.dice", "BOARDING.losses")
def a_token_for_each_die(s: State) -> bool:
    """Each die in a boarding, rolled or in reserve, has a Sailor or a Cannon behind it."""
    if s.style is BROADSIDE or s.stage in (Stage.OPENING, Stage.VERDICT, Stage.SPOILS):
        return True
    return all(
        s.reserve[side] >= 0 and s.dice[side] + s.reserve[side] <= fighters(s, side)
        for side in Side
    )


@invariant("BOARDING.limits", "BOARDING.clashes")
def clash_limits(s: State) -> bool:
    """No throw of boarding dice has more than five a side, or twice the other side's."""
    return s.style is BROADSIDE or all(
        s.dice[side] <= min(CLASH_DICE, 2 * s.dice[OTHER[side]]) for side in Side
    )


@promise("BOARDING.limits", Pass)
def boarding_limits(before: State, after: State) -> bool:
    """Neither side takes more than ten dice into a boarding, or more than twice the other's."""
    if (
        before.style is BROADSIDE
        or before.stage is not Stage.OPENING
        or after.stage is not Stage.ROLL
    ):
        return True
    ours = after.dice[ATTACKER] + after.reserve[ATTACKER]
    theirs = after.dice[DEFENDER] + after.reserve[DEFENDER]
    return max(ours, theirs) <= min(10, 2 * min(ours, theirs))


@fact("BOARDING.cap")
def no_die_above_six(s: State) -> bool:
    """No die is worth more than 6, whatever is added to it."""
    return all(worth(s, side, die) <= 6 for side in Side for die in DICE)


@fact("RANGE.minimum")
def range_at_least_one(s: State) -> bool:
    """Every ship can sail at least one space, in any wind and any water."""
    either = (False, True)
    return all(
        maximum_range(s, ship, by_sea, by_lagoon) >= 1
        for ship in SHIPS
        if s.present[ship]
        for by_sea in either
        for by_lagoon in either
    )


@promise("TARGET.sturdy", Hit)
def three_sixes(before: State, after: State) -> bool:
    """One volley fells a full-strength Fort, Pirate, Caravel or Temple only with three sixes."""
    target = target_of_fire(before)
    fell = is_sturdy(target) and before.damage[target] == 0 and is_defeated(after, target)
    return not fell or showing(before, before.firing, 6) >= 3


@promise("DEALS.treasury", "DEALS.experience", Give)
def deals_mint_nothing(before: State, after: State) -> bool:
    """A deal makes nothing and destroys nothing, and never moves Experience."""
    return all(
        sum(after.treasury[p, asset] - before.treasury[p, asset] for p in Nation) == 0
        for asset in Asset
    ) and all(after.treasury[p, EXPERIENCE] == before.treasury[p, EXPERIENCE] for p in Nation)
