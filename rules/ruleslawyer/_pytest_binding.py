"""Binds scenarios through pytest-bdd, with the reader and the steps of `ruleslawyer run`.

pytest-bdd's own reader passes files that it has only half read, so it is handed our scenarios.
"""

import re
import sys
from argparse import Namespace
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest
import pytest_bdd
from pytest_bdd import feature as bdd_files
from pytest_bdd import parser as bdd

from ruleslawyer._cli.common import rules_of
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.gherkin import read_features
from ruleslawyer._formats.model import Scenario
from ruleslawyer._reports.text.scenarios import failure
from ruleslawyer._scenarios.runner import Run, failed, named
from ruleslawyer._scenarios.suite import is_ruled_out, read_suite, rules_for
from ruleslawyer._support.errors import InputError, refuse
from ruleslawyer._support.files import check_suffix, has_suffix
from ruleslawyer._support.game_code import EndlessCode, during, stopping_endless_code

#: Marks that pytest acts on. A tag only selects, so `@skip` becomes `tag-skip`.
_ACTIVE = ("skip", "skipif", "xfail", "parametrize", "usefixtures", "filterwarnings")
_RULES = pytest.StashKey[dict[Path, RuleSet]]()


class EmptyFolder(pytest.Directory):
    def collect(self) -> list[pytest.Item]:
        with _collecting():
            read_features([self.path])  # refuses a folder without scenarios
        return []


class FeatureFile(pytest.Module):
    def __init__(self, *, folder: Path, **details: Any) -> None:
        super().__init__(**details)
        self.folder = folder

    def _getobj(self) -> ModuleType:
        """Lends the file this module's step, which no other test can see."""
        return sys.modules[__name__]

    def collect(self) -> Iterator[pytest.Item]:
        super().collect()  # registers the step
        with _collecting():
            refuse(check_suffix(self.path, ".feature"))
            rules = _rules(self.config, self.folder)
            suite = read_suite(rules, [self.path])
        for scenario in suite:
            name = re.sub(":{2,}", ":", scenario.name) or f"line {scenario.place.line}"
            yield ScenarioTest.from_parent(self, name=name, rules=rules, scenario=scenario)


class ScenarioTest(pytest.Function):
    def __init__(self, *, rules: RuleSet, scenario: Scenario, **details: Any) -> None:
        super().__init__(callobj=_bound(scenario, self._all_steps_ran), **details)
        self.rules, self.scenario = rules, scenario
        for mark in map(_mark_for, scenario.tags):
            if (line := f"{mark}: a scenario's tag") not in self.config.getini("markers"):
                self.config.addinivalue_line("markers", line)
            self.add_marker(mark)

    def runtest(self) -> None:
        if not self.rules.book.has_engine:
            pytest.skip(f"unchecked: {self.rules.book.name} has no engine yet")
        if is_ruled_out(self.scenario, self.rules):
            pytest.skip("its reading conflicts with the rules chosen")
        self._run, self._steps = Run(self.rules), list(self.scenario.steps)
        try:
            self._run = Run(rules_for(self.scenario, self.rules))
            with stopping_endless_code(), during(named(self.scenario)):
                super().runtest()
        except EndlessCode as error:
            self.session.shouldfail = "Stopped, as other scenarios may wait for it just as long."
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        except Exception as error:
            text = "\n".join(failure(failed(self.scenario, self._run, error)))
            raise pytest.fail.Exception(text, pytrace=False) from None

    def take_step(self) -> None:
        self._run.step(self._steps.pop(0))

    def _all_steps_ran(self) -> None:
        assert not self._steps, "A step was carried out by a definition that isn't the game's."

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.scenario.place.line - 1, self.name


@pytest_bdd.step(pytest_bdd.parsers.re("(?s).*"))
def any_step(request: pytest.FixtureRequest) -> None:
    """The game's language does the matching, and refuses a step with no meaning or with two."""
    request.node.take_step()


def feature_file(path: Path, folder: Path, parent: pytest.Collector) -> FeatureFile | None:
    if has_suffix(path, ".feature") or check_suffix(path, ".feature"):
        return FeatureFile.from_parent(parent, path=path, folder=folder)
    return None


def _bound(scenario: Scenario, afterwards: Callable[[], None]) -> Callable[..., None]:
    path, name = scenario.place.path, scenario.name
    feature = bdd.Feature(
        scenarios=OrderedDict(),
        filename=str(path),
        rel_filename=f"{path.parent.name}/{path.name}",
        language="en",
        keyword="Feature",
        name=path.stem,
        tags=set(),
        background=None,
        line_number=1,
        description="",
    )
    template = bdd.ScenarioTemplate(feature, "Scenario", name, scenario.place.line, False, "")
    for step in scenario.steps:
        template.add_step(bdd.Step(step.text, step.keyword, 0, step.line, step.keyword.title()))
    feature.scenarios[name] = template
    bdd_files.features[str(path)] = feature  # where pytest-bdd looks before it reads a file
    try:
        return pytest_bdd.scenario(path.name, name, features_base_dir=str(path.parent))(afterwards)
    finally:
        del bdd_files.features[str(path)]


def _rules(config: pytest.Config, folder: Path) -> RuleSet:
    loaded = config.stash.setdefault(_RULES, {})
    if folder not in loaded:
        chosen = Namespace(
            command="run",
            project=folder.parents[1],
            with_=config.getoption("ruleslawyer_with"),
            without=config.getoption("ruleslawyer_without"),
            readings=config.getoption("ruleslawyer_reading"),
        )
        loaded[folder] = rules_of(chosen, folder.name, needs_engine=False)
    return loaded[folder]


def _mark_for(tag: str) -> str:
    """A name that `-m` can spell: `@distance=B` is `distance-B`."""
    mark = re.sub(r"[^\w.+-]", "-", tag)
    return f"tag-{mark}" if mark in _ACTIVE or not mark[:1].isalnum() else mark


@contextmanager
def _collecting() -> Iterator[None]:
    try:
        with stopping_endless_code():
            yield
    except (InputError, EndlessCode) as error:
        raise pytest.Collector.CollectError(str(error)) from None
