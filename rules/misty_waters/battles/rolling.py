"""Rolls and rerolls, in the order that the rules give them."""

from misty_waters.battles.attacking import commander, offer_cards
from misty_waters.battles.boarding import arrange, has_fencer
from misty_waters.battles.broadside import bounces
from misty_waters.battles.cards import stop_playing_cards
from misty_waters.battles.dice import all_rolled, put_back, roller, sort_in
from misty_waters.moves import Back, Fire, Pass, PickUp, PlayCard, Roll, Spend
from misty_waters.pieces import EXPERIENCE, Item, Nation
from misty_waters.state import (
    ATTACKER,
    BOARDING,
    BROADSIDE,
    DEFENDER,
    UNROLLED,
    Die,
    Side,
    Stage,
    State,
)
from misty_waters.units import count
from ruleslawyer import effect, guard, rule

ROLLING = (Stage.ROLL, Stage.DECLARE, Stage.REROLL, Stage.CARDS, Stage.DEAL, Stage.SHOW)


@guard("DICE.roll", Roll)
def a_die_is_in_hand(s: State) -> bool:
    return s.stage in ROLLING and not all_rolled(s)


@effect("DICE.roll", "BROADSIDE.ricochet", Roll)
def roll(s: State, face: int) -> None:
    if bounces(s, face):
        return
    if s.stage in (Stage.ROLL, Stage.DEAL):
        sort_in(s, roller(s), face)
        if all_rolled(s):
            after_the_roll(s)
    else:
        put_back(s, roller(s), face)


@rule("DICE.order")
def after_the_roll(s: State) -> None:
    if s.stage is Stage.DEAL:
        s.stage = Stage.KEEP
    elif s.style is BROADSIDE:
        s.stage = Stage.OFFICER
    else:
        arrange(s)


@guard("DICE.order", "BATTLE-CARDS.turns", Pass, PlayCard, Fire, Back, PickUp, Spend)
def is_acting(s: State, side: Side) -> bool:
    return side is s.acting


@rule("BROADSIDE.first-class", "BOARDING.first-class")
def officer_rerolls(s: State, side: Side) -> bool:
    if s.style is BROADSIDE:
        return count(s, s.fighter[side], Item.FIRST_GUNNER) > 0
    return has_fencer(s, side) and count(s, s.fighter[side], Item.FIRST_FENCER) > 0


@guard("DICE.order", "EXPERIENCE.reroll", PickUp)
def has_a_reroll(s: State, side: Side) -> bool:
    if s.stage is Stage.OFFICER:
        return officer_rerolls(s, side)
    return s.stage is Stage.REROLL and s.rerolls > 0 and all_rolled(s)


@guard("DICE.order", PickUp)
def is_on_the_table(s: State, side: Side, die: Die) -> bool:
    return s.die[side, die] != UNROLLED


@effect("DICE.order", "EXPERIENCE.reroll", PickUp)
def pick_up(s: State, side: Side, die: Die) -> None:
    s.die[side, die] = UNROLLED
    if s.stage is Stage.REROLL:
        s.rerolls -= 1


@guard("EXPERIENCE.declare", "EXPERIENCE.not-in-taverns", Spend)
def declares_once(s: State) -> bool:
    return s.stage is Stage.DECLARE


@guard("EXPERIENCE.reroll", Spend)
def has_the_tokens(s: State, side: Side, tokens: int) -> bool:
    player = commander(s, side)
    return player is not None and tokens <= s.treasury[player, EXPERIENCE]


@guard("EXPERIENCE.declare", Spend)
def spends_something(s: State, tokens: int) -> bool:
    return tokens > 0


@effect("EXPERIENCE.declare", Spend)
def spend(s: State, side: Side, tokens: int) -> None:
    s.stage = Stage.REROLL
    s.rerolls = tokens
    for player in Nation:
        if player is commander(s, side):
            s.treasury[player, EXPERIENCE] -= tokens


@guard("BATTLE-CARDS.pass", Pass)
def there_is_a_choice(s: State) -> bool:
    return s.stage in (Stage.OPENING, Stage.OFFICER, Stage.DECLARE, Stage.REROLL, Stage.CARDS)


@effect("BATTLE-CARDS.pass", "DICE.order", Pass)
def pass_(s: State, side: Side) -> None:
    if s.stage is Stage.OFFICER:
        s.stage = Stage.DECLARE
    elif s.stage in (Stage.DECLARE, Stage.REROLL):
        s.rerolls = 0
        after_rerolls(s, side)
    else:
        stop_playing_cards(s, side)


@rule("DICE.order", "BATTLE-CARDS.after-roll")
def after_rerolls(s: State, side: Side) -> None:
    if s.style is BOARDING and side is DEFENDER:
        s.stage = Stage.OFFICER
        s.acting = ATTACKER
    else:
        offer_cards(s, Stage.CARDS)
