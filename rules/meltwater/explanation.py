"""How a hex's Support adds up. Each figure is asked of the rules, so amendments show in it."""

from collections.abc import Iterator

from meltwater.language.notation import Meltwater
from meltwater.starvation import is_starving
from meltwater.state import BLUE, DEAD, DIRTY, NEUTRAL, RED, Colour
from meltwater.support import (
    capacity,
    controls,
    has_stockpile_for,
    radiation_penalty,
    stockpile_bonus,
    support,
    terrain_support,
)
from meltwater.units import count, holder, population
from ruleslawyer import Hex, explains, words

Reasons = Iterator[tuple[str, str]]


@explains
def explain_support(game: Meltwater, h: Hex) -> Reasons:
    s, mouths = game.position, game.ask(population, h)
    colours = [game.ask(holder, h)] if mouths else list(Colour)
    terrain, ground = game.ask(terrain_support, h), "ice" if s.ice[h] else "snow"
    yield f"SUPPORT.{ground}", f"{terrain} for {ground}."
    yield from _stockpiles(game, h, colours)
    if (penalty := game.ask(radiation_penalty, h)) or s.marker[h] is DIRTY:
        yield "SUPPORT.dirty", f"-{penalty} because it is {s.marker[h].title()}."
    for colour in colours:
        total, bonus = game.ask(support, h, colour), game.ask(stockpile_bonus, h, colour)
        result = f"{h} supports {words.counted(total, f'{colour} unit')}"
        if s.marker[h] is DEAD:
            yield "SUPPORT.dead", f"It is Dead, so {result}."
        elif total == terrain + bonus - penalty:
            yield "SUPPORT.modifiers", f"{terrain} + {bonus} - {penalty} = {total}, so {result}."
        else:
            yield "SUPPORT.modifiers", f"All told, {result}."
    if 0 < game.ask(count, h, NEUTRAL) < mouths:
        yield "SUPPORT.mixed", f"With the neutrals, its Support is {game.ask(capacity, h)}."
    if mouths:
        hunger = "starving" if game.ask(is_starving, h) else "not starving"
        yield "STARVATION.starving", f"With {words.counted(mouths, 'unit')}, {h} is {hunger}."


def _stockpiles(game: Meltwater, h: Hex, colours: list[Colour]) -> Reasons:
    s = game.position
    nearby = [n for n in (h, *s.board.near[h]) if s.stockpiles[n]]
    helping = {c: [n for n in nearby if game.ask(has_stockpile_for, n, c)] for c in colours}
    for colour, hexes in helping.items():
        bonus = game.ask(stockpile_bonus, h, colour)
        if bonus or hexes:
            source = f", with a stockpile in {words.listed(hexes)}" if hexes else ""
            yield "SUPPORT.stockpile", f"+{bonus} for {colour} units{source}."
    for n in (n for n in nearby if not any(n in hexes for hexes in helping.values())):
        if owners := [c.title() for c in (BLUE, RED) if game.ask(controls, n, c)]:
            yield "SUPPORT.own-side", f"+0 from the stockpile in {n}, which is {owners[0]}'s."
        else:
            yield "SUPPORT.control", f"+0 from the stockpile in {n}, which no faction controls."
