"""Where probability ends up in a Markov chain, exactly, even if the chain has cycles."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from fractions import Fraction
from heapq import heapify, heappop, heappush

from ruleslawyer._support.graphs import reachable

TransitionRow = dict[Hashable, Fraction]


def add(row: TransitionRow, target: Hashable, amount: Fraction) -> None:
    row[target] = row[target] + amount if target in row else amount


def settle(start: TransitionRow, chain: Mapping[int, TransitionRow]) -> TransitionRow:
    """How much of `start` flows into each sink, which is any target but a numbered state.

    Every state must lead to a sink. States are cut out one by one, their sources being joined
    straight to their targets, and the cheapest go first so that the rows stay short.
    """
    settled = dict(start)
    reached = reachable(start, lambda each: chain[each] if isinstance(each, int) else ())
    rows = {state: dict(chain[state]) for state in reached if isinstance(state, int)}
    sources = defaultdict[Hashable, set[int]](set)
    for state, row in rows.items():
        for target in row:
            if target in rows and target != state:
                sources[target].add(state)

    def cost(state: int) -> tuple[int, int]:
        return len(sources[state]) * len(rows[state]), state

    queue = [cost(state) for state in rows]
    heapify(queue)
    while queue:
        _, state = entry = heappop(queue)
        if state not in rows or entry != cost(state):
            continue
        row = rows.pop(state)
        if again := row.pop(state, None):
            row = {target: p / (1 - again) for target, p in row.items()}
        before = sources.pop(state)
        for source in (settled, *(rows[each] for each in before)):
            if arriving := source.pop(state, None):
                for target, p in row.items():
                    add(source, target, arriving * p)
        after = {target for target in row if isinstance(target, int)}
        for target in after:
            sources[target] |= before - {target}
            sources[target].discard(state)
        for neighbour in before | after:
            heappush(queue, cost(neighbour))
    return settled
