"""Simulations as text and CSV, and a simulated game as a record."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import astuple, fields, replace

from ruleslawyer._authoring.words import counted, listed
from ruleslawyer._reports.text.layout import Lines, indented, wrapped
from ruleslawyer._simulation.playing import ENDLESS, STUCK, Series, SimulatedGame
from ruleslawyer._simulation.simulate import Figure, Measure, Simulation
from ruleslawyer._support.limits import FORMAT

_PLAYERS = {
    "random": "random players",
    "sensible": "sensible players",
    "mixed": "one sensible player against random ones",
    "search": "tree search for every player",
    "search-vs-random": "one tree search against random players",
    "search-vs-sensible": "one tree search against sensible players",
}
_CLAUSES_SHOWN = 10


def sample(series: Series) -> str:
    games = f"{series.games:,} game{'s' * (series.games != 1)}"
    effort = f" ({counted(series.playouts, 'playout')} a choice)" * bool(series.playouts)
    return f"{games} with {_PLAYERS[series.players]}{effort}, seed {series.seed}"


def in_a_verdict(result: Simulation) -> str:
    (arises,), games = result.of("arises"), counted(result.series.games, "random game")
    said = [f"The difference arises in {_shown(arises)} of {games}."]
    overall = "" if len(result.series.setups) > 1 else result.series.setups[0]
    shifts = [each for each in result.of("wins") if each.setup == overall and arises.count]
    if real := [f"{each.subject} {_shown(each)}" for each in shifts if not each.noise]:
        said.append(f"Wins shift: {'; '.join(real)}.")
    elif shifts:
        most = max(shifts, key=lambda each: each.value)
        shift = f"{most.subject} {_shown(replace(most, noise=None))}"
        said.append(f"No shift in wins can be told from noise; the greatest is {shift}.")
    if result.stand_ins:
        said.append(f"This rests on stand-in data ({listed(result.stand_ins)}).")
    return " ".join(said)


def text(results: Sequence[Simulation], verbose: bool) -> Lines:
    for result in results:
        yield from wrapped(
            f"{result.game} {result.selection}".strip() + f": {sample(result.series)}"
        )
        yield ""
        yield from indented(_ranking(result) if result.of("question") else _play(result, verbose))
        yield ""
    yield "Brackets hold 95% confidence intervals. The figures describe these players, not people."
    if stand_ins := results[0].stand_ins:
        yield from wrapped(f"They rest on stand-in data ({listed(stand_ins)}).")
    for name, note in stand_ins.items() if verbose else ():
        yield from indented(wrapped(f"{name}: {note}", 2))


def _play(result: Simulation, verbose: bool) -> Lines:
    for arises in result.of("arises"):
        first = f", first in game {arises.first_game}" if arises.count else ""
        yield f"The difference arises in {_shown(arises)} of games{first}."
        for other in result.of("other winner"):
            yield f"The winner changes in {_shown(other)}."
        yield ""
    if not result.of("wins"):
        yield "Wins aren't counted: the position has no `winner`, and no Strategy names the sides."
        yield ""
    headings: dict[Measure, str] = {
        "wins": "Wins",
        "length": f"Length in {result.unit}s",
        "ending": "Endings",
    }
    rows = [row for measure, heading in headings.items() for row in _rows(result, measure, heading)]
    yield from _table(rows)
    if shifts := [figure for figure in result.figures if figure.under == "shift"]:
        if all(figure.noise for figure in shifts):
            yield "No shift can be told from noise at this number of games."
        else:
            yield "* Can't be told from noise. Chance alone leaves about one shift in 20 unmarked."
        yield ""
    for stuck in [] if result.passed else result.of("ending"):
        if stuck.subject == STUCK:
            yield f"FAILED: play gets stuck. See how with --save FILE --number {stuck.first_game}."
    yield from _clauses(result, verbose)


def _rows(result: Simulation, measure: Measure, heading: str) -> list[list[str]]:
    columns = ("", "amended", "shift") if result.of("arises") else ("",)
    cells: dict[str, dict[str, str]] = {}
    setups = [*result.series.setups, ""]
    for figure in sorted(result.of(measure), key=lambda figure: setups.index(figure.setup)):
        where = f"{figure.setup or 'all setups'}: " if measure == "wins" else ""
        cells.setdefault(where + figure.subject, {})[figure.under] = _shown(figure)
    heads = ["today", "amended", "shift" * (measure != "ending")] if len(columns) > 1 else [""]
    absent = {"": "none", "amended": "none"} if measure == "ending" else {}
    rows = [[f"  {k}", *((absent | v).get(c, "") for c in columns)] for k, v in cells.items()]
    return [[heading, *heads], *rows, [""]] if rows else []


def _clauses(result: Simulation, verbose: bool) -> Lines:
    pairs = list(zip(result.of("forbids"), result.of("acts"), strict=True))
    if not pairs:
        yield "Too little was played to weigh the clauses."
        return
    seen = sorted(
        (pair for pair in pairs if pair[0].count or pair[1].count),
        key=lambda pair: -pair[0].value - pair[1].value,
    )
    rows = [[f"  {no.subject}", _shown(no), _shown(does)] for no, does in seen]
    if not verbose and (more := len(rows) - _CLAUSES_SHOWN) > 1:
        half = _CLAUSES_SHOWN // 2
        rows[half:-half] = [[f"  ({more} more with --verbose)"]]
    heading = f"Clauses, in {counted(pairs[0][0].of or 0, 'sampled position')}"
    yield from _table([[heading, "forbids a move", "acts in the move made"], *rows])
    if idle := [no.subject for no, does in pairs if not (no.count or does.count)]:
        yield from indented(wrapped(f"Never seen to decide anything: {listed(idle)}.", 2))


def _ranking(result: Simulation) -> Lines:
    rows = [["Open question", "arises in", "after", "first game", "by reading"]]
    waits = mean_waits(result)
    for question in result.of("question"):
        own = [r for r in result.of("reading") if r.subject.startswith(f"{question.subject}=")]
        each = ", ".join(f"{r.subject.rpartition('=')[2]} {r.value:.1%}" for r in own)
        first = str(question.first_game or "")
        cells = [_shown(question), waits.get(question.subject, ""), first, each * (len(own) > 1)]
        rows.append([f"  {question.subject}", *cells])
    yield from _table(rows)
    yield '"After" is the mean wait for the first difference, in the games that have one.'
    for ending in result.of("ending"):
        if ending.subject in (STUCK, ENDLESS):
            yield f"{counted(ending.count or 0, 'game')} ended as {ending.subject}."


def mean_waits(ranking: Simulation) -> dict[str, str]:
    return {each.subject: counted(round(each.value), "move") for each in ranking.of("moves before")}


def _shown(figure: Figure) -> str:
    def number(value: float) -> str:
        sign = "+" * (figure.under == "shift")
        return f"{value * (1 if figure.measure == 'length' else 100):{sign}z.1f}"

    if figure.measure == "length" and figure.subject != "mean":
        return f"{figure.value:.0f} (game {figure.first_game})"
    unit = "" if figure.measure == "length" else " points" if figure.under == "shift" else "%"
    shown = number(figure.value) + unit
    if figure.low is not None and figure.high is not None:
        shown += f" [{number(figure.low)}, {number(figure.high)}]"
    return shown + " *" * bool(figure.noise)


def _table(rows: Sequence[Sequence[str]]) -> Lines:
    widths = [max(len(row[n]) for row in rows if len(row) > n) for n in range(len(rows[0]))]
    for row in rows:
        yield "  ".join(map(str.ljust, row, widths)).rstrip()


def as_csv(results: Iterable[Simulation]) -> str:
    """A row for each figure. Each row repeats the game, rules, players and seed."""
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    origin = ["format", "game", "selection", "players", "games", "seed", "stand_ins"]
    writer.writerow([*origin, *(each.name for each in fields(Figure))])
    for result in results:
        series = result.series
        head = [FORMAT, result.game, result.selection, series.players, series.games, series.seed]
        head.append(" ".join(result.stand_ins))
        for figure in result.figures:
            writer.writerow(map(_escape_formula, [*head, *astuple(figure)]))
    return out.getvalue().rstrip("\n")


def _escape_formula(cell: object) -> object:
    """Keep a spreadsheet from running text that starts with =, +, - or @ as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith((*"=+-@",)) else cell


def record(played: SimulatedGame, series: Series, number: int) -> str:
    rules = played.game.rules
    stand_ins = rules.book.spec.stand_ins
    comments = [
        f"format: {FORMAT}",
        f"game: {rules.book.name}",
        f"Simulated game {number} of seed {series.seed}, with {_PLAYERS[series.players]}.",
        f"Replay it with {rules.selection}" if str(rules.selection) else "",
        f"It rests on stand-in data ({listed(stand_ins)})." if stand_ins else "",
    ]
    lines = [f"# {' '.join(comment.split())}" for comment in comments if comment]
    return "\n".join([*lines, "", *(step.text for step in played.record.steps), ""])
