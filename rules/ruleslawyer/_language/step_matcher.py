"""A game's step language: matches text to its one definition, and carries it out."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from difflib import SequenceMatcher, get_close_matches
from functools import cached_property, lru_cache, partial
from inspect import getdoc
from typing import Any, Protocol, get_type_hints

from ruleslawyer._authoring.board import Board, Hex, Location
from ruleslawyer._authoring.move_phrases import usual_phrase
from ruleslawyer._authoring.phrases import Declaration, Names, Phrase
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move, choices_of, place_of
from ruleslawyer._authoring.steps import Hook, HookName, Mark, StepMark, StepRole, Word
from ruleslawyer._code.declarations import Code
from ruleslawyer._formats.model import Keyword, Step
from ruleslawyer._language.attributes import Attribute, attribute_phrases
from ruleslawyer._language.default_phrases import default_phrases
from ruleslawyer._language.meanings import Notation
from ruleslawyer._language.phrase_steps import arrange, verify
from ruleslawyer._language.placeholders import words_for
from ruleslawyer._language.statements import Statement, statements_of
from ruleslawyer._language.step_templates import PLACEHOLDER, Template, hexes_in, lowered, template
from ruleslawyer._support.errors import InputError, Mismatch, Problem, input_error, refuse
from ruleslawyer._support.memo import by_class
from ruleslawyer._support.text import plain

STEP_CHARACTERS = 20_000
_LIKE_ENOUGH = 0.6  # for a phrase to be offered as what was meant


class _Playable(Protocol):
    """What this module uses of a `Game`."""

    @property
    def position(self) -> Position: ...
    def play(self, move: Move) -> None: ...


class UnknownStep(InputError):
    """Text that is no phrase of the language."""


@dataclass(frozen=True)
class Definition:
    use: StepRole
    text: str
    template: Template
    function: Callable[..., Any]  # takes the game, then the placeholders
    extras: tuple[str, ...] = ()  # "table" and "doc_string", if it takes them
    help: str = ""
    statement: Statement | None = None  # the declared phrase that it comes from
    is_default: bool = False

    @property
    def is_declared(self) -> bool:
        return self.statement is not None

    @property
    def keyword(self) -> Keyword:
        return "when" if self.use == "move" else self.use


@dataclass(frozen=True)
class StepMatch:
    definition: Definition
    values: Mapping[str, Any]
    hexes: tuple[Hex, ...]


class Language:
    def __init__(
        self,
        moves: tuple[type[Move], ...],
        marks: tuple[Mark, ...],
        code: Code,
        attributes: tuple[Attribute, ...],
    ) -> None:
        self.marks, self._moves, self._code, self._attributes = marks, moves, code, attributes
        self.words = words = [mark for mark in marks if isinstance(mark, Word)]
        words += [word for mark in marks if isinstance(mark, Names) for word in words_for(mark)]
        phrases = (mark for mark in marks if isinstance(mark, Phrase))
        self.statements = [s for each in phrases for s in statements_of(each, self.notation, words)]
        self.definitions = [_phrase(mark, words) for mark in marks if isinstance(mark, StepMark)]
        self.definitions += [_move(m, words) for m in moves if m.says not in ("", usual_phrase(m))]
        own = {(each.use, each.text) for each in self.definitions}
        declared = (each for statement in self.statements for each in _steps_of(statement))
        self.definitions += [each for each in declared if (each.use, each.text) not in own]
        # A text can match a definition only if it has that definition's longest word.
        self._clues = [(max(d.template.needs, key=len, default=""), d) for d in self.definitions]
        self._hooks = {mark.job: mark.function for mark in marks if isinstance(mark, Hook)}
        self.match = lru_cache(maxsize=8192)(self._match)

    @cached_property
    def notation(self) -> Notation:
        position = next(iter(self._code.subclasses(Position)), Position)
        return Notation(position, (source.rule for source in self._code.sources), self._attributes)

    @cached_property
    def default_statements(self) -> list[Statement]:
        """About the fields that none of the game's own phrases can set.

        A game that writes its own witnesses has chosen its words, so it gets none.
        """
        if self.hook("givens") or self.hook("thens"):
            return []
        own = (each for each in self.statements if each.is_setting)
        said = {term.value for each in own for term in each.terms if term.sort == "field"}
        phrases = (
            *default_phrases(self.notation.fields, said),
            *attribute_phrases(self._attributes),
        )
        return [s for each in phrases for s in statements_of(each, self.notation, self.words)]

    @cached_property
    def defaults(self) -> list[Definition]:
        """The steps that are tried only if none of the `definitions` matches."""
        own = {(each.use, each.text) for each in self.definitions}
        found = [_move(m, self.words) for m in self._moves if m.says == usual_phrase(m)]
        found += [each for statement in self.default_statements for each in _steps_of(statement)]
        return [replace(d, is_default=True) for d in found if (d.use, d.text) not in own]

    @cached_property
    def places(self) -> list[type]:
        """The maps, grids and tracks that its fields are about."""
        types = (t.base for f in self.notation.fields.values() for t in (*f.keys, f.kind) if t)
        return [kind for kind in dict.fromkeys(types) if issubclass(kind, Location)]

    @cached_property
    def has_hexes(self) -> bool:
        types = [t for f in self.notation.fields.values() for t in (*f.keys, f.kind) if t]
        types += [t for move in self._moves for t in choices_of(move).values()]
        return any(each.base is Hex for each in types)

    @cached_property
    def rule_names(self) -> set[str]:
        """The rules that its declarations call."""
        declared = (repr(vars(mark)) for mark in self.marks if isinstance(mark, Declaration))
        return {name for text in declared for name in re.findall(r"(\w+)\(", text)}

    def hook(self, job: HookName) -> Callable[..., Any] | None:
        return self._hooks.get(job)

    def perform(self, game: _Playable, step: Step) -> None:
        match = self.match(step.keyword, step.text)
        definition = match.definition
        extras = {name: getattr(step, name) for name in definition.extras}
        for name in ("table", "doc_string"):
            if getattr(step, name) is not None and name not in extras:
                cause = f"This step takes no {name.replace('_', ' ')}, so it would be ignored."
                raise input_error(cause, "Remove it, or write what it says as steps.")
        refuse(off_board(game.position.board, match.hexes) if match.hexes else ())
        try:
            result = definition.function(game, **match.values, **extras)
        except ValueError as error:
            raise input_error(str(error)) from error
        if definition.use == "move":
            self.prepare(game, result)
            game.play(result)
        elif result is not None and result is not True:
            # A step that returns its verdict must fail on False, and on anything else unexpected.
            raise Mismatch(f'What "{step.text}" returns', "True or nothing", repr(result))

    def hexes_named(self, step: Step) -> list[Hex]:
        """The hexes in a step, and in any move that it quotes."""
        match = self.match(step.keyword, step.text)
        quoted = [value for value in match.values.values() if type(value) is str]
        labels = re.findall(r"\b[A-Za-z]{1,2}[1-9]\d?\b", " ".join(quoted), re.ASCII)
        return [*match.hexes, *map(Hex.named, labels)]

    def is_phrase(self, text: str) -> bool:
        text = plain(text).removesuffix(".")[:STEP_CHARACTERS]
        return any(each.template.fullmatch(text) for each in (*self._likely(text), *self.defaults))

    def has_step(self, keyword: Keyword, text: str) -> bool:
        """It spares working out a hint."""
        text = plain(text).removesuffix(".").rstrip()
        if len(text) > STEP_CHARACTERS:
            return True  # `match` refuses it
        return any(_matches(keyword, text, some) for some in (self._likely(text), self.defaults))

    def prepare(self, game: _Playable, move: Move | None = None) -> None:
        """Play the bookkeeping that comes before this move, or before any player's move."""
        if hook := self.hook("before move"):
            hook(game, move)

    def read_move(self, game: _Playable, text: str) -> Move | None:
        """The move that a phrase names, or None if the phrase stands for several."""
        match = self.match("when", text)
        definition = match.definition
        return definition.function(game, **match.values) if definition.use == "move" else None

    def _match(self, keyword: Keyword, text: str) -> StepMatch:
        text = plain(text).removesuffix(".").rstrip()
        if len(text) > STEP_CHARACTERS:
            raise input_error(f"A step may have {STEP_CHARACTERS:,} characters.", "Split it up.")
        # A step that is written out as a function comes before one from a `Phrase`.
        likely = self._likely(text)
        matches = (
            _matches(keyword, text, (each for each in likely if not each.is_declared))
            or _matches(keyword, text, (each for each in likely if each.is_declared))
            or _matches(keyword, text, self.defaults)
        )
        if len(matches) > 1:
            both = " and ".join(f'"{match.definition.text}"' for match in matches)
            raise input_error(
                f'"{text}" matches more than one step: {both}.', "Reword one of them."
            )
        if not matches:
            cause = f'There is no {keyword.title()} step "{text}".'
            raise UnknownStep(Problem(cause, self._hint(keyword, text)))
        return matches[0]

    def _likely(self, text: str) -> list[Definition]:
        text = text.lower()
        return [each for clue, each in self._clues if clue in text]

    def _hint(self, keyword: Keyword, text: str) -> str:
        for each in (*self.definitions, *self.defaults):
            if each.template.fullmatch(text):
                return f"That phrase is a {each.keyword.title()}: change the keyword."
        if not (nearest := self.nearest(text, (keyword,))):
            return "The game has no steps yet."
        fitting = (each for each in (*self.definitions, *self.defaults) if each.keyword == keyword)
        if mended := next(filter(None, map(partial(_respelt, text), fitting)), ""):
            return f'Did you mean "{mended}"?'
        if _likeness(text, nearest) < _LIKE_ENOUGH:
            return "Nothing is close: `ruleslawyer steps` lists them."
        return f'Did you mean "{nearest.text}"?'

    def nearest(self, text: str, keywords: Collection[Keyword]) -> Definition | None:
        fitting = (each for each in (*self.definitions, *self.defaults) if each.keyword in keywords)
        return max(fitting, key=partial(_likeness, text), default=None)


def _respelt(text: str, definition: Definition) -> str:
    """The text with a misspelt name put right, if that makes it this phrase."""
    if not all(word in text.lower() for word in definition.template.needs):
        return ""
    patterns = " ".join(word.pattern for word in definition.template.words.values())
    names = [*{*re.findall(r"[^\W\d]{3,}", patterns)}]
    for typed in re.findall(r"[^\W\d]{3,}", text[:200]):
        for name in get_close_matches(typed.lower(), names, 1, 0.75):
            mended = text.replace(typed, name.title() if typed[0].isupper() else name)
            if definition.template.fullmatch(mended):
                return mended
    return ""


def _likeness(text: str, definition: Definition) -> float:
    """Of the text to the phrase, once that is filled in with whatever values the text has."""
    typed = rest = text[:200].lower()

    def value(placeholder: re.Match[str]) -> str:
        nonlocal rest
        word = definition.template.words.get(placeholder[1])
        found = word and re.search(rf"(?<!\w)(?:{word.pattern})(?!\w)", rest, re.IGNORECASE)
        if not found:
            return "_"
        rest = rest[found.end() :]
        return found[0]

    shape = re.sub(r"/[\w'-]+|\([^()]*\)", "", definition.text.lower())
    return SequenceMatcher(None, typed, PLACEHOLDER.sub(value, shape)).ratio()


language_of = by_class(Language)


def _matches(keyword: Keyword, text: str, among: Iterable[Definition]) -> list[StepMatch]:
    try:
        return [
            StepMatch(each, values, tuple(hexes_in(list(values.values()))))
            for each in among
            if each.keyword == keyword and (values := each.template.read(text)) is not None
        ]
    except ValueError as error:
        raise input_error(str(error)) from None


def _phrase(phrase: StepMark, words: list[Word]) -> Definition:
    function = phrase.function
    types = get_type_hints(function, include_extras=True)
    extras = tuple(name for name in ("table", "doc_string") if name in types)
    pattern = template(phrase.template, types, words, place_of(function))
    return Definition(
        phrase.use, phrase.template, pattern, function, extras, getdoc(function) or ""
    )


def _steps_of(statement: Statement) -> Iterator[Definition]:
    if not statement.is_about_a_move:
        for text in statement.texts:
            pattern, help = statement.template(text), statement.phrase.help
            step = Definition(
                "then", lowered(text), pattern, partial(verify, statement), (), help, statement
            )
            yield step
            if statement.is_setting and not all(test.term.is_total for test in statement.all_tests):
                yield replace(step, use="given", function=partial(arrange, statement))


def _move(move: type[Move], words: list[Word]) -> Definition:
    pattern = template(move.says, get_type_hints(move, include_extras=True), words, None)
    return Definition("move", move.says, pattern, lambda _, **choices: move(**choices))


def off_board(board: Board, hexes: Collection[Hex]) -> Iterator[Problem]:
    for h in (each for each in hexes if each not in board.near):
        nearest = min(board.hexes, key=partial(board.straight_distance, h), default=None)
        fix = f"The nearest is {nearest}." if board.hexes else "This position has no board."
        yield Problem(f"There is no hex {h} on this board.", fix)
