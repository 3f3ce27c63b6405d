"""Odds and simulations as SVG bar charts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from html import escape

from ruleslawyer._odds.distributions import OddsResult
from ruleslawyer._reports.text.odds import rows
from ruleslawyer._reports.text.simulation import mean_waits, sample
from ruleslawyer._simulation.simulate import Simulation

_LONGEST_BAR = 350
_PAINTS = ('fill="#5b94dc"', 'fill="none" stroke="#d9772b" stroke-width="2"')  # solid, then open


@dataclass(frozen=True)
class _BarRow:
    label: str
    shares: Sequence[float]  # a bar for each rule set
    interval: tuple[float, float] | None = None
    note: str = ""
    is_link: bool = False  # to the anchor that has the label as its id


def odds_chart(result: OddsResult, index: int) -> str:
    """One distribution, leaving out values too rare to see."""
    name = result.answers[0].tallies[index].name
    bars = [_BarRow(value, [float(p or 0) for p in ps]) for value, ps in rows(result, index)]
    bars = [row for row in bars if max(row.shares) >= 0.0005]
    key = "solid: today; open: amended" if len(result.answers) > 1 else ""
    largest = max((max(row.shares) for row in bars), default=1)
    return _chart(f"{name}: {result.statement}", (name, key, ""), bars, largest)


def ranking_chart(ranking: Simulation, anchors: Collection[str] = ()) -> str:
    """How often each question arises. One that is among the page's `anchors` is a link."""
    waits, bars = mean_waits(ranking), []
    for each in ranking.of("question"):
        slug, interval = each.subject, (each.low or 0, each.high or 0)
        bars.append(_BarRow(slug, [each.value], interval, waits.get(slug, ""), slug in anchors))
    title = f"Share of games in which each question arises: {sample(ranking.series)}"
    return _chart(title, ("", "", "after"), bars, 1)


def _chart(title: str, heads: tuple[str, str, str], bars: Sequence[_BarRow], largest: float) -> str:
    """`heads` go over the labels, the bars and the notes. `largest` is a full bar's share."""
    left = 16 + 8 * max(map(len, (heads[0], *(row.label for row in bars))))
    width, scale = left + _LONGEST_BAR + (150 if heads[2] else 70), _LONGEST_BAR / largest
    parts = [f'<g font-weight="bold">{_text(left - 8, 5, heads[0], "end")}</g>']
    parts += [_text(left, 5, heads[1]), _text(width - 2, 5, heads[2], "end")]
    y = 26
    for row in bars:
        label = _text(left - 8, y + 8 * (len(row.shares) - 1), row.label, "end")
        parts.append(f'<a href="#{escape(row.label)}">{label}</a>' if row.is_link else label)
        parts.append(_text(width - 2, y, row.note, "end"))
        for share, paint in zip(row.shares, _PAINTS, strict=False):
            length = round(scale * share, 1)
            parts.append(f'<rect x="{left}" y="{y}" width="{length}" height="13" {paint}/>')
            low, high = (left + scale * end for end in row.interval or (share, share))
            if row.interval:
                whisker = f"M{low:.1f} {y + 2}v8m0 -4H{high:.1f}m0 -4v8"
                parts.append(f'<path d="{whisker}" stroke="currentColor" fill="none"/>')
            parts.append(_text(high + 6, y, f"{share:.1%}"))
            y += 16
        y += 4
    role = "group" if any(row.is_link for row in bars) else "img"  # an img hides its links
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="{role}" aria-label="{escape(title)}" '
        f'width="{width}" viewBox="0 0 {width} {y}" style="max-width:100%" '
        f'font-family="sans-serif" font-size="13" fill="currentColor">'
        f"<title>{escape(title)}</title>{''.join(parts)}</svg>"
    )


def _text(x: float, top: float, words: str, anchor: str = "start") -> str:
    element = f'<text x="{x:g}" y="{top + 11:g}" text-anchor="{anchor}">{escape(words)}</text>'
    return element if words else ""
