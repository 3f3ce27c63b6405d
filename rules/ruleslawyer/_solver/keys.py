"""Says what a loop does at one key of a table in a way that serves for its other keys too."""

from collections.abc import Collection

from ruleslawyer._solver import terms as t
from ruleslawyer._solver.terms import TRUE, Term


def replaced(term: Term, values: dict[Term, Term], fixed: Collection[Term] = ()) -> Term:
    """Nothing is replaced inside a quantifier or a `fixed` term. `values` is added to."""
    return t.rewrite(term, values, lambda x: x not in fixed and x.op not in ("all", "sum"))


def in_terms_of(key: Term, n: int, term: Term, fixed: Collection[Term] = ()) -> Term:
    """A term that is equal if the key is `n`, and that names the key where this one names `n`."""
    number, renamed, about_n = t.number(n), dict[Term, Term](), set[Term]()
    altered = set[Term]()  # only these are rebuilt, as a term may be large
    for part in t.walk([term], set(fixed), naming=t.bit_for(n)):
        if part.op == "apply" and number in part.args and not any(part.data.takes_hex):
            renamed[part] = t.apply(part.data, *(key if x is number else x for x in part.args))
            about_n.add(part)
        elif not about_n.isdisjoint(part.args):
            about_n.add(part)
        elif part.op == "zero":
            constant, multiples = t.parts_of(part.args[0])
            if constant == -n:
                renamed[part] = t.equal(t.linear(multiples), key)
        if part in renamed or (part.op not in ("all", "sum") and not altered.isdisjoint(part.args)):
            altered.add(part)
    return t.rewrite(term, renamed, altered.__contains__)


def extended(contents: Term, key: Term, n: int, condition: Term, value: Term) -> Term | None:
    """A write at `n`, as one write with the last, if that did the like at the keys just below.

    `contents` gives a table's entry at the variable `key`.
    """
    if contents.op != "ite":
        return None
    test, last, earlier = contents.args
    below, parts = t.number(n - 1), set(test.args if test.op == "and" else [test])
    at_one, at_several = t.equal(key, below), t.at_most(key, below)
    if at_one not in parts and at_several not in parts:
        return None
    condition, value = in_terms_of(key, n, condition), in_terms_of(key, n, value)
    if at_one in parts:
        start = t.at_most(below, key)
        was = t.and_(t.substitute(condition, key, below), at_one), t.substitute(value, key, below)
    else:
        start = t.and_(*parts - {at_several, condition, *condition.args})
        was = t.and_(condition, start, at_several), value
    if was != (test, last) or t.substitute(start, key, t.number(n)) is not TRUE:
        return None
    return t.written(t.and_(condition, start, t.at_most(key, t.number(n))), value, earlier)
