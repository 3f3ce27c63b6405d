"""Comparisons, open questions and one-line verdicts on errata, as text."""

from collections.abc import Sequence

from ruleslawyer._audit.walk import Audit
from ruleslawyer._authoring.words import counted, listed
from ruleslawyer._checks.errata import ErratumResult
from ruleslawyer._checks.questions import QuestionResult
from ruleslawyer._checks.redlines import Redline
from ruleslawyer._compare.comparison import Comparison
from ruleslawyer._compare.witness import Witness
from ruleslawyer._reports.picture_text import sketch
from ruleslawyer._reports.text import proofs
from ruleslawyer._reports.text.layout import Lines, indented, labelled, prose, spaced, wrapped
from ruleslawyer._reports.text.scenarios import reachability, scenario

EARLIER = {
    "stated": "The earlier rule is known from the erratum's own words.",
    "inferred": "The earlier rule is inferred, and the verdict rests on that inference.",
    "unknown": "Nothing can be inferred about the earlier rule, so nothing is compared or proved.",
    "presentation": "Only the presentation changed, so there is nothing to compare or prove.",
}
#: A variant may only set a switch at setup, and yet change what its moves do in every game.
SAME_POSITION = (
    "That is from one and the same position. The setup differs, and what it puts in the position "
    "may change how any move works."
)
WORDING_ONLY = (
    "Nothing in it reaches the engine, so nothing was compared. Whether its words change the game "
    "is for you to judge."
)
_MARKS = {"same": "{}", "cut": "[-{}-]", "added": "{{+{}+}}"}
SHORT_LIST = 5  # a longer list in an erratum's verdict is only counted, unless it is verbose


def effects(comparison: Comparison) -> list[str]:
    """What differs, as in "allows more: March and Flee"."""
    kinds: dict[str, list[str]] = {}
    for change in comparison.changes:
        for sort in change.sorts:
            kinds.setdefault(sort, []).append(spaced(change.move))
    if comparison.setups:
        kinds["a different setup"] = [name.title() for name in comparison.setups]
    if comparison.undecided:
        kinds["undecided"] = list(map(spaced, comparison.undecided))
    if comparison.unexamined:
        kinds["not examined"] = [f"{counted(len(comparison.unexamined), 'other kind')} of move"]
    found = [f"{sort}: {listed(names)}{comparison.where}" for sort, names in kinds.items()]
    varied = [f"{spaced(kind)} (--with {id})" for kind, id in comparison.with_variants.items()]
    return found + [f"may differ only in a variant: {listed(varied)}"] * bool(varied)


def differences(comparison: Comparison) -> Lines:
    for effect in effects(comparison):
        yield from labelled("", effect)
    yield from assurances(comparison, verbose=True)


def assurances(comparison: Comparison, verbose: bool) -> Lines:
    """What is proved to play alike, and what that rests on."""
    if comparison.untouched:
        kinds = listed(map(spaced, comparison.untouched))
        if comparison.touches_no_move:
            kinds = "every kind of move"
        elif len(comparison.untouched) > SHORT_LIST and not verbose:
            kinds = f"{len(comparison.untouched)} other kinds of move"
        yield from labelled("Untouched", f"{kinds} (proved)")
        if comparison.setups:
            yield from labelled("", SAME_POSITION)
    for obstacle in comparison.obstacles if comparison.verdict != "undecided" else ():
        yield from labelled("Not proved", obstacle)
    yield from audit_lines(comparison.audit)


def audit_lines(audit: Audit | None) -> Lines:
    if audit:
        yield from labelled("Audit", proofs.audit_tally([audit]))
        for found in audit.disagreements:
            yield from indented(
                scenario(found.example, f"The audit of {spaced(found.subject)}"), 12
            )
            yield from labelled("", found.says)


def wording(redlines: Sequence[Redline]) -> Lines:
    for redline in redlines:
        yield from labelled("Wording", f"{redline.clause}: {prose(marked(redline))}")


def marked(redline: Redline) -> str:
    return "".join(_MARKS[edit].format(words) for edit, words in redline.spaced())


def witness_lines(witness: Witness, title: str, names: tuple[str, str], verbose: bool) -> Lines:
    yield from replayed(witness, title, names)
    yield from indented(reachability(witness.example, verbose))


def replayed(witness: Witness, title: str, names: tuple[str, str]) -> Lines:
    yield ""
    yield "Witness, replayed on the engine:"
    lines = [*scenario(witness.example, title), ""]
    for picture in witness.example.pictures:
        lines += ["Before the move:", *indented(sketch(picture))]
    for name, side in zip(names, (witness.old, witness.new), strict=True):
        lines += wrapped(f"{name}: {side.says}", 2)
        lines += indented(sketch(side.picture) if side.picture else ())
    yield from indented([*lines, ""])


def witness_feature(witness: Witness, title: str, clauses: Sequence[str]) -> str:
    lines = ["# Generated. Check the expected result against the rulebook, then drop @generated."]
    lines += [f"Feature: {' '.join(title.split())}", ""]
    return "\n".join([*lines, *indented(scenario(witness.example, title, clauses)), ""])


def erratum_line(result: ErratumResult) -> Lines:
    basis = " (from an inferred earlier rule)" * (result.earlier == "inferred")
    found = f": {'; '.join(effects(result.comparison))}" if result.comparison else ""
    yield from labelled(result.id, f"{result.verdict}{basis}{found}".removesuffix(": "), 24)
    for fault in result.faults:
        yield from labelled("  FAILS", str(fault), 24)
    yield from refuted(result.comparison)


def refuted(comparison: Comparison | None) -> Lines:
    if comparison and comparison.is_refuted:
        yield from indented(audit_lines(comparison.audit))


def question(result: QuestionResult, verbose: bool = False) -> Lines:
    yield f"{result.slug}: {result.title}"
    lines = [*labelled("Sections", f"{'; '.join(result.sections)} ({result.kind})")]
    lines += labelled("Clauses", listed(result.clauses))
    lines += labelled("Default", f"{result.default}. {result.reason}")
    for reading in result.readings:
        in_force = " (in force)" * (reading.letter == result.in_force)
        lines += [
            "",
            *labelled(f"Reading {reading.letter}", f"{reading.says}{in_force} {reading.note}"),
        ]
        if comparison := reading.comparison:
            lines += [*labelled("Verdict", comparison.verdict), *differences(comparison)]
            lines += wording(reading.redlines)
            if comparison.witness:
                names = f"Under {result.in_force}", f"Under {reading.letter}"
                lines += witness_lines(
                    comparison.witness, f"{result.slug}={reading.letter}", names, verbose
                )
        lines += (line for fault in reading.faults for line in labelled("FAILS", str(fault)))
    yield from indented([*lines, ""])


def question_line(result: QuestionResult) -> Lines:
    yield from labelled(result.slug, result.title, 24)
    for reading in result.readings:
        if comparison := reading.comparison:
            found = "; ".join(effects(comparison)) or "the choice never matters, proved"
            yield from labelled("", f"{reading.letter}: {found}", 26)
            yield from refuted(comparison)
    for fault in result.faults:
        yield from labelled("  FAILS", str(fault), 24)
