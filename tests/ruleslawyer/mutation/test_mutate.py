import ast

import pytest

from ruleslawyer._mutation import kill

PLAY, FEATURE = "rules/campsite/play.py", "features/campsite/rules.feature"
ROOM = "sum(s.tents[at, player] for player in Player) < TENTS_PER_HEX"
THIRD_TENT = '    And "Green pitches a tent in A2" is illegal by PITCH.room\n'
FULL_HEX = """
    Feature: More
      @PITCH.room
      Scenario: A full hex
        Given a blank 2 by 2 board
        And A1 holds 2 green tents
        Then "Green pitches a tent in A1" is illegal by PITCH.room
    """
STATE_WITH_PEGS = "class State(Position):\n    pegs: int"


def fates(results):
    return {mutant["fault"]["now"]: mutant["status"] for mutant in results["mutants"]}


def add_guard(campsite, body, options=""):
    head = f'@guard("PITCH.room", Pitch{options})\ndef extra(s: State, at: Hex) -> bool:'
    campsite.append(PLAY, f"{head}\n    return {body}\n")


def test_a_well_tested_clause_passes(mutate):
    ran = mutate("pitch.privacy")
    assert ran.status == 0
    assert "All scenarios catch 8 of 8 (100%)" in ran
    assert "PITCH.room" not in ran


def test_a_chapter_stands_for_its_clauses(results):
    assert list(results("PITCH")["by_clause"]) == ["PITCH.tent", "PITCH.room", "PITCH.privacy"]


def test_a_missing_scenario_leaves_survivors(campsite, mutate):
    campsite.edit(FEATURE, THIRD_TENT, "")
    ran = mutate("PITCH.room")
    assert ran.status == 1
    assert "SURVIVED: Guard dropped in has_room (PITCH.room)" in ran
    assert "fault tents_per_hex = 3" in ran
    assert "is illegal by PITCH.room" in ran
    assert "catch 2 of 5 (40%), which is short of 100%" in ran
    assert mutate("PITCH.room", "--min-score", "40").status == 0
    assert mutate("PITCH.room", "--min-score", "40.1%").status == 1


def test_a_quick_run_lists_survivors_by_rule_and_leaves_them_undecided(campsite, mutate):
    campsite.edit(FEATURE, THIRD_TENT, "")
    add_guard(campsite, "s.tents[at, s.active] < 50")
    ran = mutate("PITCH.room", "--quick")
    assert ran.status == 1
    assert "has_room (PITCH.room)" in ran
    assert "s.tents[at, s.active] < 50 -> s.tents[at, s.active] < 51" in ran
    assert "0 survived, 6 undecided, 0 proved equivalent" in ran


def test_the_score_alone_is_the_same_as_in_a_full_run(campsite, results):
    campsite.edit(FEATURE, THIRD_TENT, "")
    add_guard(campsite, "s.tents[at, s.active] < 50")
    full, brief = (results("PITCH.room", *flags)["score"] for flags in ([], ["--score-only"]))
    assert brief["equivalent"] == full["equivalent"] > 0
    assert brief["undecided"] + brief["survived"] == full["survived"] > 0


def test_saved_scenarios_close_the_gaps_and_are_scored_apart(campsite, mutate):
    campsite.edit(FEATURE, THIRD_TENT, "")
    saving = ("PITCH.room", "--save-scenarios", "features/campsite/more.feature")
    assert "Saved" in mutate(*saving)
    assert mutate(*saving).status == 2
    ran = mutate(*saving, "--force")
    assert ran.status == 0
    assert "written from the text catch 2 of 5" in ran
    assert "All scenarios catch 5 of 5" in ran
    assert "was not written" in ran


def test_a_saved_scenario_names_the_reading_that_it_relies_on(campsite, mutate):
    campsite.edit(FEATURE, THIRD_TENT, "")
    campsite.write(
        "errata/campsite/questions/room.toml",
        """
        game = "campsite"
        title = "Two or three?"
        kind = "unclear"
        sections = ["Play"]
        clauses = ["PITCH.room"]
        default = "A"
        reason = "It says so."
        readings.A.says = "Two."
        readings.B = { says = "Three.", set = { tents_per_hex = 3 } }
        """,
    )
    assert "@generated @PITCH.room @room=A" in mutate("PITCH.room")


def test_only_a_proof_makes_a_mutant_equivalent(campsite, results):
    add_guard(campsite, "s.tents[at, s.active] < 50")
    found = results("PITCH.room")
    assert fates(found)["s.tents[at, s.active] < 51"] == "equivalent"
    assert [(g["guard"], g["standing"]) for g in found["idle_guards"]] == [("extra", "redundant")]
    assert found["passed"]


@pytest.mark.slow
def test_what_the_prover_cannot_follow_is_undecided_and_fails(campsite, results):
    add_guard(campsite, "s.tents[at, s.active] < 50", ", provable=False")
    found = results("PITCH.room")
    assert fates(found)["s.tents[at, s.active] < 51"] == "undecided"
    assert found["idle_guards"][0]["standing"] == "undecided"
    assert (found["score"]["equivalent"], found["passed"]) == (0, False)


def test_a_rule_that_no_move_uses_is_never_called_equivalent(campsite, results):
    campsite.append(PLAY, '@rule("PITCH.tent")\ndef points(s: State) -> int:\n    return 7\n')
    assert fates(results("PITCH.tent"))["return 8"] == "undecided"


def test_a_rule_that_only_claims_use_is_left_alone(campsite, results):
    claims = "rules/campsite/invariants.py"
    campsite.edit(claims, "import invariant", "import invariant, rule")
    campsite.edit(claims, "all(0 <=", "all(fewest() <=")
    campsite.append(claims, '@rule("PITCH.room")\ndef fewest() -> int:\n    return 0\n')
    assert "return 1" not in fates(results("PITCH.room"))


@pytest.mark.slow
def test_mutants_that_hang_or_crash_are_caught(campsite, results, monkeypatch):
    monkeypatch.setattr(kill, "SPARE_SECONDS", 0.1)
    campsite.edit(PLAY, '"PITCH.tent", Pitch)', '"PITCH.tent", Pitch, provable=False)')
    slowly = "n = 1\n    while n:\n        n -= 1\n    s.tents[at, player] += [1][0]"
    campsite.edit(PLAY, "s.tents[at, player] += 1", slowly)
    mutants = results("PITCH.tent")["mutants"]
    hows = {m["fault"]["now"]: m["catch"]["how"] for m in mutants if m["catch"]}
    assert hows["n += 1"] == "hung"
    assert hows["s.tents[at, player] += [1][1]"] == "crashed"


def test_a_fault_in_a_setup_is_seen_by_every_scenario_that_starts_there(campsite, results):
    campsite.append(
        FEATURE,
        """
        @SETUP.meadow
        Scenario: The meadow reaches C3
          Given the standard setup
          Then "Green pitches a tent in C3" is legal
        """,
    )
    found = results("SETUP")
    assert fates(found)["Board.rectangle(2, 3)"] == "caught"
    assert found["idle_tags"] == []


def test_a_tag_whose_clause_never_runs_is_flagged(campsite, mutate):
    campsite.edit(FEATURE, "@SETUP.meadow", "@SETUP.meadow @PITCH.privacy")
    ran = mutate("PITCH.privacy")
    assert 'PITCH.privacy never runs in "Green goes first, in an empty meadow"' in ran
    assert ran.status == 0


def test_a_rule_counts_as_run_when_it_only_lists_moves(campsite, results):
    campsite.edit(FEATURE, THIRD_TENT, "")
    campsite.append(
        FEATURE,
        """
        @PITCH.room
        Scenario: A full meadow
          Given a blank 1 by 1 board
          And A1 holds 2 green tents
          Then there is no legal move
        """,
    )
    found = results("PITCH.room")
    assert found["passed"]
    assert found["idle_tags"] == []


def test_a_guard_that_could_be_tested_alone_is_untested(campsite, mutate):
    assert "only reason" not in mutate("PITCH.room")
    campsite.edit(FEATURE, THIRD_TENT, "")
    assert "never the only reason for a refusal. It is untested" in mutate("PITCH.room")


def test_a_failing_suite_measures_nothing(campsite, mutate):
    campsite.edit(PLAY, ROOM, "True")
    ran = mutate("PITCH.privacy", "--min-score", 0)
    assert ran.status == 1
    assert "Nothing was measured, because 1 scenario failed" in ran


def test_workers_agree_with_a_single_process(campsite, results):
    campsite.edit(FEATURE, THIRD_TENT, "")
    assert results("PITCH", "--jobs", 2) == results("PITCH")


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (["PICH"], "Did you mean PITCH?"),
        (["--min-score", "101"], "not a percentage"),
        (["--quick", "--save-scenarios", "more.feature"], "proposes no scenarios"),
        (["--min-score", "nan"], "not a percentage"),
        (["--save-scenarios", "more.txt"], "End its name in .feature"),
    ],
)
def test_bad_usage_is_refused(mutate, flags, says):
    ran = mutate(*flags)
    assert ran.status == 2
    assert says in ran


def test_a_survivor_that_can_only_crash_gets_a_scenario(campsite, mutate):
    add_guard(campsite, "not s.over or s.winner is None or s.tents[at, s.winner] >= 0")
    ran = mutate("PITCH.room")
    assert "fault not s.over or s.tents[at, s.winner] >= 0 It can crash. This would catch it" in ran


def test_a_sample_says_that_it_is_one_and_is_the_same_each_time(mutate):
    ran = mutate("PITCH.privacy", "--sample", 3, "--verbose")
    assert "a random sample of the 8 mutants. 3 mutants" in ran
    assert ran == mutate("PITCH.privacy", "--sample", 3, "--verbose")
    assert "sample" not in mutate("PITCH.privacy", "--sample", 9)


def test_a_rerun_tries_only_new_scenarios_until_the_rules_change(campsite, mutate, monkeypatch):
    tried, trouble = [], kill._trouble

    def noted(faulty, trace):
        tried.append(trace.scenario.name)
        return trouble(faulty, trace)

    monkeypatch.setattr(kill, "_trouble", noted)
    campsite.edit(FEATURE, THIRD_TENT, "")
    assert "catch 2 of 5" in mutate("PITCH.room", "--quick")
    tried.clear()
    campsite.write("features/campsite/more.feature", FULL_HEX)
    assert "catch 5 of 5" in mutate("PITCH.room", "--quick")
    assert set(tried) == {"A full hex"}
    campsite.edit(PLAY, "def has_room", "def has_room ")
    tried.clear()
    mutate("PITCH.room", "--quick")
    assert len(set(tried)) > 1
    (campsite.root / "features/campsite/more.feature").unlink()
    assert "catch 2 of 5" in mutate("PITCH.room", "--quick")


def test_no_scenario_is_run_for_a_fault_that_it_never_reaches(campsite, mutate, monkeypatch):
    add_guard(campsite, "s.tents[at, s.active] < 50 or s.tents[at, s.active] == 77")
    tried = set()
    monkeypatch.setattr(kill, "_trouble", lambda faulty, _: tried.add(faulty))
    mutate("PITCH.room", "--quick", "--no-cache")
    texts = {ast.unparse(s.tree) for f in tried for r, s in f.sources.items() if r.name == "extra"}
    assert any("< 51" in text for text in texts)
    assert not any("== 78" in text for text in texts)


def test_a_mutant_that_plays_on_for_ever_is_stopped_by_a_count(campsite, results, monkeypatch):
    monkeypatch.setattr(kill, "SPARE_MOVES", 0)
    monkeypatch.setattr(kill, "SLOWDOWN", 0)
    assert "hung" in {m["catch"]["how"] for m in results("PITCH.tent", "--no-cache")["mutants"]}


def test_a_scenario_that_plays_a_fault_unawares_is_cut_down_and_given_a_then(campsite, mutate):
    campsite.edit("rules/campsite/state.py", "class State(Position):", STATE_WITH_PEGS)
    campsite.edit(PLAY, "s.tents[at, player] += 1", "s.tents[at, player] += 1\n    s.pegs += 4")
    ran = mutate("PITCH.tent", "--save-scenarios", "features/campsite/more.feature")
    assert "4 survived" in ran
    assert "Saved 1 scenario" in ran
    assert "Then the number of pegs is 4" in ran
    assert mutate("PITCH.tent").status == 0


@pytest.mark.parametrize(
    ("body", "fault", "fate"),
    [
        ("n <= 1 or n > 0", "n > 1", "equivalent"),
        # They differ only outside the annotated range, but that is where the rule is called.
        ("n < 5", "n < 4", "survived"),
    ],
)
@pytest.mark.slow
def test_a_rule_is_compared_for_any_arguments(campsite, results, body, fault, fate):
    head = "@rule('PITCH.room')\ndef is_few(n: Annotated[int, range(2)]) -> bool:"
    campsite.append(PLAY, f"from typing import Annotated\n{head}\n    return {body}\n")
    add_guard(
        campsite, "is_few(4 if s.tents[at, s.active] == 1 and s.active is Player.ORANGE else 0)"
    )
    assert fates(results("PITCH.room"))[fault] == fate


def test_a_parameter_that_only_a_query_reads_is_never_called_equivalent(campsite, results):
    entry = 'prize = { value = 7, clause = "PITCH.tent", min = 1, max = 9 }'
    campsite.edit("spec/campsite/game.toml", "[parameters]", f"[parameters]\n{entry}")
    query = '@rule("PITCH.tent")\ndef points(s: State) -> int:\n    return PRIZE\n'
    campsite.append(PLAY, f'PRIZE = parameter("prize")\n{query}')
    assert fates(results("PITCH.tent"))["prize = 8"] == "undecided"


def test_a_mutant_that_spoils_a_constant_earns_no_catch_for_the_rest(campsite, mutate):
    campsite.edit(PLAY, '"PITCH.tent", Pitch)', '"PITCH.tent", Pitch, provable=False)')
    spoiling = "(SIZES if s.over else [*SIZES]).append(2)\n    s.tents[at, player] += SIZES[-1]"
    campsite.edit(PLAY, "s.tents[at, player] += 1", spoiling)
    campsite.append(PLAY, "SIZES = [1]")
    ran = mutate("PITCH.tent", "--quick")
    assert ran.status == 2
    assert "fails with no fault planted after the mutants of pitch" in ran


def test_two_rules_of_one_name_keep_their_own_outcomes(campsite, results):
    campsite.write(
        "rules/campsite/more.py",
        """
        from ruleslawyer import Hex, guard
        from campsite.state import Pitch, State

        @guard("PITCH.room", Pitch)
        def has_room(s: State, at: Hex) -> bool:
            return True
        """,
    )
    code = f"""
        from ruleslawyer import Hex, replaces
        from campsite import more, play
        from campsite.play import TENTS_PER_HEX
        from campsite.state import Player, State

        @replaces(play.has_room)
        def needed(s: State, at: Hex) -> bool:
            return {ROOM}

        @replaces(more.has_room)
        def idle(s: State, at: Hex) -> bool:
            return s.tents[at, s.active] < 50
        """
    campsite.write("draft.py", code)
    found = results("PITCH.room", "--quick", "--with", campsite.draft(["PITCH.room"]))
    dropped = [m["status"] for m in found["mutants"] if m["fault"]["kind"] == "guard dropped"]
    assert sorted(dropped) == ["caught", "undecided"]
