"""Sorts an engine's differences into a few findings, each with a likely cause and an example."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.words import listed, word_for
from ruleslawyer._compare.witness import ending
from ruleslawyer._conformance.cases import Case, LineOfPlay
from ruleslawyer._conformance.child_process import Trouble
from ruleslawyer._conformance.client import MOST_BREAKDOWNS, Engine
from ruleslawyer._conformance.observing import Departure, Exchange, Observation, exchanges
from ruleslawyer._conformance.protocol import as_sent, excerpt, written
from ruleslawyer._conformance.rivals import Rival, Rivals, explains
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Clause
from ruleslawyer._scenarios.drawing import hexes_of
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.shrink import Script, shrink
from ruleslawyer._scenarios.writer import Example, Record, differing, givens_for, steps, thens_for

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


def signature(rules: RuleSet, seen: Observation) -> tuple[type, object, tuple[str, ...], set[str]]:
    """Equal for two differences that look like the same fault."""
    fields: set[str] = set()
    if seen.after and not seen.refusing(rules):
        ours = as_sent(rules.after(seen.position, seen.move))
        same_board = ours.board == seen.after.board
        fields = {e.field.name for e in differing(ours, seen.after)} if same_board else {"board"}
    return type(seen.move), seen.against(rules), seen.refusing(rules), fields


def simplified(
    rules: RuleSet, engine: Engine, case: Case, seen: Observation
) -> tuple[Observation, Script]:
    """The same difference in a simpler position, and the steps that lead there."""
    wanted, simplest = signature(rules, seen), [seen]

    def still(givens: Script) -> bool:
        if not (run := attempt(rules, givens)):
            return False
        s = as_sent(run.game.position)
        fits = all(h in s.board.near for h in hexes_of(seen.move))
        for each in _differences(rules, engine, LineOfPlay(s, (seen.move,))) if fits else ():
            if each.move == seen.move and signature(rules, each) == wanted:
                simplest.append(each)
                return True
        return False

    if (givens := givens_for(rules, seen.position)) and still(givens):
        start = shrink(rules, givens, still)
        return simplest[-1], start
    # Steps can't arrange the position, or the engine goes wrong only if it plays its way there.
    assert seen.history
    opening = case.givens or givens_for(rules, seen.history.start) or ()
    return seen, [*opening, *steps("when", map(str, seen.history.moves))]


def _differences(rules: RuleSet, engine: Engine, line: LineOfPlay) -> Sequence[Observation]:
    if engine.breakdowns < MOST_BREAKDOWNS:
        with suppress(Trouble):
            return next(exchanges(rules, engine, line)).differences
    return ()


def scenario_of(rules: RuleSet, seen: Observation, start: Script) -> Example | None:
    """None unless it passes on our engine."""
    script = (*start, *ending(Game(rules, seen.position), seen.move, seen.after))
    run = attempt(rules, script)
    return Example(script, tuple(run.pictures()[:1])) if run else None


def case_name(setup: str) -> str:
    return f"The {setup.title()} setup"


def setup_finding(rules: RuleSet, setup: str, theirs: Position) -> Finding | None:
    ours = as_sent(rules.setups[setup])
    if ours == theirs:
        return None
    matching = Rivals(rules, ()).starting_from(setup, theirs)
    ids = [id for rival in matching for id in rival.clauses]
    own = [
        id for r in rules.rules("setup") if r.name.replace("_", " ") == setup for id in r.clauses
    ]
    thens = thens_for(Game(rules, ours), Game(rules, theirs)) if ours.board == theirs.board else []
    script = (*Record(setup, ()).steps, *thens)
    return Finding(
        "starts from another position",
        case_name(setup),
        tuple(mismatches(ours, theirs)),
        cited(rules, ids or own),
        tuple(matching),
        Example(script) if thens and attempt(rules, script) else None,
        (case_name(setup),),
    )
