"""What `mutate` found, as text, and its proposed scenarios as a feature file."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ruleslawyer._authoring.words import counted, listed
from ruleslawyer._formats.model import Step
from ruleslawyer._mutation.mutants import Fault
from ruleslawyer._mutation.mutate import MutationResult, Score
from ruleslawyer._mutation.survivors import MutantResult
from ruleslawyer._mutation.warnings import IdleGuard
from ruleslawyer._reports.text.layout import Lines, indented, labelled, right_aligned, wrapped
from ruleslawyer._reports.text.proofs import audit_tally
from ruleslawyer._reports.text.scenarios import failure, reachability, scenario

_COLUMNS = ("written", "generated", "survived", "undecided", "equivalent")
_GUARDS = {
    "redundant": "It is proved redundant: another guard always refuses the move too.",
    "untested": "It is untested: write a scenario with a move that only this guard forbids.",
    "undecided": "Whether it could be is undecided.",
}


def report(result: MutationResult, verbose: bool = False) -> Lines:
    if result.failures:
        for each in result.failures:
            yield from failure(each)
        failed = counted(len(result.failures), "scenario")
        yield f"Nothing was measured, because {failed} failed with no fault planted."
        return
    shown = [m for m in result.mutants if verbose or m.status in ("survived", "undecided")]
    if result.depth != "full" and not verbose:
        yield from _by_rule([mutant.fault for mutant in shown])
    else:
        for mutant in shown:
            yield from _mutant(mutant, verbose)
            yield ""
    for tag in result.idle_tags:
        yield from wrapped(f'{tag.place}: {tag.clause} never runs in "{tag.scenario}".', 2)
    for guard in result.idle_guards:
        yield from _guard(guard)
    if result.idle_tags or result.idle_guards:
        yield ""
    yield from _table(result)
    yield ""
    yield from _tally(result)


def proposals(result: MutationResult) -> list[MutantResult]:
    """One survivor for each different generated scenario that needs no variant."""
    first: dict[tuple[Step, ...], MutantResult] = {}
    for mutant in result.mutants:
        if mutant.example and not mutant.variants:
            first.setdefault(mutant.example.steps, mutant)
    return list(first.values())


def feature(survivors: Sequence[MutantResult]) -> str:
    lines = ["# Generated. Check each expected result against the rulebook, then drop @generated."]
    lines.append("Feature: Faults that the other scenarios miss")
    titles = Counter[str]()
    for mutant in survivors:
        assert mutant.example
        titles[title := _title(mutant)] += 1
        title += f" ({titles[title]})" * (titles[title] > 1)
        lines += ["", f"  # Fails if `{mutant.fault.was}` becomes `{mutant.fault.now}`."]
        lines += indented(scenario(mutant.example, title, mutant.tags))
    return "\n".join([*lines, ""])


def _title(mutant: MutantResult) -> str:
    return f"{mutant.fault.kind.capitalize()} in {mutant.fault.subject}"


def _mutant(mutant: MutantResult, verbose: bool) -> Lines:
    fault, catch = mutant.fault, mutant.catch
    status = mutant.status.upper() if mutant.status in ("survived", "undecided") else mutant.status
    yield from wrapped(f"{fault.place}: {status}: {_title(mutant)} ({', '.join(fault.clauses)})", 4)
    details = [*labelled("rule", fault.was, 8), *labelled("fault", fault.now, 8)]
    if mutant.variants:
        details += wrapped(f"This is with {listed(mutant.variants)}, and not without.")
    details += wrapped(mutant.note)
    if catch:
        details += wrapped(f'"{catch.scenario}" {catch.how} ({catch.place}).')
    if mutant.example:
        details += [
            f"This would catch it{_where(mutant.variants)}:",
            *indented(scenario(mutant.example, _title(mutant), mutant.tags)),
        ]
        if verbose or not mutant.example.reached:
            details += reachability(replace(mutant.example, smallest=False))
    yield from indented(details)


def _where(variants: Sequence[str]) -> str:
    match variants:
        case []:
            return ""
        case [variant]:
            return f", in {variant}.feature"
    return ", if it were run with them"


def _by_rule(faults: Sequence[Fault]) -> Lines:
    """Each rule once, with a line for each fault in it."""
    for _, group in groupby(faults, lambda fault: (fault.place.path, fault.subject)):
        own = list(group)
        yield f"{own[0].place}: {own[0].subject} ({', '.join(own[0].clauses)})"
        for (line, was), alike in groupby(own, lambda fault: (fault.place.line, fault.was)):
            yield f"{line or '':>6}  {was}"
            yield from (f"{'->':>7} {fault.now}" for fault in alike)
        yield ""


def _guard(guard: IdleGuard) -> Lines:
    name = f"{guard.guard} ({', '.join(guard.clauses)})"
    text = f"{name} is never the only reason for a refusal. {_GUARDS[guard.standing]}"
    yield from wrapped(f"{guard.place}: {text}", 2)


def _table(result: MutationResult) -> Lines:
    width = max(map(len, ["clause", *result.by_clause]))
    yield f"{'':<{width}}{'caught by scenarios':>22}"
    rows = [(id, *(getattr(s, c) or "." for c in _COLUMNS)) for id, s in result.by_clause.items()]
    yield from right_aligned([("clause", *_COLUMNS), *rows], 11)


def _tally(result: MutationResult) -> Lines:
    score = result.score
    hows = Counter(mutant.catch.how for mutant in result.mutants if mutant.catch)
    if len(result.mutants) < result.possible:
        yield f"This is a random sample of the {result.possible} mutants."
    yield (
        f"{counted(len(result.mutants), 'mutant')}: {score.caught} caught "
        f"({hows['crashed']} crashed, {hows['hung']} hung), {score.survived} survived, "
        f"{score.undecided} undecided, {score.equivalent} proved equivalent"
    )
    if audit := audit_tally(mutant.audit for mutant in result.mutants):
        yield f"The equivalent ones were audited in {audit}"
    if result.depth == "quick" and score.undecided:
        yield "Some of the undecided may be equivalent. --score-only finds out."
    yield f"Scenarios written from the text catch {_share(score.written, score)}"
    short = "" if result.passed else f", which is short of {result.min_score:g}%"
    yield f"All scenarios catch {_share(score.caught, score)}{short}"


def _share(caught: int, score: Score) -> str:
    """Rounded down, so that 100% means every one."""
    percent = f" ({1000 * caught // score.out_of / 10:g}%)" if score.out_of else ""
    return f"{caught} of {score.out_of}{percent}"
