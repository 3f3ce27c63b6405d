"""Finds a game's four folders, in a user's project or among the games that ship."""

from dataclasses import dataclass
from pathlib import Path

from ruleslawyer._vocabulary.errors import InputError, Place, unknown, unreadable

KIT = Path(__file__).resolve().parents[1]
#: Where the shipped spec/, features/, errata/ and docs/ are: in the wheel, or in a checkout.
SHIPPED = KIT / "_data" if (KIT / "_data").is_dir() else KIT.parents[1]


@dataclass(frozen=True)
class Folders:
    game: str
    root: Path
    code_root: Path

    @property
    def spec(self) -> Path:
        return self.root / "spec" / self.game

    @property
    def features(self) -> Path:
        return self.root / "features" / self.game

    @property
    def errata(self) -> Path:
        return self.root / "errata" / self.game

    @property
    def rules(self) -> Path:
        return self.code_root / self.game.replace("-", "_")


def games(project: Path | None = None) -> dict[str, Folders]:
    """The games of this project, or of the current folder's; failing that, those that ship."""
    root = (project or Path.cwd()).resolve()
    found = _games_in(root, root / "rules")
    if project and not found:
        fix = "A project has a spec/<game>/game.toml. `ruleslawyer new NAME` makes one."
        raise unreadable("There is no game in this folder.", fix, Place(root))
    return found or _games_in(SHIPPED, KIT.parent)


def find_game(name: str, project: Path | None = None) -> Folders:
    known = _games_in(SHIPPED, KIT.parent) if project is None else {}
    known |= games(project)
    for game, folders in known.items():
        if game.casefold() == name.casefold():
            return folders
    raise InputError(unknown("game", name, known))


def _games_in(root: Path, code_root: Path) -> dict[str, Folders]:
    # Any folder with chapters counts, so that a lost game.toml is an error and not a fallback.
    files = (path for path in root.glob("spec/*/*") if path.suffix in (".toml", ".md"))
    folders = sorted({path.parent for path in files})
    mine = [
        f for f in folders if (f / "game.toml").exists() or (root / "features" / f.name).exists()
    ]
    return {folder.name: Folders(folder.name, root, code_root) for folder in mine}
