"""A refereed game as one page, which needs nothing else and steps through it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from itertools import pairwise, takewhile
from xml.etree.ElementTree import fromstring, tostring

from ruleslawyer._authoring.pictures import Cell, Picture
from ruleslawyer._reports.picture_svg import ACCENT, Region, document, drawing, key, least_width
from ruleslawyer._reports.picture_text import cell_name, contents, description
from ruleslawyer._reports.text import layout, referee
from ruleslawyer._scenarios.referee import Frame, Replay


@dataclass(frozen=True)
class _Slide:
    kind: str
    text: str
    picture: Picture


def replay_page(result: Replay, frames: Sequence[Frame]) -> str:
    from jinja2 import StrictUndefined, Template  # slow to import

    slides = [_Slide(f.entry.kind, f.entry.text, f.picture()) for f in frames]
    # The Givens at the top make one position between them.
    if givens := list(takewhile(lambda slide: slide.kind == "given", slides)):
        slides[: len(givens)] = [replace(givens[-1], text="The starting position")]
    if refusal := result.refusal:
        slides.append(_Slide("refused", refusal.text, result.picture))
    pictures = [slide.picture for slide in slides]
    changes = [[], *(_changed(*each) for each in pairwise(pictures))]
    shapes: dict[str, int] = {}
    page = files(__package__).joinpath("replay_page.html").read_text("utf-8")
    template: Template = Template(
        page, autoescape=True, trim_blocks=True, undefined=StrictUndefined
    )
    return template.render(
        result=result,
        slides=[
            (slide, _drawn(slide.picture, cells, shapes), [*map(_in_words, cells)])
            for slide, cells in zip(slides, changes, strict=False)
        ],
        shapes=shapes,
        key=key(pictures),
        referee=referee,
        layout=layout,
    )


def _changed(before: Picture, after: Picture) -> list[Cell]:
    """The places that hold something else now. An area that is no longer drawn has been emptied."""
    was, now = ({c.label: c for c in (*p.hexes, *p.spaces, *p.areas)} for p in (before, after))
    gone = [Cell(label) for label, cell in was.items() if label not in now and cell.tokens]
    return [cell for label, cell in now.items() if was.get(label) != cell] + gone


def _in_words(cell: Cell) -> str:
    return f"{cell_name(cell)}: {contents(cell)}" if cell.tokens else f"{cell_name(cell)}: empty"


def _outline(region: Region) -> str:
    (x, y), (width, height) = region.centre, region.size
    is_round = abs(width - height) < 15  # a hex or a space
    width, height = (min(width, height) - 8,) * 2 if is_round else (width, height)
    return (
        f'<rect class="changed" x="{x - width / 2:g}" y="{y - height / 2:g}" width="{width:g}"'
        f' height="{height:g}" rx="{width / 2 if is_round else 7:g}" fill="none" stroke="{ACCENT}"'
        ' stroke-width="3.5" stroke-dasharray="5 7"/>'
    )


def _drawn(picture: Picture, changed: Sequence[Cell], shapes: dict[str, int]) -> str:
    """Most hexes stay as they were from step to step, so the page holds each shape just once."""
    width, height, body = drawing(picture, regions := list[Region]())
    labels = {cell.label for cell in changed}.difference(picture.marked)  # those are outlined
    body += "".join(_outline(r) for r in regions if r.cell.label in labels and not r.token)
    parts = (tostring(part, "unicode") for part in fromstring(f"<g>{body}</g>"))
    uses = (f'<use href="#s{shapes.setdefault(part, len(shapes))}"/>' for part in parts)
    drawn = document(width, height, "".join(uses), description(picture))
    return drawn.replace("<svg ", f'<svg style="min-width:{least_width(picture, width)}px" ', 1)
