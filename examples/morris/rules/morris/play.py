from ruleslawyer import component, effect, guard, invariant, parameter, rule, setup

from morris.state import Place, Player, Point, Slide, State, Take

MAP, MEN, FLYING = component("map"), parameter("men"), parameter("flying_men")
FEWEST, QUIET_TURNS = parameter("fewest_men"), parameter("quiet_turns")
RIVAL = {Player.WHITE: Player.BLACK, Player.BLACK: Player.WHITE}


@setup("SETUP.board", "SETUP.men")
def standard() -> State:
    s = State()
    s.hand = dict.fromkeys(Player, MEN)
    return s


@rule("END.loss")
def men_left(s: State, player: Player) -> int:
    return s.hand[player] + sum(s.men[p] is player for p in Point)


@rule("MILL.close")
def mills(s: State, at: Point) -> int:
    return sum(all(s.men[p] is s.men[at] for p in line) for line in MAP[at].lines)


@guard("TURN.alternate", Place, Slide, Take)
def own_turn(s: State, player: Player) -> bool:
    return player is s.active and not s.over


@guard("MILL.close", Place, Slide)
def nothing_owed(s: State) -> bool:
    return s.owed == 0


@guard("TURN.empty", Place, Slide)
def is_empty(s: State, to: Point) -> bool:
    return s.men[to] is None


@guard("PLACE.man", Place)
def in_hand(s: State, player: Player) -> bool:
    return s.hand[player] > 0


@guard("MOVE.man", Slide)
def own_man(s: State, player: Player, origin: Point) -> bool:
    return s.hand[player] == 0 and s.men[origin] is player


@guard("MOVE.line", Slide)
def in_reach(s: State, player: Player, origin: Point, to: Point) -> bool:
    return to in MAP[origin].paths or men_left(s, player) <= FLYING


@guard("MILL.take", Take)
def is_owed(s: State, player: Player, at: Point) -> bool:
    return s.owed > 0 and s.men[at] is RIVAL[player]


@guard("MILL.safe", Take)
def is_exposed(s: State, at: Point) -> bool:
    return not mills(s, at) or all(mills(s, p) for p in Point if s.men[p] is s.men[at])


@rule("MILL.close")
def reward(s: State, to: Point) -> int:
    return min(mills(s, to), 1)


@effect("PLACE.man", Place)
def place(s: State, player: Player, to: Point) -> None:
    s.men[to], s.hand[player], s.quiet_turns = player, s.hand[player] - 1, 0
    go_on(s, player, reward(s, to))


@effect("MOVE.man", Slide)
def slide(s: State, player: Player, origin: Point, to: Point) -> None:
    s.men[origin], s.men[to], s.quiet_turns = None, player, s.quiet_turns + 1
    go_on(s, player, reward(s, to))


@effect("MILL.take", Take)
def take(s: State, player: Player, at: Point) -> None:
    s.men[at], s.quiet_turns = None, 0
    go_on(s, player, s.owed - 1)


@rule("END.loss")
def can_play(s: State, player: Player) -> bool:
    steps = [is_empty(s, to) for p in Point if own_man(s, player, p) for to in MAP[p].paths]
    return in_hand(s, player) or men_left(s, player) <= FLYING or any(steps)


@rule("TURN.alternate", "END.loss", "END.draw")
def go_on(s: State, player: Player, owed: int) -> None:
    s.owed, is_beaten = owed, men_left(s, RIVAL[player]) < FEWEST
    if is_beaten or not any(is_owed(s, player, p) and is_exposed(s, p) for p in Point):
        s.owed, s.active = 0, RIVAL[player]
        s.winner = player if is_beaten or not can_play(s, s.active) else None
        s.over = s.winner is not None or s.quiet_turns >= QUIET_TURNS


@invariant("SETUP.men")
def no_extra_men(s: State) -> bool:
    """Neither player has more men than they started with, or a hand of fewer than none."""
    return all(s.hand[player] >= 0 and men_left(s, player) <= MEN for player in Player)


@invariant("END.loss")
def enough_men(s: State) -> bool:
    """While the game goes on, each player has enough men, and nobody has won."""
    return s.over or (not s.winner and all(men_left(s, player) >= FEWEST for player in Player))
