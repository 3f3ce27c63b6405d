"""All that can be said in a game: in a scenario's steps, and in an erratum's sentences."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from inspect import getdoc
from typing import Any, get_args, get_origin

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.phrases import Consequence, Role
from ruleslawyer._authoring.steps import Word
from ruleslawyer._authoring.words import listed
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._language.placeholders import required, values_of, word_of
from ruleslawyer._language.statements import is_amount, names_in, several
from ruleslawyer._language.step_matcher import Definition, Language
from ruleslawyer._language.step_templates import lowered
from ruleslawyer._reports.text.layout import Lines, indented, wrapped
from ruleslawyer._sentences.editing import Editor
from ruleslawyer._sentences.numbers import number_scope, numbers_of
from ruleslawyer._sentences.patterns import COUNT, consequences
from ruleslawyer._sentences.scope import Scope, nouns_of, scope_of

FORMS = (
    "{move} is forbidden if/unless {condition}",
    "This doesn't apply( to {move}) if {condition}",
    "{number's name} is 1 more/less if {condition}",
    "{number's name} is( at most/at least) 3 if {condition}",
    "After {move}, (if {condition}, ){consequence}",
    "(After {move}, )it is always/never true that {condition}",
)
_VALUES_SHOWN = 30
_CONDITIONS = (
    'A role goes in place of a hex, a side or the like. A count needs "a", "no", "at least 2", '
    '"at most 2" or "exactly 2". Join conditions by "and", "or" and "not", with brackets.'
)


def steps(rules: RuleSet, verbose: bool, only_sentences: bool) -> Lines:
    language = rules.language
    key = "Fill in each {placeholder}; a/b are alternatives; (…) is optional."
    yield from (f"{rules.book.spec.title}. {key}", "")
    nouns = {lowered(text): s.nouns for s in language.statements for text in s.texts if s.nouns}
    for keyword in () if only_sentences else ("given", "when", "then"):
        for step in (each for each in _steps(language) if each.keyword == keyword):
            kinds = listed(lowered(noun.text) for noun in nouns.get(step.text, ()))
            note = f" It counts {kinds}." * (step.text in nouns)
            yield f"{keyword.title()} {step.text}"
            yield from indented(wrapped(f"{step.help}{note}".strip()), 6)
        yield ""
    yield from _section("Placeholders", _placeholders(language, verbose))
    if rules.kinds:
        yield from sentences(rules)


def sentences(rules: RuleSet) -> Lines:
    language, editor = rules.language, Editor(rules)
    yield from _section("Sentences, for an erratum's [rules]", FORMS)
    yield from _section(
        "Moves, and their roles", _roles(scope_of(language, k) for k in rules.kinds)
    )
    numbers = (number_scope(editor, *each) for each in numbers_of(editor).items())
    yield from _section("Numbers, and their roles", _roles(numbers))
    yield from _section("Conditions", [*wrapped(_CONDITIONS), *_conditions(language)])
    own = [lowered(several(m.says)[0]) for m in language.marks if isinstance(m, Consequence)]
    derived = (p for p in consequences(language) if p.does != "call" and "position's" not in p.text)
    shortest = {(p.tests, p.does, *names_in(p.text)): lowered(p.text) for p in reversed([*derived])}
    shown = (
        re.sub(r"/[a-z/]+", "", t).replace(COUNT, "number") for t in reversed(shortest.values())
    )
    raw = "the position's {name}( for {keys}) becomes {value}"
    yield from _section("Consequences", dict.fromkeys([*own, *shown, raw]))


def _steps(language: Language) -> list[Definition]:
    return language.definitions + language.defaults


def _conditions(language: Language) -> Lines:
    statements = (*language.statements, *language.default_statements)
    for statement in (each for each in statements if not each.phrase.steps_only):
        text = lowered(statement.texts[0])
        for noun in statement.nouns:
            yield text.replace(f"{{{statement.counted}}}", f"{{number}} {lowered(noun.text)}")
        if statement.tests:
            yield text
    adjectives = (
        m.name for m in language.marks if isinstance(m, Role) and not m.name.startswith("the ")
    )
    yield from (f'("{name}" may stand for a side, as a role does)' for name in adjectives)
    yield from ("{role} is {value or role}", "there is a/no {role}")
    yield "the position's {name}( for {keys}) is {value}"
    every = [each.noun for each in nouns_of(language)]
    if language.has_hexes:
        yield "{hex} is next to {hex}"
        every[:0] = ["neighbour of {role}", "hex"]
    yield from (f"any/every/no {noun} …" for noun in every)


def _roles(scopes: Iterable[Scope]) -> Lines:
    """Those that have the same roles share a line."""
    alike = defaultdict[str, list[str]](list)
    for scope in scopes:
        alike[
            ", ".join(sorted(role.name for role in scope.roles if role.name.startswith("the ")))
            or "none"
        ].append(scope.title)
    return (
        line for roles, own in alike.items() for line in wrapped(f"{', '.join(own)}: {roles}", 4)
    )


def _placeholders(language: Language, verbose: bool) -> Lines:
    words = [pair for step in _steps(language) for pair in step.template.words.items()]
    words += [
        (n, s.word(n)) for s in language.statements if s.nouns for n in s.types if n != s.counted
    ]
    names = defaultdict[str, dict[str, None]](dict)
    for name, word in words:
        if values := _values(word, language, verbose):
            names[values][f"{{{name}}}"] = None
    for values, own in names.items():
        yield from wrapped(f"{', '.join(own)}: {values}", 4)


def _values(word: Word, language: Language, verbose: bool) -> str:
    kind: Any = required(word.type)
    word = word_of(kind, language.words) or word
    lists = {list: "one or more of", dict: "a counted list of", Counter: "a counted list of"}
    if how := lists.get(get_origin(kind)):
        item = word_of(get_args(kind)[0], language.words)
        return f"{how}: {one}" if item and (one := _values(item, language, verbose)) else ""
    if is_amount(kind, language.words):
        span = values_of(kind)
        return f"a number from {span[0]} to {span[-1]}" if span else "a number"
    if kind is Hex:
        return "a hex, such as C3"
    names = [name for name in map(word.write, values_of(kind)) if name]
    more = len(names) - _VALUES_SHOWN
    if more > 0 and not verbose:
        return f"{', '.join(names[:_VALUES_SHOWN])} and {more} more, which --verbose lists"
    return ", ".join(names) or (getdoc(word.function) or "" if word in language.words else "")


def _section(title: str, lines: Iterable[str]) -> Lines:
    yield from (f"{title}:", *indented(lines), "")
