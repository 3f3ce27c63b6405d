"""How another engine compares with ours, as text."""

from collections import Counter
from collections.abc import Sequence

from ruleslawyer._authoring.words import counted
from ruleslawyer._conformance.conform import CaseResult, Conformance
from ruleslawyer._conformance.diagnosis import Finding
from ruleslawyer._reports.text.conformance_coverage import clause_tally, covered
from ruleslawyer._reports.text.layout import Lines, indented, wrapped
from ruleslawyer._reports.text.scenarios import cited, example
from ruleslawyer._scenarios.writer import Example

_SHOWN, _STEPS_SHOWN = 5, 20
_OUTCOMES = ("passed", "wrong", "crashed", "timed out", "unsupported")


def report(result: Conformance, verbose: bool = False) -> Lines:
    for each in result.findings:
        yield from finding(each, verbose)
    if result.more_differences:
        yield f"Mend these, and run it again for {counted(result.more_differences, 'other')}.\n"
    errors: dict[tuple[str, str], list[CaseResult]] = {}
    for case in result.cases:
        if case.message:
            errors.setdefault((case.outcome, case.message), []).append(case)
    for alike in list(errors.values())[: None if verbose else _SHOWN]:
        yield from _error(alike, verbose)
    if len(errors) > _SHOWN and not verbose:
        yield f"… and {len(errors) - _SHOWN} more, which --verbose prints.\n"
    yield from _summary(result, verbose)


def finding(found: Finding, verbose: bool = False) -> Lines:
    yield f"WRONG: it {found.sort}: {found.subject}"
    yield from (*indented(_finding(found, verbose)), "")


def _finding(finding: Finding, verbose: bool) -> Lines:
    for detail in few(finding.details, verbose):
        yield from wrapped(detail, 2)
    yield from cited(finding.clauses)
    for n, rival in enumerate(finding.rivals):
        flags = f" If that is meant, add: {rival.flags}" if rival.flags else ""
        yield from wrapped(f"{'Or it' if n else 'This engine'} plays {rival.says}.{flags}", 2)
    yield from wrapped(f"Seen in: {'; '.join(few(finding.cases, verbose))}", 2)
    if finding.example:
        yield ""
        yield from _example(
            finding.example, f"Ours passes this, and that engine {finding.sort}", verbose
        )


def _example(shown: Example, title: str, verbose: bool) -> Lines:
    lines, left_out = [*example(shown, title)], len(shown.steps) - _STEPS_SHOWN
    if left_out > _STEPS_SHOWN and not verbose:
        cut = 2 + _STEPS_SHOWN // 2
        lines[cut : cut + left_out] = [f"  … {left_out} more, which --verbose prints …"]
    yield from lines


def _error(alike: Sequence[CaseResult], verbose: bool) -> Lines:
    case = alike[0]
    others = f" (and {counted(len(alike) - 1, 'other')})" if alike[1:] else ""
    yield f"{f'{case.place}: ' if case.place else ''}{case.outcome.upper()}: {case.name}{others}"
    request = case.request if verbose or len(case.request) < 80 else f"{case.request[:80]}…"
    yield from indented([*wrapped(case.message), *[f"Request: {request}"] * bool(request)])
    if case.stderr:
        yield from indented(["Its standard error ended:", *(f"| {line}" for line in case.stderr)])
    yield ""


def _summary(result: Conformance, verbose: bool) -> Lines:
    counts = Counter[str](case.outcome for case in result.cases)
    yield f"{result.engine or 'The engine'}, against {result.game} {result.selection}".rstrip()
    if result.positions:
        yield from indented(covered(result, verbose))
    if counts["not run"]:
        yield f"  It was stopped, with {counted(counts['not run'], 'case')} not run."
    elif counts["unsupported"] and not result.allow_unsupported:
        yield "  An unsupported case fails the run, unless --allow-unsupported is given."
    shown = [*_OUTCOMES, *["not reached"] * bool(counts["not reached"])]
    tally = ", ".join(f"{counts[outcome]} {outcome}" for outcome in shown)
    yield f"{tally}; {clause_tally(result)}" if result.positions else tally


def few(items: Sequence[str], verbose: bool) -> Sequence[str]:
    if verbose or len(items) <= _SHOWN:
        return items
    return [*items[: _SHOWN - 1], f"and {len(items) - _SHOWN + 1} more"]
