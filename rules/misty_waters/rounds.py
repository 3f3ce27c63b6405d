"""The six phases of a Round, and the Wheel of Time."""

from misty_waters.decks.draft import begin_draft
from misty_waters.economy.treasury import earn
from misty_waters.ending.finale import galleass_is_waiting
from misty_waters.ending.victory import check_for_the_end
from misty_waters.moves import Cede, NextPhase
from misty_waters.npcs.movement import muster
from misty_waters.pieces import AFLOAT, GALLEASS, SHIPS, SILVER, UNITS, VESSELS, Nation
from misty_waters.places import NOWHERE
from misty_waters.state import Favour, Phase, Stage, State
from misty_waters.turn import are_seller_and_buyer, begin_turn, priority_is_on_offer, to_the_left
from misty_waters.weather.wind import begin_weather
from ruleslawyer import effect, guard, parameter, rule

GOLD_COIN: int = parameter("gold_coin")
WHEEL = 12
HARVEST_ROUNDS = (1, 6, 8, 10)
EVENT_ROUNDS = (2, 4, 7, 10)
PIRATE_ROUNDS = (3, 5, 9, 11)
GOLD_ROUNDS = (6, 12)


@guard("ROUND.outline", NextPhase)
def phase_is_done(s: State) -> bool:
    shared = s.phase in (
        Phase.SETUP,
        Phase.RESET,
        Phase.WHEEL,
        Phase.NPC,
        Phase.WEATHER,
        Phase.DRAFT,
    )
    return shared and s.stage is Stage.PEACE and not (s.over or s.harvest)


@effect("ROUND.outline", "ROUND.pirate-rounds", NextPhase)
def next_phase(s: State) -> None:
    if s.phase is Phase.RESET:
        reset(s)
    elif s.phase is Phase.WHEEL:
        s.phase = Phase.NPC
        s.event_due = False
        muster(s, on_the_wheel(s) in PIRATE_ROUNDS)
    elif s.phase is Phase.NPC:
        begin_weather(s)
    elif s.phase is Phase.WEATHER:
        begin_draft(s)
    else:
        begin_turn(s, s.priority)


@rule("ROUND.wheel")
def on_the_wheel(s: State) -> int:
    return (s.round - 1) % WHEEL + 1


@rule("ROUND.wheel", "ROUND.harvest", "ROUND.events", "ROUND.gold", "VICTORY.finale")
def turn_the_wheel(s: State) -> None:
    s.phase = Phase.WHEEL
    s.round += 1
    s.harvest = on_the_wheel(s) in HARVEST_ROUNDS
    s.event_due = on_the_wheel(s) in EVENT_ROUNDS
    s.to_move[GALLEASS] = s.round == WHEEL and galleass_is_waiting(s)
    for player in Nation:
        if s.playing[player] and on_the_wheel(s) in GOLD_ROUNDS:
            earn(s, player, SILVER, GOLD_COIN)


@rule("ROUND.reset", "ROUND.priority")
def reset(s: State) -> None:
    turn_the_hourglasses(s)
    refresh(s)
    check_for_the_end(s)
    if s.phase is Phase.RESET and not s.over:
        heir = s.heir
        s.priority = to_the_left(s, s.priority) if heir is None else heir
        s.heir = None
        turn_the_wheel(s)


@rule("ROUND.hourglasses", "TAVERN.first-round", "DEALS.terms")
def turn_the_hourglasses(s: State) -> None:
    for ship in VESSELS:
        s.hourglass[ship] = False
        s.delay[ship] = max(0, s.delay[ship] - 1)
    for player, other, favour in [(a, b, f) for a in Nation for b in Nation for f in Favour]:
        s.favours[player, other, favour] = max(0, s.favours[player, other, favour] - 1)


@rule("ROUND.reset", "BATTLE.once")
def refresh(s: State) -> None:
    """Ends whatever lasts a Round, or may be done once in a Round."""
    for unit in UNITS:
        s.attacked[unit] = False
    for unit in AFLOAT:
        s.sailed[unit] = 0
        s.by_sea[unit] = False
        s.by_lagoon[unit] = False
        s.newcomer[unit] = False
        s.warded[unit] = False
    for ship in VESSELS:
        s.halted[ship] = False
        s.left_tavern[ship] = NOWHERE
        s.card_speed[ship] = 0
        s.piloted[ship] = False
        s.long_shot[ship] = False
    for ship in SHIPS:
        s.has_drawn[ship] = False
        s.has_tried[ship] = False
    for player in Nation:
        s.gave_teammate[player] = False


@guard("OPTIONS.priority", Cede)
def priority_is_for_sale(s: State) -> bool:
    return priority_is_on_offer(s) and s.heir is None and not s.over


@guard("OPTIONS.priority", Cede)
def from_the_next_holder(s: State, player: Nation, other: Nation) -> bool:
    return are_seller_and_buyer(s, player, other)


@effect("OPTIONS.priority", Cede)
def cede(s: State, other: Nation) -> None:
    s.heir = other
