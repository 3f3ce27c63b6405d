"""The shift that an erratum makes in the odds, as text."""

from collections.abc import Sequence
from fractions import Fraction

from ruleslawyer._authoring.words import listed
from ruleslawyer._checks.odds_change import OddsShift, Shift
from ruleslawyer._reports.text.layout import Lines, indented, labelled
from ruleslawyer._reports.text.odds import decimal


def odds_shifts(results: Sequence[OddsShift]) -> Lines:
    for result in results:
        caveat = f", on stand-in data ({listed(result.stand_ins)})" if result.stand_ins else ""
        yield from labelled(
            "Odds", f"{result.question}{caveat}: {'' if result.shifts else 'no shift'}"
        )
        yield from indented(_table(result) if result.shifts else (), 4)


def shift_row(shift: Shift) -> tuple[str, ...]:
    old, new = Fraction(shift.old), Fraction(shift.new)
    change = f"{'+-'[new < old]}{decimal(abs(new - old))}"
    return shift.subject, decimal(old), decimal(new), change


def _table(result: OddsShift) -> Lines:
    rows = [("", "without it", "with it", "shift"), *map(shift_row, result.shifts)]
    width = max(len(row[0]) for row in rows)
    for subject, *cells in rows:
        yield f"{subject:<{width}}{''.join(f'{cell:>12}' for cell in cells)}"
