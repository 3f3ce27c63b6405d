"""A refereed game as one page, which needs nothing else and steps through it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from html import escape
from importlib.resources import files
from itertools import takewhile
from string import Template
from xml.etree.ElementTree import fromstring, tostring

from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._reports.picture_svg import description, document, drawing, key
from ruleslawyer._reports.text.layout import prose
from ruleslawyer._reports.text.referee import caveats, grounds, summary
from ruleslawyer._scenarios.referee import Frame, Refusal, Replay


@dataclass(frozen=True)
class _Slide:
    kind: str
    line: int
    text: str
    picture: Picture
    why: str = ""  # HTML


def replay_page(result: Replay, frames: Sequence[Frame]) -> str:
    slides = [_Slide(f.entry.kind, f.entry.line, f.entry.text, f.picture()) for f in frames]
    # The Givens at the top make one position between them.
    if givens := list(takewhile(lambda slide: slide.kind == "given", slides)):
        slides[: len(givens)] = [replace(givens[-1], text="The starting position")]
    if refusal := result.refusal:
        why = "".join(_why(refusal))
        slides.append(_Slide("refused", refusal.line, refusal.text, result.picture, why))
    legend = key(slide.picture for slide in slides)
    shapes: dict[str, int] = {}
    positions = "\n".join(_position(slide, shapes) for slide in slides)
    page = files(__package__).joinpath("replay_page.html").read_text("utf-8")
    return Template(page).substitute(
        title=escape(f"{result.title}: {result.record.path.name}"),
        summary=escape(summary(result)),
        notes="".join(f"<p>{escape(each)}</p>" for each in caveats(result, result.assumed)),
        positions=positions,
        shapes="".join(f'<g id="s{n}">{shape}</g>' for shape, n in shapes.items()),
        moves="\n".join(map(_move, slides)),
        key="".join(f"<li>{drawn}{escape(name)}</li>" for name, drawn in legend.items()),
    )


def _position(slide: _Slide, shapes: dict[str, int]) -> str:
    caption = slide.picture.caption
    heading = f"<h2>{escape(slide.text)}</h2><p>{escape(caption[:1].upper() + caption[1:])}</p>"
    return f"<section>{heading}{slide.why}{_drawn(slide.picture, shapes)}</section>"


def _drawn(picture: Picture, shapes: dict[str, int]) -> str:
    """Most hexes stay as they were from step to step, so the page holds each shape just once."""
    width, height, body = drawing(picture)
    parts = (tostring(part, "unicode") for part in fromstring(f"<g>{body}</g>"))
    uses = (f'<use href="#s{shapes.setdefault(part, len(shapes))}"/>' for part in parts)
    return document(width, height, "".join(uses), description(picture))


def _move(slide: _Slide) -> str:
    label = f"<small>{slide.line or 'left out'}</small> {escape(slide.text)}"
    return f'<li class="{slide.kind.replace(" ", "-")}"><button type="button">{label}</button></li>'


def _why(refusal: Refusal) -> Iterator[str]:
    yield f'<div class="why"><p><b>{refusal.kind.capitalize()}.</b> {escape(grounds(refusal))}</p>'
    for clause in refusal.clauses:
        text = f"{prose(clause.text)} ({clause.source})"
        yield f"<p><b>{escape(clause.id)}</b> {escape(text)}</p>"
    yield "</div>"
