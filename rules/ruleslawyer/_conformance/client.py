"""Our end of the protocol."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._conformance import protocol
from ruleslawyer._conformance.child_process import Child, Trouble
from ruleslawyer._engine.ruleset import RuleSet

#: After this many crashes and time-outs, the engine is not started again.
MOST_BREAKDOWNS = 3
_GRACE_SECONDS = 1


class Engine:
    """The engine under test. It is started when needed, and again after it has broken down."""

    def __init__(self, rules: RuleSet, command: Sequence[str], seconds: float) -> None:
        self._book, self._command, self._seconds = rules.book, command, seconds
        # A kind of move that only some erratum or reading has is recognised too.
        added = (kind for code in rules.book.all_code() for kind in code.moves)
        self._kinds = {kind.__name__: kind for kind in (*added, *rules.kinds)}
        self._setup_names = set(rules.setups)
        #: The starting positions that it offers for checking, by name.
        self.setups: dict[str, Position] = {}
        self._child: Child | None = None
        self.name, self.breakdowns = "", 0
        self.last_words: tuple[str, ...] = ()
        self.last_request = ""

    def start(self) -> None:
        self._child = Child(self._command, self._seconds)
        answer = self._ask("start", "protocol", protocol=protocol.PROTOCOL, game=self._book.name)
        if (spoken := answer["protocol"]) != protocol.PROTOCOL:
            versions = f"protocol {protocol.excerpt(spoken)}, and this is {protocol.PROTOCOL}"
            raise Trouble("unsupported", f"It speaks {versions}.")
        self.name = protocol.excerpt(answer.get("engine", "")).strip('"')
        offered = answer.get("setups", {})
        with _reading():
            if not isinstance(offered, dict) or not offered.keys() <= self._setup_names:
                raise protocol.Garbled(
                    f"setups may have only the keys {sorted(self._setup_names)}."
                )
            position = self._book.position_class
            self.setups = {name: protocol.read_position(position, s) for name, s in offered.items()}

    def load(self, s: Position) -> None:
        if not self._child:
            self.start()
        self._ask("load", "loaded", position=protocol.write_position(s))

    def moves(self, s: Position) -> list[Move]:
        """The moves that it lists, when it ought to be at this position."""
        listed = self._ask("moves", "moves")["moves"]
        with _reading():
            if not isinstance(listed, list):
                raise protocol.Garbled(f"moves must be a list, not {protocol.excerpt(listed)}.")
            return [protocol.read_move(self._kinds, each, s.board) for each in listed]

    def play(self, move: Move) -> Position | None:
        """The position after a move, or None if it refuses."""
        answer = self._ask("play", "position", "illegal", move=protocol.write_move(move))
        if "illegal" in answer:
            return None
        with _reading():
            return protocol.read_position(self._book.position_class, answer["position"])

    def stop(self, grace: float = _GRACE_SECONDS) -> None:
        if child := self._child:
            self._child, self.last_words = None, child.last_words()
            child.stop(grace)

    def _ask(self, do: str, *expected: str, **details: Any) -> protocol.Json:
        assert self._child
        self.last_request = protocol.line_of({"do": do, **details})
        try:
            answer = _understood(self._child.ask(self.last_request), do, expected)
        except Trouble:
            self.breakdowns += 1
            self.stop(grace=0)
            raise
        if "unsupported" in answer:
            raise Trouble("unsupported", f"It says {protocol.excerpt(answer['unsupported'])}.")
        return answer


def _understood(output: bytes, do: str, expected: Sequence[str]) -> protocol.Json:
    line, _, more = output.strip().partition(b"\n")
    try:
        answer = json.loads(line)
    except (ValueError, RecursionError):
        answer = None
    shown = protocol.excerpt(line[:200].decode(errors="replace"))
    if not isinstance(answer, dict):
        fix = "Print one JSON object on a line for each request, and log to standard error."
        raise Trouble("crashed", f"It printed rubbish: {shown}. {fix}")
    if more:
        raise Trouble("crashed", f'It printed more than one line in answer to "{do}".')
    if "error" in answer:
        raise Trouble("crashed", f"It reported an error: {protocol.excerpt(answer['error'])}.")
    keys = answer.keys() & {*expected, "unsupported"}
    if len(keys) != 1 or any(answer.get(flag, True) is not True for flag in ("loaded", "illegal")):
        wanted = " or ".join(f'"{key}"' for key in expected)
        raise Trouble("crashed", f'It answered "{do}" with {shown}, where {wanted} belongs.')
    return answer


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except protocol.Garbled as error:
        raise Trouble("wrong", f"Its answer doesn't fit the game: {error}") from None
