"""What the referee says of a folder of records, as text."""

from ruleslawyer._authoring.words import counted, listed
from ruleslawyer._conformance.alternatives import Rival
from ruleslawyer._conformance.logs import SUFFIXES, Breach, Logs, RefusedLine
from ruleslawyer._reports.text.conformance import few
from ruleslawyer._reports.text.layout import Lines, indented, labelled, wrapped
from ruleslawyer._reports.text.scenarios import cited


def logs_report(result: Logs, verbose: bool = False) -> Lines:
    for breach in result.breaches:
        yield from _breach(breach, verbose)
    if result.unreadable:
        yield "UNREADABLE"
        yield from (*indented(few([*map(str, result.unreadable)], verbose)), "")
    for note in _notes(result):
        yield from labelled("Note:", note, 6)
    refused = sum(len(breach.lines) for breach in result.breaches)
    unread = len({each.place.path for each in result.unreadable if each.place})
    unfinished = f" ({result.unfinished} of them unfinished)" if result.unfinished else ""
    yield from wrapped(
        f"{counted(len(result.legal), 'game')} legal throughout{unfinished}, "
        f"{refused} stopped at a refused line, {unread} unreadable; "
        f"{counted(result.moves, 'legal move')} in all."
    )


def _breach(breach: Breach, verbose: bool) -> Lines:
    games, ids = counted(len(breach.lines), "game"), listed(each.id for each in breach.clauses)
    yield f"ILLEGAL by {ids}: {games}" if breach.clauses else f"REFUSED for other reasons: {games}"
    yield from indented(cited(breach.clauses))
    groups: dict[tuple[Rival, ...], list[RefusedLine]] = {}
    for line in breach.lines:
        groups.setdefault(tuple(each.rival for each in line.allowed_by), []).append(line)
    for rivals, lines in sorted(groups.items(), key=lambda group: (not group[0], -len(group[1]))):
        for n, rival in enumerate(rivals):
            whole = sum(line.allowed_by[n].whole_game for line in lines)
            lead = "Or if it is" if n else f"{len(lines)} would stand if the game is"
            rest = f"Under {rival.flags}, {whole} of {len(lines)} would be legal to the end."
            yield from indented(wrapped(f"{lead} played {_under(rival)}. {rest}", 2))
        if not rivals and breach.clauses:
            yield f"  {len(lines)} that no one reading, erratum or variant allows:"
        shown = [f"{each.place}: {_said(each, breach)}" for each in lines]
        yield from indented(few(shown, verbose), 4 if rivals or breach.clauses else 2)
    yield ""


def _under(rival: Rival) -> str:
    return rival.says if rival.says.startswith(("by ", "with")) else f"by {rival.says}"


def _said(line: RefusedLine, breach: Breach) -> str:
    return line.text if breach.clauses else f"{line.kind.upper()}: {line.text}. {line.message}"


def _notes(result: Logs) -> Lines:
    if result.selection:
        yield f"Played under {result.selection}."
    if skipped := [*map(str, result.skipped)]:
        yield f"Only {listed(SUFFIXES)} files are read, so not: {', '.join(few(skipped, False))}."
    if assumed := [*map(str, result.assumed)]:
        yield f"Chance moves were assumed, not named, in: {', '.join(few(assumed, False))}."
    if result.stand_ins:
        yield f"Stand-in data, not the published game's: {listed(result.stand_ins)}."
