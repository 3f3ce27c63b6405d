import pytest

from ruleslawyer._formats.gherkin import read_features
from ruleslawyer._formats.model import Step
from ruleslawyer._support.limits import OUTLINE_ROWS

GOOD = "Scenario: good\nGiven a\nThen b\n"
OUTLINE = "Scenario Outline: o\nThen <a>\n"
FULL = '''\
# format: 1
@all
Feature: Déplacement 移动
  Background:
    * a "board"

  @rule
  Rule: pawns
    Background:
      And a pawn

    @one @two # why
    Scenario: it's moved
      When it moves 1-2
        | from | to  |
        | a\\|b | c   |
      # a comment
      But slowly
      Then it says
        """
        Given: hello
          there
        """
      * it stops
'''


@pytest.fixture
def read(write):
    return lambda source: read_features([write("a.feature", source)])


def test_a_scenario_has_its_backgrounds_tags_and_arguments(read):
    [scenario] = read(FULL)
    assert (scenario.name, scenario.place.line) == ("it's moved", 13)
    assert scenario.tags == ("all", "rule", "one", "two")
    assert scenario.tag_lines == {"all": 2, "rule": 7, "one": 12, "two": 12}
    assert scenario.steps == (
        Step("given", 'a "board"', 5),
        Step("given", "a pawn", 10),
        Step("when", "it moves 1-2", 14, table=(("from", "to"), ("a|b", "c"))),
        Step("when", "slowly", 18),
        Step("then", "it says", 19, doc_string="Given: hello\n  there"),
        Step("then", "it stops", 24),
    )


@pytest.mark.parametrize(
    "saved",
    [
        FULL.encode("utf-8-sig"),
        FULL.encode("utf-16"),
        FULL.replace(" 移动", "").encode("cp1252"),
        FULL.replace("\n", " \t\r\n").encode(),
        FULL.replace("\n", "\r").encode(),
        FULL.replace("When ", "When\t").replace("Then ", "\u200bThen\u00a0 ").encode(),
        FULL.replace('"', "”").replace("'", "’").replace("-", "–").encode(),
    ],
    ids=["bom", "utf-16", "cp1252", "crlf", "cr", "spaces", "typography"],
)
def test_a_file_reads_alike_however_it_is_saved(read, saved):
    assert read(saved) == read(FULL)


def test_a_first_step_inherits_from_its_own_backgrounds_only(read):
    rules = "Rule: a\nBackground:\nWhen x\nScenario: a\nAnd y\nThen z\nRule: b\n"
    first, second = read(f"Feature: f\n{rules}Scenario: b\n* y\nThen z")
    assert [step.keyword for step in first.steps] == ["when", "when", "then"]
    assert [step.keyword for step in second.steps] == ["given", "then"]


def test_each_row_of_an_outline_is_a_scenario(read):
    scenarios = read(
        """\
        Feature: f
        Scenario Outline: sum
          Then 1 < <n (m> and <b> > 0
          Examples:
            | n (m | b  | note |
            |------|----|------|
            | <b>  | \\1 | odd  |
          @more
          Examples:
            | b | n (m |
            | 2 | 3    |  # twice
            | 2 | 3    |
        """
    )
    assert [(s.name, s.place.line, s.steps[0].text, s.tags) for s in scenarios] == [
        ("sum (<b>, \\1, odd)", 7, "1 < <b> and \\1 > 0", ()),
        ("sum (2, 3)", 11, "1 < 3 and 2 > 0", ("more",)),
        ("sum (2, 3) (line 12)", 12, "1 < 3 and 2 > 0", ("more",)),
    ]


def test_another_language(read):
    [scenario] = read("# Language: FR\nFonctionnalité: f\nScénario: s\nSoit a\nEt b\nAlors c")
    assert [step.keyword for step in scenario.steps] == ["given", "given", "then"]


@pytest.mark.parametrize("rest", ["a pawn on A1", "a pawn on A1."])
@pytest.mark.parametrize("title", ["Scenario: s", "Background:", "Scenario: s\nGiven x"])
@pytest.mark.parametrize(
    "start",
    [
        *("given ", "GIVEN ", "Gven ", "Gievn ", "Gvn ", "Giveen ", "Given: ", "Given, ", "Given"),
        *("Wehn ", "when ", "Whn ", "Thn ", "Tehn ", "Adn ", "and ", "Amd ", "Btu ", "And: "),
        *("- Given ", "1. Given ", "**Given** ", "• When "),
    ],
)
def test_a_mistyped_step_is_refused(read, refused, title, start, rest):
    [problem] = refused(read, f"Feature: f\n{title}\n{start}{rest}\nThen b\n{GOOD}")
    assert problem.startswith(f"a.feature:{title.count(chr(10)) + 3}: ")
    assert "isn't read as a step. Start it with exactly" in problem


@pytest.mark.parametrize(
    "above",
    [
        "",
        "Some prose.\n",
        "Rule: r\n",
        "@tag\n",
        "Background:\nGiven a\n",
        GOOD,
        OUTLINE + "Examples:\n|a|\n|1|\n",
    ],
)
@pytest.mark.parametrize(
    "heading",
    [
        *("Scenario s", "Scenario : s", "scenario: s", "SCENARIO: s", "Scenaro: s", "Senario s"),
        *("Scenario 1: s", "Scenario; s", "Scenario - s.", "Example s", "Szenario: s", "Scenario"),
        *("Escenario: s", "**Scenario:** s", "Сценарий: s"),
    ],
)
def test_a_mistyped_scenario_heading_is_refused(read, refused, above, heading):
    [problem] = refused(read, f"Feature: f\n{above}{heading}\nGiven a\nThen b")
    assert problem.startswith(f"a.feature:{above.count(chr(10)) + 2}: ")
    assert "isn't read as a heading" in problem


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("", 1, "no scenarios"),
        ("Scenario: s\n" + GOOD, 2, "no steps"),
        ("Scenario: s\nGiven a\nWhen b", 2, "no Then"),
        ("Scenario: s\n* a", 2, "no Then"),
        ("Background:\nThen a\nScenario: s\nGiven b", 4, "no Then"),
        ("Background:\n" + GOOD, 2, "no steps"),
        ("Background\nGiven a\n" + GOOD, 2, '"Background: "'),
        ("Rule r\n\nBackground:\nGiven a\n" + GOOD, 2, '"Rule: "'),
        ("Given a\n" + GOOD, 2, "in no scenario"),
        ("Given a.\n" + GOOD, 2, "in no scenario"),
        ("gven a\n" + GOOD, 2, "in no scenario"),
        ("Rule: r\nThen a.\n" + GOOD, 3, "in no scenario"),
        ("When a, b.\nThen c.\n" + GOOD, 3, "in no scenario"),
        ("Test: a title\nThen c\n" + GOOD, 3, "in no scenario"),
        ("Scenario: s\nSoit un pion\nThen b", 3, "# language: fr"),
        ("Scenario: s\nGive a pawn\nThen b", 3, '"Given "'),
        ("Scenario: s\nGiven\nThen b", 3, '"Given "'),
        (GOOD + "The score is 2", 5, "neither a step nor a heading"),
        (GOOD + GOOD, 5, "on line 2 is also named"),
        (GOOD + "Rule: r\n" + GOOD, 6, "on line 2 is also named"),
        (GOOD + "@tag", 5, "belong to nothing"),
        (GOOD + "@tag\nRule: r", 6, "no scenarios"),
        ("@tag\nBackground:\nGiven a\n" + GOOD, 2, "belong to nothing"),
        ("Scenario: s\n@tag\nThen b", 3, "belong to nothing"),
        ("@a tag\n" + GOOD, 2, "line of tags"),
        ("Feature: again\n" + GOOD, 2, "can't come here"),
        (GOOD + "Background:\nGiven a", 5, "can't come here"),
        ("Scenario: s\nBackground:\nThen a", 3, "can't come here"),
        ("Scenario: s\n| a |\nThen b", 3, "belongs to no step"),
        (GOOD + "| a | b |\n| 1 | 2", 6, "no closing |"),
        (GOOD + "| a | b \\|", 5, "no closing |"),
        (GOOD + "| a | b |\n| 1 |", 6, "has 2 cells, but this one has 1"),
        (GOOD + '"""\n' + GOOD, 5, "never ends"),
        (GOOD + '"""\na\n""" Then c', 7, "Text follows"),
        ("Scenario: s\nThen <a>", 3, "Nothing fills in <a>"),
        ("Background:\nGiven <a>\n" + GOOD, 3, "Nothing fills in <a>"),
        (OUTLINE, 2, "no Examples"),
        (OUTLINE + "Examples:", 4, "no rows"),
        (OUTLINE + "Examples:\n| a |", 4, "no rows"),
        (OUTLINE + "Examples:\na\n1", 4, "no rows"),
        (OUTLINE + "Examples\n|a|\n|1|", 4, '"Examples: "'),
        (OUTLINE + "Examples:\n|a|\n|1|\nExamples:\n|a|", 7, "no rows"),
        (OUTLINE + "Examples:\n|a|\n|1|\n2", 7, "isn't a row"),
        (OUTLINE + "Examples:\na |\n|a|\n|1|", 5, "isn't a row"),
        (OUTLINE + "Examples:\nThen c\n|a|\n|1|", 5, "in no scenario"),
        (OUTLINE + "Examples:\n|a|\n|1|\nThen c", 7, "in no scenario"),
        (OUTLINE + "Examples:\n|A|\n|1|", 3, "Did you mean <A>?"),
        (OUTLINE + "|<b>|\nExamples:\n|a|\n|1|", 4, '"<b>"'),
        (OUTLINE + "Examples:\n|a|a|\n|1|2|", 5, "Two columns"),
        (OUTLINE + "Examples:\n|a|score|\n|1|2|", 5, 'No step uses the column "score"'),
        ("# format: 2\n" + GOOD, 2, "upgrade ruleslawyer"),
    ],
)
def test_a_trap_is_refused(read, refused, body, line, words):
    [problem] = refused(read, f"Feature: f\n{body}")
    assert problem.startswith(f"a.feature:{line}: ")
    assert words in problem


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("", "no scenarios"),
        ("# only a comment", "no scenarios"),
        (GOOD, 'Put "Feature: its title" above'),
        ("feature f\n" + GOOD, 'exactly "Feature: "'),
        ("Funktionalität: f", "# language: de"),
        ("# language: frr\n", "Did you mean fr?"),
        ("# language: fr\nFonctionnalité: f\nScénario: s\nGiven a\nAlors b", '"Soit "'),
    ],
)
def test_a_bad_opening_is_refused(read, refused, source, words):
    [problem] = refused(read, source)
    assert words in problem


ANYWHERE = [
    "The pawn moves first",
    "They move in turn. An odd case follows",
    "Any pawn may move",
    "Add the two numbers.",
    "Whenever a pawn moves, it may bump",
    "What happens on the last space?",
    "A pawn that reaches the last space stops,\nand then it waits",
    "A pawn that reaches the last space stops\nwhen it is told to.",
    "This is the second half of the printed\nscenario on page 4",
    "Example from the rulebook, page 4",
    "Rule 4 says so",
    "Rules: see page 4.",
    "Background reading is on page 2.",
    "Scenario 3 of the rulebook shows this.",
    "As a player\nI want to move\nSo that I win",
    "Context: the second edition",
]
UNDER_A_FEATURE = [
    "When a pawn lands on another, it bumps it.",
    "When in doubt the rulebook wins.",
    "Given that the text is unclear, we pick one reading.",
    "A pawn moves.\nThen it rests.\nBut not for long.",
    "These are covered:\n* moving\n- when a pawn bumps",
    "| a | table |\n| in | prose",
    "```\ncode\n```",
]


@pytest.mark.parametrize(
    ("prose", "heading"),
    [(prose, "Scenario: s") for prose in ANYWHERE]
    + [(prose, "Rule: r") for prose in ANYWHERE + UNDER_A_FEATURE],
)
def test_real_prose_is_legal_and_is_passed_on(read, prose, heading):
    scenario = "" if heading == "Scenario: s" else "Scenario: s\n"
    [found] = read(f"Feature: f\n{heading}\n{prose}\n{scenario}Given a\nThen b")
    assert [step.text for step in found.steps] == ["a", "b"]
    assert found.prose == tuple(enumerate(prose.split("\n"), 3))


def test_all_problems_of_all_files_are_reported_at_once(write, refused, tmp_path):
    write("a.feature", "Feature: f\nScenario a\ngiven a\nScenario: b\nThen c\n| d\n" + OUTLINE)
    write("b.feature", "Feature: f\n" + GOOD + "Thn c\n" * 20)
    places = [each.split(": ")[0] for each in refused(read_features, [tmp_path])]
    assert places == [
        *(f"a.feature:{line}" for line in (2, 2, 3, 6, 7)),
        *(f"b.feature:{line}" for line in range(5, 25)),
    ]


def test_folders_are_read_in_order_and_each_file_once(write, tmp_path):
    paths = [write(name, "Feature: f\n" + GOOD) for name in ("a/z.feature", "b.FEATURE")]
    write("._b.feature", b"\0")
    write("notes.txt", "")
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    scenarios = read_features([tmp_path, tmp_path / "a" / ".." / "b.FEATURE"])
    assert [each.place.path for each in scenarios] == paths


@pytest.mark.parametrize("name", ["b.feature.txt", "b.features", "b.feture"])
def test_a_misnamed_file_is_not_skipped(write, refused, tmp_path, name):
    write("a.feature", "Feature: f\n" + GOOD)
    write(name, "")
    assert "named b.feature" in refused(read_features, [tmp_path])[0]


def test_an_empty_folder_and_a_missing_path_are_refused(refused, tmp_path):
    empty, absent = refused(read_features, [tmp_path, tmp_path / "absent"])
    assert "no scenarios" in empty
    assert "no such file" in absent


def test_expansion_is_limited(read, refused):
    table = "Examples:\n|a|\n"
    many = f"Feature: f\n{OUTLINE}{table}" + "|1|\n" * (OUTLINE_ROWS + 1)
    assert "limit of 5,000" in refused(read, many)[0]
    long = f"Feature: f\n{OUTLINE}And {'x' * 50_000}\n{table}" + "|1|\n" * 500
    assert "limit of 20,000,000" in refused(read, long)[0]
