"""An erratum's `odds`, on the one erratum that ships with them."""

from dataclasses import replace

import pytest

from ruleslawyer import InputError
from ruleslawyer._checks.errata import sides
from ruleslawyer._checks.odds_change import Shift, shifts
from ruleslawyer._reports.text.odds import odds_shifts


def shifted(rules, question):
    erratum = replace(rules.book.erratum("boarding-die-cap"), odds=(question,))
    return list(shifts(erratum, *sides(rules, erratum.id)))


def test_the_shift_is_exact_and_shown(rules):
    found = shifted(rules, "boarding --dice=2 --against 1")
    assert Shift("defender loses: 1", "70/81", "13937/15552") in found[0].shifts
    lines = [" ".join(line.split()) for line in odds_shifts(found)]
    assert "defender loses: 1 0.864198 0.896155 +0.031957" in lines


def test_without_a_second_row_nothing_shifts(rules):
    (line,) = odds_shifts(shifted(rules, "boarding --dice 2 --against 2"))
    assert line.endswith("no shift")


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ("bording", "Did you mean boarding"),
        ("boarding --die 2", "Did you mean --dice"),
        ("boarding --dice", "takes 1 to 20"),
        ("boarding --dice 0", "takes 1 to 20"),
    ],
)
def test_a_bad_question_is_refused_at_its_line(rules, question, message):
    with pytest.raises(InputError, match=rf"boarding-die-cap.toml:\d+: .*{message}"):
        shifted(rules, question)
