"""Python outside the provable subset is refused, with its line, its fragment and a rewrite."""

from textwrap import indent

import pytest

from ruleslawyer import InputError
from ruleslawyer._checked.front_end import checked

PLAY, LINE = "rules/campsite/play.py", "s.tents[at, player] += 1"
SWEEP = "for h in s.board.hexes:"

#: The statements, the fragment of them that is quoted, and some words of the reason and rewrite.
REFUSED = [
    ("while s.over:\n    pass", "while s.over:", "doesn't count down", "range(n)"),
    ("n = 1 / 2", "1 / 2", "a fraction", "Divide with //"),
    ("n = 2 ** 3", "2 ** 3", "this operator", "a table of results"),
    ("s.over = at is at", "at is at", "`is` between", "Write =="),
    ("s.over = at < at", "at < at", "other than an int", "IntEnum"),
    ("s.over = player == 0", "player == 0", "two different types", "of one type"),
    ("s.over = 1", "s.over = 1", "isn't a bool", "bool(…)"),
    ("s.tents = s.tents", "s.tents = s.tents", "a whole table", "`for` loop"),
    ("s.ovre = True", "s.ovre", "isn't a field", "Declare it"),
    ("print(at)", "print(at)", "isn't a rule", "@rule"),
    ("pitch(s, player, at)", "pitch(s, player, at)", "calls itself", "Write a loop"),
    ("later = (p for p in Player)", "(p for p in Player)", "a generator", "square brackets"),
    ("try:\n    pass\nfinally:\n    pass", "try:", "`try`", "Test with `if`"),
    ("xs = [1]\nxs += [2]", "xs += [2]", "in place", "x = x + […]"),
    ("p = list({player})[0]", "list({player})[0]", "the order of a set", "sorted(…)"),
    ("h = s.board.hexes[0]", "s.board.hexes[0]", "over the whole board", "any, all, sum"),
    (f"{SWEEP}\n    s.tents[h, player] = s.tents[at, player]", SWEEP, "affects", "own hex"),
    (f"{SWEEP}\n    break", SWEEP, "stops early", "any or all"),
    (
        "for n in s.tents.values():\n    s.over = True",
        "for n in s.tents.values():",
        "and more besides",
        "Loop over s.board.hexes",
    ),
    # Python would look for a member of that name.
    (
        "p = (Player if s.over else [player])[0]",
        "(Player if s.over else [player])[0]",
        "this kind of subscript",
        "Index a tuple",
    ),
]


def write(campsite, statements):
    campsite.edit(PLAY, LINE, indent(statements, "    ").lstrip())


def line_of(campsite, fragment):
    lines = (campsite.root / PLAY).read_text("utf-8").splitlines()
    return max(n for n, line in enumerate(lines, 1) if fragment in line)


@pytest.mark.parametrize(
    ("statements", "fragment", "reason", "rewrite"), REFUSED, ids=[each[2] for each in REFUSED]
)
def test_a_refusal_has_its_line_fragment_and_rewrite(
    campsite, statements, fragment, reason, rewrite
):
    write(campsite, statements)
    with pytest.raises(InputError) as refusal:
        checked(campsite.load()).refuse_all()
    problem, _how_to_opt_out = refusal.value.problems
    assert (problem.place.path.name, problem.place.line) == ("play.py", line_of(campsite, fragment))
    assert problem.cause.endswith(f": `{fragment}`.")
    assert reason in problem.cause
    assert rewrite in problem.fix


def test_one_run_reports_every_refusal_as_bad_input(campsite):
    write(campsite, "print(1 / 2, at < at)\nif at is at:\n    s.over = 1")
    campsite.append(PLAY, '@guard("PITCH.room", Pitch)\ndef odd(s):\n    return 2 ** 3 > 1\n')
    done = campsite.run("prove", "campsite")
    assert done.status == 2
    for fragment in (
        "print(1 / 2, at < at)",
        "1 / 2",
        "at < at",
        "at is at",
        "s.over = 1",
        "2 ** 3",
    ):
        assert f"`{fragment}`" in done
        assert f"play.py:{line_of(campsite, fragment)}" in done
    assert "provable=False" in done
