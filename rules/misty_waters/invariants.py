"""What is always true of Misty Waters, and some things that only seem to be."""

from misty_waters.battles.attacking import is_defeated, is_sturdy
from misty_waters.battles.boarding import CLASH_DICE, fighters, worth
from misty_waters.battles.broadside import target_of_fire
from misty_waters.battles.dice import showing
from misty_waters.decks.hands import has_too_many
from misty_waters.economy.building import BUILDINGS_OF_A_KIND, number_built
from misty_waters.economy.cargo import ISLAND_STORE
from misty_waters.economy.ships import cabin_cards, is_in_trim
from misty_waters.economy.shipyard import largest_fleet
from misty_waters.moves import Activate, Give, Hit, NextPhase, Pass
from misty_waters.pieces import (
    AFLOAT,
    EXPERIENCE,
    FIRST_MILITIA,
    MILITIAS,
    MONSTERS,
    NPCS,
    PIRATES,
    SHIPS,
    VESSELS,
    Asset,
    Building,
    Card,
    Hull,
    Item,
    Nation,
    Space,
)
from misty_waters.places import BASES, ISLANDS, NOWHERE, PORTS, STORES
from misty_waters.sea.ranges import maximum_range
from misty_waters.state import (
    ATTACKER,
    BROADSIDE,
    DEFENDER,
    DICE,
    FIGHTING,
    MOST_CARDS,
    OTHER,
    Phase,
    Side,
    Stage,
    State,
)
from misty_waters.units import fleet_size, is_player_ship
from ruleslawyer import fact, invariant, promise, rule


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
    return all(fleet_size(s, player) <= largest_fleet(s) for player in Nation)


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


@invariant("MAP.occupied")
def one_unit_to_a_space(s: State) -> bool:
    """No two ships or monsters share a space, except at a Base."""
    # A space has one last arrival, so no two units can both be it.
    return all(
        s.last_in[s.at[unit]] == unit or s.at[unit] in BASES or s.at[unit] == NOWHERE
        for unit in AFLOAT
        if s.present[unit]
    )


@invariant("NPC.deep-water")
def npcs_stay_out_of_ports(s: State) -> bool:
    """No NPC is ever in a Port."""
    return not any(
        s.present[unit] and s.at[unit] in PORTS and not is_player_ship(s, unit) for unit in NPCS
    )


@promise("WEATHER.marker", Activate, NextPhase)
def wind_on_its_track(before: State, after: State) -> bool:
    """Neither a tile nor a lull takes the Weather Marker off the Wind Force track."""
    return 1 <= after.wind <= 12


@invariant("DRAFT.hand-limit")
def hand_limit(s: State) -> bool:
    """No hand is over the limit, except while its owner is drawing or has to discard."""
    drawing = s.phase is Phase.DRAFT and not s.draft_is_done
    return s.stage is Stage.SHEDDING or not any(
        has_too_many(s, player) for player in Nation if not (drawing and player is s.active)
    )


@rule("GAME.components")
def copies(s: State, card: Card) -> list[int]:
    """Outside the Discard Pile."""
    hands = [s.hand[player, card] for player in Nation]
    return [s.action_deck[card], s.drafted[card], s.used[card], *hands]


@rule("GAME.components")
def action_cards(s: State) -> int:
    return s.discarded + sum(sum(copies(s, card)) for card in Card)


@invariant("GAME.components")
def real_cards(s: State) -> bool:
    """Nobody has fewer than none of an Action Card, and the Discard Pile has room for all."""
    return action_cards(s) <= MOST_CARDS and all(n >= 0 for card in Card for n in copies(s, card))


@promise("GAME.components")
def action_cards_are_conserved(before: State, after: State) -> bool:
    """No move changes the number of Action Cards, counting those that are back in the box."""
    return action_cards(before) == action_cards(after)


@rule("GAME.components", provable=False)
def census(s: State) -> list[int]:
    """How many there are of each Action Card."""
    pile = [s.discards[n] for n in range(s.discarded)]
    return [pile.count(card) + sum(copies(s, card)) for card in Card]


@promise("GAME.components", provable=False)
def no_card_becomes_another(before: State, after: State) -> bool:
    """No move turns one Action Card into another."""
    return census(before) == census(after)


@rule("GAME.components", provable=False)
def other_cards(s: State) -> int:
    return (
        s.boxed
        + sum(s.event_deck.values())
        + sum(s.exploration_deck.values())
        + sum(s.adventure_deck.values())
        + sum(s.tavern_deck.values())
        + sum(cabin_cards(s, ship) for ship in VESSELS if s.present[ship])
        + sum(card is not None for card in s.obstacle.values())
        + sum(s.present[monster] for monster in MONSTERS)
        + (s.stage in (Stage.REVEALED, Stage.SURFACING))
    )


@promise("GAME.components", provable=False)
def other_cards_are_conserved(before: State, after: State) -> bool:
    """No move makes or loses a card of the other four decks."""
    return other_cards(before) == other_cards(after)


@rule("VICTORY.treasure")
def treasures(s: State) -> list[int]:
    aboard = [s.aboard[ship, Item.TREASURE] for ship in VESSELS]
    return [int(s.treasure_lost), *aboard, *[s.ashore[place, Item.TREASURE] for place in STORES]]


@invariant("VICTORY.treasure")
def one_treasure(s: State) -> bool:
    """There is never a second Treasure, afloat, ashore or lost."""
    return sum(treasures(s)) <= 1 and all(number >= 0 for number in treasures(s))


@promise("VICTORY.treasure", provable=False)
def treasure_is_accounted_for(before: State, after: State) -> bool:
    """The Treasure never vanishes without being counted as lost."""
    return sum(treasures(before)) == sum(treasures(after))
