"""Puts a built site in its folder, touching no file that an earlier build didn't write."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.files import write_text

MANIFEST, FORMAT = ".ruleslawyer-site", 1
_FIX = "Give --out a new or empty folder."


def earlier_build(out: Path) -> set[str]:
    """The files of the site that is there now. Any other folder with files in it is refused."""
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return set()
    with suppress(OSError, ValueError, TypeError, KeyError):
        manifest = json.loads((out / MANIFEST).read_text("utf-8"))
        if manifest["format"] == FORMAT:
            return {name for name in manifest["files"] if _is_inside(out / name, out)}
    raise input_error("This isn't a site that `ruleslawyer docs` built.", _FIX, Place(out))


def install(built: Path, out: Path) -> None:
    old = earlier_build(out)
    new = {path.relative_to(built).as_posix() for path in built.rglob("*") if path.is_file()}
    for path in (out / name for name in sorted(new - old)):
        if path.exists() or not _is_inside(path, out):
            cause = "The site needs this name, but the file there isn't from an earlier build."
            raise input_error(cause, f"Move it away. Or: {_FIX}", Place(path))
    _record(out, old | new)  # first, so that an interrupted build can still be replaced
    for name in new:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(built / name, out / name)
    for name in old - new:
        (out / name).unlink(missing_ok=True)
        for folder in Path(name).parents[:-1]:
            with suppress(OSError):
                (out / folder).rmdir()
    _record(out, new)


def _record(out: Path, files: set[str]) -> None:
    manifest = json.dumps({"format": FORMAT, "files": sorted(files)}, indent=1)
    write_text(out / MANIFEST, manifest, overwrite=True)


def _is_inside(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())
