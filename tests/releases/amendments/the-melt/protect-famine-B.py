"""A protected player still has to demolish."""

from ruleslawyer import guard
from the_melt.cards import size
from the_melt.moves import LoseGlory
from the_melt.state import ICE_HOUSE, Player, State


@guard("HARDSHIP.protect", LoseGlory)
def the_protected_demolish(s: State, player: Player) -> bool:
    return not s.protected[player] or size(s, player, ICE_HOUSE) == 0
