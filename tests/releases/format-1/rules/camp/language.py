"""The phrases that scenarios use, and how a position is written out and drawn."""

from collections.abc import Iterator

from ruleslawyer import (
    Cell,
    Game,
    Hex,
    Picture,
    Token,
    diagram,
    expect,
    given,
    then,
    words,
    writes_givens,
    writes_thens,
)

from camp.state import Player, State

COLOURS = {Player.GREEN: "#2e7d46", Player.ORANGE: "#e8862a"}


@given("{at} holds {count} {player} tent(s)")
def put_tents(game: Game[State], at: Hex, count: int, player: Player) -> None:
    game.position.tents[at, player] = count


@then("{at} holds {count} {player} tent(s)")
def has_tents(game: Game[State], at: Hex, count: int, player: Player) -> None:
    expect(f"{player} tents in {at}", count, game.position.tents[at, player])


@given("it is {player}'s turn")
def give_turn(game: Game[State], player: Player) -> None:
    game.position.active = player


@then("it is {player}'s turn")
def has_turn(game: Game[State], player: Player) -> None:
    expect("the game", f"it is {player.title()}'s turn", standing(game.position))


@then("{player} has won")
def has_won(game: Game[State], player: Player) -> None:
    expect("the game", f"{player.title()} has won", standing(game.position))


def standing(s: State) -> str:
    return f"{s.winner.title()} has won" if s.winner else f"it is {s.active.title()}'s turn"


def holding(at: Hex, player: Player, count: int) -> str:
    return f"{at} holds {words.counted(count, f'{player} tent')}"


@writes_givens
def givens(game: Game[State]) -> Iterator[str]:
    s = game.position
    yield from (holding(at, player, count) for (at, player), count in s.tents.items() if count)
    yield f"it is {s.active.title()}'s turn"


@writes_thens
def thens(game: Game[State]) -> Iterator[str]:
    s = game.position
    yield from (holding(at, player, count) for (at, player), count in s.tents.items())
    yield standing(s)


@diagram
def picture(game: Game[State]) -> Picture:
    s = game.position
    cells = (
        Cell(str(h), tuple(tents(p, s.tents[h, p]) for p in Player if s.tents[h, p]))
        for h in s.board.hexes
    )
    return Picture(standing(s).removeprefix("it is "), tuple(cells))


def tents(player: Player, count: int) -> Token:
    return Token(f"{player} tent", player[0].upper(), count, "triangle", COLOURS[player])
