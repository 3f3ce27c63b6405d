"""Reads a project's files as they were at a git revision. The repository is never changed."""

import io
import os
import posixpath
import subprocess
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from ruleslawyer._engine.project import AREAS
from ruleslawyer._engine.unread_files import is_harmless
from ruleslawyer._support.errors import InputError, Place, input_error

_LINK, _SUBMODULE = "120000", "160000"
#: A hook sets these for its own folder. In another, they would make git mistake where it is.
_WHEREABOUTS = ("GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_PREFIX")
_FETCH = "Fetch the history, with `git fetch --unshallow` or, in CI, fetch-depth: 0."


def commit_named(root: Path, revision: str) -> str:
    return _ask(root, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}")


def fork_point(root: Path, revision: str) -> str:
    """The commit where this branch left the revision, so that others' later work isn't counted."""
    if not _top(root):
        fix = "Run it in a clone, or name one with --project."
        raise input_error("git can't read a repository here.", fix, Place(root))
    is_shallow = _ask(root, "rev-parse", "--is-shallow-repository") == "true"
    if not (named := commit_named(root, revision)):
        fix = "Name a branch, tag or commit. In CI, fetch it first, as with fetch-depth: 0."
        raise input_error(f'There is no revision "{revision}".', f"{fix} {_FETCH * is_shallow}")
    base = _ask(root, "merge-base", named, "HEAD")
    # Behind a commit whose parents weren't fetched, there may be a later fork than this one.
    if is_shallow and (
        not base or _ask(root, "rev-list", "--max-parents=0", named, "HEAD", f"^{base}")
    ):
        cause = f"This clone is too shallow to show where this branch left {revision}."
        raise input_error(cause, _FETCH)
    if not base:
        cause = f"This branch and {revision} have no commit in common, so they can't be compared."
        raise input_error(cause, "Name the branch that this one began from.")
    return base


class Commit:
    """The whole repository that a folder is in, at one commit."""

    def __init__(self, folder: Path, commit: str) -> None:
        self.top, self.commit = _top(folder) or folder, commit

    def projects(self) -> list[Path]:
        """The folders that had a spec/ with a game in it, or that may have had."""
        found = []
        for name, (mode, _) in self._entries.items():
            parts = name.split("/")
            depths = (1, 2) if mode in (_LINK, _SUBMODULE) else (3,) * (parts[-1] == "game.toml")
            found += [parts[:-n] for n in depths if parts[-n:][0] == "spec" and len(parts) >= n]
        return list(dict.fromkeys(self.top.joinpath(*parts) for parts in found))

    def files(self, folder: Path, pattern: str) -> list[Path]:
        """Those that matched a pattern in a folder, at their paths on disk."""
        paths = (self.top / name for name in self._entries)
        return [p for p in paths if p.match(pattern) and p.parents[pattern.count("/")] == folder]

    def export(self, project: Path, target: Path) -> None:
        """Write out a project's four folders, with what its links and submodules stood for."""
        for area in AREAS:
            self._write((project / area).relative_to(self.top).as_posix(), target / area)

    def follows(self, folder: Path) -> bool:
        """Whether this repository would know of a folder's past, if it had one."""
        if _git(self.top, "check-ignore", "--quiet", "--", str(folder.resolve())) is not None:
            return False
        outer = _ask(folder, "rev-parse", "--show-superproject-working-tree")
        return self.top in (_top(folder), Path(outer))

    def differs(self, folder: Path, but: Path) -> bool:
        """Whether a tracked file in a folder has changed since, apart from those in another."""
        if not folder.is_relative_to(self.top):
            return False
        paths = [str(folder), *[f":(exclude){but}"] * but.is_relative_to(self.top)]
        return _git(self.top, "diff", "--quiet", self.commit, "--", *paths) is None

    @cached_property
    def _entries(self) -> dict[str, tuple[str, str]]:
        """Each file's mode and id, by its path from the top."""
        listing = _git(self.top, "ls-tree", "-r", "-z", "--full-tree", self.commit)
        if listing is None:
            raise self._unfetched()
        rows = (os.fsdecode(row).partition("\t") for row in listing.split(b"\0") if row)
        return {name: (about.split()[0], about.split()[2]) for about, _, name in rows}

    def _write(self, name: str, target: Path, links: tuple[str, ...] = ()) -> bool:
        """Write out a file or a folder, and say whether there was one."""
        for path, (mode, id) in self._entries.items():
            if mode == _SUBMODULE and f"{name}/".startswith(f"{path}/"):
                return self._submodule(path, id)._write(name[len(path) + 1 :], target)
            if mode == _LINK and name.startswith(f"{path}/"):
                [content] = self._contents([id])
                return self._follow(path, content, name[len(path) :], target, links)
        inside = {
            path: (entry, target / posixpath.relpath(path, name or "."))
            for path, entry in self._entries.items()
            if not name or f"{path}/".startswith(f"{name}/")
        }
        contents = self._contents([id for (mode, id), _ in inside.values() if mode != _SUBMODULE])
        for path, ((mode, id), to) in inside.items():
            if mode == _SUBMODULE:
                self._submodule(path, id)._write("", to)
            elif mode == _LINK:
                self._follow(path, next(contents), "", to, links)
            else:
                to.parent.mkdir(parents=True, exist_ok=True)
                to.write_bytes(next(contents))
        return bool(inside)

    def _follow(
        self, link: str, content: bytes, rest: str, target: Path, links: tuple[str, ...]
    ) -> bool:
        """A link is written as a copy, since on disk it might lead to today's files."""
        destination = os.path.normpath((self.top / link).parent / os.fsdecode(content)) + rest
        name = Path(os.path.relpath(destination, self.top)).as_posix()
        if link in links or is_harmless(Path(link).name):
            return True
        if self._write(name, target, (*links, link)) or (rest and not name.startswith("../")):
            return True
        cause = f"At {self.commit[:10]}, this linked to files that git doesn't have."
        fix = "So it can't be compared. Keep those files in the repository."
        raise input_error(cause, fix, Place(self.top / link))

    def _submodule(self, path: str, commit: str) -> "Commit":
        folder = self.top / path
        if not folder.is_dir() or _top(folder) != folder:
            cause = (
                f"At {self.commit[:10]}, this was a submodule. Without it, it can't be compared."
            )
            raise input_error(cause, "Try `git submodule update --init`.", Place(folder))
        return Commit(folder, commit)

    def _contents(self, ids: list[str]) -> Iterator[bytes]:
        given = "".join(f"{id}\n" for id in ids).encode()
        stream = io.BytesIO(_git(self.top, "cat-file", "--batch", given=given) or b"")
        for _ in ids:
            if len(header := stream.readline().split()) != 3:
                raise self._unfetched()
            yield stream.read(int(header[2]) + 1)[:-1]

    def _unfetched(self) -> InputError:
        cause = f"git can't read the files of {self.commit[:10]}, so they can't be compared."
        return input_error(cause, "Fetch that commit in full.", Place(self.top))


def _top(folder: Path) -> Path | None:
    top = _ask(folder, "rev-parse", "--show-toplevel")
    return Path(top).resolve() if top else None


def _ask(folder: Path, *arguments: str) -> str:
    return os.fsdecode(_git(folder, *arguments) or b"").removesuffix("\n")


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes | None:
    command, environment = ["git", *arguments], _environment(folder)
    try:
        done = subprocess.run(
            command, cwd=folder, env=environment, input=given, capture_output=True
        )
    except FileNotFoundError:
        raise input_error("git isn't installed.", "Install it to compare revisions.") from None
    return None if done.returncode else done.stdout


def _environment(folder: Path) -> dict[str, str]:
    environment = {name: value for name, value in os.environ.items() if name not in _WHEREABOUTS}
    if store := os.environ.get("GIT_DIR"):
        # Only these can lead to a repository that is kept apart from its files.
        tree, within = Path(os.environ.get("GIT_WORK_TREE", ".")).resolve(), folder.resolve()
        steps = [each for each in (within, *within.parents) if each.is_relative_to(tree)]
        is_apart = "GIT_WORK_TREE" in os.environ and steps
        if is_apart and not any((each / ".git").exists() for each in steps):
            environment |= {"GIT_DIR": str(Path(store).resolve()), "GIT_WORK_TREE": str(tree)}
    return environment
