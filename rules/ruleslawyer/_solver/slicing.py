"""Leaves out the premises that have nothing to do with a question. That can only weaken them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from ruleslawyer._solver import terms as t
from ruleslawyer._solver.terms import Symbol, Term


def conjuncts(terms: Iterable[Term]) -> dict[Term, None]:
    return {part: None for term in terms for part in (term.args if term.op == "and" else [term])}


def slices(assertions: Sequence[Term], premises: Sequence[Term]) -> Iterator[list[Term]]:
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
