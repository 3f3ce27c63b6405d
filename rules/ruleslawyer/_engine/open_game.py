"""Finds a game, reads its spec and imports its code, refusing what would never be used."""

import sys
import time
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from ruleslawyer._code.declarations import Code, code_in
from ruleslawyer._code.importer import Package, modules_in
from ruleslawyer._engine import builtin_steps, secret_steps
from ruleslawyer._engine.implied_rules import with_implied_rules
from ruleslawyer._engine.listed import is_as_listed
from ruleslawyer._engine.project import Folders, find_game, games, project_above
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.unread_files import strays
from ruleslawyer._engine.unused_code import unused_code, unused_in_amendment
from ruleslawyer._formats.model import Spec
from ruleslawyer._formats.spec import read_spec
from ruleslawyer._support.errors import Place, input_error, refuse

_packages: dict[Path, tuple[Package, Code]] = {}


def warn(message: str) -> None:
    print(message, file=sys.stderr)


def open_game(name: str, project: Path | None, *, judging: bool = True) -> Rulebook:
    """A game with code that would never run can be played, but no verdict on it would be whole."""
    book = load_rulebook(locate(name, project, judging=judging))
    unused = list(unused_code(book.code))
    refuse(unused if judging else ())
    for problem in unused:
        warn(f"Warning: {problem}")
    return book


def require_engine(book: Rulebook) -> None:
    if not book.has_engine:
        fix = "Until it has, `ruleslawyer check` lists its clauses as unchecked."
        raise input_error(f"{book.name} has no engine yet.", fix, Place(book.folders.rules))


def locate(name: str, project: Path | None, *, judging: bool = True) -> Folders:
    """A game's folders, once it is known that no file that is meant for it would be skipped."""
    folders = find_game(name, project)
    root = project.resolve() if project else project_above()
    if root and folders in (own := games(root).values()):
        refuse(strays(folders, own))
    elif root or judging:  # so that a verdict on a shipped game isn't taken for the user's own
        why = f"the project at {root} has none" if root else "this folder is in no project"
        warn(f"Using the {folders.game} that ships with ruleslawyer, as {why}.")
    return folders


def load_rulebook(folders: Folders, twins: Mapping[str, type] | None = None) -> Rulebook:
    """With `twins`, its code is imported afresh, and those stand in for classes of its own."""
    read_at, spec = time.time_ns(), read_spec(folders.spec)
    package, code = _game_code(folders.rules, spec, twins)
    import_amendment = cache(partial(_amendment_code, folders.game, package, code))
    return Rulebook(folders, read_at, spec, package, code, import_amendment)


def _game_code(
    folder: Path, spec: Spec, twins: Mapping[str, type] | None
) -> tuple[Package | None, Code]:
    if not modules_in(folder):
        return None, Code()
    if twins is not None:
        return _imported(Package(folder, twins), adopt=False)
    known = _packages.get(folder)
    if not known or not known[0].is_current():
        _packages[folder] = _imported(Package(folder, {}), adopt=not known)
    if not all(is_as_listed(kind, spec) for kind in _packages[folder][1].classes):
        _packages[folder] = _imported(Package(folder, {}), adopt=False)
    return _packages[folder]


def _imported(package: Package, adopt: bool) -> tuple[Package, Code]:
    code = with_implied_rules(code_in(package.load(adopt)))
    built_in = [builtin_steps, secret_steps] if code.has_secrets else [builtin_steps]
    return package, replace(code, marks=(*code.marks, *code_in(built_in).marks))


def _amendment_code(game: str, package: Package | None, base: Code, path: Path) -> Code:
    if not package:
        cause = f"{game} has no engine for this code to amend."
        raise input_error(cause, "Write its rules first.", Place(path))
    code = code_in([package.run(path)])
    refuse(unused_in_amendment(code, base))
    return with_implied_rules(code)
