"""Imports a game's code from its own folder, as it is on disk right now."""

import __future__

import ast
import importlib
import random
import sys
import traceback
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any, get_type_hints

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._code.constant_snapshot import Snapshot
from ruleslawyer._code.declarations import name_of_class
from ruleslawyer._support import game_code
from ruleslawyer._support.errors import InputError, Place, input_error
from ruleslawyer._support.files import files_under
from ruleslawyer._support.text import read_text


class _Loader(SourceFileLoader):
    def __init__(self, fullname: str, path: str, twins: Mapping[str, type]) -> None:
        super().__init__(fullname, path)
        self._twins = twins

    def exec_module(self, module: ModuleType) -> None:
        # Always from the text: cached bytecode misses an edit of one size within the same second.
        text, names = read_text(Path(self.path)), vars(module)
        game_code.FILES.add(self.path)
        whole = compile(text, self.path, "exec")
        if not self._twins:
            exec(whole, names)
            return
        # A class is swapped for its twin as soon as it is made, before any statement can use it.
        for statement in ast.parse(text).body:
            flags = whole.co_flags & __future__.annotations.compiler_flag
            exec(compile(ast.Module([statement], []), self.path, "exec", flags), names)
            made = {n: v for n, v in names.items() if isinstance(v, type)}
            names.update({n: self._twins.get(name_of_class(v), v) for n, v in made.items()})


class Package(MetaPathFinder):
    """A game's modules. Two projects may hold games of one name, so each keeps its own.

    `twins` are classes from another import, by name, to use in place of the game's own.
    """

    def __init__(self, folder: Path, twins: Mapping[str, type]) -> None:
        self.folder, self.name, self._twins = folder, folder.name, twins
        self.modules: dict[str, ModuleType] = {}
        self.snapshot = Snapshot(self.name)
        #: Whether loading its code has drawn on `random`.
        self.draws = False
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
        before = self.snapshot.altered()
        with self._active(path):
            sys.modules[module.__name__] = module
            _Loader(module.__name__, str(path), self._twins).exec_module(module)
            _resolve_annotations([module])
        self._note([module])
        if changed := [name for key, name in self.snapshot.altered().items() if key not in before]:
            self._sources = {}  # so that the game is imported afresh
            cause = f"This code changes {changed[0]} itself, and so for every rule set at once."
            raise input_error(cause, "Use [set], [components] or @replaces.", Place(path))
        return module

    def find_spec(self, fullname: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if fullname.partition(".")[0] != self.name:
            return None
        spec = PathFinder.find_spec(fullname, path or [str(self.folder.parent)])
        if spec and spec.origin:
            spec.loader = _Loader(fullname, spec.origin, self._twins)
        return spec

    @contextmanager
    def _active(self, blame: Path) -> Iterator[None]:
        """Meanwhile, the game's name imports this package. An error is placed within `blame`."""
        others, state = self._imported(), random.getstate()
        self._install(self.modules)
        sys.meta_path.insert(0, self)
        importlib.invalidate_caches()
        try:
            yield
            _resolve_annotations(self._imported().values())
        except InputError:
            raise
        except (Exception, SystemExit) as error:
            cause = f"This code can't be loaded. {type(error).__name__}: {error}."
            raise input_error(cause, "Correct the Python here.", raised_at(error, blame)) from error
        finally:
            sys.meta_path.remove(self)
            self.modules = self._imported()
            self._install(others or self.modules)
        self.draws |= random.getstate() != state
        self._note(list(self.modules.values()))

    def _note(self, modules: list[ModuleType]) -> None:
        """Keep their text and their constants as they were when they were loaded."""
        for module in modules:
            if "__source__" not in vars(module) and getattr(module, "__file__", None):
                vars(module)["__source__"] = read_text(Path(str(module.__file__)))
                game_code.FILES.add(str(module.__file__))  # a program may have imported it itself
        self.snapshot.add_modules(modules)

    def _imported(self) -> dict[str, ModuleType]:
        return {n: m for n, m in sys.modules.items() if n.partition(".")[0] == self.name}

    def _install(self, modules: dict[str, ModuleType]) -> None:
        for name in self._imported():
            del sys.modules[name]
        sys.modules.update(modules)

    def _on_disk(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.folder.rglob("*.py")}


def _resolve_annotations(modules: Iterable[ModuleType]) -> None:
    """Resolve quoted annotations now, since `sys.modules` may later hold another import."""
    for module in (each for each in modules if "__source__" not in vars(each)):
        classes = (each for each in vars(module).values() if isinstance(each, type))
        for kind in (each for each in classes if each.__module__ == module.__name__):
            if issubclass(kind, Position | Move):
                with suppress(NameError):  # it is reported where the class is first used
                    kind.__annotations__ = get_type_hints(kind, include_extras=True)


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
    raise input_error(cause, fix, Place(path))


def raised_at(error: BaseException, within: Path | None = None) -> Place:
    """The line that raised an error: the deepest one in this file or folder, if there is one."""
    if isinstance(error, SyntaxError) and error.filename:
        return Place(Path(error.filename), error.lineno or 0)
    frames = traceback.extract_tb(error.__traceback__)
    places = [Place(Path(frame.filename), frame.lineno or 0) for frame in frames]
    return ([p for p in places if within and p.path.is_relative_to(within)] or places)[-1]
