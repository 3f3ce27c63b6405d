"""The changes between two editions, as one page that a publisher could post."""

from pathlib import Path

from jinja2 import Environment, StrictUndefined

from ruleslawyer._authoring.words import listed
from ruleslawyer._editions.changes import EditionChanges, renumbering
from ruleslawyer._reports.text import editions, errata


def change_document(result: EditionChanges) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    template = environment.from_string(Path(__file__).with_suffix(".html").read_text("utf-8"))
    return template.render(
        result=result,
        names=[Path(each).name or "the current text" for each in (result.old, result.new)],
        moved=[*renumbering(result)],
        text=editions,
        effects=errata.effects,
        listed=listed,
    )
