"""Asks z3. A query that runs out of time is `unknown`, and is never remembered."""

import mmap
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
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
class SolverAnswer:
    status: SolverStatus
    values: tuple[int, ...] = ()
    least: bool = False  # whether the first value is proved as low as it can be

    def is_whole(self, minimise: bool) -> bool:
        return self.status == "unsat" or (self.status == "sat" and self.least == minimise)


class Solver:
    def __init__(self, cache: Cache | None = None, seconds: float = SOLVER_SECONDS) -> None:
        self.cache, self.seconds = cache or Cache(None), seconds
        self._known: dict[str, SolverAnswer] = {}

    def solve(
        self, script: str, outputs: int = 0, minimise: bool = False, loose: int = 0, ties: int = 0
    ) -> SolverAnswer:
        """Check an SMT-LIB script and read its outputs, making the first as low as it can go.

        The last `loose` outputs are first pinned at zero, but for those that get in the way.
        The `ties` before those are then made zero in turn, where that leaves the first as low.
        """
        key = self.cache.key(z3.get_full_version(), str((outputs, minimise, loose, ties)), script)
        answer = self._known.get(key) or self.cache.get(key, SolverAnswer)
        if not answer:
            answer = self._ask(script, outputs, minimise, loose, ties)
            if answer.is_whole(minimise):
                self.cache.put(key, answer, SolverAnswer)
        if not answer.is_whole(minimise):
            _last_timeout[:] = secrets.token_bytes(8)
        self._known[key] = answer
        return answer

    def _ask(
        self, script: str, outputs: int, minimise: bool, loose: int, ties: int
    ) -> SolverAnswer:
        deadline = time.process_time() + self.seconds
        # A model that will be read gets a new context, so it can't depend on earlier queries.
        context = z3.Context() if outputs else None
        solver = z3.SimpleSolver(ctx=context)
        if script.startswith(LINEAR):
            solver.set("arith.solver", 2)  # twice as quick, but on products it ignores the timeout
        solver.from_string(script)

        def check(*assuming: Any) -> SolverStatus:
            # z3 goes by the clock, so on a busy machine it is given back the time that it lost.
            while (milliseconds := int((deadline - time.process_time()) * 1000)) > 0:
                solver.set(timeout=milliseconds, ctrl_c=False)
                if (result := solver.check(*assuming)) != z3.unknown:
                    return "sat" if result == z3.sat else "unsat"
                if solver.reason_unknown() not in ("timeout", "canceled"):
                    break
            return "unknown"

        if (status := check()) != "sat" or not outputs:
            return SolverAnswer(status)
        names, model = [z3.Int(f"out{n}", context) for n in range(outputs)], solver.model()
        low, least = 0, minimise
        if loose:
            tidy = _pinned(solver, check, [name == 0 for name in names[-loose:]])
            model = model if tidy is None else tidy
        while least and low < (high := model.eval(names[0], True).as_long()):
            middle = min((low + high) // 2, 2 * low + 15)
            status = check(names[0] <= middle)
            if status == "sat":
                model = solver.model()
            low, least = middle + 1 if status == "unsat" else low, status != "unknown"
        wanted = names[: outputs - loose - ties]
        if ties and least:
            solver.add(names[0] <= low)
            wishes = [name == 0 for name in names[len(wanted) : outputs - loose]]
            model = _granted(solver, check, model, wishes)
        return SolverAnswer(
            "sat", tuple(model.eval(name, True).as_long() for name in wanted), least
        )


def _pinned(solver: Any, check: Callable[..., SolverStatus], wishes: list[Any]) -> Any:
    """Assert wishes until no other can be granted too, and return a model if there was time."""
    kept = {wish.get_id(): wish for wish in wishes}
    while (status := check(*kept.values())) == "unsat":
        for wish in solver.unsat_core():
            del kept[wish.get_id()]
    if status != "sat":
        return None
    model = solver.model()
    solver.add(*kept.values())
    return _granted(solver, check, model, [wish for wish in wishes if wish.get_id() not in kept])


def _granted(solver: Any, check: Callable[..., SolverStatus], model: Any, wishes: list[Any]) -> Any:
    """A model, after asserting in turn each wish that can be granted."""
    for wish in wishes:
        if z3.is_true(model.eval(wish, True)):
            solver.add(wish)
        elif check(wish) == "sat":
            model = solver.model()
            solver.add(wish)
    return model


@lru_cache(maxsize=4)
def solver_for(options: RunOptions) -> Solver:
    return Solver(options.cache, options.seconds)
