import pytest

from ruleslawyer import Board, InputError

MARKET, TABLE = "spec/the-melt/market.toml", "spec/the-melt/table.toml"


def test_thaw_bonus_is_left_out_of_a_game_of_two(rules):
    stocked = {name: s.market["Thaw Bonus"] > 0 for name, s in rules.setups.items()}
    assert stocked == {"two player": False, "three player": True, "four player": True}


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [(MARKET, "price = 4", "price = 9"), (TABLE, "melt_limit = 2", "melt_limit = 3")],
)
def test_stand_ins_change_the_setups_but_not_the_blank_position(rules, edited, file, old, new):
    other = edited(file, old, new)
    assert other.start().position != rules.start().position
    assert other.blank(Board()) == rules.blank(Board())


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (MARKET, 'type = "Worker", ', "", "Farmhand has no type"),
        (MARKET, "Wild = { ", 'Wild = { type = "Tool", ', "Wild is a type of its own"),
        (MARKET, "Event = { ", "Event = { price = 1, ", "An Event is free"),
        (MARKET, "Wild = { ", 'Wild = { brings = "Ice Famine", ', "Only the Event"),
        (MARKET, '"Horse Team" = { ', '"Horse Team" = { passive.Glory = 1, ', "cards.toml gives"),
        (MARKET, "Yakhchal = { copies = 1", "Yakhchal = { copies = 6", "only 5 copies"),
        (MARKET, "Yakhchal = { ", "Yakhchal = { passive.Glory = 1, ", "no fixed yield"),
        (TABLE, "Farmhand = 7", "Yakhchal = 1", "comes only from the Market"),
    ],
)
def test_data_that_the_rulebook_rules_out_is_refused(edited, file, old, new, message):
    with pytest.raises(InputError, match=rf"\.toml:\d+: .*{message}"):
        edited(file, old, new)
