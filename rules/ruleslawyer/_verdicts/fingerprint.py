"""A digest of everything that a whole result depends on."""

import ast
import sys
from importlib.metadata import version
from pathlib import Path

from ruleslawyer._engine.project import KIT
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._reading.cache import Cache
from ruleslawyer._reading.files import files_under

_LIBRARIES = ("z3-solver", "hypothesis", "gherkin-official", "pydantic")
#: The standard modules that can't reach a file, the environment or the clock.
_PURE = (
    "__future__ abc bisect collections contextlib copy dataclasses difflib enum fractions "
    "functools graphlib heapq itertools math operator random re string textwrap typing"
)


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
    covered = {*_PURE.split(), "ruleslawyer", "pydantic", folders.rules.name}
    if any(path.suffix == ".py" and _imports(text) - covered for path, text in own.items()):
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


def _imports(source: bytes) -> set[str]:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except SyntaxError:
        return {"unreadable"}
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [n.module or "" for n in nodes if isinstance(n, ast.ImportFrom) and not n.level]
    names += [n.id for n in nodes if isinstance(n, ast.Name) and n.id in ("open", "__import__")]
    return {name.partition(".")[0] for name in names}
