"""Runs a rule's checked form on an unknown position, taking both arms of every `if`."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from ruleslawyer._authoring.field_types import FieldType
from ruleslawyer._checked.form import Function, Node, Target
from ruleslawyer._checked.types import is_plain_data
from ruleslawyer._solver import terms as t
from ruleslawyer._solver import values as v
from ruleslawyer._solver.functions import FUNCTIONS, Path, Raises
from ruleslawyer._solver.position import Unknown, UnknownTable
from ruleslawyer._solver.ranked import Ranked, ranked
from ruleslawyer._solver.terms import FALSE, TRUE, Term
from ruleslawyer._solver.values import ABSENT, Either, Item, Items, Value
from ruleslawyer._support.limits import LOOP_TURNS

_MOST_ANSWERS = 2_000
_answers: WeakKeyDictionary[Function, dict[Hashable, "Execution"]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Execution:
    value: Any  # `ABSENT` if it always raises
    raises: Term = FALSE  # Python may raise instead. It may not, if it leaves a loop early
    overruns: Term = FALSE  # a loop takes more turns than were written out

    @property
    def error(self) -> Term:
        """When its value can't be relied on."""
        return t.or_(self.raises, self.overruns)


def ask(function: Function, arguments: Sequence[Any]) -> Execution:
    """The answer of a rule that leaves the position alone. It is kept for the same question."""
    if (question := _question(function, arguments)) is None:
        return run(function, arguments, None, FALSE)
    known = _answers.setdefault(function, {})
    if question not in known:
        if len(known) > _MOST_ANSWERS:
            known.clear()
        known[question] = run(function, arguments, None, FALSE)
    return known[question]


def run(function: Function, arguments: Sequence[Any], s: Unknown | None, when: Term) -> Execution:
    """Run a rule, whose changes to `s` take effect under the condition `when`."""
    call = _Call(dict(zip(function.arguments, arguments, strict=True)), s, when)
    call.do(function.body)
    return Execution(v.first_of(call.returns), t.or_(*call.errors), t.or_(*call.overruns))


@dataclass(frozen=True)
class _IfBound:
    """A local that has a value on only some of the ways here."""

    bound: Term
    value: Any


LocalValues = dict[str, Any]
Way = tuple[Term, LocalValues]


class _Call(Path):
    def __init__(self, names: LocalValues, s: Unknown | None, when: Term) -> None:
        super().__init__()
        self.names, self.s, self.when = names, s, when
        self.returns: list[tuple[Term, Any]] = []
        self.breaks: list[Way] = []
        self.continues: list[Way] = []

    def value(self, node: Node) -> Any:
        if function := FUNCTIONS.get(node.op):
            return function(self, node, *[self.value(each) for each in node.args])
        match node.op:
            case "constant":
                return v.lifted(node.data)
            case "parameter":  # a rule set leaves at most one unknown
                return v.integer(t.apply(t.Symbol("parameter", FieldType(int, span=node.data))))
            case "local":
                return self.names[node.data]
            case "if_bound":
                local = _if_bound(self.names, node.data)
                self.raises_if(t.not_(local.bound))
                return local.value
            case "field":
                return self.spread(self.value(node.args[0]), lambda s: s.field(node.data))
            case "and":
                going = TRUE
                for operand in node.args:
                    test = self.only_if(going, self.value, operand)
                    going = FALSE if test is ABSENT else t.and_(going, test.term)
                return v.boolean(going)
            case "choose":
                test, yes, no = node.args
                if (condition := self.value(test).term) in (TRUE, FALSE):
                    return self.value(yes if condition is TRUE else no)
                return self.spread(Either(condition, yes, no), self.value)
            case "each":
                return self._each(node)
        return self._call(node.data, [self.value(each) for each in node.args])

    def _call(self, function: Function, arguments: list[Any]) -> Any:
        if function.writes:
            outcome = run(function, arguments, self.s, t.and_(self.when, self.live))
        else:
            outcome = ask(function, arguments)
        self.overruns_if(outcome.overruns)
        self.raises_if(outcome.raises)
        if outcome.value is ABSENT:  # every way through it has been noted as an error
            raise Raises
        return outcome.value

    def _each(self, node: Node) -> Items | Ranked:
        (over, gives), outer, found = node.args, self.names, list[Item]()
        whole, numbers = self.value(over), list[Term]()
        is_ranked = isinstance(whole, Ranked) and not node.type.board  # type: ignore[union-attr]
        for n, item in enumerate(whole.unordered if is_ranked else self.items(whole)):
            self.names = outer | _unpacked(node.data, item.value)
            with self.at_any_hex(item):
                inner = self.only_if(item.present, lambda n: self.items(self.value(n)), gives)
            for each in inner.when(item.present).items if inner is not ABSENT else ():
                found.append(Item(each.present, each.value, item.var or each.var))
                numbers += whole.numbers[n : n + 1] if is_ranked else ()
        self.names = outer
        if not is_ranked:
            return Items(tuple(found))
        return ranked(found, numbers, whole.are_apart and len({*numbers}) == len(numbers))

    def do(self, node: Node) -> None:
        try:
            if self.live is not FALSE:
                self._do(node)
        except Raises:
            self.live = FALSE

    def _do(self, node: Node) -> None:
        match node.op, node.args:
            case "block", statements:
                for statement in statements:
                    self.do(statement)
            case "let", (value,):
                self.names = self.names | {node.data: self.value(value)}
            case "write", (value, place):
                self._write(self.value(value), place)
            case "if", (test, yes, no):
                self._branch(self.value(test).term, lambda: self.do(yes), lambda: self.do(no))
            case "for", (over, body, otherwise):
                items = self.items(self.value(over))
                self._loop(lambda: self._for(node.data, items, body), otherwise)
            case "while", (test, body, otherwise):
                self._loop(lambda: self._while(test, body), otherwise)
            case "break" | "continue", _:
                (self.breaks if node.op == "break" else self.continues).append(self._way())
                self.live = FALSE
            case "return", (value,):
                self.returns.append((self.live, self.value(value)))
                self.live = FALSE
            case "fail", _:
                self.raises_if(TRUE)
            case "known", (test,):
                self.live = t.and_(self.live, self.value(test).term)
            case "never_ends", _:
                self.overruns_if(TRUE)
            case _:
                self.value(node)

    def _write(self, value: Any, place: Node) -> None:
        owner, *keys = map(self.value, place.args)

        def write(table: UnknownTable) -> None:
            field = table.field
            assert field.kind
            at = [*map(self.fitted, keys, field.keys)]
            term = v.stored(field.kind, self.fitted(value, field.kind))
            table.position.write(field, at, term, t.and_(self.when, self.live))

        self.spread(UnknownTable(owner, place.data) if place.op == "field" else owner, write)

    def _way(self) -> Way:
        return self.live, self.names

    def _branch(self, test: Term, yes: Callable[[], None], no: Callable[[], None]) -> None:
        live, names, ends, stays = self.live, self.names, list[Way](), True
        for condition, arm in ((test, yes), (t.not_(test), no)):
            start = self.live = t.and_(live, condition)
            self.names = names
            if start is not FALSE:
                arm()
            ends.append(self._way())
            stays = stays and self.live is start
        (yes_live, yes_names), (no_live, no_names) = ends
        self.live = live if stays else t.or_(yes_live, no_live)
        if FALSE in (yes_live, no_live):
            self.names = no_names if yes_live is FALSE else yes_names
        else:
            self.names = _merged(test, yes_names, no_names)

    def _meet(self, ways: Sequence[Way]) -> None:
        """Carry on from here and from these other ways too."""
        for live, names in (way for way in reversed(ways) if way[0] is not FALSE):
            self.names = names if self.live is FALSE else _merged(live, names, self.names)
            self.live = t.or_(live, self.live)

    def _loop(self, turns: Callable[[], None], otherwise: Node) -> None:
        live, returns = self.live, len(self.returns)
        outer, self.breaks = self.breaks, []
        turns()
        breaks, self.breaks = self.breaks, outer
        self.do(otherwise)
        self._meet(breaks)
        if len(self.returns) == returns and self.live is not FALSE and not otherwise.args:
            self.live = live  # the same condition, more simply put

    def _turn(self, body: Node, names: LocalValues) -> None:
        live, exits = self.live, len(self.returns) + len(self.breaks)
        outer, self.continues, self.names = self.continues, [], self.names | names
        self.do(body)
        self._meet(self.continues)
        self.continues = outer
        if len(self.returns) + len(self.breaks) == exits and self.live is not FALSE:
            self.live = live

    def _for(self, pattern: Target, items: Items, body: Node) -> None:
        for item in items:
            way = self._way()
            with self.at_any_hex(item):
                names = _unpacked(pattern, item.value)
                self._branch(item.present, lambda: self._turn(body, names), lambda: None)  # noqa: B023
            if item.var:  # the turns are independent, so they have all been taken at once
                self.live, self.names = way
                if self.s:
                    self.s.apply_everywhere(item.var)

    def _while(self, test: Node, body: Node) -> None:
        finished = list[Way]()
        for turns in range(LOOP_TURNS + 1):
            going = self.only_if(TRUE, self.value, test) if self.live is not FALSE else ABSENT
            if going is ABSENT:
                break
            goes_on = FALSE if t.is_out_of_bounds(going.term) else going.term
            finished.append((t.and_(self.live, t.not_(goes_on)), self.names))
            self.live = t.and_(self.live, goes_on)
            if turns < LOOP_TURNS:
                self._turn(body, {})
        else:
            self.overruns_if(TRUE)
        self.live = FALSE
        self._meet(finished)


def _unpacked(pattern: Target, value: Any) -> LocalValues:
    if isinstance(pattern, str):
        return {pattern: value}
    return {n: x for pair in zip(pattern, value, strict=True) for n, x in _unpacked(*pair).items()}


def _if_bound(names: LocalValues, name: str) -> _IfBound:
    value = names.get(name, ABSENT)
    return value if isinstance(value, _IfBound) else _IfBound(t.truth(name in names), value)


def _merged(condition: Term, yes: LocalValues, no: LocalValues) -> LocalValues:
    if yes is no:
        return yes
    names = {}
    for name in yes | no:
        one, other = _if_bound(yes, name), _if_bound(no, name)
        value = v.merged(condition, one.value, other.value)
        bound = t.ite(condition, one.bound, other.bound)
        names[name] = value if bound is TRUE else _IfBound(bound, value)
    return names


def _question(function: Function, arguments: Sequence[Any]) -> Hashable | None:
    """All that the answer depends on, or None if that can't be told."""
    parts: list[Hashable] = []
    for each in arguments:
        if isinstance(each, Unknown):
            fields = function.fields
            parts.append(tuple(p for p in each.changed.items() if p[0].field.name in fields))
        elif each is None or isinstance(each, Value):
            parts.append(each)
        else:
            return None
    return tuple(parts) if is_plain_data(function.result) else None
