"""The rules. A guard is one restriction on a move, and an effect is what the move does."""

from ruleslawyer import Direction, effect, guard, invariant, parameter, rule, setup

from four_in_a_row.state import Drop, Player, Square, State

RUN: int = parameter("run")


@setup("SETUP.grid")
def standard() -> State:
    return State()


@guard("TURN.alternate", Drop)
def own_turn(s: State, player: Player) -> bool:
    return player is s.active and not s.over


@guard("DROP.disc", Drop)
def is_empty(s: State, to: Square) -> bool:
    return s.discs[to] is None


@guard("DROP.fall", Drop)
def is_held_up(s: State, to: Square) -> bool:
    below = to.next[Direction.SOUTH]
    return below is None or s.discs[below] is not None


@rule("END.win")
def has_a_line(s: State, player: Player) -> bool:
    return any(all(s.discs[square] is player for square in run) for run in Square.runs[RUN])


@effect("DROP.disc", "END.draw", Drop)
def drop(s: State, player: Player, to: Square) -> None:
    s.discs[to] = player
    s.winner = player if has_a_line(s, player) else None
    s.over = s.winner is not None or not any(is_empty(s, square) for square in Square.rows[-1])
    s.active = Player.YELLOW if player is Player.RED else Player.RED


@invariant("DROP.fall")
def nothing_floats(s: State) -> bool:
    """Each disc rests on the bottom, or on another disc."""
    return all(is_empty(s, square) or is_held_up(s, square) for square in Square)


@invariant("END.win")
def lines_win(s: State) -> bool:
    """A player who has a line has won, and the game is over."""
    return all(not has_a_line(s, player) or (s.over and s.winner is player) for player in Player)
