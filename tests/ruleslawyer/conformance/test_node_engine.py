import os
import shutil
from pathlib import Path

import pytest

from ruleslawyer._conformance.cases import cases
from ruleslawyer._conformance.client import Engine
from ruleslawyer._conformance.conform import conform
from ruleslawyer._engine.open_game import load_rulebook
from ruleslawyer._engine.project import find_game
from ruleslawyer._engine.ruleset import RuleSet

ROOT = Path(__file__).parents[3]
EXAMPLE = ROOT / "examples" / "node-engine"

pytestmark = pytest.mark.skipif(
    not shutil.which("node") and os.environ.get("RULESLAWYER_REQUIRE_NODE") != "1",
    reason="node isn't installed; RULESLAWYER_REQUIRE_NODE=1 makes that a failure",
)


@pytest.fixture(scope="module")
def rules():
    return RuleSet.of(load_rulebook(find_game("meltwater", ROOT)))


@pytest.fixture(scope="module")
def scenarios(rules):
    return cases(rules, games=0, seed=0)


def checked(rules, folder, wanted):
    return conform(rules, Engine(rules, ["node", str(folder / "engine.mjs")], 60), wanted)


@pytest.mark.slow
def test_the_example_passes_the_scenarios(rules, scenarios):
    result = checked(rules, EXAMPLE, scenarios)
    assert result.findings == ()
    assert result.passed


@pytest.mark.parametrize(
    ("file", "sound", "faulty", "clause", "rival"),
    [
        (
            "actions",
            'to.marker === "dead" ? 0 : own.civilian',
            "own.civilian",
            "MARCH.dead-hex",
            "",
        ),
        ("actions", "if (fallout) kill(game, fallout);", "", "ATTACK.fallout", ""),
        ("board", "hex.ice ? 3 : 2", "2", "SUPPORT.ice", "as if ice_support were 2"),
        (
            "actions",
            "[to, ...beside(game, to)]",
            "beside(game, to)",
            "PRESS-GANG.reach",
            "the first printing's rule, without the erratum e11-press-gang",
        ),
        (
            "actions",
            "units(to) === count(to, colour)",
            "count(to, enemyOf(colour)) === 0",
            "THREATEN.other-colour",
            "reading B of threaten-colour",
        ),
    ],
    ids=["guard dropped", "effect left out", "wrong number", "first printing", "rival reading"],
)
@pytest.mark.slow
def test_a_planted_fault_fails_with_its_clause(
    rules, scenarios, tmp_path, file, sound, faulty, clause, rival
):
    copy = shutil.copytree(EXAMPLE, tmp_path / "engine")
    code = (copy / f"{file}.mjs").read_text()
    assert code.count(sound) == 1
    (copy / f"{file}.mjs").write_text(code.replace(sound, faulty))

    chapter = clause.split(".")[0]
    wanted = [case for case in scenarios if any(chapter in id for id in case.clauses)]
    result = checked(rules, copy, wanted + scenarios[::10])

    assert not result.passed
    [finding] = result.findings
    assert finding.clauses[0].id == clause
    assert [each.says[: len(rival)] for each in finding.rivals[:1]] == [rival] * bool(rival)
    assert len(finding.example.steps) <= 10
