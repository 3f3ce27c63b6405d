"""A publisher's own numbers: which lines are rules, what cites them, and what is amiss."""

import pytest

STYLES = [
    "4. 4.1. 4.1.1. 4.1.1.1. 4.1.1.2. 4.2.",
    "1. 100. 100.1. 100.1a 100.1b 101. 101.1.",
    "9. 9.1 9.1.1 9.1.1.I 9.1.1.II 9.1.1.IIa 9.1.1.IIb 9.1.2",
    "1. 1a) 1a1) 1a1a) 1a1b) 1b)",
    "A. A.1 A.2 A.2.1 B. B.1",
    "[1.0] [1.1] [1.11] [1.12] [1.2] [2.0] [2.1]",
    "1. 1.1 1.1(a) 1.1(b) 1.2",
]


def book_of(labels):
    lines = (f"{each} Ferries sail" + " by day." * (len(each) > 2) for each in labels.split())
    return "\n\n".join(lines)


@pytest.mark.parametrize("suffix", ["txt", "md"])
@pytest.mark.parametrize("labels", STYLES)
def test_each_style_is_kept_and_is_in_order(imported, labels, suffix):
    book = imported(f"a.{suffix}", book_of(labels))
    bare = [each.strip("[].") for each in labels.split()]
    assert book.numbers == [each if "(" in each else each.rstrip(")") for each in bare]
    assert "0 mistakes, and 0 worth a look" in book.run("check")


def test_lists_and_measures_are_not_rules(imported):
    book = imported(
        "a.txt",
        """
        1. Setup

        1.1 Do these in order:
        1. Lay out the river.
        2. Deal the tickets.

        1.2 A ferry is small.

        2.5 inches is its length.

        2. Play

        2.1 Sail.
        """,
    )
    assert book.numbers == ["1", "1.1", "1.2", "2", "2.1"]
    assert book.rules["1.1"].text.endswith("\n1. Lay out the river.\n2. Deal the tickets.")
    assert "2.5 inches" in book.text("1.2") and "2.5 inches" in book.left_out


def test_a_book_may_simply_count_its_rules(imported):
    book = imported("a.txt", "\n\n".join(f"{n}. A ferry sails by day." for n in range(1, 9)))
    assert book.numbers == [*"12345678"]


@pytest.mark.parametrize(
    ("words", "dead"),
    [
        ("See 1.9.", ["1.9"]),
        ("It sinks (1.9).", ["1.9"]),
        ("See rules 1.1a–c.", ["1.1c"]),
        ("See rules 1.1, 1.7 and 1.8.", ["1.7", "1.8"]),
        ("See *rule* 7 and section 1.", ["7"]),
        ("See rules 1.1–9.", ["1.9"]),
        ("See 1.2(b) and 1.2(c).", ["1.2(c)"]),
        ("It is 1.9 inches long, costs $1.90 and is from version 1.9.", []),
        ("It goes 1.9 times as far (1.9 km), on 2d6, to hex B4.", []),
        ("See rule 704.5 of the other book, or `1.9`.", []),
    ],
)
def test_references_to_no_rule_are_found(imported, words, dead):
    text = f"{book_of('1. 1.1 1.1a 1.1b')}\n\n1.2 Do one:\n\n(a) Row.\n\n(b) Drift.\n\n1.3 {words}"
    done = imported("a.md", text).run("check")
    assert [
        line.split()[3].strip(",") for line in done.output.splitlines() if "cites" in line
    ] == dead
    assert done.status == bool(dead)


@pytest.mark.parametrize(
    ("labels", "says", "status"),
    [
        ("1. 1.1 1.2 1.4 1.5", "1.4 follows 1.2", 0),
        ("1. 1.2 1.3", "1.2 follows 1", 0),
        ("1. 1.1 1.2 1.2 1.3", "The number 1.2 is repeated", 1),
        ("1. 1.1 1.2 1.4 1.3", "1.3 is out of order", 0),
        ("1. 1.1 1.1a 1.1b 1.1d", "1.1d follows 1.1b", 0),
    ],
)
def test_gaps_and_repeats_are_found(imported, labels, says, status):
    done = imported("a.txt", book_of(labels)).run("check")
    assert (says in done, done.status) == (True, status), done.output


def test_a_rule_answers_to_any_way_of_writing_its_number(imported):
    book = imported("a.txt", book_of(STYLES[2]))
    assert book.run("show", "9.1.1.2.2").output.startswith("9.1.1.IIb ")
    assert "There is no rule 9.7" in book.run("show", "9.7")
