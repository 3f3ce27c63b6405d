"""The clauses that rest on the same thing as a rule that an erratum changes, and are left alone.

They are hints for an editor, and have no part in the verdict.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from ruleslawyer._authoring.rules import Move, Rule
from ruleslawyer._authoring.words import listed
from ruleslawyer._checked.digests import closure_of
from ruleslawyer._code.source import Source
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import move_rules
from ruleslawyer._support.text import spaced

_COMMON = 3  # what more clauses than this have in common says nothing about any of them
_Use = Rule | str  # another rule, or the name of a parameter or a component


@dataclass(frozen=True)
class LeftAlone:
    clause: str
    like: str  # the clause of the rule that was changed, if the two are alike
    shares: str  # what both do, such as "uses capacity and population"


def left_alone(old: RuleSet, new: RuleSet, clauses: Collection[str]) -> tuple[LeftAlone, ...]:
    """`clauses` are those that the erratum names, which its author has thought about."""
    changed, fresh = _only_in(old, new), _only_in(new, old)
    used_now = {use for source in fresh for use in _uses(new, source)}
    edited = {_original(source) for source in (*changed, *fresh)}
    others = {
        source: _uses(new, source)
        for source in _in_play(new)
        if source.rule.clauses and _original(source) not in edited
    }
    found: dict[str, LeftAlone] = {}
    for source in (each for each in changed if each.rule.clauses):
        uses, like = _uses(old, source), source.rule.clauses[0]
        dropped = set() if _original(source) in used_now else uses - used_now
        for clause, shares in _sharing(source, uses, dropped, others):
            if clause != like and clause not in clauses:
                found.setdefault(clause, LeftAlone(clause, like, shares))
    for clause, like, kind in _unaware(old, new):
        shares = f"looks ahead to {spaced(kind.__name__)}, but knows nothing of {like}"
        if clause not in clauses:
            found.setdefault(clause, LeftAlone(clause, "", shares))
    return tuple(found.values())


def _unaware(old: RuleSet, new: RuleSet) -> Iterator[tuple[str, str, type[Move]]]:
    """Clauses that ask a move's old guards whether it can be made, and so miss a new one."""
    for kind in (kind for kind in old.kinds if kind in new.kinds):
        own, before = {*old.guards[kind]}, {*_in_play(old)}
        added = (g for g in new.guards[kind] if not g.rule.replaces and g not in before)
        for guard in (g for g in added if g.rule.clauses and own.isdisjoint(new.reached([g]))):
            for source in (each for each in _in_play(old) if each not in own and each.rule.clauses):
                called = {old.meaning(source, name) for name in source.calls} & own
                if any(each.rule.moves == (kind,) for each in called):
                    yield source.rule.clauses[-1], guard.rule.clauses[0], kind


def _sharing(
    source: Source, uses: set[_Use], dropped: set[_Use], others: Mapping[Source, set[_Use]]
) -> Iterator[tuple[str, str]]:
    """Each other clause that has something unusual in common with a rule, and what that is."""
    is_guard = source.rule.role == "guard"
    for id in source.rule.clauses[1:] if is_guard else ():
        guards = [o for o in others if o.rule.role == "guard" and id in o.rule.clauses[1:]]
        if _are_few(guards):
            yield from ((each.rule.clauses[0], f"enforces {id}") for each in guards)
    rare = {use for use in uses if _are_few(o for o, theirs in others.items() if use in theirs)}
    for other, theirs in others.items():
        if _original(other) in uses or _original(source) in theirs:
            continue  # one is built on the other, so they can't fall out of step
        if len(shared := uses & theirs) > 1:
            is_alike = shared == uses or bool(shared & dropped)
        else:
            is_alike = shared == uses and (
                bool(dropped) or (is_guard and other.rule.role == "guard")
            )
        if is_alike and shared & rare:
            yield other.rule.clauses[0], f"uses {listed(sorted(map(_in_words, shared)))}"


def _are_few(sources: Iterable[Source]) -> bool:
    return len({source.rule.clauses[0] for source in sources}) <= _COMMON


def _only_in(rules: RuleSet, other: RuleSet) -> list[Source]:
    """Its rules in play whose code the other lacks, or doesn't apply to the same kind of move."""

    def lacking(own: Iterable[Source], theirs: Iterable[Source]) -> list[Source]:
        known = {(each.rule, closure_of(other.book, each).digest) for each in theirs}
        return [s for s in own if (s.rule, closure_of(rules.book, s).digest) not in known]

    found = lacking(_in_play(rules), [*other.sources.values(), *move_rules(other, other.kinds)])
    for kind in (kind for kind in rules.kinds if kind in other.kinds):
        found += lacking(rules.guards[kind], other.guards[kind])
    return list(dict.fromkeys(found))


def _in_play(rules: RuleSet) -> list[Source]:
    return rules.reached(move_rules(rules, rules.kinds))


def _uses(rules: RuleSet, source: Source) -> set[_Use]:
    called = (_original(rules.meaning(source, name)) for name in source.calls)
    return {*called, *(each.name for each in source.placeholders)}


def _original(source: Source) -> Rule:
    return source.rule.replaces or source.rule


def _in_words(use: _Use) -> str:
    return f'"{(use if isinstance(use, str) else use.name).replace("_", " ")}"'
