"""Combines amendments with today's rules, and finds where two of them disagree."""

import ast
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.overrides import Override
from ruleslawyer._authoring.rules import Rule
from ruleslawyer._authoring.steps import Hook
from ruleslawyer._authoring.words import listed
from ruleslawyer._code.declarations import Code
from ruleslawyer._code.source import Source
from ruleslawyer._engine.components import leaves
from ruleslawyer._formats.model import Amendment, Keys
from ruleslawyer._formats.wording import wording
from ruleslawyer._support.errors import InputError, Problem, refuse
from ruleslawyer._support.graphs import reachable

_Edit = tuple[str, Keys, Any]  # what is amended, where the amendment says so, and to what


class Conflict(InputError):
    """Two amendments that change one thing in different ways."""


@dataclass(frozen=True)
class Amender:
    """An amendment, with its code loaded."""

    amendment: Amendment
    code: Code


def amended_sources(base: Code, amenders: Sequence[Amender]) -> dict[Rule, Source]:
    """The source that each rule has under these amendments."""
    sources = {source.rule: source for source in base.sources}
    for amender in amenders:
        sources |= {s.rule.replaces or s.rule: s for s in amender.code.sources}
    for amender in amenders:
        refuse(_idle_repeals(amender.amendment, list(sources)))
        refuse(_left_in_force(amender, base))
        for rule in repealed(amender.amendment, list(sources)):
            idle = None if isinstance(rule, Override) else True
            sources[rule] = sources[rule].returning(ast.Constant(idle))
    return sources


def repealed(amendment: Amendment, rules: Sequence[Rule]) -> list[Rule]:
    """What the amendment itself brings under that clause takes the place of what it ends."""
    firsts = {(id,) for id in amendment.lifts}
    named = (r for r in rules if r.clauses[:1] in firsts and _can_be_repealed(r))
    return [r for r in named if r.place.path != amendment.code]


def _can_be_repealed(rule: Rule) -> bool:
    return rule.role == "guard" or isinstance(rule, Override)


def conflicts(base: Code, amenders: Sequence[Amender]) -> list[Problem]:
    return _disagreements((each.amendment, _edits(base, each)) for each in amenders)


def wording_conflicts(amendments: Sequence[Amendment]) -> list[Problem]:
    """Clauses that are reworded in two ways. Two readings may, since neither is published."""
    readings = [each for each in amendments if each.keys[:1] == ("readings",)]
    errata = [each for each in amendments if each not in readings]
    groups = [[*errata, reading] for reading in readings] or [errata]
    found = (_disagreements((each, _rewordings(each)) for each in group) for group in groups)
    return list(dict.fromkeys(problem for problems in found for problem in problems))


def _disagreements(amendments: Iterable[tuple[Amendment, Iterable[_Edit]]]) -> list[Problem]:
    first: dict[Hashable, tuple[Amendment, Any]] = {}
    problems = []
    for amendment, edits in amendments:
        for subject, keys, value in edits:
            other, other_value = first.setdefault(subject, (amendment, value))
            if value != other_value:
                cause = f"{other.name} and {amendment.name} conflict: each amends {subject}."
                fix = "Use one of them, or merge them into one erratum."
                problems.append(Problem(cause, fix, amendment.place(*keys)))
    return problems


def _rewordings(amendment: Amendment) -> Iterator[_Edit]:
    for id, text in amendment.text.items():
        yield f"the wording of {id}", ("text", id), wording(text)


def _edits(base: Code, amender: Amender) -> Iterator[_Edit]:
    amendment = amender.amendment
    for name, value in amendment.set.items():
        yield f"the parameter {name}", ("set", name), value
    for slug, letter in amendment.readings.items():
        yield f"the question {slug}", ("readings", slug), letter
    for keys, value in leaves(amendment.components):
        yield f"the data {'.'.join(map(str, keys))}", ("components", *keys), repr(value).casefold()
    for id in dict.fromkeys((*amendment.lifts, *amendment.rules)):
        # Several may add sentences to a clause, but not to one that another does away with.
        own = amendment.rules.get(id) if id in amendment.lifts else "kept"
        yield f"the restrictions of {id}", ("rules", id), own
    for rule in repealed(amendment, [source.rule for source in base.sources]):
        yield _subject(rule), ("repeal",), "repealed"
    for source in amender.code.sources:
        if source.rule.replaces:
            yield _subject(source.rule.replaces), (), _meaning(source)
        elif source.rule.role == "setup":
            yield f"the setup {source.rule.name}", (), _meaning(source)
    yield from ((f"the move {kind.__name__}", (), kind) for kind in amender.code.moves)
    for hook in (mark for mark in amender.code.marks if isinstance(mark, Hook)):
        yield f"the function for the {hook.job}", (), hook


def _subject(rule: Rule) -> str:
    return f"the rule {rule.function.__module__}.{rule.name} ({', '.join(rule.clauses)})"


def _meaning(source: Source) -> Hashable:
    """Equal for two replacements only if they are the same code, naming the same things."""
    named = {name: id(source.namespace.get(name)) for name in source.names}
    return source.arguments, tuple(map(ast.dump, source.body)), tuple(sorted(named.items()))


def _idle_repeals(amendment: Amendment, rules: Sequence[Rule]) -> Iterator[Problem]:
    """Repeals that would lift no guard, and end no override."""
    guards = [rule for rule in rules if _can_be_repealed(rule) and rule.clauses]
    for clause in amendment.repeal:
        if all(guard.clauses[0] != clause for guard in guards):
            others = sorted({guard.clauses[0] for guard in guards if clause in guard.clauses})
            fix = (
                f"It is enforced through {', '.join(others)}: repeal that instead."
                if others
                else "Change it with [rules], [set], [readings] or a .py file instead."
            )
            cause = f"{clause} has no restriction of its own to lift."
            yield Problem(cause, fix, amendment.place("repeal"))


def _left_in_force(amender: Amender, base: Code) -> Iterator[Problem]:
    """Rules that would go on carrying out a clause after its words were withdrawn."""
    amendment, rules = amender.amendment, [source.rule for source in base.sources]
    gone = {*repealed(amendment, rules), *(source.rule.replaces for source in amender.code.sources)}
    for id in amendment.withdraw:
        left = [r for r in rules if id in r.clauses and r not in gone and not isinstance(r, Claim)]
        is_lifted = any(rule and id in rule.clauses for rule in gone)
        if is_lifted:
            kept = [s for s in (*base.sources, *amender.code.sources) if s.rule not in gone]
            left = [rule for rule in left if _is_in_use(rule, id, kept, base)]
        guarding = sorted({rule.clauses[0] for rule in left if _can_be_repealed(rule)})
        if left and all(map(_can_be_repealed, left)):
            fix = f"It is enforced through {listed(guarding)}: withdraw or repeal that too."
        elif left:
            fix = "Say what holds instead, with [rules], [set] or a .py file, and reword it."
            fix += " To lift only its restrictions, write repeal." * is_lifted
        else:
            continue
        cause = f"Taking out the words of {id} would leave its rule in force."
        yield Problem(cause, fix, amendment.place("withdraw"))


def _is_in_use(rule: Rule, clause: str, kept: Sequence[Source], base: Code) -> bool:
    """For this clause. A helper isn't, if only guards of its other clauses are left to call it."""
    sources, others = {s.rule: s for s in (*base.sources, *kept)}, {*rule.clauses} - {clause}

    def called(caller: Rule) -> list[Rule]:
        own = sources.get(caller)
        replacements = [each for each in sources if each.replaces is caller]
        return [*replacements, *(own.namespace[name] for name in own.calls)] if own else []

    def is_root(each: Rule) -> bool:
        each = each.replaces or each
        if each.role == "guard":
            return each is rule or others.isdisjoint(each.clauses[:1])
        return isinstance(each, Override) or not (each.role == "rule" or isinstance(each, Claim))

    return rule in reachable((s.rule for s in kept if is_root(s.rule)), called)
