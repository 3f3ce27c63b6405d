"""Action Cards in a battle: when each may be played, and by whom."""

from misty_waters.battles.attacking import commander, is_ashore, is_defeated
from misty_waters.battles.boarding import begin_boarding
from misty_waters.battles.broadside import take_aim
from misty_waters.decks.hands import use_card
from misty_waters.moves import PlayCard
from misty_waters.pieces import PIRATES, SAILOR, Card, Item, Nation, Unit
from misty_waters.state import (
    ATTACKER,
    BOARDING,
    BROADSIDE,
    DEFENDER,
    DICE,
    OTHER,
    Side,
    Stage,
    State,
)
from misty_waters.units import count, lose
from ruleslawyer import effect, guard, rule

OPENERS = (Card.TRUCE, Card.FIRST_SHOT)


@guard("BATTLE-CARDS.applicable", PlayCard)
def suits_the_moment(s: State, card: Card) -> bool:
    if s.stage is Stage.CARDS:
        return card is (Card.EXTRA_SHOT if s.style is BROADSIDE else Card.BONUS)
    if s.stage is not Stage.OPENING:
        return False
    if s.style is BROADSIDE:
        return card in OPENERS or card is Card.PORT
    return card is Card.TRUCE or (card is Card.CREW_SHOT and not is_ashore(s, ATTACKER))


@guard("BATTLE-CARDS.applicable", PlayCard)
def is_in_hand(s: State, side: Side, card: Card) -> bool:
    player = commander(s, side)
    return player is not None and s.hand[player, card] > 0


@guard("BATTLE-CARDS.applicable", PlayCard)
def adds_to_own_volley(s: State, side: Side, card: Card) -> bool:
    return card is not Card.EXTRA_SHOT or (side is s.firing and s.dice[side] + 1 in DICE)


@guard("BATTLE-CARDS.no-copies", PlayCard)
def not_a_copy(s: State, side: Side, card: Card) -> bool:
    return not s.played[side, card]


@guard("BATTLE-CARDS.openers", PlayCard)
def openers_come_first(s: State, side: Side, card: Card) -> bool:
    return card not in OPENERS or not any(s.played[side, c] for c in Card if c not in OPENERS)


@guard("BATTLE-CARDS.pirate-crew", PlayCard)
def no_shots_at_pirates(s: State, side: Side, card: Card) -> bool:
    return card is not Card.CREW_SHOT or s.fighter[OTHER[side]] not in PIRATES


@effect("BATTLE-CARDS.turns", "BATTLE-CARDS.stand-ins", "BATTLE-CARDS.prevent", PlayCard)
def play_card(s: State, side: Side, card: Card) -> None:
    for player in Nation:
        if player is commander(s, side):
            use_card(s, player, card)
    s.played[side, card] = True
    s.acting = next_to_play(s, side)
    if card is Card.TRUCE:
        s.stage = Stage.VERDICT
    elif card is Card.CREW_SHOT:
        lose(s, s.fighter[OTHER[side]], SAILOR, 1)
        if is_defeated(s, s.fighter[OTHER[side]]):
            s.stage = Stage.VERDICT
    elif card is Card.EXTRA_SHOT:
        s.dice[side] += 1
    elif card is Card.PORT:
        spoil_the_cargo(s, s.fighter[OTHER[side]])


@rule("CARDS.saboteur")
def spoil_the_cargo(s: State, unit: Unit) -> None:
    for item in (Item.BARREL, Item.CRATE):
        lose(s, unit, item, count(s, unit, item))


@rule("BATTLE-CARDS.turns", "BATTLE-CARDS.after-roll")
def next_to_play(s: State, side: Side) -> Side:
    return side if s.passed[OTHER[side]] else OTHER[side]


@rule("BATTLE-CARDS.pass", "BATTLE-CARDS.after-roll")
def stop_playing_cards(s: State, side: Side) -> None:
    s.passed[side] = True
    if not s.passed[OTHER[side]]:
        s.acting = OTHER[side]
    elif s.stage is Stage.CARDS:
        s.stage = Stage.RESULT
    elif s.style is BOARDING:
        begin_boarding(s)
    else:
        take_aim(s, first_to_fire(s))


@rule("BATTLE-CARDS.first-shot")
def first_to_fire(s: State) -> Side:
    stolen = s.played[DEFENDER, Card.FIRST_SHOT] and not s.played[ATTACKER, Card.FIRST_SHOT]
    return DEFENDER if stolen else ATTACKER
