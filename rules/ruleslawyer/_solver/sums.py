"""Rewrites long sums so that a count after a move shares its parts with the count before it.

Left as they are, the solver would compare two counts by trying every way to fill the table. Each
rewrite gives an equal term, given that each unknown keeps to its kind.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.position import NO_BOARD
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.keys import in_terms_of, replaced
from ruleslawyer._solver.terms import FALSE, TRUE, ZERO, Term
from ruleslawyer._solver.values import code_in
from ruleslawyer._support.limits import LONG_SUM, SUM_CASES

#: For one key: its equation with each number, and the parts of the sum that have that equation.
_Equations = dict[int, tuple[Term, list[Term]]]


def regrouped(facts: Sequence[Term]) -> list[Term]:
    """Facts that mean the same, with the bounds of each long sum's parts stated too."""
    rewritten = [_regrouped(fact) if _has_long_sum(fact) else fact for fact in facts]
    sums = _long_sums(filter(_has_long_sum, rewritten))
    return [*rewritten, *_bounds(dict.fromkeys(part for total in sums for part in total.args))]


def _has_long_sum(term: Term) -> bool:
    return term.longest_sum >= LONG_SUM


def _long_sums(facts: Iterable[Term]) -> Iterator[Term]:
    return (x for x in t.walk(facts, set()) if x.op == "+" and len(x.args) >= LONG_SUM)


@lru_cache(maxsize=2_000)
def _regrouped(fact: Term) -> Term:
    done: dict[Term, Term] = {}
    for total in _long_sums([fact]):
        done[total] = _sum(t.rewrite(total, done, _has_long_sum), SUM_CASES)
    return t.rewrite(fact, done, _has_long_sum)


def _bounds(parts: Iterable[Term]) -> Iterator[Term]:
    """Of each part, and of those about one entry together. The solver would find them by cases."""
    about = defaultdict[Term, dict[Term, dict[Term, int]]](dict)
    for part in parts:
        if part.op == "ite" and part.span:
            yield _between(part.span[0], part, part.span[-1])
            if found := _tabulated(part):
                about[found[0]][part] = found[1]
    for entry, tables in about.items():
        worths = [sum(table[value] for table in tables.values()) for value in _values(entry)]
        yield _between(min(worths), t.linear((1, part) for part in tables), max(worths))


def _between(low: int, term: Term, high: int) -> Term:
    return t.and_(t.at_most(t.number(low), term), t.at_most(term, t.number(high)))


@lru_cache(maxsize=2_000)
def _sum(total: Term, cases: int) -> Term:
    """An equal term, split into no more than so many cases."""
    if total.op != "+" or len(total.args) < LONG_SUM:
        return total
    shared, keys = _survey(total)
    if sum(x.op == "apply" for x in t.walk(total.args, set(shared))) < LONG_SUM:
        return total  # its parts aren't about a table's entries
    for key, equations in keys.items():
        # Each number has to pick out parts of its own, or nothing would be left in common.
        if len({tuple(parts) for _, parts in equations.values()}) >= LONG_SUM:
            usual, change = _apart_from(total, key, equations, shared)
            return _sum(usual, cases) + change
    for term in shared:
        if 0 < len(values := _values(term)) <= cases:
            totals = (replaced(total, {term: value}, shared) for value in values)
            options = (_sum(each, cases // len(values)) for each in totals)
            return t.first([*zip((t.equal(term, value) for value in values), options, strict=True)])
    return _by_value(total)


def _survey(total: Term) -> tuple[dict[Term, None], dict[Term, _Equations]]:
    """The largest terms that many parts share; and, outside those, what is equated with numbers."""
    users = defaultdict[Term, set[int]](set, {part: {n} for n, part in enumerate(total.args)})
    shared, keys = dict[Term, None](), defaultdict[Term, _Equations](dict)
    for term in reversed([*t.walk(total.args, set())]):
        if not (parts := users.get(term)) or term.op == "number":
            continue
        if len(parts) >= LONG_SUM:
            shared[term] = None
            continue
        if term.op == "zero":
            constant, multiples = t.parts_of(term.args[0])
            keys[t.linear(multiples)][-constant] = term, [total.args[n] for n in sorted(parts)]
        for arg in term.args if term.op not in ("all", "sum") else ():
            users[arg] |= parts
    return shared, keys


def _apart_from(
    total: Term, key: Term, equations: _Equations, shared: dict[Term, None]
) -> tuple[Term, Term]:
    """The sum if the key is none of these numbers, and what is added if it is one of them."""
    factors = {part: factor for factor, part in t.parts_of(total)[1]}
    false = {equation: FALSE for equation, _ in equations.values()}
    elsewhere, changes = dict(false), defaultdict[Term, list[Term]](list)
    for n, (equation, parts) in sorted(equations.items()):
        affected = t.linear((factors[part], part) for part in parts)
        there = replaced(affected, false | {equation: TRUE}, shared)
        change = there - replaced(affected, elsewhere, shared)
        changes[in_terms_of(key, n, change, shared)].append(equation)
    options = [(t.or_(*where), change) for change, where in changes.items()]
    return replaced(total, elsewhere, shared), t.first([*options, (TRUE, ZERO)])


def _values(term: Term) -> list[Term]:
    """All that it can be, if that is known and is few."""
    if term.is_bool:
        return [FALSE, TRUE]
    if term.op == "ite":
        return [*dict.fromkeys(_values_of_arms(term))]
    if term.op != "apply" or not term.data.kind.finite or term.data.kind.base is Hex:
        return [term] if term.op == "number" else []
    kind = term.data.kind
    if kind.span and kind.span[SUM_CASES:]:
        return []
    values = kind.values(NO_BOARD)
    return [code_in(kind, value) for value in values] if len(values) <= SUM_CASES else []


def _values_of_arms(choice: Term) -> list[Term]:
    seen, waiting, values = {choice}, [choice], list[Term]()
    while waiting:
        if (term := waiting.pop()).op == "ite":
            waiting += [arm for arm in term.args[1:] if arm not in seen]
            seen.update(term.args[1:])
        elif found := _values(term):
            values += found
        else:
            return []
    return values


def _by_value(total: Term) -> Term:
    """Parts that depend on one entry alone become multiples of "it has this value"."""
    constant, multiples = t.parts_of(total)
    kept, worths = list[tuple[int, Term]](), defaultdict[Term, dict[Term, int]](dict)
    for factor, part in multiples:
        if found := part.op == "ite" and _tabulated(part):
            entry, table = found
            for value, worth in table.items():
                worths[entry][value] = worths[entry].get(value, 0) + factor * worth
        else:
            kept.append((factor, part))
    for entry, table in worths.items():
        # It has just one of its values, so what they are all worth is a constant.
        ends = [*table.values()]
        base = ends[0] if len(ends) == 2 else sorted([min(ends), 0, max(ends)])[1]
        constant += base
        kept += [(n - base, t.ite(t.equal(entry, x), t.ONE, ZERO)) for x, n in table.items()]
    return t.linear(kept, constant)


@lru_cache(maxsize=20_000)
def _tabulated(part: Term) -> tuple[Term, dict[Term, int]] | None:
    """The one unknown in it, if there is just one, and its worth for each value of that."""
    unknowns = (each for each in t.walk([part], set()) if each.op == "apply")
    entry = None if part.depth else next(unknowns, None)
    if not entry or next(unknowns, None) or not (values := _values(entry)):
        return None
    worths = {value: replaced(part, {entry: value}) for value in values}
    if any(worth.op != "number" for worth in worths.values()):  # it divides by zero
        return None
    return entry, {value: worth.data for value, worth in worths.items()}
