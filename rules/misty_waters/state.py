"""What is on the table."""

from enum import StrEnum, auto
from typing import Annotated, Final

from misty_waters.pieces import (
    Adventure,
    Afloat,
    Asset,
    Card,
    Discovery,
    Emplacement,
    Event,
    Hull,
    Item,
    Monster,
    Nation,
    Offer,
    Omen,
    Ship,
    Space,
    Unit,
    Vessel,
)
from misty_waters.places import Arrow, Base, Heading, Island, Place, Store
from ruleslawyer import Position


class Option(StrEnum):
    """An advanced rule or a variant, agreed before play."""

    PIRATE_BOARDING = "Pirate boarding"
    MILITIA = "Militia"
    TEMPLE = "Last Day Temple"
    PRIORITY_TRADING = "Priority trading"
    MORE_CARDS = "Additional Action Cards"
    NON_BINDING = "Non-binding"
    MORE_ADVENTURES = "More adventures"
    SIMPLIFIED = "Simplified"
    SHORTENED = "Shortened"
    EXTENDED = "Extended"
    ADVENTURE = "Adventure"
    TEAMS = "Team Mode"


class Phase(StrEnum):
    TURNS = "Player's Turn Phase"
    RESET = "Reset Phase"
    WHEEL = "Wheel of Time Phase"
    NPC = "NPC Phase"
    WEATHER = "Weather Phase"
    DRAFT = "Drawing Action Cards Phase"
    SETUP = "setup"
    TALLY = "tally"
    AUCTION = "auction"
    TIE_BREAK = "tie-break"


class Stage(StrEnum):
    """How far a battle has got, or whatever else must be finished before play goes on."""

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
    PASSING = "passing through"
    UNDER_WAY = "NPC's move"
    OVERBOARD = "loss overboard"
    SHEDDING = "hand limit"
    ADVENTURE = "Sea Adventure draw"
    REVEALED = "Sea Adventure"
    SURFACING = "monster's arrival"
    ADRIFT = "drift"
    EXPLORING = "Exploration draw"
    TEST = "Exploration roll"
    RETRY = "Exploration rerolls"
    CAROUSING = "Tavern draw"
    BETS = "Falcon bets"
    FLIGHT = "Falcon roll"
    BRIBES = "Falcon bribes"


class Side(StrEnum):
    ATTACKER = auto()
    DEFENDER = auto()


class Style(StrEnum):
    BROADSIDE = auto()
    BOARDING = auto()


class Favour(StrEnum):
    """What one player can promise another."""

    PORTS = "port rights"
    PASSAGE = auto()
    TRANSSHIPMENT = auto()
    PEACE = auto()


class Result(StrEnum):
    """Of the Aged Falcon's run."""

    SUCCESS = auto()
    FAILURE = auto()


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
FORCES: Final = range(1, 13)
SHIFTS: Final = range(-6, 7)  # any more might leave the track both ways
TILES: Final = range(1, 31)
NO_TILE: Final = 0
RED_ARROWS: Final = range(4)
MOST_CARDS: Final = 150  # in the Action deck, with any expansion
Force = Annotated[int, FORCES]
Tile = Annotated[int, TILES]
Count = Annotated[int, range(MOST + 1)]
Face = Annotated[int, FACES]
Die = Annotated[int, DICE]
Duel = Annotated[int, DUELS]
SpareDie = Annotated[int, SECOND_ROW]


class State(Position):
    # The printed data that the text lacks is here, so that proofs hold whatever it is.
    room: dict[tuple[Hull, Space], Annotated[int, range(11)]]
    killing_roll: dict[Monster, Face]
    monster_speed: dict[Monster, Count]
    way: dict[tuple[Place, Heading], Place]
    arrow: dict[tuple[Place, Arrow], Place]
    red_arrow: dict[tuple[Emplacement, Annotated[int, RED_ARROWS]], Place]
    nearest_island: dict[Base, Place]
    falcon_route: Count
    die_faces: dict[Heading, Annotated[int, range(7)]]
    wind_speed: dict[Force, Annotated[int, range(-3, 2)]]
    crew_overboard: dict[Force, Count]
    cannons_overboard: dict[Force, Count]
    tiles: Count
    tile_shift: dict[Tile, Annotated[int, SHIFTS]]
    tile_omen: dict[Tile, Omen | None]

    # So are the options, so that each proof covers every mix of them.
    in_use: dict[Option, bool]

    playing: dict[Nation, bool]
    round: int = 1
    phase: Phase
    priority: Nation
    heir: Nation | None  # to whom the next holder has traded the Priority Token
    active: Nation
    engaged: bool
    acted: bool
    attacked: dict[Unit, bool]

    treasury: dict[tuple[Nation, Asset], int]
    favours: dict[tuple[Nation, Nation, Favour], Annotated[int, range(13)]]  # Rounds left
    debt: dict[tuple[Nation, Nation], int]
    was_defeated: dict[Nation, bool]
    skull_rock: dict[Nation, bool]
    aid: dict[Nation, Aid]
    home: dict[Nation, Base]

    present: dict[Unit, bool]
    at: dict[Afloat, Place]
    last_in: dict[Place, Afloat]  # it is still there only if `at` says so
    damage: dict[Unit, Annotated[int, range(3)]]
    aboard: dict[tuple[Vessel, Item], Count]
    hourglass: dict[Vessel, bool]  # for a stay in Port
    last_fee: dict[Vessel, int]
    delay: dict[Vessel, Annotated[int, range(3)]]

    # This Round's movement. A unit that is passing through has its bow ahead of where it is.
    helm: Afloat
    bow: Place
    heading: Heading
    sailed: dict[Afloat, int]
    by_sea: dict[Afloat, bool]
    by_lagoon: dict[Afloat, bool]
    halted: dict[Vessel, bool]
    left_tavern: dict[Vessel, Place]
    card_speed: dict[Vessel, int]
    piloted: dict[Vessel, bool]
    long_shot: dict[Vessel, bool]

    to_move: dict[Afloat, bool]  # or to arrive, if it isn't present
    to_attack: dict[Unit, bool]
    aiming: Unit | None  # the NPC whose attack is next, once the die has picked its quarry
    quarry: Unit
    newcomer: dict[Afloat, bool]
    doomed: dict[Afloat, bool]
    warded: dict[Afloat, bool]

    flag: dict[Place, Nation | None]
    ashore: dict[tuple[Store, Item], int]
    militia: dict[Island, Annotated[int, range(11)]]
    harvest: bool
    couriered: dict[Island, bool]

    wind: Force = 5
    in_stack: dict[Tile, bool]
    top_tile: Annotated[int, range(TILES.stop)]
    middle_tile: Annotated[int, range(TILES.stop)]
    tile_due: bool
    omen: Omen | None
    swamped: dict[Ship, bool]
    venturing: dict[Ship, bool]

    action_deck: dict[Card, int]
    hand: dict[tuple[Nation, Card], int]
    drafted: dict[Card, int]
    discards: dict[Annotated[int, range(MOST_CARDS)], Card]  # from the bottom
    discarded: Annotated[int, range(MOST_CARDS + 1)]
    used: dict[Card, int]
    to_deal: dict[Nation, int]
    to_draft: int
    has_picked: bool
    pool_picks: int
    has_shed: bool
    draft_is_done: bool
    gave_teammate: dict[Nation, bool]

    event_deck: dict[Event, int]
    exploration_deck: dict[Discovery, int]  # with those that lie face down on the islands
    adventure_deck: dict[Adventure, int]
    tavern_deck: dict[Offer, int]
    boxed: int  # cards of these four decks
    event_due: bool
    fog: bool
    terror_die: Annotated[int, range(7)]  # where the last monster rose, or 0
    unexplored: dict[Island, int]
    obstacle: dict[Island, Discovery | None]
    has_drawn: dict[Ship, bool]
    has_tried: dict[Ship, bool]
    cardholder: Ship  # the ship that the card, or the weather, in hand concerns
    adventure: Adventure
    pushed: bool
    has_declared: bool

    galleass_owner: Nation | None
    treasure_lost: bool
    held_enough: dict[Nation, bool]  # islands, at the end of the last Round
    out_of_the_vote: dict[Nation, bool]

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
    rearmed: bool  # a Sailor has become a Cannon on the prize
    behind: dict[SpareDie, Annotated[int, range(6)]]  # the duel that it backs, or 0
    reserve: dict[Side, int]
    duels_left: int
    dice_lost: dict[Side, int]
    landed_sailors: int
    landed_cannons: int
    landed_fencer: bool

    # The Tavern games, an auction and the tie-break each go round the table.
    contending: dict[Nation, bool]
    waiting: dict[Nation, bool]
    mark: dict[Nation, int]
    poker_card: bool
    poker_winner: Nation | None
    bet: dict[Nation, Result | None]
    pot: int
    parsecs: int
    flown: int
    votes: dict[Nation, int]
    auctions: int
    opened_bid: dict[Nation, int]  # in the last auction; until then a bid is its bidder's `mark`
    pool: dict[Nation, int]
    winner: dict[Nation, bool]

    # No rule reads or changes this, so what is proved of this ship is proved of every ship.
    inspected: Ship

    unseen = ("inspected",)
    made_by = ("player", "commander(side)", "owner(ship)", "owner(unit)", "active")
