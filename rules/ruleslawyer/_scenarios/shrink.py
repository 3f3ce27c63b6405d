"""Shortens the steps that lead to a difference or a failure."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Step
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import givens_for
from ruleslawyer._support.limits import SHRINK_STEPS

Script = Sequence[Step]
T = TypeVar("T")


def shrink(
    rules: RuleSet, script: Script, still: Callable[[Script], object], budget: int = SHRINK_STEPS
) -> Script:
    """Fewer steps and lower numbers, of which `still` is true. It stops after `budget` steps."""

    def accepts(candidate: Script) -> bool:
        nonlocal budget
        budget -= len(candidate)
        return budget >= 0 and bool(still(candidate))

    if any(step.keyword == "when" for step in script):
        script = _as_givens(rules, script, still, len(script) - 1)
    script = without_runs(script, lambda fewer: fewer if accepts(fewer) else None, keep=1)
    shorter = script
    while lower := next(filter(accepts, _lowered(script)), None):
        script = lower
    # Lowering leaves the likes of "0 soldiers", so the position is written out again.
    return script if script is shorter else _as_givens(rules, script, still, len(script))


def without_runs(
    items: Sequence[T], tried: Callable[[Sequence[T]], Sequence[T] | None], keep: int = 0
) -> Sequence[T]:
    """Drops runs of items after the first `keep`, the longest first.

    `tried` gives None if what is left won't do, and else that or something that serves instead.
    """
    size = len(items)
    while size > 1:
        size = min(size, len(items)) // 2 or 1
        for start in range(len(items) - size, keep - 1, -size):
            fewer = [*items[:start], *items[start + size :]]
            if start < len(items) and (better := tried(fewer)) is not None:
                items = better
    return items


def _as_givens(
    rules: RuleSet, script: Script, still: Callable[[Script], object], longest: int
) -> Script:
    """Givens for the position that the script ends in, if they serve and aren't too long."""
    givens = (run := attempt(rules, script)) and givens_for(rules, run.game.position)
    return givens if givens and len(givens) <= longest and still(givens) else script


def _lowered(script: Script) -> Iterator[Script]:
    for n, step in reversed([*enumerate(script)]):
        for number in re.finditer(r"(?<= )[1-9]\d*(?= )", step.text * (step.keyword == "given")):
            for lower in dict.fromkeys([int(number[0]) // 2, int(number[0]) - 1]):
                text = f"{step.text[: number.start()]}{lower}{step.text[number.end() :]}"
                yield [*script[:n], replace(step, text=text), *script[n + 1 :]]
