"""Holds the formulas of a program to what CPython does with it."""

import sys
from collections import Counter
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from ruleslawyer import Board, Hex
from ruleslawyer._authoring.position import entries_of, fields_of
from ruleslawyer._authoring.rules import choices_of
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.any_board import on_any_board
from ruleslawyer._solver.choices import choices_for, chosen_in
from ruleslawyer._solver.fixed_board import Evaluation, on_this_board, well_typed
from ruleslawyer._solver.position import code_at, place_of, term_of
from ruleslawyer._solver.smtlib import script
from ruleslawyer._solver.sums import regrouped
from ruleslawyer._solver.transition import Logic, test
from ruleslawyer._solver.translator import run
from ruleslawyer._solver.values import code_in, code_of, loaded
from ruleslawyer._solver.z3_backend import Solver

BOARDS = [
    Board.rectangle(1, 1),
    Board.rectangle(1, 3),
    Board.rectangle(2, 2),
    Board.rectangle(3, 1),
    Board(map(Hex.named, ["A1", "A2", "B2", "C2", "C1"])),  # the straight way crosses a gap
]
POSITIONS = 8  # for each program
SOLVED = 8  # one program in so many goes through z3 too
MOST_LINES = 200_000  # that Python may run, before it is taken never to end
MOST_TERMS = 300_000  # that may be built for one program, before it is given up


class Disagreement(AssertionError):
    pass


class OutOfType(Exception):
    """A field or an entry has been given a value that its type doesn't have."""


class Endless(Exception):
    pass


class TooBig(Exception):
    pass


def require(condition, message):
    if not condition:
        raise Disagreement(message)


def random_position(rules, board, random):
    s = rules.blank(board)
    for entry in entries_of(s):
        kind = entry.field.kind
        entry.set(s, random.choice(kind.values(board) or [*range(-3, 6), *[None] * kind.optional]))
    return s


def random_move(kind, board, random):
    choices = choices_of(kind).values()
    return kind(
        *(
            random.choice(each.values(board) or [*range(5), *[None] * each.optional])
            for each in choices
        )
    )


def read(position, entry):
    column, arguments = place_of(entry)
    return position.at(column, *arguments)


def pins(s, move):
    """The unknowns are this position and this move."""
    known = {term_of(e): code_at(e, s) for e in entries_of(s) if e.field.kind}
    return [t.equal(*pair) for pair in (known | chosen_in(move)).items()]


def _require_alike(rewritten, values, s, move):
    """Regrouping its sums changes no value, and the bounds that come after them are true."""
    found = [*map(Evaluation(s, chosen_in(move)), rewritten)]
    require(found[: len(values)] == values, "A regrouped sum has another value.")
    require(all(found[len(values) :]), "A bound on a sum's parts is false.")


class Holder:
    """For the programs of one rule set. `counts` says how the comparisons came out."""

    def __init__(self, rules, counts):
        self.rules, self.logic, self.counts = rules, Logic(rules), counts

    def forms(self, program):
        """Of its guard and its effect; or none, if it is refused."""
        kind, *sources = self._parts(program)
        # `provable` would stop to gather the refusals of all the other programs too.
        functions = [self.logic.form._root(each, kind) for each in sources]
        return [] if any(each.refusals for each in functions) else functions

    def _parts(self, program):
        kind = next(each for each in self.rules.kinds if each.__name__ == program.move)
        return kind, *self.rules.guards[kind], *self.rules.effects[kind]

    def hold(self, program):
        counts = Counter()
        try:
            with _term_limit():
                self._hold(program, counts)
        except (TooBig, RecursionError):
            counts = Counter(["too big"])
        except Exception as error:
            error.add_note(f"The program's seed is {program.seed}:\n{program.text}")
            raise
        self.counts.update(counts)

    def _hold(self, program, counts):
        rules, random = self.rules, Random(program.seed)
        kind, guard, effect = self._parts(program)
        if not (functions := self.forms(program)):
            counts["refused"] += 1
            return
        counts["programs"] += 1
        before, after = self.logic.before, self.logic.before.copy()
        choices = [loaded(term.data.kind, term) for term in choices_for(kind).values()]
        tested = test(functions[0], [before, *choices])
        played = run(functions[1], [after, *choices], after, t.TRUE)
        board = random.choice(BOARDS)
        written = {entry: read(after, entry) for entry in entries_of(rules.blank(board))}
        rules_and_formulas = [(guard, tested, {None: tested.value}), (effect, played, written)]
        for source, outcome, results in rules_and_formulas:
            terms = [outcome.overruns, outcome.raises, *results.values()]
            grounded = on_this_board(terms, board)
            rewritten = on_this_board(regrouped(terms), board)
            for n in range(POSITIONS):
                s, move = random_position(rules, board, random), random_move(kind, board, random)
                values = [*map(Evaluation(s, chosen_in(move)), grounded)]
                overruns, raises, *answers = values
                counts["comparisons"] += 1
                if overruns:
                    counts["overran"] += 1
                    continue
                try:
                    if raises:
                        counts[self._why_it_raises(source, s, move, program)] += 1
                    else:
                        self._compare(source, s, move, dict(zip(results, answers, strict=True)))
                        _require_alike(rewritten, values, s, move)
                        counts["equal"] += 1
                    if n == 0 and program.seed % SOLVED == 0:
                        # After an error, the values may be anything.
                        known = zip(terms, values, strict=True)
                        self._solve({outcome.error: True} if raises else dict(known), s, move)
                        counts["through z3"] += 1
                except Exception as error:
                    error.add_note(f"In {source.rule.name}, with {move!r} and {vars(s)}.")
                    raise

    def _compare(self, source, s, move, answers):
        try:
            result, after = self._run(source, s, move)
        except Exception as error:
            raise Disagreement(f"Python raises {error!r}, and the formula doesn't.") from error
        for entry, answer in answers.items():
            value = entry.get(after) if entry else bool(result)
            code = code_in(entry.field.kind, value) if entry else code_of(value)
            expected = code is t.TRUE if code.is_bool else code.data
            where = (entry.field.name, *entry.keys) if entry else "The guard"
            require(answer == expected, f"{where} is {value!r} ({expected}), but not {answer}.")

    def _why_it_raises(self, source, s, move, program):
        try:
            self._run(source, s, move)
        except OutOfType:
            return "left a range"
        except Endless:
            return "over-reported"
        except Exception:
            return "raised"
        try:
            with _never_stopping_early(self.rules, source):
                self._run(source, s, move)
        except Exception:
            return "over-reported"
        require(program.searches, "The formula raises, and Python doesn't.")
        return "over-reported"

    def _run(self, source, s, move):
        after = _watched(s)
        with patience():
            return self.rules.apply(source, move, after), after

    def _solve(self, values, s, move):
        """z3 finds just these values, and nothing that is assumed of any board rules them out."""
        facts = [
            t.equal(term, t.truth(value) if term.is_bool else t.number(value))
            for term, value in values.items()
        ]
        [other] = on_this_board([t.not_(t.and_(*facts))], s.board)
        answer = Solver().solve(script([other, *pins(s, move), *well_typed([other], s.board)]))
        require(answer.status == "unsat", "z3 finds other values.")
        assumed = on_this_board(on_any_board(facts, rounds=1), s.board)
        answer = Solver().solve(script([*assumed, *pins(s, move)]))
        require(answer.status == "sat", "What is assumed of any board is false of this one.")


class _Table(dict):
    def __init__(self, entries, kind, board):
        super().__init__(entries)
        self.kind, self.board = kind, board

    def __setitem__(self, key, value):
        if key not in self or not self.kind.holds(value, self.board):
            raise OutOfType(key, value)
        super().__setitem__(key, value)


class _Watched:
    def __init__(self, values, fields):
        vars(self).update(values, _fields=fields)

    def __setattr__(self, name, value):
        if not self._fields[name].kind.holds(value, self.board):
            raise OutOfType(name, value)
        vars(self)[name] = value


def _watched(s):
    """A copy that raises as soon as it leaves its type, even if it would come back."""
    fields = fields_of(type(s))
    tables = {n: _Table(getattr(s, n), f.kind, s.board) for n, f in fields.items() if f.keys}
    return _Watched(vars(s) | tables, fields)


def _term_limit():
    """Nested loops can make formulas that take minutes. A count is the same on any machine."""
    allowed, build = iter(range(MOST_TERMS)), t._term

    def counted(*parts):
        if next(allowed, None) is None:
            raise TooBig
        return build(*parts)

    return patch.object(t, "_term", counted)


@contextmanager
def patience():
    lines, before = iter(range(MOST_LINES)), sys.gettrace()

    def trace(*_):
        if next(lines, None) is None:
            raise Endless
        return trace

    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(before)


@contextmanager
def _never_stopping_early(rules, source):
    """The formulas work out every item of a generator, though Python may not need them all."""
    eager = {
        "any": lambda items: any(list(items)),
        "all": lambda items: all(list(items)),
        "next": lambda items, *default: next(iter(list(items)), *default),
    }
    scopes = [rules.bind(each).__globals__ for each in rules.reached([source])]
    for scope in scopes:
        scope.update(eager)
    try:
        yield
    finally:
        for scope in scopes:
            for name in eager:
                del scope[name]
