"""Proves that some formulas can never hold, on any board."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from ruleslawyer._solver import terms as t
from ruleslawyer._solver.any_board import on_any_board
from ruleslawyer._solver.ranked import names_for_ends
from ruleslawyer._solver.smtlib import script
from ruleslawyer._solver.sums import regrouped
from ruleslawyer._solver.terms import Symbol, Term
from ruleslawyer._solver.z3_backend import SolverStatus, solver_for
from ruleslawyer._support.parallel import RunOptions


def satisfiable(
    options: RunOptions,
    assertions: Sequence[Term],
    premises: Sequence[Term] = (),
    cases: Sequence[Mapping[Term, Term]] = ({},),
    thorough: bool = False,
) -> SolverStatus:
    """`unsat` proves that the assertions and premises hold together on no board at all."""
    for case in cases:
        done = dict(case)
        pinned = [t.rewrite(each, done, lambda _: True) if case else each for each in assertions]
        status: SolverStatus = "unsat"
        for query in _slices(pinned, premises):
            facts = on_any_board(regrouped(query), thorough=thorough)
            if (status := solver_for(options).solve(script(facts)).status) != "sat":
                break
        if status != "unsat":
            return status
    return "unsat"


def is_refuted_for_any_draws(
    options: RunOptions, assertions: Sequence[Term], premises: Callable[[], Sequence[Term]]
) -> bool:
    """For a move that draws many cards from a list. The premises are made only if it does."""
    if not (names := names_for_ends(assertions)):
        return False
    weaker = ([t.rewrite(x, names, lambda _: True) for x in xs] for xs in (assertions, premises()))
    return satisfiable(options, next(weaker), next(weaker)) == "unsat"


def conjuncts(terms: Iterable[Term]) -> dict[Term, None]:
    return {part: None for term in terms for part in (term.args if term.op == "and" else [term])}


def _slices(assertions: Sequence[Term], premises: Sequence[Term]) -> Iterator[list[Term]]:
    """The question with the premises that share an unknown with it, and then with all of them."""
    given = conjuncts(premises)
    asked = [beyond(part, given) for part in conjuncts(assertions)]
    if t.and_(*asked, *given) is t.FALSE:
        return
    subject = frozenset().union(*map(symbols_in, asked))
    near = [part for part in given if not subject.isdisjoint(symbols_in(part))]
    yield [*asked, *near]
    if len(near) < len(given):
        yield [*asked, *given]


def beyond(assertion: Term, given: dict[Term, None]) -> Term:
    """If not all of some things are true, the false one isn't among those that are given."""
    if assertion.op != "not":
        return assertion
    return t.not_(t.and_(*[part for part in conjuncts(assertion.args) if part not in given]))


@lru_cache(maxsize=20_000)
def symbols_in(term: Term) -> frozenset[Symbol]:
    return frozenset(part.data for part in t.walk([term], set(), inside=True) if part.op == "apply")
