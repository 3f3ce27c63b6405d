"""Everything on the table. Cards are counted by kind, and a deck's order is left to chance."""

from enum import StrEnum
from typing import Annotated

from ruleslawyer import Position

PLAYERS, CHRONICLES, PLACES = range(1, 5), range(1, 13), range(16)
FEW = range(6)  # a passive's yield, and the copies of a card that multiplies
Player = Annotated[int, PLAYERS]
Chronicle = Annotated[int, CHRONICLES]
Place = Annotated[int, PLACES]
Era = Annotated[int, range(6), "an Era, or 0 for none"]
ChronicleEra = Annotated[int, range(1, 6), "an Era"]
Amount = Annotated[int, range(100)]


class Card(StrEnum):
    """By its Frozen name. The rulebook names no Wild and no Event, so there is one of each."""

    FARMHAND = "Farmhand"
    HORSE_TEAM = "Horse Team"
    SAWDUST_BAG = "Sawdust Bag"
    SMALL_ICE_HOUSE = "Small Ice House"
    GRAND_ICE_HOUSE = "Grand Ice House"
    SAWDUST_INSULATION = "Sawdust Insulation"
    BRANIKE_LEDARNY = "Branike Ledarny"
    YAKHCHAL = "Yakhchal"
    ICE_ELEVATOR = "Ice Elevator"
    TUDORS_FLEET = "Tudor's Fleet"
    BALTAZAR_USHCA = "Baltazar Ushca"
    SHERBET_ROAD = "Sherbet Road"
    NORWAY_LONDON = "Norway-London"
    ALL_WEATHER_GEAR = "All-Weather Gear"
    EAGLES_VIEW = "Eagle's View"
    FOREMANS_EYE = "Foreman's Eye"
    ICE_ADMINISTRATOR = "Ice Administrator"
    MASTERS_TOUCH = "Master's Touch"
    ROYAL_WARRANT = "Royal Warrant"
    SURVEYED_FIELD = "Surveyed Field"
    THAW_BONUS = "Thaw Bonus"
    WILD = "Wild"
    EVENT = "Event"


class Type(StrEnum):
    TOOL = "Tool"
    WORKER = "Worker"
    STORAGE = "Storage"
    TRADE_ROUTE = "Trade Route"


class Zone(StrEnum):
    DECK = "deck"  # the shuffled part
    BOTTOM = "deck bottom"
    HAND = "hand"
    PLAYED = "play area"
    DISCARD = "discard pile"
    ICE_HOUSE = "Ice House"


class Phase(StrEnum):
    WAITING = "Waiting"
    COLLECT = "Collect"
    DRAW = "Draw"
    PLAY = "Play"
    BUY = "Buy"
    MELT = "Melt"


class Resource(StrEnum):
    CROWNS = "Crowns"
    GLORY = "Glory"


class Hardship(StrEnum):
    WARM_WINTER = "Warm Winter"
    ICE_FAMINE = "Ice Famine"


class Benefit(StrEnum):
    """What Contracts buy."""

    EXTRA_DRAW = "Extra Draw"
    EXTRA_MELT = "Extra Melt"
    PROTECT = "Protect"
    GLORY = "Glory"


CARDS, TYPES, ZONES = tuple(Card), tuple(Type), tuple(Zone)
DECK, BOTTOM, HAND, PLAYED, DISCARD, ICE_HOUSE = ZONES
CROWNS, GLORY = Resource
WILD, EVENT = Card.WILD, Card.EVENT
MULTIPLIERS = (Card.SAWDUST_BAG, Card.SAWDUST_INSULATION, Card.YAKHCHAL, Card.BALTAZAR_USHCA)
#: The cards that may produce a fixed yield. The rulebook gives each of the others a passive.
PRODUCERS = (
    Card.FARMHAND,
    Card.HORSE_TEAM,
    Card.SMALL_ICE_HOUSE,
    Card.GRAND_ICE_HOUSE,
    Card.SHERBET_ROAD,
    Card.NORWAY_LONDON,
    WILD,
)
TYPED_CARDS = tuple(card for card in CARDS if card not in (WILD, EVENT))


class State(Position):
    players: Annotated[int, range(2, 5)]
    active: Player
    phase: dict[Player, Phase]

    cards: dict[tuple[Player, Zone, Card], int]
    bottom_order: dict[tuple[Player, Place], Card | None]
    melted_wilds: dict[tuple[Player, Type], int]
    market: dict[Card, int]
    removed: dict[Card, int]

    crowns: dict[Player, int]
    glory: dict[Player, int]
    contracts: dict[Player, int]
    contract_deck: int

    protected: dict[Player, bool]
    facing: dict[tuple[Player, Hardship], bool]
    demolishing: dict[Player, bool]

    chaotic: bool
    stacked: dict[Chronicle, bool]
    chronicle: Annotated[int, range(13)]  # 0 before the first
    chronicle_rounds: int  # that it has lasted
    era: Era
    lingering_era: Era  # of the Chronicle before, in the chaotic variant

    # This turn. Four players prepare at once, so each has a count of their own.
    bonus: dict[Player, int]
    bought_draw: dict[Player, bool]
    drawn: dict[Player, int]
    put_under: dict[Player, int]
    extra_melts: dict[Player, int]
    followed: dict[Player, bool]
    plays: int
    plays_of: dict[Type, int]
    melts: int
    baltazar_melts: int  # still on offer
    conveyor_uses: int
    just_bought_event: bool

    # What the rulebook leaves out. No move changes it, so the proofs hold whatever it is.
    type_of: dict[Card, Type]
    price: dict[Card, Amount]
    badge: dict[Card, Era]
    frozen: dict[tuple[Card, Resource], Amount]
    passive: dict[tuple[Card, Resource], Annotated[int, FEW]]
    lists_glory_first: dict[Card, bool]
    event_brings: Hardship | None
    chronicle_brings: dict[Chronicle, Hardship | None]
    era_of: dict[Chronicle, ChronicleEra]
    glory_target: Annotated[int, range(1, 1000)] = 999
    usual_melt_limit: Amount = 2
    usual_glory_rate: Annotated[int, range(4, 100)]  # worse than Baltazar's
    famine_loss: Amount = 1
