"""The Givens and Thens that an editor can choose about a place or a piece, without typing."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from math import prod
from typing import Any, get_args, get_origin

from ruleslawyer._authoring.board import Board, Hex, Location
from ruleslawyer._authoring.pieces import Conserved
from ruleslawyer._authoring.steps import Word
from ruleslawyer._engine import builtin_steps
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._formats.model import Keyword, Step
from ruleslawyer._language.phrase_steps import arrange
from ruleslawyer._language.placeholders import required, values_of, word_of
from ruleslawyer._language.statements import Item, Statement, names_in, several
from ruleslawyer._language.step_matcher import Definition, Language
from ruleslawyer._language.step_templates import lowered, variations, written
from ruleslawyer._scenarios.writer import givens_changing
from ruleslawyer._support.errors import InputError, RulesLawyerError, input_error
from ruleslawyer._table.pointing import thing_named, words_in
from ruleslawyer._table.script import after

#: Ways to fill in a phrase that are offered, about a pick and about the game as a whole.
_MOST_LINES, _MOST_GENERAL = 64, 12
GAP = "…"


@dataclass(frozen=True, eq=False)
class Form:
    """A phrase with gaps to fill."""

    definition: Definition
    language: Language
    board: Board

    @cached_property
    def text(self) -> str:
        own = self.definition.statement
        return own.texts[0] if own else self.definition.text

    @cached_property
    def needed(self) -> list[str]:
        return names_in(variations(self.text)[-1])

    @cached_property
    def gaps(self) -> dict[str, dict[str, Any]]:
        """The values of each, by their words. One that takes a number or a list has none."""
        words = self.definition.template.words
        return {name: self._values(name, words[name]) for name in names_in(self.text)}

    @cached_property
    def label(self) -> str:
        return written(self.text, {name: f"‹{name}›" for name in self.gaps})

    def filled(self, words: Mapping[str, str]) -> str:
        counts = {name for name, word in words.items() if not self.gaps[name]}
        plural = {name for name in counts if words[name].isdecimal() and words[name] != "1"}
        return written(self.text, words, plural)

    def _values(self, name: str, word: Word) -> dict[str, Any]:
        kind, statement = required(word.type), self.definition.statement
        if get_origin(kind) is list and not (statement and name not in statement.keys):
            (kind,) = get_args(kind)
            word = word_of(kind, self.language.words) or word
        among = statement.phrase.among.get(name) if statement else None
        values = among or (self.board.hexes if kind is Hex else values_of(kind))
        return {word.write(value): value for value in values if word.write(value)}


@lru_cache(maxsize=12)
def forms(language: Language, keyword: Keyword, board: Board) -> list[Form]:
    """Each phrase once, less those that begin a position."""
    openings = (builtin_steps.a_setup, builtin_steps.a_blank_board, builtin_steps.a_blank_position)
    own = {
        each.text: Form(each, language, board)
        for each in reversed([*language.definitions, *language.defaults])
        if each.keyword == keyword and each.function not in openings and not each.extras
        if not each.statement or lowered(each.statement.texts[0]) == each.text
    }
    return [*own.values()][::-1]


@dataclass(frozen=True)
class Choices:
    """Some ways to fill in one phrase, by the words that tell them apart."""

    label: str
    lines: dict[str, str]
    is_a_denial: bool  # it says that something isn't so


@dataclass(frozen=True)
class Count:
    """A number that can be raised or lowered. The lines give one less, the same and one more."""

    label: str
    value: int
    lines: tuple[str, str, str]


def offers(game: Game[Any], keyword: Keyword, name: str) -> tuple[list[Count], list[Choices]]:
    """About the place or the piece of this name; or, with no name, about the game."""
    about = words_in(name) if name else ""
    own = forms(game.rules.language, keyword, game.position.board)
    own = [form for form in own if form.definition.function.__module__ != builtin_steps.__name__]
    counts = [count for form in own for count in _counts(form, game, about)]
    choices = [each for form in own if (each := _choices(form, about))]
    labels = [*(each.label for each in counts), *(each.label for each in choices)]
    if about and any(about in words_in(label) for label in labels):
        counts = [each for each in counts if about in words_in(each.label)]
        choices = [each for each in choices if about in words_in(each.label)]
    return counts, choices


def things(game: Game[Any]) -> list[str]:
    """The cards, units and the like that Givens name, which a picture may not show yet."""
    language = game.rules.language
    gaps = (
        gap for form in forms(language, "given", game.position.board) for gap in form.gaps.values()
    )
    pairs = (pair for gap in gaps for pair in gap.items() if _is_a_thing(gap, pair[1]))
    own = (word for word, v in pairs if thing_named(language, v) and not isinstance(v, Location))
    return [*dict.fromkeys(own)]


def _is_a_thing(gap: Mapping[str, Any], value: Any) -> bool:
    """A short list of anything but cards or pieces is more likely to be of phases, or the like."""
    return len(gap) > _MOST_GENERAL or isinstance(value, Conserved)


def is_so(game: Game[Any], line: str) -> bool:
    if game.rules.language.has_step("then", line):
        with suppress(RulesLawyerError, AssertionError):
            return bool(after(game, [Step("then", line)]))
    return False


def steps_to_arrange(game: Game[Any], line: str) -> list[Step]:
    """If the phrase refuses to overwrite what is there, plainer steps do it."""
    step, match = Step("given", line), game.rules.language.match("given", line)
    statement = match.definition.statement
    try:
        after(game, [step])
        return [step]
    except InputError:
        if not (statement and statement.phrase.before):
            raise
    wanted = game.copy()
    unguarded = replace(statement, phrase=replace(statement.phrase, before=None))
    try:
        arrange(unguarded, wanted, **match.values)
    except ValueError as error:
        raise input_error(str(error)) from None
    return givens_changing(game.rules, game.position, wanted.position)


def _narrowed(form: Form, names: Sequence[str], about: str) -> tuple[list[list[str]], bool]:
    """The words for each gap, of which one may be fixed by the pick; and whether any is."""
    options, used = [], set[str]()
    for name in names:
        named = [w for w in form.gaps[name] if w not in used and words_in(w) in about]
        used.update(longest := sorted(named, key=len)[-1:])
        options.append(longest or [*form.gaps[name]])
    return options, bool(used) or bool(about and about in words_in(form.label))


def _choices(form: Form, about: str) -> Choices | None:
    options, is_about_it = _narrowed(form, form.needed, about)
    ways, statement = prod(map(len, options)), form.definition.statement
    if not 0 < ways <= (_MOST_LINES if about else _MOST_GENERAL) or is_about_it != bool(about):
        return None
    if statement and _amount(form) and statement.is_setting:
        return None  # it is a count
    fixed = {name: own[0] for name, own in zip(form.needed, options, strict=True) if len(own) == 1}
    lines = {}
    for words in product(*options):
        filled = dict(zip(form.needed, words, strict=True))
        lines[", ".join(w for name, w in filled.items() if name not in fixed)] = form.filled(filled)
    is_a_denial = bool(statement and statement.texts == several(statement.phrase.otherwise))
    return Choices(form.filled(dict.fromkeys(form.needed, GAP) | fixed), lines, is_a_denial)


def _amount(form: Form) -> str:
    """The gap that says how many, if it has just one."""
    statement = form.definition.statement
    assert statement
    amounts = [n for n in form.needed if n == statement.counted or statement.is_number(n)]
    return amounts[0] if len(amounts) == 1 else ""


def _counts(form: Form, game: Game[Any], about: str) -> Iterator[Count]:
    statement = form.definition.statement
    if not (statement and statement.is_setting and (amount := _amount(form))):
        return
    names = [name for name in form.needed if name != amount]
    options, is_about_it = _narrowed(form, names, about)
    if prod(map(len, options)) > _MOST_GENERAL or (
        about and not (is_about_it or statement.counted)
    ):
        return
    if statement.counted and not about and names:
        return
    for words in product(*options):
        values = {name: form.gaps[name][word] for name, word in zip(names, words, strict=True)}
        if statement.counted:
            is_general = not about and not names
            yield from _pieces(form, game, values, "" if is_about_it or is_general else about)
            continue
        tests = (test for test in statement.tests if test.other.value == amount)
        entries = [e for t in tests for e in statement.entries(t.term, game.position, values)]
        if len(entries) == 1 and type(now := entries[0].get(game.position)) is int:
            less, same, more = (statement.said(values | {amount: now + n}) for n in (-1, 0, 1))
            yield Count(statement.said(values, leaving=amount), now, (less * (now > 0), same, more))


def _pieces(form: Form, game: Game[Any], values: dict[str, Any], about: str) -> Iterator[Count]:
    """A count for each kind of piece in a list, or just for the one that the pick is `about`."""
    statement = form.definition.statement
    assert statement
    held = {
        item: e.get(game.position) for e, item in statement.items(game.position, values).items()
    }

    def line(item: Item, count: int) -> str:
        others = {each: n for each, n in held.items() if n} if statement.phrase.only else {}
        listed = {each: n for each, n in (others | {item: count}).items() if n or not others}
        if statement.opposite and statement.phrase.only and not any(listed.values()):
            return statement.opposite.said(values)
        return statement.said(values | {statement.counted: listed}) * (count >= 0)

    for item, now in held.items():
        if (words_in(noun := _noun(statement, item)) in about) or not about:
            less, same, more = (line(item, now + n) for n in (-1, 0, 1))
            label = statement.said(values, leaving=statement.counted).replace(GAP, noun)
            yield Count(label, now, (less * (now > 0), same, more))


@lru_cache(maxsize=4096)
def _noun(statement: Statement, item: Item) -> str:
    return statement.shown(statement.counted, {item: 1}).removeprefix("1 ")
