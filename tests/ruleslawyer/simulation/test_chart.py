"""The stored ranking, on the site's page of open questions."""

import ruleslawyer
from ruleslawyer._checks.check import CheckResult
from ruleslawyer._checks.evidence import Evidence
from ruleslawyer._site.game_model import SiteGame
from ruleslawyer._site.pages import pages_of


def page():
    rules = ruleslawyer.load("race")
    evidence = tuple(Evidence(clause, "unchecked") for clause in rules.clauses)
    result = CheckResult("race", "Race", "", {}, True, (), evidence)
    return pages_of(SiteGame(rules, result, (), ()))["games/race/questions"]


def test_the_chart_gives_its_sample_and_says_when_it_is_out_of_date(race, cli):
    assert "<svg" not in page()
    cli("simulate race -j1 --games 5 --seed 7 --rank --store")
    fresh = page()
    assert "From 5 games with sensible players, seed 7" in fresh and 'href="#late"' in fresh
    assert "Out of date" not in fresh
    for path in race.glob("errata/race/questions/late*"):
        path.unlink()
    stale = page()
    assert "Out of date" in stale and 'href="#late"' not in stale
