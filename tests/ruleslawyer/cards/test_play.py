"""Cards, seats and dice in scenarios, pictures and the protocol."""

import json
import os
import subprocess
import sys
from random import Random

import pytest

from ruleslawyer import Dice, Seats
from ruleslawyer._conformance import protocol


def scenario(project, steps):
    head = "Feature: Cards\n@R.play\nScenario: One\nGiven the standard setup\n"
    project.write("features/shed/one.feature", head + steps.replace("; ", "\n"))
    return project.run("run", "--game", "shed")


@pytest.mark.parametrize(
    "steps",
    [
        "And Ann's hand holds AS and Ox and Cart; Then the deck holds 2S AH 2H",
        "And AS and 2S are in Bob's hand; Then Bob's hand holds 2 cards; And AS is not in the deck",
        "And the discards hold 2H, AS; Then the discards hold 2H and AS; And AS is in the discards",
        "And the deck is empty; Then the deck holds nothing; And Ann's hand is empty",
        "When AS is drawn; Then Ann can see Ann's hand; And Bob can't see Ann's hand",
        'And the number of turns is 2; Then "a red chip is drawn" has a chance of 3 in 4',
        'And the number of turns is 3; Then "7 is rolled" has a chance of 1 in 6',
        "And the number of turns is 2; When a red chip is drawn; Then Ann has 1 red chip",
        "And the number of turns is 4; And Ann's hand holds AS and 2H; When Ann discards 2H and AS;"
        " Then the discards hold AS and 2H; And it is Cy's turn",
        "Then AH's suit is hearts; And the rank of 2S is 2",
    ],
)
def test_a_true_scenario_passes(shed, steps):
    assert scenario(shed(), steps).status == 0


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        ("And Ann's hand holds AS and 2S; Then Ann's hand holds AS", "AS and 2S"),
        ("And the discards hold 2H, AS; Then the discards hold AS and 2H", "2H and AS"),
        ("Then the deck is empty", "the deck holds AS"),
        ("Then the deck holds 4 cards", "5"),
        ("Then AS is in the discards", "AS is not in the discards"),
        ("Then AH's suit is spades", "hearts"),
        ("Then Bob can see Ann's hand", "hidden"),
        (
            "And Ann's hand holds AS; And Bob's hand holds AS; Then the game is not over",
            "no-card-twice",
        ),
        ("And Ann's hand holds AS and AS; Then the game is not over", "names AS twice"),
    ],
)
def test_a_false_one_says_what_is_so(shed, steps, why):
    ran = scenario(shed(), steps)
    assert (ran.status != 0, why in ran) == (True, True)


def test_positions_and_moves_survive_the_wire(shed):
    rules, random = shed().load(), Random(0)
    game, kinds = rules.start(), {kind.__name__: kind for kind in rules.kinds}
    while moves := game.moves():
        game.play(move := random.choice(moves))
        s = game.position
        sent = json.loads(json.dumps([protocol.write_move(move), protocol.write_position(s)]))
        assert protocol.read_move(kinds, sent[0], s.board) == move
        assert protocol.read_position(type(s), sent[1]) == s
    assert s.discards
    with pytest.raises(protocol.Garbled):
        protocol.read_position(type(s), sent[1] | {"discards": ["AS", "AS"]})


def test_a_move_leaves_the_position_before_it_alone(shed):
    rules = shed().load()
    game = rules.start()
    game.play("AS is drawn")
    assert game.previous == rules.start().position != game.position


@pytest.mark.slow
def test_moves_are_listed_in_one_order_in_every_process(shed):
    project = shed(
        ("return not s.over and s.turns % 5 < 2 and card in s.deck", "return card in s.deck")
    )
    code = "import ruleslawyer; print(*ruleslawyer.load('shed').start().moves())"
    run = {"cwd": project.root, "capture_output": True, "check": True}
    lists = {
        subprocess.run(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": n}, **run
        ).stdout
        for n in "123"
    }
    assert len(lists) == 1


def test_seats_go_round():
    north, east, south, west = Seats("Seat", "NORTH EAST SOUTH WEST")
    assert (west.left, north.right, east.opposite) == (north, west, west)
    assert south.others == (west, north, east)


def test_three_dice_have_their_known_odds():
    ways = Dice(3).ways
    assert (sum(ways.values()), ways[3], ways[10], ways[18]) == (216, 1, 27, 1)


def test_a_spreadsheets_numbers_are_read_as_it_shows_them_and_a_slip_is_found(shed):
    project = shed()
    project.edit("spec/shed/cards.csv", "2S,spades,2", "2S,spades,2.0")
    assert scenario(project, "Then the rank of 2S is 2").status == 0
    project.edit("spec/shed/cards.csv", "2.0", "n/a")
    assert 'cards.csv:3: "n/a" doesn\'t fit the column rank' in project.run("prove", "shed")


def test_an_erratum_may_name_a_card_and_a_column_in_any_letter_case(shed):
    project = shed()
    draft = project.draft(["R.play"], '[components.cards]\n"ox and cart".Rank = 9')
    cards = project.load(with_=[str(project.root / draft)]).components.cards
    assert [row.rank for row in cards.values()] == [1, 2, 1, 2, 9]


def test_a_misspelt_card_is_put_right_in_the_hint(shed):
    assert 'Did you mean "Ox and Cart is drawn"?' in scenario(
        shed(), "When Ox and Carrt is drawn; Then the game is over"
    )


def test_a_plain_function_that_reads_a_parameter_is_named_as_the_fault(shed):
    project = shed(
        ("    return s\n", "    s.turns = START\n    return s\n"),
        ("def standard():", "def standard():\n    return made()\n\n\ndef made():"),
        ("Seat =", 'START = parameter("start")\nSeat ='),
    )
    project.append("spec/shed/game.toml", '[parameters]\nstart = { value = 0, clause = "R.play" }')
    assert "Put @rule on each function that reads it" in project.run("prove", "shed")
