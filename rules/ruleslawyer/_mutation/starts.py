"""Compares the positions that a scenario can start from: each setup, and the blank position."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Rule
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Step
from ruleslawyer._scenarios.writer import Record, givens_for
from ruleslawyer._solver.queries import boards_for

BLANK = "the blank position"


@dataclass(frozen=True)
class Start:
    name: str
    givens: list[Step]
    record: Record | None = None


def changed_starts(
    rules: RuleSet, faulty: RuleSet, tainted: Collection[Rule], hidden: Collection[str]
) -> Iterator[Start]:
    """A setup is changed too if only one side offers it, or if the mutant crashes in making it."""
    for name, rule in rules.setup_rules.items():
        if not _is_tainted(rules, rule, tainted):
            continue
        if _seen(rules.setups.get(name), hidden) != _made(faulty.function(rule), hidden):
            yield Start(f"the {name} setup", Record(name, ()).steps, Record(name, ()))
    for board in boards_for(rules) if reaches_the_blank(rules, tainted) else ():
        blank = rules.blank(board)
        if _seen(blank, hidden) != _made(partial(faulty.blank, board), hidden):
            yield Start(BLANK, givens_for(rules, blank) or [])
            break


def reaches_the_blank(rules: RuleSet, tainted: Collection[Rule]) -> bool:
    return any(_is_tainted(rules, rule, tainted) for rule in rules.rules("blank"))


def _is_tainted(rules: RuleSet, rule: Rule, tainted: Collection[Rule]) -> bool:
    return rules.sources[rule].rule in tainted


def _made(make: Callable[[], Position | None], hidden: Collection[str]) -> object:
    try:
        return _seen(make(), hidden)
    except (Exception, SystemExit) as error:
        return error


def _seen(s: Position | None, hidden: Collection[str]) -> object:
    """All that the position holds, even under a key or a name that its class doesn't declare."""
    return s and {name: value for name, value in vars(s).items() if name not in hidden}
