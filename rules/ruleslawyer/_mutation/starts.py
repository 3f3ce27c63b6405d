"""Compares the positions that a scenario can start from: each setup, and the blank position."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Rule
from ruleslawyer._compare.difference import Outcome, hidden_fields, sort_of
from ruleslawyer._compare.witness import tells_apart
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.shrink import Script
from ruleslawyer._scenarios.writer import Example, Record, givens_for, steps, thens_for
from ruleslawyer._solver.find_model import boards_for

BLANK = "the blank position"


def changed_starts(
    rules: RuleSet, faulty: RuleSet, tainted: Collection[Rule]
) -> Iterator[tuple[str, Example | None]]:
    """A setup is changed too if only one side offers it, or if the mutant crashes in making it."""
    for name, rule in rules.setup_rules.items():
        if rules.sources[rule].rule in tainted:
            made, record = _made(faulty.function(rule)), Record(name, ())
            if sort_of(rules.setups.get(name), made, hidden_fields(rules, faulty)):
                yield f"the {name} setup", _example(rules, faulty, record.steps, record)
    for board in boards_for(rules) if reaches_the_blank(rules, tainted) else ():
        blank, made = rules.blank(board), _made(partial(faulty.blank, board))
        if sort_of(blank, made, hidden_fields(rules, faulty)):
            yield BLANK, _example(rules, faulty, givens_for(rules, blank) or [])
            break


def reaches_the_blank(rules: RuleSet, tainted: Collection[Rule]) -> bool:
    return any(rules.sources[rule].rule in tainted for rule in rules.rules("blank"))


def _made(make: Callable[[], Position | None]) -> Outcome:
    try:
        return make()
    except Exception as error:  # a mutant may raise anything
        return type(error)


def _example(
    rules: RuleSet, faulty: RuleSet, givens: Script, record: Record | None = None
) -> Example | None:
    thens = steps("then", ["the game is not over"])  # enough, if the mutant can't get so far
    with suppress(Exception):  # the mutant, or the game's steps, may raise on such a start
        if (sound := attempt(rules, givens)) and (mutated := attempt(faulty, givens)):
            thens = thens_for(sound.game, mutated.game)[:1]
    script = (*givens, *thens)
    return Example(script, reached=record) if tells_apart(faulty, rules, script) else None
