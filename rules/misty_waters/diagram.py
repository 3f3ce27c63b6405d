"""How a position looks: the map, each unit with what it carries, then the dice, duel by duel."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Literal

from misty_waters.battles.boarding import duels, larger_side, spare_dice, stack, strength
from misty_waters.chart import Chart
from misty_waters.decks.exploration import is_cursed_for
from misty_waters.language.charting import ROADSTEADS
from misty_waters.language.thens import load_of, winners
from misty_waters.language.words import MistyWaters
from misty_waters.names import PLACE_NAMES, UNIT_NAMES
from misty_waters.opening.setting_up import BERTHS
from misty_waters.pieces import (
    AFLOAT,
    BATTERIES,
    CANNON,
    EXPERIENCE,
    MILITIAS,
    MONSTERS,
    OFFICERS,
    SAILOR,
    SHIPS,
    SILVER,
    SPARES,
    UNITS,
    VESSELS,
    Asset,
    Card,
    Item,
    Nation,
    Unit,
)
from misty_waters.places import (
    ATOLLS,
    BASES,
    BLACK_SHIPS,
    DESERT_ISLAND,
    ISLANDS,
    LAGOON,
    NORTH_EXIT,
    NOWHERE,
    OPEN_SEA,
    OPPOSITE,
    SHOALS,
    SOUTH_EXIT,
    STORES,
    TAVERNS,
    WHIRLPOOLS,
    Heading,
    Place,
    X,
)
from misty_waters.state import (
    ATTACKER,
    BOARDING,
    DEFENDER,
    DICE,
    FIGHTING,
    Phase,
    Side,
    Stage,
    State,
)
from misty_waters.units import owner, place_of
from ruleslawyer import Cell, Ground, Picture, Space, Token, diagram, words

Shape = Literal["circle", "triangle", "square", "diamond"]
Points = Mapping[Place, tuple[float, float]]
Routes = Mapping[tuple[Place, Heading], Place]

IN_BATTLE = (*FIGHTING, Stage.SPOILS)
LINED_UP = FIGHTING[FIGHTING.index(Stage.ARRANGE) : FIGHTING.index(Stage.CASUALTIES)]
COLOURS = {ATTACKER: "#f3d9a4", DEFENDER: "#cfe3c5"}
FLAGS = dict(zip(Nation, ("#2166c0", "#c8362f", "#f4f4f4", "#e58a1f"), strict=True))
NO_FLAG, GOODS = "#55504a", "#d8b778"
LAND, COINS, CARDS = "#9cc98a", "#c9ccd1", "#f4ecd8"
SHIP_LETTERS = [nation[0] + hull for hull in "SCFBGHL" for nation in Nation]
GUNS = dict(zip(BATTERIES, ("west Battery", "middle Battery", "east Battery"), strict=True))
#: The spaces that steps such as "are alongside" use, which a scenario's author never names.
OFFSTAGE = {*BERTHS.values(), *ROADSTEADS.values()}

#: What stands for each space, in the order of their numbers.
SHORT_NAMES = (
    *(f"I{n}" for n in range(1, 7)),
    *("NE", "SW", "NW", "SE", "W", "E", "PB", "PA"),
    *(f"L{n}" for n in range(1, 9)),
    *(f"W{n}" for n in range(1, 7)),
    *(f"Bk{n}" for n in range(1, 5)),
    *("PN", "PS"),
    *(str(n + 1) for n in range(len(OPEN_SEA))),
    "HE",
    *(f"S{n}" for n in range(1, len(SHOALS))),
    *("NEA", "SWA", "DI"),
)
GROUNDS = {
    Ground("Main Island", colour=LAND): ISLANDS,
    Ground("Base", colour="#d9c9a3"): BASES,
    Ground("Tavern", colour="#f0c95c"): TAVERNS,
    Ground("lagoon", colour="#eba59b"): LAGOON,
    Ground("Whirlpool", "waves", "#a5cfee"): WHIRLPOOLS,
    Ground("Black Ship space", colour="#7d838c"): BLACK_SHIPS,
    Ground("Paso", colour="#cdbbe8"): (NORTH_EXIT, SOUTH_EXIT),
    Ground("Shoal", "dots", "#c9ece4"): SHOALS,
    Ground("Atoll or Desert Island", "stripes", "#f3e7b3"): (*ATOLLS, DESERT_ISLAND),
}
GROUND_AT = {place: ground for ground, places in GROUNDS.items() for place in places}


@diagram
def picture(game: MistyWaters) -> Picture:
    s = game.position
    routes = {way: end for way, end in s.way.items() if NOWHERE not in (way[0], end)}
    points = _points(game, routes)
    units = {unit: game.ask(place_of, unit) for unit in UNITS if s.present[unit]}
    plain = [unit for unit, place in units.items() if place in points and _is_plain(s, unit)]
    areas = [_unit_area(game, unit, points) for unit in units if unit not in plain]
    areas += [_land_area(game, place, plain, points) for place in (*ISLANDS, X)]
    areas += [_treasury_area(s, player) for player in Nation]
    areas += _card_areas(s)
    areas += _bid_areas(s)
    return Picture(
        f"Round {s.round}, wind {s.wind}, {_caption(s)}" if points else _caption(s),
        areas=(*(area for area in areas if area.tokens), *_dice_areas(game)),
        spaces=tuple(_space(game, place, at, routes) for place, at in sorted(points.items())),
    )


def _caption(s: State) -> str:
    if s.over:
        return f"Viceroy: {words.listed(winners(s))}"
    if s.stage in IN_BATTLE:
        attacker, defender = (UNIT_NAMES[s.fighter[side]] for side in Side)
        return f"{attacker} attacks {defender} by {s.style}: the {s.stage}"
    return f"{s.active}'s turn" if s.phase is Phase.TURNS else f"the {s.phase}"


def _points(game: MistyWaters, routes: Routes) -> Points:
    chart: Chart = game.rules.components.map
    if chart.ways().items() <= routes.items():
        return chart.xy()
    is_drawn = any(OFFSTAGE.isdisjoint((here, there)) for (here, _), there in routes.items())
    return _plotted(routes) if is_drawn else {}


def _plotted(routes: Routes) -> Points:
    """A scenario's spaces have no coordinates, so each goes where its first route points."""
    exits = defaultdict[Place, list[tuple[Heading, Place]]](list)
    for (here, heading), there in routes.items():
        exits[here].append((heading, there))
        exits[there].append((OPPOSITE[heading], here))
    points: dict[Place, tuple[int, int]] = {}
    for start in (place for place in exits if place not in points):
        piece, waiting = {start: (0, 0)}, [start]
        for here in waiting:
            for heading, there in (way for way in exits[here] if way[1] not in piece):
                x, y = piece[here]
                while (x, y) in piece.values():
                    x += ("E" in heading) - ("W" in heading)
                    y += ("S" in heading) - ("N" in heading)
                piece[there] = x, y
                waiting.append(there)
        # Pieces that no route joins go side by side.
        shift = max((x + 2 for x, _ in points.values()), default=0) - min(piece.values())[0]
        points |= {place: (x + shift, y) for place, (x, y) in piece.items()}
    return points


def _space(game: MistyWaters, place: Place, at: tuple[float, float], routes: Routes) -> Space:
    s = game.position
    tokens = [_piece(game, unit) for unit in AFLOAT if s.present[unit] and s.at[unit] == place]
    tokens += _flag(s, place) + ([] if place in ISLANDS else _goods(s, place))
    grounds = (GROUND_AT[place],) if place in GROUND_AT else ()
    ends = tuple(PLACE_NAMES[routes[place, way]] for way in Heading if (place, way) in routes)
    return Space(PLACE_NAMES[place], tuple(tokens), grounds, SHORT_NAMES[place], at, ends)


def _piece(game: MistyWaters, unit: Unit) -> Token:
    name = UNIT_NAMES[unit]
    if unit in SHIPS:
        letter = SHIP_LETTERS[unit]
    else:
        name = name if unit in AFLOAT else name.removeprefix("the ").partition(" on ")[0]
        first, *rest = name.removeprefix("the ").split()
        letter = first[0] + rest[-1][0] if rest else first[:2]
    shape: Shape = "diamond" if unit in MONSTERS else "circle" if unit in AFLOAT else "square"
    return Token(GUNS.get(unit, name), letter, 1, shape, _colour(game, unit))


def _colour(game: MistyWaters, unit: Unit) -> str:
    player = game.ask(owner, unit)
    return FLAGS[player] if player else NO_FLAG


def _flag(s: State, place: Place) -> list[Token]:
    player = s.flag[place]
    return [Token(f"{player} flag", player[0], 1, "triangle", FLAGS[player])] if player else []


def _goods(s: State, place: Place) -> list[Token]:
    held = {item: n for item in Item if place in STORES and (n := s.ashore[place, item])}
    return [Token(item, _letter(item), n, _shape(item), GOODS) for item, n in held.items()]


def _is_plain(s: State, unit: Unit) -> bool:
    """There is no more to show of it than where it is."""
    is_fighting = s.stage in IN_BATTLE and unit in s.fighter.values()
    return not (unit in VESSELS or unit in MILITIAS or s.damage[unit] or is_fighting)


def _land_area(game: MistyWaters, place: Place, plain: list[Unit], points: Points) -> Cell:
    """What stands on an island or over the lagoon, for which the map has no room."""
    s = game.position
    built = (unit for unit in plain if unit not in AFLOAT and game.ask(place_of, unit) == place)
    tokens = [_piece(game, unit) for unit in built]
    if place not in ISLANDS:
        return Cell("Over the lagoon", tuple(tokens))
    tokens += _goods(s, place) + ([] if place in points else _flag(s, place))
    if cards := s.unexplored[place]:
        tokens.append(Token("face-down card", "?", cards, "square", LAND))
    if obstacle := s.obstacle[place]:
        tokens.append(Token(f"face-up {obstacle} card", "!", 1, "square", LAND))
    for player in Nation if s.phase is not Phase.SETUP else ():
        if game.ask(is_cursed_for, place, player):
            tokens.append(Token(f"{player} Skull-Rock", "SR", 1, "diamond", FLAGS[player]))
    return Cell(PLACE_NAMES[place].capitalize(), tuple(tokens))


def _unit_area(game: MistyWaters, unit: Unit, points: Points) -> Cell:
    s, label, colour = game.position, UNIT_NAMES[unit], _colour(game, unit)
    load = load_of(s, unit) if unit in VESSELS else {}
    if unit in MILITIAS:
        load = {SAILOR: s.militia[MILITIAS.index(unit)]}
    if unit in AFLOAT and (s.at[unit] in points or s.at[unit] != BERTHS[unit]):
        label += f", at {PLACE_NAMES[s.at[unit]]}"
    tokens = [Token(item, _letter(item), n, _shape(item), colour) for item, n in load.items()]
    if s.damage[unit]:
        tokens.append(Token("Damage Marker", "!", s.damage[unit], "diamond", "#d9480f"))
    bare = Token("empty hull" if unit in VESSELS else "undamaged unit", "U", 1, "diamond", colour)
    return Cell(label[0].upper() + label[1:], tuple(tokens or [bare]))


def _letter(item: Item) -> str:
    return {Item.CRATE: "K", Item.CHEST: "X", Item.CARD: "M"}.get(item) or (
        "F" if "Fencing" in item else item.split()[-1][0]
    )


def _shape(item: Item) -> Shape:
    if item in (CANNON, SAILOR):
        return "circle"
    return "triangle" if item in (*OFFICERS, *SPARES) else "square"


def _treasury_area(s: State, player: Nation) -> Cell:
    held = {asset: n for asset in Asset if (n := s.treasury[player, asset])}
    names = {SILVER: "Silver Coin", EXPERIENCE: "Experience Token"}
    tokens = (
        Token(names.get(asset, asset), "$" if asset is SILVER else asset[0], n, colour=COINS)
        for asset, n in held.items()
    )
    return Cell(f"{player}'s Treasury", tuple(tokens))


def _card_areas(s: State) -> Iterator[Cell]:
    piles = {f"{each}'s hand": {card: s.hand[each, card] for card in Card} for each in Nation}
    for label, pile in (piles | {"The draft pool": s.drafted}).items():
        held = ((card, n) for card, n in pile.items() if n > 0)
        yield Cell(label, tuple(Token(f"{c} card", c[:2], n, "square", CARDS) for c, n in held))


def _bid_areas(s: State) -> Iterator[Cell]:
    is_sealed = s.phase is Phase.AUCTION and not s.over
    for player in Nation:
        sealed = s.mark[player] * (is_sealed and s.contending[player] and not s.waiting[player])
        for label, silver in (("sealed bid", sealed), ("last bid", s.opened_bid[player])):
            if silver > 0:
                yield Cell(
                    f"{player}'s {label}", (Token("Silver Coin", "$", silver, colour=COINS),)
                )


def _dice_areas(game: MistyWaters) -> Iterator[Cell]:
    s = game.position
    if s.style is BOARDING and s.stage in LINED_UP:
        for duel in range(1, game.ask(duels) + 1):
            totals = " against ".join(str(game.ask(strength, side, duel)) for side in Side)
            dice = (_die(s, side, die) for side in Side for die in game.ask(stack, side, duel))
            yield Cell(f"Duel {duel}, {totals}", tuple(dice))
        if unplaced := [die for die in game.ask(spare_dice) if not s.behind[die]]:
            side = game.ask(larger_side)
            yield Cell("To place", tuple(_die(s, side, die) for die in unplaced))
        return
    for side in (side for side in Side if s.dice[side]):
        label = f"The {side}'s dice" if s.stage in FIGHTING else "The hand"
        yield Cell(label, tuple(_die(s, side, die) for die in DICE[: s.dice[side]]))


def _die(s: State, side: Side, die: int) -> Token:
    face = str(s.die[side, die] or "?")
    name = f"{side}'s {face}" if s.style is BOARDING and s.stage in LINED_UP else face
    return Token(name, face, 1, "die", COLOURS[side])
