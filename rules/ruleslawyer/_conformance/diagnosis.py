"""Sorts an engine's differences into a few findings, each with its clause and its likely cause."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.words import listed, word_for
from ruleslawyer._conformance.cases import Case
from ruleslawyer._conformance.client import Engine
from ruleslawyer._conformance.examples import scenario_of, signature, simplified
from ruleslawyer._conformance.observing import Departure, Exchange, Observation
from ruleslawyer._conformance.protocol import as_sent, excerpt, written
from ruleslawyer._conformance.rivals import Rival, Rivals, explains
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Clause
from ruleslawyer._scenarios.writer import Example, differing

MOST_FINDINGS = 8
_Seen = tuple[Case, Observation]


@dataclass(frozen=True)
class Finding:
    sort: Departure | Literal["starts from another position"]
    subject: str  # the move, or the setup
    details: tuple[str, ...]
    clauses: tuple[Clause, ...]
    rivals: tuple[Rival, ...]
    example: Example | None
    cases: tuple[str, ...]  # the names of those that show it


def findings(
    rules: RuleSet, engine: Engine, cases: Sequence[Case], seen: Sequence[tuple[Case, Exchange]]
) -> tuple[list[Finding], int]:
    """The findings, and the number of differences that are left over after the most allowed."""
    waiting = [(case, each) for case, exchange in seen for each in exchange.differences]
    if not waiting:
        return [], 0
    # The clearest come first: a move that a scenario is about, and that few clauses forbid.
    waiting.sort(key=lambda each: (not _is_direct(each), len(each[1].refusing(rules))))
    rivals, found = Rivals(rules, [exchange for _, exchange in seen]), list[Finding]()
    while waiting and len(found) < MOST_FINDINGS:
        case, first = waiting[0]
        small, start = simplified(rules, engine, case, first)
        matching = {r: o for r, o in rivals.matching(small).items() if explains(o, first)}
        group, waiting = _split(rules, waiting, list(matching.values()))
        sort = small.against(rules)
        assert sort
        causes, forbidding = [id for r in matching for id in r.clauses], small.refusing(rules)
        ids = [*(id for id in forbidding if id in causes), *causes, *forbidding]
        ids = ids or _suspects(cases, group) or [small.move.clause]
        found.append(
            Finding(
                sort,
                str(small.move),
                tuple(_details(rules, small)),
                cited(rules, ids),
                tuple(matching),
                scenario_of(rules, small, start),
                tuple({id(case): case.name for case, _ in group}.values()),
            )
        )
    return found, len(waiting)


def cited(rules: RuleSet, ids: Sequence[str]) -> tuple[Clause, ...]:
    return tuple(rules.clauses[id] for id in dict.fromkeys(ids) if id in rules.clauses)


def _is_direct(difference: _Seen) -> bool:
    case, seen = difference
    return bool(case.place) and any(seen.move in line.moves for line in case.lines)


def _split(
    rules: RuleSet, waiting: Sequence[_Seen], causes: Sequence[RuleSet]
) -> tuple[list[_Seen], list[_Seen]]:
    """The differences that seem to have the same cause as the first, and the rest."""
    first = waiting[0][1]
    wanted, group, rest = signature(rules, first), list[_Seen](), list[_Seen]()
    for case, seen in waiting:
        if causes:
            same = any(explains(cause, seen) for cause in causes)
        else:
            kind, sort, clauses, _ = signature(rules, seen)
            same = (kind, sort) == wanted[:2] and set(clauses) >= set(first.refusing(rules))
        (group if same else rest).append((case, seen))
    return group, rest


def _suspects(cases: Sequence[Case], group: Sequence[_Seen]) -> list[str]:
    """The clauses whose own scenarios go most closely with the difference (by Ochiai's score)."""
    showing = [each for each in group if _is_direct(each)]
    failing = Counter(c for case in {id(c): c for c, _ in showing}.values() for c in case.clauses)
    tagged = Counter(c for case in cases for c in case.clauses)
    scores = {clause: n * n / tagged[clause] for clause, n in failing.items()}
    return [clause for clause, score in scores.items() if score == max(scores.values())]


def _details(rules: RuleSet, seen: Observation) -> Iterator[str]:
    if clauses := seen.refusing(rules):
        yield f"It {'plays' if seen.played else 'lists'} a move forbidden by {', '.join(clauses)}."
    elif not seen.after:
        yield "It calls the move illegal." if seen.played else "It leaves the move off its list."
    else:
        yield from mismatches(as_sent(rules.after(seen.position, seen.move)), seen.after)


def mismatches(ours: Position, theirs: Position) -> Iterator[str]:
    if ours.board != theirs.board:
        odd = sorted(set(ours.board.hexes) ^ set(theirs.board.hexes))
        yield f"board: only one of the two has {listed(odd)}."
        return
    for entry in differing(ours, theirs):
        name = ".".join([entry.field.name, *map(word_for, entry.keys)])
        show = (lambda value: excerpt(written(value))) if entry.field.kind else repr
        yield f"{name}: expected {show(entry.get(ours))}, but found {show(entry.get(theirs))}."
