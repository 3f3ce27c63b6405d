"""Matches one pattern against a sentence, with roles and amounts in its placeholders."""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ruleslawyer._authoring.board import LABEL, Hex
from ruleslawyer._authoring.words import NUMBERS, number, plural
from ruleslawyer._language.meanings import Comparison
from ruleslawyer._language.placeholders import or_plural, values_of, word_of
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.cursor import Cursor, forms_of
from ruleslawyer._sentences.patterns import Pattern
from ruleslawyer._sentences.scope import Range, Scope, Thing

_BEFORE: dict[str, Comparison] = {
    "at least": ast.GtE,
    "at most": ast.LtE,
    "exactly": ast.Eq,
    "more than": ast.Gt,
    "fewer than": ast.Lt,
    "less than": ast.Lt,
    "no more than": ast.LtE,
    "no fewer/less than": ast.GtE,
    "over/above": ast.Gt,
    "under/below": ast.Lt,
    "only/just": ast.Eq,
}
_AFTER: dict[str, Comparison] = {
    "or more/higher/later": ast.GtE,
    "or fewer/less/lower/earlier": ast.LtE,
}
_AGAINST: dict[str, Comparison] = {
    "more": ast.Gt,
    "fewer": ast.Lt,
    "less": ast.Lt,
    "at least as many/much": ast.GtE,
    "exactly as many/much": ast.Eq,
    "no more": ast.LtE,
}
_AUXILIARIES = {"is", "are", "has", "have", "may", "must", "can", "will"}
_ARTICLES = ("the", "a", "an")
_VALUES_OFFERED = 8
_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ROMAN = [tens + units for tens in ("", "X", "XX") for units in _UNITS]


@dataclass(frozen=True)
class Amount:
    comparison: Comparison
    number: int | None  # None if it is compared with another role's
    said: str
    is_bare: bool = False

    @property
    def is_any(self) -> bool:
        return (self.comparison, self.number) == (ast.GtE, 1)


@dataclass(frozen=True)
class Loop:
    range: Range
    amount: Amount | None  # None for "every"
    is_object: bool = False  # as in "is not next to any hex", where "not" denies the whole loop


@dataclass(frozen=True)
class Match:
    end: int
    said: str = ""  # as it is read back
    bound: Mapping[str, Thing] = field(default_factory=dict)
    amount: Amount | None = None
    loops: tuple[Loop, ...] = ()
    is_negated: bool = False
    denied_at: int | None = None  # where it says "not" or "no"
    amount_at: int | None = None
    rival: Thing | None = None  # what follows "than"

    @property
    def things(self) -> tuple[Thing, ...]:
        """All that it names."""
        around = (loop.range.around for loop in self.loops)
        return tuple(filter(None, (*self.bound.values(), self.rival, *around)))

    def then(self, end: int, said: str, **changes: Any) -> "Match":
        return replace(self, end=end, said=self.said + said, **changes)


class Matcher:
    def __init__(self, cursor: Cursor, scope: Scope, pattern: Pattern) -> None:
        self.cursor, self.scope, self.pattern, self.tokens = cursor, scope, pattern, pattern.tokens

    def matches(self, at: int) -> Iterator[Match]:
        for match in self._from(0, Match(at)):
            if not match.amount or match.amount.number is not None:
                yield match
            elif (start := self.cursor.after(match.end, "than", "as")) and match.bound:
                joint, kind = self.cursor.word(match.end), next(iter(match.bound.values())).type
                for end, role in self._roles(start, kind):
                    yield match.then(end, f" {joint} {role.name}", rival=role)

    def _from(self, n: int, match: Match) -> Iterator[Match]:
        if n == len(self.tokens):
            yield match
            return
        for following, longer in self._steps(n, match):
            yield from self._from(following, longer)

    def _steps(self, n: int, match: Match) -> Iterator[tuple[int, Match]]:
        """Each way to read this token of the pattern, and the token to go on from."""
        name = self._placeholder(n)
        if name == self.pattern.amount != "":
            yield from ((n + 1, each) for each in self._amounts(match))
        elif name:
            yield from ((n + 1, each) for each in self._values(n, match))
        else:
            yield from ((n + 1, each) for each in self._literals(n, match))
        # A role takes the place of "Player 2" or "the Sloop" as a whole.
        label = self.tokens[n].strip().lower()
        if (
            not name
            and (following := self._placeholder(n + 1))
            and label in (*_ARTICLES, following)
        ):
            n, name = n + 1, following
        if name and name != self.pattern.amount:
            yield from ((n + 1, each) for each in self._things(n, match))
            yield from ((n + 2, each) for each in self._implied_owner(n, match))

    def _placeholder(self, n: int) -> str:
        token = "".join(self.tokens[n : n + 1]).strip()
        return token[1:-1].lower() if token.startswith("{") else ""

    def _literals(self, n: int, match: Match) -> Iterator[Match]:
        cursor, at, token = self.cursor, match.end, self.tokens[n]
        run = re.split(r" ?\{", "".join(self.tokens[n:]))[0].strip()
        cursor.expect(at, *[run] * (run not in _ARTICLES))
        forms, typed = forms_of(token), cursor.word(at)
        may_deny = n > 0 and not match.is_negated and not self.pattern.does
        if typed in forms:
            is_as_declared = typed == token.strip().lower() or match.said.endswith(" the player")
            said = token.partition("/")[0] if is_as_declared else cursor.tokens[at]
            yield match.then(at + 1, said)
            if may_deny and typed in _AUXILIARIES and cursor.word(at + 1) == "not":
                yield match.then(at + 2, f"{said} not", is_negated=True, denied_at=at + 1)
        elif token.strip() in (",", "a", "an"):
            yield match.then(at, token)
        if may_deny and (verb := cursor.past(at, "does not")) > at and cursor.word(verb) in forms:
            yield match.then(
                verb + 1, f" {cursor.text(at, verb + 1)}", is_negated=True, denied_at=at + 1
            )

    def _amounts(self, match: Match) -> Iterator[Match]:
        cursor, at = self.cursor, match.end
        if self.pattern.does:
            found = counts(cursor, at)
        else:
            found = [*amounts(cursor, at)]
            found += [
                (end, Amount(comparison, None, cursor.text(at, end).lower()))
                for words, comparison in _AGAINST.items()
                if (end := cursor.after(at, words, hints=0))
            ]
        for end, amount in found:
            denied_at = at if amount.said == "no" else match.denied_at
            yield match.then(
                end, f" {amount.said}", amount=amount, amount_at=at, denied_at=denied_at
            )

    def _values(self, n: int, match: Match) -> Iterator[Match]:
        cursor, at, name = self.cursor, match.end, self._placeholder(n)
        kind = self.pattern.types[name]
        if kind is Hex and re.fullmatch(LABEL, cursor.word(at)):
            fix = 'Rules hold on every board, so describe it: "the destination is ice".'
            cursor.complain(
                at + 1, f"A rule can't name one hex, such as {cursor.text(at, at + 1)}.", fix
            )
        if kind is Hex or name == "role" or not (word := word_of(kind, self.scope.language.words)):
            return
        allowed = self.pattern.among.get(name) or values_of(kind)
        shown = (_cased(self.tokens[n], word.write(value)) for value in allowed)
        is_listed = len(allowed) <= _VALUES_OFFERED or cursor.progress.lists_all
        cursor.expect(at, *(shown if allowed and is_listed else [f"{{{name}}}"]))
        for start in dict.fromkeys((at, cursor.past(at, *_ARTICLES) if not match.amount else at)):
            for end, value in cursor.values(start, or_plural(word)):
                if value in allowed or not allowed:
                    said = _cased(self.tokens[n], word.write(value))
                    is_plural = cursor.text(start, end).lower() == plural(said).lower()
                    article = "" if match.said.endswith((" a", " an")) else cursor.text(at, start)
                    said = f" {article} {plural(said) if is_plural else said}"
                    thing = Thing(said, t.value(value), kind)
                    yield match.then(
                        end, said.replace("  ", " "), bound={**match.bound, name: thing}
                    )

    def _things(self, n: int, match: Match) -> Iterator[Match]:
        name, following = self._placeholder(n), "".join(self.tokens[n + 1 : n + 2])
        is_object = match.is_negated or 0 < n == len(self.tokens) - 1
        cursor, at, kind = self.cursor, match.end, self.pattern.types[name]
        is_adjective = name in self.pattern.adjectives or bool(match.amount and match.end == at > 0)
        if self.pattern.text == "there is {role}":
            lacked = (role.name.removeprefix("the ") for role in self.scope.roles if role.needs)
            cursor.expect(at, *(f"{some} {each}" for each in lacked for some in ("a", "no")))
            if start := cursor.after(at, "a", "no", hints=0):
                for end, role in self._roles(start, kind):
                    denial = {"is_negated": True} if cursor.word(at) == "no" else {}
                    said = f" {cursor.word(at)} {role.name.removeprefix('the ')}"
                    yield match.then(end, said, bound={name: role}, **denial)
            return
        # In "holds 3 cards", the noun means any cards, rather than copies of "the card".
        is_noun = match.amount and (not following or forms_of(following) & _AUXILIARIES)
        # Nor is "a rival's ship" the ship that is moving, as "the player's ship" is.
        owner = self._placeholder(n - 2) if n > 1 and self.tokens[n - 1] == "'s" else ""
        is_anothers = owner in match.bound and match.bound[owner].name != f"the {owner}"
        for end, role in self._roles(at, kind):
            if (is_noun or is_anothers) and cursor.word(at) not in ("the", "that", "this"):
                continue
            is_bare = (is_adjective or owner) and cursor.word(at) != "the"
            said = role.name.removeprefix("the ") if is_bare else role.name
            yield match.then(end, f" {said}", bound={**match.bound, name: role})
        for each in (
            self.scope.ranges(len(match.loops)) if name not in self.pattern.adjectives else ()
        ):
            if thing := self.scope.as_a(kind, each.each):
                for start, amount, said in _quantifiers(cursor, at, each.each.name):
                    if end := cursor.after(start, *_other_names(each.each.name)) or 0:
                        bound, loops = (
                            {**match.bound, name: thing},
                            (*match.loops, Loop(each, amount, is_object)),
                        )
                        yield match.then(end, f" {said}", bound=bound, loops=loops)

    def _roles(self, at: int, kind: Any) -> Iterator[tuple[int, Thing]]:
        for role in self.scope.roles:
            if thing := self.scope.as_a(kind, role):
                bare = role.name.removeprefix("the ")
                if end := self.cursor.after(at, role.name, bare, f"that/this {bare}"):
                    yield end, thing

    def _implied_owner(self, n: int, match: Match) -> Iterator[Match]:
        """ "The hand" is the player's hand, if the move has a player."""
        name, at = self._placeholder(n), match.end
        if self.tokens[n + 1 : n + 2] == ("'s",) and self.cursor.word(at) == "the":
            for role in (role for role in self.scope.roles if role.name == f"the {name}"):
                if thing := self.scope.as_a(self.pattern.types[name], role):
                    yield match.then(at + 1, f" {role.name}'s", bound={**match.bound, name: thing})


def amounts(cursor: Cursor, at: int) -> Iterator[tuple[int, Amount]]:
    for n, (words, comparison) in enumerate(_BEFORE.items()):
        if start := cursor.after(at, words, hints=n < 5):
            for end, count in counts(cursor, start):
                said = next(w for w, same in _BEFORE.items() if same is comparison)
                yield end, Amount(comparison, count.number, f"{said} {count.number}")
    if some := cursor.after(at, "a", "any/some"):
        yield some, Amount(ast.GtE, 1, "at least 1")
    elif none := cursor.after(at, "no", "zero", "0"):
        yield none, Amount(ast.Eq, 0, "no" if cursor.word(at) == "no" else "0")
    for end, count in counts(cursor, at) if cursor.word(at) not in ("a", "an", "no") else ():
        for words, comparison in _AFTER.items():
            if further := cursor.after(end, words, hints=0):
                yield (
                    further,
                    Amount(comparison, count.number, f"{count.said} {cursor.text(end, further)}"),
                )
        yield end, replace(count, is_bare=bool(count.number))


def counts(cursor: Cursor, at: int) -> list[tuple[int, Amount]]:
    cursor.expect(at, "{number}")
    if (word := cursor.word(at)) in NUMBERS or re.fullmatch(r"[+-]?[0-9]{1,6}", word):
        return [(at + 1, Amount(ast.Eq, number(word), str(number(word))))]
    if (numeral := cursor.text(at, at + 1)) in _ROMAN[1:]:
        return [(at + 1, Amount(ast.Eq, _ROMAN.index(numeral), str(_ROMAN.index(numeral))))]
    return []


def _quantifiers(cursor: Cursor, at: int, noun: str) -> Iterator[tuple[int, Amount | None, str]]:
    cursor.expect(at, f"any {noun}", f"every {noun}", f"no {noun}")
    quiet = replace(cursor, progress=type(cursor.progress)())
    if end := quiet.after(at, "all the", "every/each/all"):
        yield end, None, f"every {noun}"
    for end, amount in amounts(quiet, at):
        first, _, rest = noun.partition(" of ")
        several = noun if noun.startswith("of ") else plural(first) + f" of {rest}" * bool(rest)
        if not amount.is_bare:
            said = f"{amount.said} {noun if amount.number in (0, 1) else several}"
            yield end, amount, said.replace("at least 1 ", "any ")


def _other_names(noun: str) -> list[str]:
    _, is_neighbour, role = noun.partition("neighbour of ")
    beside = (f"hex {words} {role}" for words in ("next/adjacent to", "beside/around/touching"))
    return [noun, *(beside if is_neighbour else ())]


def _cased(token: str, text: str) -> str:
    return text[:1].upper() + text[1:] if token.strip()[1].isupper() else text
