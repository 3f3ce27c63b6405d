import json

import pytest

ROOMIER = "[set]\ntents_per_hex = 3\n"
CODE = """
from campsite.play import *
from campsite.state import *
from ruleslawyer import Hex, replaces

@replaces({rule})
def new(s: State, {arguments}):
    {body}
"""
THIRD_TENT = """
Feature: Its own
  Scenario: A third tent
    Given a blank 1 by 1 board
    And A1 holds {} green tents
    Then "Green pitches a tent in A1" is legal
"""


def replacing(project, rule, arguments, body, name="draft"):
    project.write(f"{name}.py", CODE.format(rule=rule, arguments=arguments, body=body))


def judge(project, *drafts):
    return project.run("errata", project.game, *drafts)


@pytest.mark.slow
def test_a_change_has_a_verdict_a_redline_and_a_smallest_reachable_witness(campsite):
    ran = judge(campsite, campsite.draft(["PITCH.room"], ROOMIER))
    assert ran.status == 0
    assert 'changes play In the position below, "Green pitches a tent in A1" becomes legal.' in ran
    assert "Pitch becomes legal in some positions, and can have a different outcome." in ran
    assert "room for [-2-] {+3+} tents" in ran
    assert "Given a blank 1 by 1 board And A1 holds 2 green tents" in ran
    assert "is reachable from setup" in ran
    assert "1 other flips, to be updated features/campsite/rules.feature" in ran


@pytest.mark.slow
def test_the_saved_witness_passes_with_the_erratum_and_fails_without(campsite):
    draft = campsite.draft(["PITCH.room"], ROOMIER)
    assert judge(campsite, draft, "--save-witness", "w.feature").status == 0
    assert campsite.run("run", "--game", "campsite", "w.feature", "--with", draft).status == 0
    assert campsite.run("run", "--game", "campsite", "w.feature").status == 1
    campsite.write("w.feature", "mine")
    assert judge(campsite, draft, "--save-witness", "w.feature").status == 2
    assert (campsite.root / "w.feature").read_text() == "mine"


@pytest.mark.slow
def test_a_rewritten_rule_is_proved_to_have_no_effect(campsite):
    body = "return s.tents[at, Player.GREEN] + 1 <= TENTS_PER_HEX - s.tents[at, Player.ORANGE]"
    replacing(campsite, "has_room", "at: Hex", body)
    ran = judge(campsite, campsite.draft(["PITCH.room"], kind="clarification"))
    assert (ran.status, "no effect, proved" in ran) == (0, True)


@pytest.mark.slow
def test_a_rewrite_that_differs_only_where_the_invariants_are_false_has_no_effect(campsite):
    replacing(
        campsite, "has_room", "at: Hex", "return has_room(s, at) or s.tents[at, s.active] > 5"
    )
    assert judge(campsite, campsite.draft(["PITCH.room"], kind="clarification")).status == 0


@pytest.mark.slow
def test_a_difference_beyond_the_small_boards_is_undecided_not_proved(campsite):
    body = "return has_room(s, at) and sum(s.tents[h, s.active] for h in s.board.hexes) < 90"
    replacing(campsite, "has_room", "at: Hex", body)
    ran = judge(campsite, campsite.draft(["PITCH.room"], kind="clarification"))
    assert (ran.status, "Verdict undecided" in ran) == (1, True)


@pytest.mark.slow
def test_a_timeout_is_undecided(campsite):
    replacing(
        campsite, "has_room", "at: Hex", "return has_room(s, at) or s.tents[at, s.active] > 5"
    )
    draft = campsite.draft(["PITCH.room"], kind="clarification")
    ran = judge(campsite, draft, "--no-cache", "--timeout", "0.0001")
    assert (ran.status, "Verdict undecided" in ran) == (1, True)


def test_unprovable_code_is_compared_in_play(campsite):
    replacing(
        campsite, "has_room, provable=False", "at: Hex", "return has_room(s, at) and at.row > 1"
    )
    ran = judge(campsite, campsite.draft(["PITCH.room"]))
    assert "Changes Pitch becomes illegal in some positions" in ran
    assert "Given the Standard setup" in ran


@pytest.mark.parametrize(
    ("clauses", "body", "kind", "fault"),
    [
        (["PITCH.room"], ROOMIER, "clarification", "called a clarification, but it changes play"),
        (["PITCH.room"], "[set]\ntents_per_hex = 2", "change", "it changes nothing"),
        (["PITCH.room"], '[text]\n"PITCH.room" = "Three."', "change", "it changes nothing"),
        (["PITCH.tent"], ROOMIER, "change", "alters the parameter tents_per_hex"),
        (
            ["PITCH.room"],
            f'{ROOMIER}[text]\n"PITCH.tent" = "x"',
            "change",
            "the text of PITCH.tent",
        ),
        (["PITCH.tent"], 'repeal = ["TURN.alternate"]', "change", "restriction TURN.alternate"),
        (["PITCH.privacy"], 'repeal = ["PITCH.privacy"]', "change", "It breaks rivals-apart"),
    ],
)
@pytest.mark.slow
def test_an_erratum_that_is_not_what_it_claims_fails(campsite, clauses, body, kind, fault):
    ran = judge(campsite, campsite.draft(clauses, body, kind))
    assert (ran.status, fault in ran) == (1, True)


@pytest.mark.parametrize(
    ("words", "warned"), [("three tents", True), ("2 tents", False), ("a pair", False)]
)
def test_wording_that_gives_another_number_is_pointed_out(campsite, words, warned):
    text = f'[text]\n"PITCH.room" = "It holds {words}."'
    ran = judge(campsite, campsite.draft(["PITCH.room"], text, "clarification"))
    assert (ran.status, "lacks the number 2" in ran) == (0, warned)


def test_a_replaced_rule_must_be_listed(campsite):
    replacing(campsite, "has_room", "at: Hex", "return s.tents[at, s.active] == 0")
    assert "alters the rule has_room" in judge(campsite, campsite.draft(["PITCH.tent"]))


def test_a_waived_invariant_may_break(campsite):
    draft = campsite.draft(
        ["PITCH.privacy"], 'repeal = ["PITCH.privacy"]\nwaives = ["rivals-apart"]'
    )
    ran = judge(campsite, draft)
    assert (ran.status, "rivals-apart is waived" in ran) == (0, True)


@pytest.mark.parametrize(
    ("tents", "status", "says"),
    [(2, 0, "1 of its own"), (1, 1, "all pass without"), (3, 1, "fails with it")],
)
@pytest.mark.slow
def test_its_own_scenarios_must_show_the_change(campsite, tents, status, says):
    campsite.write("draft.feature", THIRD_TENT.format(tents))
    ran = judge(campsite, campsite.draft(["PITCH.room"], ROOMIER))
    assert (ran.status, says in ran) == (status, True)


@pytest.mark.slow
def test_errata_that_amend_one_rule_differently_conflict(campsite):
    one = campsite.draft(["PITCH.room"], ROOMIER, name="one")
    same = campsite.draft(["PITCH.room"], ROOMIER, name="same")
    other = campsite.draft(["PITCH.room"], "[set]\ntents_per_hex = 4", name="other")
    assert judge(campsite, one, same).status == 0
    ran = judge(campsite, one, other)
    assert (ran.status, "one and other conflict" in ran) == (1, True)
    assert campsite.run("run", "--game", "campsite", "--with", one, "--with", other).status == 2
    replacing(campsite, "has_room", "at: Hex", "return s.tents[at, s.active] == 0", "code")
    lifted = campsite.draft(["PITCH.room"], 'repeal = ["PITCH.room"]', name="lifted")
    assert "conflict" in judge(campsite, campsite.draft(["PITCH.room"], name="code"), lifted)


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ('waives = ["rivals-appart"]', "Did you mean rivals-apart"),
        ('repeal = ["PITCH.tent"]', "no restriction of its own"),
        ('[readings]\nnothing = "B"', 'no open question "nothing"'),
    ],
)
def test_a_draft_that_names_nothing_is_unreadable(campsite, body, complaint):
    ran = judge(campsite, campsite.draft(["PITCH.tent"], body))
    assert (ran.status, "draft.toml:" in ran, complaint in ran) == (2, True, True)


def test_a_change_of_odds_alone_changes_play(campsite):
    campsite.edit("rules/campsite/state.py", '{at}")', '{at}", chance=True)')
    campsite.append(
        "rules/campsite/play.py",
        "from ruleslawyer import weight\n@weight('PITCH.tent', Pitch)\n"
        "def ways(s: State, at: Hex) -> int:\n    return 1",
    )
    replacing(campsite, "ways", "at: Hex", "return 1 + s.tents[at, s.active]")
    ran = judge(campsite, campsite.draft(["PITCH.tent"], kind="clarification"))
    assert (ran.status, "can have different odds" in ran, "has a chance" in ran) == (1, True, True)


@pytest.mark.slow
def test_the_workers_do_not_alter_the_result(campsite):
    drafts = campsite.draft(["PITCH.room"], ROOMIER), "roomier-hexes"
    outputs = [
        judge(campsite, *drafts, "--no-cache", "--format", "json", "--jobs", n).output for n in "12"
    ]
    one, two = (json.loads(output[output.index("{") :]) for output in outputs)
    assert one == two


@pytest.mark.parametrize(
    ("clause", "body", "says"),
    [
        (
            "SETUP.winter",
            '[components.setups.winter]\nred_soldiers = ["H1"]',
            "H1 holds 1 red civilian, 1 red soldier",
        ),
        ("COMPONENTS.cards", '[components.cards.3]\nrefugee = "A2"', "refugee_at for 3 is A2"),
    ],
)
@pytest.mark.slow
def test_a_correction_of_data_changes_the_setup(shipped_meltwater, clause, body, says):
    ran = judge(shipped_meltwater, shipped_meltwater.draft([clause], body))
    assert (ran.status, "The game starts differently" in ran, says in ran) == (0, True, True)


@pytest.mark.parametrize(
    ("code", "says"),
    [
        (
            "from campsite import play\nplay.TENTS_PER_HEX = 3",
            "changes campsite.play.TENTS_PER_HEX",
        ),
        (
            "from campsite.state import State\nState.over = True",
            "State itself",
        ),
        ("def has_room(s, at):\n    return True", "Nothing would run has_room"),
        (
            "from ruleslawyer import guard\n@guard('PITCH.room')\ndef no(s):\n    return False",
            "Nothing would run no",
        ),
        ("TENTS_PER_HEX = 3", "declares no rule"),
        ("raise SystemExit", "SystemExit"),
    ],
)
def test_code_that_would_go_unchecked_is_refused(campsite, code, says):
    campsite.write("draft.py", code)
    ran = judge(campsite, campsite.draft(["PITCH.room"], kind="clarification"))
    assert (ran.status, says in ran, "draft.py" in ran) == (2, True, True)


def test_a_draft_saved_by_notepad_is_not_half_read(campsite):
    replacing(campsite, "has_room", "at: Hex", "return s.tents[at, s.active] == 0")
    code, draft = campsite.root / "draft.py", campsite.root / campsite.draft(["PITCH.room"])
    code.write_text(code.read_text(), "utf-16")
    assert "becomes illegal" in judge(campsite, draft)
    ran = judge(campsite, draft.rename(campsite.root / "draft.toml.txt"))
    assert (ran.status, "Name it draft.toml" in ran) == (2, True)


def test_earlier_rules_cannot_hide_behind_presentation(campsite):
    body = '[before]\nknown = "presentation"\n[before.set]\ntents_per_hex = 1'
    assert judge(campsite, campsite.draft(["PITCH.room"], body, "clarification")).status == 2


@pytest.mark.slow
def test_an_invariant_cannot_be_rewritten_without_a_waiver(campsite):
    campsite.write(
        "draft.py",
        "from campsite.invariants import rivals_apart\nfrom ruleslawyer import replaces\n"
        "@replaces(rivals_apart)\ndef anything(s):\n    return True",
    )
    draft = campsite.draft(["PITCH.privacy"], 'repeal = ["PITCH.privacy"]')
    assert "It rewrites the invariant rivals-apart" in judge(campsite, draft)
    assert "As draft.py restates it" in campsite.run("prove", "campsite", "--with", draft)


@pytest.mark.slow
def test_a_table_that_a_rule_returns_is_the_one_that_changes(campsite):
    play = "rules/campsite/play.py"
    campsite.append(play, '@rule("PITCH.tent")\ndef camp(s):\n    return s.tents')
    campsite.edit(play, "sum(s.tents[at", "sum(camp(s)[at")
    campsite.edit(play, "s.tents[at, player] += 1", "camp(s)[at, player] += 1")
    replacing(campsite, "pitch", "player, at", "camp(s)[at, player] += 0\n    end_turn(s)")
    assert "changes play" in judge(campsite, campsite.draft(["PITCH.tent"], kind="clarification"))


def test_nothing_is_proved_about_a_field_that_leaves_its_range(campsite):
    state = "rules/campsite/state.py"
    campsite.edit(
        state, "    active: Player", "    active: Player\n    made: Annotated[int, range(2)]"
    )
    campsite.edit(state, "from enum", "from typing import Annotated\nfrom enum")
    campsite.edit(
        "rules/campsite/play.py", "    end_turn(s)\n", "    s.made += 1\n    end_turn(s)\n"
    )
    campsite.append(
        "rules/campsite/invariants.py", "@invariant()\ndef few(s):\n    return s.made < 3"
    )
    assert "UNDECIDED few" in campsite.run("prove", "campsite")
    replacing(campsite, "has_room", "at: Hex", "return has_room(s, at) and s.made < 3")
    ran = judge(campsite, campsite.draft(["PITCH.room"], kind="clarification"))
    assert (ran.status, "no effect" in ran) == (1, False)


def test_a_guard_that_an_erratum_brings_survives_its_repeal_of_that_clause(campsite):
    code = """
        from campsite.state import Pitch
        from ruleslawyer import guard

        @guard("PITCH.room", Pitch)
        def on_bare_ground(s, player, at):
            return s.tents[at, player] == 0
        """
    campsite.write("draft.py", code)
    draft = campsite.draft(["PITCH.room"], 'repeal = ["PITCH.room"]')
    game = campsite.load(with_=[str(campsite.root / draft)]).start()
    game.arrange("A1 holds 1 green tent")
    assert [clause.id for clause in game.why_not("Green pitches a tent in A1")] == ["PITCH.room"]
