"""Referees a folder of recorded games, and sorts their illegal moves by cause."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ruleslawyer._conformance.alternatives import Rival, documented
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Clause, RecordFile, Step
from ruleslawyer._formats.records import read_record
from ruleslawyer._scenarios.referee import Frame, Refusal, advance, referee
from ruleslawyer._support.errors import Place, Problem, blaming, gathering, input_error
from ruleslawyer._support.files import files_under, has_suffix
from ruleslawyer._support.game_code import despite_game_errors
from ruleslawyer._support.parallel import Progress, unreported

SUFFIXES = (".txt", ".log", ".feature")


@dataclass(frozen=True)
class Allowance:
    """Other rules, under which the refused line and all before it would stand."""

    rival: Rival
    whole_game: bool  # and so would all after it


@dataclass(frozen=True)
class RefusedLine:
    place: Place
    kind: str  # as for a refusal
    text: str
    message: str
    allowed_by: tuple[Allowance, ...]


@dataclass(frozen=True)
class Breach:
    """The lines that the same clauses forbid. There are none for a missing choice or a Then."""

    game: str
    clauses: tuple[Clause, ...]
    lines: tuple[RefusedLine, ...]


@dataclass(frozen=True)
class Logs:
    folder: Place
    selection: str
    legal: tuple[Place, ...]
    unfinished: int  # of those
    moves: int  # that were found legal
    breaches: tuple[Breach, ...]
    unreadable: tuple[Problem, ...]
    skipped: tuple[Place, ...]  # files of other types
    assumed: tuple[Place, ...]  # records that leave a chance move unnamed
    stand_ins: tuple[str, ...]

    @property
    def passed(self) -> bool:
        return not self.breaches and not self.unreadable


def referee_logs(
    folder: Path,
    rules_of: Callable[[RecordFile], RuleSet],
    progress: Progress = unreported,
) -> Logs:
    """Each game stops at its first refused line, as the position after that is anyone's guess."""
    files = [*files_under(folder)]
    if not (paths := [path for path in files if has_suffix(path, *SUFFIXES)]):
        fix = f"Give each game a file of its own, whose name ends in {' or '.join(SUFFIXES)}."
        raise input_error("This folder has no records.", fix, Place(folder))
    problems, legal, assumed = list[Problem](), list[Place](), list[Place]()
    refused: dict[tuple[str, tuple[Clause, ...]], list[RefusedLine]] = {}
    selection, stand_ins, moves, unfinished = "", dict[str, None](), 0, 0
    rivals_of = cache(lambda rules: [*documented(rules).values()])
    for n, path in enumerate(paths):
        progress("records", n, len(paths))
        with gathering(problems), blaming(Place(path)):
            rules = rules_of(record := read_record(path))
            result, frames = referee(rules, record)
            moves += sum(entry.kind == "when" for entry in result.entries)
            selection, stand_ins = result.selection, stand_ins | dict.fromkeys(result.stand_ins)
            assumed += [result.record] * bool(result.assumed)
            if refusal := result.refusal:
                allowed = tuple(_allowing(rivals_of(rules), record, frames, refusal))
                place = Place(path, refusal.line)
                line = RefusedLine(place, refusal.kind, refusal.text, refusal.message, allowed)
                clauses = refusal.clauses if refusal.kind == "illegal" else ()
                refused.setdefault((result.game, clauses), []).append(line)
            else:
                legal.append(result.record)
                unfinished += not result.over
    progress("records", len(paths), len(paths))
    breaches = [Breach(game, clauses, tuple(lines)) for (game, clauses), lines in refused.items()]
    return Logs(
        Place(folder),
        selection,
        tuple(legal),
        unfinished,
        moves,
        tuple(sorted(breaches, key=lambda each: -len(each.lines))),
        tuple(dict.fromkeys(problems)),
        tuple(Place(path) for path in files if not has_suffix(path, *SUFFIXES)),
        tuple(assumed),
        tuple(stand_ins),
    )


def _allowing(
    rivals: Sequence[tuple[Rival, RuleSet]],
    record: RecordFile,
    frames: Sequence[Frame],
    refusal: Refusal,
) -> Iterator[Allowance]:
    for rival, other in rivals:
        with despite_game_errors():  # its code may fail where its own rules never go
            if _may_allow(other, frames, refusal):
                later = referee(other, record)[0].refusal
                if not later or later.line > refusal.line:
                    yield Allowance(rival, not later)


def _may_allow(other: RuleSet, frames: Sequence[Frame], refusal: Refusal) -> bool:
    """A quick test, which makes the earlier moves without reading or refereeing them again."""
    game = Game[Any](other)
    # Steps that were filled in on the way to the refused line may not be forced under these rules.
    written = max((n for n, frame in enumerate(frames) if frame.entry.line), default=-1)
    for frame in frames[: written + 1]:
        if frame.entry.kind == "given":
            game.arrange(frame.entry.text)
            continue
        for move in frame.moves:
            other.apply(other.effects[type(move)][0], move, game.position)
    game.notes = dict(frames[written].game.notes)
    step = Step("then" if refusal.kind == "untrue" else "when", refusal.text, refusal.line)
    return not advance(Frame(frames[written].entry, game), step)[1]
