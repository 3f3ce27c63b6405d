"""Makes each scenario in a project's features/<game>/ a test.

pytest loads this in every project, so it imports the kit only on meeting one of ours.
"""

from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("ruleslawyer", "which rules a game's scenarios run under")
    for flag, metavar, meaning in (
        ("with", "ID-OR-FILE", "apply a draft erratum, or use a named rule set"),
        ("without", "ID", "take a published erratum out"),
        ("reading", "SLUG=B", "choose a reading of an open question"),
    ):
        group.addoption(
            f"--ruleslawyer-{flag}",
            metavar=metavar,
            action="append",
            default=[],
            help=f"{meaning} (repeatable)",
        )


def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """A chapter may be called `build`, which pytest would pass over unasked."""
    path = collection_path
    shunned = any(fnmatch(path.name, each) for each in config.getini("norecursedirs"))
    if not shunned or not any(_game_folders(path)):
        return None
    ignored = map(Path.resolve, map(Path, config.getoption("ignore") or ()))
    patterns = (str(Path(each).absolute()) for each in config.getoption("ignore_glob") or ())
    return path.resolve() in ignored or any(fnmatch(str(path), each) for each in patterns)


def pytest_collect_directory(path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    features = (each for each in path.rglob("*") if each.suffix.lower() == ".feature")
    if path not in _game_folders(path) or any(features):
        return None
    from ruleslawyer._pytest_binding import EmptyFolder

    return EmptyFolder.from_parent(parent, path=path)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not (folder := next(_game_folders(file_path), None) or _nearest_game(file_path)):
        return None
    from ruleslawyer._pytest_binding import feature_file

    return feature_file(file_path, folder, parent)


def _nearest_game(path: Path) -> Path | None:
    """For a feature file that is astray in a project: a game, whose opening will refuse it."""
    for area in path.parents if path.suffix.lower() == ".feature" else ():
        if area.name == "features" and not path.name.startswith((".", "~$")):
            for game in sorted(area.parent.glob("spec/*/game.toml")):
                return area / game.parent.name
    return None


def _game_folders(path: Path) -> Iterator[Path]:
    """The features/<game> folder that this path is in, unless it is hidden there."""
    for folder in (path, *path.parents):
        if folder.name.startswith((".", "~$")):
            return
        spec = folder.parent.parent / "spec" / folder.name
        if folder.parent.name == "features" and (spec / "game.toml").is_file():
            yield folder
