"""What the referee says, as text."""

from collections.abc import Sequence
from itertools import dropwhile

from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._authoring.words import counted, listed
from ruleslawyer._reports.picture_text import cell_name, contents, sketch
from ruleslawyer._reports.text.layout import Lines, indented, labelled, spaced, wrapped
from ruleslawyer._reports.text.scenarios import cited
from ruleslawyer._scenarios.ask import Explanation, LegalMoves, Ruling
from ruleslawyer._scenarios.referee import RefereedStep, Refusal, Replay
from ruleslawyer._support.errors import Place

_RECENT = 6  # steps shown before a refusal


def replay(result: Replay, verbose: bool = False) -> Lines:
    refusal = result.refusal
    shown = result.entries if verbose else result.entries[-_RECENT:] if refusal else ()
    yield from map(_entry, shown)
    if shown:
        yield ""
    if refusal:
        place = Place(result.record.path, refusal.line)
        yield f"{place}: {refusal.kind.upper()}: {refusal.text}"
        yield from indented([*wrapped(grounds(refusal)), *cited(refusal.clauses)])
        yield ""
    yield from _drawn(refusal.picture if refusal and not verbose else result.picture)
    yield from notes(result, result.assumed)
    yield from wrapped(summary(result))


def _entry(entry: RefereedStep) -> str:
    return f"{entry.line:>5}  {entry.text}" if entry.line else f"{'':>5}  (left out) {entry.text}"


def grounds(refusal: Refusal) -> str:
    if not refusal.waiting_for:
        return refusal.message
    return f'"{refusal.waiting_for}" must come first, and can\'t be left out. {refusal.message}'


def summary(result: Replay) -> str:
    moves = sum(entry.kind == "when" for entry in result.entries)
    if result.refusal:
        return f"Stopped at line {result.refusal.line}, after {counted(moves, 'legal move')}."
    left_out = sum(entry.kind == "left out" for entry in result.entries)
    filled = f", with {counted(left_out, 'forced step')} filled in" if left_out else ""
    standing = "The game is over" if result.over else "The game is not over"
    caption = f": {result.picture.caption}" if result.picture.caption else ""
    return f"Every move is legal: {counted(moves, 'move')}{filled}. {standing}{caption}."


def caveats(result: Replay, assumed: Sequence[str]) -> Lines:
    """What the answer rests on, besides the record and today's rules."""
    if result.selection:
        yield f"Played under {result.selection}."
    play = dropwhile(lambda entry: entry.kind != "when", result.entries)
    if arranged := [f"line {entry.line}" for entry in play if entry.kind == "given"]:
        yield f"The position was changed by a Given, and not by a move, at {listed(arranged)}."
    if assumed:
        yield (
            f"Dealt without being named, so assumed: {listed(assumed)}. "
            "Name what was really dealt, or the position may not be the one on your table."
        )
    if result.stand_ins:
        yield f"Stand-in data, not the published game's: {listed(result.stand_ins)}."


def notes(result: Replay, assumed: Sequence[str]) -> Lines:
    for caveat in caveats(result, assumed):
        yield from labelled("Note:", caveat, 6)


def legal_moves(answer: LegalMoves) -> Lines:
    yield from _drawn(answer.picture)
    for options in answer.options:
        count = counted(sum(map(len, options.moves.values())), "legal move")
        when = f"Or, {_after(options.after)}: " if options.after else ""
        caption = f" ({options.caption})" if options.caption else ""
        yield from wrapped(f"{when}{count}{caption}")
        for kind, moves in options.moves.items():
            yield from indented([spaced(kind), *indented(moves)])
        yield ""
    listed_already = {move for kind in answer.options[-1].moves.values() for move in kind}
    if (choice := answer.choice) and not listed_already.issuperset(choice.options):
        yield from wrapped(f'"{choice.text}" needs a choice. {choice.message}')
        yield ""


def ruling(answer: Ruling, is_played: bool = True) -> Lines:
    refusal = answer.refusal
    yield f"{'LEGAL' if answer.legal else 'ILLEGAL'}: {answer.move}"
    details = [f"That is {_after(answer.after)}."] if answer.after else []
    details += [grounds(refusal)] if refusal else []
    yield from indented(line for each in details for line in wrapped(each))
    yield from indented(cited(answer.clauses))
    if answer.exceptions:
        yield from indented(wrapped(f"It is legal only because of {listed(answer.exceptions)}."))
    if answer.restrictions_met:
        yield from indented(wrapped(f"It keeps to {listed(answer.restrictions_met)}."))
    yield from ["", "Afterwards:"] if is_played and not refusal else [""]
    yield from _drawn(answer.picture)


def explanation(answer: Explanation) -> Lines:
    for cell in (cell for cell in answer.picture.hexes if cell.label == answer.hex):
        yield f"{cell_name(cell)} holds {contents(cell)}."
    width = max((len(reason.clause) for reason in answer.reasons), default=0) + 2
    for reason in answer.reasons:
        yield from indented(labelled(reason.clause, reason.says, width))
    yield ""
    yield from _drawn(answer.picture)
    yield from cited(answer.clauses)


def _after(steps: Sequence[str]) -> str:
    quoted = listed(f'"{step}"' for step in steps)
    return f"after {quoted}, where there is no choice"


def _drawn(picture: Picture) -> Lines:
    yield from indented(sketch(picture))
    yield ""
