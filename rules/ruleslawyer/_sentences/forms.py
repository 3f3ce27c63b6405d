"""The forms of sentence: restrictions, exceptions, numbers, consequences and invariants."""

import ast
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, TypeVar

from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import listed
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.changes import changes
from ruleslawyer._sentences.conditions import Condition, ConditionReader
from ruleslawyer._sentences.cursor import Cursor, Progress, tokens_of
from ruleslawyer._sentences.matching import counts
from ruleslawyer._sentences.scope import Scope, Thing
from ruleslawyer._support.errors import InputError, Problem, input_error
from ruleslawyer._support.limits import SENTENCE_WORDS
from ruleslawyer._support.text import spaced

T = TypeVar("T")
Alteration = Literal["more", "less", "at most", "at least", "outright"]
Form = Literal["restriction", "exception", "number", "consequence", "invariant"]
_IF = ("if", "when/whenever/while/where")
_FORBIDDEN = (
    "is forbidden",
    "is illegal/banned/prohibited",
    "is not/never allowed/permitted/legal/possible",
    "can/may/must not be taken/made/used/played/done",
)
_ALLOWED = ("is allowed/permitted/legal/possible", "can/may be taken/made/used/played/done")
_ONLY_ALLOWED = (
    "is only allowed/permitted/legal/possible",
    "can/may only be taken/made/used/played",
)
_JUST_ALLOWED = (
    "A sentence can't just allow a move, as it doesn't say which restriction gives way.",
    "Under that restriction's clause, write \"This doesn't apply if …\".",
)
_THIS = ("this", "this/the rule/clause/restriction", "it")
_PAST = {
    "was": "is",
    "were": "are",
    "held": "holds",
    "had": "has",
    "carried": "carries",
    "did": "does",
}
#: The words for each way to alter a number: before the amount, and after it.
_ALTERING: dict[Alteration, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "more": (("increased/raised by",), ("more/higher/greater",)),
    "less": (("reduced/decreased/lowered by",), ("less/fewer/lower",)),
    "at most": (("at most", "never/no more than", "capped at", "limited to"), ("at most",)),
    "at least": (("at least", "never/no less/fewer than"), ("at least",)),
}


@dataclass(frozen=True)
class Opening:
    """How a sentence begins, which says what it is about and so which roles it has."""

    form: Form
    end: int
    said: str
    kinds: tuple[type[Move], ...] = ()
    number: str = ""
    amount: int = 0
    how: Alteration = "outright"
    only: bool = False  # the condition says when it is allowed, or when the clause does apply
    never: bool = False

    def commutes(self, other: "Opening") -> bool:
        """Whether two changes to one number come to the same in either order."""
        return self.how == other.how != "outright"


@dataclass(frozen=True)
class Rest:
    """The rest of a sentence, for one move or number. With no `test`, it always applies."""

    test: ast.expr | None
    said: str
    roles: tuple[Thing, ...] = ()
    starts: tuple[int, ...] = ()  # of each part of the condition
    body: tuple[ast.stmt, ...] = ()
    is_past: bool = False  # whether a consequence's test is made before the move


class Sentence:
    def __init__(
        self,
        text: str,
        kinds: Sequence[type[Move]],
        numbers: Iterable[str],
        manual: str,
        progress: Progress | None = None,
    ) -> None:
        """`manual` says where a reader can learn more, and `progress` keeps how far it was read."""
        tokens = tokens_of(text)
        if len(tokens) > SENTENCE_WORDS:
            raise input_error(f"A sentence may have {SENTENCE_WORDS} words.", "Split it up.")
        self._kinds = {spaced(kind.__name__): kind for kind in kinds}
        self._numbers, self._manual = {name: name for name in numbers}, manual
        for order in _orders(tokens):
            self.cursor = Cursor(order, progress or Progress())
            if opening := self._opening():
                self.opening, is_after = opening, opening.form == "consequence"
                words = [each.strip().lower() for each in order]
                #: Where it speaks of the position before the move. That is read as the present.
                self._past = [n for n, word in enumerate(words) if is_after and word in _PAST]
                present = (
                    f" {_PAST[words[n]]}" if n in self._past else e for n, e in enumerate(order)
                )
                self.cursor = replace(self.cursor, tokens=tuple(present))
                return
        cursor = (
            replace(self.cursor, tokens=tokens, progress=Progress())
            if order != tokens
            else self.cursor
        )
        raise InputError(self._unread(cursor))

    def _unread(self, cursor: Cursor) -> Problem:
        """For a sentence whose form is unknown, with models for a move that it mentions."""
        problem = cursor.problem(with_hints=cursor.progress.at > 1)
        if cursor.progress.complaint:
            return problem
        typed = [token.strip().lower() for token in cursor.tokens]

        def likeliest(names: Iterable[str]) -> str:
            starts = {name.split()[0].lower().removesuffix("e"): name for name in names}
            found = (starts[start] for word in typed for start in starts if word.startswith(start))
            return next(found, next(iter(names), "A number"))

        move, number = likeliest(self._kinds), likeliest(self._numbers).capitalize()
        forms = (
            f'"{move} is forbidden if …", "This doesn\'t apply if …", "After {move}, …", '
            f'"{number} is 1 less if …" or "It is always true that …"'
        )
        return replace(problem, fix=f"{problem.fix} The forms are {forms}. {self._manual}".strip())

    def rest(self, scope: Scope) -> Rest:
        cursor, reader = self.cursor, ConditionReader(self.cursor, scope)
        readers = {"consequence": self._consequences, "invariant": self._claims}
        for end, rest in readers.get(self.opening.form, self._provisos)(reader, self.opening.end):
            if end == len(cursor.tokens):
                # It may be read again, for a kind of move that has other roles.
                self.cursor = replace(cursor, progress=Progress(self.opening.end))
                return rest
            cursor.expect(end)
        roles = listed(sorted(role.name for role in scope.roles if role.name.startswith("the ")))
        known = f"For {scope.title}, the roles are {roles}. " * bool(scope.roles and scope.title)
        if self.opening.end == 0:  # it may only have begun like an invariant
            raise InputError(self._unread(cursor))
        problem = cursor.problem(with_hints=True)
        raise InputError(replace(problem, fix=f"{problem.fix} {known}{self._manual}"))

    def _opening(self) -> Opening | None:
        forms = (
            self._exception,
            self._after,
            self._prohibition,
            self._restriction,
            self._invariant,
            self._number,
        )
        return next(filter(None, (form() for form in forms)), None)

    def _restriction(self) -> Opening | None:
        cursor, (at, kinds) = self.cursor, self._moves(0)
        said = f"{_names(kinds)} {'are' if kinds[1:] else 'is'}"
        if not kinds:
            return None
        if end := cursor.after(at, *_FORBIDDEN):
            return Opening("restriction", end, f"{said} forbidden", kinds)
        allowed = cursor.after(at, *_ALLOWED)
        end = (
            cursor.after(allowed, "only") if allowed else cursor.after(at, *_ONLY_ALLOWED, hints=0)
        )
        if end:
            return Opening("restriction", end, f"{said} forbidden", kinds, only=True)
        if allowed:
            cursor.complain(len(cursor.tokens), *_JUST_ALLOWED)
        return None

    def _prohibition(self) -> Opening | None:
        """As in "A player may not Attack if …", and "You may only Attack if …"."""
        cursor = self.cursor
        at = cursor.past(0, "the/a player", "players")
        denial = cursor.past(at, "may/can/must not/never", "may/can no longer")
        never, start = denial > at, max(denial, cursor.past(at, "may/can only", "may/can"))
        end, kinds = self._moves(start) if start > at > 0 else (0, ())
        only = cursor.word(start - 1) == "only" or cursor.word(end) == "only"
        if kinds and not (never or only):
            cursor.complain(len(cursor.tokens), *_JUST_ALLOWED)
        if not kinds or never == only:
            return None
        said = f"{_names(kinds)} {'are' if kinds[1:] else 'is'} forbidden"
        return Opening("restriction", cursor.past(end, "only"), said, kinds, only=only)

    def _exception(self) -> Opening | None:
        cursor = self.cursor
        cursor.expect(0, "This doesn't apply")
        at = max(cursor.past(0, words) for words in _THIS)
        only = at and cursor.after(at, "applies only", "only applies", hints=0)
        if not (end := only or (at and cursor.after(at, "does not apply"))):
            return None
        kinds: tuple[type[Move], ...] = ()
        if not only and (start := cursor.after(end, "to")):
            end, kinds = self._moves(start)
            if not kinds:
                return None
        said = "This doesn't apply" + f" to {_names(kinds)}" * bool(kinds)
        return Opening("exception", end, said, kinds, only=bool(only))

    def _number(self) -> Opening | None:
        cursor = self.cursor
        at, name = self._named(cursor.past(0, "the"), self._numbers, "{a number's name}")
        if not name or not (at := cursor.after(at, "is", "becomes") or 0):
            return None
        ways = ((how, cursor.after(at, *before, hints=0)) for how, (before, _) in _ALTERING.items())
        how, start = next(((how, start) for how, start in ways if start), ("outright", at))
        for end, count in counts(cursor, start):
            amount = count.number or 0
            if amount < 0 or cursor.word(start).startswith("+"):
                cursor.complain(
                    end + 1, "A sign is unclear here.", 'Write "1 more", "1 less" or "1".'
                )
                return None
            for way, (_, after) in _ALTERING.items() if how == "outright" else ():
                if further := cursor.after(end, *after):
                    end, how = further, way
                    break
            said = {"more": f"{amount} more", "less": f"{amount} less (but never below 0)"}
            value = said.get(how, f"{how} {amount}".removeprefix("outright "))
            return Opening("number", end, f"{name.capitalize()} is {value}", (), name, amount, how)
        return None

    def _after(self) -> Opening | None:
        cursor = self.cursor
        if not (start := cursor.after(0, "After", "following")):
            return None
        at, kinds = self._moves(cursor.past(start, "each/every/any"))
        at, said = cursor.past(at, ",", ":"), f"After {_names(kinds, 'or')},"
        if claim := kinds and self._invariant(at):
            return replace(
                claim, kinds=kinds, said=f"{said} {claim.said[0].lower()}{claim.said[1:]}"
            )
        return Opening("consequence", at, said, kinds) if kinds else None

    def _invariant(self, at: int = 0) -> Opening | None:
        cursor = self.cursor
        if end := cursor.after(
            at, "It is always true that", "it is always the case that", "always"
        ):
            return Opening("invariant", cursor.past(end, ",", ":"), "It is always true that")
        if end := cursor.after(at, "It is never true that", "it never happens that", "never"):
            return Opening(
                "invariant", cursor.past(end, ",", ":"), "It is never true that", never=True
            )
        if not at and cursor.word(0) in ("no", "every") and not self._moves(1)[1]:
            return Opening("invariant", 0, "It is always true that")
        return None

    def _moves(self, at: int) -> tuple[int, tuple[type[Move], ...]]:
        cursor, kinds, end = self.cursor, list[type[Move]](), at
        while True:
            at, kind = self._named(cursor.past(at, "a", "the"), self._kinds, "{a move's name}")
            if not kind:
                return end, tuple(dict.fromkeys(kinds))
            kinds.append(kind)
            end = cursor.past(at, "action/move")
            if (at := cursor.past(cursor.past(end, ","), "and/or")) == end:
                return end, tuple(dict.fromkeys(kinds))

    def _named(self, at: int, things: Mapping[str, T], label: str) -> tuple[int, T | None]:
        """The longest name that is here, whether it has spaces, hyphens or neither."""
        cursor = self.cursor
        typed = (name for name in things if name[:2].lower() == cursor.word(at)[:2])
        is_listed = len(things) <= 16 or cursor.progress.lists_all
        cursor.expect(at, *(things if is_listed else [label, *typed]))
        for name in sorted(things, key=len, reverse=True):
            if end := cursor.after(
                at, *(name.replace(" ", gap) for gap in (" ", "-", "", "_")), hints=0
            ):
                return end, things[name]
        return at, None

    def _provisos(self, reader: ConditionReader, at: int) -> Iterator[tuple[int, Rest]]:
        """An "if", an "unless", both or neither."""
        cursor, only = self.cursor, self.opening.only
        start = cursor.after(cursor.past(at, ","), *_IF)
        for first in [*(reader.conditions(start) if start else ()), *[None][only:]]:
            end = first.end if first else at
            rest = (
                Rest(first.tree, f" if {first.said}", first.roles, first.starts)
                if first
                else Rest(None, "")
            )
            if first and only:
                yield end, Rest(t.not_(first.tree), f" unless {first.said}", first.roles)
                continue
            unless = cursor.after(cursor.past(end, ","), "unless", "except if/when")
            yield from (
                (each.end, _unless(rest, each))
                for each in (reader.conditions(unless) if unless else ())
            )
            yield end, rest

    def _claims(self, reader: ConditionReader, at: int) -> Iterator[tuple[int, Rest]]:
        for each in reader.conditions(at):
            tree = t.not_(each.tree) if self.opening.never else each.tree
            yield each.end, Rest(tree, f" {each.said}", each.roles)

    def _consequences(self, reader: ConditionReader, at: int) -> Iterator[tuple[int, Rest]]:
        """The condition may come before what happens, or after it."""
        cursor = self.cursor
        for middle, before in self._provisos(reader, at):
            start = cursor.past(cursor.past(middle, ","), "then")
            for change in changes(cursor, reader.scope, start):
                ends = [(change.end, before)] if before.test else self._provisos(reader, change.end)
                for end, rest in ends:
                    tenses = self._tenses(rest.starts, middle if before.test else end)
                    is_past = True in tenses
                    if len(tenses) > 1:
                        cause = "Its condition is partly about before the move, and partly after."
                        cursor.complain(len(cursor.tokens), cause, "Keep to one tense.")
                        continue
                    moment = "just before the move" if is_past else "once the move is made"
                    joint, _, condition = rest.said.strip().partition(" ")
                    said = f" {joint}, {moment}, {condition}," * bool(joint) + f" {change.said}"
                    yield (
                        end,
                        Rest(rest.test, said, rest.roles + change.roles, (), change.body, is_past),
                    )

    def _tenses(self, starts: Sequence[int], end: int) -> set[bool]:
        """Whether each part of a condition, and each verb that it knows, is about the past."""
        parts = [range(*pair) for pair in pairwise((*starts, end))]
        verbs = (n for part in parts for n in part if self.cursor.word(n) in _PAST.values())
        return {any(n in part for n in self._past) for part in parts} | {
            n in self._past for n in verbs
        }


def _unless(rest: Rest, exception: Condition) -> Rest:
    test = t.all_of(*filter(None, [rest.test]), t.not_(exception.tree))
    said = f"{rest.said}{',' * bool(rest.said)} unless {exception.said}"
    return Rest(test, said, rest.roles + exception.roles, rest.starts + exception.starts)


def _orders(tokens: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """A sentence that begins with its condition is read with that at the end."""
    if "".join(tokens[:1]).strip().lower() not in ("if", "when", "whenever", "while", "unless"):
        yield tokens
        return
    breaks = [n for n, token in enumerate(tokens) if token.strip().lower() in (",", "then")]
    for n in breaks or [len(tokens)]:
        main = tokens[n + 1 :]
        yield *main[main[:1] == (" then",) :], tokens[0].lower(), *tokens[1:n]


def _names(kinds: Sequence[type[Move]], joint: str = "and") -> str:
    return listed(spaced(kind.__name__) for kind in kinds).replace(" and ", f" {joint} ")
