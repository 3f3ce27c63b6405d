"""Compares the starting positions that an engine offers with ours."""

from ruleslawyer._authoring.position import Position
from ruleslawyer._conformance.diagnosis import Finding, cited, mismatches
from ruleslawyer._conformance.protocol import as_sent
from ruleslawyer._conformance.rivals import Rivals
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import Example, Record, thens_for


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
