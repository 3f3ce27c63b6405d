"""Our end of the protocol."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import inf
from typing import Any

from ruleslawyer._authoring.board import Board
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import word_for
from ruleslawyer._conformance import protocol
from ruleslawyer._conformance.child_process import Child, Trouble
from ruleslawyer._conformance.protocol import Garbled, Reported, as_sent, excerpt
from ruleslawyer._conformance.scores import players
from ruleslawyer._engine.ruleset import RuleSet

#: After this many crashes and time-outs, the engine is not started again.
MOST_BREAKDOWNS = 3
_GRACE_SECONDS = 1


class Unloadable(Trouble):
    """It can't be put in a position, though it may be able to play its way there."""


@dataclass(frozen=True)
class Listing:
    """An engine's answer to "moves"."""

    moves: Sequence[Move]
    odds: Mapping[Move, float] | None  # of the chance moves, adding up to 1
    scores: Mapping[Any, float] | None  # by player


class Engine:
    """The engine under test. It is started when needed, and again after it has broken down."""

    def __init__(self, rules: RuleSet, command: Sequence[str], seconds: float) -> None:
        self._book, self._command, self._seconds = rules.book, command, seconds
        # A kind of move that only some erratum or reading has is recognised too.
        added = (kind for code in rules.book.all_code() for kind in code.moves)
        self._kinds = {kind.__name__: kind for kind in (*added, *rules.kinds)}
        self._reader = protocol.Reader(rules.book.position_class)
        self._rules, self._known = rules, dict[tuple[str, Board], Move]()
        plain = (f for f in protocol.seen_fields(rules.book.position_class) if not f.keys)
        self._optional = {f.name for f in plain if f.kind and f.kind.optional}
        self._given = set[str]()  # of those
        #: The starting positions that it offers for checking, by name.
        self.setups: dict[str, Reported] = {}
        #: The setups that it can begin a game from by itself, each as it would be sent.
        self.begins: dict[str, Position] = {}
        self.loads, self.has_views = True, False
        self._has_declined = False
        self._child: Child | None = None
        self.name, self.breakdowns = "", 0
        self.last_words: tuple[str, ...] = ()
        self.last_request = ""

    @property
    def is_given_up(self) -> bool:
        return self.breakdowns >= MOST_BREAKDOWNS

    @property
    def loads_anything(self) -> bool:
        """As far as is known. Some load only the positions that they have played their way to."""
        return self.loads and not self._has_declined

    def start(self) -> None:
        self._child = Child(self._command, self._seconds)
        answer = self._ask("start", "protocol", protocol=protocol.PROTOCOL, game=self._book.name)
        if (spoken := answer["protocol"]) != protocol.PROTOCOL:
            versions = f"protocol {excerpt(spoken)}, and this is {protocol.PROTOCOL}"
            raise Trouble("unsupported", f"It speaks {versions}.")
        self.name = excerpt(answer.get("engine", "")).strip('"')
        offered, begins, ours = (
            answer.get("setups", {}),
            answer.get("begins", []),
            self._rules.setups,
        )
        known = self._rules.setup_rules.keys()  # with those that only other rules offer
        with _reading():
            if not isinstance(offered, dict) or not offered.keys() <= known:
                raise Garbled(f"setups may have only the keys {sorted(ours)}.")
            if not isinstance(begins, list) or not {str(n).lower() for n in begins} <= known:
                raise Garbled(f"begins may list only {sorted(ours)}.")
        self.setups = {n: self._read(offered[n], s) for n, s in ours.items() if n in offered}
        self.begins = {n: as_sent(s) for n, s in ours.items() if n in map(str.lower, begins)}
        self.loads = answer.get("loads", not begins) is True
        self.has_views = answer.get("views") is True and bool(self._rules.secrets)

    def setup_at(self, s: Position) -> str:
        """The name of the setup that it can begin from to be at this position, if there is one."""
        return next((name for name, start in self.begins.items() if start == s), "")

    def begin(self, setup: str) -> Reported:
        if not self._child:
            self.start()
        return self._reached(self._ask("begin", "position", setup=setup), self.begins[setup])

    def load(self, s: Position) -> None:
        if not self._child:
            self.start()
        if not self.loads:
            self.last_request = ""
            raise Unloadable("unsupported", "It can't begin from that setup, nor load a position.")
        self._ask("load", "loaded", position=protocol.write_position(s))

    def moves(self, s: Position) -> Listing:
        """What it lists, when it ought to be at this position."""
        answer = self._ask("moves", "moves")
        with _reading():
            if not isinstance(listed := answer["moves"], list):
                raise Garbled(f"moves must be a list, not {excerpt(listed)}.")
            moves = [self._move(each, s.board) for each in listed]
            scores = answer.get("scores") if s.over else None
            return Listing(moves, _odds(moves, answer.get("odds")), self._scores(s, scores))

    def play(self, s: Position, move: Move) -> Reported | None:
        """The position after a move, or None if it refuses."""
        answer = self._ask("play", "position", "illegal", move=protocol.write_move(move))
        return None if "illegal" in answer else self._reached(answer, s)

    def view(self, s: Position, player: Any) -> Reported:
        return self._read(self._ask("view", "position", player=word_for(player))["position"], s)

    def stop(self, grace: float = _GRACE_SECONDS) -> None:
        if child := self._child:
            self._child = None
            child.stop(grace)
            self.last_words = child.last_words()

    def _move(self, data: Any, board: Board) -> Move:
        """The same few recur, and finding one is quicker than reading it."""
        if (key := (repr(data), board)) not in self._known:
            self._known[key] = protocol.read_move(self._kinds, data, board)
        return self._known[key]

    def _read(self, data: Any, ours: Position) -> Reported:
        with _reading():
            return self._reader.read(data, ours.board)

    def _reached(self, answer: protocol.Json, ours: Position) -> Reported:
        """Many JSON writers drop an empty value, and a missed win mustn't pass as unreported."""
        theirs = self._read(answer["position"], ours)
        self._given |= theirs.fields & self._optional
        return replace(theirs, fields=theirs.fields | self._given)

    def _scores(self, s: Position, scores: Any) -> Mapping[Any, float] | None:
        named = {word_for(player): player for player in players(self._rules, s)} if scores else {}
        if not named:
            return None
        is_table = isinstance(scores, dict) and scores.keys() <= named.keys()
        if not is_table or not all(map(_is_number, scores.values())):
            raise Garbled(f"scores must have a number for each of {[*named]} who plays.")
        return {named[name]: score for name, score in scores.items()}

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
            self._has_declined |= do == "load"
            declined = Unloadable if do == "load" else Trouble
            raise declined("unsupported", f"It says {excerpt(answer['unsupported'])}.")
        return answer


def _odds(moves: Sequence[Move], odds: Any) -> Mapping[Move, float] | None:
    """A move that is listed twice, as two ways to roll a 3 may be, has the sum of its odds."""
    if odds is None or not any(move.chance for move in moves):
        return None
    if not isinstance(odds, list) or len(odds) != len(moves):
        raise Garbled(f"odds must be a list as long as moves, not {excerpt(odds)}.")
    ways: dict[Move, float] = {}
    for move, each in zip(moves, odds, strict=True):
        if move.chance:
            if not _is_number(each) or each < 0:
                raise Garbled(f'the odds of "{move}" can\'t be {excerpt(each)}.')
            ways[move] = ways.get(move, 0) + each
    total = sum(ways.values()) or 1
    return {move: each / total for move, each in ways.items()}


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and -inf < value < inf


def _understood(output: bytes, do: str, expected: Sequence[str]) -> protocol.Json:
    line, _, more = output.strip().partition(b"\n")
    try:
        answer = json.loads(line)
    except (ValueError, RecursionError):
        answer = None
    shown = excerpt(line[:200].decode(errors="replace"))
    if not isinstance(answer, dict):
        fix = "Print one JSON object on a line for each request, and log to standard error."
        raise Trouble("crashed", f"It printed rubbish: {shown}. {fix}")
    if more:
        raise Trouble("crashed", f'It printed more than one line in answer to "{do}".')
    if "error" in answer:
        raise Trouble("crashed", f"It reported an error: {excerpt(answer['error'])}.")
    keys = answer.keys() & {*expected, "unsupported"}
    if len(keys) != 1 or any(answer.get(flag, True) is not True for flag in ("loaded", "illegal")):
        wanted = " or ".join(f'"{key}"' for key in expected)
        raise Trouble("crashed", f'It answered "{do}" with {shown}, where {wanted} belongs.')
    return answer


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except Garbled as error:
        raise Trouble("wrong", f"Its answer doesn't fit the game: {error}") from None
