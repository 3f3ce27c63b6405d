from enum import StrEnum

from ruleslawyer import Move, Position, Spaces


class Point(Spaces, listed_in="map"): ...


class Player(StrEnum):
    WHITE = "white"
    BLACK = "black"


class State(Position):
    men: dict[Point, Player | None]
    hand: dict[Player, int]
    active: Player
    owed: int
    quiet_turns: int
    winner: Player | None
    last_left: dict[Player, Point | None]  # only rival readings keep these two
    turns: int
    unseen = ("last_left", "turns")


class Place(Move, clause="PLACE.man", says="{player} places a man on {to}"):
    player: Player
    to: Point


class Slide(Move, clause="MOVE.man", says="{player} moves from {origin} to {to}"):
    player: Player
    origin: Point
    to: Point


class Take(Move, clause="MILL.take", says="{player} takes the man on {at}"):
    player: Player
    at: Point
