"""Some rule sets, compiled and running under wasmtime."""

import atexit
import os
import weakref
from array import array
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import IntFlag
from functools import cache
from types import SimpleNamespace
from typing import Any

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.field_types import Several
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._compiled.memory import Area, Register
from ruleslawyer._compiled.program import Program
from ruleslawyer._compiled.values import LIMIT, MISSING, NotCompiled
from ruleslawyer._engine import field_tracking
from ruleslawyer._engine.ruleset import RuleSet

Appeal = Mapping[type[Move], float]
_WORDS = {register.name: register // 4 for register in Register}


class Trapped(Exception):
    """Compiled code has met an error or one of its limits. CPython must take over."""


class Stop(IntFlag):
    """Why a replay has stopped after a move."""

    WATCHED = 1  # it changed a watched field
    AWAITED = 2  # it took an awaited branch
    FAULT = 4  # it is illegal, or breaks a claim
    SAMPLED = 8  # it was told to, so that CPython can look


class CompiledEngine:
    """It holds one game at a time: a start, a record, and the position at some step of that."""

    def __init__(self, program: Program) -> None:
        import wasmtime  # most commands never need it

        self.program, self.layout = program, program.layout
        store, word = wasmtime.Store(_runtime()), wasmtime.ValType.i32()
        engine = weakref.proxy(self)  # or the store, which keeps the callback, would never be freed
        signature = wasmtime.FuncType([word, word], [word])
        ask = wasmtime.Func(store, signature, lambda *given: engine._ask(*given))
        try:
            module = wasmtime.Module(_runtime(), program.text())
            exports: Any = wasmtime.Instance(store, module, [ask]).exports(store)
        except wasmtime.WasmtimeError as error:  # it is too large, or the system refuses it memory
            raise NotCompiled from error
        weakref.finalize(self, store.close)  # at the latest on exit, while wasmtime is still there
        for function in filter(callable, exports.values()):
            _keep_type(function, store)
        self._exports, self._store, self._trap = exports, store, wasmtime.Trap
        self._bytes = memoryview(exports["memory"].get_buffer_ptr(store)).cast("B")
        self._words = self._bytes.cast("i")
        self._write(LIMIT, program.constants.words.tobytes())
        self._start = b""
        self._interruption: BaseException | None = None
        self._record: Sequence[Move] = ()

    def encoded(self, s: Position) -> bytes:
        """It raises `NotCompiled` for a position that is out of the common."""
        memory = bytearray(self.layout.size)
        self.layout.encode(s, memoryview(memory))
        return bytes(memory)

    def load(self, rules: RuleSet, start: bytes, record: Sequence[Move] = ()) -> None:
        if record is not self._record:
            self._write(Area.RECORD, self.program.moves.encode(record))
        self._start, self._record = start, record
        self.layout.forget_game()
        self._set(RULES=self.program.rule_sets[rules], LENGTH=len(record), STEP=0)
        self._write(Area.NOW, start)

    def play(
        self, seed: int, appeal: Appeal, until: int, explores: bool = False, lists_all: bool = False
    ) -> None:
        """To the end of the record, and then at random until it has so many moves.

        The position before the last move is left in `Area.BEFORE`, as it is by `replay`.
        """
        kinds = self.program.moves.kinds
        self._write(Area.APPEAL, array("f", [appeal.get(kind, 0) for kind in kinds]).tobytes())
        if self._get(Register.EXPLORES):  # the last game has left its counts
            self._write(Area.MADE, bytes(Area.RAN - Area.MADE))
        self._set(SEED=seed, ROLLS=0, UNTIL=until, EXPLORES=explores, LISTS_ALL=lists_all)
        self._record = []
        self._run("play")

    def go_to(self, step: int) -> None:
        """On through the record, as far as this."""
        length = self.length
        self._set(LENGTH=step, UNTIL=step)
        self._run("play")
        self._set(LENGTH=length)

    @property
    def length(self) -> int:
        return self._get(Register.LENGTH)

    @property
    def step(self) -> int:
        return self._get(Register.STEP)

    def record(self) -> tuple[Move, ...]:
        end = Area.RECORD + self.length * self.program.moves.size
        self._record = record = (*self.program.moves.decode(bytes(self._bytes[Area.RECORD : end])),)
        return record

    def position(self, area: int = Area.NOW) -> Any:
        """It shares its tables with others, so it mustn't be altered."""
        return self.layout.decode(self._at(area))

    def words(self) -> list[int]:
        """The position as it lies in memory."""
        return self._at(Area.NOW).cast("i").tolist()

    def moves(self, kinds: Collection[type[Move]], area: int = Area.NOW) -> list[tuple[Move, int]]:
        """The legal ones, each with its weight."""
        self._want(kinds)
        self._set(WHERE=area)
        self._run("moves")
        layout, listed = self.program.moves, self._bytes[Area.MOVES : self._get(Register.LISTED)]
        weights = listed.cast("i")[1 :: layout.size // 4]
        return [*zip(layout.decode(bytes(listed)), weights, strict=True)]

    def rewind(self, awaited: Collection[int] = ()) -> None:
        """Back to the start, to `replay` the record."""
        self._set(STEP=0)
        self._write(Area.NOW, self._start)
        self._write(Area.FIRST, bytes(4 * len(self.program.branches)))
        self._write(Area.AWAITED, bytes(len(self.program.branches)))
        self.watch(())
        for branch in awaited:
            self._bytes[Area.AWAITED + branch] = 1

    def watch(self, fields: Collection[str]) -> None:
        self._write(Area.WATCHED, bytes([name in fields for name in self.layout.fields]))

    def replay(self, until: int) -> Stop:
        """At least one more move."""
        self._set(UNTIL=until)
        return Stop(self._run("replay"))

    def changed(self) -> set[str]:
        """The fields that the last move replayed has changed."""
        flags = self._bytes[Area.CHANGED :]
        return {name for name, flag in zip(self.layout.fields, flags, strict=False) if flag}

    def first_steps(self) -> list[int]:
        """For each branch: how many moves had been replayed once one took it; or else 0."""
        first = Area.FIRST // 4
        return self._words[first : first + len(self.program.branches)].tolist()

    def follow(
        self, rival: RuleSet, start: bytes, listed: Collection[type[Move]], hidden: Collection[str]
    ) -> Iterator[int]:
        """Each step at which the rival rules may differ. Their position is in `Area.OTHER`."""
        self._want(listed)
        self._write(Area.NOW, self._start)
        self._write(Area.OTHER, start)
        self.watch(self.layout.fields.keys() - {*hidden})
        self._set(RIVAL=self.program.rule_sets[rival], STEP=0, RESUMES=0)
        while self._run("follow"):
            yield self.step
            self._set(RESUMES=1)

    def _want(self, kinds: Collection[type[Move]]) -> None:
        numbers = map(self.program.moves.kinds.index, kinds)
        self._write(Area.WANTED, array("i", [len(kinds), *numbers]).tobytes())

    def _run(self, name: str) -> Any:
        try:
            return self._exports[name](self._store)
        except self._trap:
            stop, self._interruption = self._interruption, None
            raise stop or Trapped from None

    def _get(self, register: Register) -> int:
        return self._words[register // 4]

    def _set(self, **registers: int) -> None:
        for name, value in registers.items():
            self._words[_WORDS[name]] = value

    def _at(self, address: int) -> memoryview:
        return self._bytes[address : address + self.layout.size]

    def _write(self, address: int, content: bytes) -> None:
        self._bytes[address : address + len(content)] = content

    def _ask(self, number: int, address: int) -> int:
        """Runs a rule that has no compiled form. Whatever goes wrong, CPython will meet it too."""
        try:
            return self._answer(number, address)
        except BaseException as error:  # nothing can be raised through compiled code
            self._interruption = None if isinstance(error, Exception) else error
            return MISSING

    def _answer(self, number: int, address: int) -> int:
        rules, source, kind = self.program.callbacks[number]
        chosen = []
        for n, name in enumerate(source.choices, Area.ARGUMENTS // 4):
            choice = choices_of(kind)[name]
            start = self._words[n] // 4 if isinstance(choice, Several) else n
            chosen.append(self.program.moves.choice(choice, self._words[start:]))

        def rule(s: Position) -> Any:
            return rules.bind(source)(s, *chosen)

        if source.rule.role == "effect":
            after, changes = field_tracking.changed(self.position(address), rule)
            self.layout.encode(after, self._at(address), changes)
            return 0
        answer = rule(field_tracking.scratch(self.position(address)))
        if source.rule.role == "guard":
            return 1 if answer else 0
        return answer if type(answer) is int and 0 <= answer < LIMIT else MISSING


def compiled(
    rule_sets: Sequence[RuleSet], board: Board, claims: Sequence[Claim] = ()
) -> CompiledEngine | None:
    """None if these rules can only be played on CPython, or the user has asked for that."""
    if os.environ.get("RULESLAWYER_NO_COMPILE"):
        return None
    try:
        return CompiledEngine(Program(rule_sets, board, claims))
    except (NotCompiled, RecursionError):
        return None


def _keep_type(function: Any, store: Any) -> None:
    """Or wasmtime would look it up for each call, which takes half of the call's time."""
    found = function.type(store)
    weakref.finalize(function, found.close)
    kept = SimpleNamespace(params=found.params, results=found.results)
    function.type = lambda _: kept


@cache
def _runtime() -> Any:
    import wasmtime

    config = wasmtime.Config()
    # Workers are forked, which neither a pool of threads nor a Mach port survives.
    config.parallel_compilation, config.macos_use_mach_ports = False, False
    atexit.register((runtime := wasmtime.Engine(config)).close)
    return runtime
