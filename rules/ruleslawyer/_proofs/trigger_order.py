"""Proves that the order of two triggers matters only where their author has stated it.

Each two are compared with the rule set in which the first waits for the second.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import inf

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import counted, listed, word_for
from ruleslawyer._checked.digests import digest
from ruleslawyer._checked.front_end import NotProvable
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._engine.views import labelled
from ruleslawyer._overrides.order import Pair
from ruleslawyer._play.sample_games import playouts
from ruleslawyer._proofs.leaks import Finding
from ruleslawyer._proofs.obligations import ObligationResult
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import Example, differing, givens_for, steps, thens_for
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.find_model import boards_for, first_case
from ruleslawyer._solver.position import apart
from ruleslawyer._solver.prove import satisfiable
from ruleslawyer._solver.transition import logic_of
from ruleslawyer._support.parallel import RunOptions


def order_findings(
    rules: RuleSet, options: RunOptions, assumed: Sequence[Claim], is_typed: bool
) -> Iterator[Finding]:
    """It stops at the first clash. Near triggers come first, so that it names the two at fault."""
    for pair in rules.unordered:
        other = rules.with_swapped(pair)
        for name in (name for name, s in rules.setups.items() if other.setups.get(name) != s):
            yield None, ObligationResult("broken", _clash(pair, f"the {name} setup differs"))
            return
        yield None, ObligationResult("proved")
        for kind in (each for each in rules.kinds if digest(rules, each) != digest(other, each)):
            found = _examined(rules, options, pair, kind, assumed, is_typed)
            yield kind, found
            if found.status == "broken":
                return


def _examined(
    rules: RuleSet,
    options: RunOptions,
    pair: Pair,
    kind: type[Move],
    assumed: Sequence[Claim],
    is_typed: bool,
) -> ObligationResult:
    logic = logic_of(rules)
    try:
        usual, swapped = logic.move(kind), logic_of(rules.with_swapped(pair)).move(kind)
        fault = t.and_(usual.legal, t.or_(apart(usual.after, swapped.after, ()), swapped.raises))
    except NotProvable as reason:
        return _sampled(rules, pair, kind, str(reason))
    premises = [logic.holds(claim) for claim in assumed]
    if satisfiable(options, [fault], premises) != "unsat":
        ends = t.not_(t.or_(usual.overruns, swapped.overruns))
        wanted = [t.and_(fault, ends), *logic.arrangeable]
        case = first_case(options, rules, wanted, kind, boards_for(rules), inf)
        if case and case.move and (found := _replayed(rules, pair, case.position, case.move)):
            return found
        if satisfiable(options, [fault], premises, thorough=True) != "unsat":
            note = f"For {_named(pair)} there is no proof, and no counterexample was found."
            sampled = _sampled(rules, pair, kind, note)
            return sampled if sampled.status == "broken" else ObligationResult("undecided", note)
    if not is_typed:
        return _sampled(rules, pair, kind, "no-errors isn't proved.")
    return ObligationResult("proved", used_invariants=True)


def _replayed(rules: RuleSet, pair: Pair, s: Position, move: Move) -> ObligationResult | None:
    other = rules.with_swapped(pair)
    try:
        if rules.forbidding(s, move):
            return None
        usual, swapped = (Game(each, each.after(s, move)) for each in (rules, other))
    except Exception as error:
        note = f'In one order of {_named(pair)}, "{move}" raises {error!r}.'
        return ObligationResult("undecided", note)
    if not (entries := differing(usual.position, swapped.position)):
        return None
    entry = entries[0]
    was, now = (word_for(entry.get(each.position)) for each in (usual, swapped))
    note = _clash(pair, f"{labelled(entry.field.name, entry.keys)} is {now}, and not {was}")
    givens = givens_for(rules, s) or []
    script = [*givens, *steps("when", [str(move)]), *thens_for(usual, swapped)]
    if not (run := givens and attempt(rules, script)):
        return ObligationResult("broken", f'{note} That is after "{move}".')
    return ObligationResult("broken", note, True, Example(tuple(script), tuple(run.pictures())))


def _sampled(rules: RuleSet, pair: Pair, kind: type[Move], why: str) -> ObligationResult:
    tried = 0
    for playout in playouts(rules):
        positions = accumulate(playout.moves, rules.after, initial=rules.setups[playout.setup])
        for s, move in zip(positions, playout.moves, strict=False):
            tried += type(move) is kind
            if type(move) is kind and (found := _replayed(rules, pair, s, move)):
                return found
    if not tried:
        return ObligationResult("undecided", f"{why} Random play made no {kind.__name__}.")
    return ObligationResult("sampled", f"{why} Both orders were tried in {counted(tried, 'move')}.")


def _named(pair: Pair) -> str:
    return listed(f"{each.clauses[0]} ({each.name})" for each in pair)


def _clash(pair: Pair, outcome: str) -> str:
    return (
        f"The order of {_named(pair)} matters: with {pair[1].name} first, {outcome}. "
        "Say with after= which waits."
    )
