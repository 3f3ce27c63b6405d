"""Results that are filed under the files they come from. They quote lines, so every byte counts."""

import ast
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from ruleslawyer._checked.closure import outside_of
from ruleslawyer._engine.project import Folders
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.cache import Cache, kit_key
from ruleslawyer._support.errors import InputError
from ruleslawyer._support.files import files_under, has_suffix, is_folder, list_folder

T = TypeVar("T")


@dataclass(frozen=True)
class Inputs:
    """Some folders, and some errata that may lie elsewhere, each with the files of its name."""

    folders: Sequence[Path]
    errata: Sequence[Path]
    with_features: bool = True

    @classmethod
    def of_game(cls, game: Folders, names: Iterable[str], with_features: bool = True) -> "Inputs":
        """All of a game, and any drafts among these names."""
        folders = [game.spec, game.errata, game.rules, *[game.features] * with_features]
        drafts = [path.resolve() for path in map(Path, names) if has_suffix(path, ".toml")]
        return cls(folders, drafts, with_features)

    @classmethod
    def of_rules(cls, rules: RuleSet, with_features: bool = False) -> "Inputs":
        """Of the errata, only those that these rules apply, so that editing a draft alters none."""
        game, chosen = rules.book.folders, rules.selection
        folders = [game.spec, game.errata / "questions", game.rules]
        errata = [*rules.book.adopted, *map(rules.book.erratum, (*chosen.with_, *chosen.without))]
        paths = [each.amendment.document.path for each in errata]
        return cls([*folders, *[game.features] * with_features], paths, with_features)

    def key(self, *setting: str) -> str | None:
        """As they are on disk now. None if one can't be read, which loading it will explain."""
        with suppress(OSError, InputError):
            files = self._files()
            contents = (path.read_bytes() for path in files)
            return Cache.key(kit_key(), str(Path.cwd()), *setting, *map(str, files), *contents)
        return None

    def are_as_loaded(self, book: Rulebook) -> bool:
        return all(path.stat().st_mtime_ns <= book.read_at for path in self._files())

    def are_self_contained(self, book: Rulebook) -> bool:
        """Whether their code keeps away from other files, the environment and the clock."""
        own = {"", book.folders.rules.name}
        code = (path for path in self._files() if has_suffix(path, ".py"))
        try:
            return all(_outside(path.read_bytes()) <= own for path in code)
        except (SyntaxError, ValueError):
            return False

    def _files(self) -> list[Path]:
        found = [path for each in self.folders if is_folder(each) for path in files_under(each)]
        for erratum in self.errata:
            start = f"{erratum.stem.casefold()}."
            found += (p for p in list_folder(erratum.parent) if p.name.casefold().startswith(start))
        kept = (p for p in {*found, *self.errata} if "__pycache__" not in p.parts and p.is_file())
        return sorted(p for p in kept if self.with_features or not has_suffix(p, ".feature"))


@lru_cache(maxsize=1_024)
def _outside(code: bytes) -> frozenset[str]:
    return frozenset(outside_of(ast.parse(code)))


def fingerprint(rules: RuleSet, purpose: str, with_features: bool = True) -> str | None:
    """None if the result mustn't be cached: the game may use what the key can't cover."""
    book, chosen = rules.book, rules.selection
    inputs = Inputs.of_game(book.folders, (*chosen.with_, *chosen.without), with_features)
    key = inputs.key(purpose, str(chosen))
    return key if key and inputs.are_as_loaded(book) and inputs.are_self_contained(book) else None


def remembered(
    cache: Cache,
    rules: RuleSet,
    inputs: Inputs,
    purpose: str,
    kind: type[T],
    work: Callable[[], T],
    is_worth_keeping: Callable[[T], bool] = lambda result: True,
) -> T:
    """What `work` gives for these rules, or gave when the files were as they are now."""
    setting = purpose, str(rules.selection)
    if not (key := cache.folder and inputs.key(*setting)) or not inputs.are_as_loaded(rules.book):
        return work()
    if (known := cache.get(key, kind)) is not None:
        return known
    result = work()
    if is_worth_keeping(result) and may_be_filed(inputs, rules.book, key, *setting):
        cache.put(key, result, kind)
    return result


def may_be_filed(inputs: Inputs, book: Rulebook, key: str, *setting: str) -> bool:
    """A file that was saved during the work would otherwise be filed under its old contents."""
    is_unchanged = inputs.key(*setting) == key and inputs.are_as_loaded(book)
    return is_unchanged and inputs.are_self_contained(book)
