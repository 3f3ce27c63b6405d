"""The shift that an erratum makes in the odds, as text."""

from collections.abc import Sequence
from fractions import Fraction

from ruleslawyer._authoring.words import listed
from ruleslawyer._checks.odds_change import OddsShift, Shift
from ruleslawyer._reports.text.layout import (
    Lines,
    decimal,
    indented,
    labelled,
    right_aligned,
    shift,
)


def odds_shifts(results: Sequence[OddsShift]) -> Lines:
    for result in results:
        caveat = f", on stand-in data ({listed(result.stand_ins)})" if result.stand_ins else ""
        yield from labelled(
            "Odds", f"{result.question}{caveat}: {'' if result.shifts else 'no shift'}"
        )
        if result.shifts:
            rows = [("", "without it", "with it", "shift"), *map(shift_row, result.shifts)]
            yield from indented(right_aligned(rows, 12), 4)


def shift_row(row: Shift) -> tuple[str, ...]:
    old, new = Fraction(row.old), Fraction(row.new)
    return row.subject, decimal(old), decimal(new), shift(old, new)
