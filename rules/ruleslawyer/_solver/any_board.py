"""Replaces statements about the whole of any board with some of their consequences.

What is left speaks only of particular hexes. It says less than the original, so `unsat` is a proof
for every board, but `sat` may be spurious.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from ruleslawyer._solver import terms as t
from ruleslawyer._solver.terms import FALSE, Symbol, Term
from ruleslawyer._solver.values import HEX, NOTHING, ON_BOARD, on_board, within

_HERE = t.variable()
_within = lru_cache(maxsize=20_000)(within)
_instance = lru_cache(maxsize=20_000)(t.instance)


def on_any_board(assertions: Sequence[Term], rounds: int = 2, thorough: bool = False) -> list[Term]:
    has_quantifiers = any(each.depth for each in assertions)
    facts = _AnyBoard(thorough).ground(assertions, rounds) if has_quantifiers else assertions
    return [*facts, *_typing(facts)]


def _typing(facts: Iterable[Term]) -> Iterator[Term]:
    """Each unknown is a value of its kind."""
    yield t.not_(on_board(NOTHING))
    for term in t.walk(facts, set()):
        if term.op == "apply":
            yield _within(term.data.kind, term)


class _AnyBoard:
    def __init__(self, thorough: bool) -> None:
        self.thorough = thorough
        self.facts: list[Term] = []
        #: The hexes at which the question looks at each unknown. Premises are used at these.
        self.looked_at: defaultdict[Symbol, dict[Term, None]] = defaultdict(dict)
        self.universal: dict[Term, set[Term]] = {}
        self.sums: list[Term] = []
        self._visited: set[tuple[Term, bool]] = set()
        self._noted: set[Term] = set()
        self._names = 0

    def ground(self, assertions: Sequence[Term], rounds: int) -> list[Term]:
        for assertion in assertions:
            self._add(assertion, note=True)
        if self.thorough:
            self._compare_sums()
        for _ in range(rounds):
            wanted = [(each, self._hexes_for(each)) for each in self.universal]
            for quantified, hexes in wanted:
                for h in hexes:
                    self.universal[quantified].add(h)
                    premise = t.and_(quantified, on_board(h))
                    self._add(
                        t.implies(premise, _instance(quantified, h)), self.thorough, quantified
                    )
        return self.facts

    def _hexes_for(self, quantified: Term) -> list[Term]:
        symbols = _symbols_in(quantified) if not self.thorough else list(self.looked_at)
        hexes = {h: None for symbol in symbols or [ON_BOARD] for h in self.looked_at[symbol]}
        return [h for h in hexes if h not in self.universal[quantified]]

    def _add(self, fact: Term, note: bool, defining: Term | None = None) -> None:
        self.facts.append(fact)
        if note:
            for term in t.walk([fact], self._noted):
                if term.op == "apply":
                    hexes = zip(term.args, term.data.takes_hex, strict=True)
                    self.looked_at[term.data].update({h: None for h, is_hex in hexes if is_hex})
        for term, positive in list(self._quantifiers(fact, defining)):
            if term.op == "sum":
                self._split_sum(term)
            elif positive:
                self.universal.setdefault(term, set())
            else:
                exception = self._new_hex()
                self._add(t.or_(term, t.not_(_instance(term, exception))), True, term)

    def _quantifiers(self, fact: Term, defining: Term | None) -> Iterator[tuple[Term, bool]]:
        """Each new quantifier, and whether the fact may rely on its being true or being false."""
        stack = [(fact, True)]
        while stack:
            term, positive = visit = stack.pop()
            if not term.depth or term is defining or visit in self._visited:
                continue
            self._visited.add(visit)
            if term.op in ("all", "sum"):
                yield visit
            elif term.op in ("and", "not"):
                stack += [(arg, positive == (term.op == "and")) for arg in term.args]
            else:
                stack += [(arg, sign) for arg in term.args for sign in (True, False)]

    def _split_sum(self, total: Term) -> None:
        """A sum is what it would be had no hex been singled out, corrected at those that were."""
        if total in self.sums:
            return
        self.sums.append(total)
        body = _instance(total, _HERE)
        singled = {atom: h for atom in t.walk([body], set()) if (h := _singled_out(atom))}
        if not singled:
            return
        usual = t.rewrite(body, dict.fromkeys(singled, FALSE), lambda part: _HERE.data in part.free)
        parts, hexes = [t.total(_HERE, usual)], list(dict.fromkeys(singled.values()))
        for n, h in enumerate(hexes):
            first = t.and_(on_board(h), *[t.not_(t.equal(h, other)) for other in hexes[:n]])
            change = t.substitute(body, _HERE, h) - t.substitute(usual, _HERE, h)
            parts.append(t.ite(first, change, t.ZERO))
        self._add(t.equal(total, t.linear((1, part) for part in parts)), True, total)

    def _compare_sums(self) -> None:
        """A sum is no more than another unless it is more at some hex; nor less than its parts."""
        sums = list(self.sums)
        for one, other in combinations(sums, 2):
            if set(_symbols_in(one)) & set(_symbols_in(other)):
                for a, b in ((one, other), (other, one)):
                    h = self._new_hex()
                    somewhere = t.less(_instance(b, h), _instance(a, h))
                    self._add(t.or_(t.at_most(a, b), somewhere), True)
        for each in sums:
            part = _instance(each, _HERE)
            bounds = t.and_(t.at_most(t.ZERO, each), t.every(_HERE, t.at_most(part, each)))
            self._add(t.implies(t.every(_HERE, t.at_most(t.ZERO, part)), bounds), True)

    def _new_hex(self) -> Term:
        # Its kind puts it on the board, so this assumes that the board has a hex.
        self._names += 1
        return t.apply(Symbol(f"somewhere{self._names}", HEX))


def _singled_out(atom: Term) -> Term | None:
    """The one hex at which an equation about `_HERE` is true, if it is that kind of equation."""
    if atom.op != "zero" or _HERE.data not in atom.free:
        return None
    for factor, part in t.parts_of(atom.args[0])[1]:
        if part is _HERE and abs(factor) == 1:
            h = t.linear([(1, _HERE), (-factor, atom.args[0])])
            return None if h.free else h
    return None


@lru_cache(maxsize=2_000)
def _symbols_in(quantified: Term) -> list[Symbol]:
    parts = t.walk([quantified], set(), inside=True)
    symbols = (part.data for part in parts if part.op == "apply" and part.free)
    return [symbol for symbol in dict.fromkeys(symbols) if symbol != ON_BOARD]
