"""Finds a game's four folders, in a user's project or among the games that ship."""

from dataclasses import dataclass
from pathlib import Path

from ruleslawyer._support.errors import InputError, Place, input_error, unknown

KIT = Path(__file__).resolve().parents[1]
#: Where the shipped spec/, features/, errata/ and docs/ are: in the wheel, or in a checkout.
SHIPPED = KIT / "_data" if (KIT / "_data").is_dir() else KIT.parents[1]
AREAS = ("spec", "features", "errata", "rules")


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

    def folder(self, area: str) -> Path:
        return self.rules if area == "rules" else self.root / area / self.game


def games(project: Path | None = None) -> dict[str, Folders]:
    """The games of this project, or of the one around the current folder; else those that ship."""
    root = project.resolve() if project else project_above()
    if not root:
        return shipped_games()
    if not (found := games_in(root)):
        fix = "A project has a spec/<game>/game.toml. `ruleslawyer new NAME` makes one."
        raise input_error("There is no game in this folder.", fix, Place(root))
    return found


def find_game(name: str, project: Path | None = None) -> Folders:
    known = [*games(project).values(), *(() if project else shipped_games().values())]
    for folders in known:
        if folders.game.casefold() == name.casefold():
            return folders
    raise InputError(unknown("game", name, (each.game for each in known)))


def project_above() -> Path | None:
    """The current folder if it is a project, or else the nearest one above it."""
    here = Path.cwd().resolve()
    return next(filter(_is_project, (here, *here.parents)), None)


def shipped_games() -> dict[str, Folders]:
    return {name: Folders(name, SHIPPED, KIT.parent) for name in games_in(SHIPPED)}


def games_in(root: Path) -> dict[str, Folders]:
    # Any folder with chapters counts, so that a lost game.toml is an error and not a fallback.
    files = (path for path in root.glob("spec/[!.]*/*") if path.suffix in (".toml", ".md"))
    folders = sorted({path.parent for path in files})
    mine = [
        f for f in folders if (f / "game.toml").exists() or (root / "features" / f.name).exists()
    ]
    return {folder.name: Folders(folder.name, root, root / "rules") for folder in mine}


def _is_project(root: Path) -> bool:
    """True even if its spec is lost or misplaced, or a shipped game would be checked instead."""
    misplaced = (path for depth in ("", "*/*/") for path in root.glob(f"spec/{depth}game.toml"))
    begun = (Folders(each.name, root, root / "rules") for each in root.glob("features/[!.]*"))
    return bool(games_in(root)) or any(misplaced) or any(any(g.rules.glob("*.py")) for g in begun)
