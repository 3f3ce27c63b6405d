"""The short cuts that a game with large tables takes prove nothing that is false."""

import pytest

from ruleslawyer._engine.chance import weights
from ruleslawyer._proofs.prove import prove
from ruleslawyer._solver.functions import FUNCTIONS
from ruleslawyer._support.parallel import RunOptions

GAME = """
from typing import Annotated

from ruleslawyer import Move, Position, effect, guard, invariant, or_none, rule, setup
from ruleslawyer import weight

UNITS = range(70)
Unit = Annotated[int, UNITS]


class State(Position):
    load: dict[Unit, int]
    spare: int


class Shift(Move, clause="PITCH.tent", says="{giver} gives to {taker}"):
    giver: Unit
    taker: Unit


@setup("SETUP.meadow")
def standard():
    s = State()
    s.load[0] = 2
    return s


@rule("PITCH.room")
def loads(s):
    return s.load


@guard("PITCH.room", Shift)
def has_some(s, giver):
    return s.load[giver] > 0


@guard("PITCH.room", Shift)
def next_door(s, giver, taker):
    return taker == giver + 1


@effect("PITCH.tent", Shift)
def shift(s, giver, taker):
    s.load[giver] -= 1
    s.load[taker] += 1


@invariant()
def never_negative(s):
    return all(s.load[unit] >= 0 for unit in UNITS)
"""


@pytest.fixture
def results(campsite):
    for path in (campsite.root / "rules/campsite").glob("*.py"):
        path.unlink()

    def proved(claim="True", old="", new=""):
        source = f"{GAME.replace(old, new)}\n@invariant()\ndef claim(s):\n    return {claim}\n"
        campsite.write("rules/campsite/__init__.py", source)
        return {result.id: result for result in prove(campsite.load(), RunOptions())}

    return proved


def test_a_claim_about_every_unit_is_proved(results):
    assert {result.status for result in results().values()} == {"proved"}


@pytest.mark.parametrize(
    "claim",
    [
        "all(unit != 69 or s.load[unit] == 0 for unit in UNITS)",
        "not any(s.load[unit] > 0 for unit in range(60, 70) if unit > 68)",
        "all(n is not None for n in or_none([n for n in (69,) if s.load[n] == 0]))",
        "all(loads(s)[unit] == 0 for unit in (69,))",
    ],
)
def test_a_claim_that_fails_for_the_last_unit_alone_is_broken(results, claim):
    found = results(claim)["claim"]
    assert (found.status, found.example.smallest) == ("broken", True)
    assert [step.text for step in found.example.steps[1:3]] == [
        "the load for 68 is 1",
        "68 gives to 69",
    ]


def test_a_model_satisfies_the_invariants_that_were_left_waiting(results):
    found = results("s.spare == 0", "s.load[taker] += 1", "s.spare = int(s.load[taker] < 0)")
    assert found["claim"].status == "proved"
    found = results("s.spare == 0", "s.load[taker] += 1", "s.spare = int(s.load[taker] != 0)")
    assert found["claim"].status == "broken"


def test_induction_starts_from_the_formula_itself(results):
    """Python stops at unit 1 at setup, and so misses the error that the formula has for unit 0."""
    claim = "any((True,)[s.load[unit]] for unit in (1, 0))"
    found = results(claim, "s.load[giver] -= 1\n    s.load[taker] += 1", "s.load[1] = s.load[0]")
    assert found["claim"].status == "undecided"


@pytest.mark.parametrize(
    ("body", "status"), [("(1, 2)[s.load[giver]]", "broken"), ("len(str(giver))", "sampled")]
)
def test_no_errors_covers_the_weights(results, body, status):
    weight = f'@weight("PITCH.tent", Shift)\ndef ways(s, giver):\n    return {body}\n'
    found = results("True", "@rule(", f"{weight}@rule(")
    assert (found["no-errors"].status, found["never-negative"].passed) == (
        status,
        status == "sampled",
    )


def test_a_move_from_a_real_game_exposes_a_mistranslated_guard(results, monkeypatch):
    monkeypatch.setitem(FUNCTIONS, "==", FUNCTIONS["<"])
    assert "translation is at fault" in results()["moves-can-happen"].note


def test_a_weight_cannot_change_the_position(campsite, results):
    weight = '@weight("PITCH.tent", Shift)\ndef ways(s):\n    s.load[0] = -1\n    return 1\n'
    results("True", "@rule(", f"{weight}@rule(")
    rules = campsite.load()
    s = rules.start().position
    assert list(weights(rules, s, rules.moves(s)).values()) == [1]
    assert s.load[0] == 2
