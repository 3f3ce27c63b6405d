"""What the winner may do with a beaten ship."""

from misty_waters.battles.attacking import clear_the_table, prize, victor
from misty_waters.economy.ships import can_take, has_room, is_in_trim, on_duty
from misty_waters.economy.shipyard import largest_fleet, lose_ship, remove
from misty_waters.economy.transshipment import hand_over
from misty_waters.ending.victory import bring_home
from misty_waters.moves import WITH_A_PRIZE, Rearm, Seize, Sink, Swap, Unite
from misty_waters.pieces import (
    CABIN_CARDS,
    CANNON,
    CARGO,
    FENCERS,
    GALLEASS,
    GUNNERS,
    SAILOR,
    SHIPS,
    VESSELS,
    Item,
    Unit,
)
from misty_waters.sea.geography import put
from misty_waters.state import BOARDING, BROADSIDE, Stage, State
from misty_waters.units import count, fleet_size, nation_of
from ruleslawyer import effect, guard, rule

IN_THE_CABIN = (Item.PASSENGER, Item.RAFT, Item.CHEST, *CABIN_CARDS)


@guard("PRIZE.only-ships", *WITH_A_PRIZE)
def there_is_a_prize(s: State) -> bool:
    return s.stage is Stage.SPOILS and victor(s) in SHIPS and prize(s) in VESSELS


@guard("PRIZE.seize", Seize, peeks=True)  # it may be a face-down mission
def is_on_the_prize(s: State, item: Item) -> bool:
    return count(s, prize(s), item) > 0


@guard("PRIZE.rescue", Seize)
def saved_from_a_wreck(s: State, item: Item) -> bool:
    rescued = on_duty(item) in (SAILOR, *GUNNERS, *FENCERS)
    return s.style is BOARDING or rescued or item in IN_THE_CABIN


@guard("PRIZE.plunder", Seize)
def plundered_after_boarding(s: State, item: Item) -> bool:
    return s.style is BROADSIDE or item in CARGO or item in IN_THE_CABIN


@guard("PRIZE.seize", "SHIPS.boards", Seize)
def winner_has_room(s: State, item: Item) -> bool:
    return item in CABIN_CARDS or (victor(s) in SHIPS and can_take(s, victor(s), item))


@effect("PRIZE.seize", Seize)
def seize(s: State, item: Item) -> None:
    hand_over(s, prize(s), victor(s), item)


@guard("PRIZE.treasure", Sink)
def treasure_is_taken(s: State) -> bool:
    left_behind = prize(s) == GALLEASS and s.aboard[GALLEASS, Item.TREASURE] > 0
    return not (left_behind and s.style is BOARDING and winner_has_room(s, Item.TREASURE))


@effect("PRIZE.sink", Sink)
def sink(s: State) -> None:
    winner = victor(s)
    lose_ship(s, prize(s))
    clear_the_table(s)
    bring_home(s, winner)


@guard("PRIZE.choices", Unite, Rearm, Swap)
def a_boarded_player_ship(s: State) -> bool:
    return s.style is BOARDING and prize(s) in SHIPS


@rule("PRIZE.unite", "PRIZE.swap")
def repainted(s: State) -> Unit:
    """The prize in the winner's colour."""
    return prize(s) - prize(s) % 4 + victor(s) % 4


@guard("SHIPS.fleet", Unite, Rearm)
def winner_has_a_berth(s: State) -> bool:
    return fleet_size(s, nation_of(victor(s))) < largest_fleet(s)


@guard("SHIPS.one-of-a-type", Unite, Rearm)
def a_type_the_winner_lacks(s: State) -> bool:
    return prize(s) not in SHIPS or not s.present[repainted(s)]


@guard("SHIPS.boards", Unite, Swap)
def prize_is_in_trim(s: State) -> bool:
    """Always so in play, but the proof of within-capacity sees just one ship at a time."""
    return prize(s) not in SHIPS or is_in_trim(s, prize(s))


@guard("PRIZE.arm", Unite)
def prize_is_armed(s: State) -> bool:
    return count(s, prize(s), CANNON) > 0


@guard("PRIZE.arm", Rearm)
def a_sailor_for_a_cannon(s: State) -> bool:
    return count(s, victor(s), SAILOR) > 0 and prize(s) in SHIPS and has_room(s, prize(s), CANNON)


@guard("PRIZE.arm", Rearm, Swap)
def not_rearmed(s: State) -> bool:
    """The exchange is made once, and only for a ship that joins the fleet."""
    return not s.rearmed


@effect("PRIZE.arm", Rearm)
def rearm(s: State) -> None:
    s.aboard[victor(s), SAILOR] -= 1
    s.aboard[prize(s), CANNON] += 1
    s.rearmed = True


@effect("PRIZE.unite", Unite)
def unite(s: State) -> None:
    old, new = prize(s), repainted(s)
    put(s, new, s.at[old])
    s.hourglass[new] = s.hourglass[old]
    s.last_fee[new] = s.last_fee[old]
    s.attacked[new] = s.attacked[victor(s)]
    for item in Item:
        s.aboard[new, item] = s.aboard[old, item]
        s.aboard[old, item] = 0  # it has changed hands, not sunk
    sink(s)


@guard("SHIPS.one-of-a-type", Swap)
def a_type_to_swap_into(s: State) -> bool:
    return repainted(s) == victor(s) or a_type_the_winner_lacks(s)


@effect("PRIZE.swap", Swap)
def swap(s: State) -> None:
    """The last Cannon, which no transshipment may move, crosses with the winner."""
    s.aboard[prize(s), CANNON] += int(has_room(s, prize(s), CANNON))
    remove(s, victor(s))
    unite(s)
