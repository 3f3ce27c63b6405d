"""The folder that the workbench was started in: its games, and the work not yet saved to them."""

import os
from argparse import ArgumentParser
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from pydantic import ValidationError

from ruleslawyer._editing.edits import refuse_outside
from ruleslawyer._engine.project import KIT, Folders, games, games_in, project_above, shipped_games
from ruleslawyer._support.cache import adapter
from ruleslawyer._support.errors import InputError, Place, input_error, unknown
from ruleslawyer._support.files import write_text
from ruleslawyer._support.parallel import RunOptions, unreported

T = TypeVar("T")
_UNSAVED, _FORMAT = ".workbench", "1"


@dataclass(frozen=True)
class Listed:
    key: str  # its name in an address
    folders: Folders
    is_own: bool  # one that ships is never written to


@dataclass(frozen=True)
class Workspace:
    home: Path
    options: RunOptions
    commands: Callable[[], Mapping[str, ArgumentParser]]  # for the manual, in a shipped game's site

    @classmethod
    def around(
        cls,
        project: Path | None,
        here: Path,
        options: RunOptions,
        commands: Callable[[], Mapping[str, ArgumentParser]],
    ) -> "Workspace":
        games(project)  # refuses a project that has none
        home = (project or project_above() or here).resolve()
        if home.is_relative_to(KIT) or not os.access(home, os.W_OK):
            cause = "The workbench keeps your drafts in this folder, which can't be written to."
            raise input_error(cause, "Start it in a folder of your own.", Place(home))
        return cls(home, replace(options, progress=unreported), commands)  # each job has its own

    def games(self) -> dict[str, Listed]:
        """The project's, then those of the projects just inside it, and then those that ship."""
        roots = [self.home, *sorted(path.parent for path in self.home.glob("[!.]*/spec"))]
        own = [each for root in roots if not root.is_symlink() for each in games_in(root).values()]
        found: dict[str, Listed] = {}
        for folders in own:
            key = f"{folders.game}@{folders.root.name}" if folders.game in found else folders.game
            found[key] = Listed(key, folders, True)
        shipped = (Listed(name, each, False) for name, each in shipped_games().items())
        return found | {each.key: each for each in shipped if each.key not in found}

    def key_of(self, folder: str) -> str:
        """Of the game whose project has just been made there."""
        return next(g.key for g in self.games().values() if g.folders.root == self.home / folder)

    def first_page(self, game: str | None) -> str:
        known, own = {key.casefold(): key for key in self.games()}, [*games_in(self.home)]
        if game and game.casefold() not in known:
            raise InputError(unknown("game", game, known.values()))
        key = known[game.casefold()] if game else own[0] if len(own) == 1 else ""
        return f"/games/{quote(key)}/" if key else "/"

    def unsaved(self, *names: str) -> "Unsaved":
        return Unsaved(self.home, self.home.joinpath(_UNSAVED, _FORMAT, *names))


@dataclass(frozen=True)
class Unsaved:
    """Work in progress, as files that git ignores, so that a restart loses none."""

    home: Path
    folder: Path

    def names(self) -> list[str]:
        files = sorted(self.folder.glob("*.json"), key=lambda path: -path.stat().st_mtime)
        return [path.stem for path in files]

    def get(self, name: str, kind: type[T]) -> T | None:
        try:
            value: T = adapter(kind).validate_json(self._path(name).read_bytes())
        except (FileNotFoundError, ValidationError):
            return None
        return value

    def put(self, name: str, value: Any) -> None:
        self.write(self._path(name), adapter(type(value)).dump_json(value, indent=1))

    def write(self, path: Path, content: bytes) -> None:
        refuse_outside(path, self.home)
        if not (ignore := self.home / _UNSAVED / ".gitignore").exists():
            write_text(ignore, "# Work that isn't saved yet, from `ruleslawyer workbench`.\n*\n")
        write_text(path, content, overwrite=True)

    def drop(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        return self.folder / f"{quote(name, safe='')}.json"
