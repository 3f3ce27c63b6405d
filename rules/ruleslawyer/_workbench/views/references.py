"""Going through the references that lead nowhere, or no longer to the rule that they meant."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ruleslawyer._editing.edits import digest
from ruleslawyer._editing.wording import repointed
from ruleslawyer._editions.update import stale_references
from ruleslawyer._formats.citations import citations
from ruleslawyer._workbench.bench import game, go, write

pages = Blueprint("references", __name__)
_SHOWN, _AROUND = 200, 160  # references; characters on each side of one


@pages.get("/references")
def index() -> str:
    found = _faulty()
    return render_template("references.html", shown=[*islice(found, _SHOWN)], more=len([*found]))


@pages.post("/references")
def correct() -> ResponseReturnValue:
    spec, form = game().book.spec, request.form
    every = (each for own in citations(spec).values() for each in own)
    here = (each for each in every if game().address_of(each.place) == form["at"])
    cited = next((each for each in here if each.number == form["cited"]), None) or abort(404)
    written = write(replace(repointed(spec, cited, form["number"]), was=form["was"]))
    return go(url_for(".index"), f"{cited.number} is now {form['number']}, in {written}.")


def _faulty() -> Iterator[dict[str, Any]]:
    spec = game().book.spec
    stale = {
        (each.place, each.number): each for each in stale_references(game().book.folders, spec)
    }
    for chapter in spec.chapters:
        was = digest(chapter.path)
        for id, spans in chapter.spans.items():
            for each in citations(spec)[id]:
                if (meant := stale.get((each.place, each.number))) or not each.clause:
                    start = sum(len(span.text) for span in spans[: each.span])
                    text = "".join(span.text for span in spans)
                    before, after = text[: start + each.start], text[start + each.end :]
                    around = (
                        before[-_AROUND:],
                        text[len(before) : start + each.end],
                        after[:_AROUND],
                    )
                    yield {"id": id, "cited": each, "meant": meant, "around": around, "was": was}
