"""The list of games, a copy of one that ships, and the state of a job."""

import shutil
from contextlib import suppress

from flask import Blueprint, abort, g, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ruleslawyer._engine.new_project import start_project
from ruleslawyer._formats.validation import read_toml
from ruleslawyer._support.errors import InputError
from ruleslawyer._workbench.bench import bench, game, go, listed
from ruleslawyer._workbench.workspace import Listed

pages = Blueprint("home", __name__)


@pages.get("/")
def games() -> str:
    found = bench().workspace.games().values()
    return render_template("home.html", games=[(each, _title(each)) for each in found])


def _title(each: Listed) -> str:
    with suppress(InputError):  # its own page says what is wrong
        return str(read_toml(each.folders.spec / "game.toml").data.get("title", each.key))
    return each.key


@pages.post("/games/<game>/copy")
def copy() -> ResponseReturnValue:
    workspace = bench().workspace
    made = start_project(request.form["name"].strip(), workspace.home, listed().folders.game)
    key = workspace.key_of(made.root.name)
    old, new = (workspace.unsaved("games", each).folder for each in (listed().key, key))
    if old.is_dir() and old != new:
        shutil.copytree(old, new, dirs_exist_ok=True)
    here, there = (url_for("clauses.contents", game=each) for each in (listed().key, key))
    page = request.headers.get("HX-Current-URL", "").partition(here)[2]
    return go(there + page, f"This is now your own copy, in the folder {made.root.name}.")


@pages.route("/jobs/<id>", methods=["GET", "POST"])
def job(id: str) -> str:
    """Its progress, and its result too if the page hasn't `seen` that. A POST stops it."""
    found = bench().jobs.get(id) or abort(404)
    if request.method == "POST":
        found.cancel()
    g.key = found.game
    is_news = (outcome := found.outcome()).version != request.args.get("seen", type=int)
    if found.game and is_news:
        game()
    return render_template("job.html", job=found, outcome=outcome, is_news=is_news, is_a_poll=True)
