"""Hands each step that behave reads to the game's own steps."""

from types import SimpleNamespace

from behave import step, use_step_matcher

import ruleslawyer
from ruleslawyer._formats.model import Step
from ruleslawyer._scenarios.runner import Run
from ruleslawyer._scenarios.suite import rules_for

RULES = ruleslawyer.load("meltwater")
use_step_matcher("re")


@step("(?P<text>.*)")
def any_step(context, text):
    if "run" not in context:
        context.run = Run(rules_for(SimpleNamespace(tags=sorted(context.tags)), RULES))
        context.steps = iter(context.scenario.all_steps)
    rows = [context.table.headings, *context.table] if context.table else None
    table = rows and tuple(map(tuple, rows))
    context.run.step(Step(next(context.steps).step_type, text, 0, table, context.text))
