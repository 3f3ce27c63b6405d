"""What every view shares: the workspace, the jobs, and the game that the address names."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, cast

from flask import Response, abort, current_app, g, redirect, request
from werkzeug import Response as AnyResponse

from ruleslawyer._editing.drafts import Draft
from ruleslawyer._editing.edits import Edit, carry_out
from ruleslawyer._support.errors import InputError, Problem
from ruleslawyer._workbench.jobs import Job, Jobs, Task
from ruleslawyer._workbench.open_game import OpenGame, opened
from ruleslawyer._workbench.workspace import Listed, Unsaved, Workspace


class ShipsWithUs(InputError):
    """The page that shows this offers a copy."""


@dataclass
class Bench:
    workspace: Workspace
    scratch: Path
    jobs: Jobs
    notices: list[str] = field(default_factory=list)  # for the top of the next page

    def take_notices(self) -> list[str]:
        notices, self.notices = self.notices, []
        return notices


def bench() -> Bench:
    return cast(Bench, current_app.extensions["bench"])


def listed() -> Listed:
    if "listed" not in g:
        g.listed = bench().workspace.games().get(g.key) or abort(404)
    return cast(Listed, g.listed)


def game() -> OpenGame:
    if "game" not in g:
        g.game = opened(listed(), bench().workspace.options.cache)
    return cast(OpenGame, g.game)


def unsaved(kind: str) -> Unsaved:
    return bench().workspace.unsaved("games", listed().key, kind)


def drafts() -> dict[str, Draft]:
    """Those that are being worked on, the latest first."""
    store = unsaved("drafts")
    return {name: draft for name in store.names() if (draft := store.get(name, Draft))}


def require_own() -> None:
    if not listed().is_own:
        cause = f"{game().spec.title} comes with ruleslawyer, and can't be changed."
        raise ShipsWithUs(Problem(cause, "Make a copy of your own. Your work goes with it."))


def write(*edits: Edit) -> str:
    """Gives the names of the files, for a notice."""
    require_own()
    carry_out(edits, root := listed().folders.root)
    g.pop("game", None)
    return ", ".join(edit.path.relative_to(root).as_posix() for edit in edits)


def start(
    lane: str, key: Hashable, work: Callable[..., Any], *given: Any, template: str, **values: Any
) -> Job:
    """A job about this game, as its files are now. `work` takes the task, the game and `given`."""
    whole = partial(_on_the_game, work, listed(), given)
    return bench().jobs.start(lane, job_key(key), whole, template, listed().key, **values)


def job_key(key: Hashable) -> Hashable:
    return listed(), game().stamp, key


def _on_the_game(
    work: Callable[..., Any], which: Listed, given: tuple[Any, ...], task: Task
) -> Any:
    return work(task, opened(which, task.options.cache), *given)


def go(address: str, notice: str = "") -> AnyResponse:
    bench().notices += filter(None, [notice])
    if "HX-Request" in request.headers:
        return Response(headers={"HX-Redirect": address})
    return redirect(address, 303)
