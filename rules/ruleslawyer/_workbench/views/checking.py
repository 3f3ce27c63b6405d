"""Checking a game, and publishing its site."""

from argparse import ArgumentParser
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from flask import Blueprint, render_template, request, send_from_directory, url_for
from flask.typing import ResponseReturnValue

from ruleslawyer._checks.check import CheckResult, check
from ruleslawyer._editing.edits import refuse_outside
from ruleslawyer._site.build import build
from ruleslawyer._site.game_model import site_game
from ruleslawyer._site.output import earlier_build
from ruleslawyer._workbench.bench import bench, game, go, job_key, listed, start
from ruleslawyer._workbench.jobs import Job, Task
from ruleslawyer._workbench.open_game import OpenGame

pages = Blueprint("checking", __name__)
#: The site's own pages have scripts in them. A picture from a rulebook may not run any.
_PAGE, _FILE = "default-src 'self' 'unsafe-inline' data:; frame-ancestors 'none'", "sandbox"


@dataclass(frozen=True)
class Checked:
    result: CheckResult
    is_published: bool = False
    faults: tuple[str, ...] = ()  # of the site
    files: tuple[str, ...] = ()  # to print


def last_check() -> CheckResult | None:
    """Only if no file has changed since."""
    checked = (job := _job()) and job.outcome().value
    return checked.result if checked else None


@pages.get("/check")
def page() -> str:
    return render_template("checking.html", job=_job())


@pages.post("/check")
def run() -> ResponseReturnValue:
    workspace, out = bench().workspace, _site() if request.form["do"] == "publish" else None
    if out:
        refuse_outside(out, workspace.home)
        earlier_build(out)  # refuses a folder now, rather than after the checks
    bench().jobs.forget(job_key("check"))
    given = out, workspace.commands
    start("check", "check", _check, *given, template="checked.html", out=out, stamp=game().stamp)
    return go(url_for(".page"))


@pages.get("/site/<path:name>")
def published(name: str) -> ResponseReturnValue:
    response = send_from_directory(_site(), name)
    if not name.endswith(".pdf"):
        response.headers["Content-Security-Policy"] = _PAGE if name.endswith(".html") else _FILE
    return response


def _job() -> Job | None:
    return bench().jobs.known(job_key("check"))


def _site() -> Path:
    return (listed().folders.root if listed().is_own else bench().workspace.home) / "build" / "site"


def _check(
    task: Task,
    game: OpenGame,
    out: Path | None,
    commands: Callable[[], Mapping[str, ArgumentParser]],
) -> Checked:
    if not out:
        return Checked(check(game.rules, task.options))
    shown = site_game(game.rules, task.options)
    task.tell(Checked(shown.result))
    task.progress("building the site")
    shown.is_printed = True
    faults = build([shown], commands(), out)
    return Checked(shown.result, True, (*faults,), (*map(shown.printed, ("rulebook", "errata")),))
