"""What a sentence about one move, or one number, can name: its roles, and the game's phrases."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, get_type_hints

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.field_types import OneOfEach, field_type_of, several_of
from ruleslawyer._authoring.phrases import Every, Role
from ruleslawyer._authoring.rules import Move, Rule, choices_of, component
from ruleslawyer._language.default_phrases import player_types, turn_field
from ruleslawyer._language.meanings import Term, Test, Types, takes_position
from ruleslawyer._language.placeholders import required, values_of, word_of
from ruleslawyer._language.statements import is_amount
from ruleslawyer._language.step_matcher import Language
from ruleslawyer._sentences import trees as t
from ruleslawyer._support.errors import InputError, blaming
from ruleslawyer._support.text import spaced

_USUAL_ROLES = {"to": "the destination"}
_IDENTITY = {ast.Eq: ast.Is, ast.NotEq: ast.IsNot}


@dataclass(frozen=True)
class Thing:
    """A role or a value. A statement about it is false unless all that it `needs` is true."""

    name: str
    tree: ast.expr
    type: Any
    needs: tuple[ast.expr, ...] = ()
    note: str = ""

    @property
    def field(self) -> str:
        """The move's field or the rule's argument that it is, if it is just that."""
        return getattr(self.tree, "id", "")


@dataclass(frozen=True)
class Range:
    """What "any", "every" and "no" run over, with a name for each one."""

    each: Thing
    among: ast.expr
    tests: tuple[ast.expr, ...] = ()
    around: Thing | None = None  # the role whose neighbours they are

    @property
    def needs(self) -> tuple[ast.expr, ...]:
        return self.around.needs if self.around else ()


class Scope:
    def __init__(self, language: Language, title: str, types: Types) -> None:
        """The `types` are those of a move's fields, or of a rule's arguments."""
        self.language, self.title = language, title
        self.types = {name: kind for name, kind in types.items() if field_type_of(kind)}
        #: The type of each thing, in the fields that hold several.
        self.several = {n: s.item.base for n, kind in types.items() if (s := several_of(kind))}
        self.own = {name: t.name(name) for name in self.types}
        # A sentence is matched against every phrase, and each asks the same of these.
        self.ranges = cache(lambda depth: [*self._ranges(depth)])
        self.as_a = cache(self._as_a)

    @cached_property
    def roles(self) -> list[Thing]:
        declared = (self._role(mark) for mark in self.language.marks if isinstance(mark, Role))
        roles = {role.name: role for role in declared if role}
        renamed = {role.field for role in roles.values()}
        hexes = [name for name, kind in self.types.items() if required(kind) is Hex]
        for name in self.types:
            names = [_USUAL_ROLES.get(name, f"the {name.replace('_', ' ')}")]
            if hexes == [name]:
                names = [*names[: len(names[0]) > len("the at")], "the hex"]
            kinds = [required(kind) for kind in self.types.values()]
            if (kind := required(self.types[name])) in self.language.places:
                names += [f"the {spaced(kind.__name__).lower()}"] * (kinds.count(kind) == 1)
                names = names[len(names) > 1 and len(name) <= 2 and name != "to" :]
            if _is_single(kind) and kind in player_types(self.language.notation.fields):
                names += ["the player"] * (kinds.count(kind) == 1)
            for each in names:
                if each not in roles and (len(name) > 2 or name not in renamed):
                    roles[each] = self.thing(each, Term("name", name, self.types[name]))
        fields = self.language.notation.fields
        if self.language.default_statements and (turn := turn_field(fields)):
            active = self.language.notation.term(turn.name, {})
            is_named = any(role.type == required(active.type) for role in roles.values())
            for each in ("the active player", *["the player"] * (not is_named)):
                roles.setdefault(each, self.thing(each, active))
        return sorted(roles.values(), key=lambda role: -len(role.name))

    def _ranges(self, depth: int) -> Iterator[Range]:
        """Those that a sentence can name here, when it is already within `depth` of them."""
        variable = t.name(f"_each{depth}")
        if self.language.has_hexes:
            yield Range(Thing("hex", variable, Hex), t.board("hexes"))
        for role in (role for role in self.roles if role.type is Hex):
            each = Thing(f"neighbour of {role.name}", variable, Hex)
            yield Range(each, t.board("near", role.tree), (), role)
        for name, kind in self.several.items():
            yield Range(Thing(f"of the {name.replace('_', ' ')}", variable, kind), t.name(name))
        for every in nouns_of(self.language):
            with suppress(InputError):  # it is about a role that this move lacks
                tests = self.language.notation.tests(every.among, self.types | {"it": every.type})
                trees = tuple(tested(test, self.own | {"it": variable}) for test in tests)
                among = t.value(tuple(values_of(every.type)))
                yield Range(Thing(every.noun, variable, every.type), among, trees)

    def thing(self, name: str, term: Term) -> Thing:
        inner = (
            each for each in reversed([*term.within()]) if required(each.type) is not each.type
        )
        needs = (t.compare(tree_of(each, self.own), ast.IsNot, t.value(None)) for each in inner)
        return Thing(name, tree_of(term, self.own), required(term.type), tuple(needs))

    def _as_a(self, kind: Any, thing: Thing) -> Thing | None:
        """The thing in the place of this type, if it can stand there."""
        if thing.type == kind:
            return thing
        words = self.language.words
        own, wanted = word_of(thing.type, words), word_of(kind, words)
        is_named = not is_amount(kind, words) or any(word.type == kind for word in words)
        if not (own and wanted and is_named and own.function is wanted.function):
            return None
        has, takes = {*values_of(thing.type)}, values_of(kind)
        within = () if has <= {*takes} else [t.compare(thing.tree, ast.In, t.value(takes))]
        return replace(thing, needs=(*thing.needs, *within)) if has & {*takes} else None

    def _role(self, role: Role) -> Thing | None:
        if role.only_in and self.title not in map(_title, role.only_in):
            return None
        for meaning, note in _meanings(role).items():
            with suppress(InputError):  # it is about a field that this move lacks
                term = self.language.notation.term(meaning, types := dict(self.types))
                if types == self.types:
                    return replace(self.thing(role.name, term), note=note)
        return None


def nouns_of(language: Language) -> list[Every]:
    """The game's own, and then its spaces, cards and seats by the name of their class."""
    own = [mark for mark in language.marks if isinstance(mark, Every)]
    keys = (key.base for field in language.notation.fields.values() for key in field.keys)
    kinds = dict.fromkeys([*language.places, *filter(_is_single, keys)])
    usual = (Every(spaced(kind.__name__).lower(), kind) for kind in kinds)
    return own + [each for each in usual if all(each.noun != mark.noun for mark in own)]


def _is_single(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, OneOfEach)


def is_test_of_kind(need: ast.expr) -> bool:
    """Whether it comes from `as_a`, rather than asking whether a role is there at all."""
    return isinstance(need, ast.Compare) and isinstance(need.ops[0], ast.In)


def _title(thing: type[Move] | Rule) -> str:
    return thing.name.replace("_", " ") if isinstance(thing, Rule) else spaced(thing.__name__)


def _meanings(role: Role) -> Mapping[str, str]:
    return {role.means: ""} if isinstance(role.means, str) else role.means


def scope_of(language: Language, kind: type[Move]) -> Scope:
    return Scope(language, spaced(kind.__name__), fields_of_move(kind))


def fields_of_move(kind: type[Move]) -> Types:
    hints = get_type_hints(kind, include_extras=True)
    return {name: hints[name] for name in choices_of(kind)}


def refuse_misspelt(language: Language, known: Sequence[Types]) -> None:
    """A role whose meaning fits nowhere would otherwise just never be offered."""
    types = {name: kind for each in known for name, kind in each.items()}
    for mark in language.marks:
        if isinstance(mark, Role):
            with blaming(mark.place):
                for meaning in _meanings(mark):
                    language.notation.term(meaning, dict(types))
        elif isinstance(mark, Every):
            with blaming(mark.place):
                language.notation.tests(mark.among, types | {"it": mark.type})


def tree_of(term: Term, bound: Mapping[str, ast.expr], among: Mapping[str, Any] = {}) -> ast.expr:
    """A table is added up over each key that is left out."""
    if term.sort == "constant":
        return t.value(term.value)
    if term.sort in ("name", "choice"):
        return bound[term.value] if term.sort == "name" else t.name(term.value)
    for n, part in enumerate(term.parts):
        if part.sort == "any" or (part.sort == "name" and part.value not in bound):
            key, values = f"_key{n}", tuple(among.get(part.value) or values_of(part.type))
            parts = (*term.parts[:n], Term("name", key, part.type), *term.parts[n + 1 :])
            one = tree_of(replace(term, parts=parts), {**bound, key: t.name(key)}, among)
            return t.over("sum", one, key, t.value(values) if values else t.board("hexes"))
    trees, s = [tree_of(part, bound, among) for part in term.parts], t.name(t.POSITION)
    if term.sort == "sum":
        return ast.BinOp(trees[0], ast.Add(), trees[1])
    if term.sort == "near":
        return t.board("near", *trees)
    if term.sort == "rule":
        return t.call(term.value, *[s][: takes_position(term.value)], *trees)
    if term.sort == "attribute":
        rows = t.value(component(term.value.component))
        return t.field(ast.Subscript(rows, trees[0], ast.Load()), term.value.name)
    if term.sort == "len":
        return t.call("len", *trees)
    if term.collection and not term.is_whole:
        things = t.field(s, term.value, *trees[:-1])
        is_there = t.compare(trees[-1], ast.In, things)
        place = ast.BinOp(ast.Call(t.field(things, "index"), trees[-1:], []), ast.Add(), t.value(1))
        return is_there if term.collection is set else ast.IfExp(is_there, place, t.value(0))
    return t.field(s, term.value, *trees)


def tested(test: Test, bound: Mapping[str, ast.expr], among: Mapping[str, Any] = {}) -> ast.expr:
    left = tree_of(test.term, bound, among)
    if test.term.is_whole:  # a sentence can only compare it with nothing
        return t.not_(left) if test.comparison is ast.Eq else t.call("bool", left)
    if isinstance(flag := test.other.value, bool) and test.comparison is ast.Eq:
        return left if flag else t.not_(left)
    is_none = test.other.sort == "constant" and test.other.value is None
    comparison = _IDENTITY.get(test.comparison, ast.Is) if is_none else test.comparison
    return t.compare(left, comparison, tree_of(test.other, bound, among))
