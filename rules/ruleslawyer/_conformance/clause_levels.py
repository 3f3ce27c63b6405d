"""How far each clause was put to the test, going by the rules that are tied to it."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ruleslawyer._authoring.overrides import is_override
from ruleslawyer._authoring.words import listed
from ruleslawyer._code.source import Source
from ruleslawyer._conformance.coverage import Coverage, Gap
from ruleslawyer._conformance.situations import clauses_of
from ruleslawyer._conformance.unobserved import quiet_fields, unobserved
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Clause


@dataclass(frozen=True)
class ClauseLevel:
    clause: str
    level: Literal["exercised", "partly", "not exercised", "no effect on play"]
    gaps: tuple[str, ...] = ()


class _Result(NamedTuple):
    has_decided: bool
    gaps: Sequence[str]


def clause_levels(rules: RuleSet, coverage: Coverage) -> Iterator[ClauseLevel]:
    """A clause that only gives a number goes by the rules that read that number."""
    own, by_number = dict[str, list[_Result]](), dict[str, list[_Result]]()
    quiet = quiet_fields(rules, coverage.reported())
    of_moves, of_setups = _of_moves(rules, coverage, quiet), _of_setups(rules, coverage, quiet)
    for source, result in (*of_moves, *of_setups, *_of_secrets(rules, coverage)):
        for id in clauses_of(source):
            own.setdefault(id, []).append(result)
        for number in (each.name for each in source.placeholders if each.table == "parameter"):
            by_number.setdefault(rules.book.spec.parameters[number].clause, []).append(result)
    for kind in (kind for kind in rules.kinds if kind.chance and kind not in coverage.weighed):
        gap = f"the odds of {kind.__name__} weren't compared"
        own.setdefault(kind.clause, []).append(_Result(False, [gap]))
    for id, clause in rules.clauses.items():
        yield _level(clause, own.get(id) or by_number.get(id, []))


def _level(clause: Clause, results: Sequence[_Result]) -> ClauseLevel:
    if not results and clause.no_effect:
        return ClauseLevel(clause.id, "no effect on play")
    gaps = tuple(dict.fromkeys(gap for result in results for gap in result.gaps))
    if any(result.has_decided for result in results):
        return ClauseLevel(clause.id, "partly" if gaps else "exercised", gaps)
    return ClauseLevel(clause.id, "not exercised", gaps or ("no move runs a rule of its own",))


def _of_moves(
    rules: RuleSet, coverage: Coverage, quiet: set[str]
) -> Iterator[tuple[Source, _Result]]:
    out_of_sight = unobserved(rules, quiet)
    for source in coverage.in_play:
        name, gaps = source.rule.name, [*map(_worded, coverage.untried(source))]
        fields, is_wholly = out_of_sight.get(source, ([], False))
        unseen = [f"{name} bears on {listed(fields)}, which wasn't compared"] if fields else []
        if source in coverage.guards and source not in coverage.alone:
            yield source, _Result(False, [f"{name} was never the only reason to refuse a move"])
        elif not coverage.has_decided(source):
            yield source, _Result(False, [f"{name} was never seen to decide anything"])
        else:
            is_moot = is_wholly or (is_override(source.rule) and bool(gaps))
            yield source, _Result(not is_moot, unseen + gaps)


def _of_setups(
    rules: RuleSet, coverage: Coverage, quiet: set[str]
) -> Iterator[tuple[Source, _Result]]:
    unseen = [f"how it starts {listed(sorted(quiet))} wasn't compared"] if quiet else []
    for setup in rules.setups:
        is_seen = setup in coverage.setups
        result = _Result(is_seen, unseen if is_seen else [f"its own {setup} setup wasn't seen"])
        sources = rules.reached([rules.sources[rules.setup_rules[setup]]])
        yield from ((source, result) for source in sources if source not in coverage.in_play)


def _of_secrets(rules: RuleSet, coverage: Coverage) -> Iterator[tuple[Source, _Result]]:
    if secrets := rules.secrets:
        for field, source in secrets.fields.items():
            is_seen = field.name in coverage.kept_secret
            yield source, _Result(is_seen, [] if is_seen else [f"no view had {field.name} to hide"])
        for source in secrets.moves:
            yield source, _Result(False, ["who sees a move being made isn't compared"])


def _worded(gap: Gap) -> str:
    assert gap.condition
    truth = "true" if gap.truth else "false"
    return f"in {gap.source.rule.name}, `{ast.unparse(gap.condition)}` was never {truth}"
