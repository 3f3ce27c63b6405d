"""Starts a project, as a copy of the template's game, of an example or of a game that ships."""

import keyword
import re
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from ruleslawyer._engine.project import AREAS, SHIPPED, Folders, shipped_games
from ruleslawyer._support.errors import InputError, Place, input_error, unknown
from ruleslawyer._support.files import write_text
from ruleslawyer._support.text import read_text

TEMPLATE = Folders("campsite", SHIPPED / "template", SHIPPED / "template" / "rules")
#: The example that each kind of game starts from, but for hexes.
EXAMPLES = {"map": "morris", "grid": "four-in-a-row", "cards": "hearts"}
KINDS = ("hex", *EXAMPLES)
PROJECT_FILES = ("README.md", "pyproject.toml", ".gitignore", ".github/workflows/check.yml")
_NAME = re.compile(r"(?=.{1,60}$)[a-z][a-z0-9]*(?:[-_][a-z0-9]+)*")


def start_project(
    name: str, parent: Path, copy_of: str | None = None, kind: str = "hex"
) -> Folders:
    """Make the folder `parent/name`, whole or not at all."""
    source = _example(kind) if copy_of is None else _shipped(copy_of)
    new = Folders(name, parent / name, parent / name / "rules")
    check_new(new, source)
    write_project(new, [*common_files(new), *_files(source, new)])
    return new


def check_new(new: Folders, source: Folders) -> None:
    _check_name(new, source)
    if new.root.exists() or new.root.is_symlink():
        raise input_error("This already exists.", "Choose another name.", Place(new.root))


def write_project(new: Folders, files: Iterable[tuple[Path, str | bytes]]) -> None:
    draft = new.root.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        draft.mkdir()
        for path, content in files:
            write_text(draft / path.relative_to(new.root), content)
        draft.rename(new.root)  # fails if another run got there first
    except OSError as error:
        cause = f"This folder can't be made: {error.strerror}."
        raise input_error(cause, "Run this in another folder.", Place(new.root)) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _example(kind: str) -> Folders:
    if kind not in EXAMPLES:
        return TEMPLATE
    if not (root := SHIPPED / "examples" / EXAMPLES[kind]).is_dir():
        raise input_error("This example is missing.", "Install ruleslawyer again.", Place(root))
    return Folders(root.name, root, root / "rules")


def _shipped(game: str) -> Folders:
    shipped = shipped_games()
    if game.lower() not in shipped:
        raise InputError(unknown("shipped game", game, shipped))
    return shipped[game.lower()]


def _check_name(new: Folders, source: Folders) -> None:
    if not _NAME.fullmatch(new.game):
        like = "-".join(re.findall(r"[a-z0-9]+", Path(new.game).name.lower()))
        raise input_error(
            f'"{new.game}" can\'t be the name of a game.',
            "Use up to 60 lower-case letters, digits and hyphens, starting with a letter, "
            f"such as {like if _NAME.fullmatch(like) else 'my-game'}.",
        )
    # A copy may keep its name: a project's own game is always loaded before one that ships.
    if new.game != source.game and is_taken(module := new.rules.name):
        cause = f"Python already uses the name {module}, so the game's code would hide it."
        raise input_error(cause, f"Choose another name, such as my-{new.game}.")


def is_taken(module: str) -> bool:
    if keyword.iskeyword(module) or module in sys.stdlib_module_names:
        return True
    found = (finder.find_spec(module, None) for finder in sys.meta_path)
    return any(spec and spec.origin for spec in found)  # without an origin, it is only a folder


def common_files(new: Folders) -> Iterator[tuple[Path, str]]:
    for file in PROJECT_FILES:
        yield new.root / file, _renamed(TEMPLATE.root / file, TEMPLATE, new)


def _files(source: Folders, new: Folders) -> Iterator[tuple[Path, str]]:
    for area in AREAS:
        folder = source.folder(area)
        for path in sorted(folder.rglob("*")):
            within = path.relative_to(folder)
            if path.is_file() and not any(p.startswith((".", "__pycache__")) for p in within.parts):
                yield new.folder(area) / within, _renamed(path, source, new)


def _renamed(path: Path, old: Folders, new: Folders) -> str:
    """A file's text, with the new name. Prose about a shipped game still credits that game."""
    game, module = re.escape(old.game), re.escape(old.rules.name)
    title = re.sub("[-_]", " ", new.game).title()
    names = {
        rf"\b(?:from|import) (?P<module>{module})(?=\.\w| import | as |\n)": new.rules.name,
        rf"\brules/(?P<folder>{module})\b": new.rules.name,
        rf"(?:\b(?:spec|features|errata)/|\bgame ?[=:] ?\"?|\bruleslawyer [a-z]+ )"
        rf"(?P<game>{game})(?![\w-])": new.game,
    }
    if old is TEMPLATE:
        names[rf"\b(?P<title>{game.title()})\b"] = title
    elif path == old.spec / "game.toml":
        names[r'(?m:^)title = "(?P<title>.*)"'] = title
    replacements = list(names.values())

    def rename(found: re.Match[str]) -> str:
        group = found.lastindex or 0
        before, after = found.start(group) - found.start(), found.end(group) - found.start()
        return found[0][:before] + replacements[group - 1] + found[0][after:]

    return re.sub("|".join(names), rename, read_text(path))
