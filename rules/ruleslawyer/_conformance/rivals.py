"""Weighs what an engine did against the other rules that it may be playing by."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from typing import Literal

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import digest, digests_of
from ruleslawyer._conformance import alternatives
from ruleslawyer._conformance.alternatives import Rival
from ruleslawyer._conformance.cases import LineOfPlay, positions_on
from ruleslawyer._conformance.observations import MoveSeen, Observation, SetupSeen, ViewSeen
from ruleslawyer._conformance.observing import Exchange, Trace
from ruleslawyer._conformance.protocol import as_sent
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.game_code import despite_game_errors

Verdict = Literal["follows", "may follow", "doesn't follow", "not told apart", "wording only"]
_Kind = type[Move] | None  # that a piece of evidence is about
_LINES_KEPT = 16


@dataclass(frozen=True)
class Stance:
    """Whether the engine plays by one reading, erratum or variant."""

    kind: Literal["reading", "erratum", "variant"]
    name: str
    verdict: Verdict


class Rivals:
    """Each replays a line for itself, as it may keep count of something that ours doesn't."""

    def __init__(self, rules: RuleSet, traces: Sequence[Trace]) -> None:
        self._rules, self._traces = rules, traces
        self._sided: dict[RuleSet, set[bool]] = {}  # with the other rules, or with ours
        #: By a line's `id`: which of its moves we allow, and its positions under other rules.
        self._legal: dict[int, tuple[LineOfPlay, list[bool]]] = {}
        self._replays: dict[tuple[RuleSet, int], list[Position]] = {}
        self._touched, self._sees_otherwise = cache(self._kinds_altered), cache(self._is_secretive)
        self._plays_alike = cache(self._is_alike)

    @cached_property
    def documented(self) -> dict[str, tuple[Rival, RuleSet]]:
        return alternatives.documented(self._rules)

    @property
    def favoured(self) -> list[RuleSet]:
        """Those that the engine has sided with, and never against."""
        return [other for other, sides in self._sided.items() if sides == {True}]

    def is_open(self, other: RuleSet) -> bool:
        """Whether it differs from our rules, and nothing shows yet which the engine plays by."""
        return not self._sided.get(other) and not self._plays_alike(other)

    def weigh(self, other: RuleSet, trace: Trace) -> None:
        sides = self._sided.setdefault(other, set())
        for _, is_for in self._evidence(other, trace):
            sides.add(is_for)
            if not is_for:
                return

    def weigh_all(self, trace: Trace, clauses: Collection[str]) -> None:
        """For those that concern these clauses, or that differ in more than moves."""
        for rival, other in self.documented.values():
            is_apt = not set(rival.clauses).isdisjoint(clauses) or self._sees_otherwise(other)
            if self.is_open(other):
                self.weigh(other, trace if is_apt else [e for e in trace[:1] if e.listed is None])

    def matching(self, difference: Observation) -> dict[Rival, RuleSet]:
        """Those that do as the engine did here, and nowhere part from us where it didn't."""
        every: list[_Kind] = [None, *self._rules.kinds]
        kinds = [type(difference.move)] if isinstance(difference, MoveSeen) else every
        for tier in self._tiers:
            able = {rival: other for rival, other in tier if self.explains(other, difference)}
            if found := {r: other for r, other in able.items() if self._fits(other, kinds)}:
                if len(found) == 1:
                    return found
                return {r: other for r, other in found.items() if self._fits(other, every)} or found
        return {}

    def explains(self, other: RuleSet, seen: Observation) -> bool:
        with despite_game_errors():  # a rival's code may fail where its own rules never go
            s = self._replayed(other, seen.line, seen.made)
            return s is not None and not seen.against(other, s)
        return False

    def stances(self, named: Collection[Sequence[Rival]]) -> Iterator[Stance]:
        """`named` has the rivals that explain each finding."""
        rules, verdicts = self._rules, dict[str, Verdict]()
        for name, (rival, other) in self.documented.items():
            sides = self._sided.get(other, set())
            if any(rival in each for each in named):
                is_clear = (rival,) in named and False not in sides
                verdicts[name] = "follows" if is_clear else "may follow"
            elif sides:
                verdicts[name] = "doesn't follow" if False in sides else "may follow"
            elif self._plays_alike(other):
                verdicts[name] = "wording only"
        for slug, question in rules.book.questions.items():
            ours = f"{slug}={rules.reading_of(slug)}"
            names = [f"{slug}={letter}" for letter in question.readings]
            others = {name: verdicts.get(name, "not told apart") for name in names if name != ours}
            own = others | {ours: _opposite(others.values())}
            yield from (Stance("reading", name, own[name]) for name in names if others)
        for id, erratum in {**rules.book.errata, **rules.book.variants}.items():
            verdict = verdicts.get(id, "not told apart")
            verdict = _opposite([verdict]) if alternatives.is_in_force(rules, erratum) else verdict
            yield Stance("variant" if erratum.is_variant else "erratum", id, verdict)

    @cached_property
    def _tiers(self) -> list[list[tuple[Rival, RuleSet]]]:
        rules = self._rules
        tiers = (
            self.documented.values(),
            alternatives.editions(rules),
            alternatives.other_numbers(rules),
        )
        return [*map(list, tiers)]

    def _fits(self, other: RuleSet, kinds: Collection[_Kind]) -> bool:
        """The latest lines come first, as those were steered to where rules differ."""
        evidence = (e for trace in self._traces[::-1] for e in self._evidence(other, trace, kinds))
        return all(is_for for kind, is_for in evidence if kind in kinds)

    def _evidence(
        self, other: RuleSet, trace: Trace, only: Collection[_Kind] = ()
    ) -> Iterator[tuple[_Kind, bool]]:
        """Wherever the two rule sets differ, whether the engine did as the other would."""
        for exchange in trace:
            if (s := self._replayed(other, exchange.line, exchange.made)) is None:
                return
            is_same = s == exchange.position or as_sent(s) == as_sent(exchange.position)
            kinds = self._touched(other) if is_same else {*self._rules.kinds, *other.kinds}
            listed = [kind for kind in kinds if not only or kind in only]
            yield from self._in_listing(other, exchange, s, listed)
            for seen in exchange.said:
                kind = type(seen.move) if isinstance(seen, MoveSeen) else None
                is_view = isinstance(seen, ViewSeen)
                if (kind and kind not in kinds) or (is_view and not self._sees_otherwise(other)):
                    continue
                if (is_for := self.explains(other, seen)) == (seen in exchange.differences):
                    yield kind, is_for
                if not is_for and isinstance(seen, MoveSeen | SetupSeen):
                    return  # from here on, it is playing another game

    def _in_listing(
        self, other: RuleSet, exchange: Exchange, s: Position, kinds: Collection[type[Move]]
    ) -> Iterator[tuple[_Kind, bool]]:
        def legal(rules: RuleSet, at: Position) -> set[Move]:
            own = [kind for kind in rules.kinds if kind in kinds]
            return set(rules.moves(at, own) if own else ())

        if exchange.listed is not None:
            with despite_game_errors():  # as in `explains`
                ours, its = legal(self._rules, exchange.position), legal(other, s)
                listed, votes = set(exchange.listed if ours != its else ()), Counter[type[Move]]()
                # By majority, as some other fault may put one or two moves on the wrong side.
                for move in ours ^ its:
                    votes[type(move)] += 1 if (move in listed) == (move in its) else -1
                yield from (
                    (kind, votes[kind] > 0) for kind in sorted(votes, key=votes.__getitem__)
                )

    def _replayed(self, other: RuleSet, line: LineOfPlay, made: int) -> Position | None:
        """Where so many moves of a line lead under other rules, if they can make them."""
        if id(line) not in self._legal:
            ours = pairwise(positions_on(self._rules, line))
            self._legal[id(line)] = line, [before is not after for before, after in ours]
        if (key := (other, id(line))) not in self._replays and len(self._replays) >= _LINES_KEPT:
            del self._replays[next(iter(self._replays))]
        positions = self._replays.setdefault(key, [])
        with despite_game_errors():  # as in `explains`
            if line.setup and line.setup not in other.setups:
                return None
            if not positions:
                positions.append(other.setups[line.setup] if line.setup else line.start)
            for n in range(len(positions) - 1, made):
                s, is_legal = positions[n], self._legal[id(line)][1][n]
                positions.append(other.after(s, line.moves[n]) if is_legal else s)
        return positions[made] if made < len(positions) else None

    def _kinds_altered(self, other: RuleSet) -> set[type[Move]]:
        kinds = {*self._rules.kinds, *other.kinds}
        return {kind for kind in kinds if digest(self._rules, kind) != digest(other, kind)}

    def _is_secretive(self, other: RuleSet) -> bool:
        """Whether it differs in who sees what."""
        ours, its = (
            rules.secrets and digests_of(rules).of_each(rules.secrets.sources)
            for rules in (self._rules, other)
        )
        return ours != its

    def _is_alike(self, other: RuleSet) -> bool:
        if self._touched(other) or self._sees_otherwise(other):
            return False
        return self._rules.setups == other.setups


def _opposite(verdicts: Collection[Verdict]) -> Verdict:
    """The verdict on what is in force, given those on everything that could take its place."""
    if "follows" in verdicts:
        return "doesn't follow"
    if "may follow" in verdicts or "not told apart" in verdicts:
        return "not told apart"
    return "follows" if "doesn't follow" in verdicts else "wording only"
