"""Reads what a consequence does, such as "the origin becomes Dirty"."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ruleslawyer._authoring.field_types import field_type_of
from ruleslawyer._language.meanings import Test
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.cursor import Cursor
from ruleslawyer._sentences.matching import Match, Matcher
from ruleslawyer._sentences.patterns import Pattern, consequences
from ruleslawyer._sentences.scope import Scope, Thing, tested, tree_of
from ruleslawyer._support.limits import LOOP_TURNS

_MOVED = "_moved"


@dataclass(frozen=True)
class Change:
    end: int
    body: tuple[ast.stmt, ...]
    said: str
    roles: tuple[Thing, ...]


def changes(cursor: Cursor, scope: Scope, at: int) -> Iterator[Change]:
    """One or more, joined by "and". A later one may leave out its subject."""
    for first in _single(cursor, scope, at):
        yield from _more(cursor, scope, at, first, first)
        yield first


def _more(cursor: Cursor, scope: Scope, at: int, first: Change, so_far: Change) -> Iterator[Change]:
    if start := cursor.after(cursor.past(so_far.end, ","), "and then", "and", "then", hints=0):
        for kept in (0, *range(first.end - at - 1, 0, -1)):
            again = cursor.again(cursor.tokens[at : at + kept], start) if kept else cursor
            if each := next(
                (c for c in _single(again, scope, start) if c.end > start + kept), None
            ):
                said, roles = f"{so_far.said}, and then {each.said}", so_far.roles + each.roles
                both = Change(each.end - kept, so_far.body + each.body, said, roles)
                yield from _more(cursor, scope, *((at, first) if kept else (start, each)), both)
                yield both
                return


def _single(cursor: Cursor, scope: Scope, at: int) -> Iterator[Change]:
    found: dict[int, Change] = {}
    is_raw = cursor.after(at, "the position's", hints=0) is not None
    for pattern in consequences(scope.language):
        if is_raw == pattern.text.startswith("the position's") and pattern.fits(scope):
            for match in Matcher(cursor, scope, pattern).matches(at):
                if fault := _fault(pattern, match):
                    cursor.complain(match.end, f'"{match.said.strip()}" {fault}')
                elif match.end not in found:
                    found[match.end] = _change(pattern, match)
    return (found[end] for end in sorted(found, reverse=True))


def _fault(pattern: Pattern, match: Match) -> str:
    count = match.amount.number if match.amount else None
    if any(loop.amount for loop in match.loops):
        return 'leaves it open which. A consequence makes no choices, so write "every" or a role.'
    if count is not None and pattern.does != "set" and count < 1:
        return "would do nothing. Give a number from 1 up."
    if count and pattern.does == "call" and count > LOOP_TURNS:
        return f"is too many. Give a number up to {LOOP_TURNS}."
    return ""


def _change(pattern: Pattern, match: Match) -> Change:
    bound = {name: thing.tree for name, thing in match.bound.items()}
    count, note = t.value(match.amount and match.amount.number), pattern.help
    bound |= {pattern.amount: count} if match.amount else {}
    if pattern.does in ("raise", "lower"):
        body, note = _transfer(pattern.tests[0], bound, count, pattern.does), "as far as possible"
    else:
        body = [_done(test, bound) for test in pattern.tests]
        body = t.when([tested(test, bound) for test in pattern.only_if], body)
        if pattern.does == "call" and match.amount and match.amount.number != 1:
            body = [t.loop("_time", t.call("range", count), body)]
        note = note or "if that is possible" * bool(pattern.only_if)
    body = t.when([need for thing in match.bound.values() for need in thing.needs], body)
    for each in (loop.range for loop in reversed(match.loops)):
        inner = t.when(each.tests, body)
        body = t.when(each.needs, [t.loop(ast.unparse(each.each.tree), each.among, inner)])
    said = match.said.strip() + f" ({note})" * bool(note)
    return Change(match.end, tuple(body), said, match.things)


def _done(test: Test, bound: Mapping[str, ast.expr]) -> ast.stmt:
    tree = tree_of(test.term, bound)
    return (
        ast.Expr(tree) if test.term.sort == "rule" else t.assign(tree, tree_of(test.other, bound))
    )


def _transfer(
    test: Test, bound: Mapping[str, ast.expr], count: ast.expr, does: str
) -> list[ast.stmt]:
    """It stops at zero, at the end of the entry's range, and when the supply runs out."""
    entry, kind = tree_of(test.term, bound), field_type_of(test.term.type)
    supply = tree_of(test.supply, bound) if test.supply else None
    gains: ast.expr | None
    loses: ast.expr | None
    span = kind and kind.span
    if does == "raise":
        gains, loses = entry, supply
        room = [supply, span and ast.BinOp(t.value(span[-1]), ast.Sub(), entry)]
    else:
        gains, loses = supply, entry
        room = [ast.BinOp(entry, ast.Sub(), t.value(span[0])) if span else entry]
    limits = [each for each in room if isinstance(each, ast.expr)]
    moved = t.name(_MOVED)
    body = [t.assign(moved, t.call("min", count, *limits) if limits else count)]
    for each, sign in ((gains, ast.Add()), (loses, ast.Sub())):
        body += [t.assign(each, ast.BinOp(each, sign, moved))] if each else []
    return body
