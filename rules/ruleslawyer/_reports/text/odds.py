"""Exact odds, and the shift that an erratum makes in them, as tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from ruleslawyer._authoring.words import listed
from ruleslawyer._checks.odds_change import OddsShift, Shift
from ruleslawyer._engine.odds import Odds
from ruleslawyer._odds.distributions import OddsResult
from ruleslawyer._odds.questions import options_of, statement_of, typed
from ruleslawyer._reports.text.layout import (
    WIDTH,
    Lines,
    decimal,
    fraction,
    indented,
    labelled,
    right_aligned,
    shift,
    wrapped,
)

OddsRow = tuple[str, list[Fraction | None]]


@dataclass(frozen=True)
class OddsListing:
    question: str
    statement: str
    options: dict[str, str]


def listing(question: type[Odds]) -> OddsListing:
    options = {o.flag: f"{o.takes} (default: {typed(o.default)})" for o in options_of(question)}
    return OddsListing(question.name, statement_of(question), options)


def questions(game: str, listings: Sequence[OddsListing]) -> Lines:
    if not listings:
        yield f"{game} has no questions of chance. To add one, subclass ruleslawyer.Odds."
    for each in listings:
        yield from wrapped(f"{each.question}: {each.statement}", 2)
        for flag, takes in each.options.items():
            yield from indented(wrapped(f"{flag} {takes}", 2), 4)


def command(result: OddsResult) -> str:
    parts = result.game, result.question, result.options, result.answers[-1].rules
    return " ".join(filter(None, ("ruleslawyer odds", *parts)))


def rows(result: OddsResult, index: int) -> list[OddsRow]:
    """One distribution's values, with the probability of each under each rule set."""
    sides = [{c.value: c.probability for c in a.tallies[index].chances} for a in result.answers]
    values = dict.fromkeys(value for side in sides for value in side)
    return [(value, [side.get(value, Fraction()) for side in sides]) for value in values]


def tables(result: OddsResult, verbose: bool = False) -> Lines:
    asked = f"{result.question} {result.options}".strip()
    yield from wrapped(f"{asked}: {result.statement}", 2)
    if len(result.answers) > 1:
        yield from wrapped(f"Today's rules, and as amended by {result.answers[1].rules}.", 2)
    shown = []
    for index, tally in enumerate(result.answers[0].tallies):
        means = [answer.tallies[index].mean for answer in result.answers]
        mean = [("mean", means)] if any(each is not None for each in means) else []
        shown += ["", *_table(tally.name, rows(result, index) + mean, verbose)]
    if any(answer.never_finishes for answer in result.answers):
        never: OddsRow = ("never finishes", [answer.never_finishes for answer in result.answers])
        shown += ["", *_table("play", [never], verbose)]
    yield from shown
    yield ""
    states = listed(f"{answer.states:,}" for answer in result.answers)
    cut = any(line.endswith("…") or "… " in line for line in shown)
    yield f"Exact, from {states} states.{' --verbose gives long fractions whole.' * cut}"
    for name, note in result.stand_ins.items():
        yield from wrapped(f"These odds rest on stand-in data ({name}): {note}", 2)


def _table(name: str, body: Sequence[OddsRow], verbose: bool) -> Lines:
    two = len(body[0][1]) == 2 if body else False
    heads = ["today", "amended", "shift"] if two else ["chance"]
    width = max(map(len, (name, *(label for label, _ in body))))
    room = (WIDTH - width - 12 * len(heads)) // (1 + two) - 4
    exact = [[_exact(n, None if verbose else room) for n in numbers] for _, numbers in body]
    first = max((len(each[0]) for each in exact), default=0) if two else 0
    first = max(min(first, max(room, 13)), len("today") * two)

    def line(label: str, decimals: Sequence[str], fractions: Sequence[str]) -> str:
        columns = "".join(f"{each:>12}" for each in decimals)
        return f"{label:<{width}}{columns}  {'  '.join(f.ljust(first) for f in fractions)}".rstrip()

    yield line(name, heads, heads[:2] if two else ["exactly"])
    for (label, numbers), fractions in zip(body, exact, strict=True):
        decimals = ["-" if n is None else decimal(n) for n in numbers]
        yield line(label, [*decimals, shift(*numbers)] if two else decimals, fractions)


def _exact(number: Fraction | None, room: int | None) -> str:
    text = "-" if number is None else fraction(number)
    if room is None or len(text) <= max(room, 13):
        return text
    above, _, below = text.partition("/")
    return f"{above[:5]}…/{below[:5]}…"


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
