"""The end of a battle: defeat, rewards and government aid."""

from misty_waters.battles.attacking import clear_the_table, commander, is_defeated
from misty_waters.battles.broadside import add_damage, is_dismasted
from misty_waters.economy.shipyard import console, lose_ship, submerge
from misty_waters.economy.treasury import earn
from misty_waters.moves import Conclude
from misty_waters.pieces import (
    BATTERIES,
    CANNON,
    CARAVELS,
    EXPERIENCE,
    FENCERS,
    FREIGHTER,
    MILITIAS,
    MONSTERS,
    OFFICERS,
    PIRATES,
    SAILOR,
    SHIPS,
    SILVER,
    SPARES,
    TEMPLE,
    VESSELS,
    Asset,
    Card,
    Hull,
    Item,
    Nation,
    Unit,
)
from misty_waters.places import NOWHERE
from misty_waters.state import ATTACKER, BOARDING, DEFENDER, OTHER, Side, Stage, State
from misty_waters.units import count, hull_of, lose, owner, stow
from ruleslawyer import effect, guard, parameter, rule

BOUNTY: int = parameter("bounty")


@guard("BATTLE.end", Conclude)
def fighting_is_over(s: State) -> bool:
    return s.stage is Stage.VERDICT


@effect("BATTLE.end", "BATTLE.defeat", Conclude)
def conclude(s: State) -> None:
    defender = s.fighter[DEFENDER]
    if defender in PIRATES:
        add_damage(s, defender, pirate_damage(s.dice_lost[DEFENDER]))
    if is_defeated(s, defender):
        win(s, ATTACKER)
    elif is_defeated(s, s.fighter[ATTACKER]):
        win(s, DEFENDER)
    else:
        if not was_prevented(s):
            lose_the_landing_party(s)
        part(s)


@rule("BATTLE.end", "ADVENTURE.no-room", "MONSTER.whale")
def part(s: State) -> None:
    """The battle is over, and there is no prize."""
    for side in Side:
        unit = s.fighter[side]
        if unit in MONSTERS and s.present[unit] and s.at[unit] == NOWHERE:
            submerge(s, unit)
    pushed = s.pushed and s.present[s.cardholder]
    clear_the_table(s)
    if pushed:
        s.stage = Stage.ADRIFT


@rule("BATTLE-CARDS.prevent", "MILITIA.repulsed")
def was_prevented(s: State) -> bool:
    return any(s.played[side, Card.TRUCE] for side in Side)


@rule("PIRATE-BOARDING.damage")
def pirate_damage(lost: int) -> int:
    return int(lost >= 2) + int(lost >= 4)


@rule("MILITIA.repulsed")
def lose_the_landing_party(s: State) -> None:
    """In any battle but a landing, there is none."""
    ship = s.fighter[ATTACKER]
    lose(s, ship, SAILOR, s.landed_sailors)
    lose(s, ship, CANNON, s.landed_cannons)
    for fencer in FENCERS:
        lose(s, ship, fencer, int(s.landed_fencer))


@rule("BATTLE.defeat", "PRIZE.officers", "PRIZE.only-ships", "REWARD.caravel", "REWARD.npcs")
def win(s: State, side: Side) -> None:
    winner, loser, player = s.fighter[side], s.fighter[OTHER[side]], commander(s, side)
    if player is not None:
        reward(s, player, loser)
    if winner in SHIPS and (loser in CARAVELS or (loser == FREIGHTER and is_dismasted(s))):
        stow(s, winner, Item.CHEST)
    beaten = owner(s, loser)
    if loser in VESSELS and beaten is not None:
        console(s, beaten)
    if s.style is BOARDING:
        for officer in (*OFFICERS, *SPARES):
            lose(s, loser, officer, count(s, loser, officer))
    if winner in SHIPS and loser in VESSELS and (beaten is not None or s.style is BOARDING):
        s.stage = Stage.SPOILS
        s.acting = side
    else:
        lose_ship(s, loser)
        part(s)


@rule("REWARD.trophies")
def reward(s: State, player: Nation, loser: Unit) -> None:
    earn(s, player, EXPERIENCE, experience_for(s, loser))
    earn(s, player, SILVER, BOUNTY if has_a_bounty(s, loser) else 0)
    earn(s, player, Asset.PIRATE, int(loser in PIRATES))
    earn(s, player, Asset.MONSTER, int(loser in MONSTERS))


@rule("REWARD.experience")
def experience_for(s: State, loser: Unit) -> int:
    if loser in MILITIAS:
        return 0
    return 1 if s.style is BOARDING or loser in BATTERIES else 2


@rule("REWARD.silver")
def has_a_bounty(s: State, loser: Unit) -> bool:
    if s.style is BOARDING:
        return False
    if loser in SHIPS:
        return hull_of(loser) not in (Hull.SLOOP, Hull.CARAVEL)
    return loser <= TEMPLE and loser not in CARAVELS
