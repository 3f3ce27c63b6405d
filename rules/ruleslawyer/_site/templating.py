"""The templates, and the filters that they share. HTML templates escape all that they are given."""

import ast
import inspect
import re
from functools import cache
from itertools import chain
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup
from sphinx.highlighting import PygmentsBridge

from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._authoring.words import counted, listed
from ruleslawyer._code.source import Source
from ruleslawyer._formats.markdown import shown
from ruleslawyer._reports import picture_svg
from ruleslawyer._reports.bar_chart import odds_chart, ranking_chart
from ruleslawyer._reports.picture_text import description
from ruleslawyer._reports.text import errata, odds, play, proofs, scenarios, simulation
from ruleslawyer._reports.text.layout import decimal, fraction, sentence, spaced
from ruleslawyer._reports.text.odds import shift_row
from ruleslawyer._site import defects, errata_sheet, markdown, sheet_rows
from ruleslawyer._site.game_model import entry_anchor
from ruleslawyer._site.search import example_id

STATIC, TEMPLATES = Path(__file__).with_name("static"), Path(__file__).with_name("templates")
#: Each level of evidence, strongest first: its name on a page, and exactly what it means.
LEVELS = {
    "proved": (
        "Invariant proved",
        "Its examples pass, and the invariants named beside it are proved for every position. "
        "The proof covers those statements, and not the whole clause.",
    ),
    "sampled": (
        "Sampled",
        "Its examples pass, and the invariants named beside it held in random games. "
        "They are not proved.",
    ),
    "example": ("Examples pass", "The engine plays its examples as they are written."),
    "no effect on play": ("No effect on play", "It is flavour or advice, with nothing to check."),
    "unchecked": ("Unchecked", "Nothing has been run that shows the engine follows it."),
    "failing": ("Failing", "One of its examples or invariants fails."),
}


def render(template: str, **values: object) -> str:
    return shared_environment().get_template(template).render(values)


@cache
def shared_environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("ruleslawyer._site"),
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals |= {
        "LEVELS": LEVELS,
        "HARMS": defects.HARMS,
        "EARLIER": errata.EARLIER,
        "WORDING_ONLY": errata.WORDING_ONLY,
        "SAME_POSITION": errata.SAME_POSITION,
        "audit_tally": proofs.audit_tally,
        "counted": counted,
        "is_repealed": errata_sheet.is_repealed,
    }
    environment.filters |= {
        "chained": lambda lists: list(chain.from_iterable(lists)),
        "chart": lambda result, index: Markup(odds_chart(result, index)),
        "code": _code,
        "decimal": decimal,
        "fraction": fraction,
        "odds_command": odds.command,
        "odds_rows": odds.rows,
        "effects": errata.effects,
        "example_id": example_id,
        "flattened": errata_sheet.flattened,
        "key": lambda pictures: {name: Markup(s) for name, s in picture_svg.key(pictures).items()},
        "listed": listed,
        "markdown": markdown.html,
        "ranking_chart": lambda ranking, slugs: Markup(ranking_chart(ranking, slugs)),
        "sample": simulation.sample,
        "md": _as_markdown,
        "plain": shown,
        "entry_anchor": entry_anchor,
        "plain_redline": markdown.plain_redline,
        "play_tally": play.play_tally,
        "reach": play.reach,
        "record_lines": scenarios.record_lines,
        "sections": sheet_rows.sections,
        "sentence": sentence,
        "shift_row": shift_row,
        "spaced": spaced,
        "svg": _svg,
        "term_anchor": markdown.term_anchor,
        "value": sheet_rows.value_text,
    }
    return environment


@cache
def _code(source: Source) -> Markup:
    """A rule as it was written; or, if a repeal has rewritten it, as it now runs."""
    running = ast.unparse(source.tree)
    is_python = source.rule.place.path.suffix == ".py"  # or else it is made from a sentence
    written = inspect.getsource(source.rule.function) if is_python else running
    text = written if ast.unparse(ast.parse(written)) == running else running
    return Markup(PygmentsBridge().highlight_block(text, "python", force=True))


def _svg(picture: Picture) -> Markup:
    """On a screen too narrow for its labels, it scrolls and shrinks no further."""
    width, height, body = picture_svg.drawing(picture)
    drawn = picture_svg.document(width, height, body, description(picture))
    least = picture_svg.least_width(picture, width)
    return Markup(f'<div class="rl-scroll" style="--least:{least}px">{drawn}</div>')


def _as_markdown(text: object) -> str:
    """Text on one line, which Markdown will show as it is."""
    escaped = re.sub(r"[\\`*_{}\[\]<>&#|~$]", r"\\\g<0>", " ".join(str(text).split()))
    return re.sub(r"^(\d*)([-+]|(?<=\d)[.)])(?= )", r"\1\\\2", escaped)
