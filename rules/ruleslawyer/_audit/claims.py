"""Looks for a position or a move that breaks a claim which has been called proved."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from random import Random

from ruleslawyer._audit.legal_moves import MoveFinder
from ruleslawyer._audit.walk import Audit, Visit, Walk
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.overrides import NO_TRIGGER_CLASHES
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.secrets import NO_LEAKS
from ruleslawyer._authoring.words import listed
from ruleslawyer._engine.claims import holds, mistyped
from ruleslawyer._engine.look_alikes import is_leak, look_alikes
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.views import mover, touches_secrets
from ruleslawyer._support.limits import LOOK_ALIKE_TRIES, SWAP_TRIES

_SETUPS_MADE = 40  # times each at the most, in case one varies


def audit_claims(
    rules: RuleSet,
    proved: Sequence[Claim],
    no_errors: str,
    starts: Iterable[Position],
    work: int,
    built_in: Collection[str] = (),
) -> Audit:
    """`no_errors` is the id of the claim that nothing raises, if that is proved too.

    `built_in` has the ids of any others that are proved, and that have no code of their own.
    """
    walk = Walk[None](rules, work, len(proved))
    auditor = _ClaimAuditor(walk, proved, no_errors, built_in)
    named = [*rules.setup_rules.items()] * min(_SETUPS_MADE, 1 + walk.moves_left // 20)
    made = [(name, rules.function(rule)()) for name, rule in named]
    setups = [Visit(s, None, name) for name, s in made if s is not None]
    others = (Visit(s, None) for s in starts if is_assumable(rules, proved, s))
    return walk.run(setups, others, auditor.examine)


def is_assumable(rules: RuleSet, proved: Sequence[Claim], s: Position) -> bool:
    """Whether proofs that assume these invariants say anything about this position."""
    try:
        invariants = (claim for claim in proved if claim.role == "invariant")
        return not mistyped(s) and all(holds(rules, claim, s) for claim in invariants)
    except Exception:  # an invariant may count on the others being true
        return False


class _ClaimAuditor:
    def __init__(
        self, walk: Walk[None], proved: Sequence[Claim], no_errors: str, built_in: Collection[str]
    ) -> None:
        self.walk, self.proved, self.no_errors = walk, proved, no_errors
        self.built_in = {*built_in}
        # Secrets have a budget and draws of their own, so the other claims are audited no less.
        self.secret_checks = (NO_LEAKS in built_in) * max(1, walk.moves_left // LOOK_ALIKE_TRIES)
        self.random = Random(0)
        self.finder = MoveFinder(walk.rules, walk)

    def examine(self, visit: Visit[None]) -> Iterator[Visit[None]]:
        s, options = visit.position, self.finder.options(visit.position)
        if not visit.moves:
            self._check(visit, None, s)
        for kind, error in options.errors.items():
            self._raised(f"A guard of {kind.__name__} raises {error!r} here.", visit)
        if probe := self.finder.any_move(s):
            try:
                self.finder.allows(s, probe)
            except Exception as error:
                self._raised(f'Testing "{probe}" raises {error!r} here.', visit)
        for move in self.walk.chosen(options.moves, not options.incomplete):
            if self.secret_checks and NO_LEAKS not in self.walk.found:
                self._check_secrets(visit, move)
            try:
                after = self.finder.after(s, move)
            except Exception as error:
                self._raised(f'"{move}" raises {error!r} here.', visit)
                continue
            changed = [name for name, value in vars(after).items() if value != vars(s).get(name)]
            for fault in mistyped(after, changed):
                self._raised(f'"{move}" {fault}.', visit)
            self._check(visit, move, after)
            if NO_TRIGGER_CLASHES in self.built_in and NO_TRIGGER_CLASHES not in self.walk.found:
                self._check_order(visit, move, after)
            yield visit.then(move, after, None)

    def _check(self, visit: Visit[None], move: Move | None, after: Position) -> None:
        where = f'after "{move}"' if move else "here"
        for claim in (each for each in self.proved if each.id not in self.walk.found):
            try:
                if not self._holds(claim, visit.position, move, after):
                    self.walk.disagree(claim.id, f"On the engine, it is false {where}.", visit)
            except Exception as error:
                self.walk.disagree(claim.id, f"On the engine, it raises {error!r} {where}.", visit)

    def _check_secrets(self, visit: Visit[None], move: Move) -> None:
        rules, s = self.walk.rules, visit.position
        viewer = mover(rules, s, move)
        if viewer is None or not touches_secrets(rules, rules.guards[type(move)]):
            return
        self.secret_checks -= 1
        allowed = partial(is_assumable, rules, self.proved)
        try:
            others = look_alikes(rules, s, viewer, allowed, self.random)
            if any(is_leak(rules, move, s, other) for other in others):
                says = f'On the engine, "{move}" depends on something hidden here.'
                self.walk.disagree(NO_LEAKS, says, visit)
        except Exception as error:
            self.walk.disagree(NO_LEAKS, f"On the engine, it raises {error!r} here.", visit)

    def _check_order(self, visit: Visit[None], move: Move, after: Position) -> None:
        rules = self.walk.rules
        pairs = self.walk.random.sample(rules.unordered, min(SWAP_TRIES, len(rules.unordered)))
        self.walk.spend_on_moves(len(pairs))
        for pair in pairs:
            try:
                is_alike = rules.with_swapped(pair).after(visit.position, move) == after
            except Exception:
                is_alike = False
            if not is_alike:
                names = listed(each.name for each in pair)
                says = f'On the engine, the order of {names} matters to "{move}" here.'
                self.walk.disagree(NO_TRIGGER_CLASHES, says, visit)
                return

    def _holds(self, claim: Claim, before: Position, move: Move | None, after: Position) -> bool:
        rules = self.walk.rules
        if claim.role != "promise":
            return holds(rules, claim, after)
        is_promised = isinstance(move, claim.moves or Move)
        return not is_promised or bool(rules.apply(rules.sources[claim], move, before, after))

    def _raised(self, says: str, visit: Visit[None]) -> None:
        if self.no_errors:
            self.walk.disagree(self.no_errors, says, visit)
