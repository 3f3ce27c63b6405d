"""One declaration is a Given, a Then and a witness's line."""

import pytest

from ruleslawyer import Game, InputError, RulesLawyerError, words
from ruleslawyer._formats.model import Step
from ruleslawyer._scenarios.writer import givens_for


@pytest.fixture
def game(meltwater_rules):
    game = Game(meltwater_rules)
    game.arrange("a blank 2 by 2 board")
    game.arrange("A1 holds two blue civilians, a refugee, 1 neutral civilian and a stockpile")
    game.arrange("A2 and B1 are ice")
    return game


@pytest.mark.parametrize(
    ("then", "instead"),
    [
        ("A1 holds 2 blue civilians, 2 refugees and 1 stockpile", ""),
        ("A1 holds 4 units and 1 stockpile", ""),
        (
            "A1 holds 2 blue civilians",
            "found 2 blue civilians, 2 neutral civilians and 1 stockpile",
        ),
        ("A1 holds nothing", "found 2 blue"),
        ("A2 and A1 are empty", "found 2 blue"),
        ("A2 and B1 are ice", ""),
        ("A2 and B2 are ice", "B2 is snow"),
        ("the supply holds 18 blue civilians", ""),
        ("the supply holds 4 stockpiles", "3 stockpiles"),
        ("the board holds 2 neutral civilians", ""),
        ("the board holds nothing", "units is"),
        ("A1 supports 2 blue units", "supports … blue units: expected 2, but found 3"),
        ("Red has won", "over is false"),
    ],
)
def test_a_then_says_what_is_so_instead(game, then, instead):
    if instead:
        with pytest.raises(RulesLawyerError, match=instead):
            game.rules.language.perform(game, Step("then", then))
    else:
        game.rules.language.perform(game, Step("then", then))


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ("B1 holds 2 soldiers", "leaves it open which"),
        ("B1 holds 5 blue soldiers", "The supply has only 4"),
        ("A1 holds 1 blue soldier", "already holds"),
        ("B1 is starving", "That phrase is a Then"),
    ],
)
def test_a_given_that_can_not_be_carried_out_is_refused(game, given, why):
    with pytest.raises(InputError, match=why):
        game.arrange(given)


def test_a_position_is_written_out_in_its_phrases(game):
    assert [step.text for step in givens_for(game.rules, game.position)] == [
        "a blank 2 by 2 board",
        "A2 is ice",
        "B1 is ice",
        "A1 holds 2 blue civilians, 2 neutral civilians and 1 stockpile",
        "it is Blue's Action Phase",
    ]


def test_only_the_differences_are_said(game):
    other = game.copy()
    other.play("Blue marches 2 civilians from A1 to B1")
    assert other.differences(game) == [
        "A1 holds 2 neutral civilians and 1 stockpile",
        "B1 holds 2 blue civilians",
        "Blue has taken 1 action",
    ]


def test_a_step_that_is_written_out_comes_before_a_phrase(campsite):
    campsite.append(
        "rules/campsite/language.py",
        """
        from ruleslawyer import given

        @given("it is {side}'s turn")
        def ends_it(game: Game[State], side: Player) -> None:
            game.position.over = True
        """,
    )
    game = campsite.load().start()
    game.arrange("it is Orange's turn")
    assert game.position.over


@pytest.mark.parametrize(
    ("declaration", "why"),
    [
        ('Phrase("{hex} is wet", "tnets[hex]")', "Did you mean tents"),
        ('Phrase("{hex} is wet", "tents[hex]")', "takes 2 keys"),
        ('Phrase("{hex} is wet", "over")', "has no type"),
        ('Phrase("it is wet", "over or over")', "can't be part of a meaning"),
        ('Phrase("it is wet", "open(1)")', "There is no rule"),
        ('Role("the foe", "rivl(player)")', "Did you mean rival"),
    ],
)
def test_a_faulty_declaration_is_placed(campsite, declaration, why):
    campsite.edit(
        "rules/campsite/language.py", "PHRASES = [\n", f"PHRASES = [\n    {declaration},\n"
    )
    ran = campsite.run("steps", "campsite")
    assert ran.status == 2
    assert "language.py:8" in ran
    assert why in ran


def test_amounts_agree_with_their_nouns():
    counts = {"ill person": 2, "army": 3, "box": 1, "Gold": 4, "die": 0}
    assert words.amounts(counts) == "2 ill people, 3 armies, 1 box and 4 Gold"


@pytest.mark.parametrize(
    ("means", "is_so_at_first"),
    [
        ("tents[hex, green] == 0", True),
        ("tents[hex, green] < 2", True),
        ("tents[hex, green] >= 2", False),
        ("has_room(hex)", True),
        ("not has_room(hex)", False),
    ],
)
def test_otherwise_is_the_opposite(campsite, means, is_so_at_first):
    declared = f'PHRASES = [Phrase("{{hex}} is so", "{means}", otherwise="{{hex}} is other"),'
    campsite.edit("rules/campsite/language.py", "PHRASES = [", declared)
    game = campsite.load().start()
    for tents, is_so in ((0, is_so_at_first), (2, not is_so_at_first)):
        game.arrange(f"A1 holds {tents} green tents")
        true, false = ("A1 is so", "A1 is other")[:: 1 if is_so else -1]
        game.rules.language.perform(game, Step("then", true))
        with pytest.raises(RulesLawyerError):
            game.rules.language.perform(game, Step("then", false))
