"""Imports a game's code from its own folder, as it is on disk right now."""

import importlib
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from ruleslawyer._reading.files import files_under
from ruleslawyer._reading.text import read_text
from ruleslawyer._vocabulary.errors import InputError, Place, unreadable


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        # Cached bytecode misses an edit of the same size within the same second.
        return compile(read_text(Path(self.path)), self.path, "exec")


class Package(MetaPathFinder):
    """A game's modules. Two projects may hold games of one name, so each keeps its own."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.name = folder, folder.name
        self.modules: dict[str, ModuleType] = {}
        self._sources = self._on_disk()

    def is_current(self) -> bool:
        return self._sources == self._on_disk()

    def load(self, adopt: bool) -> list[ModuleType]:
        """Import every module. With `adopt`, reuse any that a program has already imported."""
        imported = getattr(sys.modules.get(self.name), "__file__", None)
        if adopt and imported and Path(imported).resolve().parent == self.folder:
            self.modules = self._imported()
        with self._active(self.folder):
            return [_import(name, path) for name, path in modules_in(self.folder)]

    def run(self, path: Path) -> ModuleType:
        """Run an amendment's code, which imports from this package."""
        module = ModuleType(f"{self.name}_amendment_{path.stem}")
        module.__file__ = str(path)
        with self._active(path):
            sys.modules[module.__name__] = module
            before = _contents(self.modules.values())
            exec(compile(read_text(path), str(path), "exec"), vars(module))
        after = _contents(self.modules.values())
        if changed := [name for name in before | after if before.get(name) != after.get(name)]:
            self._sources = {}  # so that the game is imported afresh
            cause = f"This code changes {changed[0]} itself, and so for every rule set at once."
            raise unreadable(cause, "Use [set], [components] or @replaces.", Place(path))
        return module

    def find_spec(self, fullname: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if fullname.partition(".")[0] != self.name:
            return None
        spec = PathFinder.find_spec(fullname, path or [str(self.folder.parent)])
        if spec and spec.origin:
            spec.loader = _Loader(fullname, spec.origin)
        return spec

    @contextmanager
    def _active(self, blame: Path) -> Iterator[None]:
        others = self._imported()
        self._install(self.modules)
        sys.meta_path.insert(0, self)
        importlib.invalidate_caches()
        try:
            yield
        except InputError:
            raise
        except (Exception, SystemExit) as error:
            cause = f"This code can't be loaded. {type(error).__name__}: {error}."
            raise unreadable(cause, "Correct the Python here.", raised_at(error, blame)) from error
        finally:
            sys.meta_path.remove(self)
            self.modules = self._imported()
            self._install(others or self.modules)

    def _imported(self) -> dict[str, ModuleType]:
        return {n: m for n, m in sys.modules.items() if n.partition(".")[0] == self.name}

    def _install(self, modules: dict[str, ModuleType]) -> None:
        for name in self._imported():
            del sys.modules[name]
        sys.modules.update(modules)

    def _on_disk(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.rglob("*.py")}


def modules_in(folder: Path) -> list[tuple[str, Path]]:
    """Each .py file at any depth, with or without an __init__.py beside it, and its module name."""
    files = (
        (path for path in files_under(folder) if path.suffix == ".py") if folder.is_dir() else ()
    )
    within = ((path.relative_to(folder.parent).with_suffix("").parts, path) for path in files)
    named = sorted((parts[:-1] if parts[-1] == "__init__" else parts, p) for parts, p in within)
    return [(".".join(parts), path) for parts, path in named if "__pycache__" not in parts]


def _import(name: str, path: Path) -> ModuleType:
    try:
        module = importlib.import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise
    else:
        if module.__file__ and path.samefile(module.__file__):
            return module
    cause = f"Python can't import this file as {name}, so it would never be used."
    fix = "Rename it or its folder: no dot in a name, and no file with the name of a folder."
    raise unreadable(cause, fix, Place(path))


def _contents(modules: Iterable[ModuleType]) -> dict[str, object]:
    """What each name of the modules and their classes holds, in a form that shows any change."""
    owners: dict[str, object] = {module.__name__: module for module in modules}
    for name, module in list(owners.items()):
        classes = (c for c in vars(module).values() if isinstance(c, type) and c.__module__ == name)
        owners |= {f"{name}.{each.__name__}": each for each in classes}
    values = {
        f"{prefix}.{name}": value
        for prefix, owner in owners.items()
        for name, value in vars(owner).items()
        if not (name.startswith("_") and (isinstance(owner, type) or name.endswith("__")))
    }
    tables = {id(value): value for value in values.values() if type(value) in (dict, list, set)}
    shown = {key: repr(table) for key, table in tables.items()}  # once, however often imported
    return {name: (id(value), shown.get(id(value))) for name, value in values.items()}


def raised_at(error: BaseException, within: Path | None = None) -> Place:
    """The line that raised an error: the deepest one in this file or folder, if there is one."""
    if isinstance(error, SyntaxError) and error.filename:
        return Place(Path(error.filename), error.lineno or 0)
    frames = traceback.extract_tb(error.__traceback__)
    places = [Place(Path(frame.filename), frame.lineno or 0) for frame in frames]
    return ([p for p in places if within and p.path.is_relative_to(within)] or places)[-1]
