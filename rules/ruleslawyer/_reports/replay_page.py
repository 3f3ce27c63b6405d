"""A refereed game as one page, which needs nothing else and steps through it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from itertools import takewhile
from xml.etree.ElementTree import fromstring, tostring

from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._reports.picture_svg import document, drawing, key
from ruleslawyer._reports.picture_text import description
from ruleslawyer._reports.text import layout, referee
from ruleslawyer._scenarios.referee import Frame, Replay


@dataclass(frozen=True)
class _Slide:
    kind: str
    line: int
    text: str
    picture: Picture


def replay_page(result: Replay, frames: Sequence[Frame]) -> str:
    from jinja2 import StrictUndefined, Template  # slow to import

    slides = [_Slide(f.entry.kind, f.entry.line, f.entry.text, f.picture()) for f in frames]
    # The Givens at the top make one position between them.
    if givens := list(takewhile(lambda slide: slide.kind == "given", slides)):
        slides[: len(givens)] = [replace(givens[-1], text="The starting position")]
    if refusal := result.refusal:
        slides.append(_Slide("refused", refusal.line, refusal.text, result.picture))
    shapes: dict[str, int] = {}
    page = files(__package__).joinpath("replay_page.html").read_text("utf-8")
    template: Template = Template(
        page, autoescape=True, trim_blocks=True, undefined=StrictUndefined
    )
    return template.render(
        result=result,
        slides=[(slide, _drawn(slide.picture, shapes)) for slide in slides],
        shapes=shapes,
        key=key(slide.picture for slide in slides),
        referee=referee,
        layout=layout,
    )


def _drawn(picture: Picture, shapes: dict[str, int]) -> str:
    """Most hexes stay as they were from step to step, so the page holds each shape just once."""
    width, height, body = drawing(picture)
    parts = (tostring(part, "unicode") for part in fromstring(f"<g>{body}</g>"))
    uses = (f'<use href="#s{shapes.setdefault(part, len(shapes))}"/>' for part in parts)
    return document(width, height, "".join(uses), description(picture))
