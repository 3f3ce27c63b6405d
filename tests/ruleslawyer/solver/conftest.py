import shutil
from collections import Counter
from pathlib import Path

import pytest

HEADER = """
from typing import Annotated

from ruleslawyer import Hex, Move, effect, guard, or_none, rule

from campsite.world import *
"""
COUNTED = (
    "programs",  # that were compared
    "refused",  # by the front end, and so not compared
    "too big",  # its formulas are too large or too deep, and so it isn't compared
    "comparisons",  # of a guard or an effect, in one position: the next five add up to this
    "equal",
    "raised",  # in Python too
    "left a range",  # which the formulas take for an error
    "over-reported",  # the formula raises, where Python stops early
    "overran",  # a loop took more turns than are written out
    "through z3",
)


@pytest.fixture
def load_rules(campsite):
    """Loads a game that is made of world.py and these texts."""
    for path in (campsite.root / "rules/campsite").glob("*.py"):
        path.unlink()
    shutil.copy(Path(__file__).with_name("world.py"), campsite.root / "rules/campsite")

    def load(*texts):
        campsite.write("rules/campsite/__init__.py", "\n\n".join([HEADER, *texts]))
        return campsite.load()

    return load


@pytest.fixture
def counts(request):
    """How a test's comparisons came out, for the summary. Reports carry it between processes."""
    counter = Counter()
    yield counter
    request.node.user_properties.append(("program counts", dict(counter)))


def pytest_terminal_summary(terminalreporter):
    total = Counter()
    for report in terminalreporter.stats.get("", []):
        if getattr(report, "when", "") == "teardown":
            total.update(dict(report.user_properties).get("program counts", {}))
    if total:
        terminalreporter.section("generated programs, held to CPython")
        for name in COUNTED:
            terminalreporter.line(f"{total[name]:>9,} {name}")
