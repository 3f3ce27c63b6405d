"""Scenario results and generated examples, as text."""

from collections.abc import Iterable, Sequence

from ruleslawyer._authoring.words import counted
from ruleslawyer._formats.model import Clause
from ruleslawyer._reports.picture_text import sketch
from ruleslawyer._reports.text.layout import Lines, indented, labelled, prose, wrapped
from ruleslawyer._scenarios.runner import ScenarioResult
from ruleslawyer._scenarios.writer import Example, Record


def failure(result: ScenarioResult) -> Lines:
    fault = result.failure
    assert fault
    yield f"{fault.place}: {result.outcome.upper()}: {result.name}"
    details = [fault.step, *wrapped(fault.message)]
    if fault.expected:
        details += [*labelled("  expected", fault.expected), *labelled("  actual", fault.actual)]
    yield from indented([*details, *cited(fault.clauses)])
    if fault.picture:
        yield from indented(sketch(fault.picture), 4)
    yield ""


def cited(clauses: Iterable[Clause]) -> Lines:
    for clause in clauses:
        yield from wrapped(f"{clause.id}: {prose(clause.text)} ({clause.source})", 2)


def tally(results: Sequence[ScenarioResult]) -> str:
    passed = sum(result.passed for result in results)
    return f"{passed} passed, {len(results) - passed} failed"


def example(shown: Example, title: str) -> Lines:
    yield from scenario(shown, title)
    for picture in shown.pictures:
        yield ""
        yield from indented(sketch(picture))


def scenario(shown: Example, title: str, tags: Sequence[str] = ()) -> Lines:
    yield " ".join(f"@{tag}" for tag in ("generated", *tags))
    yield f"Scenario: {' '.join(title.split())}"
    yield from indented(shown.gherkin())


def reachability(shown: Example, in_full: bool = False) -> Lines:
    size = "The solver found no smaller position. " if shown.smallest else ""
    if not (record := shown.reached):
        yield from wrapped(
            f"{size}It satisfies the invariants, but is not shown to be reachable from setup."
        )
    elif not record.moves:
        yield f"It is reachable: it is the {record.setup.title()} setup."
    else:
        where = f"{counted(len(record.moves), 'move')} from the {record.setup.title()} setup"
        yield from wrapped(f"{size}Something of the kind is reachable from setup, {where}.")
        short = len(record.moves) <= 12 or in_full
        yield from indented(record_lines(record) if short else _abridged(record))


def record_lines(record: Record) -> list[str]:
    return [step.text for step in record.steps]


def _abridged(record: Record) -> list[str]:
    lines = record_lines(record)
    return [*lines[:3], f"… {len(lines) - 6} more, which --verbose prints …", *lines[-3:]]
