"""Which rules random play reached: those that ran for a setup or a move that was really played."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from ruleslawyer._code.source import Source
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import move_rules
from ruleslawyer._support.errors import Place


@dataclass(frozen=True)
class Unreached:
    clause: str
    moves: tuple[str, ...]  # kinds of move that were never played
    rules: tuple[str, ...]  # rules that never ran, each under the first of its clauses


def rules_in_play(rule_sets: Iterable[RuleSet]) -> dict[Place, Source]:
    """The rules that a setup or a move may run: not those for claims, steps or resigning."""
    found: dict[Place, Source] = {}
    for rules in rule_sets:
        roots = [rules.sources[rule] for rule in rules.rules("setup")]
        roots += move_rules(rules, [kind for kind in rules.kinds if not kind.resigns])
        found |= {source.rule.place: source for source in rules.reached(roots)}
    return found


def unreached(
    rules: RuleSet, never_run: Iterable[Source], never_played: Mapping[str, str]
) -> tuple[Unreached, ...]:
    """By clause, in the rulebook's order. `never_played` gives each such kind's clause."""
    moves, functions = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for kind, clause in never_played.items():
        moves[clause].append(kind)
    for source in never_run:
        functions[next(iter(source.rule.clauses), "")].append(source.rule.name)
    wanted = moves.keys() | functions.keys()
    clauses = [id for id in dict.fromkeys([*rules.clauses, *sorted(wanted)]) if id in wanted]
    return tuple(Unreached(id, tuple(moves[id]), tuple(sorted(functions[id]))) for id in clauses)
