"""Results as one flat list of things that passed or failed, which is how CI systems see them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from ruleslawyer._conformance.conforming import Conformance
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._reports import conformance, errata, proofs, scenarios
from ruleslawyer._verdicts.checking import CheckResult
from ruleslawyer._verdicts.diffing import Diff
from ruleslawyer._vocabulary.errors import Place, Problem

Status = Literal["passed", "failed", "error", "skipped"]


@dataclass(frozen=True)
class Outcome:
    group: str
    name: str
    status: Status = "passed"
    place: Place | None = None
    message: str = ""
    details: str = ""

    @property
    def failed(self) -> bool:
        return self.status in ("failed", "error")


def of_check(result: CheckResult, rules: RuleSet) -> list[Outcome]:
    game = result.game
    found = [*_scenarios(result), *_claims(result, rules), *_play(result)]
    for each in result.errata:
        found += _faults(f"{game}.errata", each.id, each.faults, errata.erratum(each))
    for each in result.variants:
        found += _faults(f"{game}.variants", each.id, each.faults, errata.erratum(each))
    for question in result.questions:
        found += _faults(f"{game}.questions", question.slug, question.faults)
    found += _faults(f"{game}.clauses", "clauses, scenarios and code agree", result.loose_ends)
    found += (
        Outcome(f"{game}.clauses", e.clause, "skipped", rules.clauses[e.clause].place, "unchecked")
        for e in result.evidence
        if e.level == "unchecked"
    )
    return _agreeing(found, game, result.passed)


def of_diff(result: Diff) -> list[Outcome]:
    return _faults(f"{result.game}.diff", "text accounts for behaviour", result.faults)


def of_conformance(result: Conformance) -> list[Outcome]:
    statuses: dict[str, Status] = {"passed": "passed", "wrong": "failed", "not run": "skipped"}
    statuses["unsupported"] = "skipped" if result.allow_unsupported else "failed"
    found = []
    for case in result.cases:
        shown = [each for each in result.findings if case.name in each.cases]
        what = case.message or "; ".join(f"it {each.sort}: {each.subject}" for each in shown)
        details = [*case.stderr, *(line for each in shown for line in conformance.finding(each))]
        status, message = statuses.get(case.outcome, "error"), f"{case.outcome}: {what}"
        group = f"{result.game}.conformance"
        found.append(
            Outcome(group, case.name, status, case.place, message.strip(": "), _text(details))
        )
    return _agreeing(found, result.game, result.passed)


def of_bad_input(problems: Iterable[Problem]) -> list[Outcome]:
    return [Outcome("input", "can't be read", "error", p.place, _said(p)) for p in problems]


def _scenarios(result: CheckResult) -> Iterator[Outcome]:
    for each in result.scenarios:
        group = f"{result.game}.scenarios.{each.place.path.stem}"
        if fault := each.failure:
            status: Status = "error" if each.outcome == "unreadable" else "failed"
            details = _text(scenarios.failure(each))
            yield Outcome(group, each.name, status, fault.place, fault.summary, details)
        else:
            yield Outcome(group, each.name, place=each.place)


def _claims(result: CheckResult, rules: RuleSet) -> Iterator[Outcome]:
    for claim in result.claims:
        place = rules.claims[claim.id].place if claim.id in rules.claims else None
        settled = claim.status == "proved" or (claim.known_false and claim.status == "broken")
        status: Status = "failed" if not claim.passed else "passed" if settled else "skipped"
        message = f"{proofs.standing(claim)}: {claim.statement}"
        details = _text(proofs.details(claim))
        yield Outcome(f"{result.game}.invariants", claim.id, status, place, message, details)


def _play(result: CheckResult) -> Iterator[Outcome]:
    if play := result.play:
        message = " ".join(fault.message for fault in play.faults) or proofs.play_tally(play)
        status: Status = "passed" if play.passed else "failed"
        details = _text(proofs.play_faults(play))
        yield Outcome(f"{result.game}.play", "random play", status, None, message, details)


def _faults(
    group: str, name: str, faults: Iterable[Problem], details: Iterable[str] = ()
) -> list[Outcome]:
    text = _text(details)
    failures = [Outcome(group, name, "failed", each.place, _said(each), text) for each in faults]
    return failures or [Outcome(group, name)]


def _agreeing(found: list[Outcome], game: str, passed: bool) -> list[Outcome]:
    """A run that failed must never look green, whatever it was that failed."""
    if passed or any(each.failed for each in found):
        return found
    return [*found, Outcome(game, "the whole run", "failed", None, "See the text report.")]


def _said(problem: Problem) -> str:
    return f"{problem.cause} {problem.fix}".strip()


def _text(lines: Iterable[str]) -> str:
    return "\n".join(lines).strip("\n")
