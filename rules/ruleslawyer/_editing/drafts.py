"""A draft erratum as an editor fills it in, and as the TOML that every command reads."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from ruleslawyer._editing.edits import digest
from ruleslawyer._formats.model import Erratum
from ruleslawyer._formats.toml import parse_toml
from ruleslawyer._importing.ids import slug_of
from ruleslawyer._support.text import read_text

_CHANGES = ("supersedes", "repeal", "withdraw", "set", "readings", "rules", "text")


@dataclass
class Draft:
    """Its values are as they were typed. The erratum's reader says what is wrong with them."""

    title: str
    clauses: list[str]
    kind: str = "change"
    source: str = ""
    note: str = ""
    waives: list[str] = field(default_factory=list)
    supersedes: list[str] = field(default_factory=list)
    repeal: list[str] = field(default_factory=list)
    withdraw: list[str] = field(default_factory=list)
    set: dict[str, bool | int | str] = field(default_factory=dict)
    readings: dict[str, str] = field(default_factory=dict)
    rules: dict[str, list[str]] = field(default_factory=dict)
    text: dict[str, str] = field(default_factory=dict)
    #: The file in errata/ that it was opened from or saved as: its name, its text and its digest.
    file: str = ""
    original: str = ""
    was: str = ""
    #: How often it was edited, and last in which page, so that two pages can't undo each other.
    version: int = 0
    page: str = ""

    @classmethod
    def of(cls, erratum: Erratum) -> "Draft":
        own, path = erratum.amendment, erratum.amendment.document.path
        return cls(
            erratum.title,
            [*erratum.clauses],
            erratum.kind,
            erratum.source,
            erratum.note,
            [*erratum.waives],
            [*erratum.supersedes],
            [*own.repeal],
            [*own.withdraw],
            {**own.set},
            {**own.readings},
            {id: [*sentences] for id, sentences in own.rules.items()},
            {**own.text},
            path.name,
            read_text(path),
            digest(path),
        )

    @property
    def is_empty(self) -> bool:
        return not (self.file or any(getattr(self, key) for key in _CHANGES))

    def toml(self, game: str) -> str:
        keys = ("title", "kind", "clauses", "source", "note", "waives", *_CHANGES)
        values = {key: getattr(self, key) for key in keys}
        values["rules"] = {id: own[0] if len(own) == 1 else own for id, own in self.rules.items()}
        values["title"] = self.title.strip() or "Untitled"
        return with_keys(self.original or "format = 1\n", {"game": game, **values})

    def path_in(self, errata: Path) -> Path:
        return errata / self.file if self.file else free_path(errata, self.title, ".toml")


def with_keys(toml: str, values: Mapping[str, Any], *table: str) -> str:
    """The file with these values, less the empty ones. Its comments and other keys stay."""
    try:
        document = tomlkit.parse(toml)
    except TOMLKitError:  # it has curly quotes, say, which only our own reader forgives
        document = tomlkit.parse(tomlkit.dumps(dict(parse_toml(toml, Path()).data)))
    own: Any = document
    for key in table:
        own = own.setdefault(key, {})
    for key, value in values.items():
        if value in ("", [], {}):
            own.pop(key, None)
        elif own.get(key) != value:
            own[key] = value
    return tomlkit.dumps(document)


def free_path(folder: Path, title: str, suffix: str) -> Path:
    """Named for the title. No other file there has its stem, or the two would go together."""
    taken = {path.name.casefold().partition(".")[0] for path in folder.glob("*")}
    stem = slug_of(title, 6) or "-".join(re.findall(r"[^\W_]+", title.lower()))[:40] or "untitled"
    names = (stem + f"-{n}" * (n > 1) for n in count(1))
    return folder / (next(name for name in names if name not in taken) + suffix)
