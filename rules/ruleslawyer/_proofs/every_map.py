"""Proves claims with a map's paths left unknown, or finds a map on which one is broken."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

from ruleslawyer._audit.claims import audit_claims
from ruleslawyer._audit.walk import Audit
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._checked.constants import AnyPaths
from ruleslawyer._checked.front_end import NotProvable
from ruleslawyer._engine.maps import Spaces, maps_of
from ruleslawyer._engine.rows import Row
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Amendment, Document
from ruleslawyer._proofs.induction import (
    NO_ERRORS,
    ClaimResult,
    are_true_at_setup,
    steps_of_induction,
    unaudited,
)
from ruleslawyer._proofs.obligations import Obligation, violation_of
from ruleslawyer._proofs.prove import prove
from ruleslawyer._scenarios.suite import readable_suite
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.any_board import on_any_board
from ruleslawyer._solver.smtlib import script
from ruleslawyer._solver.sums import regrouped
from ruleslawyer._solver.transition import logic_of
from ruleslawyer._solver.values import joined
from ruleslawyer._solver.z3_backend import Wanted, solver_for
from ruleslawyer._support.errors import input_error
from ruleslawyer._support.limits import AUDIT_WORK, EVERY_MAP_SPACES
from ruleslawyer._support.parallel import RunOptions

Path = tuple[Spaces, Spaces]
_AUDITED_MAPS = 3


@dataclass(frozen=True)
class OwnMapOnly:
    """A claim that is proved of the game's own map, and perhaps how to break it on another."""

    id: str
    added: tuple[tuple[str, str], ...] = ()
    removed: tuple[tuple[str, str], ...] = ()
    there: ClaimResult | None = None


@dataclass(frozen=True)
class EveryMapResult:
    spaces: int
    proved: tuple[str, ...]  # every move keeps these, however the spaces are joined
    own_map_only: tuple[OwnMapOnly, ...]
    others: tuple[ClaimResult, ...]  # those with no proof even on the game's own map
    audits: tuple[Audit, ...]  # on other maps

    @property
    def passed(self) -> bool:
        return bool(self.proved) and not self.own_map_only and all(c.passed for c in self.others)


def prove_every_map(rules: RuleSet, options: RunOptions) -> EveryMapResult:
    if not (maps := maps_of(rules.book.code, rules.components)):
        fix = "Proofs about hexes are for every board already. For a map, subclass Spaces."
        raise input_error(f"{rules.book.name} has no map with paths.", fix)
    if (spaces := sum(map(len, maps.values()))) > EVERY_MAP_SPACES:
        cause = f"--every-map takes up to {EVERY_MAP_SPACES} spaces, and this game has {spaces}."
        raise input_error(cause, "Leave it out, to prove the claims of the game's own map.")
    today = [
        c for c in prove(rules, options, rules.claims, readable_suite(rules)) if not c.known_false
    ]
    ids = [each.id for each in today if each.status == "proved"]
    general = _with_any_paths(rules)
    findings = steps_of_induction(general, options, _claims(general, ids))
    failed = [o for o, found in findings.items() if found.status != "proved"]
    lost = {o.claim.id if o.claim else NO_ERRORS for o in failed}
    if not all(found.is_proof for o, found in findings.items() if not o.claim):
        lost = {*ids}  # every proof takes fields to stay in their types
    proved = [id for id in ids if id not in lost]
    audits = tuple(_audits(rules, proved))
    if any(audit.disagreements for audit in audits):
        proved = []
    own = (_elsewhere(rules, general, options, id, failed, ids) for id in ids if id not in proved)
    others = tuple(each for each in today if each.id not in ids)
    return EveryMapResult(spaces, tuple(proved), tuple(own), others, audits)


def _claims(rules: RuleSet, ids: Sequence[str]) -> list[Claim]:
    return [claim for claim in rules.claims.values() if claim.id in ids]


def _paths(rules: RuleSet) -> dict[Path, bool]:
    """Whether each two spaces are joined."""
    maps = maps_of(rules.book.code, rules.components).values()
    return {(a, b): b in rows[a].paths for rows in maps for a, b in combinations(rows, 2)}


def _with_any_paths(rules: RuleSet) -> RuleSet:
    general = _with_paths(rules, [path for path, is_there in _paths(rules).items() if is_there])
    unknown = {
        name: {s: Row(**vars(row) | {"paths": AnyPaths(s, row.paths)}) for s, row in rows.items()}
        for name, rows in maps_of(rules.book.code, rules.components).items()
    }
    general.components = general.components.model_copy(update=unknown)
    return general


def _with_paths(rules: RuleSet, paths: Iterable[Path]) -> RuleSet:
    ends = [pair for a, b in paths for pair in ((a, b), (b, a))]
    patch = {
        name: {s.value: {"paths": [b.value for a, b in ends if a is s]} for s in rows}
        for name, rows in maps_of(rules.book.code, rules.components).items()
    }
    document = Document(rules.book.spec.folder / "game.toml", {})
    return rules.amended(Amendment("another map", document, components=patch))


def _audits(rules: RuleSet, proved: Sequence[str]) -> Iterator[Audit]:
    """On random maps, if the claims are true of their setups."""
    random, own = Random(0), _paths(rules)
    for _ in range(_AUDITED_MAPS if proved else 0):
        density = (sum(own.values()) + 1) / (len(own) + 2) * random.uniform(0.5, 2)
        there = _with_paths(rules, [path for path in own if random.random() < density])
        try:
            if not are_true_at_setup(there, claims := _claims(there, proved)):
                continue
        except Exception:  # a setup may raise anything, on a map that it never expected
            continue
        no_errors = NO_ERRORS * (NO_ERRORS in proved)
        yield audit_claims(there, claims, no_errors, (), AUDIT_WORK // _AUDITED_MAPS)


def _elsewhere(
    rules: RuleSet,
    general: RuleSet,
    options: RunOptions,
    id: str,
    failed: Sequence[Obligation],
    ids: Sequence[str],
) -> OwnMapOnly:
    """Finds the nearest map on which its step fails, and then a counterexample there as usual."""
    own, logic = _paths(rules), logic_of(general)
    unknowns = [joined(*path) for path in own]
    changed = (
        t.not_(u) if is_there else u for u, is_there in zip(unknowns, own.values(), strict=True)
    )
    outputs = [*unknowns, *changed]
    fewest_changes = Wanted(len(own), (1,) * len(own))
    for obligation in (o for o in failed if (o.claim.id if o.claim else NO_ERRORS) == id):
        try:
            premises = [logic.holds(c) for c in _claims(general, ids) if c.role == "invariant"]
            facts = on_any_board(regrouped([*violation_of(general, obligation), *premises]))
        except NotProvable:
            continue
        answer = solver_for(options).solve(script(facts, outputs), fewest_changes)
        if answer.status != "sat":
            continue
        paths = [path for path, value in zip(own, answer.values, strict=True) if value]
        found = OwnMapOnly(
            id,
            tuple((str(a), str(b)) for a, b in paths if not own[a, b]),
            tuple((str(a), str(b)) for a, b in own if own[a, b] and (a, b) not in paths),
        )
        try:
            results = unaudited(_with_paths(rules, paths), options, [id])
        except Exception:  # as above
            continue
        if (there := next(each for each in results if each.id == id)).status == "broken":
            return replace(found, there=there)
    return OwnMapOnly(id)
