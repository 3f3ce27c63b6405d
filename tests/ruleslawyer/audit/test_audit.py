"""The audit catches a prover that has gone wrong, and says how far it looked."""

import json

import pytest

from ruleslawyer._solver import any_board, functions, values
from ruleslawyer._solver import terms as t

PLAY = "rules/campsite/play.py"
BUG = "bug in ruleslawyer"


def claims(game):
    done = game.run("prove", game.game, "--no-cache", "--format", "json")
    results = json.loads(done.output[done.output.index("{") :])["results"]
    return {each["id"]: each for each in results}


def assert_refuted(game, claim):
    assert (claim["status"], BUG in claim["note"]) == ("undecided", True)
    lines = [f"{step['keyword'].title()} {step['text']}" for step in claim["example"]["steps"]]
    shown = game.write(
        "shown.feature",
        "\n".join(["Feature: F", "Scenario: S", *lines, "Then the game is not over"]),
    )
    assert game.run("run", "--game", game.game, shown).status == 0


@pytest.mark.slow
def test_a_fault_in_the_translator_is_caught(campsite, monkeypatch):
    campsite.edit(
        PLAY, "s.tents[at, player] += 1", "s.tents[at, player] += 1 + s.tents[at, player]"
    )
    assert claims(campsite)["within-room"]["status"] == "broken"
    campsite.append(PLAY, "# Another import, so that nothing is remembered.")
    monkeypatch.setitem(functions.ARITHMETIC, "+", lambda a, b: a)
    assert_refuted(campsite, claims(campsite)["within-room"])


def test_a_fault_in_grounding_is_caught(campsite, monkeypatch):
    campsite.edit(PLAY, "(at, *s.board.near[at])", "(at,)")
    assert claims(campsite)["rivals-apart"]["status"] == "broken"
    monkeypatch.setattr(any_board, "_instance", lambda quantified, h: t.TRUE)
    assert_refuted(campsite, claims(campsite)["rivals-apart"])


@pytest.mark.slow
def test_a_false_no_effect_is_caught_and_shown(campsite, monkeypatch):
    campsite.write(
        "draft.py",
        """
        from campsite.play import *
        from ruleslawyer import replaces

        @replaces(has_room)
        def roomier(s, at):
            return sum(s.tents[at, player] for player in Player) < TENTS_PER_HEX + 1
        """,
    )
    monkeypatch.setitem(functions.ARITHMETIC, "+", lambda a, b: a)
    done = campsite.run("errata", "campsite", campsite.draft(["PITCH.room"], kind="clarification"))
    assert (done.status, "Verdict undecided" in done, BUG in done) == (1, True, True)
    assert "Scenario: The audit of Pitch" in done
    assert "Untouched" not in done


@pytest.mark.slow
def test_a_mutant_is_not_called_equivalent_on_a_false_proof(campsite, monkeypatch):
    campsite.edit("features/campsite/rules.feature", "A2 holds 2", "A2 holds 1")
    campsite.edit("features/campsite/rules.feature", "illegal by PITCH.room", "legal")
    monkeypatch.setitem(functions.FUNCTIONS, "<", lambda *_: values.boolean(t.TRUE))
    done = campsite.run("mutate", "campsite", "PITCH.room", "--no-cache", "--jobs", "1")
    assert (done.status, BUG in done) == (1, True), done.output


COUNTER = """
class State(Position):
    n: int
class Count(Move, clause="R.a", says="it counts"):
    pass
@setup("R.a")
def standard():
    return State()
@guard("R.a", Count)
def goes_on(s):
    return {}
@effect("R.a", Count)
def count(s):
    s.n += 1
"""


def test_a_small_game_is_audited_whole(toy):
    done = toy(COUNTER.format("s.n < 9")).run("prove", "toy")
    assert "Audited in 10 positions on the engine (all that can arise)" in done


def test_a_game_without_end_is_only_sampled(toy):
    assert "(a sample)" in toy(COUNTER.format("True")).run("prove", "toy")


def test_a_scenario_leads_it_where_play_would_not_get(toy, monkeypatch):
    claim = '@invariant("R.a")\ndef small(s):\n    return s.n <= 100_000'
    game = toy(COUNTER.format("True") + claim)
    monkeypatch.setitem(functions.ARITHMETIC, "+", lambda a, b: a)
    assert claims(game)["small"]["status"] == "proved"
    steps = "Given a blank position\nAnd the position's n is 100000\nThen the game is not over"
    game.append("features/toy/toy.feature", f"Scenario: Late\n{steps}")
    assert claims(game)["small"]["status"] == "undecided"


@pytest.mark.parametrize("header", ["", "from __future__ import annotations\n"])
def test_two_imports_of_a_game_agree_whatever_it_holds(toy, header):
    code = """
        Side = Enum("Side", "north south")
        @dataclass(frozen=True)
        class Note:
            side: Side
        class State(Position):
            score: dict[tuple[Side, bool], Side | None]
            log: tuple[Note, ...] = ()
        class Win(Move, clause="R.a", says="{side} wins"):
            side: Side
        class Rest(Move, clause="R.a", says="all rest"):
            pass
        @setup("R.a")
        def standard():
            s = State()
            s.log = (Note(Side.south),)
            return s
        @effect("R.a", Win)
        def win(s, side):
            s.score[side, True], s.over = side, True
        @effect("R.a", Rest)
        def rest(s):
            s.over = True
    """
    game = toy(code, draft_code="@replaces(rest)\ndef same(s):\n    rest(s)")
    game.edit("rules/toy/play.py", "import random", f"{header}import random")
    done = game.run("errata", "toy", "draft.toml")
    assert (done.status, "no effect, proved" in done, "no disagreement" in done) == (0, True, True)
