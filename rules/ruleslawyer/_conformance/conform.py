"""Runs every case on another engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from ruleslawyer._conformance.cases import Case
from ruleslawyer._conformance.child_process import Mishap, Trouble
from ruleslawyer._conformance.client import MOST_BREAKDOWNS, Engine
from ruleslawyer._conformance.diagnosis import Finding, case_name, findings, setup_finding
from ruleslawyer._conformance.observing import Exchange, exchanges
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.errors import Place


@dataclass(frozen=True)
class CaseResult:
    name: str
    place: Place | None  # None unless it is a scenario
    outcome: Literal["passed", "not run"] | Mishap
    message: str = ""  # empty if it is wrong in a way that a finding describes
    request: str = ""  # the one that got no usable answer
    stderr: tuple[str, ...] = ()


@dataclass(frozen=True)
class Conformance:
    game: str
    selection: str
    engine: str
    cases: tuple[CaseResult, ...]
    allow_unsupported: bool
    setups: tuple[str, ...] = ()  # those that the engine offered
    positions: int = 0  # in which the moves were compared
    findings: tuple[Finding, ...] = ()
    more_differences: int = 0

    @property
    def passed(self) -> bool:
        outcomes = {case.outcome for case in self.cases}
        if not self.positions:  # setups alone show nothing about play
            return False
        return outcomes - ({"unsupported"} if self.allow_unsupported else set()) == {"passed"}


def conform(
    rules: RuleSet,
    engine: Engine,
    cases: Sequence[Case],
    allow_unsupported: bool = False,
    progress: Callable[[str, int, int], None] = lambda stage, done, total: None,
) -> Conformance:
    results = [CaseResult(case.name, case.place, "not run") for case in cases]
    summary = Conformance(rules.book.name, str(rules.selection), "", (), allow_unsupported)
    seen: list[tuple[Case, Exchange]] = []
    try:
        try:
            engine.start()
        except Trouble as trouble:
            start = _troubled(CaseResult("Starting the engine", None, "not run"), engine, trouble)
            return replace(summary, cases=(start, *results))
        setups = {name: setup_finding(rules, name, s) for name, s in engine.setups.items()}
        for n, case in enumerate(cases):
            progress("cases", n, len(cases))
            if engine.breakdowns < MOST_BREAKDOWNS:
                results[n] = _run(rules, engine, case, seen)
        progress("cases", len(cases), len(cases))
        found, more = findings(rules, engine, cases, seen)
    finally:
        engine.stop()
    results += (
        CaseResult(case_name(n), None, "wrong" if f else "passed") for n, f in setups.items()
    )
    return replace(
        summary,
        engine=engine.name,
        cases=tuple(results),
        setups=tuple(setups),
        positions=len(seen),
        findings=(*filter(None, setups.values()), *found),
        more_differences=more,
    )


def _run(
    rules: RuleSet, engine: Engine, case: Case, seen: list[tuple[Case, Exchange]]
) -> CaseResult:
    result = CaseResult(case.name, case.place, "passed")
    try:
        for line in case.lines:
            for exchange in exchanges(rules, engine, line):
                seen.append((case, exchange))
                if exchange.differences:
                    result = replace(result, outcome="wrong")
    except Trouble as trouble:
        if result.outcome == "passed" or trouble.outcome != "unsupported":
            return _troubled(result, engine, trouble)
    return result


def _troubled(result: CaseResult, engine: Engine, trouble: Trouble) -> CaseResult:
    return replace(
        result,
        outcome=trouble.outcome,
        message=str(trouble),
        request=engine.last_request,
        stderr=engine.last_words if trouble.outcome in ("crashed", "timed out") else (),
    )
