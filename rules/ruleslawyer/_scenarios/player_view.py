"""The referee's answers, less whatever one player can't see."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._authoring.words import listed, word_for
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._engine.views import (
    View,
    mover,
    player_named,
    sees_all,
    touches_secrets,
    view_of,
)
from ruleslawyer._language.default_phrases import noun_of
from ruleslawyer._scenarios.ask import Explanation, LegalMoves, Ruling, explanation, options_of
from ruleslawyer._scenarios.referee import Frame, Refusal, Replay, prepared
from ruleslawyer._support.errors import RulesLawyerError, input_error

UNSEEN_STEP = "(hidden)"
_NAMED = 4  # answers of one public rule


class PlayerView:
    def __init__(self, rules: RuleSet, name: str) -> None:
        self.rules, self.player = rules, player_named(rules, name)
        self.name = word_for(self.player)

    def replay(self, result: Replay, frames: Sequence[Frame]) -> tuple[Replay, list[Frame]]:
        pairs = zip([None, *frames], frames, strict=False)
        seen = [self._frame(before, frame) for before, frame in pairs]
        picture, refusal = seen[-1].picture(), result.refusal
        if refusal:
            refusal = self._refusal(refusal, frames[-1])
            refusal = replace(refusal, picture=picture, options=(), assumed=(), waiting_for="")
        entries, assumed = tuple(each.entry for each in seen), _masked(result.assumed)
        masked = replace(result, entries=entries, assumed=assumed, picture=picture, refusal=refusal)
        return masked, seen

    def legal_moves(self, frame: Frame) -> LegalMoves:
        """Their own, as things stand. That a rival's next move is forced may be a secret."""
        now = prepared(frame)
        own = [
            m for m in now.game.moves() if mover(self.rules, now.game.position, m) == self.player
        ]
        options = options_of(own, (), "")
        return LegalMoves((options,), None, self._picture(now), _masked(now.assumed()))

    def ruling(self, frame: Frame, text: str) -> Ruling:
        """The move isn't made, since its outcome may reveal something."""
        now, rules = prepared(frame), self.rules
        move = rules.language.read_move(now.game.copy(), text)
        if not move or mover(self.rules, now.game.position, move) != self.player:
            cause = f'"{text}" is not a single move by {self.name}.'
            raise input_error(cause, "Ask about one of their own moves, or leave out --as.")
        guards = rules.forbidding(now.game.position, move)
        # Where the reason is in plain sight, a second one could only give something away.
        cited = [guard for guard in guards if not touches_secrets(rules, [guard])] or guards
        ids = [id for guard in cited for id in guard.rule.clauses] if guards else [move.clause]
        clauses = tuple(rules.clauses[id] for id in dict.fromkeys(ids) if id in rules.clauses)
        picture, assumed = self._picture(now), _masked(now.assumed())
        return Ruling(text, not guards, (), clauses, (), None, picture, assumed)

    def explanation(self, frame: Frame, h: Hex) -> Explanation:
        seen = self._frame(None, frame)
        found = explanation(seen, h)
        picture = replace(found.picture, caption=seen.picture().caption)
        return replace(found, picture=picture, assumed=_masked(frame.assumed()))

    def _refusal(self, refusal: Refusal, frame: Frame) -> Refusal:
        """A player is told why their own move is illegal, as they would be by `ruling`."""
        with suppress(RulesLawyerError):
            if refusal.kind == "illegal" and not (own := self.ruling(frame, refusal.text)).legal:
                ids = ", ".join(clause.id for clause in own.clauses)
                return replace(refusal, message=f"It is illegal by {ids}.", clauses=own.clauses)
        message = "The reason may give a secret away. Leave out --as to see it."
        return replace(refusal, text=UNSEEN_STEP, message=message, clauses=())

    def _is_plain_setup(self, frame: Frame, view: View) -> bool:
        """Whether it is at a setup that the player can tell from every other."""
        setups = self.rules.setups.values()
        alike = [s for s in setups if view_of(self.rules, s, self.player) == view]
        return alike == [frame.game.position]

    def _picture(self, frame: Frame) -> Picture:
        return self._frame(None, frame).picture()

    def _frame(self, before: Frame | None, frame: Frame) -> Frame:
        """Its game has no record and no notes, from which a diagram could draw a secret."""
        view = view_of(self.rules, frame.game.position, self.player)
        is_open = bool(
            before and sees_all(self.rules, before.game.position, frame.moves, self.player)
        )
        if not before and frame.entry.kind == "given" and frame.entry.text.endswith(" setup"):
            is_open = self._is_plain_setup(frame, view)
        notes = [f"as {self.name} sees it"]
        if view.hidden:
            notes.append(f"hidden, and drawn as blank: {self._summary(view)}")
        notes += _answers(view.public)
        return Frame(
            frame.entry if is_open else replace(frame.entry, text=UNSEEN_STEP),
            Game(self.rules, view.position),
            frame.moves if is_open else (),
            note="; ".join(notes),
        )

    def _summary(self, view: View) -> str:
        """As in "the deck and Red's hand"."""
        assert self.rules.secrets
        parts = []
        for field, group in groupby(view.hidden, lambda entry: entry.field):
            hidden, noun = set(group), noun_of(field)
            every = [*field.entries(view.position.board)]
            if field.dict_keys[:1] != (self.rules.secrets.player,):
                parts.append(f"{'' if hidden.issuperset(every) else 'part of '}the {noun}")
                continue
            for owner, own in groupby(every, lambda entry: entry.keys[0]):
                if any(flags := [entry in hidden for entry in own]):
                    part = "" if all(flags) else "part of "
                    parts.append(f"{part}{word_for(owner).title()}'s {noun}")
        return listed(parts)


def _masked(moves: Sequence[str]) -> tuple[str, ...]:
    return (UNSEEN_STEP,) * len(moves)


def _answers(public: Mapping[str, Any]) -> Iterator[str]:
    """Of a rule with many answers, those that are zero, false or none go without saying."""
    for _, group in groupby(public, lambda label: label.split()[0]):
        labels = list(group)
        said = (label for label in labels if public[label] or len(labels) <= _NAMED)
        yield from (f"{label.replace('_', ' ')}: {word_for(public[label])}" for label in said)
