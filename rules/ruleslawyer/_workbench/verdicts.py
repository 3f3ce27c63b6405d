"""The jobs that judge an erratum. Only one runs at a time, so a new edit cancels the last."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from ruleslawyer._checks.baseline import Baseline, suite_of
from ruleslawyer._checks.errata import ErratumResult, Part, judge, unheard
from ruleslawyer._checks.errata_run import judged
from ruleslawyer._editing.adoption import Adoption, adoption
from ruleslawyer._reports.text.verdict import still_checking
from ruleslawyer._workbench.bench import (
    game,
    start,
)
from ruleslawyer._workbench.jobs import Task
from ruleslawyer._workbench.open_game import OpenGame

LANE = "verdict"


def prepare() -> None:
    """Fills the cache with what every verdict needs, while the editor is still thinking."""
    if game().book.has_engine:
        start(LANE, "baseline", _prepare, template="")


def _prepare(task: Task, game: OpenGame) -> None:
    base = Baseline(game.rules, task.options, suite_of(game.rules, task.options.cache))
    base.prepare(for_workers=False)


def verdict(task: Task, game: OpenGame, name: str, tells: bool = True) -> tuple[str, ErratumResult]:
    """What is still to come, and the result so far."""
    if not game.book.has_engine:  # it is words alone, whatever it is called
        return "", replace(judge(Baseline(game.rules, task.options, ()), name), faults=())

    def tell(part: Part, so_far: ErratumResult) -> None:
        task.tell((still_checking(part), so_far))

    return "", judged(game.rules, [name], task.options, tell if tells else unheard).errata[0]


def plan(
    task: Task, game: OpenGame, path: Path, target: Path, was: str, known: Any
) -> tuple[ErratumResult, Adoption]:
    _, result = known or verdict(task, game, str(path), tells=False)
    task.progress("trying the edits on a copy")
    return result, adoption(game.rules, path, target, was) if result.passed else Adoption()
