"""Results as one flat list of things that passed or failed, which is how CI systems see them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from ruleslawyer._checks.branch_diff import Diff
from ruleslawyer._checks.check import CheckResult
from ruleslawyer._conformance.conform import Conformance
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._reports.text import conformance, play, proofs, scenarios, verdict
from ruleslawyer._support.errors import Place, Problem

CiStatus = Literal["passed", "failed", "error", "skipped"]


@dataclass(frozen=True)
class CiOutcome:
    group: str
    name: str
    status: CiStatus = "passed"
    place: Place | None = None
    message: str = ""
    details: str = ""

    @property
    def failed(self) -> bool:
        return self.status in ("failed", "error")


def of_check(result: CheckResult, rules: RuleSet) -> list[CiOutcome]:
    game = result.game
    found = [*_scenarios(result), *_claims(result, rules), *_play(result)]
    for each in result.errata:
        found += _faults(f"{game}.errata", each.id, each.faults, verdict.erratum(each))
    for each in result.variants:
        found += _faults(f"{game}.variants", each.id, each.faults, verdict.erratum(each))
    for question in result.questions:
        found += _faults(f"{game}.questions", question.slug, question.faults)
    found += _faults(f"{game}.clauses", "clauses, scenarios and code agree", result.loose_ends)
    if result.proofreading:
        found += _faults(f"{game}.clauses", "references and numbers", result.proofreading)
    found += (
        CiOutcome(
            f"{game}.clauses", e.clause, "skipped", rules.clauses[e.clause].place, "unchecked"
        )
        for e in result.evidence
        if e.level == "unchecked"
    )
    return _with_overall_failure(found, game, result.passed)


def of_diff(result: Diff) -> list[CiOutcome]:
    return _faults(f"{result.game}.diff", "text accounts for behaviour", result.faults)


def of_conformance(result: Conformance) -> list[CiOutcome]:
    statuses: dict[str, CiStatus] = {"passed": "passed", "wrong": "failed", "not run": "skipped"}
    statuses["not reached"] = "skipped"
    statuses["unsupported"] = "skipped" if result.allow_unsupported else "failed"
    found = []
    for case in result.cases:
        shown = [each for each in result.findings if case.name in each.cases]
        what = case.message or "; ".join(f"it {each.sort}: {each.subject}" for each in shown)
        details = [*case.stderr, *(line for each in shown for line in conformance.finding(each))]
        status, message = statuses.get(case.outcome, "error"), f"{case.outcome}: {what}"
        group = f"{result.game}.conformance"
        found.append(
            CiOutcome(group, case.name, status, case.place, message.strip(": "), _text(details))
        )
    found += (
        CiOutcome(f"{result.game}.coverage", e.clause, "skipped", None, f"{e.level}: {e.gaps[0]}")
        for e in result.clauses
        if e.gaps
    )
    found += (
        CiOutcome(f"{result.game}.coverage", each.name, "skipped", None, each.verdict)
        for each in result.stances
        if each.verdict == "not told apart"
    )
    return _with_overall_failure(found, result.game, result.passed)


def of_bad_input(problems: Iterable[Problem]) -> list[CiOutcome]:
    return [CiOutcome("input", "can't be read", "error", p.place, _message(p)) for p in problems]


def _scenarios(result: CheckResult) -> Iterator[CiOutcome]:
    for each in result.scenarios:
        group = f"{result.game}.scenarios.{each.place.path.stem}"
        if fault := each.failure:
            status: CiStatus = "error" if each.outcome == "unreadable" else "failed"
            details = _text(scenarios.failure(each))
            yield CiOutcome(group, each.name, status, fault.place, fault.summary, details)
        else:
            yield CiOutcome(group, each.name, place=each.place)


def _claims(result: CheckResult, rules: RuleSet) -> Iterator[CiOutcome]:
    for claim in result.claims:
        place = rules.claims[claim.id].place if claim.id in rules.claims else None
        settled = claim.status == "proved" or (claim.known_false and claim.status == "broken")
        status: CiStatus = "failed" if not claim.passed else "passed" if settled else "skipped"
        message = f"{proofs.standing(claim)}: {claim.statement}"
        details = _text(proofs.details(claim))
        yield CiOutcome(f"{result.game}.invariants", claim.id, status, place, message, details)


def _play(result: CheckResult) -> Iterator[CiOutcome]:
    if played := result.play:
        message = " ".join(fault.message for fault in played.faults) or play.play_tally(played)
        status: CiStatus = "passed" if played.passed else "failed"
        details = _text(play.play_faults(played))
        yield CiOutcome(f"{result.game}.play", "random play", status, None, message, details)


def _faults(
    group: str, name: str, faults: Iterable[Problem], details: Iterable[str] = ()
) -> list[CiOutcome]:
    text = _text(details)
    failures = [
        CiOutcome(group, name, "failed", each.place, _message(each), text) for each in faults
    ]
    return failures or [CiOutcome(group, name)]


def _with_overall_failure(found: list[CiOutcome], game: str, passed: bool) -> list[CiOutcome]:
    """Add a failure if the run failed but none of its outcomes did."""
    if passed or any(each.failed for each in found):
        return found
    return [*found, CiOutcome(game, "the whole run", "failed", None, "See the text report.")]


def _message(problem: Problem) -> str:
    return f"{problem.cause} {problem.fix}".strip()


def _text(lines: Iterable[str]) -> str:
    return "\n".join(lines).strip("\n")
