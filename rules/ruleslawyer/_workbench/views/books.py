"""Bringing a rulebook in: as a new project, as a newer edition, or to compare with another."""

import re
import secrets
import shutil
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ruleslawyer._editing.wording import dead_references
from ruleslawyer._editions.changes import EditionChanges
from ruleslawyer._editions.compare import EditionSource, compare_editions
from ruleslawyer._editions.update import proposed_update, update_project
from ruleslawyer._engine.project import Folders
from ruleslawyer._importing.ids import slug_of
from ruleslawyer._importing.project import LEFT_OUT, import_project, name_for
from ruleslawyer._reports.change_document import change_document
from ruleslawyer._reports.text import editions
from ruleslawyer._support.errors import input_error
from ruleslawyer._workbench.bench import bench, go
from ruleslawyer._workbench.jobs import Job, Task
from ruleslawyer._workbench.open_game import stamp_of
from ruleslawyer._workbench.workspace import Listed, Unsaved

pages = Blueprint("books", __name__)
_LANE = "book"


@dataclass
class Upload:
    """The names of its files by their part, which is "old", "new" or "faq"."""

    files: dict[str, str]
    updates: str = ""  # the key of the game that it is a newer edition of
    #: The editor's word on which old rule a new one is, by their ids. It is "" for none.
    pairs: dict[str, str] = field(default_factory=dict)


@pages.get("/books")
def index() -> str:
    uploads = {name: own for name in _store().names() if (own := _store().get(name, Upload))}
    imported = [*filter(_is_imported, bench().workspace.games().values())]
    return render_template("books.html", uploads=uploads, imported=imported)


@pages.post("/books")
def upload() -> ResponseReturnValue:
    given = {part: f for part in ("old", "new", "faq") if (f := request.files.get(part))}
    if "new" not in given or (request.form["do"] == "compare" and "old" not in given):
        raise input_error("A file is missing.", "Choose it, or drop it on its box.")
    own = Upload({part: _file_name(each.filename or "") for part, each in given.items()})
    own.updates, name = request.form.get("updates", ""), secrets.token_hex(4)
    for part, path in _paths(name, own).items():
        _store().write(path, given[part].read())
    if "old" in own.files or own.updates:
        _store().put(name, own)
        return go(url_for(".comparison", name=name))
    return _import(name, own, request.form.get("name", ""))


@pages.get("/books/<name>")
def comparison(name: str) -> str:
    own = _store().get(name, Upload) or abort(404)
    return render_template("comparing.html", name=name, upload=own, job=_comparing(name, own))


@pages.post("/books/<name>")
def act(name: str) -> ResponseReturnValue:
    own, form = _store().get(name, Upload) or abort(404), request.form
    here = url_for(".comparison", name=name)
    if form["do"] == "discard":
        _store().drop(name)
        shutil.rmtree(_store().folder / name, ignore_errors=True)
        return go(url_for(".index"))
    if form["do"] == "import":
        return _import(name, own, "")
    if form["do"] == "update":
        if (shown := _comparing(name, own)).id != form["job"] or not shown.outcome().value:
            cause = "The project's files have changed since this comparison was made."
            raise input_error(cause, "Nothing was written. Reload the page.")
        paths = _paths(name, own)
        update_project(_updated(own).folders, paths["new"], paths.get("faq"), True, own.pairs)
        _store().drop(name)
        shutil.rmtree(_store().folder / name, ignore_errors=True)
        notice = "The project now has this edition. The earlier one is in its folder editions."
        return go(url_for("references.index", game=own.updates), notice)
    if form["do"] == "reset":
        own.pairs = {}
    else:
        changes = _changes(name, own)
        new, old = (_rule_named(changes, side, form[side]) for side in ("new", "old"))
        own.pairs = {k: v for k, v in own.pairs.items() if v != old or not old} | {new: old}
    _store().put(name, own)
    return go(here, "The pairing is corrected." * (form["do"] != "reset"))


@pages.get("/books/<name>/changes.html")
def document(name: str) -> ResponseReturnValue:
    changes = _changes(name, _store().get(name, Upload) or abort(404))
    return Response(change_document(changes), headers={"Content-Disposition": "attachment"})


@pages.get("/imports/<id>")
def importing(id: str) -> str:
    return render_template("importing.html", job=bench().jobs.get(id) or abort(404))


def _store() -> Unsaved:
    return bench().workspace.unsaved("books")


def _file_name(sent: str) -> str:
    """Its own name where that is safe, since a project is named for it."""
    name = re.sub(r"[^\w. ()-]", "_", re.split(r"[/\\]", sent)[-1]).strip(". ")
    return name[-60:] or "rulebook"


def _paths(name: str, own: Upload) -> dict[str, Path]:
    return {part: _store().folder / name / part / file for part, file in own.files.items()}


def _is_imported(game: Listed) -> bool:
    return game.is_own and (game.folders.root / LEFT_OUT).exists()


def _updated(own: Upload) -> Listed:
    game = bench().workspace.games().get(own.updates)
    return game if game and game.is_own else abort(404)


def _import(name: str, own: Upload, wanted: str) -> ResponseReturnValue:
    paths = _paths(name, own)
    game = name_for(Path(f"{slug_of(wanted, 6)}.txt") if slug_of(wanted, 6) else paths["new"])
    spent = None if _store().get(name, Upload) else _store().folder / name
    work = partial(_imported, paths, game, bench().workspace.home, spent)
    job = bench().jobs.start("import", object(), work, "imported.html", made=game)
    return go(url_for(".importing", id=job.id))


def _imported(
    paths: dict[str, Path], name: str, home: Path, spent: Path | None, task: Task
) -> dict[str, Any]:
    task.progress("reading the rulebook")
    try:
        made = import_project(paths["new"], paths.get("faq"), name, home)
        dead = dead_references(made.spec)
        return {"title": made.spec.title, "rows": editions.import_rows(made), "dead": dead}
    finally:
        if spent:
            shutil.rmtree(spent, ignore_errors=True)


def _comparing(name: str, own: Upload) -> Job:
    game = _updated(own) if own.updates else None
    key = name, tuple(own.pairs.items()), game and stamp_of(game)
    work = partial(_compared, _paths(name, own), game.folders if game else None, own.pairs)
    return bench().jobs.start(
        _LANE, key, work, "comparison.html", name=name, upload=own, labels=_labels
    )


def _compared(
    paths: dict[str, Path], project: Folders | None, pairs: dict[str, str], task: Task
) -> EditionChanges:
    task.progress("reading both editions")
    if project:
        return proposed_update(project, paths["new"], paths.get("faq"), pairs)
    old, new = (EditionSource(str(paths[part]), paths.get("faq")) for part in ("old", "new"))
    return compare_editions(old, new, None, None, task.options, pairs)


def _changes(name: str, own: Upload) -> EditionChanges:
    found: EditionChanges = _comparing(name, own).outcome().value or abort(404)
    return found


def _labels(changes: EditionChanges, side: str) -> dict[str, str]:
    """What an editor knows each rule of one edition by. Where that is ambiguous, it has the id."""
    own = [(getattr(rule, f"{side}_id"), getattr(rule, side)) for rule in changes.rules]
    counts = Counter(label for _, label in own)
    return {id: label if counts[label] == 1 else f"{label} ({id})" for id, label in own if id}


def _rule_named(changes: EditionChanges, side: str, typed: str) -> str:
    known = {label: id for id, label in _labels(changes, side).items()}
    if (name := typed.strip()) not in known and (name or side == "new"):
        fix = "Give its number as printed, or its title if it has none."
        raise input_error(f'The {side} edition has no rule "{name}".', fix)
    return known.get(name, "")
