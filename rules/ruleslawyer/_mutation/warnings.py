"""Two signs of a weak suite: a tag whose rules never run, and a guard never tested alone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from typing import Literal

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import Move, Rule
from ruleslawyer._checked.front_end import NotProvable
from ruleslawyer._code.coverage import entrance
from ruleslawyer._compare.premises import VariantPremises
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import mixtures
from ruleslawyer._mutation.mutants import in_play, is_tied_to
from ruleslawyer._mutation.scenario_coverage import Trace
from ruleslawyer._scenarios.suite import clauses_of
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.find_model import boards_for, first_case
from ruleslawyer._solver.prove import satisfiable
from ruleslawyer._solver.transition import logic_of
from ruleslawyer._support.errors import Place
from ruleslawyer._support.parallel import RunOptions

GuardStanding = Literal["untested", "undecided", "redundant"]


@dataclass(frozen=True)
class IdleTag:
    """A scenario is tagged with a clause, but runs none of that clause's rules."""

    scenario: str
    place: Place
    clause: str


@dataclass(frozen=True)
class IdleGuard:
    """No scenario has a move that this guard alone refuses."""

    guard: str
    clauses: tuple[str, ...]
    place: Place
    standing: GuardStanding  # "redundant" is proved: another guard always refuses the move too


def idle_tags(traces: Sequence[Trace], clauses: Collection[str]) -> Iterator[IdleTag]:
    for trace in traces:
        code, scenario = _code_of_clauses(trace.rules), trace.scenario
        for id in clauses_of(scenario):
            if id in clauses and id in code and trace.branches.isdisjoint(map(entrance, code[id])):
                yield IdleTag(scenario.name, scenario.place, id)


@lru_cache(maxsize=64)
def _code_of_clauses(rules: RuleSet) -> Mapping[str, set[Rule]]:
    """The rules that name a clause, or read its number or its data. Some clauses have none."""
    spec, code = rules.book.spec, defaultdict[str, set[Rule]](set)
    for source in in_play(rules):
        ids = list(source.rule.clauses)
        for value in source.placeholders:
            if value.table == "parameter":
                ids.append(spec.parameters[value.name].clause)
            else:
                ids += spec.components[value.name].clauses
        for id in ids:
            code[id].add(source.rule.replaces or source.rule)
    # If a clause has such rules, running one of its claims or queries justifies the tag too.
    for rule in rules.sources:
        for id in code.keys() & {*rule.clauses, *(kind.clause for kind in rule.moves)}:
            code[id].add(rule)
    return code


def never_alone(rules: RuleSet, traces: Iterable[Trace], clauses: Collection[str]) -> list[Rule]:
    alone = {guard for trace in traces for guard in trace.sole_reasons}
    tested = {guard for own in rules.guards.values() for guard in own}
    guards = (g for g in rules.rules("guard") if rules.sources[g] in tested - alone)
    return [guard for guard in guards if is_tied_to(guard, clauses)]


def unexamined(rules: RuleSet, guard: Rule) -> IdleGuard:
    return IdleGuard(guard.name, guard.clauses, rules.sources[guard].rule.place, "undecided")


def idle_guard(premises: VariantPremises, guard: Rule, options: RunOptions) -> IdleGuard:
    """Whether a guard can ever refuse a move alone, here or under any mixture of variants."""
    plain = premises.rules
    standing: GuardStanding = "redundant"
    for rules in chain([plain], mixtures(plain)):
        kinds = [kind for kind in guard.moves if kind in rules.kinds]
        is_replaced = rules.sources[guard] is not plain.sources[guard]
        for kind in premises.to_prove(rules, () if is_replaced else kinds):
            try:
                found = _standing(rules, guard, kind, premises.of(rules).proved, options)
            except NotProvable:
                found = "undecided"
            standing = standing if found == "redundant" else found
            if standing == "untested":
                break
        if standing != "redundant":
            break
    return replace(unexamined(plain, guard), standing=standing)


def _standing(
    rules: RuleSet, guard: Rule, kind: type[Move], proved: Sequence[Claim], options: RunOptions
) -> GuardStanding:
    logic, source = logic_of(rules), rules.sources[guard]
    move, premises = logic.move(kind), [*map(logic.holds, proved)]
    tests = [t.not_(o.value) if each is source else o.value for each, o in move.guards.items()]
    alone = t.and_(move.possible, *tests)
    if satisfiable(options, [alone], premises) == "unsat":
        return "redundant"
    found = first_case(options, rules, [alone, *premises], kind, boards_for(rules))
    if found and found.move and rules.forbidding(found.position, found.move) == [source]:
        return "untested"
    never = satisfiable(options, [alone], premises, thorough=True) == "unsat"
    return "redundant" if never else "undecided"
