"""Puts in each general rule's place one ordinary rule that calls it and its overrides."""

import ast
from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.overrides import NO_CLASHES, NO_TRIGGER_CLASHES, Combined, Override
from ruleslawyer._authoring.rules import Move, Rule, choices_of
from ruleslawyer._authoring.words import listed
from ruleslawyer._code.general_rules import beaten_by, general, in_move
from ruleslawyer._code.source import Source
from ruleslawyer._overrides.clashes import Rivals, no_clashes, rivals_among
from ruleslawyer._overrides.declarations import arguments_of, kinds_lifted, mistakes
from ruleslawyer._overrides.order import Pair, below, in_order, unordered
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.editing import Editor
from ruleslawyer._support.errors import Problem, input_error, refuse
from ruleslawyer._support.memo import by_class

_ANSWER = "_answer"
#: A rule, and the names that it is given after the position.
_Call = tuple[Rule, tuple[str, ...]]


def combine(
    editor: Editor, clauses: Sequence[str], repealed: Collection[Rule], swapped: Pair | None
) -> tuple[list[Rivals], list[Pair]]:
    """Returns the overrides, and the triggers, that may clash. `clauses` are as printed."""
    rules = editor.rules
    declared = [rule for rule in rules.sources if isinstance(rule, Override)]
    refuse(problem for each in declared for problem in mistakes(each, rules.sources, rules.kinds))
    in_force = in_order([each for each in declared if each not in repealed], clauses, swapped)
    aimed: dict[Rule, list[Override]] = {}
    for each in in_force:
        for target in each.targets:
            aimed.setdefault(target, []).append(each)
    refuse(_on_queries(editor, aimed))
    for target, own in aimed.items():
        (_lift if target.role == "guard" else _override)(editor, target, own)
    for kind in rules.kinds:
        triggers = [each for each in in_force if each.decorator == "trigger" and kind in each.kinds]
        for effect in editor.attached("effect", kind) if triggers else ():
            _attach(editor, effect, kind, triggers)
    refuse(_circles(editor, in_force))
    for rule in (r for r in rules.sources if declared and isinstance(r, Claim)):
        if rule.id in (NO_CLASHES, NO_TRIGGER_CLASHES):
            cause = f"A game with overrides has {rule.id} built in."
            raise input_error(cause, "Rename this.", rule.place)
    contested = [*rivals_among(in_force, rules.sources)]
    first = next((each for each in declared if each.decorator == "overrides"), None)
    if first and not swapped:  # a swapped rule set is only played, and the claim is slow to make
        rules.sources |= no_clashes(editor, contested, first.place)
    return contested, unordered(in_force)


def after_sentences(editor: Editor, contested: Sequence[Rivals]) -> Iterator[Problem]:
    """What sentences must not do to overrides."""
    yield from _circles(editor, [r for r in editor.rules.sources if isinstance(r, Override)])
    for each in (each for rivals in contested for each in rivals.overrides):
        if line := editor.copied.get(each):
            cause = f"It alters {each.name} in only some moves, so a clash would go unseen."
            yield Problem(cause, "Use only the number's own roles, or write Python.", line.place)


def _override(editor: Editor, target: Rule, own: Sequence[Override]) -> None:
    """For everything that uses the rule."""
    sources = editor.rules.sources
    usual = general(target), arguments_of(target, sources)
    sources[general(target)] = old = sources[target]

    def combined(key: Rule, title: str, overrides: Sequence[Override]) -> Source:
        calls = tuple((each, sources[each].choices) for each in overrides)
        source = _combined(key, editor.unique(title), usual[1], usual, calls)
        source.rule.function.__defaults__ = old.rule.function.__defaults__
        return source

    sources[target] = combined(target, f"{target.name}_with_overrides", own)
    for each in (each for each in own if each.decorator != "trigger"):
        key = general(target)
        beaten = [other for other in own if other in below(each) or other.decorator == "allows"]
        if beaten and each.decorator == "overrides":
            key = beaten_by(each)
            sources[key] = combined(key, f"{target.name}_without_{each.name}", beaten)
        for version in dict.fromkeys(
            filter(None, [sources[each], editor.rules.unamended.get(each)])
        ):
            _rename(editor, version, target, key)


def _rename(editor: Editor, source: Source, old: Rule, new: Rule) -> None:
    """In this source, each name for one rule comes to mean another."""
    called = {name: source.namespace[name] for name in source.calls}
    if names := {name: new for name, rule in called.items() if (rule.replaces or rule) is old}:
        namespace: Any = source.namespace
        editor.swap(source, replace(source, namespace=ChainMap(names, namespace)))


def _lift(editor: Editor, guard: Rule, own: Sequence[Override]) -> None:
    """A "may" that needs more than the guard is given is joined to it move by move."""
    sources = editor.rules.sources
    given = {*sources[guard].choices}
    by_move = [
        each
        for each in own
        if {*kinds_lifted(each, guard)} != {*guard.moves} or {*sources[each].choices} - given
    ]
    if by_move and (askers := _askers(editor, guard, own)):
        refuse(_out_of_reach(sources[guard], each, askers) for each in by_move)
    if everywhere := [each for each in own if each not in by_move]:
        _override(editor, guard, everywhere)
    for kind in (kind for kind in guard.moves if kind in editor.rules.kinds):
        if lifting := [each for each in by_move if kind in kinds_lifted(each, guard)]:
            _attach(editor, guard, kind, lifting)


def _askers(editor: Editor, guard: Rule, own: Sequence[Override]) -> list[str]:
    rules = editor.rules
    others = (s for r, s in rules.sources.items() if r not in own and not isinstance(r, Claim))
    return [
        source.rule.name
        for source in others
        if any(rules.meaning(source, name) is rules.sources[guard] for name in source.calls)
    ]


def _out_of_reach(guard: Source, may: Override, askers: Sequence[str]) -> Problem:
    name, given = guard.rule.name, listed(["the position", *guard.choices])
    cause = (
        f"{may.name} couldn't lift {name} where that is asked by {listed(askers)}, "
        f"which gives it only {given}."
    )
    fix = f"Have {may.name} take no more than that and name no move, or give {name} more."
    return Problem(cause, fix, may.place)


def _attach(editor: Editor, rule: Rule, kind: type[Move], own: Sequence[Override]) -> None:
    """The guard or the effect gives way, for one kind of move."""
    sources, key = editor.rules.sources, in_move(rule, kind)
    usual, *calls = ((each, sources[each].choices) for each in (rule, *own))
    needed = dict.fromkeys(name for _, names in (usual, *calls) for name in names)
    fields = tuple(sorted(needed, key=[*choices_of(kind), *needed].index))
    title = editor.unique(f"{rule.name}_in_{kind.__name__.lower()}")
    sources[key] = _combined(key, title, fields, usual, tuple(calls))
    editor.detach(rule, kind)


@by_class
def _combined(
    key: Rule, title: str, arguments: tuple[str, ...], usual: _Call, calls: tuple[_Call, ...]
) -> Source:
    """Kept, so that rule sets which leave it alone share it, as they do any other rule."""
    by_decorator: dict[str, list[ast.expr]] = {"allows": [], "overrides": [], "trigger": []}
    for rule, names in calls:
        assert isinstance(rule, Override)
        by_decorator[rule.decorator].append(_call(rule, names))
    answer, body = t.name(_ANSWER), list[ast.stmt]()
    for call in by_decorator["overrides"]:
        applies = t.compare(answer, ast.IsNot, t.value(None))
        body += [t.assign(answer, call), *t.when([applies], [ast.Return(answer)])]
    otherwise = t.any_of(_call(*usual), *by_decorator["allows"])
    if triggers := by_decorator["trigger"]:
        body += [t.assign(answer, otherwise), *map(ast.Expr, triggers)]
    body.append(ast.Return(answer if triggers else otherwise))

    def tie(function: Any) -> Rule:
        return Combined(function, key.role, key.clauses, key.moves, replaces=key)

    return t.define(tie, title, [t.POSITION, *arguments], body, key.place)


def _call(rule: Rule, names: Sequence[str]) -> ast.expr:
    return t.call(rule, *map(t.name, (t.POSITION, *names)))


def _on_queries(editor: Editor, aimed: Mapping[Rule, Sequence[Override]]) -> Iterator[Problem]:
    """Triggers that would change the position while a question was being asked of it."""
    rules, triggers = editor.rules, {}
    for target, own in aimed.items():
        if trigger := next((each for each in own if each.decorator == "trigger"), None):
            triggers[rules.sources[target]] = trigger
    for rule, source in rules.sources.items() if triggers else ():
        answers = rule in aimed and any(each.decorator != "trigger" for each in aimed[rule])
        asks = isinstance(rule, Override) and rule.decorator != "trigger"
        if answers or asks or rule.public or rule.role not in ("rule", "effect", "setup", "blank"):
            for event in (each for each in rules.reached([source]) if each in triggers):
                trigger = triggers.pop(event)
                cause = (
                    f"{trigger.name} would change the position each time that {rule.name} is "
                    f"asked, by following {event.rule.name}."
                )
                yield Problem(cause, "Have it follow a move, or a change.", trigger.place)


def _circles(editor: Editor, overrides: Sequence[Override]) -> Iterator[Problem]:
    rules = editor.rules
    for each in overrides:
        own = rules.sources[each]
        reached = rules.reached(rules.meaning(own, name) for name in own.calls)
        if own not in reached:
            continue
        circle = (s.rule for s in reached if s is not own and own in rules.reached([s]))
        names = dict.fromkeys((rule.replaces or rule).name for rule in circle)
        if each.decorator == "trigger":
            cause = f"{each.name} would set itself off again, through {listed(names)}."
            fix = "Have it make its change directly, or leave a mark for a later move to act on."
        else:
            cause = f"{each.name} depends on its own answer, through {listed(names)}."
            fix = "Call the general rule in the override itself, and not through another rule."
        yield Problem(cause, fix, each.place)
