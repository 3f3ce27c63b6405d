"""Optional numbers and bools, lists and sets as fields; and what is said of a field gone wrong."""

import json

import pytest

from ruleslawyer._conformance import protocol
from ruleslawyer._proofs.prove import prove
from ruleslawyer._support.parallel import RunOptions

GAME = """
from enum import Enum, Flag
from typing import Annotated

from ruleslawyer import Move, Position, effect, guard, invariant, setup

Seat = Enum("Seat", "ANN BOB")


class State(Position):
    bids: dict[Seat, int | None]
    margin: int | None
    lot: Annotated[int, range(-2, 2)] | None
    sealed: bool | None
    turns: int


class Bid(Move, clause="PITCH.tent", says="{seat} bids {amount} sealed {sealed}"):
    seat: Seat
    amount: int | None
    sealed: bool | None


@setup("SETUP.meadow")
def standard():
    s = State()
    return s


@guard("PITCH.room", Bid)
def affordable(s, amount):
    return amount is None or amount <= 1


@guard("PITCH.room", Bid)
def in_time(s):
    return not s.over


@effect("PITCH.tent", Bid)
def bid(s, seat, amount, sealed):
    s.bids[seat] = amount
    s.margin = None if amount is None else amount - 1
    s.lot = None if amount is None else amount - 2
    s.sealed = sealed
    s.turns += 1
    s.over = s.turns >= 2


@invariant()
def claim(s):
    return (s.margin is None) == (s.lot is None)
"""
CLAIM = "(s.margin is None) == (s.lot is None)"


@pytest.fixture
def auction(campsite):
    for folder, files in (("rules", "*.py"), ("features", "*.feature")):
        for path in (campsite.root / folder / "campsite").glob(files):
            path.unlink()

    def written(*edits):
        campsite.write("rules/campsite/__init__.py", GAME)
        for old, new in edits:
            campsite.edit("rules/campsite/__init__.py", old, new)
        return campsite

    return written


def results(game):
    return {result.id: result for result in prove(game.load(), RunOptions())}


def scenario(game, *steps):
    lines = ["Feature: Bids", "@PITCH.tent", "Scenario: A bid", "Given the Standard setup", *steps]
    game.write("features/campsite/bids.feature", "\n".join(lines))
    return game.run("run", "--game", "campsite")


def test_optional_fields_are_proved_and_audited(auction):
    found = results(auction())
    assert {result.status for result in found.values()} == {"proved"}
    assert found["claim"].audit


@pytest.mark.parametrize(
    "bound",
    [
        "return amount is None or amount <= 1",
        "if amount is None:\n        return True\n    return amount < 2",
        "return amount in (None, 0, 1)",
    ],
)
def test_none_is_listed_beside_a_counts_numbers(auction, bound):
    game = auction(("return amount is None or amount <= 1", bound))
    rules = game.load()
    moves = rules.moves(rules.start().position)
    assert [*dict.fromkeys(move.amount for move in moves)] == [None, 0, 1]
    assert len(moves) == 2 * 3 * 3


def test_a_count_may_have_to_equal_a_field_that_is_none(auction):
    bound = "amount is None or (not s.over and amount == s.margin)"
    rules = auction(("amount is None or amount <= 1", bound)).load()
    assert {move.amount for move in rules.moves(rules.start().position)} == {None}


@pytest.mark.parametrize(
    ("claim", "move"),
    [
        ("s.margin != -1", "Ann bids 0"),
        ("s.lot != -1", "Ann bids 1"),
        ("s.sealed is not False", "Ann bids none sealed false"),
        ("s.turns == 0 or s.bids[Seat.ANN] is not None or s.bids[Seat.BOB] is not None", "none"),
    ],
)
def test_a_counterexample_tells_none_from_every_value(auction, claim, move):
    found = results(auction((CLAIM, claim)))["claim"]
    assert found.status == "broken"
    assert move in found.example.steps[-2].text


@pytest.mark.parametrize(
    "edit", [("amount - 2", "amount - 3"), ("None if amount is None else amount - 1", "amount - 1")]
)
def test_leaving_the_range_or_adding_to_none_is_an_error(auction, edit):
    assert results(auction(edit))["no-errors"].status == "broken"


def test_the_raw_steps_say_none(auction):
    steps = [
        "And the position's margin is -1",
        "And the position's lot is -2",
        "And the position's bids for bob is none",
        "When Ann bids none sealed true",
        "Then the position's margin is none",
        "And the position's lot is none",
    ]
    assert scenario(auction(), *steps).status == 0
    assert scenario(auction(), *steps, "And the position's sealed is none").status == 1


def test_optional_fields_survive_the_wire(auction):
    rules = auction().load()
    start, kinds = rules.start().position, {"Bid": rules.kinds[0]}
    for move in rules.moves(start):
        s = rules.after(start, move)
        sent = json.loads(json.dumps([protocol.write_move(move), protocol.write_position(s)]))
        assert protocol.read_move(kinds, sent[0], s.board) == move
        assert protocol.read_position(type(s), sent[1]) == s


def test_a_list_that_may_have_repeats_plays_but_is_not_proved(auction):
    game = auction(
        ("    turns: int", "    turns: int\n    bidders: list[Seat]"),
        ("s.turns += 1", "s.turns += 1\n    s.bidders.append(seat)"),
    )
    assert game.run("fuzz", "campsite", "--games", "2").status == 0
    assert "bidders, which isn't a field of a provable type" in game.run("prove", "campsite")


def test_a_setup_that_fills_part_of_a_table_is_reported_at_the_authors_line(auction):
    game = auction(("    return s\n", "    s.bids = {}\n    return s\n"))
    line = GAME.splitlines().index('@setup("SETUP.meadow")') + 1
    note = results(game)["no-errors"].note
    assert f"__init__.py:{line}: The standard setup leaves bids without an entry" in note
    assert "leaves bids without an entry" in game.run("fuzz", "campsite", "--games", "1")


def test_a_flag_with_nothing_set_is_written_as_none(auction):
    game = auction(
        ("class State", 'Perk = Flag("Perk", "FLY SWIM")\n\n\nclass State'),
        ("    turns: int", "    turns: int\n    perk: Perk = Perk(0)"),
    )
    done = scenario(game, "Then the position's perk is fly")
    assert (done.status, "none" in done, "AttributeError" in done) == (1, True, False)


def test_a_components_model_may_read_its_stand_in_note(auction):
    models = (
        "from ruleslawyer import Components, Data\n\n\n"
        "class Lots(Data):\n    stand_in: str\n\n\nclass Box(Components):\n    lots: Lots\n\n\n"
    )
    game = auction(("class State", f"{models}class State"))
    game.append("spec/campsite/game.toml", '\n[components]\nlots = ["PITCH.tent"]\n')
    game.write("spec/campsite/lots.toml", 'stand_in = "Made up."\n')
    assert game.load().components.lots.stand_in == "Made up."
