"""Each way to word a condition or a consequence: the game's phrases, and the kit's own."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, get_args

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.phrases import Consequence, Phrase
from ruleslawyer._authoring.pieces import holders_of, is_counted
from ruleslawyer._language.meanings import Term, Test, Types, constant, membership
from ruleslawyer._language.statements import Statement, is_amount, names_in, several, statements_of
from ruleslawyer._language.step_matcher import Language
from ruleslawyer._language.step_templates import lowered, variations
from ruleslawyer._sentences.cursor import tokens_of
from ruleslawyer._sentences.scope import Scope
from ruleslawyer._support.errors import blaming

#: The placeholder for how many there are of a counted list's noun.
COUNT = "_count"
_HAVING = r"\b(?:has|have|holds?|carries|carry)(?:/\w+)*"
_BEING = r"\bis(?:/are)?\b"


@dataclass(frozen=True)
class Pattern:
    text: str  # a template with no optional parts
    tests: tuple[Test, ...]
    types: Types
    amount: str = ""  # the placeholder that takes "at least 2" and the like
    adjectives: Sequence[str] = ()  # the placeholders in a counted noun
    among: Mapping[str, Any] = field(default_factory=dict)
    #: For a consequence: it makes the tests true, raises or lowers an entry, or calls rules.
    does: str = ""
    only_if: tuple[Test, ...] = ()
    help: str = ""

    @property
    def tokens(self) -> tuple[str, ...]:
        return _tokens(self.text)

    def fits(self, scope: Scope) -> bool:
        """Whether the move has each field that it is about."""
        terms = (term for test in (*self.tests, *self.only_if) for term in test.term.within())
        return all(term.value in scope.types for term in terms if term.sort == "choice")

    @property
    def counts_things(self) -> bool:
        """Whether a bare number in it could mean either "exactly" or "at least"."""
        before, _, after = lowered(self.text).partition(f"{{{self.amount}}}")
        is_measure = re.search(r"\b(?:is|are|game has) $", before) or after.endswith(" left")
        return bool(after.strip()) and not is_measure


_tokens = lru_cache(maxsize=4096)(tokens_of)


def conditions(scope: Scope) -> list[Pattern]:
    declared = (p for p in _declared(scope.language) if p.fits(scope))
    return [*declared, *_about_roles(scope)]


@lru_cache(maxsize=8)
def defaults(language: Language) -> list[Pattern]:
    return [p for statement in language.default_statements for p in _of_statement(statement)]


@lru_cache(maxsize=8)
def raw_fields(language: Language) -> list[Pattern]:
    """What every game can say, even with no phrases of its own."""
    found: list[Pattern] = []
    for name, each in language.notation.fields.items():
        if each.kind:
            keys = [f"key{n}" for n in range(len(each.keys))]
            listed = " for " * bool(keys) + ", ".join(f"{{{key}}}" for key in keys)
            entry = f"{name}[{', '.join(keys)}]" if keys else name
            phrase = Phrase(f"the position's {name}{listed} is {{value}}", f"{entry} == value")
            found += _of_statement(statements_of(phrase, language.notation, language.words)[0])
    return found


@lru_cache(maxsize=8)
def consequences(language: Language) -> list[Pattern]:
    """The game's own come first, as they do all that goes with a change."""
    found = [
        p for mark in language.marks if isinstance(mark, Consequence) for p in _own(language, mark)
    ]
    usual = (each for each in defaults(language) if not each.text.startswith("there "))
    for pattern in (*_declared(language), *usual, *raw_fields(language)):
        left_out = {
            part.value
            for test in pattern.tests
            for part in test.term.parts
            if part.sort in ("name", "any")
        }
        settings = (test.is_setting and not test.term.collection for test in pattern.tests)
        if all(settings) and left_out <= {*names_in(pattern.text)}:
            found += _changes(
                replace(pattern, tests=tuple(_supplied(language, t) for t in pattern.tests))
            )
    return found


def _supplied(language: Language, test: Test) -> Test:
    """Pieces are gained from the one field that only counts each kind, and are lost to it."""
    for kind, holders in holders_of(language.notation.position).items():
        supplies = [field.name for field in holders if is_counted(field) and len(field.keys) == 1]
        keys = tuple(part for part in test.term.parts if part.type is kind)
        is_held = any(field.name == test.term.value and is_counted(field) for field in holders)
        if is_held and not test.supply and len(supplies) == 1 and supplies != [test.term.value]:
            return replace(test, supply=Term("field", supplies[0], int, keys[-1:]))
    return test


def _changes(pattern: Pattern) -> Iterator[Pattern]:
    counts = pattern.amount and len(pattern.tests) == 1
    verbs = [(_BEING, "becomes", "set")] * (len(pattern.tests) == 1)
    if counts and re.search(f"{_HAVING} {{{pattern.amount}}}", pattern.text):
        verbs = [(_HAVING, "gains/gets/receives", "raise"), (_HAVING, "loses/pays", "lower")]
    elif counts and re.search(f"{_BEING} {{{pattern.amount}}}", pattern.text):
        verbs += [(_BEING, "rises/increases by", "raise"), (_BEING, "falls/drops by", "lower")]
    for verb, instead, does in verbs:
        found = re.search(f"{verb}(?! to )", pattern.text)
        if found and f"{{{pattern.amount}}}" not in pattern.text[: found.start()]:
            yield replace(pattern, text=re.sub(verb, instead, pattern.text, count=1), does=does)


def _own(language: Language, declared: Consequence) -> Iterator[Pattern]:
    """A placeholder that the rules don't take says how many times."""
    with blaming(declared.place):
        texts = [each for text in several(declared.says) for each in variations(text)]
        types: Types = dict.fromkeys(name for text in texts for name in names_in(text))
        does, only_if = (
            language.notation.tests(e, types) for e in (declared.does, declared.only_if)
        )
    times = next((name for name, kind in types.items() if kind is None), "")
    for text in texts:
        yield Pattern(
            text, does, types | {times: int}, times, (), {}, "call", only_if, declared.help
        )


@lru_cache(maxsize=8)
def _declared(language: Language) -> list[Pattern]:
    offered = (each for each in language.statements if not each.phrase.steps_only)
    return [pattern for statement in offered for pattern in _of_statement(statement)]


def _of_statement(statement: Statement) -> Iterator[Pattern]:
    among, types = statement.phrase.among, statement.types | {COUNT: int}
    if any(test.term.is_whole and test.other.sort != "constant" for test in statement.tests):
        yield from _holding(statement)
        return
    for text in (each for whole in statement.texts for each in variations(whole)):
        named = names_in(text)
        for noun in statement.nouns:
            test = replace(noun.test, comparison=ast.Eq, other=Term("name", COUNT, int))
            for one in variations(noun.text):
                said = lowered(text).replace(f"{{{statement.counted}}}", f"{{{COUNT}}} {one}")
                yield Pattern(said, (test,), types, COUNT, names_in(one), among)
        if statement.tests:
            tests = (t for t in statement.tests if t.other.sort != "name" or t.other.value in named)
            amount = next((name for name in named if statement.is_number(name)), "")
            yield Pattern(text, tuple(tests), types, amount, (), among)


def _holding(statement: Statement) -> Iterator[Pattern]:
    """In a sentence, "North's hand holds QS" says nothing of what else it holds."""
    match statement.tests:
        case [Test(whole, ast.Eq, Term("name", name))]:
            (kind,) = get_args(whole.type)
            test, types = (
                membership(Term("name", name, kind), whole),
                statement.types | {name: kind},
            )
            for text in (each for one in statement.texts for each in variations(one)):
                yield Pattern(text, (test,), types, "", (), statement.phrase.among)


def _about_roles(scope: Scope) -> Iterator[Pattern]:
    for kind in dict.fromkeys(role.type for role in scope.roles):
        one, other = Term("name", "role", kind), Term("name", "value", kind)
        types = {"role": kind, "value": kind}
        is_named = not is_amount(kind, scope.language.words)
        if is_named or any(word.type == kind for word in scope.language.words):
            labels = (f"{role.field} " for role in scope.roles if role.type == kind and role.field)
            for label in ("", *(() if is_named else labels)):  # as in "is Player 1"
                yield Pattern(f"{{role}} is {label}{{value}}", (Test(one, ast.Eq, other),), types)
        else:
            yield Pattern("{role} is {value}", (Test(one, ast.Eq, other),), types, "value")
        yield Pattern("there is {role}", (Test(constant(True), ast.Eq, constant(True)),), types)
    for name, kind in scope.several.items():
        test, noun = (
            Test(Term("name", "value", kind), ast.In, Term("choice", name, kind)),
            name.replace("_", " "),
        )
        for text in (f"{{value}} is among/in the {noun}", f"the {noun} include/includes {{value}}"):
            yield Pattern(text, (test,), {"value": kind})
    if scope.language.has_hexes:
        one, near = Term("name", "role", Hex), Term("near", None, Hex, (Term("name", "hex", Hex),))
        for words in ("next to", "adjacent to", "beside", "a neighbour of"):
            types = {"role": Hex, "hex": Hex}
            yield Pattern(f"{{role}} is {words} {{hex}}", (Test(one, ast.In, near),), types)
