"""The built-in claim that no two overrides of a rule disagree. It is an ordinary fact."""

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from math import prod
from typing import Any

from ruleslawyer._authoring.board import Board, Hex, or_none
from ruleslawyer._authoring.field_types import FieldType, field_type_of
from ruleslawyer._authoring.overrides import NO_CLASHES, Combined, NoClashes, Override
from ruleslawyer._authoring.position import NO_BOARD, Position
from ruleslawyer._authoring.rules import Rule, tie
from ruleslawyer._authoring.words import listed, word_for
from ruleslawyer._code.general_rules import beaten_by
from ruleslawyer._code.source import Source
from ruleslawyer._language.meanings import signature_of
from ruleslawyer._overrides.order import below
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.editing import Editor
from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.limits import CLASH_CASES, CLASH_COUNTS

_STATEMENT = "No two overrides of a rule give different answers, with nothing to say which wins."


@dataclass(frozen=True)
class Rivals:
    """The overrides of one rule that may clash."""

    rule: Rule
    #: Each two of which neither beats the other, and those that settle it if they apply.
    pairs: Mapping[tuple[Override, Override], Sequence[Override]]
    #: The rule's arguments that any of them takes.
    arguments: Mapping[str, FieldType]

    @property
    def overrides(self) -> list[Override]:
        return [*{each: None for pair, others in self.pairs.items() for each in (*pair, *others)}]


def no_clashes(editor: Editor, contested: Sequence[Rivals], place: Place) -> dict[Rule, Source]:
    """The claim, and the rules that it calls."""
    made, tests = list[Source](), list[ast.expr]()
    for rivals in contested:
        made.append(agreeing := _agreeing(editor, rivals))
        test = t.call(agreeing.rule, *map(t.name, agreeing.arguments))
        for name, kind in reversed([*rivals.arguments.items()]):
            test = t.over("all", test, name, _every(kind))
        tests.append(test)
    claim = tie("fact", (), NoClashes, binds_givens=False)
    body, title = [ast.Return(t.all_of(*tests))], NO_CLASHES.replace("-", "_")
    made.append(t.define(claim, title, [t.POSITION], body, place))
    made[-1].rule.function.__doc__ = _STATEMENT
    return {source.rule: source for source in made}


def rivals_among(overrides: Sequence[Override], sources: Mapping[Rule, Source]) -> Iterator[Rivals]:
    answering = [each for each in overrides if each.decorator == "overrides"]
    for rule in dict.fromkeys(each.targets[0] for each in answering):
        beaten = {each: {*below(each)} for each in answering if each.targets[0] is rule}
        pairs = {}
        for a, b in combinations(beaten, 2):
            if a not in beaten[b] and b not in beaten[a]:
                winners = [each for each, own in beaten.items() if own & {a, b}]
                # One that builds on the answer of both needs them to agree, even where it applies.
                is_used = any(beaten[w] >= {a, b} and _builds_on(w, sources) for w in winners)
                pairs[a, b] = [] if is_used else winners
        if pairs:
            taken = {n for each in Rivals(rule, pairs, {}).overrides for n in sources[each].choices}
            yield Rivals(rule, pairs, _types(rule, taken, next(iter(pairs))))


def _builds_on(override: Override, sources: Mapping[Rule, Source]) -> bool:
    source = sources[override]
    named = [source.namespace[name] for name in source.calls]
    return beaten_by(override) in named or override in named  # the latter, as first written


def _types(rule: Rule, names: set[str], pair: Sequence[Override]) -> dict[str, FieldType]:
    cause = f"{listed(each.name for each in pair)} can't be checked for a clash"
    fix = "say with beats= which of them wins."
    kinds = {}
    for name, annotation in (each for each in signature_of(rule)[0].items() if each[0] in names):
        if not (kind := field_type_of(annotation)):
            cause += f", as the values of {rule.name}'s argument {name} can't be listed."
            fix = f"Annotate it as an enum, a bool, a Hex or an int, or {fix}"
            raise input_error(cause, fix, pair[1].place)
        kinds[name] = kind
    if prod(len(_values(kind, NO_BOARD)) or 1 for kind in kinds.values()) > CLASH_CASES:
        cause += f", as {listed(kinds)} can be chosen in more than {CLASH_CASES:,} ways."
        raise input_error(cause, f"Have them take fewer arguments, or {fix}", pair[1].place)
    return kinds


def _values(kind: FieldType, board: Board) -> Sequence[Any]:
    return kind.values(board) if kind.finite else (*[None] * kind.optional, *range(CLASH_COUNTS))


def _every(kind: FieldType) -> ast.expr:
    if kind.base is not Hex:
        return t.value(tuple(_values(kind, NO_BOARD)))
    hexes = t.board("hexes")
    return ast.Call(t.value(or_none), [hexes], []) if kind.optional else hexes


def _agreeing(editor: Editor, rivals: Rivals) -> Source:
    """Whether they agree for one choice of arguments. Some counts stand for all, so it opts out."""
    sources = editor.rules.sources
    answers = {each: t.name(f"_answer{n}") for n, each in enumerate(rivals.overrides)}
    body = [
        t.assign(answer, t.call(each, *map(t.name, (t.POSITION, *sources[each].choices))))
        for each, answer in answers.items()
    ]

    def agree(a: Override, b: Override) -> ast.expr:
        idle = [t.compare(answers[each], ast.Is, t.value(None)) for each in (a, b)]
        settled = [t.compare(answers[w], ast.IsNot, t.value(None)) for w in rivals.pairs[a, b]]
        return t.any_of(*idle, *settled, t.compare(answers[a], ast.Eq, answers[b]))

    body.append(ast.Return(t.all_of(*[agree(*pair) for pair in rivals.pairs])))
    counts = [name for name, kind in rivals.arguments.items() if not kind.finite]
    title = f"overrides_of_{rivals.rule.name}_agree" + "".join(f"_for_any_{n}" for n in counts)
    return t.define(
        tie("rule", (), Combined, provable=not counts),
        editor.unique(title),
        [t.POSITION, *rivals.arguments],
        body,
        rivals.rule.place,
    )


def described(
    rivals: Rivals, s: Position, ask: Callable[[Rule, Mapping[str, Any]], Any]
) -> Iterator[str]:
    """Each clash in a position, in words."""
    for values in product(*(_values(kind, s.board) for kind in rivals.arguments.values())):
        given = dict(zip(rivals.arguments, values, strict=True))
        answers = {each: ask(each, given) for each in rivals.overrides}
        for (a, b), winners in rivals.pairs.items():
            applying = [each for each in (a, b, *winners) if answers[each] is not None]
            if applying == [a, b] and answers[a] != answers[b]:
                subject = listed(f"{name} is {word_for(value)}" for name, value in given.items())
                says = (f"{o.clauses[0]} ({o.name}) says {word_for(answers[o])}" for o in (a, b))
                when = f" when {subject}" * bool(given)
                yield (
                    f"Two overrides of {rivals.rule.name} disagree{when}: {listed(says)}. "
                    "Say with beats= which wins, or add an invariant that keeps them apart."
                )
