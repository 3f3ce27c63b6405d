import json
from collections import Counter

import pytest

from ruleslawyer import InputError

PLAY, STATE = "rules/campsite/play.py", "rules/campsite/state.py"
INVARIANTS = "rules/campsite/invariants.py"
SETUPS = """
@setup("SETUP.meadow")
def large():
    s = State(Board.rectangle(3, 4))
    s.storm = RAIN and WIND
    return s
"""
WEATHER = """
class Roll(Move, clause="TURN.alternate", says="the die shows {six}", chance=True):
    six: bool

@effect("TURN.alternate", Roll)
def roll(s, six):
    s.storm = six

@weight("TURN.alternate", Roll)
def loaded(s, six):
    return 0 if six else 5
"""
CALM = """
@invariant("PITCH.room", provable=False)
def calm(s):
    return not (s.storm and any(s.tents.values()))
"""


def fuzz(project, *flags):
    output = project.run("fuzz", "campsite", "--format", "json", *flags).output
    return json.loads(output[output.index("{") :])["results"]


@pytest.fixture
def camp(campsite):
    """Rain and wind make a storm on the large meadow. Sun rules out rain."""
    campsite.edit(STATE, "    active: Player", "    storm: bool\n    active: Player")
    for name in ("rain", "wind", "sun"):
        switch = f'{name} = {{ value = false, clause = "SETUP.meadow" }}'
        campsite.edit("spec/campsite/game.toml", "[glossary]", f"{switch}\n[glossary]")
        campsite.append(PLAY, f'{name.upper()} = parameter("{name}")')
        body = 'excludes = "rain"\n' * (name == "sun") + f"[set]\n{name} = true"
        campsite.draft(["SETUP.meadow"], body, "variant", f"errata/campsite/{name}")
    campsite.append(PLAY, SETUPS)
    return campsite


def test_games_are_spread_over_every_setup_and_legal_combination(camp):
    result = fuzz(camp, "--games", 20)
    played = Counter((each["setup"], *each["variants"]) for each in result["played"])
    legal = [(), ("rain",), ("sun",), ("wind",), ("rain", "wind"), ("sun", "wind")]
    assert set(played) == {(setup, *each) for setup in ("standard", "large") for each in legal}
    assert result["games"] == sum(each["games"] for each in result["played"]) == 40
    assert "Setups standard: 20; large: 20" in camp.run("fuzz", "campsite", "--games", 20)


def test_the_result_depends_on_the_seed_and_not_on_the_jobs(camp):
    camp.append(INVARIANTS, CALM.replace("any(s.tents.values())", "sum(s.tents.values()) > 11"))
    one, two = (fuzz(camp, "--games", 12, "--jobs", jobs) for jobs in (1, 2))
    assert one == two
    assert one["moves"] != fuzz(camp, "--games", 12, "--seed", 1)["moves"]


def test_the_flags_choose_the_variants(camp):
    assert {v for b in fuzz(camp, "--without", "sun")["played"] for v in b["variants"]} == {
        "rain",
        "wind",
    }
    assert not any(batch["variants"] for batch in fuzz(camp, "--with", "sun")["played"])


@pytest.mark.slow
def test_a_fault_in_a_combination_names_the_flags_that_play_it_again(camp):
    camp.append(INVARIANTS, CALM)
    [fault] = fuzz(camp)["faults"]
    assert fault["flags"].startswith("--with rain --with wind --seed ")
    assert (fault["claim"], fault["setup"]) == ("calm", "large")
    [again] = fuzz(camp, *fault["flags"].split(), "--games", 1)["faults"]
    assert again["example"] == fault["example"]
    assert "calm is broken" in camp.run("check")


def test_a_variant_that_alters_a_move_is_played_by_its_own_rules(camp):
    camp.draft(["PITCH.room"], 'repeal = "PITCH.room"', "variant", "errata/campsite/crowds")
    [fault] = fuzz(camp)["faults"]
    assert (fault["claim"], "--with crowds" in fault["flags"]) == ("within-room", True)


def test_a_setup_is_played_only_with_the_variants_that_offer_it(camp):
    camp.edit(PLAY, "def large():", "def large():\n    if not WIND or SUN: return None")
    played = fuzz(camp, "--games", 12)["played"]
    assert {(*each["variants"],) for each in played if each["setup"] == "large"} == {("wind",)}
    with pytest.raises(InputError, match="--with rain, the rules don't offer the large setup"):
        camp.load(with_=["rain"]).start("large")


def test_a_claim_is_checked_at_setup(camp):
    camp.append(INVARIANTS, CALM.replace("(s.storm and any(", "(s.storm and not any("))
    assert [fault["claim"] for fault in fuzz(camp)["faults"]] == ["calm"]


@pytest.mark.parametrize(
    "broken",
    [
        "s.winner is None",
        "s.active is Player.GREEN or not any(s.tents.values())",
        "getattr(s, 'o' + 'ver') is False",
        "vars(s)['over'] is False",
        "not s.copy().over",
        "s == State(s.board)",
        "s.key() == State(s.board).key()",
    ],
)
def test_a_claim_is_checked_again_however_it_reads_what_changed(campsite, broken):
    claim = f'@invariant("PITCH.room", provable=False)\ndef lasting(s):\n    return {broken}'
    campsite.append(INVARIANTS, claim)
    result = fuzz(campsite, "--games", 1)
    assert [fault["claim"] for fault in result["faults"]] == ["lasting"]
    assert "when" in [step["keyword"] for step in result["faults"][0]["example"]["steps"]]


def test_a_promise_sees_the_position_as_it_was(campsite):
    campsite.edit(INVARIANTS, "import invariant", "import invariant, promise")
    campsite.append(
        INVARIANTS, '@promise("PITCH.tent")\ndef p(a, b):\n    return a.tents != b.tents'
    )
    assert fuzz(campsite)["passed"]
    campsite.edit(INVARIANTS, "!=", "==")
    assert not fuzz(campsite)["passed"]


def test_a_promise_is_checked_again_after_a_change_that_it_saw(campsite):
    """Only the first move changes `begun`, and only the second breaks the promise."""
    campsite.edit(STATE, "    active: Player", "    begun: bool\n    active: Player")
    campsite.edit(PLAY, "    end_turn(s)", "    s.begun = True\n    end_turn(s)")
    campsite.edit(INVARIANTS, "import invariant", "import invariant, promise")
    campsite.append(INVARIANTS, '@promise("PITCH.tent")\ndef p(a, b):\n    return not a.begun')
    assert not fuzz(campsite)["passed"]


def test_chance_goes_by_its_weights(camp):
    camp.edit(PLAY, "import Board,", "import Move, weight, Board,")
    camp.append(PLAY, WEATHER)
    camp.append(INVARIANTS, CALM)
    result = fuzz(camp, "--without", "rain")
    assert (result["passed"], result["moves"]["Roll"] > 0) == (True, True)
    camp.edit(PLAY, "0 if six", "1 if six")
    assert not fuzz(camp, "--without", "rain")["passed"]


def test_the_games_for_conformance_go_by_the_weights_too(camp):
    camp.edit(PLAY, "import Board,", "import Move, weight, Board,")
    camp.append(PLAY, WEATHER)
    cases = json.loads(camp.run("vectors", "campsite", "--games", 3).output)["cases"]
    moves = [each["request"].get("move", {}) for case in cases for each in case["exchanges"]]
    assert {move["Roll"]["six"] for move in moves if "Roll" in move} == {False}


def test_a_strategy_can_make_a_kind_of_move_more_appealing(camp):
    camp.edit(PLAY, "import Board,", "import Move, Strategy, weight, Board,")
    camp.append(PLAY, WEATHER + "class Plan(Strategy):\n    appeal = {Roll: 20}")
    often = fuzz(camp)["moves"]
    camp.edit(PLAY, "{Roll: 20}", "{Pitch: 20}")
    seldom = fuzz(camp)["moves"]
    assert (often["Roll"] > 5 * often["Pitch"], seldom["Pitch"] > 5 * seldom["Roll"]) == (True,) * 2
    camp.edit(PLAY, "{Pitch: 20}", "{Pitch: 0}")
    ran = camp.run("fuzz", "campsite")
    assert (ran.status, "Plan.appeal gives 0" in ran) == (2, True)


def test_a_game_that_never_ends_is_a_fault(campsite, monkeypatch):
    monkeypatch.setattr("ruleslawyer._support.limits.LONGEST_GAME", 3)
    ran = campsite.run("fuzz", "campsite")
    assert (ran.status, "still going after 3 moves" in ran, "in 2 games" in ran) == (1, True, True)


def test_what_was_only_listed_or_never_called_is_not_reached(campsite):
    assert "1 of 1 kind of move, and 8 of 8 rules" in campsite.run("fuzz", "campsite")
    campsite.edit(PLAY, "import Board,", "import Move, Board,")
    campsite.edit(
        PLAY, "    end_turn(s)", "    end_turn(s)\n    if s.tents[at, player] > 5: sag(s)"
    )
    campsite.append(
        PLAY,
        """
        @rule("PITCH.room")
        def sag(s): pass

        class Strike(Move, clause="PITCH.tent", says="the camp is struck"): pass

        @guard("END.no-room", Strike)
        def has_ended(s): return s.over

        @effect("PITCH.tent", Strike)
        def strike(s): pass
        """,
    )
    assert fuzz(campsite)["unreached"] == [
        {"clause": "PITCH.tent", "moves": ["Strike"], "rules": ["strike"]},
        {"clause": "PITCH.room", "moves": [], "rules": ["sag"]},
        {"clause": "END.no-room", "moves": [], "rules": ["has_ended"]},
    ]
    ran = campsite.run("fuzz", "campsite")
    assert "PITCH.tent the move Strike, strike" in ran
    assert "1 of 2 kinds of move, and 8 of 11 rules" in ran
