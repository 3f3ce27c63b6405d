"""Whatever earlier runs have left in the cache, a verdict is the one that a fresh run gives."""

import sys

import pytest

from ruleslawyer._checks import baseline, errata_run
from ruleslawyer._play import sample_games
from ruleslawyer._proofs import known_proofs
from ruleslawyer._solver.z3_backend import SolverAnswer, _Query

PLAY, CLAIMS = "rules/campsite/play.py", "rules/campsite/invariants.py"
FEATURE, READING = "features/campsite/rules.feature", "errata/campsite/questions/room.toml"
QUESTION = """
game = "campsite"
title = "How much room?"
kind = "unclear"
sections = ["Play"]
clauses = ["PITCH.room"]
default = "A"
reason = "It is the plainer sense."
[readings.A]
says = "Two."
[readings.B]
says = "Otherwise."
set = { tents_per_hex = 3 }
"""
WRAPPED = """
from campsite.play import *
from ruleslawyer import replaces

@replaces(pitch)
def pitch_more(s, player, at):
    s.tents[at, player] += 0
    pitch(s, player, at)
"""
OWN = """
Feature: Its own
  Scenario: A third tent
    Given a blank 1 by 1 board
    And A1 holds 2 green tents
    Then "Green pitches a tent in A1" is legal
"""


@pytest.fixture
def camp(campsite, monkeypatch):
    monkeypatch.setenv("RULESLAWYER_CACHE", str(campsite.root / "cache"))
    campsite.write(READING, QUESTION)
    campsite.draft(["PITCH.room", "PITCH.tent"], '[readings]\nroom = "B"')
    campsite.write("draft.py", WRAPPED)
    campsite.write("draft.feature", OWN)
    return campsite


def judge(project, *flags, draft="draft.toml"):
    ran = project.run("errata", "campsite", draft, "--format", "json", *flags)
    return ran.status, [line for line in ran.output.splitlines() if not line.startswith("…")]


def calls_of(monkeypatch, owner, name):
    calls, function = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or function(*given))
    return calls


@pytest.mark.slow
def test_an_unchanged_draft_is_answered_without_loading_the_game(camp, monkeypatch):
    first = judge(camp)
    monkeypatch.setattr(errata_run, "open_game", None)
    assert (first[0], judge(camp)) == (0, first)
    assert judge(camp, "--no-cache")[0] != 0


@pytest.mark.slow
def test_a_stray_file_is_refused_even_then(camp):
    assert judge(camp)[0] == 0
    camp.write("features/lost.feature", OWN)
    assert judge(camp)[0] == 2


@pytest.mark.slow
def test_a_new_draft_in_the_game_costs_only_what_it_reaches(camp, monkeypatch):
    assert judge(camp, draft="roomier-hexes")[0] == 0
    camp.edit("errata/campsite/roomier-hexes.toml", "= 3", "= 4")
    fresh = judge(camp, "--no-cache", draft="roomier-hexes")
    proofs = calls_of(monkeypatch, known_proofs, "discharge")
    games = calls_of(monkeypatch, sample_games, "_playout")
    monkeypatch.setattr(baseline, "traced", None)
    monkeypatch.setattr(baseline, "game_suite", None)
    assert judge(camp, draft="roomier-hexes") == fresh
    assert {rules.parameters["tents_per_hex"] for rules, *_ in (*proofs, *games)} == {4}


@pytest.mark.slow
def test_a_new_invariant_leaves_the_other_proofs_standing(camp, monkeypatch):
    assert camp.run("prove", "campsite").status == 0
    code = (
        "from ruleslawyer import invariant\n@invariant('END.no-room')\n"
        'def ended(s):\n    """A winner ends it."""\n    return s.over or s.winner is None'
    )
    camp.write("more.py", code)
    proofs = calls_of(monkeypatch, known_proofs, "discharge")
    ran = camp.run("prove", "campsite", "--with", camp.draft(["END.no-room"], name="more"))
    assert (ran.status, {o.claim.id for _, _, o, *_ in proofs if not o.can_happen}) == (
        0,
        {"ended"},
    )


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (PLAY, "(at, *s.board.near[at])", "(at,)"),
        (PLAY, "rectangle(3, 3)", "rectangle(1, 1)"),
        ("rules/campsite/language.py", "{hex} holds {tents}", "{hex} has {tents}"),
        ("spec/campsite/game.toml", "value = 2", "value = 1"),
        (CLAIMS, "<= TENTS_PER_HEX", "<= 2"),
        (FEATURE, "A2 holds 2 green", "A2 holds 1 green"),
        (READING, "= 3", "= 1"),
        ("draft.toml", '"change"', '"clarification"'),
        ("draft.py", "+= 0", "+= 1"),
        ("draft.feature", "holds 2", "holds 3"),
    ],
)
@pytest.mark.slow
def test_every_kind_of_edit_gets_past_the_cache(camp, file, old, new):
    before = judge(camp)
    camp.edit(file, old, new)
    assert before != judge(camp) == judge(camp, "--no-cache")


@pytest.mark.parametrize("name", ["draft.py", "draft.feature"])
@pytest.mark.slow
def test_a_file_that_comes_beside_the_draft_gets_past_the_cache(camp, name):
    camp.edit("draft.py", "+= 0", "+= 1")
    (camp.root / name).rename(camp.root / "aside")
    before = judge(camp)
    (camp.root / "aside").rename(camp.root / name.replace("draft", "Draft"))
    assert before != judge(camp) == judge(camp, "--no-cache")


@pytest.mark.slow
def test_a_proof_falls_with_the_invariant_that_it_assumed(camp):
    """With `!=`, a hex stays under ten tents only because it is never past its room."""
    camp.edit(PLAY, "< TENTS_PER_HEX", "!= TENTS_PER_HEX")
    camp.append(
        CLAIMS,
        '''
        @invariant("PITCH.room")
        def few(s: State) -> bool:
            """There are under ten."""
            return all(s.tents[h, p] < 10 for h in s.board.hexes for p in Player)
        ''',
    )
    assert "proved few" in camp.run("prove", "campsite")
    claim = "@replaces(within_room)\ndef nothing(s):\n    return True"
    imports = "from campsite.invariants import *\nfrom ruleslawyer import replaces"
    camp.write("weak.py", f"{imports}\n{claim}")
    draft = camp.draft(["PITCH.room"], 'waives = ["within-room"]', name="weak")
    assert "few is broken" in camp.run("prove", "campsite", "--with", draft)


@pytest.mark.slow
def test_an_edit_to_a_library_gets_past_the_cache(camp, monkeypatch):
    camp.write("lib/camp_library.py", "def allows(row):\n    return True")
    monkeypatch.syspath_prepend(camp.root / "lib")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    camp.append(
        PLAY,
        """
        from camp_library import allows

        @guard("PITCH.tent", Pitch, provable=False)
        def is_allowed(s: State, at: Hex) -> bool:
            return allows(at.row)
        """,
    )
    before = judge(camp)
    library = sys.modules.pop("camp_library")
    library.allows.__code__ = (lambda row: row > 1).__code__
    assert before != judge(camp) == judge(camp, "--no-cache")


@pytest.mark.parametrize("jobs", "12")
@pytest.mark.slow
def test_a_verdict_is_not_kept_if_a_query_timed_out(camp, monkeypatch, jobs):
    with monkeypatch.context() as patch:
        patch.setattr(_Query, "answer", lambda *_: SolverAnswer("unknown"))
        hurried = judge(camp, "--jobs", jobs)
    assert hurried != judge(camp) == judge(camp, "--no-cache")


@pytest.mark.slow
def test_a_draft_that_is_saved_during_a_run_is_not_filed_under_either_text(camp, monkeypatch):
    def judged(*given, judge_it=errata_run.judged):
        result = judge_it(*given)
        camp.edit("draft.py", "+= 0", "+= 1")
        return result

    with monkeypatch.context() as patch:
        patch.setattr(errata_run, "judged", judged)
        assert judge(camp)[0] == 0
    assert judge(camp)[0] == 1
