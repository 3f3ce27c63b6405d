"""Proves that what a player may do never depends on what they can't see."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import accumulate, cycle, islice
from math import inf
from random import Random

from ruleslawyer._audit.claims import is_assumable
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.overrides import Combined
from ruleslawyer._authoring.position import Entry, Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import counted, listed, word_for
from ruleslawyer._checked.front_end import NotProvable
from ruleslawyer._code.source import Source
from ruleslawyer._engine.claims import invariants
from ruleslawyer._engine.look_alikes import is_leak, look_alikes
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._engine.views import blanked, labelled, mover
from ruleslawyer._play.sample_games import playouts
from ruleslawyer._proofs.known_proofs import by_method
from ruleslawyer._proofs.obligations import Obligation, ObligationResult
from ruleslawyer._scenarios.drawing import picture_of
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.shrink import without_runs
from ruleslawyer._scenarios.writer import Example, differing, givens_changing, givens_for, steps
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.choices import chosen_in
from ruleslawyer._solver.find_model import boards_for, first_case
from ruleslawyer._solver.look_alike import LookAlikes
from ruleslawyer._solver.prove import satisfiable
from ruleslawyer._solver.transition import logic_of
from ruleslawyer._support.limits import LOOK_ALIKE_MOVES
from ruleslawyer._support.parallel import RunOptions

Finding = tuple[type[Move] | None, ObligationResult]
_NAMED = 4  # of the entries that differ between a witness's two positions


def leak_findings(
    rules: RuleSet, options: RunOptions, assumed: Sequence[Claim], is_typed: bool
) -> list[Finding]:
    """For the rules that say what is seen, and for each kind of move that a player makes.

    Unless fields are proved to keep to their types, a proof says too little, so play is sampled.
    """
    assert rules.secrets
    prover = _Prover(rules, options, assumed, is_typed)

    def examined(kinds: Iterable[type[Move] | None]) -> list[Finding]:
        wanted = [Obligation(None, kind, no_leaks=True) for kind in kinds]
        if not is_typed:  # what is on file was proved of rules that are
            return [(each.kind, prover.examine(each)) for each in wanted]
        found = by_method(rules, options, wanted, assumed, prover.examine)
        return [(each.kind, found[each]) for each in wanted]

    sight = examined([None])
    if any(found.status in ("broken", "undecided") for _, found in sight):
        return sight
    return sight + examined(rules.secrets.movers)


def _culprit(guard: Source) -> str:
    if isinstance(guard.rule, Combined):
        return f"{guard.rule.clauses[0]}, with its exceptions,"
    return guard.rule.name


class _Prover:
    def __init__(
        self, rules: RuleSet, options: RunOptions, assumed: Sequence[Claim], is_typed: bool
    ) -> None:
        self.rules, self.options, self.assumed, self.is_typed = rules, options, assumed, is_typed
        self.logic = logic_of(rules)
        self.pair = LookAlikes(self.logic)

    def examine(self, obligation: Obligation) -> ObligationResult:
        if obligation.kind:
            return self._keeps_secrets(obligation.kind)
        found = [self._is_safe(source) for source in self.pair.secrets.arguments]
        return max(
            found, key=lambda f: (f.status == "undecided", not f.is_proof, f.used_invariants)
        )

    def _is_safe(self, source: Source) -> ObligationResult:
        try:
            raises = self.pair.raises(source)
        except NotProvable as reason:
            return ObligationResult("sampled", str(reason))
        if proof := self._proof(raises, lambda: [*map(self.logic.holds, self.assumed)]):
            return proof
        note = f"{source.rule.name} says what players see, but isn't proved never to raise."
        return ObligationResult("undecided", note)

    def _keeps_secrets(self, kind: type[Move]) -> ObligationResult:
        try:
            for source in self.pair.secrets.arguments:
                self.logic.form.provable(source)
            possible_leak, public = self.pair.possible_leak(kind)
            if self.is_typed and satisfiable(self.options, [possible_leak], public) == "unsat":
                return ObligationResult("proved")
            leak = self.pair.leak(kind, self.pair.before, self.pair.twin)
        except NotProvable as reason:
            return self._sampled(kind, str(reason))
        if proof := self._proof(leak, lambda: self.pair.both_keep(self.assumed)):
            return proof if self.is_typed else self._sampled(kind, "no-errors isn't proved.")
        premises = self.pair.both_keep(self._meant)
        if self._meant != [*self.assumed] and self._proof(leak, lambda: premises):
            return self._sampled(kind, "Its proof rests on an invariant that isn't proved.")
        if found := self._counterexample(kind, leak, premises):
            return found
        note = f"For {kind.__name__} there is no proof, and no counterexample was found."
        sampled = self._sampled(kind, note)
        return sampled if sampled.status == "broken" else ObligationResult("undecided", note)

    @cached_property
    def _meant(self) -> list[Claim]:
        """The invariants that a witness's Givens must keep to, as far as the solver can tell."""
        meant = [*self.assumed]
        for claim in (each for each in invariants(self.rules) if each not in meant):
            with suppress(NotProvable):
                self.logic.holds(claim)
                meant.append(claim)
        return meant

    def _proof(
        self, fault: t.Term, premises: Callable[[], Sequence[t.Term]]
    ) -> ObligationResult | None:
        if (status := satisfiable(self.options, [fault])) == "unsat":
            return ObligationResult("proved")
        for thorough in (False, True):
            if status != "unknown":
                status = satisfiable(self.options, [fault], premises(), thorough=thorough)
            if status == "unsat":
                return ObligationResult("proved", used_invariants=True)
        return None

    def _counterexample(
        self, kind: type[Move], leak: t.Term, premises: Sequence[t.Term]
    ) -> ObligationResult | None:
        """A model is read as one position, so the second is found by solving again."""
        rules, options, pair = self.rules, self.options, self.pair
        first = first_case(options, rules, [leak, *premises], kind, boards_for(rules), inf)
        if not first or not first.move:
            return None
        move = [t.equal(*each) for each in chosen_in(first.move).items()]
        rest = t.and_(pair.leak(kind, pair.twin, pair.before), pair.is_known(first.position), *move)
        second = first_case(options, rules, [rest, *premises], kind, [first.position.board], inf)
        return self._replayed(first.move, first.position, second.position) if second else None

    def _replayed(self, move: Move, legal_in: Position, other: Position) -> ObligationResult | None:
        """One scenario that sets up each position in turn, if the engine bears it out."""
        rules = self.rules
        try:
            if not is_leak(rules, move, legal_in, other):
                return None
            legal_in, other = self._shrunk(move, legal_in, other)
        except Exception as error:  # a rule that opts out may raise anything
            return ObligationResult("undecided", f'Testing "{move}" raises {error!r}.')
        unseen, guards = differing(legal_in, other), rules.forbidding(other, move)
        by = next((f" by {id}" for guard in guards for id in guard.rule.clauses), "")
        script = [
            *(givens_for(rules, legal_in) or ()),
            *steps("then", [f'"{move}" is legal']),
            *givens_changing(rules, legal_in, other),
            *steps("then", [f'"{move}" is illegal{by}']),
        ]
        if not attempt(rules, script):
            return None
        names = [labelled(entry.field.name, entry.keys) for entry in unseen]
        more = [f"{len(names) - _NAMED} more"] * (len(names) > _NAMED)
        maker = word_for(mover(rules, legal_in, move))
        note = (
            f"The two positions below differ only in what {maker} can't "
            f"see: {'; '.join([*names[:_NAMED], *more])}. "
            f"In the second, {listed(map(_culprit, guards))} refuses the move."
        )
        pictures = tuple(picture_of(Game(rules, s), move) for s in (legal_in, other))
        size = len(legal_in.board.hexes), len(script)
        return ObligationResult("broken", note, True, Example(tuple(script), pictures), size)

    def _shrunk(self, move: Move, legal_in: Position, other: Position) -> Sequence[Position]:
        """Whole keys are made blank first, since an invariant may tie a card's entries together."""
        rules, blank = self.rules, self.rules.blank(legal_in.board)
        used = [*dict.fromkeys(e for s in (legal_in, other) for e in differing(s, blank))]

        def keeping(entries: Sequence[Entry]) -> list[Position]:
            dropped = tuple({*used} - {*entries})
            return [blanked(rules, s, dropped) for s in (legal_in, other)]

        def leaks(entries: Sequence[Entry]) -> bool:
            both = keeping(entries)
            return all(map(self._is_allowed, both)) and is_leak(rules, move, *both)

        def under(keys: Sequence[object]) -> list[Entry]:
            return [entry for entry in used if all(key in keys for key in entry.keys)]

        keys = [*dict.fromkeys(key for entry in used for key in entry.keys)]
        kept = under(without_runs(keys, lambda fewer: fewer if leaks(under(fewer)) else None))
        return keeping(without_runs(kept, lambda fewer: fewer if leaks(fewer) else None))

    def _is_allowed(self, s: Position) -> bool:
        return is_assumable(self.rules, invariants(self.rules), s)

    def _sampled(self, kind: type[Move], why: str) -> ObligationResult:
        """Legal moves from the sample games are tried again, with hidden entries altered."""
        rules, random, tried = self.rules, Random(0), 0
        try:
            for s, move in self._some_moves(kind, random):
                for other in look_alikes(rules, s, mover(rules, s, move), self._is_allowed, random):
                    tried += 1
                    if is_leak(rules, move, s, other):
                        note = f'"{move}" leaks in a random game, in a way that steps can\'t show.'
                        return self._replayed(move, s, other) or ObligationResult("broken", note)
        except Exception as error:  # a rule that opts out may raise anything
            return ObligationResult("undecided", f"{why} Random play raised {error!r}.")
        if not tried:
            note = f"{why} Random play found no two positions in which to try {kind.__name__}."
            return ObligationResult("undecided", note)
        note = f"{why} {kind.__name__} was tried in {counted(tried, 'pair')} of positions."
        return ObligationResult("sampled", note)

    def _some_moves(self, kind: type[Move], random: Random) -> list[tuple[Position, Move]]:
        rules, positions = self.rules, list[Position]()
        for playout in playouts(rules):
            positions += accumulate(playout.moves, rules.after, initial=rules.setups[playout.setup])
        random.shuffle(positions)

        def by_players(s: Position) -> list[Move]:
            return [move for move in rules.moves(s, [kind]) if mover(rules, s, move) is not None]

        offers = ((s, moves) for s in positions if (moves := by_players(s)))
        # In a short game, each position is used many times.
        some = islice(cycle(offers), LOOK_ALIKE_MOVES)
        return [(s, random.choice(moves)) for s, moves in some]
