"""Event Cards."""

from misty_waters.decks.adventures import monsters_stay_down, rise_beside
from misty_waters.economy.shipyard import remove
from misty_waters.moves import Courier, DrawEvent, NextPhase, Produce, Surface
from misty_waters.npcs.attacks import npcs_have_moved
from misty_waters.npcs.movement import a_time_for_npcs
from misty_waters.pieces import (
    CARD_OF,
    DUTCHMAN,
    FLOTSAM,
    FREIGHTER,
    MONSTERS,
    NORTHBOUND_CARAVEL,
    PIRATES,
    SOUTHBOUND_CARAVEL,
    Event,
    Monster,
    Nation,
)
from misty_waters.places import (
    BLACK_SHIPS,
    FIRST_BLACK_SHIP,
    FIRST_WHIRLPOOL,
    Place,
)
from misty_waters.sea.geography import is_occupied, put
from misty_waters.state import Phase, Stage, State
from misty_waters.units import is_player_ship
from ruleslawyer import effect, guard, parameter, rule, weight

PIRATES_PER_PLAYER: int = parameter("pirates_per_player")
#: The Black Ship space that each card names, counted clockwise from the north.
LAIRS = {event: n for n, event in enumerate(tuple(Event)[1:5])}
ANOTHER_PIRATE = tuple(LAIRS)


@guard("CARDS.event", DrawEvent)
def an_event_is_due(s: State) -> bool:
    return s.event_due and s.phase is Phase.WHEEL and s.stage is Stage.PEACE and not s.over


@weight("CARDS.event", DrawEvent)
def copies_of_event(s: State, event: Event) -> int:
    return s.event_deck[event]


@guard("CARDS.event", DrawEvent)
def is_in_the_event_deck(s: State, event: Event) -> bool:
    return s.event_deck[event] > 0


@guard("EVENT.last-transport", DrawEvent)
def last_transport_is_on_top(s: State, event: Event) -> bool:
    return event is Event.LAST_TRANSPORT or s.event_deck[Event.LAST_TRANSPORT] <= 0


@guard("EVENT.pirate-cap", DrawEvent)
def not_too_many_pirates(s: State, event: Event) -> bool:
    """To shuffle a card back and draw again comes to the same as never drawing it."""
    most = PIRATES_PER_PLAYER * sum(s.playing[player] for player in Nation)
    return event not in ANOTHER_PIRATE or sum(s.present[pirate] for pirate in PIRATES) < most


@guard("ROUND.events-first", NextPhase, Produce, Courier)
def the_event_is_over(s: State) -> bool:
    drawable = [e for e in Event if is_in_the_event_deck(s, e) and not_too_many_pirates(s, e)]
    return npcs_have_moved(s) and not (s.event_due and len(drawable) > 0)


@effect(
    "CARDS.event",
    "EVENT.fog",
    "EVENT.last-transport",
    "EVENT.expresso",
    "EVENT.ghost-ship",
    DrawEvent,
)
def draw_event(s: State, event: Event) -> None:
    s.event_due = False
    s.event_deck[event] -= 1
    s.boxed += 1
    s.fog = event is Event.FOG
    for card, ship in (
        (Event.LAST_TRANSPORT, NORTHBOUND_CARAVEL),
        (Event.LAST_TRANSPORT, SOUTHBOUND_CARAVEL),
        (Event.EXPRESSO, FREIGHTER),
        (Event.GHOST_SHIP, DUTCHMAN),
    ):
        if event is card and not s.present[ship]:
            s.to_move[ship] = True
    if event in ANOTHER_PIRATE:
        add_a_pirate(s, free_lair(s, LAIRS[event]))
    if event is Event.TERROR and not monsters_stay_down(s):
        summon_the_monsters(s)


@rule("EVENT.pirate")
def free_lair(s: State, first: int) -> Place:
    """Or a taken one, if all are taken."""
    for step in range(len(BLACK_SHIPS)):
        place = FIRST_BLACK_SHIP + (first + step) % len(BLACK_SHIPS)
        if not is_occupied(s, place):
            return place
    return FIRST_BLACK_SHIP


@rule("EVENT.pirate")
def add_a_pirate(s: State, place: Place) -> None:
    for pirate in PIRATES:
        if not (s.present[pirate] or is_occupied(s, place)):
            put(s, pirate, place)
            s.newcomer[pirate] = True
            s.to_move[pirate] = True
            return


@rule("EVENT.terror")
def summon_the_monsters(s: State) -> None:
    s.terror_die = 0
    for monster in MONSTERS:
        s.to_move[monster] = s.adventure_deck[CARD_OF[monster]] > 0


@guard("EVENT.terror", Surface)
def is_summoned(s: State, monster: Monster) -> bool:
    return a_time_for_npcs(s) and s.to_move[monster] and not s.present[monster]


@guard("EVENT.terror", Surface)
def next_clockwise(s: State, face: int) -> bool:
    return s.terror_die == 0 or face == s.terror_die % 6 + 1


@effect("EVENT.terror", Surface)
def surface(s: State, monster: Monster, face: int) -> None:
    s.terror_die = face
    s.to_move[monster] = False
    rise(s, monster, FIRST_WHIRLPOOL + face - 1)


@rule("EVENT.terror", "EVENT.terror-occupied")
def rise(s: State, monster: Monster, place: Place) -> None:
    other, occupied = s.last_in[place], is_occupied(s, place)
    s.adventure_deck[CARD_OF[monster]] -= 1
    if occupied and is_player_ship(s, other):
        rise_beside(s, monster, other)
    elif occupied and other == DUTCHMAN:
        s.boxed += 1
    else:
        if occupied:
            remove(s, other)
        for item in FLOTSAM:
            s.ashore[place, item] = 0
        put(s, monster, place)
