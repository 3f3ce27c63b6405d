"""Makes up sentences that a game can read, for an editor to start from."""

import re
from collections.abc import Collection, Iterable, Iterator

from ruleslawyer._language.placeholders import values_of, word_of
from ruleslawyer._language.statements import names_in
from ruleslawyer._language.step_templates import written
from ruleslawyer._sentences.changes import changes
from ruleslawyer._sentences.conditions import ConditionReader
from ruleslawyer._sentences.cursor import Cursor, tokens_of
from ruleslawyer._sentences.patterns import Pattern, conditions, consequences, defaults, raw_fields
from ruleslawyer._sentences.scope import Scope


def a_condition(scope: Scope, fields: Collection[str] = ()) -> str:
    """About one of its roles if it can be, and about one of these fields."""
    for text in _filled(
        scope, [*conditions(scope), *defaults(scope.language), *raw_fields(scope.language)], fields
    ):
        cursor = Cursor(tokens_of(text))
        if any(c.end == len(cursor.tokens) for c in ConditionReader(cursor, scope).conditions(0)):
            return text
    return ""


def a_consequence(scope: Scope, fields: Collection[str] = ()) -> str:
    for text in _filled(scope, consequences(scope.language), fields):
        cursor = Cursor(tokens_of(text))
        if any(each.end == len(cursor.tokens) for each in changes(cursor, scope, 0)):
            return text
    return ""


def _filled(scope: Scope, patterns: Iterable[Pattern], fields: Collection[str]) -> Iterator[str]:
    found = []
    for pattern in patterns:
        if filled := _example(scope, pattern):
            read = {term.value for test in pattern.tests for term in test.term.within()}
            is_raw = pattern.text.startswith("the position's")
            found.append(((is_raw, not filled[1], read.isdisjoint(fields)), filled[0]))
    return (text for _, text in sorted(found, key=lambda each: each[0]))


def _example(scope: Scope, pattern: Pattern) -> tuple[str, bool] | None:
    """The pattern filled in, and whether a role is its subject."""
    values, text, has_role = dict[str, str](), pattern.text, False
    for name in names_in(text):
        kind = pattern.types[name]
        roles = [r for r in scope.roles if r.name.startswith("the ") and scope.as_a(kind, r)]
        roles.sort(key=lambda role: (bool(role.needs), [*scope.types, ""].index(role.field)))
        if name == pattern.amount:
            values[name] = "1" if pattern.does else "at least 1"
        elif (
            roles and not has_role and roles[0].name not in text and name not in pattern.adjectives
        ):
            values[name], has_role = roles[0].name, True
            text = re.sub(rf"(?i)\b(?:the|an?|{name}) (?=\{{{name}\}})", "", text)
        elif (own := pattern.among.get(name) or values_of(kind)) and name != "role":
            word = word_of(kind, scope.language.words)
            values[name] = word.write([*own][min(1, len(own) - 1)]) if word else ""
        else:
            return None
    return written(text, values).replace("The ", "the "), has_role
