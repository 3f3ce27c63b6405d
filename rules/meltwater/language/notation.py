"""Reads the phrase for a single move. A phrase that no move could match is refused by clause."""

from collections import Counter

from meltwater.attack import fallout_sites
from meltwater.language.words import STOCKPILE, Piece
from meltwater.moves import (
    Attack,
    Defect,
    Die,
    Flee,
    Irradiate,
    LandRefugee,
    March,
    Militarize,
    PressGang,
    Threaten,
)
from meltwater.state import CIVILIAN, NEUTRAL, SOLDIER, Colour, State, Token
from meltwater.threaten import exit_chooser
from ruleslawyer import ChoiceNeeded, Game, Hex, IllegalMove, reads, words

Meltwater = Game[State]


@reads("a {unit} flees from {origin} to {to}( with {cargo} stockpile(s))")
def flee(game: Meltwater, unit: Piece, origin: Hex, to: Hex, cargo: int = 0) -> Flee:
    return Flee(origin, *unit.unit(), to, cargo)


@reads("a {unit} defects from {origin} to {to}( with {cargo} stockpile(s))")
def defect(game: Meltwater, unit: Piece, origin: Hex, to: Hex, cargo: int = 0) -> Defect:
    if cargo:
        raise IllegalMove("defecting with a stockpile", ["DEFECT.replace"])
    return Defect(origin, *unit.unit(), to)


@reads("a {unit} dies in {origin}")
def die(game: Meltwater, unit: Piece, origin: Hex) -> Die:
    return Die(origin, *unit.unit())


@reads("{player} marches {party} from {origin} to/into {to}")
def march(game: Meltwater, player: Colour, party: Counter[Piece], origin: Hex, to: Hex) -> March:
    if any(piece.colour not in (None, player) for piece in party):
        raise IllegalMove(f"marching {words.amounts(party)}", ["MARCH.party"])
    civilians, soldiers = (
        party[Piece(None, rank)] + party[Piece(player, rank)] for rank in (CIVILIAN, SOLDIER)
    )
    return March(player, origin, to, civilians, soldiers, party[STOCKPILE])


@reads("{player} threatens a {unit} in {target} from {origin} into/to {to}(, chosen by {chooser})")
@reads("{player} threatens a {unit} in {target} from {origin}, and it dies(, chosen by {chooser})")
def threaten(
    game: Meltwater,
    player: Colour,
    unit: Piece,
    target: Hex,
    origin: Hex,
    to: Hex | None = None,
    chooser: Colour | None = None,
) -> Threaten:
    victim, rank = unit.unit()
    if rank is SOLDIER:
        raise IllegalMove("threatening a soldier", ["THREATEN.victim"])
    chooser = chooser or game.ask(exit_chooser, player, victim)
    return Threaten(player, origin, target, victim, chooser, to)


@reads("{player} press(-)( )gangs a {unit} from {target} into/to {origin}")
def press_gang(game: Meltwater, player: Colour, unit: Piece, target: Hex, origin: Hex) -> PressGang:
    if unit not in (Piece(None, CIVILIAN), Piece(NEUTRAL, CIVILIAN)):
        raise IllegalMove(f"press ganging a {unit}", ["PRESS-GANG.neutral"])
    return PressGang(player, origin, target)


@reads("{player} militarizes/militarises {count} {unit} in {origin}")
def militarize(game: Meltwater, player: Colour, count: int, unit: Piece, origin: Hex) -> Militarize:
    if unit not in (Piece(None, CIVILIAN), Piece(player, CIVILIAN)):
        raise IllegalMove(f"militarizing a {unit}", ["MILITARIZE.civilians"])
    return Militarize(player, origin, count)


@reads("{player} attacks {target} from {origin}(, choosing {fallout})")
def attack(
    game: Meltwater, player: Colour, target: Hex, origin: Hex, fallout: Hex | None = None
) -> Attack:
    """The Dirty hex to flip may be left out when there is at most one."""
    sites = sorted(set(game.ask(fallout_sites, origin, target)))
    if fallout or not sites:
        return Attack(player, origin, target, fallout)
    move = Attack(player, origin, target, sites[0])
    if len(sites) > 1 and not game.why_not(str(move)):
        raise ChoiceNeeded('Which hex dies? Add ", choosing" and one hex.', sites)
    return move


@reads("{player} places the {token}( radiation) token(, spreading to {to})")
def irradiate(game: Meltwater, player: Colour, token: Token, to: Hex | None = None) -> Irradiate:
    """One step of a Doomsday Phase. Here the hex that it spreads to is always named."""
    return Irradiate(player, token, to)


@reads("{player} lands the refugee in {to}")
@reads("{player} lands no refugee")
def land_refugee(game: Meltwater, player: Colour, to: Hex | None = None) -> LandRefugee:
    return LandRefugee(player, to)
