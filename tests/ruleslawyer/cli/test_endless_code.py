"""A game's code that never returns, or that prints."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ruleslawyer import load
from ruleslawyer._cli import main
from ruleslawyer._support.game_code import EndlessCode, stopping_endless_code

PLAY, LANGUAGE = "rules/campsite/play.py", "rules/campsite/language.py"
PITCH = "    s.tents[at, player] += 1\n"
LOOP = "    while True:\n        pass\n"
RUN = "run", "--game", "campsite"


@pytest.fixture(autouse=True)
def _short_limit(monkeypatch):
    monkeypatch.setenv("RULESLAWYER_RULE_SECONDS", "0.5")


def add_step(project, body):
    project.append(
        LANGUAGE, f'from ruleslawyer import then\n@then("time passes")\ndef wait(game):\n{body}'
    )
    steps = "Given a blank 1 by 1 board\nThen time passes"
    project.write("features/campsite/wait.feature", f"Feature: F\nScenario: Waiting\n{steps}")


@pytest.mark.slow
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_check_names_the_rule_and_the_scenario(campsite, jobs):
    campsite.edit(PLAY, PITCH, LOOP)
    done = campsite.run("check", "--jobs", jobs, "--junit", "report.xml")
    said = 'pitch() was still running after 0.5 seconds in the scenario "Pitching a tent ends'
    assert (done.status, said in done, f"{PLAY}:4" in done) == (1, True, True), done.output
    assert "pitch() was still running" in Path("report.xml").read_text("utf-8")


def test_the_caller_that_loops_is_named_though_it_catches_errors(campsite):
    body = "    while True:\n        try:\n            game.moves()\n        except Exception:\n"
    add_step(campsite, f"{body}            pass")
    assert 'wait() was still running after 0.5 seconds in the scenario "Waiting"' in campsite.run(
        *RUN
    )


def test_so_is_a_file_that_never_finishes_loading(campsite):
    campsite.write("rules/campsite/more.py", "while True: pass")
    assert "rules/campsite/more.py:1: This code was still running" in campsite.run(*RUN)


@pytest.mark.slow
def test_a_loop_that_only_an_erratum_has(campsite):
    draft = campsite.draft(["PITCH.tent"])
    head = "from ruleslawyer import *\nfrom campsite.play import pitch\n"
    campsite.write("draft.py", f"{head}@replaces(pitch, provable=False)\ndef slow(s):\n{LOOP}")
    done = campsite.run("errata", "campsite", draft, "--jobs", "2")
    assert (done.status, "slow() was still running" in done) == (1, True), done.output


@pytest.mark.slow
def test_the_limit_is_for_each_call_and_can_be_lifted(campsite, monkeypatch):
    busy = "    from time import thread_time\n    end = thread_time() + 0.15\n"
    add_step(campsite, f"{busy}    while thread_time() < end:\n        pass")
    campsite.append("features/campsite/wait.feature", "And time passes\n" * 4)
    assert campsite.run(*RUN).status == 0
    monkeypatch.setenv("RULESLAWYER_RULE_SECONDS", "0")
    assert campsite.run(*RUN).status == 0
    monkeypatch.setenv("RULESLAWYER_RULE_SECONDS", "soon")
    assert campsite.run(*RUN).status == 2


def test_another_thread_can_be_guarded(campsite):
    campsite.edit(PLAY, PITCH, LOOP)
    game = load("campsite").start()

    def play():
        with stopping_endless_code():
            game.play("Green pitches a tent in A1")

    with ThreadPoolExecutor() as pool, pytest.raises(EndlessCode, match=r"pitch\(\) was still"):
        pool.submit(play).result()


@pytest.mark.parametrize("words", [(*RUN, "--format", "json"), ("vectors", "campsite")])
def test_what_a_game_prints_goes_to_standard_error(campsite, capsys, words):
    campsite.edit(PLAY, "TENTS_PER_HEX: int", "print('loading')\nTENTS_PER_HEX: int")
    add_step(
        campsite, "    import pprint, sys\n    pprint.pp('a step')\n    sys.stdout.write('too')"
    )
    assert main(words) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["format"] and "loading\n'a step'\ntoo" in err


@pytest.mark.slow
def test_a_leap_in_a_question_of_odds_is_given_longer(campsite):
    campsite.write(
        "rules/campsite/odds.py",
        """
        from time import thread_time
        from ruleslawyer import Odds
        class Slow(Odds):
            "A slow one."
            def start(self, rules):
                return rules.start()
            def leap(self, game):
                end = thread_time() + 0.8
                while thread_time() < end:
                    pass
                (s := game.position.copy()).over = True
                return [(s, 1)]
            def tally(self, game):
                return {"over": game.position.over}
        """,
    )
    assert (done := campsite.run("odds", "campsite", "slow")).status == 0, done.output
