"""What `check` can't show: that its claims can fail, and that bad input is refused."""

from random import Random

import pytest

from ruleslawyer import Game, InputError, RulesLawyerError
from ruleslawyer._play.loop import play
from ruleslawyer._play.policies import RandomPolicy
from ruleslawyer._proofs.obligations import Obligation, discharge
from ruleslawyer._scenarios.drawing import picture_of
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import givens_for, steps, thens_for
from ruleslawyer._support.parallel import RunOptions

HEAD = 'game = "misty-waters"\ntitle = "A fault"\nkind = "change"\nclauses = ["SHIPS.types"]\n'


def arranged(rules, *givens):
    game = Game(rules)
    for given in givens:
        game.arrange(given)
    return game


@pytest.mark.parametrize(
    ("fault", "claim", "move"),
    [
        ('repeal = ["SHIPS.boards"]', "within-capacity", "Repair"),
        ('repeal = ["TRADING.treasury"]', "never-in-debt", "Repair"),
        ('repeal = ["SHIPS.fleet"]', "fleet-limit", "BuyShip"),
        ('repeal = ["BUILDING.store"]', "building-limits", "Unload"),
        ('repeal = ["BATTLE-CARDS.no-copies"]', "every-battle-ends", "PlayCard"),
        ('repeal = ["DRAFT.hand-limit"]', "hand-limit", "PassOn"),
        ('repeal = ["NPC.movement"]', "npcs-stay-out-of-ports", "Advance"),
        ("set = { sixes_to_wreck = 2 }", "three-sixes", "Hit"),
        ("set = { least_range = 0 }", "range-at-least-one", None),
    ],
)
@pytest.mark.slow
def test_a_planted_fault_is_caught(load, tmp_path, fault, claim, move):
    (path := tmp_path / "fault.toml").write_text(HEAD + fault)
    rules = load(with_=[path])
    kind = next((kind for kind in rules.kinds if kind.__name__ == move), None)
    assumed = [each for each in rules.claims.values() if each.role == "invariant"]
    finding = discharge(rules, RunOptions(), Obligation(rules.claims[claim], kind), assumed)
    assert finding.status != "proved"
    assert finding.example.steps[-1].text == f"the invariant {claim} is broken"


@pytest.mark.parametrize(
    ("rule", "slip", "claim", "move"),
    [
        ("sea.geography.is_free_for(s, unit, place)", "return True", "one-unit-to-a-space", "Sail"),
        ("sea.sailing.heave_to(s, ship)", "s.treasure_lost = True", "one-treasure", "HeaveTo"),
        (
            "sea.sailing.heave_to(s, ship)",
            "s.discarded //= 2",
            "action-cards-are-conserved",
            "HeaveTo",
        ),
        ("weather.wind.activate(s)", "s.wind += 1", "wind-on-its-track", "Activate"),
    ],
)
@pytest.mark.slow
def test_a_planted_fault_in_a_rule_is_caught(load, tmp_path, rule, slip, claim, move):
    module, signature = rule.rsplit(".", 1)
    name = signature.partition("(")[0]
    (tmp_path / "fault.py").write_text(
        f"from misty_waters.{module} import {name}\nfrom ruleslawyer import replaces\n"
        f"@replaces({name})\ndef faulty_{signature}:\n    {slip}\n"
    )
    test_a_planted_fault_is_caught(load, tmp_path, "", claim, move)


def test_no_rule_reads_or_changes_the_inspected_ship(rules):
    """The proof of within-capacity rests on this."""
    users = [
        rule.name for rule, source in rules.sources.items() if "inspected" in source.attributes
    ]
    assert users == ["within_capacity"]


@pytest.mark.slow
def test_any_position_of_a_game_can_be_written_down_and_drawn(rules):
    random, game = Random(0), rules.start("two players")
    start = game.copy()
    for _ in play(game, RandomPolicy(rules, random)):
        if len(game.record) % 300 == 0 or game.position.over:
            assert picture_of(game).caption
            run = attempt(rules, givens_for(rules, game.position) + thens_for(game, start))
            assert run.game.position == game.position
    assert game.position.over


def test_duels_are_drawn_as_dice(rules):
    game = arranged(rules, "a blank position", "Blue's Sloop and Red's Sloop are alongside")
    game.arrange("Red's Sloop carries 1 Sailor")
    game.play("Blue's Sloop boards Red's Sloop")
    game.play("the attacker rolls 2, 6, 1 and 3")
    game.play("the defender rolls 4, 5 and 2")
    game.play("the attacker puts its 6 behind its 1")
    duels = {
        area.label: [token.letter for token in area.tokens if token.shape == "die"]
        for area in picture_of(game).areas[-3:]
    }
    assert duels == {
        "Duel 1, 7 against 5": ["1", "6", "5"],
        "Duel 2, 2 against 4": ["2", "4"],
        "Duel 3, 3 against 2": ["3", "2"],
    }


@pytest.mark.parametrize("ship", ["Blue's Sloop", "Orange's Caravel"])
def test_givens_that_overload_any_ship_are_refused(rules, ship):
    assert attempt(rules, steps("given", ["a blank position", f"{ship} carries 2 Cannons"]))
    assert not attempt(rules, steps("given", ["a blank position", f"{ship} carries 3 Cannons"]))


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("the wind is 13", "Choose from 1 to 12"),
        ("Pirate 1 is damaged", "isn't in play"),
        ("Blue's Sloop is damaged", "Only a Fort"),
        ("Blue owns Puerto Bello", "Only an island or a Base"),
        ("Blue's Sloop carries 1 Sailor and 2 Sailors", "twice"),
        ("the attacker's dice are 7", "can't be 7"),
    ],
)
def test_a_senseless_given_is_refused(rules, given, message):
    with pytest.raises(InputError, match=message):
        arranged(rules, "a blank position", given)


@pytest.mark.parametrize(
    ("whens", "message"),
    [
        (["the attacker rolls 2, 2 and 2"], "no more"),
        (["the attacker rolls 2", "the battle ends"], "the attacker to roll 1 more"),
        (["the defender rolls 2"], "the attacker to roll 2 more"),
        (["the attacker rolls 1 and 2", "the battle ends"], "has to choose"),
    ],
)
def test_a_battle_is_never_finished_by_guesswork(rules, whens, message):
    game = arranged(rules, "a blank position", "Blue's Sloop and Red's Sloop are alongside")
    game.arrange("Red's Sloop carries a Gunner")
    with pytest.raises(RulesLawyerError, match=message):
        for when in ["Blue's Sloop fires on Red's Sloop", *whens]:
            game.play(when)


@pytest.mark.slow
def test_an_unknown_monster_in_the_data_is_refused(load, tmp_path):
    (path := tmp_path / "fault.toml").write_text(
        HEAD + "[components.monsters.Crab]\nkilling_roll = 1\nspeed = 1"
    )
    with pytest.raises(InputError, match='no monster "Crab"'):
        load(with_=[path])
