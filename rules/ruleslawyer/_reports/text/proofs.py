"""Proofs and audits, as text."""

from collections import Counter
from collections.abc import Iterable, Sequence

from ruleslawyer._audit.walk import Audit
from ruleslawyer._authoring.words import counted, listed
from ruleslawyer._proofs.every_map import EveryMapResult
from ruleslawyer._proofs.induction import ClaimResult
from ruleslawyer._proofs.ranges import RangeEnd, RangeResult
from ruleslawyer._reports.text.layout import Lines, indented, labelled, spaced, wrapped
from ruleslawyer._reports.text.scenarios import example, reachability
from ruleslawyer._support.errors import Problem


def standing(claim: ClaimResult) -> str:
    if claim.status == "sampled":
        return "not proved"
    if claim.known_false:
        return "known false" if claim.passed else f"{claim.status.upper()}?"
    if claim.waived and (claim.status != "proved" or claim.restated == "rules"):
        return "waived"
    if claim.restated == "rules" and claim.status in ("proved", "undecided"):
        return "restated" if claim.passed else "RESTATED"
    return claim.status if claim.passed else claim.status.upper()


def claims(results: Sequence[ClaimResult], verbose: bool = False) -> Lines:
    for claim in results:
        yield from labelled(standing(claim), f"{claim.id}: {claim.statement}", 13)
    for claim in results:
        if claim.status != "proved" or claim.known_false:
            yield ""
            yield from details(claim, verbose)
    if audit := audit_tally([claims_audit(results)]):
        yield from ("", f"Audited in {audit}")


def details(claim: ClaimResult, verbose: bool = False) -> Lines:
    by = f" by {listed(map(spaced, claim.broken_by))}" if claim.broken_by else ""
    status = "left to random play" if claim.status == "sampled" else claim.status
    yield from wrapped(
        f"{claim.id} is {status}{by}{' (waived)' * claim.waived}: {claim.statement}", 2
    )
    notes = [claim.note, claim.known_false]
    if claim.known_false and claim.status == "proved":
        notes.append("It is marked as known to be false, but it holds. Remove known_false.")
    yield from indented(wrapped(" ".join(notes).strip()))
    if claim.example:
        yield from indented(example(claim.example, f"A counterexample to {claim.id}"))
        yield from indented(reachability(claim.example, verbose))


def range_report(result: RangeResult, verbose: bool = False) -> Lines:
    name, low, high = result.parameter, result.low.value, result.high.value
    if result.proved:
        values = f"every value from {low} to {high}" if low < high else f"{low} alone"
        which = listed(result.proved) if verbose else counted(len(result.proved), "claim")
        yield from wrapped(f"{name} is {result.value}. Proved for {values}: {which}.", 2)
    else:
        yield f"Nothing is proved for a range of {name}."
    for claim in result.others:
        yield from labelled(standing(claim), f"{claim.id}, even at {result.value}", 13)
    for end, step in ((result.low, -1), (result.high, 1)) if result.proved else ():
        yield from ("", *_range_end(name, end, step, verbose))
    if audit := audit_tally(result.audits):
        yield from ("", f"Audited at the ends, in {audit}")
    for found in (found for each in result.audits for found in each.disagreements):
        yield from wrapped(f"{found.subject}: {found.says}", 2)


def _range_end(name: str, end: RangeEnd, step: int, verbose: bool) -> Lines:
    at = f"With {name} = {end.value + step}"
    if end.is_the_limit:
        yield f"{end.value} is its {'min' if step < 0 else 'max'}."
    elif end.is_as_far_as_tried:
        yield f"No value {'below' if step < 0 else 'above'} {end.value} was tried."
    elif end.refusal:
        yield from wrapped(f"{at}, the game can't be set up. {end.refusal}", 2)
    elif end.lost:
        yield f"{at}:"
        for claim in end.lost:
            yield from indented(details(claim, verbose))
    else:
        yield from wrapped(
            f"{at}, no claim was found to break, but no one proof covers that and the values "
            "before it. Try each further value as a draft."
        )


def every_map(result: EveryMapResult, verbose: bool = False) -> Lines:
    for id in result.proved:
        yield from labelled("every map", id, 13)
    for only in result.own_map_only:
        yield from labelled("OWN MAP ONLY", only.id, 13)
    for claim in result.others:
        yield from labelled(standing(claim), f"{claim.id}, even on the game's own map", 13)
    for only in result.own_map_only:
        changes = [f"with a path between {a} and {b}" for a, b in only.added]
        changes += [f"without the path between {a} and {b}" for a, b in only.removed]
        if only.there:
            yield from ("", *wrapped(f"On the game's map, but {listed(changes)}:"))
            yield from indented(details(only.there, verbose))
        else:
            note = "has no proof for every map, though no map was found to break it."
            yield from ("", *wrapped(f"{only.id} {note} Its proof may rest on another claim."))
    yield ""
    yield from wrapped(
        f'"Every map" means that no move breaks it, however paths join these {result.spaces} '
        "spaces. Lines and other columns stay as they are, and so do the setups."
    )
    if audit := audit_tally(result.audits):
        yield f"Audited on {counted(len(result.audits), 'other map')}, in {audit}"
    for found in (found for each in result.audits for found in each.disagreements):
        yield from wrapped(f"{found.subject}: {found.says}", 2)


def unprovable(problems: Sequence[Problem]) -> Lines:
    if problems:
        yield "These keep a claim from being proved:"
        for problem in problems:
            yield from indented(wrapped(str(problem), 2))
        yield ""


def claim_tally(results: Sequence[ClaimResult]) -> str:
    counts = Counter(standing(claim) for claim in results)
    obligations = counted(sum(claim.obligations for claim in results), "obligation")
    return f"{', '.join(f'{n} {word}' for word, n in counts.items())} ({obligations})"


def audit_tally(audits: Iterable[Audit | None]) -> str:
    """How many positions the audits tried, and what they found. Empty if there was no audit."""
    done = [audit for audit in audits if audit]
    if not done:
        return ""
    positions = counted(sum(audit.positions for audit in done), "position")
    extent = "all that can arise" if all(audit.exhaustive for audit in done) else "a sample"
    found = "a DISAGREEMENT" if any(audit.disagreements for audit in done) else "no disagreement"
    return f"{positions} on the engine ({extent}): {found}"


def claims_audit(results: Sequence[ClaimResult]) -> Audit | None:
    """The one audit that all the claims share."""
    return next((claim.audit for claim in results if claim.audit), None)
