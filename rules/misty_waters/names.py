"""What units and places are called."""

from misty_waters.pieces import ISLANDS, Hull, Nation
from ruleslawyer import words

MONSTER_NAMES = ("Leviathan", "Megalodon", "Kraken", "Hydra", "Sea Serpent", "Sperm Whale")
_ON_ISLANDS = ("Fort", "Militia", "Mine", "Plantation")

UNIT_NAMES = (
    *(f"{nation}'s {hull}" for hull in Hull for nation in Nation),
    "the Galleass",
    "the Silver Freighter",
    "the Flying Dutchman",
    *(f"Conquistador Caravel {n}" for n in range(1, 3)),
    *(f"Pirate {n}" for n in range(1, 9)),
    *(f"the {name}" for name in MONSTER_NAMES),
    "the Temple",
    *(f"Battery {n}" for n in range(1, 4)),
    *(f"the {name} on island {n + 1}" for name in _ON_ISLANDS for n in ISLANDS),
)
PLACE_NAMES = (
    *(f"island {n + 1}" for n in ISLANDS),
    *(f"the {point} Base" for point in ("NE", "SW", "NW", "SE", "W", "E")),
    "Puerto Bello",
    "Puerto Arturo",
    "sea",
    "a Shoal",
    "the lagoon",
)
_NAMES = dict.fromkeys(("ship", "unit", "target", "to"), UNIT_NAMES) | {"place": PLACE_NAMES}


class Named:
    """For a move that has units or places among its fields: writes them by name."""

    def __str__(self) -> str:
        values = {key: _NAMES[key][v] if key in _NAMES else v for key, v in vars(self).items()}
        return words.spell(vars(type(self))["says"], values)
