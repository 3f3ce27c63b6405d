"""Evaluates a game's claims on the engine."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.overrides import NoClashes
from ruleslawyer._authoring.position import NO_BOARD, Field, Position, fields_of, keys_in
from ruleslawyer._authoring.rules import Move, Rule
from ruleslawyer._authoring.words import word_for
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._overrides.clashes import described


def concerns(claim: Claim, kind: type[Move]) -> bool:
    """Whether a claim must hold after this kind of move. Only a promise can name some kinds."""
    return claim.role != "promise" or not claim.moves or kind in claim.moves


def holds(
    rules: RuleSet,
    claim: Claim,
    position: Position,
    previous: Position | None = None,
    move: Move | None = None,
) -> bool:
    """Whether a claim is true of a position, or a promise of the move that led to it."""
    source = rules.sources[claim]
    if claim.role != "promise":
        return bool(rules.apply(source, None, position))
    if previous is None or move is None or not concerns(claim, type(move)):
        return True
    return bool(rules.apply(source, move, previous, position))


def how_broken(rules: RuleSet, claim: Claim, s: Position) -> str:
    """What the position doesn't show by itself: for `no-clashes`, who says what."""

    def ask(override: Rule, given: Mapping[str, object]) -> object:
        return rules.function(override)(s, *map(given.get, rules.sources[override].choices))

    contested = rules.rivals if isinstance(claim, NoClashes) else ()
    return next((clash for rivals in contested for clash in described(rivals, s, ask)), "")


def invariants(rules: RuleSet) -> list[Claim]:
    """The claims that every position is meant to satisfy."""
    meant = (c for c in rules.claims.values() if not c.known_false and c.id not in rules.waived)
    return [claim for claim in meant if claim.role == "invariant" and claim.binds_givens]


@lru_cache(maxsize=2)
def starts_soundly(rules: RuleSet) -> bool:
    """Whether every setup keeps to the fields' types, and to each claim not known to be false."""
    claims = [claim for claim in rules.claims.values() if not claim.known_false]
    setups = rules.setups.values()
    return not any(map(mistyped, setups)) and not any(broken(rules, claims, s) for s in setups)


def mistyped(s: Position, names: Collection[str] | None = None) -> list[str]:
    """How its fields, or those named, are outside their types. Each is like "sets x to 9"."""
    faults = []
    for name, field in fields_of(type(s)).items():
        if field.kind and (names is None or name in names):
            values = [value := getattr(s, name)]
            if field.dict_keys:
                keys = keys_in(field, s.board)
                try:
                    values = [value[key] for key in keys]
                except (LookupError, TypeError):
                    faults.append(f"leaves {name} without an entry for each of its keys")
                    continue
                faults += [f"gives {name} a key outside its type"] * (len(value) > len(keys))
            if field.collection:
                faults += islice(filter(None, (_misfilled(field, each) for each in values)), 1)
                continue
            wrong = (each for each in values if not field.kind.holds(each, s.board))
            faults += [f"sets {name} to {each}, outside its type" for each in islice(wrong, 1)]
    return faults


def _misfilled(field: Field, things: Any) -> str:
    if not isinstance(things, list if field.collection is list else set | frozenset):
        return f"sets {field.name} to a {type(things).__name__}, outside its type"
    for thing in (each for each in things if not field.keys[-1].holds(each, NO_BOARD)):
        return f"puts {thing!r} in {field.name}, outside its type"
    if len(set(things)) < len(things):
        return f"puts {word_for(Counter(things).most_common(1)[0][0])} in {field.name} twice"
    return ""


def broken(rules: RuleSet, claims: Iterable[Claim], position: Position) -> list[Claim]:
    return [claim for claim in claims if not holds(rules, claim, position)]


def partial_scope(rules: RuleSet) -> str:
    """What a verdict on a partial game covers. It is empty for a whole game."""
    if not (covered := rules.book.spec.partial):
        return ""
    unfounded = " With no setup, an invariant is only shown to be kept." * (not rules.setups)
    return f"{covered.rstrip('.')}. Nothing is shown of the rest of the game.{unfounded}"
