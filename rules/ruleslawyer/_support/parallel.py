"""Spreads independent work over the cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ruleslawyer._support.cache import Cache
from ruleslawyer._support.errors import RulesLawyerError
from ruleslawyer._support.limits import SOLVER_SECONDS

T = TypeVar("T")
R = TypeVar("R")
#: What the forked workers are to do. They inherit it, so it needn't be picklable.
_work: Callable[[int], Any] | None = None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class RunOptions:
    """How a check is carried out. None of it changes an answer, except to make it undecided."""

    jobs: int = 1
    cache: Cache = field(default_factory=lambda: Cache(None))
    seconds: float = SOLVER_SECONDS
    progress: Callable[[str, int, int], None] = lambda stage, done, total: None

    def map(self, stage: str, function: Callable[[T], R], items: Sequence[T]) -> list[R]:
        """Each item's result, in order. Within another `map`, it runs on the spot and silently."""
        if len(items) < 2 or _work:
            return [function(item) for item in items]
        results: list[R] = []
        self.progress(stage, 0, len(items))
        for result in self._results(function, items):
            results.append(result)
            self.progress(stage, len(results), len(items))
        return results

    def _results(self, function: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
        global _work
        _work = lambda n: function(items[n])  # noqa: E731
        jobs = min(self.jobs, len(items))
        try:
            can_fork = "fork" in multiprocessing.get_all_start_methods()
            yield from _forked(jobs, len(items)) if jobs > 1 and can_fork else map(function, items)
        finally:
            _work = None


def _forked(jobs: int, items: int) -> Iterator[Any]:
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("fork"), _die_on_interrupt) as pool:
        try:
            yield from pool.map(_do, range(items), chunksize=1 + items // 100)
        except BrokenProcessPool:
            raise RulesLawyerError("A worker process died. Try again with --jobs 1.") from None
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


def _do(n: int) -> Any:
    assert _work
    return _work(n)


def _die_on_interrupt() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
