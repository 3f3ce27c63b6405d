"""A declared phrase with its meaning worked out, and the entries of a position that it reads."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product, starmap
from typing import Any

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.field_types import FieldType, field_type_of
from ruleslawyer._authoring.phrases import Phrase, Templates
from ruleslawyer._authoring.position import NO_BOARD, Entry, Position, fields_of
from ruleslawyer._authoring.steps import Word
from ruleslawyer._authoring.words import listed, plural
from ruleslawyer._language.meanings import Comparison, Notation, Term, Test, Types, constant
from ruleslawyer._language.placeholders import counted_list, or_plural, word_of
from ruleslawyer._language.step_templates import PLACEHOLDER, Template, lowered, template, written
from ruleslawyer._support.errors import blaming, input_error

_DENIALS: dict[Comparison, Comparison] = {ast.Eq: ast.NotEq, ast.Lt: ast.GtE, ast.Gt: ast.LtE}
_DENIALS |= {denial: comparison for comparison, denial in _DENIALS.items()}
Values = Mapping[str, Any]
#: A thing in a counted list: which of the nouns, and the values of that noun's placeholders.
Item = tuple[int, tuple[tuple[str, Any], ...]]


@dataclass(frozen=True)
class Noun:
    text: str
    test: Test  # only its term and its supply count


@dataclass(frozen=True, eq=False)
class Statement:
    """It has either `tests`, or `nouns` for the placeholder that is its `counted` list."""

    phrase: Phrase
    texts: tuple[str, ...]
    types: Types
    words: Sequence[Word]
    tests: tuple[Test, ...] = ()
    nouns: tuple[Noun, ...] = ()
    counted: str = ""
    opposite: "Statement | None" = None

    @cached_property
    def all_tests(self) -> tuple[Test, ...]:
        return (*self.tests, *(noun.test for noun in self.nouns))

    @cached_property
    def terms(self) -> list[Term]:
        return [
            t for test in self.all_tests for side in (test.term, test.other) for t in side.within()
        ]

    @cached_property
    def is_about_a_move(self) -> bool:
        return any(term.sort == "choice" for term in self.terms)

    @cached_property
    def is_setting(self) -> bool:
        return all(test.is_setting for test in self.all_tests)

    @cached_property
    def keys(self) -> list[str]:
        """The placeholders that say what it is about, rather than what is so of that."""
        used = {t.value for test in self.all_tests for t in test.term.within() if t.sort == "name"}
        return [name for name in names_in(self.texts[0]) if name in used]

    @cached_property
    def kinds(self) -> Mapping[str, FieldType | None]:
        return {name: field_type_of(each) for name, each in self.types.items()}

    def word(self, name: str) -> Word:
        word = word_of(self.types[name], self.words)
        assert word
        return word

    def is_number(self, name: str) -> bool:
        """Whether the placeholder is an amount, rather than a number that names something."""
        kind, is_labelled = self.types[name], f"{name} {{{name}}}" in self.texts[0].lower()
        is_name = name in self.keys or (is_labelled and any(w.type == kind for w in self.words))
        return not is_name and is_amount(kind, self.words)

    def values_of(self, term: Term, board: Board) -> Sequence[Any]:
        """What a key ranges over."""
        own = self.kinds[term.value] if term.value in self.kinds else field_type_of(term.type)
        kind = own or FieldType(int)
        return list(self.phrase.among.get(term.value) or kind.values(board))

    def entries(self, term: Term, s: Position, values: Values) -> list[Entry]:
        """One, unless a key is left out."""
        keys = (
            [part.value]
            if part.sort == "constant"
            else [values[part.value]]
            if part.value in values
            else self.values_of(part, s.board)
            for part in term.parts
        )
        return [*starmap(fields_of(type(s))[term.value].at, product(*keys))]

    def choices(self, names: Sequence[str], board: Board) -> Iterator[dict[str, Any]]:
        """Each way to fill in these placeholders."""
        options = (self.values_of(Term("name", name, None), board) for name in names)
        return (dict(zip(names, each, strict=True)) for each in product(*options))

    def items(self, s: Position, values: Values) -> dict[Entry, Item]:
        """The entries that its list covers, each with the first noun that means just that one."""
        found: dict[Entry, Item] = {}
        for n, noun in enumerate(self.nouns):
            names = names_in(noun.text)
            if all(
                p.sort == "constant" or p.value in (*values, *names) for p in noun.test.term.parts
            ):
                for own in self.choices(names, s.board):
                    (entry,) = self.entries(noun.test.term, s, {**values, **own})
                    found.setdefault(entry, (n, tuple(own.items())))
        return found

    def said(self, values: Values, leaving: str = "") -> str:
        """The phrase filled in, but for any placeholder that it is `leaving` as a gap."""
        shown = {name: self.shown(name, value) for name, value in values.items()}
        counts = {n: sum(v.values()) if n == self.counted else v for n, v in values.items()}
        several = {
            n for n, v in counts.items() if (n == self.counted or self.is_number(n)) and v != 1
        }
        return written(self.texts[0], shown | {leaving: "…"}, several)

    def shown(self, name: str, value: Any) -> str:
        if name == self.counted:
            return listed(self._some(*each) for each in value.items())
        text = self.word(name).write(value)
        return text[:1].upper() + text[1:] if f"{{{name.capitalize()}}}" in self.texts[0] else text

    def _some(self, item: Item, count: int) -> str:
        text, shown = self.nouns[item[0]].text, {n: self.word(n).write(v) for n, v in item[1]}
        if count != 1 and text.endswith("}"):
            last = names_in(text)[-1]
            shown[last] = plural(shown[last])
        return written(f"{{_}} {text}", {"_": str(count), **shown}, {"_"} if count != 1 else ())

    def template(self, text: str) -> Template:
        """A key before "is/are" or "holds/hold" may be a list."""
        types, text = dict(self.types), lowered(text)
        for name in (
            name for name in self.keys if re.search(f"{{{name}}} (is/are|holds/hold)", text)
        ):
            types[name] = list[types[name]]  # type: ignore[valid-type]
        if self.counted:
            types[self.counted] = counted_list(self._item())
        return template(text, types, self.words, self.phrase.place)

    def _item(self) -> Word:
        templates = []
        for noun in self.nouns:
            last = names_in(noun.text)[-1:] if noun.text.endswith("}") else []
            types = self.types | {name: or_plural(self.word(name)) for name in last}
            templates.append(template(lowered(noun.text), types, self.words, self.phrase.place))

        def read(text: str) -> Item:
            found = ((n, each.read(text)) for n, each in enumerate(templates))
            n, values = next((n, values) for n, values in found if values is not None)
            usual = {k: v for k, v in self.phrase.usually.items() if k in templates[n].words}
            return n, tuple(sorted((usual | values).items()))

        unnamed = (re.sub(r"\(\?P<\w+>", "(?:", each.pattern) for each in templates)
        return Word(None, "|".join(unnamed), read)


def statements_of(phrase: Phrase, notation: Notation, words: Sequence[Word]) -> list[Statement]:
    """The phrase, and its opposite if it has one."""
    with blaming(phrase.place):
        texts = several(phrase.says)
        types: Types = dict.fromkeys(name for text in texts for name in names_in(text))
        if isinstance(phrase.means, str):
            main = Statement(phrase, texts, types, words, notation.tests(phrase.means, types))
        else:
            types |= dict.fromkeys(name for noun in phrase.means for name in names_in(noun))
            nouns = tuple(Noun(n, *notation.tests(m, types)[:1]) for n, m in phrase.means.items())
            counted = next((name for name, kind in types.items() if kind is None), "")
            main = Statement(phrase, texts, types, words, (), nouns, counted)
            if not counted or not all(
                noun.test.term.is_entry or main.is_about_a_move for noun in nouns
            ):
                fix = "Give it a placeholder for the list, and each noun a field."
                raise input_error(f'"{texts[0]}" has nouns that it can\'t count.', fix)
        for name in (
            n for n, kind in types.items() if n != main.counted and not word_of(kind, words)
        ):
            fix = "Use it in the meaning: as a key, as an annotated argument, or after `==`."
            raise input_error(f'{{{name}}} in "{texts[0]}" has no type.', fix)
        if not phrase.otherwise:
            return [main]
        opposite = _opposite(main)
        return [replace(main, opposite=opposite), replace(opposite, opposite=main)]


def _opposite(main: Statement) -> Statement:
    if len(main.tests) > 1:
        raise input_error("A phrase with several tests has no one opposite.", "Declare it too.")

    texts = several(main.phrase.otherwise)

    def denied(test: Test) -> Test:
        kind, other = field_type_of(test.term.type) or FieldType(bool), test.other
        if main.counted or (other.sort == "name" and other.value not in names_in(texts[0])):
            if (empty := test.term.collection) and test.term.is_whole:
                return replace(test, comparison=ast.Eq, other=constant(empty()))
            if not kind.optional and kind.base is not int:
                cause = f'"{texts[0]}" has no meaning, as {{{other.value}}} can\'t be zero or None.'
                raise input_error(cause, "Declare it as a phrase of its own.")
            return replace(test, comparison=ast.Eq, other=constant(None if kind.optional else 0))
        if isinstance(other.value, bool):
            return replace(test, other=constant(not other.value))
        return replace(test, comparison=_DENIALS[test.comparison])

    tests = tuple(map(denied, main.all_tests))
    return replace(main, texts=texts, tests=tests, nouns=(), counted="")


def is_amount(kind: Any, words: Sequence[Word]) -> bool:
    """Whether it is a number that is written as one, rather than by a name."""
    found, word = field_type_of(kind), word_of(kind, words)
    if not found or not word or found.base is not int or found.optional:
        return False
    return word.write(last := (found.values(NO_BOARD) or [0])[-1]) == str(last)


def several(templates: Templates) -> tuple[str, ...]:
    return (templates,) if isinstance(templates, str) else templates


def names_in(text: str) -> list[str]:
    return PLACEHOLDER.findall(lowered(text))
