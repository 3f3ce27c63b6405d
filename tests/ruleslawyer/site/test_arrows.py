import pytest

from ruleslawyer._scenarios.drawing import picture_of


@pytest.mark.parametrize("kind", ["March", "PressGang"])
def test_an_arrow_follows_the_piece(meltwater_rules, kind):
    game = meltwater_rules.start("summer")
    game.play(game.moves()[0])  # the first card
    move = next(each for each in game.moves() if type(each).__name__ == kind)
    before = picture_of(game, move)
    game.play(move)
    was, now = (
        {cell.label: sum(token.count for token in cell.tokens) for cell in each.hexes}
        for each in (before, picture_of(game))
    )
    tail, head = before.marked
    assert now[tail] < was[tail] and now[head] > was[head]
