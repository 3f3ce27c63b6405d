"""Compares the positions that a scenario can start from: each setup, and the blank position."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._reading.model import Step
from ruleslawyer._scenarios.writing import Record, givens_for
from ruleslawyer._solver.queries import boards_for
from ruleslawyer._vocabulary.position import Position
from ruleslawyer._vocabulary.rules import Rule

BLANK = "the blank position"


@dataclass(frozen=True)
class Start:
    name: str
    givens: list[Step]
    record: Record | None = None


def changed_starts(
    rules: RuleSet, faulty: RuleSet, tainted: Collection[Rule], hidden: Collection[str]
) -> Iterator[Start]:
    """A setup is changed too if only one side offers it, or crashes in making it."""
    for name, rule in rules.setup_rules.items():
        if _is_tainted(rules, rule, tainted):
            was, now = (_made(each.function(rule), hidden) for each in (rules, faulty))
            if was != now:
                yield Start(f"the {name} setup", Record(name, ()).steps, Record(name, ()))
    for board in boards_for(rules) if reaches_the_blank(rules, tainted) else ():
        was, now = (_made(partial(each.blank, board), hidden) for each in (rules, faulty))
        if was != now:
            yield Start(BLANK, givens_for(rules, rules.blank(board)) or [])
            break


def reaches_the_blank(rules: RuleSet, tainted: Collection[Rule]) -> bool:
    return any(_is_tainted(rules, rule, tainted) for rule in rules.rules("blank"))


def _is_tainted(rules: RuleSet, rule: Rule, tainted: Collection[Rule]) -> bool:
    return rules.sources[rule].rule in tainted


def _made(make: Callable[[], Position | None], hidden: Collection[str]) -> object:
    """All that the position holds, even under a key or a name that its class doesn't declare."""
    try:
        s = make()
    except (Exception, SystemExit) as error:
        return type(error)
    return s and {name: value for name, value in vars(s).items() if name not in hidden}
