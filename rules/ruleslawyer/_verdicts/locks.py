"""Fingerprints of each clause's wording, as it was when someone last confirmed it."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Literal

from ruleslawyer._reading.documents import Data, read_toml, validate
from ruleslawyer._reading.files import write_text
from ruleslawyer._reading.model import Clause, Spec
from ruleslawyer._reading.text import plain
from ruleslawyer._vocabulary.errors import Place, Problem, unreadable

Standing = Literal["new", "reworded", "removed"]
_HEAD = """\
# Each clause's wording when its scenarios and code were last confirmed.
# `ruleslawyer accept` writes this file.
format = 1

[clauses]
"""


class _Lock(Data):
    clauses: dict[str, str]


@dataclass(frozen=True)
class Accepted:
    game: str
    lock: Path
    clauses: dict[str, Standing]
    waiting: tuple[str, ...]  # those that are still unconfirmed


def lock_of(spec: Spec) -> Path:
    return spec.folder / "clauses.lock"


def locked(spec: Spec) -> dict[str, str]:
    if not lock_of(spec).exists():
        return {}
    document = read_toml(lock_of(spec))
    return dict(validate(_Lock, document.data, document.place).clauses)


def unconfirmed(spec: Spec) -> Iterator[Problem]:
    """Nothing, for a game that keeps no lock file."""
    if not lock_of(spec).exists():
        return
    for id, standing in _changes(spec, locked(spec)).items():
        command = f"`ruleslawyer accept {spec.name} {id}`"
        if standing == "removed":
            cause = f"{id} has gone from the spec."
            yield Problem(cause, f"If that is meant, run {command}.", Place(lock_of(spec)))
        else:
            what = "is new" if standing == "new" else "has been reworded since it was confirmed"
            fix = f"Check its scenarios and code against it, then run {command}."
            yield Problem(f"{id} {what}.", fix, spec.clauses[id].place)


def accept(spec: Spec, ids: Iterable[str] = ()) -> Accepted:
    """Confirm these clauses, or all of them."""
    path, prints, named = lock_of(spec), locked(spec), set(ids)
    if named and not path.exists():
        fix = f"Start one, confirming every clause, with `ruleslawyer accept {spec.name}`."
        raise unreadable(f"{spec.name} has no lock file yet.", fix)
    changes = _changes(spec, prints)
    chosen = {id: standing for id, standing in changes.items() if id in named or not named}
    for id, standing in chosen.items():
        if standing == "removed":
            del prints[id]
        else:
            prints[id] = _fingerprint(spec.clauses[id])
    if chosen:
        lines = (f"{json.dumps(id)} = {json.dumps(prints[id])}\n" for id in sorted(prints))
        write_text(path, _HEAD + "".join(lines), overwrite=True)
    return Accepted(spec.name, path, chosen, tuple(id for id in changes if id not in chosen))


def _changes(spec: Spec, prints: Mapping[str, str]) -> dict[str, Standing]:
    changes: dict[str, Standing] = {
        id: "reworded" if id in prints else "new"
        for id, clause in spec.clauses.items()
        if prints.get(id) != _fingerprint(clause)
    }
    return changes | {id: "removed" for id in prints if id not in spec.clauses}


def _fingerprint(clause: Clause) -> str:
    """Line breaks and typography aren't wording."""
    return sha256(plain(" ".join(clause.text.split())).encode()).hexdigest()[:16]
