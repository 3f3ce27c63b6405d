import pytest

from ruleslawyer._support.game_code import despite_game_errors


def test_an_error_in_a_games_code_ends_the_block(meltwater_rules):
    move, steps = meltwater_rules.start().moves()[0], []
    with despite_game_errors():
        steps.append("before")
        meltwater_rules.apply(meltwater_rules.effects[type(move)][0], move, None)
        steps.append("after")
    assert steps == ["before"]


def test_an_error_in_the_kit_is_raised(meltwater_rules):
    with pytest.raises(AttributeError), despite_game_errors():
        meltwater_rules.after(None, meltwater_rules.start().moves()[0])


def test_a_move_of_another_rule_set_is_no_fault_of_the_kits(meltwater_rules, campsite):
    move, steps = campsite.load().start().moves()[0], []
    with despite_game_errors():
        steps.append(meltwater_rules.after(meltwater_rules.start().position, move))
    assert not steps
