"""Referees a recorded game, playing for it the steps that involve no choice."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Literal, cast

from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._authoring.rules import Move
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Clause, RecordFile, Step
from ruleslawyer._scenarios.drawing import cropped, picture_of, places_of
from ruleslawyer._scenarios.runner import Run
from ruleslawyer._scenarios.transcripts import steps_of
from ruleslawyer._support.errors import ChoiceNeeded, IllegalMove, Mismatch, Place, blaming

#: The most forced steps in a row, in case they go round in a circle.
MOST_LEFT_OUT = 500
Objection = IllegalMove | ChoiceNeeded | Mismatch | AssertionError


@dataclass(frozen=True)
class RefereedStep:
    """A step that was played. One that the record left out has the line 0."""

    text: str
    line: int = 0
    kind: Literal["given", "when", "then", "left out"] = "left out"


@dataclass(frozen=True)
class Frame:
    """The game just after a step."""

    entry: RefereedStep
    game: Game[Any]
    moves: tuple[Move, ...] = ()  # those that the step stood for
    #: The chance moves so far that no step has named, by their places in the game's record.
    #: Of a refereed game's frames, only the last keeps them.
    unnamed: tuple[int, ...] = ()
    note: str = ""  # for the caption

    def picture(self) -> Picture:
        picture = picture_of(self.game, next(filter(places_of, self.moves), None))
        return replace(picture, caption="; ".join(filter(None, (picture.caption, self.note))))

    def assumed(self) -> tuple[str, ...]:
        return tuple(str(self.game.record[n]) for n in self.unnamed)


class _Opening(Sequence[Move]):
    """The first moves of a longer record, which saves each frame from keeping a copy."""

    def __init__(self, whole: list[Move], length: int) -> None:
        self._whole, self._length = whole, length

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Move]:
        return islice(self._whole, self._length)

    def __getitem__(self, at: Any) -> Any:
        places = range(self._length)[at]
        return (
            self._whole[places]
            if isinstance(places, int)
            else (*map(self._whole.__getitem__, places),)
        )


@dataclass(frozen=True)
class Refusal:
    """Why a step can't be taken: it is illegal, it needs a choice, or it is a Then and untrue."""

    kind: Literal["illegal", "choice needed", "untrue"]
    text: str
    line: int
    message: str
    clauses: tuple[Clause, ...]
    options: tuple[str, ...]
    picture: Picture
    assumed: tuple[str, ...]
    waiting_for: str = ""  # the step, left out before this one, that needs the choice


@dataclass(frozen=True)
class Replay:
    game: str
    title: str
    record: Place
    selection: str  # the flags that chose the rule set
    stand_ins: tuple[str, ...]
    entries: tuple[RefereedStep, ...]
    assumed: tuple[str, ...]  # chance moves that the record doesn't name
    over: bool
    picture: Picture
    refusal: Refusal | None

    @property
    def passed(self) -> bool:
        return self.refusal is None


def referee(rules: RuleSet, record: RecordFile) -> tuple[Replay, list[Frame]]:
    """The result, and the game after each step up to the first that is refused."""
    steps = steps_of(rules.language, record)
    frames, refusal = [Frame(RefereedStep(""), Game(rules))], None
    made: list[Move] = []
    for step, following in zip(steps, [*steps[1:], None], strict=True):
        with blaming(Place(record.path, step.line)):
            if step.keyword == "given":
                played = [_arranged(frames[-1], step, following)]
            else:
                played, refusal = advance(frames[-1], step)
        for frame in played:
            frames[-1], made = _retired(frames[-1], made)
            frames.append(frame)
        if refusal:
            break
    else:
        with blaming(Place(record.path, steps[-1].line)):
            ending = [each for each in forced(frames[-1]) if isinstance(each, Frame)]
        if ending and ending[-1].game.position.over:
            frames += ending
    last, spec = frames[-1], rules.book.spec
    on_a_game_board = any(s.board == last.game.position.board for s in rules.setups.values())
    result = Replay(
        rules.book.name,
        spec.title,
        Place(record.path),
        str(rules.selection),
        tuple(spec.stand_ins) if on_a_game_board else (),
        tuple(frame.entry for frame in frames[1:]),
        refusal.assumed if refusal else last.assumed(),
        last.game.position.over,
        picture_of(last.game),
        refusal,
    )
    return result, frames[1:]


def _retired(frame: Frame, made: list[Move]) -> tuple[Frame, list[Move]]:
    """A frame that is now only to be looked at, and the moves that such frames share."""
    game, record = copy(frame.game), frame.game.record
    if frame.entry.kind == "given" and record[: len(made)] != (*made,):  # it began a new game
        made = []
    made += record[len(made) :]
    game.record = cast(tuple[Move, ...], _Opening(made, len(record)))
    return replace(frame, game=game, unnamed=()), made


def _arranged(frame: Frame, step: Step, following: Step | None) -> Frame:
    run = Run(frame.game.rules)
    run.game = frame.game.copy()
    run.step(step)
    if not following or following.keyword != "given":
        run.finish_givens()
    return _frame(frame, RefereedStep(step.text, step.line, "given"), run.game)


def advance(frame: Frame, step: Step) -> tuple[list[Frame], Refusal | None]:
    """Take a When or a Then, after as few forced steps as it needs.

    If it is refused, the frames stop where the fewest clauses forbid its whole kind of move.
    """
    entry, further = RefereedStep(step.text, step.line, step.keyword), forced(frame)
    trail: list[Frame] = []
    refusals: list[Refusal] = []
    following: Frame | Refusal | None = frame
    while isinstance(following, Frame):
        trail.append(following)
        outcome = _taken(following, entry)
        if isinstance(outcome, Frame):
            return [*trail[1:], outcome], None
        if outcome.kind == "choice needed":
            return trail[1:], outcome
        refusals.append(outcome)
        following = next(further, None)
    untimely = [_untimely(frame.game.rules, each.clauses) for each in refusals]
    if following and min(untimely):
        waiting = replace(following, text=step.text, line=step.line, waiting_for=following.text)
        return trail[1:], replace(waiting, clauses=refusals[-1].clauses)
    best = min(range(len(trail)), key=untimely.__getitem__)
    return trail[1 : best + 1], refusals[best]


def _untimely(rules: RuleSet, clauses: Sequence[Clause]) -> int:
    """How many of the clauses forbid a whole kind of move, as one about phases does."""
    sweeping = (g for guards in rules.guards.values() for g in guards if not g.choices)
    return len(
        {each.id for each in clauses} & {g.rule.clauses[0] for g in sweeping if g.rule.clauses}
    )


def forced(frame: Frame) -> Iterator[Frame | Refusal]:
    """The steps that a record may leave out from here. A refusal ends them: one needs a choice."""
    for _ in range(MOST_LEFT_OUT):
        if frame.game.position.over or not (step := _forced_step(frame.game)):
            return
        outcome = _taken(frame, RefereedStep(str(step)), None if isinstance(step, str) else step)
        if isinstance(outcome, Refusal):
            if outcome.kind == "choice needed":
                yield outcome
            return
        yield (frame := outcome)


def _forced_step(game: Game[Any]) -> str | Move | None:
    if hook := game.rules.language.hook("forced step"):
        step: str | None = hook(game)
        return step
    game = game.copy()
    game.rules.language.prepare(game)
    moves = [move for move in game.moves() if not move.resigns]
    return moves[0] if len(moves) == 1 and not moves[0].chance else None


def prepared(frame: Frame) -> Frame:
    """The frame once the bookkeeping is done that comes before any player's move."""
    game = frame.game.copy()
    game.rules.language.prepare(game)
    return _frame(frame, frame.entry, game)


def _taken(frame: Frame, entry: RefereedStep, move: Move | None = None) -> Frame | Refusal:
    game, language = frame.game.copy(), frame.game.rules.language
    step = Step("then" if entry.kind == "then" else "when", entry.text)
    try:
        if move:
            language.prepare(game, move)
            game.play(move)
        else:
            language.perform(game, step)
    except (IllegalMove, ChoiceNeeded, Mismatch, AssertionError) as objection:
        return _refusal(_frame(frame, entry, game), step, objection)
    return _frame(frame, entry, game)


def _frame(before: Frame, entry: RefereedStep, game: Game[Any]) -> Frame:
    """The next frame. A game's steps add to `notes` when they play a chance move unasked.

    They remove the note once a step names that move, which is then no longer `unnamed`.
    """
    start, notes, unnamed = len(before.game.record), before.game.notes, before.unnamed
    record = game.record
    if any(notes.get(key) != note for key, note in game.notes.items()):
        unnamed += tuple(n for n in range(start, len(record)) if record[n].chance)
    elif notes.keys() - game.notes.keys() and not any(m.chance for m in before.game.moves()):
        last = next((n for n in reversed(range(len(record))) if record[n].chance), None)
        unnamed = tuple(n for n in unnamed if n != last)
    return Frame(entry, game, game.record[start:], unnamed)


def _refusal(frame: Frame, step: Step, objection: Objection) -> Refusal:
    game, rules = frame.game, frame.game.rules
    named = rules.language.hexes_named(step)
    whole = picture_of(game)
    illegal, choice = isinstance(objection, IllegalMove), isinstance(objection, ChoiceNeeded)
    ids = getattr(objection, "clauses", ())
    return Refusal(
        "illegal" if illegal else "choice needed" if choice else "untrue",
        step.text,
        frame.entry.line,
        str(objection),
        tuple(rules.clauses[id] for id in ids if id in rules.clauses),
        getattr(objection, "options", ()),
        cropped([whole], game.position.board, named)[0] if named and not choice else whole,
        frame.assumed(),
    )
