"""Warm Winter and Ice Famine."""

from ruleslawyer import effect, guard, rule
from the_melt.moves import LoseGlory
from the_melt.state import PLAYERS, Hardship, Player, State


@rule("HARDSHIP.sources")
def strike(s: State, player: Player, hardship: Hardship | None) -> None:
    if hardship is not None and player <= s.players:
        s.facing[player, hardship] = True


@guard("HARDSHIP.ice-famine", LoseGlory)
def faces_famine(s: State, player: Player) -> bool:
    return s.facing[player, Hardship.ICE_FAMINE]


@rule("HARDSHIP.ice-famine", "ICE-HOUSE.demolition")
def is_interrupted(s: State) -> bool:
    return any(s.demolishing[p] or faces_famine(s, p) for p in PLAYERS)


@effect("HARDSHIP.ice-famine", "HARDSHIP.protect", LoseGlory)
def lose_glory(s: State, player: Player) -> None:
    if not s.protected[player]:
        s.glory[player] = max(0, s.glory[player] - s.famine_loss)
    s.facing[player, Hardship.ICE_FAMINE] = False
