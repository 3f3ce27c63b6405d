"""The result of `check`: whatever failed in full, and then a summary that fits one screen."""

from collections import Counter
from collections.abc import Iterable

from ruleslawyer._authoring.words import counted, listed
from ruleslawyer._checks.check import CheckResult
from ruleslawyer._reports.text import errata, play, proofs, scenarios
from ruleslawyer._reports.text.layout import Lines, indented, labelled
from ruleslawyer._reports.text.verdict import erratum as verdict_on


def report(result: CheckResult, verbose: bool = False) -> Lines:
    for scenario in result.scenarios:
        if not scenario.passed:
            yield from scenarios.failure(scenario)
    for claim in result.claims:
        if not claim.passed:
            yield from (*proofs.details(claim, verbose), "")
    yield from proofs.unprovable(result.unprovable)
    if result.play:
        yield from play.play_faults(result.play)
        yield from play.never_reached(result.play) if verbose and result.play.passed else ()
    for erratum in (*result.errata, *result.variants):
        if not erratum.passed:
            yield from verdict_on(erratum, verbose)
    for reading in (each for question in result.questions for each in question.readings):
        yield from errata.refuted(reading.comparison)
    faults = [*result.loose_ends, *(fault for each in result.questions for fault in each.faults)]
    faults += result.proofreading
    yield from (*map(str, faults), "") if faults else ()
    if result.remarks and (verbose or not result.has_engine):
        yield from ("Worth a look:", *map(str, result.remarks), "")
    yield f"{result.title} {result.selection}".rstrip()
    for label, text in summary(result):
        yield from indented(labelled(label, text, 16))
    yield f"{result.game}: {verdict(result)}"


def standing(result: CheckResult) -> Lines:
    """For `docs`, which publishes a book's words even with the mistakes that they have."""
    if not result.holds:
        yield from report(result)
    elif result.proofreading:
        found = counted(len(result.proofreading), "mistake")
        yield f"{result.game}: proofreading finds {found}. `ruleslawyer check` lists them."
    else:
        yield f"{result.game}: {verdict(result)}"


def verdict(result: CheckResult) -> str:
    unchecked = sum(each.level == "unchecked" for each in result.evidence)
    if not result.passed:
        return "FAILED"
    said = f"nothing failed, but {unchecked} unchecked" if unchecked else "passed"
    return said + ", as a partial game" * bool(result.partial)


def summary(result: CheckResult) -> Iterable[tuple[str, str]]:
    if result.partial:
        yield "Partial", result.partial
    yield "Clauses", _counts(each.level for each in result.evidence)
    if result.loose_ends:
        yield "Loose ends", f"{len(result.loose_ends)}, listed above"
    if result.proofreading or result.remarks or result.is_words_alone:
        hidden = "; --verbose lists them" if result.remarks and result.has_engine else ""
        mistakes = counted(len(result.proofreading), "mistake")
        yield "Proofreading", f"{mistakes}, and {len(result.remarks)} worth a look{hidden}"
    why = "written for other readings" if result.has_engine else "as there is no engine yet"
    if result.has_engine and any(each.id in result.selection for each in result.variants):
        why += " or for the game without these variants"
    not_run = f"; {result.scenarios_not_run} not run, {why}" if result.scenarios_not_run else ""
    tally = "none yet" if result.is_words_alone else scenarios.tally(result.scenarios)
    yield "Scenarios", f"{tally}{not_run}"
    if result.claims:
        yield "Invariants", proofs.claim_tally(result.claims)
    if result.play:
        yield "Random play", play.play_tally(result.play)
        if result.play.passed and result.play.unreached:
            yield "", f"it reached {play.reach(result.play)}; --verbose lists the rest"
        if not result.play.passed:
            yield (
                "Errata",
                "not checked, nor the open questions or variants, until random play passes",
            )
    if result.errata:
        yield "Errata", _counts(each.verdict if each.passed else "FAILED" for each in result.errata)
    if result.variants:
        names = (each.id if each.passed else f"{each.id} (FAILED)" for each in result.variants)
        yield "Variants", f"{len(result.variants)}: {listed(names)}"
    if result.questions:
        rivals = [r for each in result.questions for r in each.readings if r.comparison or r.note]
        verdicts = (
            "FAILED" if r.faults else r.comparison.verdict if r.comparison else "in conflict"
            for r in rivals
        )
        yield "Open questions", f"{len(result.questions)}; rival readings: {_counts(verdicts)}"
    compared = [each.comparison for each in (*result.errata, *result.variants)]
    compared += [reading.comparison for each in result.questions for reading in each.readings]
    audits = [proofs.claims_audit(result.claims), *(each.audit for each in compared if each)]
    if audit := proofs.audit_tally(audits):
        yield "Audit", audit
    if result.stand_ins:
        yield "Stand-in data", f"{listed(result.stand_ins)}: made up, and not the publisher's"


def _counts(words: Iterable[str]) -> str:
    counts = Counter(words)
    return f"{counts.total()} ({', '.join(f'{word}: {n}' for word, n in counts.most_common())})"
