"""The key of a whole run in the cache. Its result quotes lines, so the key covers every byte."""

import ast
import sys
from importlib.metadata import version
from pathlib import Path

from ruleslawyer._checked.closure import outside_of
from ruleslawyer._engine.project import KIT
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.cache import Cache
from ruleslawyer._support.files import files_under

_LIBRARIES = ("z3-solver", "hypothesis", "gherkin-official", "pydantic", "python-calamine")


def fingerprint(rules: RuleSet, purpose: str, with_features: bool = True) -> str | None:
    """None if the result mustn't be cached: the game may use what the digest can't cover."""
    folders = rules.book.folders
    roots = (folders.spec, folders.errata, folders.rules, *[folders.features] * with_features)
    found = (path for root in roots if root.is_dir() for path in files_under(root))
    files = {path for path in found if "__pycache__" not in path.parts}
    for erratum in map(rules.book.erratum, rules.selection.with_):
        files |= {
            erratum.amendment.document.path.with_suffix(s) for s in (".toml", ".py", ".feature")
        }
    files = {path for path in files if with_features or path.suffix != ".feature"}
    own = {path: path.read_bytes() for path in sorted(files) if path.is_file()}
    if any(path.stat().st_mtime_ns > rules.book.read_at for path in own):
        return None  # what was loaded may be older than what is on disk
    if any(path.suffix == ".py" and _reaches_outside(rules, text) for path, text in own.items()):
        return None
    contents = own | {path: path.read_bytes() for path in sorted(KIT.rglob("*.py"))}
    setting = [
        purpose,
        str(rules.selection),
        str(Path.cwd()),
        sys.version,
        *map(version, _LIBRARIES),
    ]
    return Cache.key(*setting, *map(str, contents), *contents.values())


def _reaches_outside(rules: RuleSet, source: bytes) -> bool:
    package = rules.book.folders.rules.name
    try:
        return bool(outside_of(ast.parse(source)) - {"", package})
    except SyntaxError:
        return True
