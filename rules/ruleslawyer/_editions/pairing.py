"""Says which rule of a new edition is which rule of the old, by their words and their places."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from rapidfuzz.distance import Indel

#: The scores that a pair needs, in turn. Each round's pairs are the context of the next.
_ROUNDS = (1.3, 1.15, 1.0, 1.0, 0.9, 0.9, 0.8, 0.8, 0.7, 0.7, 0.6, 0.6)
_LEAST_ALIKE = 0.25
_COMMON = 30  # a phrase or a text that more rules than this have suggests none of them
_SUGGESTIONS = 6
_NEARBY = 3


@dataclass(eq=False)
class PrintedRule:
    id: str
    number: str
    title: str  # in lower case
    words: tuple[str, ...]  # of its title and its text, with one word for any reference
    at: int
    parent: "PrintedRule | None" = None
    children: list["PrintedRule"] = field(default_factory=list)
    place: int = 0  # among its parent's children


def paired(
    old: Sequence[PrintedRule], new: Sequence[PrintedRule], given: dict[PrintedRule, PrintedRule]
) -> dict[PrintedRule, PrintedRule]:
    """Each old rule that survives, and what it has become."""
    pairing = _Pairing(old, new, given)
    for least in _ROUNDS:
        while pairing.pair_those_over(least) > len(old) / 100:
            pass
    return pairing.forward


class _Pairing:
    def __init__(
        self,
        old: Sequence[PrintedRule],
        new: Sequence[PrintedRule],
        given: dict[PrintedRule, PrintedRule],
    ) -> None:
        self.old, self.new = old, new
        self.forward, self.back = dict(given), {now: was for was, now in given.items()}
        self._alike: dict[tuple[PrintedRule, PrintedRule], float] = {}
        texts = [Counter(rule.words for rule in side) for side in (old, new)]
        only = {r.words: r for r in new if texts[0][r.words] == texts[1][r.words] == 1}
        for was in old:
            now = only.get(was.words)
            if now and len(was.words) > 3 and was not in self.forward and now not in self.back:
                self.forward[was], self.back[now] = now, was
        self._suggested = _suggestions(self._unpaired(), [r for r in new if r not in self.back])

    def pair_those_over(self, least: float) -> int:
        pairs = ((was, now) for was in self._unpaired() for now in self._candidates(was))
        scored = [(score, *pair) for pair in pairs if (score := self._score(*pair)) >= least]
        scored.sort(key=lambda each: (-each[0], abs(each[1].at - each[2].at), each[2].at))
        before = len(self.forward)
        for _, was, now in scored:
            if was not in self.forward and now not in self.back:
                self.forward[was], self.back[now] = now, was
        return len(self.forward) - before

    def _unpaired(self) -> list[PrintedRule]:
        return [rule for rule in self.old if rule not in self.forward]

    def _candidates(self, was: PrintedRule) -> set[PrintedRule]:
        found = {*self._suggested[was]}
        if was.parent and (parent := self.forward.get(was.parent)):
            found.update(parent.children[max(0, was.place - _COMMON) : was.place + _COMMON])
        for near in self.old[max(0, was.at - _NEARBY) : was.at + _NEARBY + 1]:
            if now := self.forward.get(near):
                at = now.at + was.at - near.at
                found.update(self.new[max(0, at - 2) : at + 3])
        found.update(c.parent for e in was.children if (c := self.forward.get(e)) and c.parent)
        return {rule for rule in found if rule not in self.back}

    def _score(self, was: PrintedRule, now: PrintedRule) -> float:
        """How alike their words are, from 0 to 1, and a little more for each sign of one place."""
        if (was, now) not in self._alike:
            self._alike[was, now] = _likeness(was, now)
        alike = self._alike[was, now]
        kept = [c.parent is now for e in was.children if (c := self.forward.get(e))]
        children = sum(kept) / max(len(was.children), len(now.children)) if kept else 0
        has_its_title = bool(was.title) and was.title == now.title
        parent = self.forward.get(was.parent) if was.parent else None
        has_its_parent = parent is now.parent and bool(parent or not was.parent)
        if alike < _LEAST_ALIKE and children < 0.5 and not (has_its_title and has_its_parent):
            return 0
        is_displaced = bool(parent or now.parent in self.back) and not has_its_parent
        neighbours = self._has_its_neighbour(was, now, -1) + self._has_its_neighbour(was, now, 1)
        return (
            alike
            + 0.15 * has_its_parent
            - 0.05 * is_displaced
            + 0.08 * neighbours
            + 0.6 * children
            + 0.15 * has_its_title * (1 + has_its_parent)
            + 0.02 * (was.number == now.number)
        )

    def _has_its_neighbour(self, was: PrintedRule, now: PrintedRule, step: int) -> bool:
        own, other = _sibling(was, step), _sibling(now, step)
        if own and other:
            return self.forward.get(own) is other
        return (
            own is other and was.parent is not None and self.forward.get(was.parent) is now.parent
        )


def _sibling(rule: PrintedRule, step: int) -> PrintedRule | None:
    siblings = rule.parent.children if rule.parent else []
    return siblings[rule.place + step] if 0 <= rule.place + step < len(siblings) else None


def _likeness(was: PrintedRule, now: PrintedRule) -> float:
    """By the words that they share in order, with some credit for one being within the other."""
    a, b = was.words, now.words
    if not a or not b:
        return float(a == b)
    shared = Indel.similarity(a, b) / 2
    in_any_order = len({*a} & {*b}) * 2 / (len({*a}) + len({*b}))
    within = shared / min(len(a), len(b)) if min(len(a), len(b)) > 7 else 0
    in_order = 2 * shared / (len(a) + len(b))
    return max(in_order, 0.85 * in_any_order, (2 * in_order + within) / 3)


def _suggestions(
    old: Sequence[PrintedRule], new: Sequence[PrintedRule]
) -> dict[PrintedRule, list[PrintedRule]]:
    """For each old rule, the new ones that share the most of its rarer phrases."""
    index = defaultdict[object, list[PrintedRule]](list)
    for rule in new:
        for phrase in dict.fromkeys(_phrases(rule)):
            index[phrase].append(rule)
    found = {}
    for rule in old:
        votes = defaultdict[PrintedRule, float](float)
        for sharing in (index.get(phrase, ()) for phrase in dict.fromkeys(_phrases(rule))):
            for other in sharing if len(sharing) <= _COMMON else ():
                votes[other] += 1 / len(sharing)
        best = sorted(votes, key=votes.__getitem__, reverse=True)[:_SUGGESTIONS]
        found[rule] = [
            *best,
            *index.get(rule.words, ())[:_COMMON],
            *index.get(f"#{rule.number}", ())[:1],
        ]
    return found


def _phrases(rule: PrintedRule) -> Iterator[object]:
    yield from (rule.words, f"#{rule.number}", *rule.words, *pairwise(rule.words))
