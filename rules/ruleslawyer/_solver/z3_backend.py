"""Asks z3. A query that runs out of time is `unknown`, and is never remembered."""

import mmap
import secrets
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import count, islice
from operator import mul
from typing import Any, Literal

import z3

from ruleslawyer._solver.smtlib import LINEAR
from ruleslawyer._support.cache import Cache
from ruleslawyer._support.limits import SOLVER_SECONDS
from ruleslawyer._support.parallel import RunOptions

SolverStatus = Literal["sat", "unsat", "unknown"]
#: When an answer was last cut short. It is shared with forked workers, whose timeouts count too.
_last_timeout = mmap.mmap(-1, 8)


def last_timeout() -> bytes:
    """If this is the same after some work as before it, nothing in that work ran out of time."""
    return _last_timeout[:]


@dataclass(frozen=True)
class Wanted:
    """What to make of a script's outputs. They come in this order."""

    values: int = 0  # to be read
    #: The weights of the parts of a cost, none of which is negative. None if any model will do.
    weights: tuple[int, ...] | None = None
    ties: int = 0  # made zero in turn, where that leaves the cost as low
    loose: int = 0  # pinned at zero before anything else, but for those that get in the way


@dataclass(frozen=True)
class SolverAnswer:
    status: SolverStatus
    values: tuple[int, ...] = ()
    cost: int = 0
    least: bool = False  # whether the cost is proved as low as it can be

    def is_whole(self, wanted: Wanted) -> bool:
        is_final = self.least or wanted.weights is None
        return self.status == "unsat" or (self.status == "sat" and is_final)


_STATUS = Wanted()


class Solver:
    def __init__(self, cache: Cache | None = None, seconds: float = SOLVER_SECONDS) -> None:
        self.cache, self.seconds = cache or Cache(None), seconds
        self._known: dict[str, SolverAnswer] = {}

    def solve(self, script: str, wanted: Wanted = _STATUS) -> SolverAnswer:
        """Check an SMT-LIB script, and read its outputs."""
        key = self.cache.key(z3.get_full_version(), str(wanted), script)
        answer = self._known.get(key) or self.cache.get(key, SolverAnswer)
        if not answer:
            answer = _Query(script, wanted, self.seconds).answer()
            if answer.is_whole(wanted):
                self.cache.put(key, answer, SolverAnswer)
        if not answer.is_whole(wanted):
            _last_timeout[:] = secrets.token_bytes(8)
        self._known[key] = answer
        return answer


@dataclass
class _Part:
    """A part of a cost, with the least that it is known to be."""

    weight: int
    term: Any
    least: int
    assumption: Any  # that it is no more


class _Query:
    def __init__(self, script: str, wanted: Wanted, seconds: float) -> None:
        self._wanted, self._deadline = wanted, time.process_time() + seconds
        # A model that will be read gets a new context, so it can't depend on earlier queries.
        self._context = z3.main_ctx() if wanted == _STATUS else z3.Context()
        self._solver = z3.SimpleSolver(ctx=self._context)
        if script.startswith(LINEAR):
            self._solver.set("arith.solver", 2)  # quicker, but on products it ignores the timeout
        self._solver.from_string(script)
        self._model: Any = None  # the last that was found

    def answer(self) -> SolverAnswer:
        wanted, weights = self._wanted, self._wanted.weights or ()
        if (status := self._check()) != "sat" or wanted == _STATUS:
            return SolverAnswer(status)
        names = map(partial(self._output, z3.IntSort(self._context)), count())
        sizes = wanted.values, len(weights), wanted.ties, wanted.loose
        values, parts, ties, loose = ([*islice(names, size)] for size in sizes)
        if loose:
            self._pin([self._at_most(each, 0) for each in loose])
        least = wanted.weights is not None and self._minimise(weights, parts)
        if least:
            self._grant(self._at_most(each, 0) for each in ties)
        cost = sum(map(mul, weights, map(self._value, parts)))
        return SolverAnswer("sat", tuple(map(self._value, values)), cost, least)

    def _check(self, *assuming: Any) -> SolverStatus:
        # z3 goes by the clock, so on a busy machine it is given back the time that it lost.
        while (milliseconds := int((self._deadline - time.process_time()) * 1000)) > 0:
            self._solver.set(timeout=milliseconds, ctrl_c=False)
            if (result := self._solver.check(*assuming)) == z3.sat and self._wanted != _STATUS:
                self._model = self._solver.model()
            if result != z3.unknown:
                return "sat" if result == z3.sat else "unsat"
            if self._solver.reason_unknown() not in ("timeout", "canceled"):
                break
        return "unknown"

    def _minimise(self, weights: Sequence[int], terms: Sequence[Any]) -> bool:
        """Asserts that the cost is as low as it can be, if there is time to find that.

        Each part is assumed to be at its least. Where some can't all be, their sum becomes a part
        whose least is one more. This is the OLL algorithm, and is far quicker than bisection.
        """
        parts: dict[int, _Part] = {}

        def add(weight: int, term: Any, least: int) -> None:
            part = _Part(0, term, least, self._at_most(term, least))
            parts.setdefault(part.assumption.get_id(), part).weight += weight

        for weight, term in zip(weights, terms, strict=True):
            add(weight, term, 0)
        while (status := self._check(*(each.assumption for each in parts.values()))) == "unsat":
            core = [parts[each.get_id()] for each in self._solver.unsat_core()]
            weight, least = min(each.weight for each in core), 1 + sum(each.least for each in core)
            for part in core:
                part.weight -= weight
                if not part.weight:
                    del parts[part.assumption.get_id()]
            total = z3.Sum([each.term for each in core])
            if len(core) == 1:  # a count may have to be large
                least = self._least(total, least)
            self._solver.add(total >= least)
            add(weight, total, least)
        self._solver.add(*(each.assumption for each in parts.values()))
        return status == "sat"

    def _least(self, term: Any, low: int) -> int:
        """As far as there is time to raise it from `low`."""
        while low < (high := self._value(term)):
            middle = min((low + high) // 2, 2 * low)
            if (status := self._check(self._at_most(term, middle))) == "unknown":
                break
            low = middle + 1 if status == "unsat" else low
        return low

    def _pin(self, wishes: list[Any]) -> None:
        """Asserts wishes until no other can be granted too."""
        kept = {wish.get_id(): wish for wish in wishes}
        while (status := self._check(*kept.values())) == "unsat":
            for wish in self._solver.unsat_core():
                del kept[wish.get_id()]
        if status == "sat":
            self._solver.add(*kept.values())
            self._grant(wish for wish in wishes if wish.get_id() not in kept)

    def _grant(self, wishes: Iterable[Any]) -> None:
        """Asserts in turn each wish that can be granted."""
        for wish in wishes:
            if z3.is_true(self._model.eval(wish, True)) or self._check(wish) == "sat":
                self._solver.add(wish)

    def _output(self, integer: Any, n: int) -> Any:
        context = self._context.ref()
        name = z3.Z3_mk_string_symbol(context, f"out{n}")
        return z3.ArithRef(z3.Z3_mk_const(context, name, integer.ast), self._context)

    def _at_most(self, term: Any, n: int) -> Any:
        """As `term <= n`, without its slow checks of their sorts."""
        bound = z3.IntVal(n, self._context)
        return z3.BoolRef(z3.Z3_mk_le(self._context.ref(), term.ast, bound.ast), self._context)

    def _value(self, term: Any) -> int:
        """As `model.eval(term).as_long()`, again without those checks."""
        context, found = self._context.ref(), (z3.Ast * 1)()
        z3.Z3_model_eval(context, self._model.model, term.ast, True, found)
        return int(z3.Z3_get_numeral_string(context, found[0]))


@lru_cache(maxsize=4)
def solver_for(options: RunOptions) -> Solver:
    return Solver(options.cache, options.seconds)
