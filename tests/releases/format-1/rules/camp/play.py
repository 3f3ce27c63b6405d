"""The rules. A guard is one restriction on a move, and an effect is what the move does."""

from ruleslawyer import Board, Hex, effect, guard, parameter, rule, setup

from camp.state import Pitch, Player, State

TENTS_PER_HEX: int = parameter("tents_per_hex")


@setup("SETUP.meadow")
def standard() -> State:
    return State(Board.rectangle(3, 3))


@rule("TURN.alternate")
def rival(player: Player) -> Player:
    return Player.ORANGE if player is Player.GREEN else Player.GREEN


@guard("TURN.alternate", Pitch)
def own_turn(s: State, player: Player) -> bool:
    return player is s.active


@guard("PITCH.room", Pitch)
def has_room(s: State, at: Hex) -> bool:
    return sum(s.tents[at, player] for player in Player) < TENTS_PER_HEX


@guard("PITCH.privacy", Pitch)
def is_private(s: State, player: Player, at: Hex) -> bool:
    return all(s.tents[h, rival(player)] == 0 for h in (at, *s.board.near[at]))


@guard("END.no-room", Pitch)
def still_playing(s: State) -> bool:
    return not s.over


@effect("PITCH.tent", Pitch)
def pitch(s: State, player: Player, at: Hex) -> None:
    s.tents[at, player] += 1
    end_turn(s)


@rule("TURN.alternate", "END.no-room")
def end_turn(s: State) -> None:
    s.active = rival(s.active)
    if not any(has_room(s, h) and is_private(s, s.active, h) for h in s.board.hexes):
        s.over = True
        s.winner = rival(s.active)
