"""What is on the table."""

from enum import StrEnum, auto
from typing import Annotated, Final

from misty_waters.pieces import (
    Asset,
    Card,
    Hull,
    Island,
    Item,
    Monster,
    Nation,
    Place,
    Ship,
    Space,
    Unit,
    Vessel,
)
from ruleslawyer import Position


class Option(StrEnum):
    """An advanced rule or a variant, agreed before play."""

    PIRATE_BOARDING = "Pirate boarding"
    MILITIA = "Militia"
    TEMPLE = "Last Day Temple"
    SIMPLIFIED = "Simplified"


class Phase(StrEnum):
    TURNS = "Player's Turn Phase"
    RESET = "Reset Phase"
    WHEEL = "Wheel of Time Phase"
    NPC = "NPC Phase"
    TALLY = "tally"
    AUCTION = "auction"
    TIE_BREAK = "tie-break"


class Stage(StrEnum):
    """How far a battle, or a hand of Dice Poker, has got."""

    PEACE = auto()
    OPENING = "before-roll cards"
    FIRE = "volley"
    ROLL = auto()
    ARRANGE = "second row"
    OFFICER = "officer rerolls"
    DECLARE = "Experience"
    REROLL = "Experience rerolls"
    CARDS = "after-roll cards"
    RESULT = auto()
    CASUALTIES = auto()
    VERDICT = auto()
    SPOILS = auto()
    DEAL = "poker roll"
    KEEP = "poker rerolls"
    SHOW = "poker score"


class Side(StrEnum):
    ATTACKER = auto()
    DEFENDER = auto()


class Style(StrEnum):
    BROADSIDE = auto()
    BOARDING = auto()


class Favour(StrEnum):
    """What one player can promise another."""

    PORTS = "port rights"
    TRANSSHIPMENT = auto()
    PEACE = auto()


class Aid(StrEnum):
    """Where a player stands with the gift of a Sloop."""

    NONE = auto()
    PROMISED = auto()
    DUE = auto()


ATTACKER, DEFENDER = Side
BROADSIDE, BOARDING = Style
OTHER: Final = {ATTACKER: DEFENDER, DEFENDER: ATTACKER}
#: The stages of a battle, from the first card to the verdict.
FIGHTING: Final = tuple(Stage)[1 : tuple(Stage).index(Stage.SPOILS)]
#: A gambler has no opponent, and borrows the attacker's dice.
GAMBLER: Final = ATTACKER

FACES: Final = range(1, 7)
DICE: Final = range(1, 13)  # enough for ten Cannons, a Gunner and a card
DUELS: Final = range(1, 6)
SECOND_ROW: Final = range(1, 3)  # a clash is at most 4 against 2, or 5 against 3
UNROLLED: Final = 0
MOST: Final = 999  # the limit on any count of pieces
Count = Annotated[int, range(MOST + 1)]
Face = Annotated[int, FACES]
Die = Annotated[int, DICE]
Duel = Annotated[int, DUELS]
SpareDie = Annotated[int, SECOND_ROW]


class State(Position):
    # The printed figures that the text lacks are here, so that proofs hold whatever they are.
    room: dict[tuple[Hull, Space], Annotated[int, range(11)]]
    killing_roll: dict[Monster, Face]
    in_use: dict[Option, bool]

    playing: dict[Nation, bool]
    phase: Phase
    active: Nation
    acted: bool
    attacked: dict[Unit, bool]
    harvest: bool
    wind: Annotated[int, range(1, 13)] = 5
    wind_speed: Annotated[int, range(-3, 2)] = 0

    treasury: dict[tuple[Nation, Asset], int]
    hand: dict[tuple[Nation, Card], int]
    favours: dict[tuple[Nation, Nation, Favour], Annotated[int, range(13)]]  # Rounds left
    defeats: dict[Nation, Annotated[int, range(3)]]
    skull_rock: dict[Nation, bool]
    aid: dict[Nation, Aid]
    home: dict[Nation, Place]

    present: dict[Unit, bool]
    damage: dict[Unit, Annotated[int, range(3)]]
    aboard: dict[tuple[Vessel, Item], Count]
    card_speed: dict[Ship, Annotated[int, range(4)]]
    hourglass: dict[Ship, bool]
    last_fee: dict[Ship, int]
    treasure_lost: bool

    # What a map would tell.
    at: dict[Vessel, Place]
    alongside: dict[Unit, bool]  # these units are all adjacent to one another
    blocked: dict[Ship, bool]

    flag: dict[Place, Nation | None]
    ashore: dict[tuple[Place, Item], int]
    militia: dict[Island, Annotated[int, range(11)]]

    stage: Stage
    style: Style
    fighter: dict[Side, Unit]
    acting: Side
    firing: Side
    dice: dict[Side, Annotated[int, range(13)]]
    die: dict[tuple[Side, Die], Annotated[int, range(7)]]
    rerolls: int
    played: dict[tuple[Side, Card], bool]
    passed: dict[Side, bool]
    last_throw: bool  # a counterattack, or the replay of tied duels
    casualties: int
    dismasted: bool
    behind: dict[SpareDie, Annotated[int, range(6)]]  # the duel that it backs, or 0
    reserve: dict[Side, int]
    duels_left: int
    dice_lost: dict[Side, int]
    landed_sailors: int
    landed_cannons: int
    landed_fencer: bool

    # Dice Poker, an auction and the tie-break each go round the table.
    contending: dict[Nation, bool]
    waiting: dict[Nation, bool]
    mark: dict[Nation, int]
    poker_card: bool
    poker_winner: Nation | None
    votes: dict[Nation, int]
    auctions: int
    pool: dict[Nation, int]
    winner: dict[Nation, bool]

    trial_rounds: int
    sailed: dict[Ship, bool]
    met: bool

    # No rule reads or changes this, so what is proved of this ship is proved of every ship.
    inspected: Ship

    unseen = ("inspected",)
