from pathlib import Path

import pytest

import ruleslawyer
from ruleslawyer import Game, InputError
from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet


@pytest.fixture
def amended(tmp_path):
    def begin(sentence, *givens):
        path = tmp_path / "draft.toml"
        head = 'game = "meltdown-2020"\ntitle = "A draft"\nkind = "change"\nclauses = ["ROUND.new"]'
        path.write_text(f'{head}\n[rules]\n"ROUND.new" = "{sentence}"\n', "utf-8")
        book = ruleslawyer.load("meltdown-2020", project=Path(__file__).parents[2]).book
        game = Game(RuleSet.of(book, Selection((str(path),))))
        for given in ("a blank 2 by 1 board", *givens):
            game.arrange(given)
        return game

    return begin


@pytest.mark.parametrize(("face", "is_over"), [(1, True), (2, False), (8, False)])
def test_an_extra_counter_may_cause_a_meltdown(amended, face, is_over):
    game = amended("After Outburst, the reactor gains 1 counter", "reactor 1 has 3 counters")
    game.play(f"the outburst die shows {face}")
    assert game.position.over == is_over


def test_an_opponents_vehicle_may_be_of_any_kind(amended):
    with pytest.raises(InputError, match="reading stopped"):
        amended("Drive is forbidden if any opponent's vehicle is in the destination")
    game = amended(
        "Drive is forbidden if any opponent has a vehicle in the destination",
        "Player 1's bus is in A1",
        "Player 2's car is in B1",
        "it is the bus step",
    )
    assert [clause.id for clause in game.why_not("Player 1's bus moves to B1")] == ["ROUND.new"]
