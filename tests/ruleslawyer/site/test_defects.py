"""The page that ranks a game's defects, and the file that is sent to its publisher."""

import shutil
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from ruleslawyer._engine.open_game import load_rulebook
from ruleslawyer._engine.project import SHIPPED, find_game, games
from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._scenarios.suite import clauses_of, game_suite, read_suite
from ruleslawyer._scenarios.writer import Example, steps
from ruleslawyer._simulation.ranking import Stored
from ruleslawyer._simulation.simulate import Figure, series_of, simulation
from ruleslawyer._site.defect_witnesses import breaks, counterexample_to, is_about
from ruleslawyer._site.defects import defects
from ruleslawyer._site.examples import illustrate
from ruleslawyer._site.game_model import SiteGame, site_game
from ruleslawyer._site.pages import files_of
from ruleslawyer._support.cache import Cache
from ruleslawyer._support.parallel import RunOptions


def question(kind, clause, more=""):
    return f"""
game = "camp"
title = "A question on {clause}"
kind = "{kind}"
sections = ["Page 7"]
clauses = ["{clause}"]
default = "A"
reason = "It is the plainer sense."
readings.A.says = "As it is played."
{more}
"""


CROWDED = """
readings.B.says = "Three fit."
readings.B.set = { tents_per_hex = 3 }
readings.B.text."PITCH.room" = "A hex has room for three tents."
"""
OPEN = 'readings.B.says = "Anywhere."\nreadings.B.repeal = ["PITCH.privacy"]'
QUESTIONS = {
    "crowding": question("unclear", "PITCH.room", CROWDED),
    "neighbours": question("unclear", "PITCH.privacy", OPEN),
    "first-turn": question("gap", "TURN.alternate"),
    "meadow": question("gap", "SETUP.meadow"),
    "last-pitch": question(
        "gap",
        "END.no-room",
        'impact = "halt"\nwitness = "Orange is shut out"\nproblem = "<a href=\'x\'>Who</a> wins?"',
    ),
    "pegs": question("contradiction", "PITCH.tent"),
    "guy-ropes": question("answered", "PITCH.tent"),  # so it is no defect
}
SCENARIOS = """
Feature: Questions
  @END.no-room @last-pitch=A
  Scenario: A shorter one
    Given a blank 1 by 3 board
    Then it is Green's turn

  @END.no-room @last-pitch=A
  Scenario: Orange is shut out
    Given a blank 1 by 3 board
    When Green pitches a tent in A2
    Then Green has won

  @SETUP.meadow @meadow=A
  Scenario: The meadow is rearranged
    Given the standard setup
    When Green pitches a tent in A1
    Given C3 holds 1 orange tent
    Then it is Orange's turn

  @TURN.alternate @first-turn=A @crowding=A
  Scenario: Green opens
    Given the standard setup
    When Green pitches a tent in A1
    Then it is Orange's turn

  @PITCH.privacy @neighbours=A
  Scenario: Rivals keep away
    Given a blank 2 by 1 board
    And A1 holds 1 orange tent
    Then "Green pitches a tent in B1" is illegal by PITCH.privacy

  @PITCH.privacy @neighbours=B
  Scenario: Rivals are welcome
    Given a blank 2 by 1 board
    And A1 holds 1 orange tent
    Then "Green pitches a tent in B1" is legal
"""
PROMISES = '''
from ruleslawyer import promise
from camp.state import State

@promise("END.no-room", known_false="The box says that it never ends.")
def endless(before: State, after: State) -> bool:
    """The game goes on."""
    return not after.over

@promise("END.no-room", provable=False, known_false="The box says that nobody wins.")
def friendly(before: State, after: State) -> bool:
    """Nobody wins."""
    return after.winner is None

@promise("PITCH.room", provable=False, known_false="No scenario of its clause shows it.")
def unshown(before: State, after: State) -> bool:
    """Nobody loses."""
    return after.winner is None
'''


def words(element):
    return " ".join(element.get_text().split())


def checked(folder):
    rules = RuleSet.of(load_rulebook(find_game("camp", folder)))
    return site_game(rules, RunOptions(1, Cache(folder.parent / "cache")))


def sent(game):
    return BeautifulSoup(files_of(game)["games/camp/camp-defects.html"], "html.parser")


def entry(page, id):
    return page.find(id=id).find_next_sibling("div")


@pytest.fixture(scope="module")
def game(camp, tmp_path_factory):
    folder = shutil.copytree(camp, tmp_path_factory.mktemp("defects") / "camp")
    for slug, text in QUESTIONS.items():
        (folder / f"errata/camp/questions/{slug}.toml").write_text(text)
    (folder / "features/camp/questions.feature").write_text(SCENARIOS)
    (folder / "rules/camp/promises.py").write_text(PROMISES)
    erratum = folder / "errata/camp/second-tent.toml"
    erratum.write_text('offered_as = "clarification"\n' + erratum.read_text())
    return checked(folder)


@pytest.fixture(scope="module")
def page(game):
    return sent(game)


@pytest.mark.slow
def test_defects_are_ranked_by_harm_and_then_by_being_reached(game, page):
    order = [
        *("last-pitch", "pegs", "promise.endless", "promise.unshown", "promise.friendly"),
        *("erratum.second-tent", "first-turn", "meadow", "crowding", "neighbours"),
    ]
    assert [each.id for each in defects(game)] == order
    assert [a["href"] for a in page.select(".rl-ranks a")] == [f"#{id}" for id in order]


@pytest.mark.parametrize(("stale", "last"), [(False, "crowding"), (True, "neighbours")])
@pytest.mark.slow
def test_only_fresh_measurements_order_the_defects(game, stale, last):
    shares = [Figure("question", "neighbours", 0.9, count=9, of=10)]
    games = simulation(game.rules, series_of(game.rules, 10, 0, "random", []), shares)
    measured = SiteGame(game.rules, game.result, [], [])
    measured.ranking = Stored(games, stale)
    assert defects(measured)[-1].id == last
    assert ("9 of 10 simulated games" in words(sent(measured))) is not stale


def test_an_entry_has_its_place_default_wording_and_witness(page):
    shown = entry(page, "crowding")
    assert "In the rulebook: Page 7." in words(shown)
    assert "The default. It is the plainer sense." in words(shown)
    wordings = [words(each.select("p")[-1]) for each in shown.select(".rl-wording")]
    assert wordings == ["A hex has room for 2 tents.", "A hex has room for three tents."]
    position, under_a, under_b = shown.select(".rl-witness > div")
    assert "2 green tents" in position.svg.title.text or "2 orange tents" in position.svg.title.text
    assert "Illegal by 1.4 Room" in words(under_a) and words(under_b).endswith("Legal")


def test_scenarios_of_one_position_are_set_side_by_side(page):
    shown = entry(page, "neighbours")
    assert words(shown).count("A1 holds 1 orange tent") == 1
    under_a, under_b = map(words, shown.select(".rl-branches > div"))
    assert "is illegal by PITCH.privacy" in under_a and "is legal" in under_b


def test_a_question_may_name_its_witness(page):
    shown = words(entry(page, "last-pitch"))
    assert "Orange is shut out" in shown and "A shorter one" not in shown


@pytest.mark.slow
def test_a_witness_that_is_not_tagged_for_its_question_fails_the_check(project, cli):
    text = question("gap", "END.no-room", 'witness = "Rivals keep a hex apart"')
    (project / "errata/camp/questions/end.toml").write_text(text)
    status, said = cli(project, "check", "camp", "--jobs", 1)
    assert status == 1 and "is not a scenario tagged for end" in said


def test_no_unrelated_or_failing_scenario_is_passed_off_as_a_witness(game, page):
    assert [each.id for each in defects(game) if not each.has_witness] == [
        "pegs",
        "promise.unshown",
    ]
    assert "No witness." in words(entry(page, "pegs"))
    unsolved = SiteGame(game.rules, replace(game.result, questions=()), [], [])
    unsolved.examples = [
        replace(each, failure="failed")
        if each.scenario.name == "The meadow is rearranged"
        else each
        for each in game.examples
    ]
    lacking = {each.id for each in defects(unsolved) if not each.has_witness}
    assert lacking == {"pegs", "promise.unshown", "crowding", "meadow"}


def test_a_promise_beyond_the_solver_is_seen_to_break_in_a_scenario(page):
    shown = words(entry(page, "promise.friendly"))
    assert "Green has won" in shown and "A shorter one" not in shown


def test_a_long_counterexample_keeps_only_the_givens_that_matter(game):
    givens = ["a blank 1 by 3 board", *["A1 holds 0 orange tents"] * 12]
    when = steps("when", ["Green pitches a tent in A2"])
    script = (*steps("given", givens), *when, *steps("then", ["the invariant endless is broken"]))
    _, short = counterexample_to(game, game.rules.claims["endless"], Example(script))
    assert [step.keyword for step in short.steps] == ["given", "when"] and short.pictures


def test_only_legal_moves_from_a_setup_count_as_reaching(page):
    assert "is played from the Standard setup" in words(entry(page, "first-turn"))
    assert "Not sought from setup." in words(entry(page, "meadow"))


def test_a_clarification_that_changes_play_is_a_defect(page):
    shown = words(entry(page, "erratum.second-tent"))
    assert "offered as a clarification" in shown and "Without it Illegal by 1.4 Room" in shown


def test_missing_data_is_only_a_closing_note(page):
    assert "Is privacy a rule" not in words(page.select_one(".rl-ranks"))
    assert "Is privacy a rule" in words(page.find(id="page.missing").find_next("ul"))


def test_the_file_stands_alone_and_keeps_text_as_text(page, awkward):
    assert page.style.text and not page.select("script, link, [src]")
    assert all(a["href"][0] == "#" and page.find(id=a["href"][1:]) for a in page.select("a"))
    assert "<a href='x'>Who</a> wins?" in words(page) and awkward in words(page)
    assert "model-labelled" not in words(page)  # which is said only of the games that ship


def test_a_game_without_defects_says_so(site, read):
    assert read(site, "index").select('a[href="defects.html"]')
    assert "No defect is recorded" in words(read(site, "defects"))


@pytest.mark.parametrize("name", games(SHIPPED))
@pytest.mark.slow
def test_every_defect_of_a_shipped_game_has_a_witness(name):
    """`check` shows that these scenarios pass, and that the solver breaks each provable claim."""
    rules = RuleSet.of(load_rulebook(find_game(name, SHIPPED)))
    suite = [(rules, each) for each in game_suite(rules)]
    for id, variant in rules.book.variants.items():
        own = read_suite(rules, [variant.feature]) if variant.feature else []
        suite += [(RuleSet.of(rules.book, Selection(with_=(id,))), each) for each in own]
    lacking = [
        slug
        for slug, each in rules.book.questions.items()
        if each.kind not in ("missing-data", "answered")
        and not any(is_about(s, each) for _, s in suite)
    ]
    for claim in (each for each in rules.claims.values() if each.known_false and not each.provable):
        near = (illustrate(r, s) for r, s in suite if {*clauses_of(s)} & {*claim.clauses})
        lacking += [claim.id] * (not any(breaks(each, claim) for each in near))
    assert lacking == []
