"""Finds a scenario for a mutant that raises an error where the sound rules don't."""

from collections.abc import Iterator, Sequence
from math import inf

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.workers import Effort
from ruleslawyer._reading.model import Step
from ruleslawyer._scenarios.running import attempt
from ruleslawyer._scenarios.writing import Example, givens_for, steps
from ruleslawyer._solver.moves import logic_of
from ruleslawyer._solver.queries import boards_for, first_case, satisfiable
from ruleslawyer._solver.translator import OptedOut
from ruleslawyer._vocabulary.errors import InputError
from ruleslawyer._vocabulary.invariants import Claim


def crashes(
    rules: RuleSet, faulty: RuleSet, proved: Sequence[Claim], effort: Effort
) -> Iterator[Example]:
    premises = [logic_of(rules).holds(claim) for claim in proved]
    for kind in rules.kinds:
        try:
            raises = logic_of(faulty).move(kind).raises
            if raises is logic_of(rules).move(kind).raises:
                continue
        except (OptedOut, InputError):
            continue
        if satisfiable(effort, [raises], premises) == "unsat":
            continue
        found = first_case(effort, rules, [raises, *premises], kind, boards_for(rules), inf)
        if found and found.move and (givens := givens_for(rules, found.position)):
            standing = "illegal" if rules.forbidding(found.position, found.move) else "legal"
            script = [*givens, *steps("then", [f'"{found.move}" is {standing}'])]
            if attempt(rules, script) and _fails(faulty, script):
                yield Example(tuple(script))


def _fails(faulty: RuleSet, script: Sequence[Step]) -> bool:
    try:
        return not attempt(faulty, script)
    except Exception:
        return True
