"""The adapters that ship, against the real engines where those are installed."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from ruleslawyer._support import limits

EXAMPLES = Path(__file__).parents[2] / "examples"
BOARDGAME_IO = EXAMPLES / "four-in-a-row" / "boardgame-io"


@pytest.mark.parametrize("game", ["morris", "hearts"])
def test_an_adapter_for_openspiel_is_short(game):
    assert len((EXAMPLES / game / "openspiel_adapter.py").read_text("utf-8").splitlines()) < 30


@pytest.mark.slow
def test_a_rare_option_of_openspiels_hearts_is_caught_and_named(command, monkeypatch):
    pytest.importorskip("pyspiel")
    monkeypatch.setattr(limits, "ROUTE_GAMES", 500)
    for name in ("conform.FEWEST_POSITIONS", "conform.MOST_GAPS", "reaching.MOST_TRIED"):
        monkeypatch.setattr(f"ruleslawyer._conformance.{name}", 0)
    monkeypatch.setattr("ruleslawyer._conformance.diagnosis._MOST_SENT", {True: 0})
    project, option = EXAMPLES / "hearts", "can_lead_hearts_instead_of_qs=true"
    engine = sys.executable, project / "openspiel_adapter.py", option
    ran = command("conform", "hearts", "--project", project, "--format", "json", "--", *engine)
    [finding] = json.loads(ran.output[ran.output.index("{") :])["results"]["findings"]
    assert [each["flags"] for each in finding["rivals"]] == ["--reading queen-and-hearts=B"]


@pytest.mark.slow
@pytest.mark.skipif(
    not (shutil.which("node") and (BOARDGAME_IO / "node_modules").is_dir()),
    reason="it needs `npm install` in examples/four-in-a-row/boardgame-io",
)
def test_the_game_for_boardgame_io_conforms(command):
    engine = "node", BOARDGAME_IO / "adapter.mjs"
    ran = command("conform", "four-in-a-row", "--project", BOARDGAME_IO.parent, "--", *engine)
    assert ran.status == 0
    assert "the fields over, discs, winner; final scores" in ran
