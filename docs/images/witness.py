"""Draws witness.svg, the README's picture. Run it as `python docs/images/witness.py`."""

from collections.abc import Iterator
from pathlib import Path

from ruleslawyer._engine.workers import Effort, cores
from ruleslawyer._reading.cache import Cache, default_folder
from ruleslawyer._reading.files import write_text
from ruleslawyer._reports.svg import INK, description, document, drawing, text
from ruleslawyer._verdicts.baseline import Baseline
from ruleslawyer._verdicts.errata import ErratumResult, judge
from ruleslawyer._verdicts.witnesses import Side

from ruleslawyer import Picture, load

GAME, ERRATUM = "meltwater", "e10-march"
WIDTH, HEIGHT, QUIET, RED, GREEN = 720, 380, "#5a5c63", "#b3261e", "#17703f"
BOLD = ' font-weight="700"'


def figure(result: ErratumResult) -> str:
    assert result.comparison and result.comparison.witness
    witness = result.comparison.witness
    before = witness.example.pictures[0]
    basis = "The earlier rule is inferred. " * (result.earlier == "inferred")
    parts = [
        f'<rect x="1" y="1" width="{WIDTH - 2}" height="{HEIGHT - 2}" rx="10" fill="#fff"'
        ' stroke="#d0d3d8"/>',
        text((360, 36), f"Erratum: {result.title}", 18, INK, BOLD),
        text((360, 60), f"“{witness.move}”", 14, QUIET, ' font-style="italic"'),
        text((130, 100), "Before the move", 13, QUIET, BOLD),
        centred(before, 130),
        *outcome(witness.old, "Without the erratum", before, 360),
        *outcome(witness.new, "With the erratum", before, 590),
        text((360, 362), f"{basis}From: ruleslawyer errata {GAME} {ERRATUM}", 12, QUIET),
    ]
    told = f"{result.title}. {description(before)} {witness.move}."
    told += f" Without the erratum: {witness.old.says}. With it: {witness.new.says}."
    return document(WIDTH, HEIGHT, "".join(parts), told) + "\n"


def outcome(side: Side, label: str, before: Picture, x: int) -> Iterator[str]:
    """A move that is refused leaves the position as it was."""
    verdict, _, clauses = side.says.partition(" by ")
    yield text((x, 100), label, 13, QUIET, BOLD)
    yield centred(side.picture or Picture(hexes=before.hexes), x)
    yield text((x, 312), verdict.capitalize(), 15, RED if clauses else GREEN, BOLD)
    yield text((x, 330), clauses, 11, QUIET)


def centred(picture: Picture, x: int) -> str:
    width, height, body = drawing(picture)
    scale = min(200 / width, 180 / height)
    return f'<g transform="translate({x - width * scale / 2:g} 112)scale({scale:g})">{body}</g>'


if __name__ == "__main__":
    base = Baseline(load(GAME), Effort(cores(), Cache(default_folder())), [])
    write_text(Path(__file__).with_suffix(".svg"), figure(judge(base, ERRATUM)), overwrite=True)
