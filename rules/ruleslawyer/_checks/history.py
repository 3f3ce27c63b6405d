"""Finds and loads what each of today's games was at an earlier commit, even if it has moved."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import chdir
from functools import cached_property
from pathlib import Path

from ruleslawyer._checked.closure import outside_of, tree_of
from ruleslawyer._checked.digests import closure_of
from ruleslawyer._checks.git import Commit
from ruleslawyer._code.declarations import name_of_class
from ruleslawyer._engine.open_game import load_rulebook
from ruleslawyer._engine.project import AREAS, Folders, games_in
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._support.errors import Place, input_error


class History:
    def __init__(self, root: Path, commit: str, scratch: Path) -> None:
        """The earlier files are written under `scratch`."""
        self.root, self._scratch, self._snapshot = root, scratch, Commit(root, commit)
        self._then = scratch / "here"
        self._snapshot.export(root, self._then)
        self.games = games_in(self._then)

    def earlier(self, game: Folders) -> Folders | None:
        """None only for a game that is new. If that can't be told, it is an error."""
        old = self.games.get(game.game) or self._moved(game)
        for area in AREAS:
            folder = game.folder(area)
            is_added = folder.is_dir() and not (old and old.folder(area).exists())
            if is_added and not self._snapshot.follows(folder):
                cause = (
                    "The project's repository doesn't track this folder, so it can't be compared."
                )
                raise input_error(cause, "Commit it there, or make it a submodule.", Place(folder))
        if not old and Folders(game.game, self._then, self._then / "rules").rules.exists():
            cause = f"At {self._snapshot.commit[:10]}, {game.game} had code but no spec."
            raise input_error(cause, "So it can't be compared: review it by eye.", Place(game.spec))
        return old

    def refuse_shared_code(self, book: Rulebook) -> None:
        refuse_shared_code(book, lambda folder: self._snapshot.differs(folder, book.folders.rules))

    def _moved(self, game: Folders) -> Folders | None:
        namesakes = [each for each in self._gone if each.game == game.game]
        if len(namesakes) == 1:
            return namesakes[0]
        if alike := namesakes or [each for each in self._gone if _resembles(each, game)]:
            cause = f"{game.game} seems to be {alike[0].game}, renamed or moved."
            fix = "So it can't be compared. Do that on a branch of its own, and review it by eye."
            raise input_error(cause, fix, Place(game.spec))
        return None

    @cached_property
    def _gone(self) -> list[Folders]:
        """The games, anywhere in the repository, that are no longer where they were."""
        gone = []
        for n, project in enumerate(self._snapshot.projects()):
            # A link may have been left where this project used to be.
            remaining = {} if project.resolve() == self.root != project else games_in(project)
            if project != self.root and remaining and not self._has_lost_a_game(project):
                continue
            self._snapshot.export(project, then := self._scratch / str(n))
            gone += [each for name, each in games_in(then).items() if name not in remaining]
        return gone

    def _has_lost_a_game(self, project: Path) -> bool:
        return any(not path.exists() for path in self._snapshot.files(project, "spec/*/game.toml"))


def refuse_shared_code(book: Rulebook, may_differ: Callable[[Path], bool]) -> None:
    """Python has only one copy of a module from outside the game's folder."""
    trees = [tree_of(vars(m).get("__source__", "")) for c in book.all_code() for m in c.modules]
    for name in sorted(set[str]().union(*map(outside_of, trees)) - {"", book.folders.rules.name}):
        module = sys.modules.get(name)
        for path in getattr(module, "__path__", None) or [getattr(module, "__file__", "")]:
            if path and may_differ(Path(path).resolve().parent):
                cause = f"The game imports {name}, which may have changed, from another folder."
                fix = "So it can't be compared. Move that into the game's own folder."
                raise input_error(cause, fix, Place(Path(path)))


def _resembles(old: Folders, new: Folders) -> bool:
    """Whether half the lines of its chapters, or of its code, are still there."""
    for area, pattern in (("spec", "*.md"), ("rules", "*.py")):
        was, now = (set(_lines(each.folder(area), pattern)) for each in (old, new))
        if was and 2 * len(was & now) >= len(was):
            return True
    return False


def _lines(folder: Path, pattern: str) -> Iterator[bytes]:
    for path in filter(Path.is_file, folder.rglob(pattern)):
        yield from filter(None, map(bytes.strip, path.read_bytes().splitlines()))


def load_beside(old: Folders, today: Rulebook) -> tuple[Rulebook, Rulebook]:
    """The old game with today's class in place of each that hasn't changed; and just as it was.

    The solver can compare two rule sets only if they speak of the very same classes.
    """
    as_it_was = load_in_place(old, twins={})
    was = {name_of_class(kind): closure_of(as_it_was, kind).digest for kind in _classes(as_it_was)}
    twins = {
        name_of_class(kind): kind
        for kind in _classes(today)
        if was.get(name_of_class(kind)) == closure_of(today, kind).digest
    }
    return load_in_place(old, twins), as_it_was


def load_in_place(old: Folders, twins: Mapping[str, type]) -> Rulebook:
    with chdir(old.root):  # or a relative path in its code would lead to today's file
        book = load_rulebook(old, twins)
        book.all_code()
    return book


def _classes(book: Rulebook) -> Iterator[type]:
    amendments = [each.amendment for each in book.variants.values()]
    amendments += [r.amendment for q in book.questions.values() for r in q.readings.values()]
    for code in (book.code, *map(book.code_of, amendments)):
        yield from code.classes
