"""What holds in every game, whatever the missing cards turn out to say."""

from ruleslawyer import invariant, parameter, promise, rule
from the_melt.cards import melted, size
from the_melt.collect import is_thawed, output
from the_melt.draw import granted_bonus
from the_melt.ice_house import is_unlimited, slots
from the_melt.melting import melt_limit
from the_melt.moves import Collect, Convey, EndPhase, LoseGlory, Melt, Reveal
from the_melt.state import (
    CARDS,
    CHRONICLES,
    CROWNS,
    EVENT,
    FEW,
    ICE_HOUSE,
    MULTIPLIERS,
    PLAYERS,
    TYPES,
    WILD,
    ZONES,
    Card,
    Hardship,
    Phase,
    Player,
    State,
)
from the_melt.turn import is_preparing, shares_phases

CONTRACTS: int = parameter("contracts")
HAND_SIZE: int = parameter("hand_size")
CAP: int = parameter("draw_bonus_cap")


@invariant("CONTRACT.deck")
def contracts_conserved(s: State) -> bool:
    """Each of the thirty Contracts is in the deck or with a player."""
    piles = [s.contract_deck, *[s.contracts[p] for p in PLAYERS]]
    return sum(piles) == CONTRACTS and all(pile >= 0 for pile in piles)


@rule("CARD.list")
def copies(s: State, card: Card) -> int:
    owned = sum(s.cards[p, zone, card] for p in PLAYERS for zone in ZONES)
    return s.market[card] + s.removed[card] + owned


@promise("CARD.list")
def cards_conserved(before: State, after: State) -> bool:
    """No move changes how many copies of any card there are, counting those out of the game."""
    return all(copies(before, card) == copies(after, card) for card in CARDS)


@invariant("CARD.list")
def no_card_is_owed(s: State) -> bool:
    """No pile holds fewer than none of a card."""
    owned = all(s.cards[p, zone, card] >= 0 for p in PLAYERS for zone in ZONES for card in CARDS)
    return owned and all(s.market[card] >= 0 and s.removed[card] >= 0 for card in CARDS)


@invariant()
def multipliers_are_few(s: State) -> bool:
    """Sawdust Bag, Sawdust Insulation, Yakhchal and Baltazar Ushca have five copies at most."""
    return all(copies(s, card) in FEW for card in MULTIPLIERS)


@invariant()
def no_debts(s: State) -> bool:
    """Crowns, Glory and the tallies of a turn are never negative."""
    tallies = [s.plays, s.melts, s.baltazar_melts, s.conveyor_uses, s.chronicle_rounds]
    return all(n >= 0 for n in [*tallies, *[s.plays_of[kind] for kind in TYPES]]) and all(
        n >= 0
        for p in PLAYERS
        for n in (s.crowns[p], s.glory[p], s.extra_melts[p], s.bonus[p], s.put_under[p])
    )


@invariant("ICE-HOUSE.slots", "ICE-HOUSE.demolition")
def slots_never_exceeded(s: State) -> bool:
    """An Ice House has more cards than slots only while its owner is demolishing."""
    return all(
        s.demolishing[p] == (size(s, p, ICE_HOUSE) > slots(s, p) and not is_unlimited(s, p))
        for p in PLAYERS
    )


@invariant("WILD.melted", "EVENT.no-melting")
def melted_cards_have_a_type(s: State) -> bool:
    """Each melted Wild is marked with one type, and no Event is ever melted."""
    return all(
        sum(s.melted_wilds[p, kind] for kind in TYPES) == melted(s, p, WILD)
        and all(s.melted_wilds[p, kind] >= 0 for kind in TYPES)
        and melted(s, p, EVENT) == 0
        for p in PLAYERS
    )


@invariant("DRAW.cap")
def draw_cap_holds(s: State) -> bool:
    """Nobody draws more than five cards and a Draw Bonus of three, bought or not."""
    return all(
        s.bonus[p] <= CAP
        and s.put_under[p] <= s.drawn[p] <= HAND_SIZE + s.bonus[p]
        and (s.drawn[p] == 0 or s.phase[p] not in (Phase.WAITING, Phase.COLLECT))
        for p in PLAYERS
    )


@rule("PHASE.clockwise", "PHASE.shared")
def is_in_turn(s: State, p: Player) -> bool:
    if p == s.active:
        return p <= s.players and s.phase[p] is not Phase.WAITING
    if p > s.players:
        idle = not s.facing[p, Hardship.ICE_FAMINE] and not s.demolishing[p]
        return s.phase[p] is Phase.WAITING and idle
    if is_preparing(s, p):
        return shares_phases(s) and s.active == 1 and s.plays == 0 and s.melts == 0
    is_ready = shares_phases(s) and p > s.active and s.phase[p] is Phase.PLAY
    return is_ready or s.phase[p] is Phase.WAITING


@invariant("PHASE.clockwise", "PHASE.shared")
def one_player_acts(s: State) -> bool:
    """Only the active player gets past the Draw phase, and only four players prepare together."""
    return (
        all(is_in_turn(s, p) for p in PLAYERS)
        and (s.baltazar_melts == 0 or s.phase[s.active] is Phase.PLAY)
        and (not s.just_bought_event or s.phase[s.active] is Phase.BUY)
    )


@promise("DRAW.overflow", Collect)
def no_overflow_lost(before: State, after: State, player: Player) -> bool:
    """Each point of Draw Bonus that a player's cards grant becomes a draw or a Crown."""
    produced = 0 if is_thawed(before, player) else output(before, player, CROWNS)
    converted = after.crowns[player] - before.crowns[player] - produced
    return converted >= 0 and after.bonus[player] + converted == granted_bonus(before, player)


@promise("DRAW.keep", EndPhase)
def five_are_kept(before: State, after: State, player: Player, phase: Phase) -> bool:
    """Nobody leaves the Draw phase with more than five of the cards that they drew."""
    return phase is not Phase.DRAW or after.drawn[player] - after.put_under[player] <= HAND_SIZE


@promise("MELT.limit", Melt, Convey)
def melt_phase_keeps_the_limit(before: State, after: State, player: Player) -> bool:
    """No melt in the Melt phase goes over the Melt Limit."""
    is_a_melt = before.phase[player] is Phase.MELT and after.melts > before.melts
    return not is_a_melt or after.melts <= melt_limit(before, player)


@promise("HARDSHIP.protect", LoseGlory)
def protect_keeps_glory(before: State, after: State, player: Player) -> bool:
    """An Ice Famine takes no Glory from a protected player."""
    return not before.protected[player] or after.glory[player] == before.glory[player]


@promise("CHRONICLE.order", Reveal)
def history_runs_forward(before: State, after: State) -> bool:
    """No Chronicle is revealed while one of an earlier Era is still to come."""
    return all(after.era <= after.era_of[each] for each in CHRONICLES if after.stacked[each])
