import json
import re
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[3] / "examples/meltwater-game.txt"
CAMPS = """\
a blank 7 by 5 board
A1 holds 2 blue civilians
G5 holds 2 red civilians
"""
CROWD = """\
a blank 7 by 5 board
C3 holds 3 blue civilians
C2 holds 1 blue civilian
C4 holds 1 blue civilian
G5 holds 1 red civilian
it is Blue's Starvation Phase
"""
SHOWS = "the Current card shows radiation at {} and {} and a refugee at {}"


@pytest.fixture
def table(command, tmp_path):
    """Runs a command on a record made of these lines, and gives its status and its results."""

    def run(name, *lines, asking=(), text=False):
        (tmp_path / "game.txt").write_text("\n".join(line.strip() for line in lines))
        form = "text" if text else "json"
        status, said = command(name, tmp_path / "game.txt", *asking, "--format", form)
        return status, " ".join(said.split()) if text or status == 2 else json.loads(said)[
            "results"
        ]

    return run


def left_out(result):
    return [entry["text"] for entry in result["entries"] if entry["kind"] == "left out"]


def ids(answer):
    return [clause["id"] for clause in answer["clauses"]]


def test_the_example_is_a_whole_legal_game_with_every_card_named(command):
    status, said = command("replay", EXAMPLE)
    assert status == 0 and "The game is over: Red has won" in " ".join(said.split())
    assert "Stand-in" in said and "assumed" not in said


def test_it_stops_at_the_first_illegal_move_and_cites_the_clause(table):
    march = "Blue marches 1 civilian from A1 to A3"
    status, said = table("replay", CAMPS, march, "Red passes", text=True)
    assert status == 1 and f"game.txt:4: ILLEGAL: {march}" in said
    assert "MARCH.adjacent: The party moves to a neighbouring hex" in said and "2b" in said


def test_steps_without_a_choice_may_be_left_out(table):
    first, second = SHOWS.format("D1", "D2", "D3"), SHOWS.format("E1", "E2", "E3")
    lines = ("Blue passes", first, second, "Red passes", "Then D1 is Dirty", "Then E1 is Dirty")
    status, result = table("replay", CAMPS, *lines)
    assert status == 0
    assert left_out(result) == [
        "Blue resolves the Doomsday card",
        "Red resolves starvation",
        "Red resolves the Doomsday card",
    ]


def test_an_action_may_follow_single_starvation_moves(table):
    status, result = table("replay", CROWD, "a blue civilian flees from C3 to C4", "Blue passes")
    assert status == 0 and left_out(result) == ["Blue resolves starvation"]


def test_a_choice_is_never_made_for_the_player(table):
    status, result = table("replay", CROWD, "Blue passes")
    refusal = result["refusal"]
    assert status == 1 and refusal["waiting_for"] == "Blue resolves starvation"
    assert {option[-2:] for option in refusal["options"]} == {"C2", "C4"}


@pytest.mark.parametrize(
    ("lines", "clause"),
    [
        (["a blue civilian dies in C3"], "DEFECT.flee-first"),
        (["a blue civilian flees from C3 to C4", "Red passes"], "TURN.active-player"),
        (
            ["a blue civilian flees from C3 to C4", "Blue marches 1 civilian from C2 to E2"],
            "MARCH.adjacent",
        ),
    ],
)
def test_a_move_is_refused_in_the_phase_that_it_belongs_to(table, lines, clause):
    status, result = table("replay", CROWD, *lines)
    assert status == 1 and ids(result["refusal"]) == [clause]


def test_a_forced_ending_is_played_out(table):
    start = ("a blank 3 by 3 board", "A1 holds 1 blue civilian", "C3 holds 1 red civilian")
    status, result = table("replay", *start, "C3 is Dead", "it is Red's Starvation Phase")
    assert status == 0 and result["over"]


@pytest.mark.parametrize(
    ("lines", "assumed"),
    [
        (["Blue passes"], 1),
        (["card 7 is drawn", "Blue passes"], 0),
        (["Blue passes", "Red passes", SHOWS.format("B3", "B4", "C5")], 0),
    ],
)
def test_it_says_when_a_card_was_dealt_without_being_named(table, lines, assumed):
    status, result = table("replay", "the Summer setup", *lines)
    assert status == 0 and len(result["assumed"]) == assumed


@pytest.mark.slow
def test_naming_the_next_card_does_not_name_the_last(table):
    deck = [f"card {n} shows radiation at D{n} and E{n} and a refugee at C{n}" for n in (1, 2)]
    lines = ("Blue passes", "Blue resolves the Doomsday card", SHOWS.format("D2", "E2", "C2"))
    assert table("replay", CAMPS, *deck, *lines)[1]["assumed"] == ["card 1 is drawn"]
    late = (*lines[:2], "Red passes", lines[2])
    assert table("replay", CAMPS, *deck, *late)[1]["assumed"] == ["card 1 is drawn"]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (
            [CAMPS, "Red passes", "Blue marchs 1 civilian from A1 to A2", "Hm"],
            r":5: .*marches.*:6: ",
        ),
        ([CAMPS, "Blue passes", "a blank 2 by 2 board"], ":5: .*play has begun"),
        ([CAMPS, "Blue marches 1 civilian from A1 to Z9"], ":4: There is no hex Z9"),
        ([CAMPS, "B2 holds 1 blue civilian and 1 red civilian"], ":4: .*single-faction"),
        (["# game: meltwater", "Blue passes"], ":2: There is no position yet"),
        (["# game: meltwatr", CAMPS], "game.txt: .*Did you mean meltwater"),
    ],
)
@pytest.mark.slow
def test_unreadable_lines_are_bad_input(table, lines, words):
    status, said = table("replay", *lines)
    assert status == 2 and re.search(words, said)


def test_a_given_during_play_is_pointed_out(table):
    lines = ("Blue marches 1 civilian from A1 to A2", "Given B2 holds 1 blue soldier")
    status, said = table("replay", CAMPS, *lines, text=True)
    assert status == 0 and "not by a move, at line 5" in said


def test_an_untrue_then_fails(table):
    status, result = table("replay", CAMPS, "Blue concedes", "Blue has won")
    assert status == 1 and result["refusal"]["kind"] == "untrue"


def test_a_game_without_hooks_may_leave_out_its_only_move(project, table):
    lines = ("Green pitches a tent in A1", "Green pitches a tent in A1")
    status, result = table("replay", "a blank 1 by 3 board", *lines)
    assert status == 0 and left_out(result)[0] == "Orange pitches a tent in A3"
    assert table("replay", "a blank 1 by 4 board", *lines)[0] == 1


def test_the_page_is_self_contained_and_keeps_text_as_text(command, project):
    spec = project / "spec/my-game/01-rules.md"
    spec.write_text(spec.read_text().replace("take turns", "take <script>$x & turns"))
    (project / "a&b.txt").write_text("the standard setup\nOrange pitches a tent in A1")
    assert command("replay", "a&b.txt", "--html", "game.html")[0] == 1
    page = (project / "game.html").read_text("utf-8")
    assert page.count("<section>") == 2 and page.count("<script>") == 1
    assert "&lt;script&gt;$x &amp; turns" in page and "a&amp;b.txt" in page
    assert not re.search(r'(src|href)="(?!#|data:)', page)
    assert command("replay", "a&b.txt", "--html", "game.html")[0] == 2
    assert command("replay", "a&b.txt", "--html", "a&b.txt", "--force")[0] == 2


def test_ask_lists_the_players_moves_rather_than_card_draws(table):
    _, answer = table("ask", "the Summer setup")
    moves = answer["options"][0]["moves"]
    assert "Draw" not in moves and moves["Pass"] == ["Blue passes"] and answer["assumed"]


def test_ask_looks_past_a_phase_without_a_choice(table):
    _, answer = table("ask", CAMPS, "it is Red's Starvation Phase")
    now, then = answer["options"]
    assert "March" not in now["moves"] and then["after"] == ["Red resolves starvation"]
    assert "Red marches 2 civilians from G5 to G4" in then["moves"]["March"]


@pytest.mark.parametrize(
    ("asking", "status", "words"),
    [
        (["Blue marches 1 civilian from A1 to A2"], 0, "^LEGAL: .*MARCH.party: .*MARCH.adjacent"),
        (["--move", "Blue marches 3 civilians from A1 to A2"], 1, "^ILLEGAL: .*MARCH.party: "),
        (["Blue", "dances"], 2, "There is no When step"),
        (["--hex", "a1"], 0, "A1 supports 2 blue units"),
        (["--hex", "north"], 2, "is not a hex"),
        (["H1"], 2, "The nearest is G1"),
        (["A1", "--move", "Blue passes"], 2, "more than one question"),
    ],
)
def test_ask_answers_one_question(table, asking, status, words):
    found, said = table("ask", CAMPS, asking=asking, text=True)
    assert found == status and re.search(words, said)


def test_ask_answers_nothing_about_an_illegal_record(table):
    status, result = table("ask", CAMPS, "Red passes", asking=["A1"])
    assert status == 1 and result["refusal"]["line"] == 4


@pytest.mark.parametrize(
    ("flags", "total"),
    [
        ([], "3 + 1 - 1 = 3"),
        (["--without", "e05-stockpile-reach"], "3 + 0 - 1 = 2"),
        (["--reading", "mixed-support=B"], "3 + 0 - 1 = 2"),
    ],
)
@pytest.mark.slow
def test_support_adds_up_under_the_chosen_rules(table, flags, total):
    position = (
        "a blank 5 by 5 board\nC3 is ice\nC3 is Dirty\n"
        "C3 holds 2 blue civilians and 1 neutral civilian\n"
        "C2 holds 1 blue soldier and 1 stockpile\n"
        "C4 holds 1 red soldier and 1 stockpile\nB2 holds 1 stockpile"
    )
    _, answer = table("ask", position, asking=["C3", *flags])
    says = {reason["clause"]: reason["says"] for reason in answer["reasons"]}
    assert says["SUPPORT.modifiers"].startswith(total)
    assert "C4" in says["SUPPORT.own-side"] and "B2" in says["SUPPORT.control"]
    assert ("not starving" in says["STARVATION.starving"]) == (not flags)
    assert set(says) == set(ids(answer))
