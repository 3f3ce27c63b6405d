"""Reads a condition: statements about a position, joined by "and", "or" and "not"."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ruleslawyer._language.meanings import Test
from ruleslawyer._sentences import trees as t
from ruleslawyer._sentences.cursor import Cursor, tokens_of
from ruleslawyer._sentences.matching import Loop, Match, Matcher
from ruleslawyer._sentences.patterns import Pattern, conditions, defaults, raw_fields
from ruleslawyer._sentences.scope import Scope, Thing, is_test_of_kind, tested, tree_of
from ruleslawyer._support.limits import SENTENCE_BRACKETS

_JOINTS = {"and": "and", "but": "and", "or": "or"}
_MIXED = 'It mixes "and" with "or", so it could be read in two ways.'
_BRACKETS = "Add brackets: (… and …) or …, or else … and (… or …)."


@dataclass(frozen=True)
class Condition:
    end: int
    tree: ast.expr
    said: str
    roles: tuple[Thing, ...] = ()
    joint: str = ""  # "and" or "or", if it has several parts
    starts: tuple[int, ...] = ()  # of each part that has a subject of its own


@dataclass(frozen=True)
class _Statement:
    """Its `tree` is about just one of whatever its loops run over."""

    match: Match
    tree: ast.expr
    things: tuple[Thing, ...]


class ConditionReader:
    def __init__(self, cursor: Cursor, scope: Scope) -> None:
        self.cursor, self.scope, self._patterns = cursor, scope, conditions(scope)
        self._known: dict[int, list[Condition]] = {}
        self._depth = 0

    def conditions(self, at: int) -> list[Condition]:
        """One for each place where a condition from here could end, the longest first."""
        found: dict[int, Condition] = {}
        waiting = [([each], "") for each in self._operands(at)]
        for parts, joint in waiting:
            if parts[-1].end not in found:
                found[parts[-1].end] = _joined(parts, joint)
                if following := self._joint(parts[-1].end):
                    for each in self._operands(following[0]):
                        if joint in ("", following[1]):
                            waiting.append(([*parts, each], following[1]))
                        else:
                            self.cursor.complain(len(self.cursor.tokens), _MIXED, _BRACKETS)
        return [found[end] for end in sorted(found, reverse=True)]

    def _joint(self, at: int) -> tuple[int, str] | None:
        at = self.cursor.past(at, ",")
        self.cursor.expect(at, "and", "or")
        word = self.cursor.word(at)
        return (at + 1, _JOINTS[word]) if word in _JOINTS else None

    def _operands(self, at: int) -> list[Condition]:
        if at not in self._known:
            self._depth += 1
            self._known[at] = [*self._read(at)] if self._depth <= SENTENCE_BRACKETS else []
            self._depth -= 1
        return self._known[at]

    def _read(self, at: int) -> Iterator[Condition]:
        cursor = self.cursor
        if start := cursor.after(at, "not", hints=0):
            for each in self._operands(start):
                said = f"not ({each.said})"
                yield replace(each, tree=t.not_(each.tree), said=said, joint="")
        if start := cursor.after(at, "(", hints=0):
            for each in self.conditions(start):
                if end := cursor.after(each.end, ")"):
                    yield replace(each, end=end)
        for first in self._statements(cursor, at):
            wholes = (_whole([first], ""), *self._sharing(at, [first], "", None))
            yield from (replace(each, starts=(at,)) for each in wholes)

    def _sharing(
        self, at: int, parts: list[_Statement], joint: str, were_denied: bool | None
    ) -> Iterator[Condition]:
        """More that is said of the same subject, as in "the hex is Dirty or Dead"."""
        first, last = parts[0].match, parts[-1].match
        start, word = self._joint(last.end) or (self.cursor.past(last.end, ","), "")
        if start == last.end or (word and joint not in ("", word)):
            return
        for kept in range(first.end - at - 1, 0, -1):
            cursor = self.cursor.again(self.cursor.tokens[at : at + kept], start)
            found = (s for s in self._statements(cursor, start) if s.match.end > start + kept)
            if each := next((s for s in found if _loops(s) == _loops(parts[0])), None):
                break
        else:
            return
        end, shared = each.match.end - kept, range(at, at + kept)
        is_denied = first.denied_at in shared
        # It is unclear how far a "not" or a number reaches, unless it plainly covers them all.
        is_unclear = were_denied not in (None, is_denied) or (is_denied and word == "and")
        is_unclear |= (
            were_denied is False and last.denied_at is not None and not each.match.is_negated
        )
        if first.amount and first.amount_at in shared:
            is_unclear |= not first.amount.is_any and first.amount.said != "no"
        if is_unclear:
            cause = f'"{self.cursor.text(at, end)}" could be read in two ways.'
            self.cursor.complain(len(cursor.tokens), cause, "Say each part of it in full.")
            return
        longer = [*parts, replace(each, match=replace(each.match, end=end))]
        if word:
            yield _whole(longer, "and" if is_denied else word)
        yield from self._sharing(at, longer, word or joint, is_denied)

    def _statements(self, cursor: Cursor, at: int) -> Iterator[_Statement]:
        language = self.scope.language
        is_raw = cursor.after(at, "the position's", hints=0)
        found = self._fitting(cursor, at, raw_fields(language) if is_raw else self._patterns)
        yield from found or self._beside(cursor, at)
        yield from () if is_raw else self._fitting(cursor, at, defaults(language))

    def _fitting(self, cursor: Cursor, at: int, patterns: list[Pattern]) -> list[_Statement]:
        """For each length, the first pattern that fits."""
        found: dict[int, _Statement] = {}
        for pattern in patterns:
            for match in Matcher(cursor, self.scope, pattern).matches(at):
                if match.amount and match.amount.is_bare and pattern.counts_things:
                    _refuse_bare(cursor, match)
                elif match.end not in found:
                    shared = tuple(loop for loop in match.loops if not loop.is_object)
                    tree = _tree(pattern, match)
                    found[match.end] = _Statement(replace(match, loops=shared), tree, match.things)
        return [found[end] for end in sorted(found, reverse=True)]

    def _beside(self, cursor: Cursor, at: int) -> Iterator[_Statement]:
        """Reads "it is next to a Dead hex", or "to a soldier", as being about any neighbour."""
        for role in (role for role in self.scope.roles if cursor.past(at, role.name) > at):
            verb = cursor.past(at, role.name)
            if (rest := cursor.past(verb, "is not", "is")) > verb and (
                start := cursor.after(rest, "next/adjacent to", "beside", hints=0)
            ):
                subject = f"{'no' if rest - verb > 1 else 'any'} neighbour of {role.name}"
                is_ground = cursor.word(start + 2) == "hex" and cursor.word(start) in (
                    "a",
                    "an",
                    "any",
                )
                words = tokens_of(f"{subject} {'is' if is_ground else 'holds'}")
                start += is_ground
                for each in self._statements(cursor.again(words, start), start):
                    end, amount = each.match.end - len(words) + is_ground, each.match.amount
                    if amount and not amount.is_any:
                        cause = (
                            f'"{cursor.text(at, end)}" could count one neighbour, or all of them.'
                        )
                        cursor.complain(
                            end, cause, f'Write "any neighbour of {role.name} holds …".'
                        )
                        continue
                    whole, denied_at = _whole([each], ""), rest - 1 if rest - verb > 1 else None
                    yield _Statement(
                        Match(end, whole.said, denied_at=denied_at), whole.tree, each.things
                    )


def _refuse_bare(cursor: Cursor, match: Match) -> None:
    assert match.amount
    said, count = match.said.strip(), match.amount.said
    before, _, after = said.rpartition(f" {count} ")
    both = (f'"{before} {words} {count} {after}"' for words in ("exactly", "at least"))
    cause = f'"{said}" could mean exactly {count}, or at least {count}.'
    cursor.complain(match.end, cause, f"Write {' or '.join(both)}.")


def _tree(pattern: Pattern, match: Match) -> ast.expr:
    """There are no pieces of a side that isn't there, and nothing is so of such a hex."""
    counted = [n for name in pattern.adjectives for n in match.bound[name].needs]
    subjects = [thing for name, thing in match.bound.items() if name not in pattern.adjectives]
    needs = [need for thing in (*subjects, match.rival) if thing for need in thing.needs]

    def count(test: Test, **instead: ast.expr) -> ast.expr:
        tree = tree_of(test.term, bound | instead, pattern.among)
        return ast.IfExp(t.all_of(*counted), tree, t.value(0)) if counted else tree

    bound = {name: thing.tree for name, thing in match.bound.items()}
    # A role may have a value that the phrase isn't about, and then the phrase is false.
    tests = [
        t.compare(bound[name], ast.In, t.value(tuple(allowed)))
        for name, allowed in pattern.among.items()
        if name in bound and name not in pattern.adjectives
    ]
    for test in pattern.tests:
        if match.amount and test.other.sort == "name" and test.other.value == pattern.amount:
            rival = match.rival and count(test, **{next(iter(bound)): match.rival.tree})
            tests.append(
                t.compare(
                    count(test), match.amount.comparison, rival or t.value(match.amount.number)
                )
            )
        else:
            tests.append(tested(test, bound, pattern.among))
    if pattern.text == "there is {role}":
        return t.not_(t.all_of(*needs)) if match.is_negated else t.all_of(*needs)
    # A thing of another kind is there all the same: a monster "is not a Galleon".
    fits = [need for need in needs if is_test_of_kind(need)]
    whole = t.all_of(*fits, *tests)
    for loop in (loop for loop in reversed(match.loops) if loop.is_object):
        whole = _looped(loop, whole)
    exists = (need for need in needs if need not in fits)
    return t.all_of(*exists, t.not_(whole) if match.is_negated else whole)


def _loops(statement: _Statement) -> list[object]:
    return [(loop.range.each.name, loop.amount) for loop in statement.match.loops]


def _whole(parts: Sequence[_Statement], joint: str) -> Condition:
    trees, loops = [each.tree for each in parts], parts[0].match.loops
    tree = t.any_of(*trees) if joint == "or" else t.all_of(*trees)
    for loop in reversed(loops):
        tree = _looped(loop, tree)
    said = [each.match.said.strip() for each in parts]
    if loops:  # one and the same thing is meant throughout
        subject = said[0][: said[0].find(name := loops[0].range.each.name) + len(name) + 1]
        said[1:] = (each.removeprefix(subject) for each in said[1:])
    roles = (thing for each in parts for thing in each.things)
    return Condition(parts[-1].match.end, tree, f" {joint} ".join(said), tuple(roles), joint)


def _looped(loop: Loop, tree: ast.expr) -> ast.expr:
    def over(function: str) -> ast.expr:
        variable = ast.unparse(loop.range.each.tree)
        return t.over(function, tree, variable, loop.range.among, *loop.range.tests)

    match loop.amount and (loop.amount.comparison, loop.amount.number):
        case None:
            whole = over("all")
        case (ast.GtE, 1):
            whole = over("any")
        case (ast.Eq, 0):
            whole = t.not_(over("any"))
        case (comparison, count):
            whole = t.compare(over("sum"), comparison, t.value(count))
    return t.all_of(*loop.range.needs, whole)


def _joined(parts: Sequence[Condition], joint: str) -> Condition:
    if len(parts) == 1:
        return parts[0]
    trees = [each.tree for each in parts]
    said = f" {joint} ".join(f"({each.said})" if each.joint else each.said for each in parts)
    roles = tuple(role for each in parts for role in each.roles)
    tree = t.any_of(*trees) if joint == "or" else t.all_of(*trees)
    starts = tuple(start for each in parts for start in each.starts)
    return Condition(parts[-1].end, tree, said, roles, joint, starts)
