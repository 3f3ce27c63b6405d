import pytest

PLAY, FEATURE = "rules/campsite/play.py", "features/campsite/rules.feature"
STANDARD = "    return State(Board.rectangle(3, 3))"
EARLY_BIRD = """
    Feature: Early bird
      @SETUP.meadow
      Scenario: Orange starts
        Given the standard setup
        Then it is Orange's turn
    """
ORANGE_STARTS = "s.active = Player.ORANGE"


def add_variant(campsite, id, body=""):
    head = 'game = "campsite"\ntitle = "Odd"\nkind = "variant"\nclauses = ["SETUP.meadow"]\n'
    campsite.write(f"errata/campsite/{id}.toml", head + body)


def add_switch(campsite, id):
    """A variant that only turns on a parameter."""
    entry = f'{id} = {{ value = false, clause = "SETUP.meadow" }}'
    campsite.edit("spec/campsite/game.toml", "[parameters]", f"[parameters]\n{entry}")
    campsite.edit(
        PLAY, "TENTS_PER_HEX: int", f'{id.upper()} = parameter("{id}")\nTENTS_PER_HEX: int'
    )
    add_variant(campsite, id, f"[set]\n{id} = true\n")


def in_the_setup(campsite, line):
    campsite.edit(PLAY, STANDARD, f"    s = State(Board.rectangle(3, 3))\n    {line}\n    return s")


def add_guard(campsite, body):
    head = '@guard("PITCH.tent", Pitch)\ndef extra(s: State, at: Hex) -> bool:'
    campsite.append(PLAY, f"{head}\n    return {body}\n")


@pytest.fixture
def early(campsite):
    add_switch(campsite, "early")
    in_the_setup(campsite, f"if EARLY: {ORANGE_STARTS}")
    return campsite


def test_a_fault_in_a_variants_setup_survives_and_its_scenario_is_kept_apart(early, mutate):
    ran = mutate("SETUP", "--save-scenarios", "features/campsite/more.feature")
    assert "fault pass This is with early, and not without. This would catch it, in early" in ran
    assert "0 proved equivalent" in ran
    assert "The scenarios for variants are not saved" in ran
    assert "Nothing was measured" not in mutate("SETUP", "--quick")


def test_a_variants_scenario_catches_under_that_variant(early, mutants):
    early.write("errata/campsite/early.feature", EARLY_BIRD)
    assert mutants("SETUP", "--quick")["pass"]["catch"]["scenario"] == "Orange starts"
    left_out = mutants("SETUP", "--quick", "--without", "early")
    assert left_out["pass"]["status"] == "undecided"


def test_with_a_variant_its_scenarios_run_and_those_that_it_turns_do_not(early, mutants):
    early.write("errata/campsite/early.feature", EARLY_BIRD)
    assert mutants("SETUP", "--quick", "--with", "early")["pass"]["status"] == "caught"


def test_a_variants_failing_scenario_measures_nothing(early, mutate):
    early.write("errata/campsite/early.feature", EARLY_BIRD.replace("Orange's", "Green's"))
    assert "Nothing was measured" in mutate("SETUP", "--quick")


def test_the_same_steps_under_two_rule_sets_have_two_outcomes(early, mutants):
    early.edit(
        PLAY, f"if EARLY: {ORANGE_STARTS}", "s.tents[s.board.hexes[0], s.active] = EARLY * (1 - 1)"
    )
    steps = "Scenario: Bare\n  Given the standard setup\n  Then A1 holds 0 green tents\n"
    early.append(FEATURE, f"@SETUP.meadow\n{steps}")
    early.write("errata/campsite/early.feature", f"Feature: Early\n{steps}")
    assert mutants("SETUP", "--quick")["s.tents[s.board.hexes[0], s.active] = EARLY * (1 + 1)"][
        "catch"
    ]


def test_a_variant_overrides_a_fault_in_the_parameter_that_it_sets(campsite, mutants):
    add_variant(campsite, "cosy", "[set]\ntents_per_hex = 1\n")
    scenario = """
        Feature: Cosy
          Scenario: One is enough
            Given a blank 2 by 2 board
            And A1 holds 1 green tent
            Then "Green pitches a tent in A1" is illegal by PITCH.room
        """
    campsite.write("errata/campsite/cosy.feature", scenario)
    campsite.edit(FEATURE, '    And "Green pitches a tent in A2" is illegal by PITCH.room\n', "")
    found = mutants("PITCH.room", "--quick")
    assert found["True"]["catch"]["scenario"] == "One is enough"
    assert not found["tents_per_hex = 3"]["catch"]


@pytest.mark.parametrize(
    ("body", "caught"), [("extra(s, at)", True), ("s.tents[at, s.active] == 0", False)]
)
def test_a_replaced_rule_is_hunted_only_if_the_variant_calls_it(campsite, mutants, body, caught):
    add_guard(campsite, "s.tents[at, s.active] == 0 or TENTS_PER_HEX < 9")
    add_variant(campsite, "vast", "[set]\ntents_per_hex = 9\n")
    code = f"""
        from ruleslawyer import Hex, replaces
        from campsite.play import extra
        from campsite.state import State

        @replaces(extra)
        def stricter(s: State, at: Hex) -> bool:
            return {body}
        """
    scenario = """
        Feature: Vast
          Scenario: Spread out
            Given a blank 2 by 2 board
            And A1 holds 1 green tent
            Then "Green pitches a tent in A1" is illegal by PITCH.tent
        """
    campsite.write("errata/campsite/vast.py", code)
    campsite.write("errata/campsite/vast.feature", scenario)
    dropped = mutants("PITCH.tent", "--score-only")["True"]
    assert dropped["status"] == ("caught" if caught else "equivalent")


@pytest.mark.parametrize("change", ["[set]\ntents_per_hex = 4\n", 'repeal = ["PITCH.room"]\n'])
def test_a_move_that_a_variant_alters_is_proved_again(campsite, results, change):
    add_guard(campsite, "s.tents[at, s.active] < 3")
    add_variant(campsite, "roomy", 'waives = ["within-room"]\n' + change)
    found = results("PITCH.tent")
    (dropped,) = (m for m in found["mutants"] if m["fault"]["kind"] == "guard dropped")
    assert (dropped["status"], dropped["variants"]) == ("survived", ["roomy"])
    assert [guard["standing"] for guard in found["idle_guards"]] == ["untested"]


def test_an_invariant_that_a_variants_setup_breaks_is_not_assumed(campsite, mutants):
    add_switch(campsite, "debt")
    in_the_setup(campsite, "if DEBT: s.tents[s.board.hexes[0], s.active] = -1")
    add_guard(campsite, "s.tents[at, s.active] >= 0")
    assert (
        mutants("PITCH.tent", "--score-only", "--without", "debt")["True"]["status"] == "equivalent"
    )
    assert mutants("PITCH.tent", "--score-only")["True"]["status"] == "undecided"


def test_a_fault_may_need_two_variants_at_once(campsite, mutants):
    add_switch(campsite, "early")
    add_switch(campsite, "bird")
    in_the_setup(campsite, f"if EARLY and BIRD: {ORANGE_STARTS}")
    left_out = mutants("SETUP", "--score-only")["pass"]
    assert (left_out["status"], left_out["variants"]) == ("survived", ["bird", "early"])
    campsite.edit("errata/campsite/bird.toml", "[set]", 'excludes = ["early"]\n[set]')
    assert mutants("SETUP", "--score-only")["pass"]["status"] == "equivalent"


def test_a_field_that_no_player_sees_matters_once_a_variant_uses_it(campsite, results):
    fields = 'class State(Position):\n    unseen = ("pegs",)\n    pegs: int'
    campsite.edit("rules/campsite/state.py", "class State(Position):", fields)
    campsite.edit(PLAY, "    end_turn(s)", "    s.pegs += 1\n    end_turn(s)")
    add_variant(campsite, "tally")
    code = """
        from ruleslawyer import Board, setup
        from campsite.state import State

        @setup("SETUP.meadow")
        def pegged() -> State:
            s = State(Board.rectangle(2, 2))
            s.pegs = 3
            return s
        """
    campsite.write("errata/campsite/tally.py", code)
    found = results("PITCH.tent", "--score-only")["mutants"]
    fates = {(m["fault"]["was"], m["fault"]["now"]): (m["status"], m["variants"]) for m in found}
    assert fates["s.pegs += 1", "pass"] == ("undecided", ["tally"])
