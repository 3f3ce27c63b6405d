"""Shortens the steps that lead to a difference or a failure."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Step
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import givens_for
from ruleslawyer._support.limits import SHRINK_STEPS

Script = Sequence[Step]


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
    size = len(script)
    while size > 1:
        size //= 2
        for start in range(len(script) - size, 0, -size):
            if accepts(fewer := [*script[:start], *script[start + size :]]):
                script = fewer
    shorter = script
    while lower := next(filter(accepts, _lowered(script)), None):
        script = lower
    # Lowering leaves the likes of "0 soldiers", so the position is written out again.
    return script if script is shorter else _as_givens(rules, script, still, len(script))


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
