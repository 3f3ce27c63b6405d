"""Fingerprints of a spec's wording, as it was when someone last confirmed it."""

import json
import shlex
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Literal

from ruleslawyer._formats.model import Spec
from ruleslawyer._formats.validation import FileModel, read_toml, validate
from ruleslawyer._formats.wording import wording
from ruleslawyer._support.errors import Place, Problem, input_error
from ruleslawyer._support.files import write_text
from ruleslawyer._support.text import plain

WordingChange = Literal["new", "reworded", "moved", "removed"]
_FORMAT = 2
_HEAD = f"""\
# The wording when its scenarios and code were last confirmed.
# `ruleslawyer accept` writes this file.
format = {_FORMAT}
"""


class _FirstLock(FileModel):
    """Format 1 knows nothing of nesting, introductions or the glossary."""

    clauses: dict[str, str]


class _Lock(_FirstLock):
    prose: dict[str, str]


@dataclass(frozen=True)
class Accepted:
    game: str
    lock: Path
    clauses: dict[str, WordingChange]  # and introductions and glossary entries
    waiting: tuple[str, ...]  # those that are still unconfirmed


def lock_of(spec: Spec) -> Path:
    return spec.folder / "clauses.lock"


def is_outdated(spec: Spec) -> bool:
    return lock_of(spec).exists() and read_toml(lock_of(spec), _FORMAT).format < _FORMAT


def locked(spec: Spec) -> dict[str, str]:
    """The fingerprints that were confirmed. What format 1 lacks counts as confirmed."""
    if not lock_of(spec).exists():
        return {}
    document, today = read_toml(lock_of(spec), _FORMAT), _fingerprints(spec)
    if document.format == _FORMAT:
        lock = validate(_Lock, document.data, document.place)
        return lock.clauses | _following_renames(lock.prose, {id: today[id] for id in spec.prose})
    confirmed = validate(_FirstLock, document.data, document.place).clauses
    same = [c.id for c in spec.clauses.values() if confirmed.get(c.id) == _digest(plain(c.text))]
    return confirmed | {id: today[id] for id in (*same, *spec.prose)}


def unconfirmed(spec: Spec) -> Iterator[Problem]:
    """A problem for each change of wording that isn't confirmed, if the game has a lock file."""
    if not lock_of(spec).exists():
        return
    for id, change in _changes(_fingerprints(spec), locked(spec)).items():
        command = f"`ruleslawyer accept {spec.name} {shlex.quote(id)}`"
        name, place = _described(spec, id)
        if change == "removed":
            cause = f"{name} has gone from the spec."
            yield Problem(cause, f"If that is meant, run {command}.", Place(lock_of(spec)))
        else:
            what = "is new" if change == "new" else f"has been {change} since it was confirmed"
            fix = f"Check its scenarios and code against it, then run {command}."
            yield Problem(f"{name} {what}.", fix, place)


def accept(spec: Spec, ids: Iterable[str] = ()) -> Accepted:
    """Confirm these parts of the wording, or all of it."""
    path, confirmed, named = lock_of(spec), locked(spec), set(ids)
    if named and not path.exists():
        fix = f"Start one, confirming every clause, with `ruleslawyer accept {spec.name}`."
        raise input_error(f"{spec.name} has no lock file yet.", fix)
    today = _fingerprints(spec)
    changes = _changes(today, confirmed)
    chosen = {id: change for id, change in changes.items() if id in named or not named}
    for id, change in chosen.items():
        if change == "removed":
            del confirmed[id]
        else:
            confirmed[id] = today[id]
    if chosen or is_outdated(spec):
        write_text(path, _text(confirmed), overwrite=True)
    return Accepted(spec.name, path, chosen, tuple(id for id in changes if id not in chosen))


def carried_over(old: Spec, new: Spec, same: Container[str]) -> str:
    """The lock for a new edition. `same` are the clauses whose words only follow a renumbering."""
    was, now = _fingerprints(old), _fingerprints(new)
    confirmed = locked(old) if lock_of(old).exists() else dict(was)
    for id in (id for id in was if id in same and confirmed.get(id) == was[id]):
        confirmed[id] = now[id].partition(" ")[0] + "".join(was[id].partition(" ")[1:])
    # Nothing is tied to a publisher's glossary or FAQ, so there is nothing to confirm.
    own = {c.path.name for c in old.chapters if not c.imported}
    own |= {f"glossary:{term}" for term in old.listed_terms}
    kept = {id: mark for id, mark in confirmed.items() if not is_prose(id) or id in own}
    return _text(kept | {id: now[id] for id in new.prose if id not in own})


def _text(confirmed: Mapping[str, str]) -> str:
    text = _HEAD
    for table in ("clauses", "prose"):
        own = sorted(id for id in confirmed if is_prose(id) == (table == "prose"))
        text += f"\n[{table}]\n" + "".join(f"{_key(id)} = {_key(confirmed[id])}\n" for id in own)
    return text


def is_prose(id: str) -> bool:
    return id.startswith("glossary:") or id.lower().endswith((".md", ".markdown"))


def _key(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _described(spec: Spec, id: str) -> tuple[str, Place | None]:
    if id in spec.clauses or not is_prose(id):
        clause = spec.clauses.get(id)
        return (f"{clause.number} {id}".strip(), clause.place) if clause else (id, None)
    if (term := id.removeprefix("glossary:")) == id:
        return f"The introduction of {id}", Place(spec.folder / id, 1)
    places = (e.place for c in spec.chapters for e in c.entries if e.title == term)
    place = next(places, None) or read_toml(spec.folder / "game.toml").place("glossary", term)
    return f'The glossary\'s entry for "{term}"', place


def _following_renames(confirmed: Mapping[str, str], today: Mapping[str, str]) -> dict[str, str]:
    """File an introduction under its chapter's new file name, if only the name has changed."""
    added = {mark: id for id, mark in today.items() if id not in confirmed and ":" not in id}
    return {id if id in today else added.get(mark, id): mark for id, mark in confirmed.items()}


def _changes(today: Mapping[str, str], confirmed: Mapping[str, str]) -> dict[str, WordingChange]:
    changes: dict[str, WordingChange] = {
        id: "new"
        if id not in confirmed
        else "moved"
        if confirmed[id][:16] == today[id][:16]
        else "reworded"
        for id in today
        if confirmed.get(id) != today[id]
    }
    return changes | {id: "removed" for id in confirmed if id not in today}


def _fingerprints(spec: Spec) -> dict[str, str]:
    texts = {id: clause.text for id, clause in spec.clauses.items()} | spec.prose
    numbers = {id: f" {each.number}" for id, each in spec.clauses.items() if each.number}
    return {id: _digest(wording(text)) + numbers.get(id, "") for id, text in texts.items()}


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
