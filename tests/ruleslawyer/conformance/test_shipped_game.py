import json
import sys
from pathlib import Path

import pytest

from ruleslawyer._conformance.cases import random_game
from ruleslawyer._conformance.client import Engine
from ruleslawyer._conformance.conform import conform

REPLAY_ONLY = Path(__file__).with_name("replay_only.py")


@pytest.mark.slow
def test_meltwaters_first_printing_is_recognised_by_replay_alone(meltwater_rules, monkeypatch):
    for name in ("FEWEST_POSITIONS", "MOST_STEERED", "MOST_GAPS"):
        monkeypatch.setattr(f"ruleslawyer._conformance.conform.{name}", 0)
    choice = json.dumps({"project": str(Path(__file__).parents[3]), "without": ["e11-press-gang"]})
    engine = Engine(meltwater_rules, [sys.executable, str(REPLAY_ONLY), "meltwater", choice], 60)
    result = conform(meltwater_rules, engine, [random_game(meltwater_rules, "summer", 1, 0)])
    assert not result.passed
    [finding] = result.findings
    assert (finding.clauses[0].id, finding.rivals[0].flags) == (
        "PRESS-GANG.reach",
        "--without e11-press-gang",
    )
