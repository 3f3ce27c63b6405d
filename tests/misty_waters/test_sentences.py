"""Errata in sentences mean what an editor would take them to."""

import json

import pytest

from ruleslawyer import InputError
from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import givens_for, steps

ROUTE = ["a route runs through sea 1 and Whirlpool 1", "Blue's Brig is at sea 1"]
SAIL = "Blue's Brig sails to Whirlpool 1"
PIRATE, FIRE = ["Blue's Brig and Pirate 1 are alongside"], "Blue's Brig fires on Pirate 1"


@pytest.fixture
def amended(rules, tmp_path):
    def amend(*sentences):
        path = tmp_path / "draft.toml"
        head = 'game = "misty-waters"\ntitle = "Draft"\nkind = "change"\nclauses = ["RANGE.new"]'
        path.write_text(f'{head}\n[rules]\n"RANGE.new" = {json.dumps(sentences)}\n')
        return RuleSet.of(rules.book, Selection((str(path),)))

    return amend


def script(givens, when, *thens):
    givens = ["a blank position", *givens]
    return [*steps("given", givens), *steps("when", [when]), *steps("then", thens)]


@pytest.mark.parametrize(
    ("condition", "givens", "move", "holds"),
    [
        ("the destination is a Whirlpool", ROUTE, SAIL, True),
        ("the destination is not a Whirlpool", ROUTE, SAIL, False),
        ("the destination is a Tavern or a Whirlpool", ROUTE, SAIL, True),
        ("the origin is a Whirlpool", ROUTE, SAIL, False),
        ("the ship carries a Captain", ROUTE, SAIL, False),
        (
            "the ship has a Captain",
            [*ROUTE, "Blue's Brig carries 1 First-Class Captain"],
            SAIL,
            True,
        ),
        ("the target is in Port", PIRATE, FIRE, False),
        ("the target is an NPC", PIRATE, FIRE, True),
        ("the target is not a Galleon", PIRATE, FIRE, True),
        ("the target carries no Crates", PIRATE, FIRE, True),
        (
            "the attacker is not adjacent to any Pirate",
            [*PIRATE, "Pirate 2 is in play"],
            FIRE,
            False,
        ),
        ("the player has at least 2 Silver", [*PIRATE, "Blue has 2 Silver"], FIRE, True),
    ],
)
def test_a_restriction_applies_just_when_it_says(rules, amended, condition, givens, move, holds):
    draft = amended(f"{'Sail' if move == SAIL else 'Attack'} is forbidden if {condition}")
    assert attempt(rules, script(givens, move))
    assert bool(attempt(draft, script(givens, move))) is not holds


@pytest.mark.parametrize(("before", "after"), [(50, 10), (3, 0)])
def test_a_player_pays_as_far_as_possible(amended, before, after):
    draft, givens = (
        amended("After Attack, the player loses 40 Silver"),
        [f"Blue has {before} Silver"],
    )
    assert attempt(draft, script([*PIRATE, *givens], FIRE, f"Blue has {after} Silver"))


def test_there_is_no_attacker_outside_a_battle(amended):
    with pytest.raises(InputError, match="reading stopped"):
        amended("Sail is forbidden if the attacker is a Sloop")


def test_the_priority_token_is_written_after_the_players(rules):
    lines = [
        "a blank position",
        "the players are Blue, Red and White",
        "Red has the Priority Token",
    ]
    position = attempt(rules, steps("given", lines)).game.position
    assert [step.text for step in givens_for(rules, position)] == lines


@pytest.mark.parametrize(("number", "holds"), [(2, True), (3, False)])
def test_a_round_may_have_its_printed_numeral(amended, number, holds):
    draft = amended("Attack is forbidden if it is before Round III")
    assert bool(attempt(draft, script([*PIRATE, f"it is Round {number}"], FIRE))) is not holds


@pytest.mark.parametrize(("cannons", "silver"), [(1, 5), (2, 6), (3, 7)])
def test_a_price_can_depend_on_the_ship_that_is_sold(amended, cannons, silver):
    draft = amended(
        *(
            f"Resale price is 1 less if the ship is a Brig and has fewer than {n} Cannons"
            for n in (2, 3)
        )
    )
    givens = [
        "Blue owns the NE Base",
        "Blue's Sloop is at the NE Base",
        "Blue's Brig is at the NE Base",
        f"Blue's Brig carries only {cannons} Cannons",
    ]
    assert attempt(draft, script(givens, "Blue's Brig is sold", f"Blue has {silver} Silver"))
