"""The things in the box. Units are numbered, which keeps the proofs small."""

from enum import StrEnum, auto
from typing import Annotated, Final


class Nation(StrEnum):
    """In seating order: each sits to the left of the one before."""

    BLUE = "Blue"
    RED = "Red"
    WHITE = "White"
    ORANGE = "Orange"


class Hull(StrEnum):
    SLOOP = "Sloop"
    CARAVEL = "Caravel"
    FLUYT = "Fluyt"
    BRIG = "Brig"
    GALLEON = "Galleon"
    HEAVY_FRIGATE = "Heavy Frigate"
    BATTLESHIP = "Heavy Line Battleship"


class Item(StrEnum):
    """A ship's load. A spare officer is in a Passenger Cabin; a cabin card is a Passenger's."""

    CANNON = "Cannon"
    SAILOR = "Sailor"
    CAPTAIN = "Captain"
    GUNNER = "Gunner"
    FENCER = "Fencing Master"
    FIRST_CAPTAIN = "First-Class Captain"
    FIRST_GUNNER = "First-Class Gunner"
    FIRST_FENCER = "First-Class Fencing Master"
    SPARE_CAPTAIN = "spare Captain"
    SPARE_GUNNER = "spare Gunner"
    SPARE_FENCER = "spare Fencing Master"
    SPARE_FIRST_CAPTAIN = "spare First-Class Captain"
    SPARE_FIRST_GUNNER = "spare First-Class Gunner"
    SPARE_FIRST_FENCER = "spare First-Class Fencing Master"
    PASSENGER = "Passenger"
    RAFT = "Raft"
    BARREL = "Barrel"
    CRATE = "Crate"
    TREASURE = "Treasure"
    CARD = "cabin card"
    CHEST = "Treasure Chest"
    ARTIFACT = "artifact"
    TALE = "tale"
    ATOLL_MISSION = "Atoll mission"
    DESERT_MISSION = "Desert Island mission"
    BLACK_SHIP_MISSION = "Black Ship mission"


class Space(StrEnum):
    """The kinds of spot whose number differs from one ship board to another."""

    GUNS = "Cannon"
    DECK = "Sailor"
    HOLD = "Cargo Hold"
    CABIN = "Passenger Cabin"


class Asset(StrEnum):
    """What a Treasury holds."""

    SILVER = "Silver"
    EXPERIENCE = "Experience"
    RAFT = "Raft"
    PIRATE = "Pirate trophy"
    MONSTER = "Monster trophy"


class Card(StrEnum):
    """Stand-ins for the Action Cards: one for each way that the text says a card can act."""

    TRUCE = auto()
    FIRST_SHOT = "first-shot"
    CREW_SHOT = "crew-shot"
    EXTRA_SHOT = "extra-shot"
    BONUS = auto()
    PORT = auto()
    BREEZE = auto()
    FAIR_WIND = "fair-wind"
    PILOT = auto()
    LONG_SHOT = "long-shot"
    REPRIEVE = auto()


class Event(StrEnum):
    LAST_TRANSPORT = "Last Transport"
    PIRATE_NORTH = "Another Pirate Ship (north)"
    PIRATE_EAST = "Another Pirate Ship (east)"
    PIRATE_SOUTH = "Another Pirate Ship (south)"
    PIRATE_WEST = "Another Pirate Ship (west)"
    TERROR = "Terror from the Deep"
    FOG = "Fog"
    EXPRESSO = "Expresso Tropical"
    GHOST_SHIP = "Ghost Ship"
    QUIET = "quiet season"


class Discovery(StrEnum):
    """Stand-ins for the Exploration Cards."""

    COINS = auto()
    ARTIFACT = auto()
    TALE = auto()
    ACCIDENT = auto()
    FEVER = auto()
    CLIFF = auto()
    TOLL = auto()
    BARGAIN = auto()


class Adventure(StrEnum):
    """The Sea Adventure Cards. All but the monsters are stand-ins."""

    LEVIATHAN = "Leviathan"
    MEGALODON = "Megalodon"
    KRAKEN = "Kraken"
    HYDRA = "Hydra"
    SERPENT = "Sea Serpent"
    WHALE = "Sperm Whale"
    TALE = auto()
    CURRENT = auto()
    LEAK = auto()
    SALVAGE = auto()


class Offer(StrEnum):
    """The Tavern Cards. All but the two games are stand-ins."""

    POKER = "Dice Poker"
    FALCON = "Aged Falcon"
    PASSENGER = "Passenger"
    ATOLL_MISSION = "Atoll mission"
    DESERT_MISSION = "Desert Island mission"
    BLACK_SHIP_MISSION = "Black Ship mission"


class Omen(StrEnum):
    """The picture on a Weather Tile."""

    CROPS = "Abundant Crops"
    ADVENTURE = "Thar She Blows"
    DEBRIS = "Ship Debris"
    CASTAWAY = "Castaway"


class Building(StrEnum):
    FORT = "Fort"
    MINE = "Mine"
    PLANTATION = "Plantation"


class Kind(StrEnum):
    """What the rules call a unit. Most units are of several kinds."""

    SHIP = "ship"
    PLAYER_SHIP = "Player Ship"
    NPC = "NPC"
    NPC_SHIP = "NPC Ship"
    PIRATE = "Pirate"
    CARAVEL = "Conquistador Caravel"
    MONSTER = "Sea Monster"
    BATTERY = "Battery"
    FORT = "Fort"
    MILITIA = "Militia"


NATIONS: Final = tuple(Nation)
HULLS: Final = tuple(Hull)
CANNON, SAILOR = Item.CANNON, Item.SAILOR
SILVER, EXPERIENCE = Asset.SILVER, Asset.EXPERIENCE

OFFICERS: Final = tuple(Item)[2:8]
SPARES: Final = tuple(Item)[8:14]
CAPTAINS, GUNNERS, FENCERS = OFFICERS[0::3], OFFICERS[1::3], OFFICERS[2::3]
FIRST_CLASS: Final = dict(zip(OFFICERS[:3], OFFICERS[3:], strict=True))
OFF_DUTY: Final = dict(zip(OFFICERS, SPARES, strict=True))
ON_DUTY: Final = dict(zip(SPARES, OFFICERS, strict=True))
DECK_CREW: Final = (SAILOR, *OFFICERS)
CARGO: Final = (Item.BARREL, Item.CRATE, Item.TREASURE)
FLOTSAM: Final = (Item.CRATE, Item.RAFT)
MISSIONS: Final = (Item.ATOLL_MISSION, Item.DESERT_MISSION, Item.BLACK_SHIP_MISSION)
CABIN_CARDS: Final = (Item.CARD, Item.ARTIFACT, Item.TALE, *MISSIONS)
STOWED: Final = {
    Space.GUNS: (CANNON,),
    Space.DECK: (SAILOR,),
    Space.HOLD: CARGO,
    Space.CABIN: (Item.PASSENGER, Item.RAFT, *SPARES),
}

# No fleet has two ships of a type, so a ship is known by its type and nation: "Blue's Sloop".
SHIPS: Final = range(28)
SEATS: Final = {nation: seat for seat, nation in enumerate(Nation)}
#: The order of play, from the left of each nation round to itself.
FROM_THE_LEFT: Final = {n: NATIONS[seat + 1 :] + NATIONS[: seat + 1] for n, seat in SEATS.items()}
#: The same, but starting with that nation.
STARTING_WITH: Final = {n: NATIONS[seat:] + NATIONS[:seat] for n, seat in SEATS.items()}
FIRST_OF_TYPE: Final = {hull: n * len(Nation) for n, hull in enumerate(Hull)}
GALLEASS: Final = 28
FREIGHTER: Final = 29
DUTCHMAN: Final = 30
CARAVELS: Final = range(31, 33)
NORTHBOUND_CARAVEL, SOUTHBOUND_CARAVEL = CARAVELS
PIRATES: Final = range(33, 41)
MONSTERS: Final = range(41, 47)
LEVIATHAN, MEGALODON, KRAKEN, HYDRA, SERPENT, WHALE = MONSTERS
TEMPLE: Final = 47
BATTERIES: Final = range(48, 51)
FORTS: Final = range(51, 57)  # these four have one for each island
MILITIAS: Final = range(57, 63)
MINES: Final = range(63, 69)
PLANTATIONS: Final = range(69, 75)

FIRST_FORT, FIRST_MILITIA = FORTS[0], MILITIAS[0]
UNITS: Final = range(75)
VESSELS: Final = range(GALLEASS + 1)  # those with a ship board
ALL_SHIPS: Final = range(PIRATES.stop)
AFLOAT: Final = range(MONSTERS.stop)
NPCS: Final = range(GALLEASS, MONSTERS.stop)
ATTACKING_NPCS: Final = range(CARAVELS.start, BATTERIES.stop)  # under any reading
EMPLACEMENTS: Final = range(TEMPLE, FORTS.stop)  # red arrows say what is adjacent to these
CARD_OF: Final = dict(zip(MONSTERS, Adventure, strict=False))
FIRST_SITE: Final = dict(zip(Building, (FORTS[0], MINES[0], PLANTATIONS[0]), strict=True))
OF_KIND: Final = {
    Kind.SHIP: ALL_SHIPS,
    Kind.PLAYER_SHIP: VESSELS,
    Kind.NPC: NPCS,
    Kind.NPC_SHIP: range(GALLEASS, ALL_SHIPS.stop),
    Kind.PIRATE: PIRATES,
    Kind.CARAVEL: CARAVELS,
    Kind.MONSTER: MONSTERS,
    Kind.BATTERY: BATTERIES,
    Kind.FORT: FORTS,
    Kind.MILITIA: MILITIAS,
}

Unit = Annotated[int, UNITS]
Ship = Annotated[int, SHIPS]
Vessel = Annotated[int, VESSELS]
Monster = Annotated[int, MONSTERS]
Afloat = Annotated[int, AFLOAT]
Npc = Annotated[int, NPCS]
Emplacement = Annotated[int, EMPLACEMENTS]
