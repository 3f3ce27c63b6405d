"""What one player is shown, that leaks are caught, and the odds of an NPC's target."""

from fractions import Fraction

import pytest

import ruleslawyer
from ruleslawyer import Game
from ruleslawyer._engine.chance import chances
from ruleslawyer._engine.claims import invariants
from ruleslawyer._engine.views import view_of
from ruleslawyer._proofs.leaks import leak_findings
from ruleslawyer._support.parallel import RunOptions

HEAD = 'game = "misty-waters"\ntitle = "A leak"\nkind = "change"\nclauses = ["SHIPYARD.scrap"]\n'
LEAK = """
from misty_waters.moves import Scrap
from misty_waters.pieces import SILVER, Card, Item, Nation
from misty_waters.state import State
from ruleslawyer import guard

@guard("SHIPYARD.scrap", Scrap)
def looks(s: State) -> bool:
    return {} == 0
"""


def arranged(rules, *givens):
    game = Game(rules)
    for given in ("a blank position", *givens):
        game.arrange(given)
    return game


@pytest.mark.parametrize(
    ("one", "other", "is_secret"),
    [
        ("Red holds a truce card", "Red holds a bonus card", True),
        ("Red holds a truce card", "Red holds 2 truce cards", False),
        ("Red has 1 Silver", "Red has 9 Silver and 1 Raft", True),
        ("Red's Sloop carries 1 Atoll mission", "Red's Sloop carries 1 Black Ship mission", True),
        ("Red's Sloop carries 1 Atoll mission", "Red's Sloop carries 2 Atoll missions", False),
        ("Red's Sloop carries 1 Atoll mission", "Red's Sloop carries 1 tale", False),
    ],
)
def test_what_a_rival_can_tell_apart(rules, one, other, is_secret):
    blue, red, *_ = rules.secrets.player.base
    both = [arranged(rules, given).position for given in (one, other)]
    assert (view_of(rules, both[0], blue) == view_of(rules, both[1], blue)) is is_secret
    assert view_of(rules, both[0], red) != view_of(rules, both[1], red)


@pytest.mark.parametrize(
    "secret",
    [
        "s.hand[Nation.RED, Card.TRUCE]",
        "s.treasury[Nation.RED, SILVER]",
        "s.aboard[1, Item.ATOLL_MISSION]",
        "s.mark[Nation.RED]",
    ],
)
@pytest.mark.slow
def test_a_planted_leak_is_caught(load, tmp_path, secret):
    # Bids are secret only in an auction, where nothing is scrapped.
    kind = "Bid" if "mark" in secret else "Scrap"
    (tmp_path / "leak.py").write_text(LEAK.format(secret).replace("Scrap", kind))
    (path := tmp_path / "leak.toml").write_text(HEAD)
    rules = load(with_=[path])
    found = leak_findings(rules, RunOptions(), list(invariants(rules)), is_typed=True)
    ((broken, result),) = [each for each in found if each[1].status != "proved"]
    assert (broken.__name__, result.status) == (kind, "broken")
    assert result.example.steps[-1].text.endswith("is illegal by SHIPYARD.scrap")


@pytest.mark.slow
def test_nothing_leaks(rules):
    (claim,) = ruleslawyer.prove(rules, "no-leaks")
    assert claim.status == "proved"


def test_each_npc_is_as_likely_to_be_next_and_then_each_of_its_targets(rules):
    game = arranged(
        rules,
        "a route runs through sea 1, sea 2, sea 3 and sea 4",
        *("Blue's Sloop is at sea 1", "Pirate 1 is at sea 2"),
        *("Red's Sloop is at sea 3", "Pirate 2 is at sea 4"),
        *("Pirate 3 is in play", "the NPCs are about to attack"),
    )
    assert {str(move): odds for move, odds in chances(rules, game.position).items()} == {
        "the die picks Blue's Sloop for Pirate 1": Fraction(1, 6),
        "the die picks Red's Sloop for Pirate 1": Fraction(1, 6),
        "the die picks Red's Sloop for Pirate 2": Fraction(1, 3),
        "Pirate 3 has no target": Fraction(1, 3),
    }


@pytest.mark.parametrize(
    ("given", "hint"),
    [
        ("Red's Caravel has a First-Class Captain aboard", '"{ship} carries {items}"'),
        ("Blue's Sloop is moored at Puerto Bello", '"{units} is/are at/in/on {place}"'),
        ("Blue's hand contains a truce card", '"{player} holds/has {cards}"'),
        ("the moon is made of cheese", "Nothing is close"),
    ],
)
def test_an_unknown_step_has_a_fitting_hint(rules, given, hint):
    with pytest.raises(ruleslawyer.InputError) as refusal:
        arranged(rules, given)
    assert hint in str(refusal.value)
