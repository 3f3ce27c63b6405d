"""Hands each step that pytest-bdd reads to the game's own steps."""

from types import SimpleNamespace

import pytest
from pytest_bdd import given, parsers, scenarios, then, when

import ruleslawyer
from ruleslawyer._formats.model import Step
from ruleslawyer._scenarios.runner import Run
from ruleslawyer._scenarios.suite import rules_for

RULES = ruleslawyer.load("meltwater")


@pytest.fixture
def run(request):
    tags = sorted(mark.name for mark in request.node.iter_markers())
    return Run(rules_for(SimpleNamespace(tags=tags), RULES))


def taking(keyword):
    def any_step(run, text, datatable=None, docstring=None):
        table = datatable and tuple(map(tuple, datatable))
        run.step(Step(keyword, text, 0, table, docstring))

    return any_step


for keyword, decorator in ("given", given), ("when", when), ("then", then):
    decorator(parsers.re("(?P<text>.*)"))(taking(keyword))

scenarios(str(RULES.book.folders.features))
