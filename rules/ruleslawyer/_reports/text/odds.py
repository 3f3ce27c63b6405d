"""Exact odds, as tables, as JSON and as bar charts."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from decimal import Decimal
from fractions import Fraction
from html import escape
from typing import Any

from ruleslawyer._authoring.words import listed
from ruleslawyer._engine.odds import Odds
from ruleslawyer._odds.distributions import OddsResult
from ruleslawyer._odds.questions import options_of, statement_of, typed
from ruleslawyer._reports.text.layout import WIDTH, Lines, indented, wrapped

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


def decimal(number: Fraction) -> str:
    return f"{Decimal(round(number * 10**6)).scaleb(-6):f}"


def fraction(number: Fraction) -> str:
    # By way of Decimal, since `str` refuses an int of several thousand digits.
    above, below = Decimal(number.numerator), Decimal(number.denominator)
    return f"{above}" if below == 1 else f"{above}/{below}"


def rows(result: OddsResult, index: int) -> list[OddsRow]:
    """One tally's values, with the probability of each under each rule set."""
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
        yield line(label, [*decimals, _shift(*numbers)] if two else decimals, fractions)


def _exact(number: Fraction | None, room: int | None) -> str:
    text = "-" if number is None else fraction(number)
    if room is None or len(text) <= max(room, 13):
        return text
    above, _, below = text.partition("/")
    return f"{above[:5]}…/{below[:5]}…"


def _shift(before: Fraction | None, after: Fraction | None) -> str:
    if before is None or after is None:
        return "-"
    return "none" if before == after else f"{'+-'[after < before]}{decimal(abs(after - before))}"


def plain(result: OddsResult) -> Any:
    """The result for JSON, with each number as a fraction and as a decimal."""

    def numbers(fields: list[tuple[str, Any]]) -> dict[str, Any]:
        return {
            name: {"fraction": fraction(v), "decimal": float(v)} if isinstance(v, Fraction) else v
            for name, v in fields
        }

    return asdict(result, dict_factory=numbers)


def chart(result: OddsResult, index: int) -> str:
    """One tally as SVG bars, leaving out values too rare to see. Amended rules get open bars."""
    name, sides = result.answers[0].tallies[index].name, len(result.answers)
    bars = [(value, [float(p or 0) for p in ps]) for value, ps in rows(result, index)]
    bars = [(value, ps) for value, ps in bars if max(ps) >= 0.0005]
    longest = max((p for _, ps in bars for p in ps), default=1)
    left = 16 + 8 * max(map(len, (name, *(value for value, _ in bars))))
    pitch = 16 * sides + 4
    width, height = left + 420, 28 + pitch * len(bars)
    title = escape(f"{name}: {result.statement}")
    key = "solid: today; open: amended" if sides > 1 else ""
    parts = [
        _text(left - 8, 16, name, 'text-anchor="end" font-weight="bold"'),
        _text(left, 16, key),
    ]
    for row, (value, ps) in enumerate(bars):
        top = 26 + row * pitch
        parts.append(_text(left - 8, top + 3 + 8 * sides, value, 'text-anchor="end"'))
        for side, p in enumerate(ps):
            y, length = top + 16 * side, round(350 * p / longest, 1)
            paint = 'fill="none" stroke="#d9772b" stroke-width="2"' if side else 'fill="#3a7bd0"'
            parts.append(f'<rect x="{left}" y="{y}" width="{length}" height="13" {paint}/>')
            parts.append(_text(left + length + 6, y + 11, f"{p:.1%}"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{title}" width="{width}" '
        f'viewBox="0 0 {width} {height}" style="max-width:100%" font-family="sans-serif" '
        f'font-size="13" fill="currentColor"><title>{title}</title>{"".join(parts)}</svg>'
    )


def _text(x: float, y: float, text: str, attributes: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" {attributes}>{escape(text)}</text>'
