"""Every choice that a player makes, and every card that chance turns up."""

from ruleslawyer import Move
from the_melt.state import Benefit, Card, Chronicle, Phase, Player, Type


class Reveal(Move, clause="CHRONICLE.order", says="Chronicle {chronicle} is revealed", chance=True):
    chronicle: Chronicle


class Collect(Move, clause="PHASE.collect", says="Player {player} collects"):
    player: Player


class Draw(Move, clause="DRAW.hand", says="Player {player} draws {card}", chance=True):
    player: Player
    card: Card


class Shuffle(Move, clause="DRAW.reshuffle", says="Player {player} shuffles the discard pile"):
    player: Player


class PutUnder(Move, clause="DRAW.keep", says="Player {player} puts {card} under the deck"):
    player: Player
    card: Card


class EndPhase(Move, clause="PHASE.order", says="Player {player} ends the {phase} phase"):
    player: Player
    phase: Phase


class Play(Move, clause="PHASE.play", says="Player {player} plays {card}( as {declared})"):
    player: Player
    card: Card
    declared: Type | None = None

    def __str__(self) -> str:
        return f"Player {self.player} plays {named(self.card, self.declared)}"


class Buy(Move, clause="PHASE.buy", says="Player {player} buys {card}"):
    player: Player
    card: Card


class Melt(Move, clause="MELT.from-hand", says="Player {player} melts {card}( as {declared})"):
    player: Player
    card: Card
    declared: Type | None = None

    def __str__(self) -> str:
        return f"Player {self.player} melts {named(self.card, self.declared)}"


class Convey(Move, clause="CARD.conveyor"):
    player: Player
    inward: bool
    card: Card
    declared: Type | None = None

    def __str__(self) -> str:
        card = named(self.card, self.declared)
        if self.inward:
            return f"Player {self.player} melts {card} from the discard pile"
        return f"Player {self.player} returns {card} to the discard pile"


class Demolish(
    Move, clause="ICE-HOUSE.demolition", says="Player {player} demolishes {card}( as {declared})"
):
    player: Player
    card: Card
    declared: Type | None = None

    def __str__(self) -> str:
        return f"Player {self.player} demolishes {named(self.card, self.declared)}"


class LoseGlory(Move, clause="HARDSHIP.ice-famine", says="Player {player} takes the Glory loss"):
    player: Player


class Spend(Move, clause="CONTRACT.spending", says="Player {player} spends Contracts on {benefit}"):
    player: Player
    benefit: Benefit


class Follow(Move, clause="CONTRACT.follow", says="Player {player} follows"):
    player: Player


class EndTurn(Move, clause="PHASE.cleanup", says="Player {player} cleans up"):
    player: Player


PREPARING = (Collect, Draw, Shuffle, PutUnder)
ACTING = (Play, Buy, Melt, Convey, EndTurn)
ANSWERS = (Demolish, LoseGlory)
ROUTINE = (*PREPARING, *ACTING, EndPhase, Follow)


def named(card: Card, declared: Type | None) -> str:
    return f"{card} as {declared}" if declared else card
