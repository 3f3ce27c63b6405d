"""The last three steps of the NPCs' phase.: who attacks, and whom."""

from math import lcm

from misty_waters.battles.attacking import (
    in_deep_water,
    is_a_target,
    target_is_exposed,
    wind_allows_it,
)
from misty_waters.moves import Aim, Attack, Idle, NextPhase
from misty_waters.pieces import (
    AFLOAT,
    ATTACKING_NPCS,
    BATTERIES,
    EMPLACEMENTS,
    FORTS,
    MONSTERS,
    NPCS,
    Unit,
)
from misty_waters.places import Heading
from misty_waters.sea.geography import adjacent, field_of_fire, neighbours, units_at
from misty_waters.state import BROADSIDE, Phase, Stage, State
from ruleslawyer import effect, guard, rule, weight

TARGET_COUNTS = range(1, len(Heading) + len(FORTS) + 1)
WAYS = lcm(*TARGET_COUNTS)  # for an NPC to be next, shared evenly among its targets


@guard("NPC.order", Aim, Attack, Idle, NextPhase)
def npcs_have_moved(s: State) -> bool:
    return not any(s.to_move[unit] for unit in NPCS)


@guard("NPC.attack-order", Aim, Attack, Idle)
def attacks_in_order(s: State, unit: Unit) -> bool:
    if any(s.to_attack[monster] for monster in MONSTERS):
        return unit in MONSTERS
    return unit in BATTERIES or not any(s.to_attack[battery] for battery in BATTERIES)


@guard("NPC.attack-order", NextPhase)
def npcs_have_attacked(s: State) -> bool:
    return not any(s.to_attack[unit] for unit in ATTACKING_NPCS)


@guard("NPC.attack-order", Aim, Idle)
def a_time_for_npcs_to_attack(s: State) -> bool:
    return s.phase is Phase.NPC and s.stage is Stage.PEACE and not s.over


@guard("NPC.attack-order", Idle)
def has_yet_to_attack(s: State, unit: Unit) -> bool:
    return s.to_attack[unit]


@guard("NPC.attack-order", Idle)
def has_no_target(s: State, unit: Unit) -> bool:
    return not targets_of(s, unit)


@rule("NPC.attack-order")
def targets_of(s: State, unit: Unit) -> list[Unit]:
    if unit in AFLOAT:
        nearby = [*units_at(s, neighbours(s, s.at[unit])), *FORTS]
    else:
        nearby = units_at(s, field_of_fire(s, unit)) if unit in EMPLACEMENTS else []
    return [target for target in nearby if would_attack(s, unit, target)]


@guard("NPC.attack-order", Aim)
def would_attack(s: State, unit: Unit, target: Unit) -> bool:
    return (
        adjacent(s, unit, target)
        and is_a_target(s, unit, target)
        and target_is_exposed(s, unit, target)
        and in_deep_water(s, unit, target)
        and wind_allows_it(s, unit, target, BROADSIDE)
    )


@effect("NPC.attack-order", Idle)
def idle(s: State, unit: Unit) -> None:
    s.to_attack[unit] = False


@guard("NPC.target-die", Aim, Idle, NextPhase)
def no_attack_is_pending(s: State) -> bool:
    return s.aiming is None


@weight("NPC.target-die", Aim)
def one_of_its_targets(s: State, unit: Unit) -> int:
    """So an NPC with many targets is no likelier to go first."""
    targets = len(targets_of(s, unit))
    return max([0, *[WAYS // n for n in TARGET_COUNTS if n == targets]])


@weight("NPC.target-die", Idle)
def as_likely_as_another(s: State) -> int:
    return WAYS


@effect("NPC.target-die", Aim)
def aim(s: State, unit: Unit, target: Unit) -> None:
    s.aiming = unit
    s.quarry = target


@guard("NPC.target-die", Attack)
def as_the_die_says(s: State, unit: Unit, target: Unit) -> bool:
    return s.phase is not Phase.NPC or (s.aiming == unit and s.quarry == target)
