"""Plays random moves, and checks every claim after each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._code.coverage import Tracer
from ruleslawyer._code.importer import raised_at
from ruleslawyer._code.source import Source
from ruleslawyer._engine import field_tracking
from ruleslawyer._engine.claims import concerns, how_broken, mistyped
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._engine.variants import move_rules
from ruleslawyer._play.loop import is_cut_off, play
from ruleslawyer._play.policies import RandomPolicy, after_opening
from ruleslawyer._support.limits import PARTIAL_MOVES

#: The fields that each claim read when it last held. It holds until one of those changes.
FieldsRead = dict[Claim, frozenset[str]]


@dataclass
class Violation(Exception):
    """What went wrong. The game is left as it was before the `move`."""

    message: str
    subject: str = ""  # what to group it by, if its message varies from game to game
    move: Move | None = None
    then: str = ""  # a Then that shows it
    claim: str = ""
    showable: bool = True  # as a scenario

    @property
    def cause(self) -> str:
        return self.subject or self.message


class ClaimMonitor:
    """Checks games under these rules, or under any that differ only in their setups."""

    def __init__(self, rules: RuleSet, ran: set[Source]) -> None:
        self._rules, self._watched = rules, rules.traced(Tracer(ran))
        claims = [c for c in rules.claims.values() if not (c.known_false or c.id in rules.waived)]
        used = rules.reached([*move_rules(rules, rules.kinds), *(rules.sources[c] for c in claims)])
        # A claim marked `argument` is left to the prover, unless some rule opts out of proofs.
        if all(source.rule.provable for source in used):
            claims = [claim for claim in claims if not claim.argument]
        self.claims = claims
        self._at_setup = [claim for claim in claims if claim.role != "promise"]
        self._after_move = {kind: [c for c in claims if concerns(c, kind)] for kind in rules.kinds}
        self.read_back: set[Move] = set()

    def play(
        self, game: Game[Any], random: Random, opening: Sequence[Move] = ()
    ) -> Violation | None:
        """Plays the game to its end, or to the first thing that goes wrong."""
        policy = after_opening(opening, RandomPolicy(self._rules, random))
        try:
            turns = play(
                game, policy, partial(self.checked_move, game, self.held_in(game.position))
            )
            is_partial = bool(self._rules.book.spec.partial)
            for turn in islice(turns, PARTIAL_MOVES if is_partial else None):
                if not turn.made and not is_partial:
                    return self._stuck(game.position)
        except Exception as error:
            return self._as_violation(error)
        if is_cut_off(game):
            last = "; ".join(map(str, game.record[-5:]))
            message = f"A game was still going after {len(game.record):,} moves."
            fix = "If it is meant to have no ending, say in game.toml that it is partial."
            return Violation(f"{message} The last were: {last}. {fix}", message, showable=False)
        return None

    def held_in(self, s: Position) -> FieldsRead:
        """Checks a starting position."""
        held: FieldsRead = {}
        for claim in self._at_setup:
            self._check(claim, held, s, None, s, set())
        return held

    def _as_violation(self, error: Exception, move: Move | None = None) -> Violation:
        if isinstance(error, Violation):
            return error
        where = f"{type(error).__name__} at {raised_at(error, self._rules.book.folders.rules)}"
        return Violation(f"{where}: {error}", where, move)

    def checked_move(self, game: Game[Any], held: FieldsRead, s: Position, move: Move) -> Position:
        """The position after it. A claim that is `held` with no fields is never tested."""
        try:
            self.check_phrase(game, move)
            after, changes = self._after(s, move)
            for fault in mistyped(after, changes):
                without_value = fault.partition(" to ")[0]
                raise Violation(f'"{move}" {fault}.', without_value, move)
            self.check_claims(held, s, move, after, changes)
        except Exception as error:
            raise self._as_violation(error, move) from None
        return after

    def check_claims(
        self, held: FieldsRead, s: Position, move: Move, after: Position, changes: set[str]
    ) -> None:
        for claim in [c for c, fields in held.items() if not fields.isdisjoint(changes)]:
            del held[claim]
        for claim in self._after_move[type(move)]:
            if claim not in held:
                self._check(claim, held, s, move, after, changes)

    def _stuck(self, s: Position) -> Violation:
        if self._rules.moves(s, [kind for kind in self._rules.kinds if not kind.resigns]):
            return Violation("A live game has only chance moves, and each has a weight of 0.")
        return Violation("A live game has no move.", then="there is no legal move")

    def check_phrase(self, game: Game[Any], move: Move) -> None:
        if move in self.read_back:
            return
        if game.rules.language.read_move(game, str(move)) != move:
            raise Violation(f'"{move}" is not read back as {move!r}.', type(move).__name__, move)
        if move.says:  # any other phrase is read by a function, which may look at the position
            self.read_back.add(move)

    def _after(self, s: Position, move: Move) -> tuple[Position, set[str]]:
        """Only here are rules watched, so that merely listing a move reaches none of them."""
        rules, kind = self._watched, type(move)
        rules.refuse_illegal(s, move)
        for weight in rules.weights[kind]:
            rules.apply(weight, move, s)
        return field_tracking.changed(s, partial(rules.apply, rules.effects[kind][0], move))

    def _check(
        self,
        claim: Claim,
        held: FieldsRead,
        before: Position,
        move: Move | None,
        after: Position,
        changes: set[str],
    ) -> None:
        test = self._rules.bind(source := self._rules.sources[claim])
        if claim.role != "promise":
            holds, held[claim] = field_tracking.read(test, after)
        elif source.choices:
            holds = test(before, after, *[getattr(move, name) for name in source.choices])
        else:
            holds, fields = field_tracking.read(test, before, after)
            # A promise that read only unchanged fields holds until a move changes one of them.
            if fields.isdisjoint(changes):
                held[claim] = fields
        if not holds:
            message, then = f"{claim.id} is broken: {claim.statement}", f"the invariant {claim.id}"
            message = f"{message} {how_broken(self._rules, claim, after)}".strip()
            if claim.argument:
                message = f"The argument for {claim.id} fails, though the claim may still be true."
            raise Violation(message, move=move, then=f"{then} is broken", claim=claim.id)
