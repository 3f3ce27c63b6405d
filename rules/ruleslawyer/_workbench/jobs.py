"""Long work, each piece in a process of its own, so that it can be watched and cancelled."""

import gc
import multiprocessing
import pickle
import secrets
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from multiprocessing.process import BaseProcess
from pathlib import Path
from time import monotonic
from typing import Any

from ruleslawyer._code.importer import raised_at
from ruleslawyer._support.errors import InputError, Problem, RulesLawyerError
from ruleslawyer._support.files import write_text
from ruleslawyer._support.game_code import EndlessCode, stopping_endless_code
from ruleslawyer._support.parallel import CAN_FORK, RunOptions, become_worker

#: A fork finds the game loaded already, which is most of why a verdict is quick.
_CONTEXT: Any = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
_KEPT, _PROGRESS_SECONDS = 40, 0.1


@dataclass(frozen=True)
class Outcome:
    value: Any = None
    problems: tuple[Problem, ...] = ()
    is_final: bool = False
    version: int = 0


class Task:
    """What the work is given: its options, and a way to tell of a result that isn't whole yet."""

    def __init__(self, folder: Path, options: RunOptions) -> None:
        self.folder, self.options = folder, replace(options, progress=self.progress)
        self._version, self._due = 0, 0.0

    def tell(self, value: Any, problems: tuple[Problem, ...] = (), is_final: bool = False) -> None:
        self._version += 1
        outcome = pickle.dumps(Outcome(value, problems, is_final, self._version))
        write_text(self.folder / "outcome", outcome, overwrite=True)

    def progress(self, stage: str, done: int = 0, total: int = 0) -> None:
        if done in (0, total) or monotonic() > self._due:
            self._due = monotonic() + _PROGRESS_SECONDS
            write_text(self.folder / "progress", pickle.dumps((stage, done, total)), overwrite=True)


@dataclass
class Job:
    id: str
    folder: Path
    process: BaseProcess
    #: How it is shown: a template, the key of its game if it has one, and the template's values.
    template: str
    game: str
    values: dict[str, Any]
    is_cancelled: bool = False
    _final: Outcome | None = field(default=None, repr=False)

    def outcome(self) -> Outcome:
        if self._final:
            return self._final
        is_running = self.process.is_alive()  # asked first, as it may finish while we read
        found: Outcome = self._read("outcome", Outcome())
        if not (found.is_final or is_running):
            cause = "It was stopped" if self.is_cancelled else "Its process ended"
            problem = Problem(f"{cause} before it had finished.")
            found = Outcome(None, (problem,), True, found.version + 1)
            self.is_cancelled = True
        self._final = found if found.is_final else None
        return found

    def progress(self) -> tuple[str, int, int]:
        found: tuple[str, int, int] = self._read("progress", ("", 0, 0))
        return found

    def cancel(self) -> None:
        if not self.outcome().is_final:
            self.is_cancelled = True
            self.process.kill()
            self.process.join()

    def _read(self, name: str, usual: Any) -> Any:
        path = self.folder / name  # in a folder that only this user can write to
        return pickle.loads(path.read_bytes()) if path.exists() else usual


class Jobs:
    def __init__(self, scratch: Path, options: RunOptions) -> None:
        self._scratch, self._options = scratch, options
        self._by_key: dict[Hashable, Job] = {}
        self._running: dict[str, Job] = {}

    def get(self, id: str) -> Job | None:
        return next((job for job in self._by_key.values() if job.id == id), None)

    def known(self, key: Hashable) -> Job | None:
        job = self._by_key.get(key)
        return job if job and job.outcome() and not job.is_cancelled else None

    def is_busy(self) -> bool:
        return any(job.process.is_alive() for job in self._running.values())

    def cancel_all(self) -> None:
        for job in self._running.values():
            job.cancel()

    def forget(self, key: Hashable) -> None:
        self._by_key.pop(key, None)

    def start(
        self,
        lane: str,
        key: Hashable,
        work: Callable[[Task], Any],
        template: str,
        game: str = "",
        **values: Any,
    ) -> Job:
        """Unless the same `key` is under way or done. It cancels any other in its `lane`."""
        job = self.known(key)
        if (other := self._running.get(lane)) and other is not job:
            other.cancel()
        if not job:
            (folder := self._scratch / (id := secrets.token_hex(8))).mkdir()
            process = _CONTEXT.Process(target=_run, args=(work, Task(folder, self._options)))
            process.start()
            self.forget(key)
            job = self._by_key[key] = Job(id, folder, process, template, game, values)
            for old in [*self._by_key][:-_KEPT]:
                if self._by_key[old] not in self._running.values():
                    del self._by_key[old]
        self._running[lane] = job
        return job


def _run(work: Callable[[Task], Any], task: Task) -> None:
    become_worker()
    gc.set_threshold(100_000)  # formulas are many and never cyclic
    try:
        with stopping_endless_code():
            task.tell(work(task), is_final=True)
    except (Exception, SystemExit) as error:
        task.tell(None, problems_of(error), is_final=True)


def problems_of(error: BaseException) -> tuple[Problem, ...]:
    if isinstance(error, InputError):
        return error.problems
    if isinstance(error, EndlessCode):
        return (replace(error.problem, fix="A programmer should look for a loop without end."),)
    if isinstance(error, RulesLawyerError):
        return (Problem(str(error)),)
    if isinstance(error, OSError):
        return (Problem(f"{error.filename or 'A file'}: {error.strerror or error}."),)
    cause = f"This code raised {type(error).__name__}: {error}."
    return (Problem(cause, "A programmer should look at it.", raised_at(error)),)
