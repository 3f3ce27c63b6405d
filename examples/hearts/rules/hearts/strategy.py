"""Who has won, for `ruleslawyer simulate`. One deal has no winner in the rules."""

from ruleslawyer import Game, Strategy

from hearts.state import Seat, State


class FewestPoints(Strategy):
    def sides(self, game: Game[State]) -> list[Seat]:
        return list(Seat)

    def winners(self, game: Game[State]) -> list[Seat]:
        points = game.position.points
        return [seat for seat in Seat if points[seat] == min(points.values())]
