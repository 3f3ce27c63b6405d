"""Spreads independent work over the cores."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, partial
from math import ceil
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import Any, Generic, TypeVar, cast

from ruleslawyer._support.cache import Cache
from ruleslawyer._support.errors import RulesLawyerError
from ruleslawyer._support.game_code import StillRunning, during
from ruleslawyer._support.limits import SOLVER_SECONDS
from ruleslawyer._support.time_limit import start_ticking

T = TypeVar("T")
R = TypeVar("R")
Progress = Callable[[str, int, int], None]  # a stage, how much of it is done, and out of what
#: What the forked workers are to do. They inherit it, so it needn't be picklable.
_work: Callable[[int], Any] | None = None
#: Whether this process works `meanwhile`, and so leaves progress to its parent.
_is_background = False
CAN_FORK = "fork" in multiprocessing.get_all_start_methods()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def unreported(stage: str, done: int, total: int) -> None:
    """For progress that nobody is watching."""


@dataclass(frozen=True)
class Work(Generic[R]):
    """Something long, which has stages of its own."""

    name: str
    size: int  # in any measure that says which is likely to take longest
    do: Callable[["RunOptions"], R]


def _alone() -> int:
    return 1


@dataclass(frozen=True)
class RunOptions:
    """How a check is carried out. None of it changes an answer, except to make it undecided."""

    jobs: int = 1
    cache: Cache = field(default_factory=lambda: Cache(None))
    seconds: float = SOLVER_SECONDS
    progress: Progress = unreported
    sharing: Callable[[], int] = _alone  # how many pieces of work the `jobs` are for just now

    def map(self, stage: str, function: Callable[[T], R], items: Sequence[T]) -> list[R]:
        """Each item's result, in order. Within another `map`, it runs on the spot and silently."""
        with during(stage and f'at the stage "{stage}"'):
            if len(items) < 2 or _work:
                return [function(item) for item in items]
            results, progress = list[R](), unreported if _is_background else self.progress
            progress(stage, 0, len(items))
            for result in self._results(function, items):
                results.append(result)
                progress(stage, len(results), len(items))
            return results

    @contextmanager
    def meanwhile(self, work: Callable[[], R], spreads: bool = False) -> Iterator[Callable[[], R]]:
        """Starts some work beside the block, if there is a core for it. Gives a way to wait.

        It keeps to one core, unless it `spreads`.
        """
        if self.jobs < 2 or _work or not CAN_FORK:
            yield cache(work)
            return

        def quietly() -> R:
            global _work, _is_background
            _work, _is_background = None if spreads else lambda n: None, True
            return work()

        with _started(quietly) as pipe:
            yield cache(lambda: _received(pipe, work)())

    def side_by_side(self, works: Sequence[Work[R]]) -> list[R]:
        """Each one's result, in order; or else the first error in that order.

        Each spreads only as the others leave it cores. That is quicker than spreading each in turn,
        as workers lose what they have worked out.
        """
        if self._free() < 2 or len(works) < 2 or _work:
            return [work.do(self) for work in works]
        unfinished = multiprocessing.RawValue("i", len(works))
        # The largest goes first, so that the cores finish together.
        waiting = deque(sorted(range(len(works)), key=lambda n: -works[n].size))
        running, ended = dict[Any, int](), dict[int, Callable[[], R]]()

        def do(n: int) -> R:
            def progress(stage: str, done: int, total: int) -> None:
                self.progress(f"{works[n].name}: {stage}", done, total)

            def sharing() -> int:
                return int(
                    unfinished.value or 1
                )  # one that failed is done again after it has ended

            return works[n].do(replace(self, progress=progress, sharing=sharing))

        def result(wanted: int) -> R:
            while wanted not in ended:
                while waiting and len(running) < self.jobs:
                    n = waiting.popleft()
                    running[workers.enter_context(_started(partial(do, n)))] = n
                n = running.pop(pipe := wait([*running])[0])
                ended[n] = _received(cast(Connection, pipe), partial(do, n))
                unfinished.value -= 1
            return ended[wanted]()

        with ExitStack() as workers:
            return [*map(result, range(len(works)))]

    def _free(self) -> int:
        """The cores that it may use."""
        return ceil(self.jobs / self.sharing()) if CAN_FORK else 1

    def _results(self, function: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
        global _work
        _work = lambda n: function(items[n])  # noqa: E731
        try:
            for n, item in enumerate(items):
                if (jobs := min(self._free(), len(items) - n)) > 1:
                    yield from _forked(jobs, range(n, len(items)))
                    break
                yield function(item)
        finally:
            _work = None


def _forked(jobs: int, items: range) -> Iterator[Any]:
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("fork"), become_worker) as pool:
        try:
            # Not `pool.map`: it cancels what is left, and then stopping a worker prints an error.
            size = 1 + len(items) // 100
            chunks = (items[start : start + size] for start in range(0, len(items), size))
            waiting = deque(pool.submit(_do, chunk) for chunk in chunks)
            while waiting:
                yield from waiting.popleft().result()
        except BrokenProcessPool:
            raise RulesLawyerError("A worker process died. Try again with --jobs 1.") from None
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.terminate()
            raise


@contextmanager
def _started(work: Callable[[], Any]) -> Iterator[Connection]:
    """A process that does some work while the block lasts, and the pipe for its result."""
    context = multiprocessing.get_context("fork")
    ours, theirs = context.Pipe(duplex=False)
    worker = context.Process(target=_send, args=(work, theirs, ours))
    worker.start()
    theirs.close()
    try:
        yield ours
    finally:
        worker.terminate()
        worker.join()
        ours.close()


def _send(work: Callable[[], Any], pipe: Connection, far_end: Connection) -> None:
    far_end.close()  # or it could wait for ever to send to a parent that has been killed
    become_worker()
    try:
        pipe.send(work())
    except StillRunning as stop:
        pipe.send(stop)
    except Exception:  # the parent does the work again, and so raises this with its traceback
        pipe.close()


def _received(pipe: Connection, work: Callable[[], R]) -> Callable[[], R]:
    """Waits for a worker, and gives a way to have its result or meet its error."""
    try:
        sent: R = pipe.recv()
    except EOFError:
        return work

    def result() -> R:
        if isinstance(sent, StillRunning):
            raise sent
        return sent

    return result


def _do(chunk: range) -> list[Any]:
    assert _work
    return [*map(_work, chunk)]


def become_worker() -> None:
    """For a new process, which is to end with its parent and at a signal."""
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, signal.SIG_DFL)
    start_ticking()
    if parent := multiprocessing.parent_process():
        Thread(target=_end_with, args=(parent.sentinel,), daemon=True).start()


def _end_with(parent: int) -> None:
    """A parent that is killed has no chance to stop its workers."""
    os.read(parent, 1) if CAN_FORK else wait([parent])  # a pipe, or else a handle
    os._exit(1)
