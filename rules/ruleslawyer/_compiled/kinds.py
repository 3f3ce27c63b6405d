"""Compiles what play needs of one kind of move: its legal moves, and its rules for a given one."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, Protocol
from zlib import crc32

from ruleslawyer._authoring.field_types import FieldType, Several
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._checked import constants as c
from ruleslawyer._checked import operators as o
from ruleslawyer._checked import types as ty
from ruleslawyer._checked.form import Function, Node
from ruleslawyer._checked.front_end import checked
from ruleslawyer._checked.operators import Refused
from ruleslawyer._code.count_bounds import plan
from ruleslawyer._code.listing_order import Choice, listing_steps
from ruleslawyer._code.source import Source
from ruleslawyer._compiled.expressions import Expressions
from ruleslawyer._compiled.layout import MoveLayout
from ruleslawyer._compiled.masks import Mask, Narrowing
from ruleslawyer._compiled.memory import Area
from ruleslawyer._compiled.reading import first_part, is_slow, only_counts
from ruleslawyer._compiled.scope import TRAP_IF, Body, Item, Module, const, load
from ruleslawyer._compiled.values import LIMIT, MISSING, NONE, NotCompiled
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.limits import PIECES

#: Each function takes the position, the move and the position before it. Few need all three.
ARGUMENTS = ("#s", "#move", "#before")
_S, _BEFORE = (Node("local", ty.POSITION, data=name) for name in ("#s", "#before"))
_MOVE = "local.get 1"
_Loop = Callable[[Body], str]
_Steps = Sequence[Source | Choice]


class Host(Module, Protocol):
    moves: MoveLayout

    def compiled(
        self, rules: RuleSet, source: Source, kind: type[Move] | None
    ) -> Function | None: ...

    def callback(self, rules: RuleSet, source: Source, kind: type[Move]) -> int: ...


class KindCompiler:
    """Each public method gives a function's code, to be written in the scope that it is given."""

    def __init__(self, host: Host, rules: RuleSet, kind: type[Move]) -> None:
        self._host, self._rules, self._kind = host, rules, kind
        self._fields = choices_of(kind)
        self._guards = rules.guards[kind]

    def is_open(self, scope: Expressions) -> str:
        """Whether it passes the quick tests that need only the position."""
        parts = self._first_parts(self._guards, ())
        return _all(scope.value(each) for each in parts if not is_slow(each.data))

    def listing(self, scope: Expressions) -> str:
        steps = [*listing_steps(self._kind, self._guards, self._cost)]
        return f"{self._listed(scope, steps, set())} i32.const 0"

    def effect(self, scope: Expressions) -> str:
        return self._call(self._given_move(scope), self._rules.effects[self._kind][0])

    def weight(self, scope: Expressions) -> str:
        scope = self._given_move(scope)
        weights = (self._call(scope, each) for each in self._rules.weights[self._kind])
        factors = (f"{scope.within_range(each, 0, 2**30)} call $times" for each in weights)
        return " ".join([const(1), *factors])

    def is_legal(self, scope: Expressions) -> str:
        """It leaves out the guards that are called back."""
        return self.keeps([guard for guard in self._guards if self._form(guard)], scope)

    def keeps(self, promises: Sequence[Source], scope: Expressions) -> str:
        return _all(self._call(self._given_move(scope), each) for each in promises)

    def _form(self, source: Source) -> Function | None:
        return self._host.compiled(self._rules, source, self._kind)

    def _cost(self, guard: Source) -> tuple[bool, bool]:
        return not (form := self._form(guard)), bool(form and is_slow(form))

    def _first_parts(self, guards: Iterable[Source], known: Collection[str]) -> Iterator[Node]:
        """Calls of what can be tested of each, when only some of the fields have been chosen."""
        for guard in guards:
            form, unknown = self._form(guard), frozenset(guard.choices).difference(known)
            if form and (part := first_part(form, unknown)):
                chosen = (c.ZERO if n in unknown else self._argument(n) for n in guard.choices)
                yield Node("call", bool, (_S, *chosen), part)

    def _given_move(self, scope: Expressions) -> Expressions:
        def field(name: str, offset: int) -> str:
            is_several = isinstance(self._fields[name], Several)
            return f"{_MOVE} {const(offset)} i32.add" if is_several else load(_MOVE, offset)

        offsets = self._host.moves.offsets[self._kind]
        return scope.within({name: field(name, offsets[name]) for name in offsets})

    def _argument(self, name: str) -> Node:
        return Node("local", ty.type_of(self._fields[name]), data=name)

    def _call(self, scope: Expressions, source: Source) -> str:
        chosen = [*map(self._argument, source.choices)]
        if function := self._form(source):
            positions = (_BEFORE, _S) if source.rule.role == "promise" else (_S,)
            return scope.value(Node("call", function.result, (*positions, *chosen), function))
        stores = (
            f"{const(Area.ARGUMENTS + 4 * n)} {scope.value(each)} i32.store"
            for n, each in enumerate(chosen)
        )
        number = const(self._host.callback(self._rules, source, self._kind))
        return " ".join([*stores, scope.unless(MISSING, f"{number} {scope.value(_S)} call $ask")])

    def _listed(self, scope: Expressions, steps: _Steps, tested: set[Function]) -> str:
        if not steps:
            return self._offered(scope)
        step, *rest = steps
        if isinstance(step, Source):
            return f"{self._call(scope, step)} if {self._listed(scope, rest, tested)} end"
        later = (each for each in rest if isinstance(each, Source))
        for part in self._first_parts(later, scope.names):
            if part.data not in tested:
                inner = self._listed(scope, steps, {*tested, part.data})
                return f"{scope.value(part)} if {inner} end"
        kind = self._fields[step.field]
        guards, sized = [each for each in rest if isinstance(each, Source)], list[Source]()
        if isinstance(kind, Several):
            sized = [
                g for g, form in self._ready(scope, step, guards) if only_counts(form, step.field)
            ]
            rest = [each for each in rest if each not in sized]
        elif step.among == "every value":
            mask = scope.mask([*self._host.codes.values(kind)], step.field)
            if narrowings := self._narrowings(scope, mask, self._ready(scope, step, guards)):
                rest = [x for x in rest if x not in narrowings or not narrowings[x].is_exact]
                loop: _Loop = partial(scope.passing, mask, narrowings.values())
                return self._chosen(scope, step.field, loop, rest, tested)
            if scope.names and (own := [g for g in guards if g.choices == (step.field,)]):
                rest = [each for each in rest if each not in own]
                return self._chosen(scope, step.field, self._sifted(scope, step, own), rest, tested)
        try:
            loop = self._loop(scope, step, kind, sized)
        except (NotCompiled, Refused):
            if not kind.finite:
                return "unreachable"
            loop = self._loop(scope, Choice(step.field, "every value"), kind, sized)
            rest = [*filter(None, [step.guard]), *rest]
        return self._chosen(scope, step.field, loop, rest, tested)

    def _chosen(
        self, scope: Expressions, field: str, loop: _Loop, rest: _Steps, tested: set[Function]
    ) -> str:
        value = scope.fresh()
        body = self._listed(scope.within({field: f"local.get {value}"}), rest, tested)
        return loop(lambda item: f"{scope.boxed(item)} local.set {value} {body}")

    def _ready(
        self, scope: Expressions, choice: Choice, guards: Sequence[Source]
    ) -> Iterator[tuple[Source, Function]]:
        """The compiled guards that can be tested once this field is chosen."""
        known = {*scope.names, choice.field}
        return (
            (g, form) for g in guards if known.issuperset(g.choices) and (form := self._form(g))
        )

    def _narrowings(
        self, scope: Expressions, mask: Mask, guards: Iterable[tuple[Source, Function]]
    ) -> dict[Source | Choice, Narrowing]:
        """For those that can be tested for many values of the field at once, if only in part."""
        found = dict[Source | Choice, Narrowing]()
        for guard, form in guards:
            test = Node("call", bool, (_S, *map(self._argument, guard.choices)), form)
            if narrowing := scope.narrowing(test, mask):
                found[guard] = narrowing
        return found

    def _sifted(self, scope: Expressions, choice: Choice, guards: Sequence[Source]) -> _Loop:
        """Guards that read this field alone are tested once, whatever the other fields hold."""
        kept, every = scope.fresh(), _constant(self._values(self._fields[choice.field]))

        def sift(item: Item) -> str:
            tests = (self._call(scope.within({choice.field: item}), each) for each in guards)
            return f"{' if '.join(tests)} if {item} call $push {' end' * len(guards)}"

        made = f"global.get $stack {scope.loop(every, sift)} call $gathered local.set {kept}"
        once = f"local.get {kept} i32.eqz if {made} end local.get {kept}"
        return partial(scope.through, once)

    def _loop(
        self, scope: Expressions, choice: Choice, kind: FieldType, sized: Sequence[Source]
    ) -> _Loop:
        """The `sized` guards only count a choice of several things, so each size is tested once."""
        if isinstance(kind, Several):
            every = _constant(self._values(kind.item))
            things = scope.value(self._asked(choice, scope) if choice.source else every)

            def allows(size: str) -> str:
                inner = scope.within({choice.field: size})
                return " ".join([const(1), *(f"{self._call(inner, g)} i32.and" for g in sized)])

            return lambda body: self._subsets(scope, kind, things, allows, body)
        if choice.among == "every value":
            return partial(scope.loop, _constant(self._values(kind)))
        if choice.among == "unbounded":
            tried = plan(self._kind, tuple(self._guards)).tried
            return partial(scope.loop, _constant((None, *tried) if kind.optional else tried))
        if choice.among == "up to":
            beyond = scope.value(o.arithmetic("+", self._asked(choice, scope), c.ONE))
            return lambda body: scope.held([beyond], lambda n: scope.counting(const(0), n, body))
        if choice.among == "within bound":
            n = scope.fresh()
            inner = scope.within({choice.field: f"local.get {n}"})
            test = inner.value(o.truth(self._asked(choice, inner)))
            return lambda body: _while_within(scope, n, test, kind.optional, body)
        options, seq = o.items(self._asked(choice, scope))
        listed = scope.value(options)
        if seq.flavour not in ("set", "range", "enum") and len(seq.parts or ()) != 1:
            listed = scope.allocating("$distinct", listed)

        def held(body: Body, item: Item) -> str:
            return f"{self._fits(scope, item, kind, seq.item)} if {body(item)} end"

        return lambda body: scope.through(listed, lambda item: held(body, item))

    def _values(self, kind: FieldType) -> tuple[Any, ...]:
        return (*kind.values(self._host.constants.board),)

    def _asked(self, choice: Choice, scope: Expressions) -> Node:
        """A call of the choice's source. Counts that are still to be chosen are taken to be 0."""
        source = choice.source
        if not source or (choice.guard and not self._form(choice.guard)):
            raise NotCompiled

        def given(name: str) -> Node:
            if name == choice.field:
                return c.NOTHING if choice.guard else Node("local", int, data=name)
            return self._argument(name) if name in scope.names else c.ZERO

        arguments = (_S, *map(given, source.choices))
        types = tuple(each.type for each in arguments)
        form = checked(self._rules, all_rules=True)
        function = form.function(source, types, may_change=False)
        if function.refusals or function.uses & form.unsafe.keys():
            raise NotCompiled
        return Node("call", function.result, arguments, function)

    def _fits(self, scope: Expressions, item: Item, kind: FieldType, type_: ty.Type) -> str:
        """Whether the field can hold an option."""
        scope, option = scope.within({"#option": item}), Node("local", type_, data="#option")
        if type_ in (kind.base, ty.type_of(kind)) and kind.base is not int:
            return const(1)
        if kind.finite:
            return scope.value(Node("in", bool, (option, _constant(self._values(kind)))))
        is_count = o.compared("<=", c.ZERO, option)
        return scope.value(o.or_(is_count, c.is_none(option)) if kind.optional else is_count)

    def _subsets(
        self,
        scope: Expressions,
        kind: Several,
        things: str,
        allows: Callable[[str], str],
        body: Body,
    ) -> str:
        """The test `allows` is given a collection of the right size, which isn't filled in."""

        def allowed(item: Item) -> str:
            pushes = f"{item} call $push {item} i32.const 1 call $mixed call $push"
            return f"{self._fits(scope, item, kind.item, ty.NUMBER)} if {pushes} end"

        def of_size(offered: str, size: str) -> str:
            def ways(choice: str, places: str) -> str:
                step, label = f"{choice} {places} {offered}", f"$l{scope.fresh()}"
                more = f"{step} i32.const 0 call $next_choice br_if {label}"
                loop = f"loop {label} {body(choice)} {more} end"
                return f"{allows(choice)} if {step} i32.const 1 call $next_choice if {loop} end end"

            choice = scope.allocating("$new_choice", size, const(kind.span.stop - 1))
            return scope.held([choice, scope.allocating("$new", const(2 * kind.span.stop))], ways)

        def sizes(offered: str) -> str:
            ends = const(kind.span.start), const(kind.span.stop)
            return scope.counting(*ends, lambda size: of_size(offered, size))

        gathered = f"global.get $stack {scope.through(things, allowed)} call $gathered"
        return scope.held([gathered], sizes)

    def _offered(self, scope: Expressions) -> str:
        """Lists the move. Its hash is the same in any module, so that a seed means one game."""
        moves, entry = self._host.moves, f"local.get {(n := scope.fresh())}"
        steps = [
            f"global.get $listed local.tee {n} {const(LIMIT - moves.size - 16)} i32.gt_u {TRAP_IF}",
            f"{entry} {const(moves.size)} i32.add global.set $listed",
            f"{entry} {const(moves.kinds.index(self._kind))} i32.store",
        ]
        # Equal moves are equal bytes. These may run on into the room for the next move.
        steps += [
            f"{entry} v128.const i64x2 0 0 v128.store offset={at}"
            for at in range(8, moves.size, 16)
        ]
        words = dict[int, str]()
        hashed = [entry, const(crc32(self._kind.__name__.encode()) >> 1)]
        for name, offset in moves.offsets[self._kind].items():
            value = scope.boxed(scope.names[name])
            if isinstance(kind := self._fields[name], Several):
                words |= {offset + 4 * at: load(value, 4 * at) for at in range(kind.span.stop)}
                hashed.append(load(f"{value} i32.const 4 i32.sub"))
            else:
                words[offset] = value
                hashed.append(value)
            hashed.append("i32.add i32.const 0x9e3779b1 i32.mul i32.const 15 i32.rotl")
        steps += [f"{entry} {word} i32.store offset={at}" for at, word in words.items()]
        return " ".join([*steps, *hashed, "i32.store offset=4"])


def _constant(values: Sequence[Any]) -> Node:
    return Node("constant", data=values)


def _all(tests: Iterable[str]) -> str:
    return " ".join([*(f"{each} i32.eqz if i32.const 0 return end" for each in tests), const(1)])


def _while_within(scope: Expressions, n: int, test: str, is_optional: bool, body: Body) -> str:
    """A bound that lets through more than any game has pieces is left to CPython."""
    count, label = f"local.get {n}", f"$l{n}"
    step = f"{count} i32.const 1 i32.add local.tee {n} {const(PIECES)} i32.gt_s {TRAP_IF}"
    turn = f"{test} if {body(count)} {step} br {label} end"
    loop = f"i32.const 0 local.set {n} loop {label} {turn} end"
    return f"{body(const(NONE))} {loop}" if is_optional else loop
