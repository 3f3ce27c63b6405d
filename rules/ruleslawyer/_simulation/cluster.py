"""Runs the batches on this machine's cores, or on a Dask cluster."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

from ruleslawyer._engine.open_game import load_rulebook
from ruleslawyer._engine.project import Folders
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._simulation.batches import Executor, Job, Tally, batches, play_batch
from ruleslawyer._support.errors import RulesLawyerError, input_error
from ruleslawyer._support.parallel import Progress, RunOptions

CONNECTING_SECONDS = 10
# Loading a game swaps modules in and out, which a worker's threads mustn't do at once.
_one_at_a_time = Lock()


def local(jobs: int, progress: Progress) -> Executor:
    def execute(book: Rulebook, job: Job) -> list[Tally]:
        work = batches(job.series.games)
        options = RunOptions(jobs, progress=lambda _, done, __: _report(progress, job, done))
        return options.map("", partial(play_batch, book, job), work)

    return execute


@contextmanager
def cluster(address: str, progress: Progress) -> Iterator[Executor]:
    """Each batch carries the game's files, so Dask can give a lost worker's to any other."""
    try:
        import distributed
    except ImportError:
        fix = "Install it with: pip install 'dask[distributed]'"
        raise input_error("--scheduler needs Dask.", fix) from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=CONNECTING_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        cause = f"There is no Dask scheduler at {address}: {error}."
        raise input_error(cause, "Start one, and give its address as tcp://HOST:PORT.") from None

    def execute(book: Rulebook, job: Job) -> Iterator[Tally]:
        remote = client.submit(_itself, RemoteJob.of(book, job), pure=False)
        work = batches(job.series.games)
        futures = [client.submit(_play, remote, numbers, pure=False) for numbers in work]
        _report(progress, job, 0)
        for done, future in enumerate(dask.as_completed(futures, loop=client.loop), 1):
            if future.status == "cancelled" or isinstance(future.exception(), dask.KilledWorker):
                raise RulesLawyerError(f"The cluster at {address} gave up on some of the games.")
            if isinstance(future.exception(), ImportError):
                raise RulesLawyerError(f"A worker lacks a package: {future.exception()}.")
            yield future.result()
            _report(progress, job, done)

    with client:
        if not client.nthreads():
            raise input_error(f"The scheduler at {address} has no workers.", "Start some first.")
        yield execute


def _report(progress: Progress, job: Job, batches_done: int) -> None:
    games = job.series.games
    done = min(games, batches_done * len(batches(games)[0]))
    progress(f"{job.series.players} games", done, games)


@dataclass(frozen=True)
class RemoteJob:
    """A job with all of the files that it needs, by their paths in a project."""

    game: str
    job: Job
    files: tuple[tuple[str, bytes], ...]
    kit: str

    @classmethod
    def of(cls, book: Rulebook, job: Job) -> "RemoteJob":
        here, there = book.folders, Folders(book.name, Path(), Path("rules"))
        pairs = (here.spec, there.spec), (here.errata, there.errata), (here.rules, there.rules)
        paths = {to / p.relative_to(root): p for root, to in pairs for p in root.rglob("*")}
        moved = {}
        for n, name in enumerate(job.rules.with_ + job.rules.without):
            erratum = book.erratum(name)
            draft = erratum.amendment.document.path
            moved[name] = erratum.id
            if erratum is not book.errata.get(erratum.id):
                own = [draft, *filter(None, [erratum.amendment.code, erratum.feature])]
                paths |= {Path("drafts", str(n), path.name): path for path in own}
                moved[name] = f"drafts/{n}/{draft.name}"
        files = tuple(
            (to.as_posix(), path.read_bytes())
            for to, path in sorted(paths.items())
            if path.is_file()
            and not any(part.startswith((".", "__pycache__")) for part in to.parts)
        )
        return cls(book.name, _renamed(job, moved), files, version("ruleslawyer"))


def _renamed(job: Job, names: Mapping[str, str]) -> Job:
    """The job, with the drafts that it names found at other paths."""
    old = job.rules
    with_, without = (tuple(names.get(n, n) for n in each) for each in (old.with_, old.without))
    return replace(job, rules=replace(old, with_=with_, without=without))


def _itself(remote: RemoteJob) -> RemoteJob:
    """As a task's result, the job is sent once, and is made again if its worker is lost."""
    return remote


def _play(remote: RemoteJob, numbers: range) -> Tally:
    if (own := version("ruleslawyer")) != remote.kit:
        raise RulesLawyerError(f"A worker has ruleslawyer {own}. Install {remote.kit} there.")
    with _one_at_a_time:
        _, book, job = _unpacked(remote)
        return play_batch(book, job, numbers)


@lru_cache(maxsize=2)
def _unpacked(remote: RemoteJob) -> tuple[TemporaryDirectory[str], Rulebook, Job]:
    """The folder lasts for as long as it is cached here."""
    folder = TemporaryDirectory(prefix="ruleslawyer-")
    root = Path(folder.name).resolve()
    for name, content in remote.files:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    job = _renamed(remote.job, {name: str(root / name) for name, _ in remote.files})
    return folder, load_rulebook(Folders(remote.game, root, root / "rules")), job
