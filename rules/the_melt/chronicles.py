"""Chronicles. Each Era's are shuffled, so revealing one is a chance move."""

from ruleslawyer import effect, guard, parameter, rule
from the_melt.hardships import strike
from the_melt.moves import Reveal
from the_melt.state import CHRONICLES, PLAYERS, Chronicle, State

FOUR_PLAYER_ROUNDS: int = parameter("four_player_chronicle_rounds")


@rule("CHRONICLE.pace", "CHRONICLE.chaotic")
def rounds_between_chronicles(s: State) -> int:
    return FOUR_PLAYER_ROUNDS if s.players == 4 and not s.chaotic else 1


@guard("CHRONICLE.pace", Reveal)
def chronicle_is_due(s: State) -> bool:
    is_time = s.chronicle == 0 or s.chronicle_rounds >= rounds_between_chronicles(s)
    return is_time and any(s.stacked[each] for each in CHRONICLES)


@guard("CHRONICLE.order", Reveal)
def from_the_earliest_era(s: State, chronicle: Chronicle) -> bool:
    return s.stacked[chronicle] and all(
        s.era_of[chronicle] <= s.era_of[other] for other in CHRONICLES if s.stacked[other]
    )


@effect("CHRONICLE.order", "CHRONICLE.era-cards", "CHRONICLE.chaotic", Reveal)
def reveal(s: State, chronicle: Chronicle) -> None:
    s.lingering_era = s.era if s.players == 4 and s.chaotic else 0
    s.stacked[chronicle] = False
    s.chronicle = chronicle
    s.chronicle_rounds = 0
    s.era = s.era_of[chronicle]
    take_effect(s)


@rule("CHRONICLE.effect", "HARDSHIP.sources")
def take_effect(s: State) -> None:
    for player in PLAYERS:
        strike(s, player, s.chronicle_brings[s.chronicle])


@rule("CHRONICLE.pace", "CHRONICLE.effect")
def end_round(s: State) -> None:
    s.chronicle_rounds += 1
    s.lingering_era = 0
