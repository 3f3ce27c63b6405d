"""Every kind of move. The chapters say when each is legal, and what it does."""

from meltwater.state import Card, Colour, Rank, Token
from ruleslawyer import Hex, Move, words


class Spoil(Move, clause="STARVATION.spoil", says="the stockpile/stockpiles in {at} spoils/spoil"):
    at: Hex


class Flee(Move, clause="FLEE.friends"):
    origin: Hex
    colour: Colour
    rank: Rank
    to: Hex
    stockpiles: int

    def __str__(self) -> str:
        cargo = f" with {words.counted(self.stockpiles, 'stockpile')}" if self.stockpiles else ""
        return f"a {self.colour} {self.rank} flees from {self.origin} to {self.to}{cargo}"


class Defect(Move, clause="DEFECT.enemies"):
    origin: Hex
    colour: Colour
    rank: Rank
    to: Hex

    def __str__(self) -> str:
        return f"a {self.colour} {self.rank} defects from {self.origin} to {self.to}"


class Die(Move, clause="DIE.remove"):
    origin: Hex
    colour: Colour
    rank: Rank

    def __str__(self) -> str:
        return f"a {self.colour} {self.rank} dies in {self.origin}"


class EndStarvation(Move, clause="STARVATION.end", says="{player} ends the Starvation Phase"):
    player: Colour


class March(Move, clause="MARCH.party"):
    player: Colour
    origin: Hex
    to: Hex
    civilians: int
    soldiers: int
    stockpiles: int

    def __str__(self) -> str:
        party = {"civilian": self.civilians, "soldier": self.soldiers, "stockpile": self.stockpiles}
        pieces = [words.counted(n, noun) for noun, n in party.items() if n] or ["0 civilians"]
        return (
            f"{self.player.title()} marches {words.listed(pieces)} from {self.origin} to {self.to}"
        )


class Threaten(Move, clause="THREATEN.victim"):
    player: Colour
    origin: Hex
    target: Hex
    victim: Colour
    chooser: Colour
    to: Hex | None  # None if the victim dies

    def __str__(self) -> str:
        threat = f"threatens a {self.victim} civilian in {self.target} from {self.origin}"
        fate = "and it dies" if self.to is None else f"into {self.to}"
        choice = "" if self.chooser is self.player else f", chosen by {self.chooser.title()}"
        return f"{self.player.title()} {threat} {fate}{choice}"


class PressGang(Move, clause="PRESS-GANG.convert"):
    player: Colour
    origin: Hex
    target: Hex

    def __str__(self) -> str:
        return f"{self.player.title()} press gangs a civilian from {self.target} into {self.origin}"


class Militarize(Move, clause="MILITARIZE.civilians"):
    player: Colour
    origin: Hex
    count: int

    def __str__(self) -> str:
        civilians = words.counted(self.count, "civilian")
        return f"{self.player.title()} militarizes {civilians} in {self.origin}"


class Attack(Move, clause="ATTACK.soldiers"):
    player: Colour
    origin: Hex
    target: Hex
    fallout: Hex | None

    def __str__(self) -> str:
        choice = "" if self.fallout is None else f", choosing {self.fallout}"
        return f"{self.player.title()} attacks {self.target} from {self.origin}{choice}"


class Pass(Move, clause="ACTION.pass", says="{player} passes"):
    player: Colour


class Irradiate(Move, clause="DOOMSDAY.card"):
    player: Colour
    token: Token
    to: Hex | None  # where the token spreads, if it does

    def __str__(self) -> str:
        spread = "" if self.to is None else f", spreading to {self.to}"
        return f"{self.player.title()} places the {self.token} radiation token{spread}"


class LandRefugee(Move, clause="REFUGEE.arrive"):
    player: Colour
    to: Hex | None

    def __str__(self) -> str:
        landing = "no refugee" if self.to is None else f"the refugee in {self.to}"
        return f"{self.player.title()} lands {landing}"


class Draw(Move, clause="DECK.advance", says="card {card} is drawn", chance=True):
    card: Card


class Concede(Move, clause="END.concede", says="{player} concedes", resigns=True):
    player: Colour


FATES = (Flee, Defect, Die)
STARVATION_MOVES = (Spoil, *FATES, EndStarvation)
ACTIONS = (March, Threaten, PressGang, Militarize, Attack, Pass)
DOOMSDAY_MOVES = (Irradiate, LandRefugee)
TURN_MOVES = (*STARVATION_MOVES, *ACTIONS, *DOOMSDAY_MOVES)
