"""Each of an editor's jobs in Chromium, on a hex game and on a card game."""

import tomllib
from types import SimpleNamespace

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys

import ruleslawyer

pytestmark = pytest.mark.slow
GAMES = {
    "hex": SimpleNamespace(
        question="how many tents fit in one hex?",
        numbered="PITCH.room",
        parameter="tents_per_hex",
        example="A hex has room for a second tent",
        restriction="PITCH.privacy",
        begun="Pitch is forbidden if the hex ",
        next_words="holds",
        rest="a tent",
        place=["An empty board", "A1", "One more: A1 holds orange tent", "Play"],
        pick="A2",
        illegal="Green pitches a tent in A2",
        cited="can't be pitched in or beside",
        legal=["D3", "Green pitches a tent in D3"],
        true="D3 holds 1 green tent",
        false="it is Green's turn",
        givens="Given a blank 4 by 3 board\n    And A1 holds 1 orange tent\n",
    ),
    "cards": SimpleNamespace(
        question="how many cards do I pass?",
        numbered="PASS.three",
        parameter="cards_passed",
        example="Two cards are laid down",
        restriction="TRICK.follow",
        begun="Play is forbidden if the card ",
        next_words="is",
        rest="AD",
        place=[
            *("An empty table", "the phase is play", "the suit led is clubs", "Choose a card"),
            *("5C", "5C is in North's hand", "9D", "9D is in North's hand", "Play"),
        ],
        pick="9D, in North's hand",
        illegal="North plays 9D",
        cited="must play one",
        legal=["5C, in North's hand", "North plays 5C"],
        true="it is East's turn",
        false="it is North's turn",
        givens="And 9D is in North's hand\n",
    ),
}
QUESTION = """
game = "{game}"
title = "How many?"
kind = "unclear"
sections = ["Play"]
clauses = ["{numbered}"]
default = "A"
reason = "It is what most people do."
[readings.A]
says = "As many as usual."
[readings.B]
says = "Only one."
set = {{ {parameter} = 1 }}
"""


@pytest.fixture(params=GAMES)
def game(request, editor):
    editor.start(request.param)
    return GAMES[request.param]


def loaded(editor, **choices):
    return ruleslawyer.load(editor.game, project=editor.home / editor.game, **choices)


def placed(editor, game):
    editor.open("table")
    for words in game.place:
        editor.press(words)


def test_a_clause_is_found_and_reworded_but_never_over_another_edit(editor, game, command):
    command("accept", editor.game, "--project", editor.home / editor.game)
    editor.open()
    editor.type("header [name=q]", game.question + "\n")
    editor.click(f'#search li:first-child a[href$="{game.numbered}"]')
    editor.sees("Examples pass")
    editor.press("Reword")
    editor.find("textarea").send_keys(Keys.CONTROL, Keys.END, Keys.NULL, " No <b>more</b>.")
    editor.sees("No <b>more</b>.", "#preview ins")
    editor.sees(game.example, "#preview")
    editor.change("spec/01-rules.md", "# The rules", "# Our rules")
    editor.press("Save")
    editor.sees("has been changed by something else")
    assert "more</b>" not in editor.file("spec/01-rules.md").read_text()
    editor.press("Save into the file as it is now")
    editor.sees("have changed since they were confirmed")
    written, lock = editor.file("spec/01-rules.md").read_text(), editor.file("spec/clauses.lock")
    assert "# Our rules" in written and " No <b>more</b>.\n\n*Source" in written
    assert f"(game.toml#{game.parameter})" in written
    before = lock.read_text()
    editor.press("Confirm them")
    assert lock.read_text() != before and "have changed since" not in editor.text()


def test_a_new_number_is_judged_saved_and_adopted(editor, game):
    old = loaded(editor).parameters[game.parameter]
    editor.open(f"clauses/{game.numbered}")
    editor.press("Draft an erratum")
    editor.type("[name=title]", "Just one")
    editor.type("[type=number]", "1")
    editor.sees("Changes play")
    editor.find(".rl-witness svg")
    for part in ("It is what it claims to be", "another result", "The difference arises in"):
        editor.sees(part)
    editor.press("Save as a draft")
    filed = editor.file("errata/just-one.toml")
    assert tomllib.loads(filed.read_text())["set"] == {game.parameter: 1}
    editor.press("Adopt…")
    editor.press("Adopt it")
    editor.sees("An erratum that is part of the rules")
    assert loaded(editor).parameters[game.parameter] == 1
    assert f"[1](game.toml#{game.parameter})" in editor.file("spec/01-rules.md").read_text()
    assert loaded(editor, without=["just-one"]).parameters[game.parameter] == old


def test_a_sentence_is_completed_and_a_restriction_is_lifted(editor, game):
    editor.open(f"clauses/{game.restriction}")
    editor.press("Draft an erratum")
    assert "And another" not in editor.text("#draft")
    editor.type("[data-completed]", game.begun)
    editor.sees("stops too soon", "#verdict")
    editor.click(f'[data-sentence="{game.begun}{game.next_words} "]')
    editor.find("[data-completed]").send_keys(game.rest)
    editor.sees("Changes play")
    assert "READS AS" in editor.text("#verdict")
    assert editor.text("#draft").count("And another") == 1
    editor.type("[data-completed]", " ")
    editor.press("Lift this restriction")
    editor.sees("Allows more")
    editor.browser.refresh()
    assert editor.find("[name=repeal]").is_selected()
    editor.press("Try it on the table")
    assert len(editor.browser.find_elements("css selector", ".board")) == 2
    editor.sees("WITH A CHANGE TO")
    editor.browser.back()
    editor.press("Save as a draft")
    (filed,) = editor.file("errata").glob("change-*.toml")
    assert tomllib.loads(filed.read_text())["repeal"] == [game.restriction]


def test_pieces_are_placed_and_moves_are_tried_and_saved_as_scenarios(editor, game, command):
    placed(editor, game)
    editor.press("Clear")
    editor.press(game.pick)
    editor.press(game.illegal)
    editor.sees(game.cited, "#refusal")
    editor.press("Clear")
    for words in (*game.legal, "Undo", "Redo", "Make a scenario", game.true):
        editor.press(words)
    editor.click("[name=clauses]")
    editor.type("#name", "As the book has it")
    editor.press("Save the scenario")
    editor.sees("The engine agrees with you")
    written = editor.file("features/as-book-has-it.feature").read_text()
    assert f"{game.givens}    When {game.legal[1]}\n    Then {game.true}\n" in written
    editor.press(game.false)
    editor.type("#name", "What the engine gets wrong")
    editor.press("Save the scenario")
    editor.sees("The engine disagrees")
    ran = command("run", "--game", editor.game, "--project", editor.home / editor.game)
    assert "FAILED: What the engine gets wrong" in ran and "1 failed" in ran


def test_a_failure_links_to_its_clause_and_is_put_right_and_published(editor, game):
    wrong = f"  @{game.restriction}\n  Scenario: Over already\n    Given the standard setup\n"
    editor.change("features/rules.feature", "  @", f"{wrong}    Then the game is over\n\n  @")
    editor.open("check")
    editor.click("[value=check] + button")
    editor.find("progress")
    editor.sees("Failed")
    editor.find(f'.rl-failing a[href$="clauses/{game.restriction}"]')
    for words in ("Update it on the table", "the game is over", "About the game"):
        editor.press(words)
    editor.press("the game is not over")
    editor.press("Save in place of the example")
    editor.sees("The engine agrees with you")
    assert (
        f"{wrong}    Then the game is not over\n\n"
        in editor.file("features/rules.feature").read_text()
    )
    editor.open("check")
    editor.press("Publish")
    editor.sees("The site is in the folder")
    assert "Failed" not in editor.text()
    assert (editor.home / editor.game / "build/site/index.html").is_file()
    editor.browser.get(editor.find("[href$='site/index.html']").get_attribute("href"))
    editor.sees("The rules", "article")


def test_a_question_is_settled(editor, game):
    editor.file("errata/questions").mkdir(parents=True)
    question = QUESTION.format(game=editor.game, **vars(game))
    editor.file("errata/questions/how-many.toml").write_text(question)
    editor.open("questions")
    editor.press("How many?")
    editor.sees("B beside A Changes play")
    for words in ("Settle it with reading B", "Adopt…", "Adopt it"):
        editor.press(words)
    editor.sees("An erratum that is part of the rules")
    assert loaded(editor).parameters[game.parameter] == 1
    assert loaded(editor).reading_of("how-many") == "B"
    editor.open("questions/how-many")
    editor.sees("This is settled")


def test_chance_is_rolled_or_chosen_and_a_player_sees_only_their_own_cards(editor):
    editor.start("cards").open("table")
    for words in ("The Standard setup", "The cards will pass left", "QS, in Deck", "QS is dealt"):
        editor.press(words)
    editor.press("Roll or draw")
    editor.sees("South's turn")
    editor.press("Play on to the next choice")
    editor.find('[aria-label^="QS, in North"]')
    editor.choose("#viewer", "East")
    editor.sees("0 legal moves")
    assert "East's hand" in editor.browser.page_source
    assert "QS is dealt" not in editor.browser.page_source
    assert "QS, in" not in editor.browser.page_source


def test_two_rule_sets_are_played_side_by_side(editor):
    editor.start("hex").open("table")
    for words in ("An empty board", "A1", *["One more: A1 holds green tent"] * 2, "Play"):
        editor.press(words)
    editor.choose("#rules-1", "With Roomier hexes")
    editor.press("Green pitches a tent in A1 Only: With Roomier hexes")
    editor.sees("These rules stop at step 4", ".boards section")
    editor.sees("room for 2 tents", ".boards section")
    editor.find('.boards section + section [aria-label="A1: 3 green tents"]')


def test_the_table_is_played_by_keyboard_on_a_tablet(editor):
    screen = {"width": 768, "height": 1024, "deviceScaleFactor": 1, "mobile": True}
    editor.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)

    def keys(*pressed):
        ActionChains(editor.browser).send_keys(*pressed).perform()
        editor.settle()

    def tab_to(words):
        for _ in range(40):
            if editor.browser.switch_to.active_element.accessible_name.startswith(words):
                return
            keys(Keys.TAB)
        pytest.fail(f"Tab never reaches {words}.")

    try:
        editor.start("hex").open("table")
        tab_to("The Standard setup")
        keys(Keys.ENTER)
        tab_to("A1")
        keys(Keys.DOWN, Keys.DOWN, Keys.ENTER)
        assert editor.browser.switch_to.active_element.accessible_name.startswith("A3")
        tab_to("Green pitches a tent in A3")
        keys(Keys.ENTER)
        editor.sees("Orange's turn")
        assert editor.browser.execute_script("return document.documentElement.scrollWidth") <= 768
    finally:
        editor.browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})


FIRST = """1. Movement

1.1 A ship sails up to three spaces along the wind each turn.

1.2 A ship that enters a reef stops at once, as rule 1.9 says.

1.3 Damaged ships limp home by the shortest route to port.
"""
SECOND = FIRST.replace("three", "four").replace(
    "Damaged ships limp home by the shortest route to port", "Wrecks are towed away"
)


def test_a_rulebook_is_imported_corrected_compared_and_updated(editor, tmp_path):
    (first := tmp_path / "Sea Rules.txt").write_text(FIRST)
    (second := tmp_path / "second.txt").write_text(SECOND)
    editor.press("Bring a rulebook")
    editor.browser.execute_script(
        "const dataTransfer = new DataTransfer();"
        "dataTransfer.items.add(new File([arguments[1]], 'Sea Rules.txt'));"
        "arguments[0].dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}))",
        editor.find("#import .drop"),
        FIRST,
    )
    editor.click("#import button")
    editor.press("Go through the dead references (1)")
    editor.type("[name=number]", "1.3\n")
    editor.sees("There are none")
    editor.game = "sea-rules"
    (chapter,) = editor.file("spec").glob("*.md")
    assert "as rule 1.3 says" in chapter.read_text()
    (id,) = (c.id for c in loaded(editor).clauses.values() if c.number == "1.3")

    editor.browser.get(f"{editor.origin}/books")
    editor.find("#compare [name=old]").send_keys(str(first))
    editor.find("#compare [name=new]").send_keys(str(second))
    editor.click("#compare button")
    editor.sees("1 reworded, 0 moved, 1 added, 1 removed")

    editor.browser.get(f"{editor.origin}/books")
    editor.find("#import [name=new]").send_keys(str(second))
    editor.choose("[name=updates]", "a newer edition of sea-rules")
    editor.click("#import button")
    editor.press("Not new?")
    editor.type("#pairing [name=old]", "1.3\n")
    editor.sees("0 added, 0 removed")
    editor.press("Bring this edition into")
    editor.sees("The project now has this edition")
    assert loaded(editor).clauses[id].text == "Wrecks are towed away."


def test_a_shipped_game_is_copied_with_its_draft_which_outlasts_a_restart(
    serving, editor_at, tmp_path
):
    with serving(tmp_path, "meltdown-2020") as (address, _):
        editor = editor_at(address, tmp_path)
        editor.click(".rl-contents p a")
        editor.press("Draft an erratum")
        editor.type("[name=title]", "Kept")
        editor.press("Save as a draft")
        editor.sees("can't be changed", "#alert")
    assert [path.name for path in tmp_path.iterdir()] == [".workbench"]
    with serving(tmp_path, "meltdown-2020") as (address, _):
        editor.arrive(address)
        for words in ("Errata", "Kept", "Save as a draft", "Make a copy", "Save as a draft"):
            editor.press(words)
        editor.sees("Saved as errata/my-meltdown-2020/kept.toml")
    editor.game = "my-meltdown-2020"
    assert tomllib.loads(editor.file("errata/kept.toml").read_text())["game"] == editor.game


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("while s.active is Player.ORANGE: pass", "was still running after 2 seconds"),
        ("assert s.active is Player.GREEN, '<i>odd</i>'", "AssertionError: <i>odd</i>"),
    ],
)
def test_a_rule_that_hangs_or_raises_gives_a_message_and_the_table_lives_on(editor, code, message):
    start = "def own_turn(s: State, player: Player) -> bool:\n"
    editor.start("hex").change("rules/play.py", start, f"{start}    {code}\n")
    editor.open("table")
    for words in ("The Standard setup", "Green pitches a tent in A1"):
        editor.press(words)
    editor.sees(message)
    editor.press("Undo")
    editor.sees("9 legal moves")
