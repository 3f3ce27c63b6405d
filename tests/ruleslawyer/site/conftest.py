"""The game that `ruleslawyer new` makes, with one of everything that the site shows."""

import io
import shutil
from contextlib import chdir, redirect_stderr, redirect_stdout

import pytest
from bs4 import BeautifulSoup

from ruleslawyer._cli import main

AWKWARD = "<script>alert(1)</script> & `ticks` {{braces}} {ref}`x` *stars* -- <h2>"
ESCAPED = AWKWARD.replace("`", "\\`").replace("*", "\\*")
FILES = {
    "spec/camp/litter.txt": "A file that is there, but isn't published.",
    "spec/camp/02-manners.md": f"""
# Manners

## MANNERS.quiet: Clause {ESCAPED}

Hush near a rival, <b>always</b> & see `PITCH.room`. Rivals ![owl](https://example.org/owl.png).

*Source: Manners.*

*No effect on play: it is advice.*

## MANNERS.litter: Litter

Take your [litter](litter.txt) home.

*Source: Manners.*

*Not yet covered.*
""",
    "features/camp/awkward.feature": f"""
Feature: Awkward
  @PITCH.tent
  Scenario: Scenario {AWKWARD}
    Given a blank 3 by 3 board
    When Green pitches a tent in B2
    Then B2 holds 1 green tent
""",
    "errata/camp/second-tent.toml": f"""
game = "camp"
title = "Erratum {AWKWARD}"
kind = "change"
clauses = ["PITCH.room"]
[before]
known = "stated"
set = {{ tents_per_hex = 1 }}
""",
    "errata/camp/big-tents.toml": """
game = "camp"
title = "Big tents"
kind = "variant"
clauses = ["PITCH.room"]
set = { tents_per_hex = 1 }
""",
    "errata/camp/big-tents.feature": """
Feature: Big tents
  @PITCH.room
  Scenario: One big tent fills a hex
    Given a blank 3 by 3 board
    And A1 holds 1 green tent
    Then "Green pitches a tent in A1" is illegal by PITCH.room
""",
    "errata/camp/open-house.toml": """
game = "camp"
title = "Open house"
kind = "variant"
clauses = ["PITCH.room"]
excludes = ["big-tents"]
set = { tents_per_hex = 3 }
""",
    "errata/camp/questions/privacy.toml": """
game = "camp"
title = "Is privacy a rule or a courtesy?"
kind = "missing-data"
sections = ["Play"]
clauses = ["PITCH.privacy"]
default = "A"
reason = "It is printed among the rules."
readings.A.says = "A rule."
readings.B.says = "A courtesy."
""",
    "rules/camp/odds.py": """
from ruleslawyer import Odds

class Opening(Odds):
    "Whether the game is over before it starts."

    def finished(self, game):
        return True

    def tally(self, game):
        return {"over": game.position.over}
""",
    "docs/games/camp.md": "# About Camp\n\nIt was made for a rainy day.\n",
}


def pytest_configure(config):
    config.addinivalue_line("filterwarnings", "ignore:'myst_parser.*is deprecated")


def run(folder, *arguments):
    with chdir(folder), redirect_stdout(said := io.StringIO()), redirect_stderr(said):
        return main(list(map(str, arguments))), said.getvalue()


@pytest.fixture(scope="session")
def cli():
    """Runs a command in a folder, and gives its exit status and all that it printed."""
    return run


@pytest.fixture(scope="session")
def awkward():
    return AWKWARD


@pytest.fixture(scope="session")
def camp(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert run(folder, "new", "camp")[0] == 0
    for name, text in FILES.items():
        (folder / "camp" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "camp" / name).write_text(text)
    with (folder / "camp/spec/camp/game.toml").open("a") as file:
        file.write('\n[rule_sets]\nfirst-printing = ["second-tent"]\n')
    return folder / "camp"


@pytest.fixture(autouse=True)
def own_cache(camp, monkeypatch):
    monkeypatch.setenv("RULESLAWYER_CACHE", str(camp.parent / "cache"))


@pytest.fixture(scope="session")
def site(camp):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RULESLAWYER_CACHE", str(camp.parent / "cache"))
        status, said = run(camp, "docs", "--out", camp.parent / "out", "--jobs", 1)
    assert status == 0, said
    return camp.parent / "out"


@pytest.fixture
def project(camp, tmp_path):
    """A copy of the game, to be edited."""
    return shutil.copytree(camp, tmp_path / "camp")


@pytest.fixture(scope="session")
def read():
    """A built page, or the part of it that has an id."""

    def read(site, page, id="top"):
        html = (site / "games/camp" / f"{page}.html").read_text("utf-8")
        return BeautifulSoup(html, "html.parser").find(id=id)

    return read


@pytest.fixture
def phone(browser):
    """The browser, with a phone's screen."""
    screen = {"width": 390, "height": 800, "deviceScaleFactor": 1, "mobile": True}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
    yield browser
    browser.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
