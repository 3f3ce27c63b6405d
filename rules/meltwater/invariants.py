"""What is always true of Meltwater, and two things that only seem to be."""

from meltwater.moves import ACTIONS, FATES, Flee, Militarize, Spoil
from meltwater.setup import STOCKPILES, in_the_box
from meltwater.starvation import is_starving
from meltwater.state import (
    BLUE,
    CIVILIAN,
    CLEAN,
    DEAD,
    DIRTY,
    NEUTRAL,
    RED,
    SOLDIER,
    Colour,
    Phase,
    Rank,
    State,
    Token,
)
from meltwater.support import (
    DIRTY_PENALTY,
    ICE_SUPPORT,
    SNOW_SUPPORT,
    STOCKPILE_SUPPORT,
    capacity,
    radiation_penalty,
    support,
    terrain_support,
)
from meltwater.turn import ACTIONS_PER_TURN, has_doomsday, has_starvation
from meltwater.units import count, population
from meltwater.victory import survives
from ruleslawyer import Hex, fact, invariant, promise, rule


@invariant("UNITS.single-faction")
def single_faction(s: State) -> bool:
    """No hex holds both factions."""
    return all(count(s, h, BLUE) == 0 or count(s, h, RED) == 0 for h in s.board.hexes)


@invariant("COMPONENTS.supply")
def never_overdrawn(s: State) -> bool:
    """No piece is taken from the supply, or from a hex, unless it is there."""
    return (
        min(s.spare_stockpiles, s.lost_stockpiles) >= 0
        and all(min(s.supply[c, r], s.out_of_play[c, r]) >= 0 for c in Colour for r in Rank)
        and all(s.stockpiles[h] >= 0 for h in s.board.hexes)
        and all(s.units[h, c, r] >= 0 for h in s.board.hexes for c in Colour for r in Rank)
    )


@invariant(
    "COMPONENTS.soldiers", "COMPONENTS.civilians", "COMPONENTS.refugees", "COMPONENTS.stockpiles"
)
def pieces_conserved(s: State) -> bool:
    """Every piece is on the board, in the supply or out of the game. None appears or vanishes."""
    stockpiles = sum(s.stockpiles[h] for h in s.board.hexes)
    return stockpiles + s.spare_stockpiles + s.lost_stockpiles == STOCKPILES and all(
        sum(s.units[h, c, r] for h in s.board.hexes) + s.supply[c, r] + s.out_of_play[c, r]
        == in_the_box(c, r)
        for c in Colour
        for r in Rank
    )


@invariant("SETUP.sides")
def neutrals_stay_out(s: State) -> bool:
    """The neutrals never take a turn, and never have a soldier."""
    unarmed = all(s.units[h, NEUTRAL, SOLDIER] == 0 for h in s.board.hexes)
    return s.active is not NEUTRAL and unarmed


@invariant()
def turn_order(s: State) -> bool:
    """The first turn is Blue's and the second is Red's, and no turn is in a phase that it lacks."""
    if s.turn < 1 or (s.turn <= 2 and s.active is not (BLUE if s.turn == 1 else RED)):
        return False
    if s.phase is Phase.STARVATION:
        return has_starvation(s)
    return s.phase is Phase.ACTION or has_doomsday(s)


@fact()
def support_bounds(s: State) -> bool:
    """A living hex feeds no fewer than the worst terrain Dirty, nor more than the best supplied."""
    least = max(0, min(SNOW_SUPPORT, ICE_SUPPORT) - DIRTY_PENALTY)
    most = max(SNOW_SUPPORT, ICE_SUPPORT) + STOCKPILE_SUPPORT
    living = [h for h in s.board.hexes if s.marker[h] is not DEAD]
    return all(least <= support(s, h, c) <= most for h in living for c in Colour)


@fact("SUPPORT.dead")
def dead_support(s: State) -> bool:
    """A Dead hex has no Support."""
    return all(support(s, h, c) == 0 for h in s.board.hexes if s.marker[h] is DEAD for c in Colour)


@fact("SUPPORT.modifiers")
def modifiers_once(s: State) -> bool:
    """A living hex's Support is its terrain's, with at most one bonus and at most one penalty."""
    return all(
        any(
            support(s, h, c) == max(0, (ICE_SUPPORT if s.ice[h] else SNOW_SUPPORT) + up - down)
            for up in (0, STOCKPILE_SUPPORT)
            for down in (0, DIRTY_PENALTY)
        )
        for h in s.board.hexes
        if s.marker[h] is not DEAD
        for c in Colour
    )


@promise("STARVATION.end")
def fed_after_starvation(before: State, after: State) -> bool:
    """When a Starvation Phase ends, no hex has more units than Support."""
    if before.phase is not Phase.STARVATION or after.phase is Phase.STARVATION:
        return True
    return all(population(after, h) <= capacity(after, h) for h in after.board.hexes)


@promise(Spoil, *FATES, argument=True)
def starvation_ends(before: State, after: State) -> bool:
    """Starvation always ends.

    Each step lowers one of three counts and keeps those before it level: stockpiles on Dead
    ground, crowding, and starving units. The last alone won't do, because a flight can cascade.
    """
    if spoiling(after) != spoiling(before):
        return spoiling(after) < spoiling(before)
    if crowding(after) != crowding(before):
        return crowding(after) < crowding(before)
    return hunger(after) < hunger(before)


@rule("STARVATION.spoil")
def spoiling(s: State) -> int:
    return sum(s.stockpiles[h] > 0 and s.marker[h] is DEAD for h in s.board.hexes)


@rule("STARVATION.starving")
def crowding(s: State) -> int:
    """Units that the land alone can't feed. Those that no stockpile could feed count double."""
    return sum(max(0, unfed(s, h)) + max(0, unfed(s, h) - STOCKPILE_SUPPORT) for h in s.board.hexes)


@rule("STARVATION.starving")
def unfed(s: State, h: Hex) -> int:
    land = 0 if s.marker[h] is DEAD else terrain_support(s, h) - radiation_penalty(s, h)
    return population(s, h) - land


@rule("STARVATION.starving")
def hunger(s: State) -> int:
    return sum(max(0, population(s, h) - capacity(s, h)) for h in s.board.hexes)


@promise("STARVATION.empty-hex", *FATES)
def never_into_the_wild(before: State, after: State) -> bool:
    """No starving unit moves into an empty hex."""
    return all(population(before, h) > 0 or population(after, h) == 0 for h in after.board.hexes)


@promise(
    "FLEE.room",
    Flee,
    known_false="The rulebook bars a cascade by asking for room in the refuge. But a unit that "
    "flees can take away a stockpile, or its only keeper, and so starve a hex that was fed.",
)
def no_cascade(before: State, after: State) -> bool:
    """A flight never makes a fed hex starve."""
    return all(is_starving(before, h) or not is_starving(after, h) for h in after.board.hexes)


@invariant("RADIATION.ring")
def dead_hexes_ringed(s: State) -> bool:
    """No clean hex touches a Dead one."""
    dead = [h for h in s.board.hexes if s.marker[h] is DEAD]
    return all(s.marker[n] is not CLEAN for h in dead for n in s.board.near[h])


@invariant(
    "RADIATION.dirty",
    known_false="The note on the player aids says so, but printed radiation and the cards' tokens "
    "stand alone. The open question lone-token asks what such a hex can feed.",
)
def dirty_beside_dead(s: State) -> bool:
    """Every Dirty hex touches a Dead one."""
    dirty = [h for h in s.board.hexes if s.marker[h] is DIRTY]
    return all(any(s.marker[n] is DEAD for n in s.board.near[h]) for h in dirty)


@promise("RADIATION.dead")
def radiation_never_recedes(before: State, after: State) -> bool:
    """A marker is never removed, and a Dead hex stays Dead."""
    return all(
        before.marker[h] is CLEAN or after.marker[h] in (before.marker[h], DEAD)
        for h in after.board.hexes
    )


@invariant()
def tokens_wait(s: State) -> bool:
    """Outside the Doomsday Phase, no part of the Current card has been resolved."""
    return s.phase is Phase.DOOMSDAY or not (s.landed or any(s.placed[t] for t in Token))


@promise("DOOMSDAY.progress")
def radiation_advances(before: State, after: State) -> bool:
    """Every Doomsday Phase adds radiation, until all hexes are Dead.

    By tokens-wait, the phase begins with no token placed. So it is enough that the move which
    places the first of them, or which ends the phase without, changes a marker.
    """
    if before.phase is not Phase.DOOMSDAY or any(before.placed[t] for t in Token):
        return True
    if after.phase is Phase.DOOMSDAY and not any(after.placed[t] for t in Token):
        return True
    changed = any(after.marker[h] is not before.marker[h] for h in after.board.hexes)
    return changed or all(after.marker[h] is DEAD for h in after.board.hexes)


@promise("RADIATION.keep-out")
def civilians_keep_out(before: State, after: State) -> bool:
    """No civilian moves into a Dead hex."""
    return all(
        after.units[h, c, CIVILIAN] <= before.units[h, c, CIVILIAN]
        for h in before.board.hexes
        if before.marker[h] is DEAD
        for c in Colour
    )


@invariant("ACTION.limit")
def action_limit(s: State) -> bool:
    """An Action Phase is over by the time that its last allowed action has been taken."""
    return 0 <= s.actions_taken < (ACTIONS_PER_TURN if s.phase is Phase.ACTION else 1)


@promise("ACTION.limit")
def actions_are_counted(before: State, after: State) -> bool:
    """While an Action Phase lasts, its count of actions never falls."""
    return not same_action_phase(before, after) or after.actions_taken >= before.actions_taken


@promise("ACTION.limit", *ACTIONS)
def each_action_counts(before: State, after: State) -> bool:
    """Each action adds one to the count, or ends the Action Phase."""
    return not same_action_phase(before, after) or after.actions_taken == before.actions_taken + 1


@promise("MILITARIZE.first-action", "MILITARIZE.only-action", Militarize)
def militarize_alone(before: State, after: State) -> bool:
    """Militarize is the only action of its turn."""
    return before.actions_taken == 0 and not same_action_phase(before, after)


@rule("TURN.phases")
def same_action_phase(before: State, after: State) -> bool:
    both = before.phase is Phase.ACTION and after.phase is Phase.ACTION
    return both and before.active is after.active


@promise("END.last-unit")
def last_unit_ends_it(before: State, after: State) -> bool:
    """The game ends as soon as a faction loses its last unit."""
    return after.over or all(survives(after, c) or not survives(before, c) for c in (BLUE, RED))
