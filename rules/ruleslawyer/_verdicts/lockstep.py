"""Plays random games under two rule sets at once, to see a difference arise from setup."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ruleslawyer._engine.chance import chances
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.playouts import Playout, playouts
from ruleslawyer._verdicts.witnesses import Sort, Witness, alike, hidden_fields, move_witness
from ruleslawyer._vocabulary.position import Position
from ruleslawyer._vocabulary.rules import Move

_OUTCOMES_TRIED = 6  # of each kind of move in each position, besides the move that was played


def differences_in_play(
    old: RuleSet,
    new: RuleSet,
    today: RuleSet,
    kinds: Sequence[type[Move]],
    unexplained: Sequence[type[Move]],
) -> Iterator[tuple[type[Move], Sort, Witness]]:
    """The first difference in any of the kinds, then one for each kind still `unexplained`."""
    wanted, hidden = list(kinds), hidden_fields(old, new)
    for playout in playouts(today):
        was, now = old.setups[playout.setup], new.setups[playout.setup]
        for length, played in enumerate(playout.moves):
            for sort, move in differences(old, new, was, now, wanted, played, hidden):
                if type(move) in wanted and (seen := _witness(old, new, playout, length, move)):
                    yield type(move), sort, seen
                    wanted = [k for k in wanted if k in unexplained and k is not type(move)]
                    if not wanted:
                        return
            if type(played) not in old.kinds or type(played) not in new.kinds:
                break
            if old.forbidding(was, played) or new.forbidding(now, played):
                break
            was, now = old.after(was, played), new.after(now, played)
            if not alike(was, now, hidden):
                break


def differences(
    old: RuleSet,
    new: RuleSet,
    was: Position,
    now: Position,
    kinds: Sequence[type[Move]],
    played: Move,
    hidden: set[str],
) -> Iterator[tuple[Sort, Move]]:
    for kind in kinds:
        before, after = _legal(old, was, kind, played), _legal(new, now, kind, played)
        yield from (("allows more", move) for move in after if move not in before)
        yield from (("allows less", move) for move in before if move not in after)
        both = [move for move in after if move in before]
        for move in [played] * (played in both) + both[:: 1 + len(both) // _OUTCOMES_TRIED]:
            if not alike(old.after(was, move), new.after(now, move), hidden):
                yield "a different outcome", move
        if kind.chance and both and before.keys() == after.keys():
            old_odds, new_odds = chances(old, was), chances(new, now)
            yield from (("different odds", m) for m in both if old_odds.get(m) != new_odds.get(m))


def _legal(rules: RuleSet, s: Position, kind: type[Move], played: Move) -> dict[Move, None]:
    if kind not in rules.kinds:
        return {}
    # A count that no guard bounds is listed only so far, so this move may be beyond the list.
    also = [played] if type(played) is kind and not rules.forbidding(s, played) else []
    return dict.fromkeys([*rules.moves(s, [kind]), *also])


def _witness(
    old: RuleSet, new: RuleSet, playout: Playout, length: int, move: Move
) -> Witness | None:
    witness = move_witness(old, new, playout.record(length).steps, move)
    return witness and replace(
        witness, example=replace(witness.example, reached=playout.record(length, move))
    )
