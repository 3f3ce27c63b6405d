"""Sorts an engine's differences into a few findings, each with a likely cause and an example."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ruleslawyer._conformance.alternatives import Rival
from ruleslawyer._conformance.cases import Case
from ruleslawyer._conformance.client import Engine
from ruleslawyer._conformance.observations import Departure, MoveSeen, Observation, SetupSeen
from ruleslawyer._conformance.rivals import Rivals
from ruleslawyer._conformance.shrinking import Shrinker
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Clause
from ruleslawyer._scenarios.drawing import cropped, hexes_of, picture_of
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.shrink import Script
from ruleslawyer._scenarios.writer import Example

MOST_FINDINGS = 8
#: Moves sent to the engine to shorten one game: fewer if other rules are known to explain it.
_MOST_SENT = {False: 5_000, True: 1_000}
_MOST_SUSPECTED = 6  # clauses, when none forbids the move and no other rules explain it
Seen = tuple[Case, Observation]


@dataclass(frozen=True)
class Finding:
    sort: Departure
    subject: str  # the move, the setup, the scores or the player
    details: tuple[str, ...]
    clauses: tuple[Clause, ...]
    rivals: tuple[Rival, ...]
    example: Example | None
    cases: tuple[str, ...]  # the names of those that show it


def findings(
    rules: RuleSet,
    engine: Engine,
    cases: Sequence[Case],
    differences: Sequence[Seen],
    rivals: Rivals,
) -> tuple[list[Finding], int]:
    """The findings, and the number of differences that are left over after the most allowed."""

    def obscurity(difference: Seen) -> tuple[bool, bool, int, int]:
        """The clearest is a move that a scenario is about, that few clauses forbid, and early."""
        seen = difference[1]
        is_later = not isinstance(seen, SetupSeen)
        return is_later, not _is_direct(difference), len(_refusing(rules, seen)), seen.made

    waiting, found = sorted(differences, key=obscurity), list[Finding]()
    while waiting and len(found) < MOST_FINDINGS:
        case, first = waiting[0]
        small, start = _simplified(rules, engine, case, first, rivals)
        matching = {r: o for r, o in rivals.matching(small).items() if rivals.explains(o, first)}
        matching = _likeliest(matching, waiting, rivals)
        group, waiting = _split(rules, waiting, [*matching.values()], rivals)
        sort = small.against(rules, small.position)
        assert sort
        causes, forbidding = [id for r in matching for id in r.clauses], _refusing(rules, small)
        ids = [*(id for id in forbidding if id in causes), *causes, *forbidding]
        likely = [*dict.fromkeys([*_suspects(cases, group), *small.clauses(rules)])]
        found.append(
            Finding(
                sort,
                small.subject(rules),
                tuple(small.details(rules)),
                cited(rules, ids or likely[:_MOST_SUSPECTED]),
                tuple(matching),
                _scenario_of(rules, small, start),
                tuple({id(case): case.name for case, _ in group}.values()),
            )
        )
    return found, len(waiting)


def cited(rules: RuleSet, ids: Sequence[str]) -> tuple[Clause, ...]:
    return tuple(rules.clauses[id] for id in dict.fromkeys(ids) if id in rules.clauses)


def _refusing(rules: RuleSet, seen: Observation) -> tuple[str, ...]:
    return seen.refusing(rules) if isinstance(seen, MoveSeen) else ()


def _is_direct(difference: Seen) -> bool:
    case, seen = difference
    moves = (move for line in case.lines for move in line.moves)
    return bool(case.place) and isinstance(seen, MoveSeen) and seen.move in moves


def _simplified(
    rules: RuleSet, engine: Engine, case: Case, first: Observation, rivals: Rivals
) -> tuple[Observation, Script]:
    """It mustn't slip to a difference that looks the same, but has another cause."""
    wanted, causes = first.signature(rules), {o: rivals.explains(o, first) for o in rivals.favoured}

    def is_alike(seen: Observation) -> bool:
        explained = (rivals.explains(other, seen) == does for other, does in causes.items())
        return seen.signature(rules) == wanted and all(explained)

    shrinker = Shrinker(rules, engine, first, is_alike, _MOST_SENT[any(causes.values())])
    start = shrinker.start(case)
    return shrinker.seen, start


def _likeliest(
    matching: dict[Rival, RuleSet], waiting: Sequence[Seen], rivals: Rivals
) -> dict[Rival, RuleSet]:
    """Those that explain the most differences."""
    if len(matching) < 2:
        return matching
    by_line = _by_line(waiting)
    counts = {r: sum(rivals.explains(o, seen) for seen in by_line) for r, o in matching.items()}
    return {r: other for r, other in matching.items() if counts[r] == max(counts.values())}


def _by_line(differences: Sequence[Seen]) -> list[Observation]:
    """In an order that lets a rival replay each line only once."""
    return sorted((seen for _, seen in differences), key=lambda seen: id(seen.line))


def _split(
    rules: RuleSet, waiting: Sequence[Seen], causes: Sequence[RuleSet], rivals: Rivals
) -> tuple[list[Seen], list[Seen]]:
    """The differences that seem to have the same cause as the first, and the rest."""
    first = waiting[0][1]
    wanted, forbidding = first.signature(rules)[:2], set(_refusing(rules, first))
    others = [other for other in rivals.favoured if not rivals.explains(other, first)]

    def is_alike(seen: Observation) -> bool:
        if causes:
            return any(rivals.explains(cause, seen) for cause in causes)
        looks_alike = seen.signature(rules)[:2] == wanted and forbidding <= {
            *_refusing(rules, seen)
        }
        return looks_alike and not any(rivals.explains(other, seen) for other in others)

    alike = {first, *filter(is_alike, _by_line(waiting))}
    return [e for e in waiting if e[1] in alike], [e for e in waiting if e[1] not in alike]


def _suspects(cases: Sequence[Case], group: Sequence[Seen]) -> list[str]:
    """The clauses whose own scenarios go most closely with the difference (by Ochiai's score)."""
    showing = [each for each in group if _is_direct(each)]
    failing = Counter(c for case in {id(c): c for c, _ in showing}.values() for c in case.clauses)
    tagged = Counter(c for case in cases for c in case.clauses)
    scores = {clause: n * n / tagged[clause] for clause, n in failing.items()}
    return [clause for clause, score in scores.items() if score == max(scores.values())]


def _scenario_of(rules: RuleSet, seen: Observation, start: Script) -> Example | None:
    """It is drawn where the difference happens. None unless it passes on our engine."""
    script = (*start, *(ending := seen.ending(rules)))
    if not ending or not attempt(rules, script):
        return None
    move = seen.move if isinstance(seen, MoveSeen) else None
    whole = picture_of(Game(rules, seen.position), move)
    return Example(
        script, (*cropped([whole], seen.position.board, hexes_of(move) if move else ()),)
    )
