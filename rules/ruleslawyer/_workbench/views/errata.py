"""Drafting an erratum, watching its verdict, and saving or adopting it."""

import secrets
from contextlib import suppress
from dataclasses import replace
from typing import Any

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ruleslawyer._checks.errata import sides
from ruleslawyer._editing.drafts import Draft
from ruleslawyer._editing.edits import Edit, digest
from ruleslawyer._engine.amendments import Conflict
from ruleslawyer._reports.text import drafts as examples
from ruleslawyer._sentences.completion import completions
from ruleslawyer._sentences.editing import Editor
from ruleslawyer._support.errors import Problem, gathering, input_error, refuse
from ruleslawyer._support.text import read_text
from ruleslawyer._workbench import draft_form, verdicts
from ruleslawyer._workbench.bench import (
    bench,
    drafts,
    game,
    go,
    job_key,
    require_own,
    start,
    unsaved,
    write,
)

pages = Blueprint("errata", __name__)


@pages.get("/errata")
def index() -> str:
    game()
    return render_template("errata_list.html", drafts=drafts())


@pages.get("/errata/<id>")
def filed(id: str) -> str:
    erratum = {**game().book.errata, **game().book.variants}.get(id) or abort(404)
    then = [f"without:{each}" for each in game().book.adopted_over(erratum)]
    keys = (
        ("+".join([*then, f"without:{id}"]), "+".join(then))
        if erratum.published
        else ("", f"with:{id}")
    )
    job = start(
        verdicts.LANE, ("erratum", id), verdicts.verdict, id, template="verdict.html", sides=keys
    )
    return render_template("erratum.html", erratum=erratum, job=job)


@pages.post("/drafts")
def begin() -> ResponseReturnValue:
    """From a clause, from a reading of a question, or from a draft's file."""
    book, form = game().book, request.form
    if "erratum" in form:
        erratum = {**book.errata, **book.variants}.get(form["erratum"])
        draft = Draft.of(erratum) if erratum and not erratum.published else abort(404)
        for name in (name for name, each in drafts().items() if each.file == draft.file):
            return go(url_for(".draft", name=name))
    elif "question" in form:
        question = book.questions.get(form["question"]) or abort(404)
        reading = question.readings.get(form["reading"]) or abort(404)
        kind = "clarification" if reading.letter == question.default else "change"
        ids = [*dict.fromkeys((*question.clauses, *reading.amendment.text))]
        draft = Draft(question.title, ids, kind, note=reading.text)
        draft.readings = {question.slug: reading.letter}
    else:
        id = game().clause_named(form["clause"])
        draft = Draft(f"A change to {book.spec.clauses[id].title or game().name_of(id)}", [id])
    unsaved("drafts").put(name := secrets.token_hex(4), draft)
    return go(url_for(".draft", name=name))


@pages.get("/drafts/<name>")
def draft(name: str) -> str:
    own, page = _draft(name), secrets.token_hex(4)
    parts = draft_form.parts_of(own)
    return render_template("draft.html", parts=parts, page=page, **_judging(name, own))


@pages.post("/drafts/<name>")
def edit(name: str) -> ResponseReturnValue:
    kept, form, store = _draft(name), request.form, unsaved("drafts")
    own = replace(draft_form.filled_in(kept), version=kept.version + 1, page=form["page"])
    if kept.page != own.page and str(kept.version) != form["version"]:
        store.put(name := secrets.token_hex(4), replace(own, file="", was=""))
        notice = "That draft was also edited in another tab, so this is now a separate one."
        return go(url_for(".draft", name=name), notice)
    store.put(name, own)
    action = form.get("do")
    here, path = url_for(".draft", name=name), own.path_in(game().book.folders.errata)
    if action == "delete":
        if any(path.with_suffix(each).exists() for each in (".py", ".feature")):
            raise input_error(
                "It has code or scenarios beside it, so a programmer should delete it."
            )
        bench().notices.append(f"Deleted {write(Edit(path, None, own.was))}.")
    if action in ("discard", "delete"):
        store.drop(name)
        return go(url_for(".index"))
    if action == "add":
        own.clauses = [*dict.fromkeys([*own.clauses, game().clause_named(request.form["another"])])]
        store.put(name, own)
        return go(here)
    if action == "fork":
        store.put(name, replace(own, file="", was=""))
        return go(here, "Yours is now a draft of its own. The other file is left as it is.")
    if action == "reopen":
        store.put(name, Draft.of(game().book.erratum(path.stem)))
        return go(here)
    if action == "save":
        refuse(draft_form.wrong_numbers(own))
        with suppress(Conflict):  # but any file that can't be read would stop every command
            sides(game().rules, str(game().path_of(own, bench().scratch)))
        written = write(Edit(path, own.toml(game().book.name), own.was))
        store.put(name, replace(own, file=path.name, original=read_text(path), was=digest(path)))
        return go(here, f"Saved as {written}. It isn't part of the rules until it is adopted.")
    if action == "adopt":
        require_own()
        return go(url_for(".adopting", name=name))
    return render_template("draft_verdict.html", **_judging(name, own))


@pages.get("/completions/<id>")
def complete(id: str) -> str:
    rules = game().rules
    typed, kinds = request.args.get(f"rules.{id}", ""), examples.kinds_of(rules, id)
    return render_template("completions.html", words=completions(Editor(rules), typed, kinds))


@pages.get("/drafts/<name>/adoption")
def adopting(name: str) -> str:
    own = _draft(name)
    path, target = game().path_of(own, bench().scratch), own.path_in(game().book.folders.errata)
    verdict = bench().jobs.known(job_key(("erratum", str(path))))
    known = verdict.outcome().value if verdict and verdict.outcome().is_final else None
    given = path, target, own.was, known
    questions = (game().book.questions[slug] for slug in own.readings)
    tags = {f"{q.slug}={to}" for q in questions for to in q.readings if to != own.readings[q.slug]}
    job = start(
        verdicts.LANE,
        ("adoption", path),
        verdicts.plan,
        *given,
        template="adoption.html",
        name=name,
        overruled=tags,
    )
    return render_template("adopting.html", draft=own, name=name, job=job)


@pages.post("/drafts/<name>/adoption")
def adopt(name: str) -> ResponseReturnValue:
    """Only the plan that was shown, for the draft and the files as they still are."""
    job = bench().jobs.known(job_key(("adoption", game().path_of(_draft(name), bench().scratch))))
    if not (job and job.id == request.form["job"] and (shown := job.outcome().value)):
        cause = "The draft or the game's files have changed since this was worked out."
        raise input_error(cause, "Nothing was written. Reload the page.")
    edits = shown[1].edits or abort(404)
    written = write(*edits)
    unsaved("drafts").drop(name)
    return go(url_for(".filed", id=edits[-1].path.stem), f"Adopted. Changed: {written}.")


def _draft(name: str) -> Draft:
    game()
    gone = "That draft has been adopted or discarded."
    return unsaved("drafts").get(name, Draft) or abort(go(url_for(".index"), gone))


def _judging(name: str, draft: Draft) -> dict[str, Any]:
    job, problems = None, list[Problem]()
    with gathering(problems):
        refuse(draft_form.wrong_numbers(draft))
        if not draft.is_empty:
            path, keys = str(game().path_of(draft, bench().scratch)), ("", f"draft:{name}")
            sides(game().rules, path)  # what can't be read is said at once
            job = start(
                verdicts.LANE,
                ("erratum", path),
                verdicts.verdict,
                path,
                template="verdict.html",
                sides=keys,
            )
    if not job:
        verdicts.prepare()
    filed = draft.path_in(game().book.folders.errata)
    conflict = filed if draft.file and digest(filed) != draft.was else None
    return {"name": name, "draft": draft, "job": job, "problems": problems, "conflict": conflict}
