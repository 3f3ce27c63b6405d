"""What units and places are called."""

from misty_waters.pieces import Hull, Nation
from misty_waters.places import BLACK_SHIPS, ISLANDS, LAGOON, OPEN_SEA, SHOALS, WHIRLPOOLS
from ruleslawyer import words

MONSTER_NAMES = ("Leviathan", "Megalodon", "Kraken", "Hydra", "Sea Serpent", "Sperm Whale")
_ON_ISLANDS = ("Fort", "Militia", "Mine", "Plantation")


def _numbered(kind: str, places: range) -> list[str]:
    return [f"{kind} {n + 1}" for n in range(len(places))]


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
    *_numbered("island", ISLANDS),
    *(f"the {point} Base" for point in ("NE", "SW", "NW", "SE", "W", "E")),
    "Puerto Bello",
    "Puerto Arturo",
    *_numbered("lagoon", LAGOON),
    *_numbered("Whirlpool", WHIRLPOOLS),
    *_numbered("Black Ship", BLACK_SHIPS),
    "Paso del Norte",
    "Paso del Sur",
    *_numbered("sea", OPEN_SEA),
    "the Hidden Exit",
    *_numbered("Shoal", SHOALS[1:]),
    "the NE Atoll",
    "the SW Atoll",
    "the Desert Island",
    "nowhere",
)
_NAMES = {
    **dict.fromkeys(("ship", "unit", "target", "to", "monster"), UNIT_NAMES),
    **dict.fromkeys(("place", "island"), PLACE_NAMES),
}


class Named:
    """For a move that has units or places among its fields: writes them by name."""

    def __str__(self) -> str:
        values = {key: _NAMES[key][v] if key in _NAMES else v for key, v in vars(self).items()}
        return words.spell(vars(type(self))["says"], values)
