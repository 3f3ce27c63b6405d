"""Reading the rules, and rewording one."""

from dataclasses import dataclass, replace
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from ruleslawyer._checks.evidence import evidence
from ruleslawyer._checks.redlines import is_edited, redline
from ruleslawyer._editing.edits import digest, refuse_outside
from ruleslawyer._editing.wording import (
    as_written,
    dead_references,
    reworded,
    tidied,
    with_its_numbers,
)
from ruleslawyer._formats.lock_file import accept, lock_of
from ruleslawyer._formats.model import Clause
from ruleslawyer._scenarios.runner import ScenarioResult
from ruleslawyer._site.examples import illustrate
from ruleslawyer._site.search import search_documents, search_script
from ruleslawyer._support.errors import Problem, gathering, input_error
from ruleslawyer._workbench.bench import bench, game, go, listed, require_own, unsaved, write
from ruleslawyer._workbench.verdicts import prepare
from ruleslawyer._workbench.views.checking import last_check

pages = Blueprint("clauses", __name__)


@dataclass
class Rewording:
    text: str
    old: str  # the clause's text when this began
    was: str  # and the digest of its file


@pages.get("/")
def contents() -> str:
    dead = dead_references(game().book.spec)
    return render_template("contents.html", dead=dead, rewording=unsaved("wording").names())


@pages.get("/search")
def search() -> str:
    game()
    return render_template("search.html")


@pages.get("/search.js")
def documents() -> Response:
    own = game()
    found = search_documents(own.rules)
    for each in found:
        each["address"] = own.address_of_document(each)
    return Response(search_script("game", found), mimetype="text/javascript")


@pages.get("/chapters/<int:n>")
def chapter(n: int) -> str:
    found = game().spec.chapters[n : n + 1] or abort(404)
    checked = last_check()
    levels = {each.clause: each.level for each in checked.evidence} if checked else {}
    return render_template("chapter_text.html", chapter=found[0], levels=levels)


@pages.get("/pictures/<path:name>")
@pages.get("/pictures/", defaults={"name": ""})
def picture(name: str) -> ResponseReturnValue:
    shown = game().prose.pictures.items()
    response = send_file(
        next((p for key, p in shown if key.endswith(f"/{name}")), None) or abort(404)
    )
    response.headers["Content-Security-Policy"] = (
        "sandbox; default-src 'none'; style-src 'unsafe-inline'"
    )
    return response


@pages.get("/clauses/<id>")
def clause(id: str) -> str:
    own, checked = _clause(id), last_check()
    if not bench().jobs.is_busy():
        prepare()
    examples = [illustrate(game().rules, each) for each in game().scenarios_of(id)]
    results = [
        ScenarioResult(s.name, s.place, s.tags, "passed" if each.passed else "failed")
        for each in examples
        if each.ran and (s := each.scenario)
    ]
    claims, play = (checked.claims, checked.play) if checked else ((), None)
    level = next(e.level for e in evidence(game().rules, results, claims, play) if e.clause == id)
    return render_template(
        "clause.html",
        clause=own,
        level=level,
        examples=[each for each in examples if each.failure or not each.rivals],
        checked={claim.id: claim for claim in claims},
        is_being_reworded=bool(unsaved("wording").get(id, Rewording)),
    )


@pages.get("/clauses/<id>/wording")
def wording(id: str) -> str:
    own = _clause(id)
    work = unsaved("wording").get(id, Rewording)
    work = work or Rewording(own.text, own.text, digest(own.place.path))
    return render_template("wording_form.html", **_preview(own, work))


@pages.post("/clauses/<id>/wording")
def reword(id: str) -> ResponseReturnValue:
    own, form, old = _clause(id), request.form, tidied(request.form["old"])
    text = as_written(form["text"], with_its_numbers(game().book.spec, id, old))
    work = Rewording(text, old, form["was"])
    unsaved("wording").put(id, work)
    if form.get("do") == "discard" or work.text == work.old:
        unsaved("wording").drop(id)
    if form.get("do") == "discard":
        return go(url_for(".clause", id=id))
    if form.get("do") != "save" or digest(own.place.path) != form.get("seen", work.was):
        return render_template("wording_preview.html", **_preview(own, work))
    edit = reworded(game().book.spec, id, work.text)
    written = write(replace(edit, was=form.get("seen", work.was)))
    unsaved("wording").drop(id)
    return go(url_for(".clause", id=id), f"Saved in {written}.")


def _preview(own: Clause, work: Rewording) -> dict[str, Any]:
    with gathering(problems := list[Problem]()):
        reworded(game().book.spec, own.id, work.text)
    now = digest(own.place.path)
    return {
        "clause": own,
        "work": work,
        "problems": problems,
        "marked": is_edited(own.text, work.text) and redline(own.id, own.text, work.text),
        "seen": now if now != work.was else "",
        "theirs": own.text != work.old and redline(own.id, work.old, own.text),
        "has_a_lock": lock_of(game().book.spec).exists(),
    }


@pages.post("/confirm")
def confirm() -> ResponseReturnValue:
    """Only what the page showed, so that words which came later are never confirmed unseen."""
    require_own()
    spec, ids = game().book.spec, request.form.getlist("id")
    if request.form.get("stamp") != game().stamp:
        raise input_error("The rules have changed since this page was shown.", "Reload it.")
    refuse_outside(lock_of(spec), listed().folders.root)
    accept(spec, ids)
    return go(url_for(".clause", id=ids[0]) if ids else url_for("checking.page"), "Confirmed.")


def _clause(id: str) -> Clause:
    return game().book.spec.clauses.get(id) or abort(404)
