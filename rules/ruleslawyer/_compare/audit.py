"""A kind of move is called untouched only once the audit has failed to find a difference in it."""

from collections.abc import Sequence
from dataclasses import replace

from ruleslawyer._audit.rule_sets import Alike, audit_rule_sets
from ruleslawyer._audit.scenario_positions import positions_of
from ruleslawyer._audit.second_import import imported_afresh
from ruleslawyer._checked.digests import imports_as_it_runs
from ruleslawyer._compare.comparison import Comparison
from ruleslawyer._compare.difference import hidden_fields
from ruleslawyer._compare.premises import Premises
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Scenario


def audited(
    found: Comparison,
    today: Premises,
    other: RuleSet,
    suite: Sequence[Scenario],
    likeliest: Sequence[Scenario],
    work: int,
) -> Comparison:
    if not found.untouched:
        return found
    rules = today.rules
    alike = Alike(found.untouched, found.setups, hidden_fields(rules, other))
    starts = positions_of(rules, suite, likeliest)
    audit = audit_rule_sets(_apart(rules), other, alike, today.proved, rules, starts, work)
    refuted = {each.subject for each in audit.disagreements}
    return replace(
        found,
        untouched=tuple(kind for kind in found.untouched if kind not in refuted),
        undecided=(*found.undecided, *sorted(refuted)),
        audit=audit,
    )


def _apart(rules: RuleSet) -> RuleSet:
    """Code that imports from its own game as it runs would mix the classes of two imports."""
    return rules if imports_as_it_runs(rules) else imported_afresh(rules)
