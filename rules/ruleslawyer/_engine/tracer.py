"""Notes which rules run, at no cost after each one's first call."""

from collections.abc import Iterable
from types import FunctionType
from typing import Any

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._code.source import Source
from ruleslawyer._engine.ruleset import RuleSet


class Watched(RuleSet):
    """The same rules, each of which adds itself to `ran` when it runs."""

    def __init__(self, rules: RuleSet, ran: set[Source] | None = None) -> None:
        vars(self).update(vars(rules), _functions={}, _generators={})
        self.ran = set() if ran is None else ran
        self._fired: list[FunctionType] = []

    def forget(self) -> None:
        self.ran.clear()
        while self._fired:
            self._fired.pop().__code__ = _probe.__code__

    def moves(self, s: Position, kinds: Iterable[type[Move]] = ()) -> list[Move]:
        """Never by the faster listing, which spells rules out instead of calling them."""
        return self.generator(kinds).calling(s)

    def _compiled(self, source: Source, scope: dict[str, Any]) -> FunctionType:
        function = super()._compiled(source, scope)

        def first_call(*arguments: Any, **keywords: Any) -> Any:
            self.ran.add(source)
            self._fired.append(function)
            function.__code__ = source.code
            return function(*arguments, **keywords)

        scope["__first_call__"], function.__code__ = first_call, _probe.__code__
        return function


def _probe(*arguments: Any, **keywords: Any) -> Any:
    """Its code stands in for a rule's own, and so runs among that rule's globals."""
    return globals()["__first_call__"](*arguments, **keywords)
