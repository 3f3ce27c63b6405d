"""Sea Adventure Cards."""

from misty_waters.battles.attacking import join_battle
from misty_waters.decks.hands import use_card
from misty_waters.economy.ships import has_room, keep_card
from misty_waters.moves import DrawAdventure, Escape, PlaceMonster, Undergo, Venture
from misty_waters.pieces import (
    CARD_OF,
    MONSTERS,
    STARTING_WITH,
    VESSELS,
    Adventure,
    Afloat,
    Card,
    Hull,
    Item,
    Monster,
    Nation,
    Ship,
)
from misty_waters.places import AT_SEA, NOWHERE, Place
from misty_waters.sea.geography import is_occupied, neighbours, put
from misty_waters.state import ATTACKER, BROADSIDE, DEFENDER, Option, Stage, State
from misty_waters.units import nation_of, place_of, ship_of, stow
from ruleslawyer import effect, guard, parameter, rule, weight

DEPTHS_WIND: int = parameter("depths_wind")
MONSTER_OF = {card: monster for monster, card in CARD_OF.items()}
MONSTER_CARDS = tuple(MONSTER_OF)


@rule("WEATHER.depths")
def monsters_stay_down(s: State) -> bool:
    return s.wind >= DEPTHS_WIND


@rule("ADVENTURE.assign")
def may_venture(s: State, ship: Ship) -> bool:
    return s.venturing[ship] and s.present[ship]


@rule("ADVENTURE.assign")
def next_to_venture(s: State) -> Nation | None:
    for player in STARTING_WITH[s.priority]:
        if any(may_venture(s, ship_of(player, hull)) for hull in Hull):
            return player
    return None


@guard("ADVENTURE.assign", Venture)
def is_next_to_venture(s: State, ship: Ship) -> bool:
    return may_venture(s, ship) and nation_of(ship) is next_to_venture(s)


@effect("ADVENTURE.assign", "OPTIONS.more-adventures", Venture)
def venture(s: State, ship: Ship) -> None:
    s.venturing[ship] = False
    if not s.in_use[Option.MORE_ADVENTURES]:
        for hull in Hull:
            s.venturing[ship_of(nation_of(ship), hull)] = False
    draw_an_adventure(s, ship)


@rule("CARDS.adventure", "CARDS.empty-deck")
def draw_an_adventure(s: State, ship: Ship) -> None:
    s.cardholder = ship
    if any(s.adventure_deck[card] > 0 for card in Adventure):
        s.stage = Stage.ADVENTURE


@weight("CARDS.adventure", DrawAdventure)
def copies_of_adventure(s: State, adventure: Adventure) -> int:
    return s.adventure_deck[adventure]


@guard("CARDS.adventure", DrawAdventure)
def is_on_top_of_the_adventures(s: State, adventure: Adventure) -> bool:
    return s.stage is Stage.ADVENTURE and s.adventure_deck[adventure] > 0


@effect("CARDS.adventure", DrawAdventure)
def draw_adventure(s: State, adventure: Adventure) -> None:
    s.adventure_deck[adventure] -= 1
    s.adventure = adventure
    s.stage = Stage.REVEALED


@guard("CARDS.adventure", Undergo, Escape)
def an_adventure_is_revealed(s: State) -> bool:
    return s.stage is Stage.REVEALED


@guard("CARDS.reprieve", Escape)
def can_counter_it(s: State) -> bool:
    """A monster is stopped in its battle instead."""
    return s.adventure not in MONSTER_CARDS and s.hand[nation_of(s.cardholder), Card.REPRIEVE] > 0


@effect("CARDS.reprieve", Escape)
def escape(s: State) -> None:
    use_card(s, nation_of(s.cardholder), Card.REPRIEVE)
    s.boxed += 1
    s.stage = Stage.PEACE


@effect("CARDS.adventure", "ADVENTURE.monster", "ADVENTURE.stand-ins", "WEATHER.depths", Undergo)
def undergo(s: State) -> None:
    ship, card = s.cardholder, s.adventure
    s.stage = Stage.ADRIFT if card is Adventure.CURRENT else Stage.PEACE
    if card in MONSTER_CARDS and monsters_stay_down(s):
        s.adventure_deck[card] += 1
    elif card in MONSTER_CARDS:
        rise_beside(s, MONSTER_OF[card], ship)
    elif card is Adventure.TALE:
        keep_card(s, ship, Item.TALE)
    else:
        s.boxed += 1
    if card is Adventure.LEAK:
        s.aboard[ship, Item.BARREL] = 0
        s.aboard[ship, Item.CRATE] = 0
    if card is Adventure.SALVAGE and has_room(s, ship, Item.CRATE):
        stow(s, ship, Item.CRATE)


@rule("ADVENTURE.monster")
def rise_beside(s: State, monster: Monster, ship: Afloat) -> None:
    s.stage = Stage.SURFACING
    s.fighter[ATTACKER] = monster
    s.fighter[DEFENDER] = ship


@rule("ADVENTURE.monster", "ADVENTURE.no-room")
def lurking_places(s: State) -> list[Place]:
    nearby = neighbours(s, place_of(s, s.fighter[DEFENDER]))
    free = [place for place in nearby if place in AT_SEA and not is_occupied(s, place)]
    return [*free, *[place for place in (NOWHERE,) if len(free) == 0]]


@guard("ADVENTURE.monster", PlaceMonster)
def a_monster_is_rising(s: State) -> bool:
    monster, ship = s.fighter[ATTACKER], s.fighter[DEFENDER]
    return (
        s.stage is Stage.SURFACING and monster in MONSTERS and ship in VESSELS and s.present[ship]
    )


@guard("ADVENTURE.monster", PlaceMonster)
def beside_the_ship(s: State, place: Place) -> bool:
    return place in lurking_places(s)


@effect("ADVENTURE.monster", PlaceMonster)
def place_monster(s: State, place: Place) -> None:
    put(s, s.fighter[ATTACKER], place)
    join_battle(s, s.fighter[ATTACKER], s.fighter[DEFENDER], BROADSIDE)
