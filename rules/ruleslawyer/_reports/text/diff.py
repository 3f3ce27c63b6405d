"""What a branch changed, as text."""

from ruleslawyer._authoring.words import listed
from ruleslawyer._checks.branch_diff import Diff
from ruleslawyer._reports.text import errata
from ruleslawyer._reports.text.layout import Lines, indented, labelled


def report(result: Diff, verbose: bool = False) -> Lines:
    yield f"{result.game}, since {result.since[:10]}"
    yield from indented(_changes(result, verbose))
    yield f"{result.game}: {'passed' if result.passed else 'FAILED'}"


def _changes(result: Diff, verbose: bool) -> Lines:
    comparison = result.comparison
    yield from errata.wording(result.redlines)
    if comparison and not result.redlines:
        yield from labelled("Wording", "unchanged")
    if result.faults and result.redlines and not result.reworded:
        yield from labelled("", "No clause has new words, so this accounts for no change in play.")
    for label, names in (
        ("Data", result.data),
        ("Errata", result.errata),
        ("New default", result.questions),
        ("Edited", [edit.what for edit in result.edits]),
    ):
        yield from labelled(label, listed(names)) if names else ()
    yield from labelled("Behaviour", comparison.verdict if comparison else result.note)
    if comparison and comparison.verdict != "no effect, proved":
        yield from errata.differences(comparison)
    elif comparison:
        yield from errata.audit_lines(comparison.audit)
    for other in result.others:
        yield from labelled("Also", "; ".join(errata.effects(other)))
        yield from errata.refuted(other)
    if comparison and comparison.witness:
        title = f"What changed since {result.since[:10]}"
        yield from (
            *errata.witness_lines(comparison.witness, title, ("Before", "Now"), verbose),
            "",
        )
    for fault in result.faults:
        yield from labelled("FAILS", str(fault))
