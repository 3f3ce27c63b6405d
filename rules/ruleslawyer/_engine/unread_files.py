"""Finds the files in a project's four folders that hold rules, but that no game would read."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path

from ruleslawyer._engine.project import AREAS, KIT, Folders
from ruleslawyer._engine.unused_code import DECORATORS
from ruleslawyer._formats.chapters import CLAUSE_ID
from ruleslawyer._formats.model import TABLES
from ruleslawyer._support.errors import InputError, Place, Problem
from ruleslawyer._support.files import check_suffix, files_under, is_folder, list_folder
from ruleslawyer._support.text import read_text

#: The files that each area is for. Any other file there is judged by what it holds.
_SUFFIXES = {
    "spec": (".md", ".markdown", ".toml", *TABLES),
    "features": (".feature",),
    "errata": (".toml", ".py", ".feature"),
    "rules": (".py",),
}
#: A text belongs in an area if it has lines that match each of these.
_SIGNS = {
    "spec": (rf"^(?:##+ ?|\*\*){CLAUSE_ID.pattern}: |^[*_]Source: ",),
    "features": (r"^[ \t]*(?:Feature|Scenario[\w ]*):", r"^[ \t]*(?:Then|\*) "),
    "errata": (
        r"\bgame\"? *[=:]",
        r"\bclauses\"? *[=:]",
        r"\bkind\"? *[=:] *\W?"
        r"(?i:change|clarification|variant|unclear|contradiction|gap|missing|answered)",
    ),
    "rules": (
        r"^(?:from|import) ruleslawyer\b",
        rf"^[ \t]*@(?:\w+\.)?(?:{'|'.join(DECORATORS)})\b|^class \w+\((?:Move|Position)\b",
    ),
}
_HOMES = {
    "spec": "Chapters (.md), data (.toml, .csv, .xlsx or .ods) and clauses.lock go directly in {}.",
    "features": "Scenarios go in .feature files under {}.",
    "errata": "An erratum's .toml, .py and .feature go directly in {0}, and a question's files in"
    " {0}questions/.",
    "rules": "Code goes in .py files under {}.",
}
_HARMLESS = re.compile(
    r"(?:readme|licen[cs]e|copying|changelog|contributing|credits)(?:\.(?:md|markdown|txt|rst))?"
    r"|conftest\.py|test_.*\.py"
    r"|.*\.(?:png|jpe?g|gif|webp|svg|pdf|html|xml|log|py[ci])"  # pictures and output
    r"|.*(?:~|#|\.bak|\.orig|\.rej|\.swp)",  # what editors and merges leave behind
    re.I,
)
_NAMED_AS_A_CHAPTER = re.compile(r"\d{1,2}[-_ ][^.]*(?:\.(?:txt|rst|rtf|docx?|odt))?", re.I)


def strays(game: Folders, games: Collection[Folders]) -> Iterator[Problem]:
    """Those in this game's folders, and those that belong to none of the project's `games`."""
    for area, top in _areas(game):
        for entry in list_folder(top):  # which refuses a link that leads nowhere
            owners = [each for each in games if _is_same(entry, each.folder(area))]
            if game not in owners and (owners or (area, entry.name) == ("rules", KIT.name)):
                continue
            is_library = area == "rules" and not owners and _is_imported(entry, games)
            for path in files_under(entry) if is_folder(entry) else [entry]:
                if is_harmless(path.name) or "__pycache__" in path.relative_to(top).parts:
                    continue
                if not (owners and _is_read(area, path.relative_to(entry))):
                    yield from _refusal(area, path, is_library, _meant(area, entry, game, games))


def is_harmless(name: str) -> bool:
    return name.startswith(".") or bool(_HARMLESS.fullmatch(name))


def _areas(game: Folders) -> Iterator[tuple[str, Path]]:
    """The four folders, and any that looks like a misspelling of one."""
    for top in list_folder(game.root):
        for area in get_close_matches(top.name.lower(), AREAS, 1, 0.75):
            is_misspelt = len(top.name) <= len(area) + 1 and is_folder(top / game.folder(area).name)
            if top.name == area or is_misspelt:
                yield area, top


def _is_same(one: Path, other: Path) -> bool:
    """By identity, since some file systems ignore letter case."""
    return is_folder(one) and is_folder(other) and one.samefile(other)


def _is_imported(entry: Path, games: Collection[Folders]) -> bool:
    if any(entry.stem == game.rules.name for game in games):
        return False
    imports = re.compile(rf"^\s*(?:from|import) {re.escape(entry.stem)}\b", re.M)
    return any(imports.search(_text(path)) for game in games for path in game.rules.rglob("*.py"))


def _is_read(area: str, within: Path) -> bool:
    """Whether a reader takes the file at this path in a game's folder, if only to refuse it."""
    folder, is_its_kind = within.parts[:-1], within.suffix.lower() in _SUFFIXES[area]
    if area == "spec":
        return not folder and (is_its_kind or within.name == "clauses.lock")
    if area == "errata":
        return is_its_kind and folder in ((), ("questions",))
    if area == "features":
        return is_its_kind or bool(check_suffix(within, ".feature"))
    return within.suffix == ".py"


def _meant(area: str, entry: Path, game: Folders, games: Collection[Folders]) -> Folders:
    known = {each.folder(area).name: each for each in games}
    return next((known[name] for name in get_close_matches(entry.name, known, 1)), game)


def _refusal(area: str, path: Path, is_library: bool, game: Folders) -> list[Problem]:
    if not path.exists():
        return [Problem("This link leads nowhere.", "Mend it, or delete it.", Place(path))]
    if misnamed := [each for suffix in _SUFFIXES[area] for each in check_suffix(path, suffix)]:
        return misnamed
    may_be_plain_python = is_library or path.name == "__init__.py"
    if not (home := (not may_be_plain_python and _home_by_name(area, path)) or _home_by_text(path)):
        return []
    fix = _HOMES[home].format(f"{home}/{game.folder(home).name}/")
    return [Problem("Nothing would read this file.", f"{fix} Or move it away.", Place(path))]


def _home_by_name(area: str, path: Path) -> str | None:
    suffix = path.suffix.lower()
    if area == "spec" and (suffix == ".lock" or _NAMED_AS_A_CHAPTER.fullmatch(path.name)):
        return area
    return area if suffix in _SUFFIXES[area] else "features" if suffix == ".feature" else None


def _home_by_text(path: Path) -> str | None:
    text = _text(path)
    homes = (home for home, signs in _SIGNS.items() if all(re.search(s, text, re.M) for s in signs))
    return next(homes, None)


def _text(path: Path) -> str:
    try:
        return read_text(path) if path.is_file() else ""
    except InputError:  # it isn't text, so it holds no rules
        return ""
