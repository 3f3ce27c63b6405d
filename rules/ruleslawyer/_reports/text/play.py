"""Random play, with its faults and what it never reached, as text."""

from collections import Counter

from ruleslawyer._authoring.words import counted
from ruleslawyer._play.fuzz import FuzzResult
from ruleslawyer._reports.text.layout import Lines, indented, labelled, spaced, wrapped
from ruleslawyer._reports.text.scenarios import example


def report(result: FuzzResult) -> Lines:
    yield from play_faults(result)
    if not result.faults:
        yield from never_reached(result)
    setups = Counter[str]()
    for batch in result.played:
        setups[batch.setup or "generated boards"] += batch.games
    yield from labelled("Setups", "; ".join(f"{name}: {n:,}" for name, n in setups.items()))
    for n, line in enumerate(_variants(result)):
        yield from labelled("" if n else "Variants", line)
    if not result.faults:
        yield from labelled("Reached", reach(result))
    yield play_tally(result)


def never_reached(result: FuzzResult) -> Lines:
    if not result.unreached:
        return
    yield "Never reached by random play"
    width = max(len(each.clause) for each in result.unreached) + 2
    for each in result.unreached:
        names = [*(f"the move {spaced(kind)}" for kind in each.moves), *each.rules]
        yield from indented(labelled(each.clause, ", ".join(names), width))
    yield ""


def reach(result: FuzzResult) -> str:
    played = sum(map(bool, result.moves.values()))
    ran = result.rules - sum(len(each.rules) for each in result.unreached)
    kinds = counted(len(result.moves), "kind")
    return f"{played} of {kinds} of move, and {ran} of {counted(result.rules, 'rule')}"


def _variants(result: FuzzResult) -> Lines:
    alone, combined = Counter[str](), Counter[str]()
    for batch in result.played:
        for variant in batch.variants:
            (alone if len(batch.variants) == 1 else combined)[variant] += batch.games
    if names := sorted({*alone, *combined}):
        mixed = [batch for batch in result.played if len(batch.variants) > 1]
        none = sum(batch.games for batch in result.played if not batch.variants)
        mixtures = counted(len({batch.variants for batch in mixed}), "combination")
        several = sum(batch.games for batch in mixed)
        yield f"none: {none:,}; one: {alone.total():,}; several: {several:,}, in {mixtures}"
        yield from (f"{name}: {alone[name]:,} alone, {combined[name]:,} combined" for name in names)


def play_faults(result: FuzzResult) -> Lines:
    for fault in result.faults:
        how = f"with {fault.flags}" if fault.flags else "by steering"
        yield from wrapped(f"Random play, {how}: {fault.message}", 2)
        start = f"from the {fault.setup} setup" if fault.setup else "on a generated board"
        seen = f"in {fault.games:,} games, first {start}" if fault.games > 1 else start
        again = "To see it again, give `ruleslawyer fuzz` those flags and --games 1."
        yield from indented(wrapped(f"It happened {seen}. {again * bool(fault.flags)}"))
        if fault.example:
            yield from indented(example(fault.example, f"Found {how}"))
        yield ""


def play_tally(result: FuzzResult) -> str:
    moves = sum(result.moves.values())
    faults = (
        counted(len(result.faults), "FAULT").replace("Ts", "TS") if result.faults else "no fault"
    )
    extent = "partial" if result.is_partial else "whole"
    games = f"{result.games:,} {extent} game{'s' * (result.games != 1)}"
    return f"{games}, {moves:,} moves, seed {result.seed}: {faults}"
