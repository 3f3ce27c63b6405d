"""Drafting an erratum, watching its verdict, and saving or adopting it."""

import re
import secrets
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Blueprint, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ruleslawyer._checks.baseline import Baseline, suite_of
from ruleslawyer._checks.errata import ErratumResult, Part, judge, sides, unheard
from ruleslawyer._checks.errata_run import judged
from ruleslawyer._editing.adoption import Adoption, adoption
from ruleslawyer._editing.drafts import Draft
from ruleslawyer._editing.edits import Edit, digest
from ruleslawyer._editing.wording import as_typed, as_written, tidied
from ruleslawyer._engine.amendments import Conflict
from ruleslawyer._formats.markdown import PARAMETERS
from ruleslawyer._formats.shown_values import with_values
from ruleslawyer._reports.text import drafts as examples
from ruleslawyer._reports.text.verdict import still_checking
from ruleslawyer._sentences.completion import completions
from ruleslawyer._sentences.editing import Editor
from ruleslawyer._support.errors import Problem, gathering, input_error
from ruleslawyer._support.limits import PIECES
from ruleslawyer._support.text import plain, read_text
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
from ruleslawyer._workbench.jobs import Task
from ruleslawyer._workbench.open_game import OpenGame

pages = Blueprint("errata", __name__)
LANE = "verdict"


@pages.get("/errata")
def index() -> str:
    game()
    return render_template("errata_list.html", drafts=drafts())


@pages.get("/errata/<id>")
def filed(id: str) -> str:
    erratum = {**game().book.errata, **game().book.variants}.get(id) or abort(404)
    keys = (f"without:{id}", "") if erratum.published else ("", f"with:{id}")
    job = start(LANE, ("erratum", id), _verdict, id, template="verdict.html", sides=keys)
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
    own = _draft(name)
    parts = [_part(own, id) for id in _clauses_of(own)]
    return render_template("draft.html", parts=parts, **_judging(name, own))


@pages.post("/drafts/<name>")
def edit(name: str) -> ResponseReturnValue:
    own, action, store = _filled_in(_draft(name)), request.form.get("do"), unsaved("drafts")
    store.put(name, own)
    here, path = url_for(".draft", name=name), own.path_in(game().book.folders.errata)
    if action == "discard":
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
    job = start(LANE, ("adoption", path), _plan, *given, template="adoption.html", name=name)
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
    return unsaved("drafts").get(name, Draft) or abort(404)


def _clauses_of(draft: Draft) -> list[str]:
    """Those that it lists, and any other that it alters."""
    parameters = game().spec.parameters
    numbered = (parameters[name].clause for name in draft.set if name in parameters)
    altered = *numbered, *draft.repeal, *draft.withdraw, *draft.rules, *draft.text
    return [*dict.fromkeys((*draft.clauses, *altered))]


def _part(draft: Draft, id: str) -> dict[str, Any]:
    """What the form offers for one clause."""
    rules, clause = game().rules, game().spec.clauses.get(id)
    unsettled = [
        q for q in game().questions if len(q.readings) > 1 and q.slug not in rules.readings
    ]
    listed = _clauses_of(draft)
    return {
        "id": id,
        "text": clause.text if clause else "",
        "parameters": [game().spec.parameters[name] for name in game().parameters_of(id)],
        "can_be_lifted": id in examples.restrictions_of(rules, [id]),
        "questions": [q for q in unsettled if [c for c in listed if c in q.clauses][:1] == [id]],
        "examples": [*examples.sentences_for(rules, id)] if rules.kinds and clause else [],
    }


def _filled_in(draft: Draft) -> Draft:
    form, spec, ids = request.form, game().spec, request.form.getlist("clauses")

    def under(table: str) -> dict[str, str]:
        return {key.partition(".")[2]: form[key] for key in form if key.startswith(f"{table}.")}

    numbers = {name: _value(text) for name, text in under("set").items() if name in spec.parameters}
    sentences = {id: [*filter(None, map(str.strip, form.getlist(f"rules.{id}")))] for id in ids}
    numbers = {name: v for name, v in numbers.items() if v != spec.parameters[name].value}
    sound = {n: v for n, v in numbers.items() if not isinstance(v, str) and abs(v) <= PIECES}
    texts = {}
    for id, typed in under("text").items():
        old = spec.clauses[id].text if id in spec.clauses else ""
        earlier = draft.text[id] if PARAMETERS in draft.text.get(id, "") else old
        if tidied(typed) != as_typed(old):
            texts[id] = with_values(as_written(typed, earlier), sound, spec, keeps_links=True)
    return replace(
        draft,
        title=" ".join(form["title"].split()),
        clauses=ids,
        kind=form.get("kind", draft.kind),
        source=form["source"].strip(),
        note=tidied(form["note"]),
        waives=form.getlist("waives"),
        repeal=form.getlist("repeal"),
        set=numbers,
        readings={slug: to for slug, to in (draft.readings | under("readings")).items() if to},
        rules={id: own for id, own in sentences.items() if own},
        text=texts,
    )


def _value(typed: str) -> bool | int | str:
    text = plain(typed)
    return (
        int(text)
        if re.fullmatch("-?[0-9]{1,9}", text)
        else {"true": True, "false": False}.get(text, text)
    )


def _judging(name: str, draft: Draft) -> dict[str, Any]:
    job, problems = None, list[Problem]()
    with gathering(problems):
        if not draft.is_empty:
            path, keys = str(game().path_of(draft, bench().scratch)), ("", f"draft:{name}")
            sides(game().rules, path)  # what can't be read is said at once
            job = start(
                LANE, ("erratum", path), _verdict, path, template="verdict.html", sides=keys
            )
    if not job:
        prepare()
    filed = draft.path_in(game().book.folders.errata)
    conflict = filed if draft.file and digest(filed) != draft.was else None
    return {"name": name, "draft": draft, "job": job, "problems": problems, "conflict": conflict}


def prepare() -> None:
    """Fills the cache with what every verdict needs, while the editor is still thinking."""
    if game().book.has_engine:
        start(LANE, "baseline", _prepare, template="")


def _prepare(task: Task, game: OpenGame) -> None:
    base = Baseline(game.rules, task.options, suite_of(game.rules, task.options.cache))
    base.prepare(for_workers=False)


def _verdict(
    task: Task, game: OpenGame, name: str, tells: bool = True
) -> tuple[str, ErratumResult]:
    """What is still to come, and the result so far."""
    if not game.book.has_engine:  # it is words alone, whatever it is called
        return "", replace(judge(Baseline(game.rules, task.options, ()), name), faults=())

    def tell(part: Part, so_far: ErratumResult) -> None:
        task.tell((still_checking(part), so_far))

    return "", judged(game.rules, [name], task.options, tell if tells else unheard).errata[0]


def _plan(
    task: Task, game: OpenGame, path: Path, target: Path, was: str, known: Any
) -> tuple[ErratumResult, Adoption]:
    _, result = known or _verdict(task, game, str(path), tells=False)
    task.progress("trying the edits on a copy")
    return result, adoption(game.rules, path, target, was) if result.passed else Adoption()
