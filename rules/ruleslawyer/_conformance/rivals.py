"""Other rules that an engine may be playing by."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._conformance.observing import Exchange, Observation
from ruleslawyer._conformance.protocol import as_sent
from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import rival_readings, shifted
from ruleslawyer._support.errors import InputError


@dataclass(frozen=True)
class Rival:
    says: str  # completes "This engine plays…"
    flags: str  # those that check it by these rules instead, if there are any
    clauses: tuple[str, ...]


class Rivals:
    def __init__(self, rules: RuleSet, seen: Sequence[Exchange]) -> None:
        self._rules, self._seen = rules, seen
        self._tiers = [list(tier(rules)) for tier in (_documented, _editions, _other_numbers)]

    def matching(self, difference: Observation) -> dict[Rival, RuleSet]:
        """Those that do as the engine did here, and nowhere part from us where it didn't."""
        for tier in self._tiers:
            if found := {
                rival: other
                for rival, other in tier
                if explains(other, difference) and self._fits(other, [type(difference.move)])
            }:
                if len(found) == 1:
                    return found
                return {r: o for r, o in found.items() if self._fits(o, self._rules.kinds)} or found
        return {}

    def starting_from(self, setup: str, position: Position) -> list[Rival]:
        """Those whose setup of this name is this position."""
        for tier in self._tiers:
            starts = ((rival, _setup(other, setup)) for rival, other in tier)
            if found := [rival for rival, start in starts if start == position]:
                return found
        return []

    def _fits(self, other: RuleSet, kinds: Sequence[type[Move]]) -> bool:
        rules = self._rules
        for exchange in self._seen:
            s, tried = exchange.position, exchange.tried
            try:
                ours, its = (set(r.moves(s, kinds)) for r in (rules, other))
            except Exception:  # as in `explains`
                continue
            if any((move in exchange.listed) != (move in its) for move in ours ^ its):
                return False
            agreed = tried and type(tried.move) in kinds and not tried.against(rules)
            if tried and agreed and not explains(other, tried):
                return False
        return True


def explains(rules: RuleSet, seen: Observation) -> bool:
    try:
        return not seen.against(rules)
    except Exception:  # a rival's code may fail in a position that its own rules never reach
        return False


def _setup(rules: RuleSet, name: str) -> Position | None:
    try:
        return as_sent(rules.setups[name])
    except Exception:  # as in `explains`
        return None


def _documented(rules: RuleSet) -> Iterator[tuple[Rival, RuleSet]]:
    """Each erratum turned the other way, and each other reading of an open question."""
    book, chosen = rules.book, rules.selection
    for id, erratum in book.errata.items():
        about = f"the erratum {id} ({erratum.title})"
        if not erratum.published:
            says, other = f"by the draft of {about}", replace(chosen, with_=(*chosen.with_, id))
        elif id in chosen.without:
            kept = tuple(each for each in chosen.without if each != id)
            says, other = f"with {about}", replace(chosen, without=kept)
        else:
            editions = [name for name, lacks in book.spec.rule_sets.items() if id in lacks]
            says = f"the {editions[0].replace('-', ' ')}'s rule, " if editions else ""
            says, other = f"{says}without {about}", replace(chosen, without=(*chosen.without, id))
        yield from _rival(rules, says, other, erratum.clauses)
    for slug, question in book.questions.items():
        for letter, rival in rival_readings(rules, question):
            says = (
                f"reading {letter} of {slug} ({question.readings[letter].text.removesuffix('.')})"
            )
            yield Rival(says, str(rival.selection), question.clauses), rival


def _editions(rules: RuleSet) -> Iterator[tuple[Rival, RuleSet]]:
    for name in rules.book.spec.rule_sets:
        other = replace(rules.selection, with_=(*rules.selection.with_, name))
        yield from _rival(rules, f"the {name.replace('-', ' ')}", other, ())


def _rival(
    rules: RuleSet, says: str, selection: Selection, clauses: tuple[str, ...]
) -> Iterator[tuple[Rival, RuleSet]]:
    with suppress(InputError):  # it conflicts with the rules in force
        yield Rival(says, str(selection), clauses), RuleSet.of(rules.book, selection)


def _other_numbers(rules: RuleSet) -> Iterator[tuple[Rival, RuleSet]]:
    for parameter in rules.book.spec.parameters.values():
        for amendment in shifted(rules, parameter):
            says = f"as if {amendment.name.replace('=', 'were')}"
            yield Rival(says, "", (parameter.clause,)), rules.amended(amendment)
