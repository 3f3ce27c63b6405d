"""Questions about the position that a record ends in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.overrides import Override
from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._authoring.rules import Move, Rule
from ruleslawyer._formats.model import Clause, Step
from ruleslawyer._language.step_matcher import off_board
from ruleslawyer._scenarios.drawing import cropped, hexes_of, picture_of
from ruleslawyer._scenarios.referee import Frame, Refusal, advance, forced, prepared
from ruleslawyer._support.errors import refuse


@dataclass(frozen=True)
class Options:
    """The legal moves by kind, now or after some steps that involve no choice."""

    after: tuple[str, ...]
    caption: str
    moves: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class LegalMoves:
    options: tuple[Options, ...]
    choice: Refusal | None  # what a step that finishes the phase would have to choose
    picture: Picture
    assumed: tuple[str, ...]


@dataclass(frozen=True)
class Ruling:
    move: str
    legal: bool
    after: tuple[str, ...]  # the steps that involve no choice, played first
    clauses: tuple[Clause, ...]  # those that allow it, or those that forbid it
    restrictions_met: tuple[str, ...]
    refusal: Refusal | None  # a legal move has one if it still needs a choice
    picture: Picture
    assumed: tuple[str, ...]
    exceptions: tuple[str, ...] = ()  # the clauses whose overrides make it legal


@dataclass(frozen=True)
class Reason:
    clause: str
    says: str


@dataclass(frozen=True)
class Explanation:
    hex: str
    reasons: tuple[Reason, ...]
    clauses: tuple[Clause, ...]
    picture: Picture
    assumed: tuple[str, ...]


def legal_moves(frame: Frame) -> LegalMoves:
    now = last = prepared(frame)
    options = [_options(now, ())]
    steps = list(forced(now))
    choice = next((each for each in steps if isinstance(each, Refusal)), None)
    if ahead := [each for each in steps if isinstance(each, Frame)]:
        last = prepared(ahead[-1])
        options.append(_options(last, tuple(each.entry.text for each in ahead)))
    return LegalMoves(tuple(options), choice, picture_of(now.game), last.assumed())


def _options(frame: Frame, after: tuple[str, ...]) -> Options:
    return options_of(frame.game.moves(), after, picture_of(frame.game).caption)


def options_of(moves: Sequence[Move], after: tuple[str, ...], caption: str) -> Options:
    kinds = dict.fromkeys(map(type, moves))
    by_kind = {k.__name__: tuple(str(m) for m in moves if type(m) is k) for k in kinds}
    return Options(after, caption, by_kind)


def ruling(frame: Frame, move: str) -> Ruling:
    """What the referee would say, if the move were the record's next line."""
    frames, refusal = advance(frame, Step("when", move))
    after = tuple(each.entry.text for each in frames if each.entry.kind == "left out")
    if refusal:
        legal = refusal.kind == "choice needed" and not refusal.waiting_for
        clauses, picture = refusal.clauses, refusal.picture
        return Ruling(move, legal, after, clauses, (), refusal, picture, refusal.assumed)
    last, rules = frames[-1], frame.game.rules
    played = [each for each in last.moves if not each.chance] or last.moves
    kinds = dict.fromkeys(type(each) for each in played)
    ids = dict.fromkeys(kind.clause for kind in kinds if kind.clause in rules.clauses)
    met = dict.fromkeys(id for k in kinds for g in rules.guards[k] for id in g.rule.clauses[:1])
    lifted = {id for amendment in rules.amendments for id in amendment.lifts}
    decided = _exceptions([frame, *frames][-2], last)
    exceptions = dict.fromkeys(each.clauses[0] for each, _ in decided)
    lifted |= {id for each, guard in decided if each.lifts(guard) for id in guard.clauses[:1]}
    named = [h for each in played for h in hexes_of(each)]
    return Ruling(
        move,
        True,
        after,
        tuple(rules.clauses[id] for id in ids | exceptions if id in rules.clauses),
        tuple(id for id in met if id not in ids and id not in lifted),
        None,
        cropped([last.picture()], last.game.position.board, named)[0],
        last.assumed(),
        tuple(exceptions),
    )


def _exceptions(before: Frame, after: Frame) -> list[tuple[Override, Rule]]:
    """Each override that a step's moves needed, with the guard that it satisfied."""
    rules, s, found = before.game.rules, before.game.position, []
    for move in after.moves if rules.overrides else ():
        if rules.forbidding(s, move):  # the step did more than make moves
            break
        for guard in rules.guards[type(move)]:
            found += [(each, guard.rule) for each in rules.deciding(guard, s, move)]
        s = rules.after(s, move)
    return found


def explanation(frame: Frame, h: Hex) -> Explanation:
    game, board = frame.game, frame.game.position.board
    refuse(off_board(board, [h]))
    explain = game.rules.language.hook("explanation") or (lambda game, h: ())
    reasons = tuple(Reason(*each) for each in explain(game.copy(), h))
    ids = dict.fromkeys(each.clause for each in reasons if each.clause in game.rules.clauses)
    whole, ring = picture_of(game), {str(n) for n in (h, *board.near[h])}
    cells = tuple(cell for cell in whole.hexes if cell.label in ring)
    picture = replace(whole, hexes=cells, marked=(str(h),))
    clauses = tuple(game.rules.clauses[id] for id in ids)
    return Explanation(str(h), reasons, clauses, picture, frame.assumed())
