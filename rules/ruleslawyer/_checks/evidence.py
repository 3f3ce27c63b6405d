"""The strongest evidence that each clause has, and never more."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.fuzz import FuzzResult
from ruleslawyer._proofs.induction import ClaimResult
from ruleslawyer._scenarios.runner import ScenarioResult

Level = Literal["failing", "unchecked", "proved", "sampled", "example", "no effect on play"]


@dataclass(frozen=True)
class Evidence:
    clause: str
    level: Level
    scenarios: int = 0
    claims: tuple[str, ...] = ()  # those that give it its level


def evidence(
    rules: RuleSet,
    scenarios: Sequence[ScenarioResult],
    claims: Sequence[ClaimResult],
    play: FuzzResult | None,
) -> Iterator[Evidence]:
    tagged = defaultdict[str, list[ScenarioResult]](list)
    for scenario in scenarios:
        for tag in scenario.tags:
            tagged[tag].append(scenario)
    fell_in_play = {fault.claim for fault in play.faults} if play else set()
    for id, clause in rules.clauses.items():
        own = [c for c in claims if id in c.clauses and not c.known_false and not c.waived]
        failing = [c.id for c in own if not c.passed or c.id in fell_in_play]
        proved = [c.id for c in own if c.status == "proved"]
        sampled = [c.id for c in own if c.status == "sampled" and play and play.passed]
        level: Level
        if failing or not all(each.passed for each in tagged[id]):
            level, ids = "failing", failing
        elif clause.no_effect:
            level, ids = "no effect on play", []
        elif clause.not_covered or not tagged[id]:
            level, ids = "unchecked", []
        else:
            level, ids = (
                "proved" if proved else "sampled" if sampled else "example",
                proved or sampled,
            )
        yield Evidence(id, level, len(tagged[id]), tuple(ids))
