"""The game from setup that is shown beside a witness is shrunk, and still ends the same way."""

from dataclasses import replace

import pytest

from ruleslawyer._compare import route
from ruleslawyer._compare.compare import BRIEF, FULL, compare
from ruleslawyer._compare.lockstep import Lockstep
from ruleslawyer._compare.premises import Premises
from ruleslawyer._play.sample_games import playouts
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._support import limits
from ruleslawyer._support.parallel import RunOptions

UNDER_FIRE = "THREATEN.under-fire", 'repeal = ["THREATEN.under-fire"]'


def routes(old, new):
    found = next(Lockstep(old, new).in_play(playouts(old)))
    return found.reached, route.shrunk_route(Lockstep(old, new), old, found)


@pytest.mark.slow
def test_a_long_game_is_cut_to_a_few_moves(meltwater_rules, amended_meltwater):
    old, new = meltwater_rules, amended_meltwater(*UNDER_FIRE)
    played, shrunk = routes(old, new)
    assert len(shrunk.moves) < 10 < 50 < len(played.moves)
    assert "threatens" in shrunk.moves[-1]
    assert attempt(old, shrunk.steps[:-1])
    assert attempt(new, shrunk.steps)
    assert not attempt(old, shrunk.steps)
    assert routes(old, new)[1] == shrunk


def test_a_threat_to_ones_own_civilian_becomes_a_march(meltwater_rules, amended_meltwater):
    new = amended_meltwater("SUPPORT.snow", "[set]\nsnow_support = 3")
    played, shrunk = routes(meltwater_rules, new)
    assert "Red threatens a red" in " ".join(played.moves)
    assert "threatens" not in " ".join(shrunk.moves)


def test_it_stops_at_its_budget(meltwater_rules, amended_meltwater, monkeypatch):
    monkeypatch.setattr(limits, "ROUTE_MOVES", 0)
    monkeypatch.setattr(limits, "ROUTE_MOVES_PER_KIND", 0)
    played, shrunk = routes(meltwater_rules, amended_meltwater(*UNDER_FIRE))
    assert shrunk.moves[:-1] == played.moves[:-1]


@pytest.mark.parametrize(
    "kept", [slice(1), slice(None, None, -1)], ids=["no difference", "illegal"]
)
def test_a_route_that_fails_its_replay_is_not_shown(
    meltwater_rules, amended_meltwater, monkeypatch, kept
):
    def spoil(self, budget):
        self.moves = self.moves[kept]

    monkeypatch.setattr(route._Route, "simplify", spoil)
    played, shrunk = routes(meltwater_rules, amended_meltwater(*UNDER_FIRE))
    assert shrunk == played


@pytest.mark.slow
def test_only_a_full_comparison_spends_time_on_it(meltwater_rules, amended_meltwater):
    old, new = meltwater_rules, amended_meltwater(*UNDER_FIRE)
    today = Premises(old, [], RunOptions())
    shown = [
        compare(old, new, replace(budget, work=0, audit=0), today, today.options).witness
        for budget in (BRIEF, FULL)
    ]
    assert [each.example.reached for each in shown] == [*routes(old, new)]
