"""What the compiler keeps while it writes one function. Code is WebAssembly text, in postfix."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Protocol, Self

from ruleslawyer._checked.form import Function, Target
from ruleslawyer._compiled.layout import Codes, PositionLayout
from ruleslawyer._compiled.values import LIMIT, MISSING, Constants, span_of

#: Code that is cheap to repeat, such as reading a local; or a tuple that hasn't been put in memory.
Item = str | tuple["Item", ...]
Body = Callable[[Item], str]
TRAP_IF = "if unreachable end"


@dataclass
class Frame:
    """One function's locals and labels, which are numbered together."""

    size: int
    named: dict[str, int] = field(default_factory=dict)
    unset: set[int] = field(default_factory=set)  # those that may be read before they are set
    wide: set[int] = field(default_factory=set)  # those of 64 bits
    allocates: bool = False
    copies: int = 1  # of the code that is being written, as the loops round it are written out


class Module(Protocol):
    """What a function needs of the module that it goes in."""

    constants: Constants
    codes: Codes
    layout: PositionLayout

    def function(self, function: Function) -> tuple[str, Frame]: ...

    def branch(self, owner: object) -> str: ...


def const(n: int) -> str:
    return f"i32.const {n:d}"


def load(address: str, offset: int = 0) -> str:
    return f"{address} i32.load offset={offset}"


def nth(array: str, index: str, offset: int = 4) -> str:
    """An item of a collection, for an index that is known to be in it."""
    return load(f"{array} {index} i32.const 2 i32.shl i32.add", offset)


def part(item: Item, n: int) -> Item:
    return item[n] if isinstance(item, tuple) else load(item, 4 + 4 * n)


def unpacked(pattern: Target, item: Item) -> dict[str, Item]:
    if isinstance(pattern, str):
        return {pattern: item}
    parts = (unpacked(each, part(item, n)) for n, each in enumerate(pattern))
    return {name: value for each in parts for name, value in each.items()}


class Scope:
    def __init__(self, module: Module, arguments: Sequence[str]) -> None:
        self.module, self.constants = module, module.constants
        self.frame = Frame(len(arguments), {name: n for n, name in enumerate(arguments)})
        #: The names that a comprehension or an inlined call gives, which hide the function's own.
        self.names: Mapping[str, Item] = {}
        self._arguments = len(arguments)

    def definition(self, name: str, code: str) -> str:
        frame, start = self.frame, const(MISSING)
        unset = " ".join(f"{start} local.set {n}" for n in sorted(frame.unset))
        types = ["i64" if n in frame.wide else "i32" for n in range(frame.size)]
        given, own = " ".join(types[: self._arguments]), " ".join(types[self._arguments :])
        return f"(func {name} (param {given}) (result i32) (local {own}) {unset} {code})"

    def within(self, names: Mapping[str, Item]) -> Self:
        inner = copy(self)
        inner.names = {**self.names, **names}
        return inner

    def fresh(self, is_wide: bool = False) -> int:
        if is_wide:
            self.frame.wide.add(self.frame.size)
        self.frame.size += 1
        return self.frame.size - 1

    def local(self, name: str) -> int:
        if name not in self.frame.named:
            self.frame.named[name] = self.fresh()
        return self.frame.named[name]

    def held(self, codes: Iterable[str], then: Callable[..., str]) -> str:
        """Works each out once, for code that may then use it any number of times."""
        steps, items = [], []
        for code in codes:
            if code.startswith("i32.const") and code.count(" ") == 1:
                items.append(code)
            else:
                steps.append(f"{code} local.set {(n := self.fresh())}")
                items.append(f"local.get {n}")
        return " ".join([*steps, then(*items)])

    def boxed(self, item: Item) -> str:
        """As one word."""
        if isinstance(item, str):
            return item

        def filled(new: str) -> str:
            stores = (
                f"{new} {self.boxed(each)} i32.store offset={4 + 4 * n}"
                for n, each in enumerate(item)
            )
            return " ".join([*stores, new])

        return self.held([self.allocating("$new", const(len(item)))], filled)

    def allocating(self, routine: str, *operands: str) -> str:
        self.frame.allocates = True
        return f"{' '.join(operands)} call {routine}"

    def within_range(self, code: str, start: int = -LIMIT, size: int = 2 * LIMIT) -> str:
        """The same number. It traps if that is out of range, by default as too large to hold."""
        n = self.fresh()
        outside = f"{const(start)} i32.sub {const(size)} i32.ge_u"
        return f"{code} local.tee {n} {outside} {TRAP_IF} local.get {n}"

    def unless(self, word: int, code: str) -> str:
        """The same value. It traps if that is this word."""
        n = self.fresh()
        return f"{code} local.tee {n} {const(word)} i32.eq {TRAP_IF} local.get {n}"

    def found(self, entries: Mapping[int, int], key: str) -> str:
        """A key's value. It traps if there is none."""
        for known, own in entries.items():
            if key == const(known):
                return const(own)
        if not (span := span_of(entries)):
            table = const(self.constants.table(entries.items()))
            return self.unless(MISSING, f"{table} {key} call $find")
        values = self.constants.placed(entries.get(n, MISSING) for n in span) - 4 * span.start
        value = nth(const(values), self.within_range(key, span.start, len(span)), offset=0)
        return value if len(entries) == len(span) else self.unless(MISSING, value)

    def counting(self, start: str, stop: str, body: Callable[[str], str]) -> str:
        """Like `for n in range(start, stop)`. The `stop` is worked out at each turn."""
        n = self.fresh()
        return (
            f"{start} local.set {n} loop $l{n} local.get {n} {stop} i32.lt_s if "
            f"{body(f'local.get {n}')} local.get {n} i32.const 1 i32.add local.set {n} "
            f"br $l{n} end end"
        )
