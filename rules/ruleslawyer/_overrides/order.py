"""Which of two overrides is asked first, and which of two triggers runs first."""

from collections.abc import Sequence

from ruleslawyer._authoring.overrides import Override
from ruleslawyer._support.graphs import reachable

#: Two triggers, in the order in which they run.
Pair = tuple[Override, Override]


def below(override: Override) -> list[Override]:
    """Those that it beats or runs after, directly or not. Each is defined before it."""

    def directly(each: Override) -> list[Override]:
        return [other for other in each.above if isinstance(other, Override)]

    return reachable(directly(override), directly)


def in_order(
    overrides: Sequence[Override], clauses: Sequence[str], swapped: Pair | None
) -> list[Override]:
    """As their clauses are, but a winner comes before those it beats, and a trigger may wait."""

    def printed(each: Override) -> tuple[int, str, str, int]:
        id = each.clauses[0]
        rank = clauses.index(id) if id in clauses else len(clauses)
        return rank, id, each.place.path.name, each.place.line

    waits_for: dict[Override, set[Override]] = {each: set() for each in overrides}
    for each in overrides:
        for other in (other for other in below(each) if other in waits_for):
            first, then = (other, each) if each.decorator == "trigger" else (each, other)
            waits_for[then].add(first)
    if swapped:
        waits_for[swapped[0]].add(swapped[1])
    waiting, ordered = sorted(overrides, key=printed), list[Override]()
    while waiting:
        ordered.append(next(each for each in waiting if waits_for[each].issubset(ordered)))
        waiting.remove(ordered[-1])
    return ordered


def unordered(overrides: Sequence[Override]) -> list[Pair]:
    """Each two triggers that follow one thing with no `after` between them, the nearest first."""
    triggers = [each for each in overrides if each.decorator == "trigger"]
    pairs = (
        pair for n in range(1, len(triggers)) for pair in zip(triggers, triggers[n:], strict=False)
    )
    return [(a, b) for a, b in pairs if a.subjects & b.subjects and a not in below(b)]
