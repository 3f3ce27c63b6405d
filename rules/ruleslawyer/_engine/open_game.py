"""Opens the game that a user names, and says what would otherwise be passed over in silence."""

import sys
from pathlib import Path

from ruleslawyer._engine.project import Folders, find_game, games, project_above
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.unread_files import strays
from ruleslawyer._engine.unused_code import unused_code
from ruleslawyer._support.errors import refuse


def warn(message: str) -> None:
    print(message, file=sys.stderr)


def open_game(name: str, project: Path | None, *, judging: bool = True) -> Rulebook:
    """A game with code that would never run can be played, but no verdict on it would be whole."""
    book = Rulebook(locate(name, project, judging=judging))
    unused = list(unused_code(book.code))
    refuse(unused if judging else ())
    for problem in unused:
        warn(f"Warning: {problem}")
    return book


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
