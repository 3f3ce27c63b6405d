"""The web application: its pages, its templates, and what it shows when something goes wrong."""

import operator
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Flask, g, render_template, request, send_from_directory, url_for
from jinja2 import ChoiceLoader, PackageLoader
from markupsafe import Markup
from werkzeug.exceptions import HTTPException

from ruleslawyer._editing.wording import as_typed
from ruleslawyer._formats.chapters import CLAUSE_ID
from ruleslawyer._formats.model import Step
from ruleslawyer._reports.text import check, editions, simulation, verdict
from ruleslawyer._site import templating
from ruleslawyer._support.cache import adapter
from ruleslawyer._support.errors import Problem
from ruleslawyer._support.game_code import stopping_endless_code
from ruleslawyer._support.limits import FILE_BYTES, IMPORT_BYTES
from ruleslawyer._workbench.bench import Bench, ShipsWithUs, bench
from ruleslawyer._workbench.jobs import Jobs, problems_of
from ruleslawyer._workbench.views import (
    books,
    checking,
    clauses,
    errata,
    home,
    questions,
    references,
    scenarios,
    table,
)
from ruleslawyer._workbench.workspace import Workspace

#: What marks advice as being for someone at a terminal, or in a TOML file.
_FOR_TYPISTS = re.compile(
    r'`|(?<!\w)--\w|\[\w+\]| = "|to (?:waives|clauses)\b|\.(?:py|toml)\b|without quotes|merge them'
)


class _Application(Flask):
    def dispatch_request(self) -> Any:
        try:
            with stopping_endless_code():
                return super().dispatch_request()
        except SystemExit as error:  # a game's code may raise anything
            return _failure(error)

    def create_jinja_environment(self) -> Any:
        """The site's, so that its macros and filters serve here too."""
        environment = super().create_jinja_environment()
        site = templating.shared_environment()
        environment.loader = ChoiceLoader([PackageLoader(__package__), site.loader])  # type: ignore[list-item]
        environment.trim_blocks = environment.lstrip_blocks = True
        environment.undefined = site.undefined
        environment.globals |= site.globals
        environment.filters |= site.filters
        return environment


def application(workspace: Workspace, scratch: Path) -> Flask:
    app = _Application(__package__)
    app.config["MAX_FORM_MEMORY_SIZE"] = FILE_BYTES
    app.extensions["bench"] = Bench(workspace, scratch, Jobs(scratch, workspace.options))
    for view in (clauses, references, errata, questions, table, scenarios, checking):
        app.register_blueprint(view.pages, url_prefix="/games/<game>")
    for view in (home, books):
        app.register_blueprint(view.pages)
    app.add_url_rule(
        "/look/<name>", "look", lambda name: send_from_directory(templating.STATIC, name)
    )
    app.url_value_preprocessor(_take_the_game)
    app.url_defaults(_add_the_game(app))
    app.context_processor(_shared_values)
    app.register_error_handler(Exception, _failure)
    app.jinja_env.globals |= {"editions": editions, "reports": check, "UPLOAD_BYTES": IMPORT_BYTES}
    app.jinja_env.filters |= {
        "in_a_sentence": verdict.in_a_sentence,
        "in_play": simulation.in_a_verdict,
        "for_editors": _for_editors,
        "as_typed": as_typed,
        "named": _named,
        "pictured": _pictured,
        "as_json": lambda steps: adapter(tuple[Step, ...]).dump_json(steps).decode(),
    }
    app.jinja_env.tests["contains"] = operator.contains
    app.jinja_env.tests["overlaps"] = lambda some, others: not others.isdisjoint(some)
    return app


def _take_the_game(page: str | None, values: dict[str, Any] | None) -> None:
    g.key = (values or {}).pop("game", "")


def _add_the_game(app: Flask) -> Callable[[str, dict[str, Any]], None]:
    def add(page: str, values: dict[str, Any]) -> None:
        if app.url_map.is_endpoint_expecting(page, "game"):
            values.setdefault("game", g.key)

    return add


def _shared_values() -> dict[str, Any]:
    game = g.get("game")
    return {
        "game": game,
        "prose": game and game.prose,
        "result": game and game.result,
        "bench": bench(),
    }


def _failure(error: BaseException) -> tuple[str, int]:
    if isinstance(error, HTTPException):
        said = {404: "There is no such page, or it has gone.", 413: "That is too long to take."}
        status = error.code or 500
        problems: tuple[Problem, ...] = (Problem(said.get(status, f"{error.name}.")),)
    else:
        problems, status = problems_of(error), 422
    page = "problems.html" if "HX-Request" in request.headers else "failure.html"
    offers_a_copy = isinstance(error, ShipsWithUs)
    return render_template(page, problems=problems, offers_a_copy=offers_a_copy), status


def _for_editors(problem: Problem) -> Problem:
    """Less the advice that the page's own controls stand in for, and any path of this machine."""
    sentences = re.split(r"(?<=[.?]) (?=[A-Z`])", problem.fix)
    fix = " ".join(each for each in sentences if not _FOR_TYPISTS.search(each))
    place, home = problem.place, bench().workspace.home
    if place and place.path.is_relative_to(bench().scratch):
        place = None
    elif place and ".workbench" in place.path.parts:  # an upload
        place = replace(place, path=Path(place.path.name))
    elif place and place.path.is_relative_to(home):
        place = replace(place, path=place.path.relative_to(home))
    cause = problem.cause
    for name in g.game.spec.parameters if "game" in g else ():
        cause = re.sub(rf"\b{re.escape(name)}\b", f"“{name.replace('_', ' ')}”", cause)
    return Problem(cause, fix, place)


def _named(text: str) -> Markup:
    """With a link in place of each clause's id."""
    own, parts = g.get("game"), re.split(f"({CLAUSE_ID.pattern})", text)
    link = Markup('<a href="{}">{}</a>').format
    return Markup().join(
        link(own.clause_link(each), own.name_of(each)) if own and each in own.spec.clauses else each
        for each in parts
    )


def _pictured(html: Markup) -> Markup:
    """Text has its quotes escaped, so this finds only the pictures' own addresses."""
    address = url_for("clauses.picture", name="")
    return Markup(re.sub(r'(?<=<img src=")file:[^"]*/', lambda _: address, html))
