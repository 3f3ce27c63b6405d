"""The map as spec/misty-waters/map.toml gives it, and what can be wrong with it."""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Annotated

from pydantic import BeforeValidator, Field

from misty_waters import places
from misty_waters.names import PLACE_NAMES
from misty_waters.places import Heading
from ruleslawyer import Data, words

Keys = tuple[str | int, ...]
Fault = tuple[Keys, str]
Space = Annotated[str, BeforeValidator(lambda it: f"sea {it}" if type(it) is int else it)]
Chain = Annotated[list[Space], Field(min_length=2)]
Coordinate = Annotated[float, Field(ge=-100_000, le=100_000)]


def _names(*spaces: int) -> tuple[str, ...]:
    return tuple(PLACE_NAMES[space] for space in spaces)


# The file speaks in names, so these are the kinds of space by name.
NUMBER = {name: space for space, name in enumerate(PLACE_NAMES) if space != places.NOWHERE}
ISLANDS, BASES, TAVERNS = _names(*places.ISLANDS), _names(*places.BASES), _names(*places.TAVERNS)
PASOS, LAGOON = _names(places.NORTH_EXIT, places.SOUTH_EXIT), _names(*places.LAGOON)
HIDDEN_EXIT, *SHOALS = _names(*places.SHOALS)
AT_SEA = set(_names(*places.AT_SEA))
OPTIONAL = {*_names(*places.OPEN_SEA), *SHOALS}
#: Where any Player Ship may go, with no card or Captain.
ORDINARY = {*AT_SEA, *_names(*places.PORTS), *LAGOON} - set(_names(*places.BLACK_SHIPS))
BATTERIES = ("Battery 1", "Battery 2", "Battery 3")
CURSE_RANGE, MOST_RED_ARROWS = 6, 4


class Chart(Data):
    """The fields hold names. The accessors give space numbers, and need a chart with no faults."""

    spaces: dict[str, tuple[Coordinate, Coordinate]]
    routes: list[Chain]
    white_arrows: Chain
    grey_arrows: list[Chain]
    falcon: Chain
    red_arrows: dict[str, Annotated[list[Space], Field(max_length=MOST_RED_ARROWS)]]

    def xy(self) -> dict[int, tuple[float, float]]:
        """How far east and south each space lies."""
        return {NUMBER[name]: point for name, point in self.spaces.items()}

    def ways(self) -> dict[tuple[int, Heading], int]:
        """Where each route leads, from both ends: even that of the one-way Hidden Exit."""
        return {
            (NUMBER[here], heading): NUMBER[there]
            for here, exits in self.exits.items()
            for there, heading in exits.items()
        }

    def white(self) -> list[int]:
        """The white arrows' spaces, from south to north."""
        return _numbers(self.white_arrows)

    def grey(self) -> dict[int, list[int]]:
        """Where the grey arrows point, from each space that has any."""
        return {NUMBER[here]: _numbers(onward) for here, onward in self.grey_exits.items()}

    def fort_arcs(self) -> list[list[int]]:
        """What each island's Fort covers, besides its own Port."""
        return [_numbers(self.red_arrows[island]) for island in ISLANDS]

    def battery_arcs(self) -> list[list[int]]:
        return [_numbers(self.red_arrows[battery]) for battery in BATTERIES]

    def falcon_steps(self) -> int:
        return len(self.falcon) - 1

    def nearest_island(self, base: int) -> int | None:
        """The island for a Base's Skull-Rock, if one is in range; in a tie, the lowest numbered."""
        steps = self.distances(PLACE_NAMES[base], ORDINARY)
        near = [island for island in ISLANDS if steps.get(island, math.inf) <= CURSE_RANGE]
        return NUMBER[min(near, key=steps.__getitem__)] if near else None

    def distances(self, start: str, allowed: Collection[str]) -> dict[str, int]:
        """The steps to each space that can be reached by the allowed spaces alone."""
        steps, waiting = {start: 0}, [start]
        for here in waiting:
            for there in self.exits[here]:
                if there in allowed and there not in steps:
                    steps[there] = steps[here] + 1
                    waiting.append(there)
        return steps

    @cached_property
    def exits(self) -> dict[str, dict[str, Heading]]:
        """Each space's neighbours, and the way to each."""
        exits: dict[str, dict[str, Heading]] = {name: {} for name in self.spaces}
        for _, a, b in _steps(self._chains("routes")):
            exits[a][b], exits[b][a] = self._heading(a, b), self._heading(b, a)
        return exits

    @cached_property
    def grey_exits(self) -> dict[str, list[str]]:
        onward: dict[str, list[str]] = {}
        for a, b in dict.fromkeys(step for chain in self.grey_arrows for step in pairwise(chain)):
            onward.setdefault(a, []).append(b)
        return onward

    def _heading(self, start: str, end: str) -> Heading:
        (x, y), (to_x, to_y) = self.spaces[start], self.spaces[end]
        return list(Heading)[round(math.atan2(to_x - x, y - to_y) / math.tau * 8) % 8]

    def _chains(self, *fields: str) -> Iterator[tuple[Keys, list[str]]]:
        for field in fields:
            if field in ("routes", "grey_arrows"):
                yield from (((field, n), chain) for n, chain in enumerate(getattr(self, field)))
            elif field == "red_arrows":
                yield from (((field, gun), arc) for gun, arc in self.red_arrows.items())
            else:
                yield (field,), getattr(self, field)

    def faults(self) -> Iterator[Fault]:
        """Names come first, then routes, then arrows, as each stage rests on the one before."""
        for stage in (
            (self._name_faults,),
            (self._route_faults, self._lagoon_faults),
            (self._course_faults, self._grey_faults, self._red_faults),
        ):
            if found := [fault for check in stage for fault in check()]:
                return iter(found)
        return iter(())

    def _name_faults(self) -> Iterator[Fault]:
        taken: dict[tuple[float, float], str] = {}
        for name, point in self.spaces.items():
            if name not in NUMBER:
                yield ("spaces", name), _unknown("space", name, NUMBER)
            if (first := taken.setdefault(point, name)) != name:
                yield ("spaces", name), f'"{name}" lies on top of "{first}". Move one of them.'
        every = self._chains("routes", "white_arrows", "grey_arrows", "falcon", "red_arrows")
        mentions = list(_mentions(every))
        yield from ((at, _unknown("space", it, NUMBER)) for at, it in mentions if it not in NUMBER)
        mentioned = {name: keys for keys, name in reversed(mentions)}
        for name in NUMBER:
            if name not in self.spaces and (name in mentioned or name not in OPTIONAL):
                fault = f'"{name}" is not on the map. Add "{name}" = [east, south] to [spaces].'
                yield mentioned.get(name, ("spaces",)), fault
        guns = (*ISLANDS, *BATTERIES)
        for gun in (gun for gun in self.red_arrows if gun not in guns):
            yield ("red_arrows", gun), _unknown("island or Battery", gun, guns)
        for gun in (gun for gun in guns if gun not in self.red_arrows):
            yield ("red_arrows",), f'The red arrows of {gun} are missing. Add "{gun}" = [...].'

    def _route_faults(self) -> Iterator[Fault]:
        ways: dict[tuple[str, Heading], str] = {}
        for keys, a, b in _steps(self._chains("routes")):
            if a == b:
                yield keys, f"A route joins {a} to itself. List it once."
                continue
            if {a, b} == set(PASOS):
                yield keys, "The Pasos are not adjacent. Delete the route between them."
            for here, there in ((a, b), (b, a)):
                heading = self.exits[here][there]
                if (first := ways.setdefault((here, heading), there)) != there:
                    fault = f"Two routes run {heading} from {here}: to {first} and to {there}."
                    yield keys, f"{fault} Move a space, or delete a route."
        for port in (*BASES, *TAVERNS):
            if (count := len(self.exits[port])) != 2:
                fault = f'"{port}" has {words.counted(count, "exit")}.'
                yield ("spaces", port), f"{fault} Give each Base and Tavern exactly two routes."
        yield from self._cut_off_faults()

    def _cut_off_faults(self) -> Iterator[Fault]:
        joined = max((self.distances(start, self.spaces) for start in PASOS), key=len)
        open_to_all = max((self.distances(start, ORDINARY) for start in PASOS), key=len)
        for name in self.spaces:
            if name not in joined:
                yield ("spaces", name), f'"{name}" is cut off. Add a route that leads to it.'
            elif name not in open_to_all and name in ORDINARY and name not in OPTIONAL:
                fault = f'"{name}" can be reached only with a card or a First-Class Captain.'
                yield ("spaces", name), f"{fault} Add an ordinary route that leads to it."

    def _lagoon_faults(self) -> Iterator[Fault]:
        for name in LAGOON:
            outside = [each for each in self.exits[name] if each not in (*LAGOON, HIDDEN_EXIT)]
            if name == LAGOON[0] and (len(outside) != 1 or outside[0] not in AT_SEA):
                fault = f"The lagoon's entrance leads out to {words.listed(outside)}."
                yield ("spaces", name), f"{fault} Join {name} to exactly one space At Sea."
            elif name != LAGOON[0] and outside:
                fault = f"The lagoon has one entrance, but {name} is joined to {outside[0]}."
                yield ("spaces", name), f"{fault} Delete that route."
        if not all(self.exits[HIDDEN_EXIT].keys() & side for side in (set(LAGOON), AT_SEA)):
            fault = "The Hidden Exit doesn't lead from the lagoon to the sea. Join it to both."
            yield ("spaces", HIDDEN_EXIT), fault

    def _course_faults(self) -> Iterator[Fault]:
        for keys, a, b in _steps(self._chains("white_arrows", "grey_arrows", "falcon")):
            if b not in self.exits[a]:
                yield keys, f"No route joins {a} to {b}. Add the spaces between them, or a route."
        for keys, chain in self._chains("white_arrows", "falcon", "red_arrows"):
            for name in (name for name, count in Counter(chain).items() if count > 1):
                yield keys, f'"{name}" is listed more than once. Keep one.'
        for field, (start, end) in (("white_arrows", PASOS[::-1]), ("falcon", TAVERNS)):
            if (getattr(self, field)[0], getattr(self, field)[-1]) != (start, end):
                yield (field,), f"This chain has the wrong ends. List it from {start} to {end}."
        for keys, name in _mentions(self._chains("white_arrows")):
            if name not in AT_SEA:
                yield keys, f"NPC ships can't enter {name}. Keep the white arrows At Sea."
        (mouth,) = self.exits[LAGOON[0]].keys() & AT_SEA
        if mouth not in self.white_arrows:
            fault = f"The white arrows miss {mouth}, where the Caravels deliver to the lagoon."
            yield ("white_arrows",), f"{fault} Lead them through it."

    def _grey_faults(self) -> Iterator[Fault]:
        onward, start = self.grey_exits, LAGOON[-1]
        pointed_at = {name for names in onward.values() for name in names}
        lasts = {name: keys for keys, name in _mentions(self._chains("grey_arrows"))}
        for name, keys in lasts.items():
            ways = len(onward.get(name, ()))
            if name not in (*AT_SEA, *LAGOON, HIDDEN_EXIT):
                yield keys, f"The Galleass can't enter {name}. Lead the grey arrows round it."
            if ways > 2:
                yield keys, f"The grey arrows fork {ways} ways at {name}. Keep at most two."
            if name in PASOS and ways:
                yield keys, f"The grey arrows go on from {name}. End them there."
            if name not in PASOS and not ways:
                yield keys, f"The grey arrows stop at {name}. Lead them on to a Paso."
            if name != start and name not in pointed_at:
                yield keys, f"No grey arrow leads to {name}. Join it to the arrows from {start}."
        for name in (start, LAGOON[0], HIDDEN_EXIT, *PASOS):
            if name not in lasts:
                fix = f"Lead them from {start}, out by both exits, to both Pasos."
                yield ("grey_arrows",), f"The grey arrows miss {name}. {fix}"
        try:
            TopologicalSorter(onward).prepare()
        except CycleError as error:
            loop = words.listed(error.args[1][:0:-1])
            yield ("grey_arrows",), f"The grey arrows loop through {loop}. Delete one of them."

    def _red_faults(self) -> Iterator[Fault]:
        for keys, name in _mentions(self._chains("red_arrows")):
            if name == keys[1]:
                yield keys, f"A Fort always covers its own Port. Leave {name} out."
            if keys[1] in BATTERIES and name not in LAGOON:
                yield keys, f"A Battery fires only into the lagoon. Leave {name} out."


def _numbers(names: Iterable[str]) -> list[int]:
    return [NUMBER[name] for name in names]


def _mentions(chains: Iterable[tuple[Keys, list[str]]]) -> Iterator[tuple[Keys, str]]:
    return (((*keys, n), name) for keys, chain in chains for n, name in enumerate(chain))


def _steps(chains: Iterable[tuple[Keys, list[str]]]) -> Iterator[tuple[Keys, str, str]]:
    for keys, chain in chains:
        yield from (((*keys, n), a, b) for n, (a, b) in enumerate(pairwise(chain), 1))


def _unknown(kind: str, name: str, known: Collection[str]) -> str:
    family = [each for each in known if each.rstrip("0123456789") == name.rstrip("0123456789")]
    if len(family) > 1:
        return f'There is no {kind} "{name}". They run from "{family[0]}" to "{family[-1]}".'
    (closest,) = get_close_matches(name, known, n=1, cutoff=0)
    return f'There is no {kind} "{name}". Did you mean "{closest}"?'
