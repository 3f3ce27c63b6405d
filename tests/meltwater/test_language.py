"""The fine points of the Meltwater language, which its own scenarios can't show by passing."""

import pytest

from ruleslawyer import ChoiceNeeded, Game, IllegalMove, InputError
from ruleslawyer._engine import ruleset
from ruleslawyer._formats.model import Scenario, Step
from ruleslawyer._scenarios.runner import run_scenario
from ruleslawyer._support.errors import Place

DOOMSDAY = (
    "Given A1 is Dead; Given it is Blue's Doomsday Phase; "
    "Given the Current card shows radiation at A1 and G5 and a refugee at G1; "
)
DUEL = "Given C3 holds 1 blue soldier; Given C4 holds 1 red soldier; Given C2 and D4 are Dirty; "


@pytest.fixture
def outcome(meltwater_rules, tmp_path):
    def run(text):
        lines = [line.split(" ", 1) for line in f"Given a blank 7 by 5 board; {text}".split("; ")]
        steps = tuple(Step(keyword.lower(), rest) for keyword, rest in lines)
        result = run_scenario(meltwater_rules, Scenario("s", Place(tmp_path), steps))
        return f"{result.outcome}: {result.failure.summary}" if result.failure else "passed"

    return run


@pytest.mark.parametrize(
    "text",
    [
        "Given c3 HOLDS two US civilians, a Refugee, and one stockpiles.; "
        "When the US  marches a civilian and 1 stockpile from c3 to C4; "
        "Then C4 holds 1 stockpile and an blue civilian; Then Blue has three action left",
        "Given it is USSR’s action phase; Then “Red passes.” is legal; "
        "Then 'Blue passes' is illegal",
        "Given C3, C4, and D3 is dead; Then C2 is Dirty; Then C3 supports zero neutral unit",
        'Given C3 holds 1 blue soldier and 1 refugee; Then "Blue marches 1 refugee from C3 to C4" '
        "is illegal by march.party; When Blue press-gangs a refugee from C3 into C3; "
        "Then the game is not over",
        "Given the Current card shows radiation at C3, E5, and one neutral civilian at A1; "
        "When Blue passes; When Blue resolves the Doomsday card; Then A1 holds a refugee",
        DUEL + 'Then "Blue attacks C4 from C3" is legal; Then C3 holds 1 blue soldier',
        DOOMSDAY + 'Then "Blue resolves the Doomsday card" is legal; Then G5 is Clean',
        DOOMSDAY + 'Then "Blue resolves the Doomsday card, choosing G4" is illegal',
        DOOMSDAY + 'Then "Blue resolves the Doomsday card, choosing A3 then A3" is illegal',
        'Then "Red resolves starvation" is illegal by TURN.phases; When Red concedes; '
        'Then "Blue concedes" is illegal by END.final; Then Blue has 0 actions left',
        "Given C3 is Dead; Given C3 holds 1 blue civilian, 1 blue soldier and 2 refugees; "
        "Given it is Red's Starvation Phase; When Red resolves starvation; Then Red has won",
    ],
)
def test_these_pass(outcome, text):
    assert outcome(text) == "passed"


@pytest.mark.parametrize(
    ("text", "start", "detail"),
    [
        (
            "Given C3 holds 1 red civilian and 1 blue soldier; Then C4 is empty",
            "unreadable",
            "single-faction",
        ),
        ("Given C3 holds 3 red soldiers; Given C4 holds 2 red soldiers", "unreadable", "only 1"),
        ("Given C3 holds 1 refugee; Given C3 holds 1 stockpile", "unreadable", "already holds"),
        ("Given C3 holds 1 neutral soldier", "unreadable", "only 0"),
        ("Given C3 holds 2 civilians", "unreadable", "Name the kind"),
        ("Given the Summer setup", "unreadable", "throw away"),
        ("Given B1, B2, B3, B4 and B5 are sea", "unreadable", "No path joins"),
        ("Then H1 is empty", "unreadable", "There is no hex H1"),
        ('Then "Blue militarizes 1 civilian in Z9" is illegal', "unreadable", "no hex Z9"),
        (
            'Then "Blue passes" is illegal by MARCH.enemy',
            "unreadable",
            "Did you mean MARCH.enemy-hex",
        ),
        ("When Blue marchs 1 civilian from C3 to C4", "unreadable", "{player} marches {party}"),
        ("Given Blue passes", "unreadable", "That phrase is a When"),
        ('Then "Blue dances" is illegal', "failed", "no such phrase"),
        ('Then "Red passes" is illegal by TURN.phases', "failed", "illegal by TURN.active-player"),
        ("When Red passes", "failed", "illegal by TURN.active-player"),
        ("Given C3 is Dead; Then C3 is Dirty", "failed", "found Dead"),
        (
            "Given C3 holds 1 refugee and 1 stockpile; Then C3 holds 1 refugee",
            "failed",
            "1 stockpile",
        ),
        (DUEL + "When Blue attacks C4 from C3", "failed", "C2; D4"),
        (DUEL + 'Then "Blue attacks C4 from C3" is illegal', "failed", "found legal"),
        (DOOMSDAY + "When Blue resolves the Doomsday card", "failed", "A3; B2; C1; C2"),
        ("When Blue passes; When Blue resolves the Doomsday card", "failed", "Which card?"),
        (
            "Given C3 holds 3 refugees; Given C2 holds 1 refugee; Given C4 holds 1 refugee; "
            "Given it is Blue's Starvation Phase; When Blue resolves starvation",
            "failed",
            "flees from C3 to C2; a neutral civilian flees from C3 to C4",
        ),
    ],
)
def test_these_do_not(outcome, text, start, detail):
    found = outcome(text)
    assert found.startswith(start)
    assert detail in found


def test_resolving_starvation_says_when_it_reaches_its_bound(outcome, monkeypatch):
    crowds = "; ".join(f"Given {h} holds 3 refugees" for h in ("A1", "A5", "D1", "D5", "G1", "G5"))
    text = f"{crowds}; Given it is Blue's Starvation Phase; When Blue resolves starvation"
    assert outcome(text) == "passed"
    monkeypatch.setattr(ruleset, "SEARCH_POSITIONS", 3)
    assert "limit of 3 positions" in outcome(text)


def test_the_api_sets_up_lists_plays_and_explains(meltwater_rules):
    game = meltwater_rules.start("summer")
    assert len([move for move in game.moves() if move.chance]) == 28
    game.play("card 18 is drawn")
    assert "Blue marches 1 civilian from A2 to A3" in map(str, game.moves())
    refusal = game.why_not("Blue marches 1 civilian from G6 to H5")
    assert [clause.id for clause in refusal] == ["MARCH.enemy-hex", "UNITS.single-faction"]
    before = game.position.copy()
    with pytest.raises(IllegalMove) as error:
        game.play("Red passes")
    assert (error.value.clauses, game.position) == (("TURN.active-player",), before)
    assert meltwater_rules.start("summer").position != before


def test_a_phrase_that_stops_for_a_choice_changes_nothing(meltwater_rules):
    game = Game(meltwater_rules)
    for given in ("a blank 7 by 5 board", "G5 is Dead", "it is Blue's Doomsday Phase"):
        game.arrange(given)
    game.arrange("the Current card shows radiation at A1 and G5 and a refugee at G1")
    before = game.position.copy()
    with pytest.raises(ChoiceNeeded):
        game.play("Blue resolves the Doomsday card")
    assert (game.position, game.record) == (before, ())
    with pytest.raises(InputError):
        game.play("Blue dances")
