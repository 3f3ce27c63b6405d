import json

import pytest

from ruleslawyer._solver.functions import FUNCTIONS

PLAY, INVARIANTS = "rules/campsite/play.py", "rules/campsite/invariants.py"
IMPORTS = "from ruleslawyer import fact, promise\nfrom campsite.state import Pitch\n"


def claims(project, *flags):
    ran = project.run("prove", project.game, "--format", "json", *flags)
    results = json.loads(ran.output[ran.output.index("{") :])["results"]
    return ran.status, {claim["id"]: claim for claim in results}


def steps(claim):
    return [step["text"] for step in claim["example"]["steps"]]


def test_true_invariants_are_proved(campsite):
    status, results = claims(campsite)
    assert status == 0
    assert {claim["status"] for claim in results.values()} == {"proved"}


def test_a_counterexample_is_minimal_replayed_and_reached(campsite):
    campsite.edit(PLAY, "(at, *s.board.near[at])", "(at,)")
    status, results = claims(campsite)
    broken = results["rivals-apart"]
    assert (status, broken["status"], broken["broken_by"]) == (1, "broken", ["Pitch"])
    assert steps(broken)[0] == "a blank 1 by 2 board"
    assert sum("holds 1" in step for step in steps(broken)) == 1
    assert broken["example"]["smallest"]
    assert broken["example"]["reached"]["moves"]


def test_a_printed_counterexample_runs_as_a_scenario(campsite):
    campsite.edit(PLAY, "< TENTS_PER_HEX", "<= TENTS_PER_HEX")
    lines = campsite.run("prove", "campsite").output.splitlines()
    start = next(n for n, line in enumerate(lines) if "Scenario:" in line)
    scenario = "\n".join(lines[start : lines.index("", start)])
    feature = campsite.write("found.feature", f"Feature: f\n{scenario}")
    assert "1 passed, 0 failed" in campsite.run("run", "--game", "campsite", feature)


def test_an_invariant_that_is_false_at_setup_is_broken(campsite):
    campsite.append(INVARIANTS, "@invariant()\ndef ended(s: State) -> bool:\n    return s.over")
    status, results = claims(campsite)
    assert (status, results["ended"]["note"]) == (1, "It is false at setup.")


@pytest.mark.slow
def test_a_proof_may_not_rest_on_a_broken_invariant(campsite):
    campsite.append(
        INVARIANTS,
        IMPORTS
        + "@fact()\ndef roomy(s: State) -> bool:\n"
        + "    return all(s.tents[h, Player.GREEN] <= TENTS_PER_HEX for h in s.board.hexes)",
    )
    assert "within-room" in claims(campsite)[1]["roomy"]["assumes"]
    campsite.edit(PLAY, "< TENTS_PER_HEX", "<= TENTS_PER_HEX")
    assert claims(campsite)[1]["roomy"]["status"] == "undecided"


def test_an_invariant_that_fails_only_on_a_large_board_is_not_proved(campsite):
    campsite.append(
        INVARIANTS,
        "@invariant()\ndef few(s: State) -> bool:\n"
        "    return sum(s.tents[h, Player.GREEN] for h in s.board.hexes) < 100",
    )
    status, results = claims(campsite)
    assert (status, results["few"]["status"]) == (1, "undecided")


def test_an_unsatisfiable_premise_is_an_error(campsite):
    campsite.edit(PLAY, "return not s.over", "return s.over and not s.over")
    status, results = claims(campsite)
    assert (status, results["moves-can-happen"]["status"]) == (1, "broken")
    assert "Pitch is never legal" in results["moves-can-happen"]["note"]


def test_a_timeout_is_undecided_and_is_not_cached(campsite, monkeypatch):
    monkeypatch.setenv("RULESLAWYER_CACHE", str(campsite.root / "cache"))
    status, results = claims(campsite, "--timeout", "0.0001")
    assert (status, results["rivals-apart"]["status"]) == (1, "undecided")
    assert "gave up" in results["rivals-apart"]["note"]
    assert claims(campsite)[0] == 0


def test_a_model_that_the_engine_contradicts_is_not_shown(campsite, monkeypatch):
    monkeypatch.setitem(FUNCTIONS, "not", lambda path, node, test: test)
    status, results = claims(campsite, "--no-cache")
    assert status == 1
    assert not any(claim["example"] for claim in results.values())
    assert "translation is at fault" in results["moves-can-happen"]["note"]


def test_a_rule_that_can_raise_is_found(campsite):
    campsite.edit(PLAY, "    end_turn(s)\n", "    s.over = (False, True)[s.tents[at, player]]\n")
    assert "raises IndexError" in claims(campsite)[1]["no-errors"]["note"]


@pytest.mark.slow
def test_a_known_counterexample_passes_only_while_it_is_false(campsite):
    source = '@promise(Pitch, known_false="So it seems.")\ndef f(a: State, b: State) -> bool:\n'
    campsite.append(INVARIANTS, f"{IMPORTS}{source}    return not b.over")
    assert claims(campsite)[0] == 0
    campsite.edit(INVARIANTS, "return not b.over", "return not a.over")
    assert claims(campsite)[0] == 1


def test_code_that_opts_out_is_sampled_and_never_proved(campsite):
    campsite.edit(
        PLAY, '@guard("PITCH.room", Pitch)', '@guard("PITCH.room", Pitch, provable=False)'
    )
    assert claims(campsite)[1]["within-room"]["status"] == "sampled"
    assert "sampled: 2" in campsite.run("check", "campsite", "--without", "roomier-hexes")
    campsite.edit(PLAY, "< TENTS_PER_HEX", "<= TENTS_PER_HEX")
    ran = campsite.run("fuzz", "campsite")
    assert ran.status == 1
    assert "within-room is broken" in ran


def test_a_guard_that_raises_only_on_an_illegal_move_is_found(campsite):
    campsite.edit("rules/campsite/state.py", "    at: Hex", "    at: Hex\n    to: Hex")
    campsite.edit("rules/campsite/state.py", "in {at}", "in {at} facing {to}")
    campsite.append(
        PLAY,
        """
        @guard("PITCH.room", Pitch)
        def beside(s, at, to):
            return to in s.board.near[at]

        @guard("PITCH.room", Pitch)
        def risky(s, at, to):
            crowd = sum(s.tents[n, s.active] for h in s.board.hexes for n in s.board.near[h])
            return at != to or (True, True)[crowd]
        """,
    )
    assert claims(campsite)[1]["no-errors"]["status"] == "broken"


def test_two_claims_cannot_share_an_id(campsite):
    source = (
        "from ruleslawyer import invariant\n@invariant()\ndef within_room(s):\n    return False"
    )
    campsite.write("rules/campsite/also.py", source)
    ran = campsite.run("prove", "campsite")
    assert (ran.status, "has the id within-room too" in ran) == (2, True)
