"""An engine for one chapter, with no setup and no ending."""

import pytest

SPEC = """\
    # Trade

    ## TRADE.buy: Buying

    A crate costs [2](game.toml#price) coins.

    *Source: Trade.*

    ## TRADE.sell: Selling

    A crate sells for 1 coin.

    *Source: Trade.*
"""
RULES = '''\
    from ruleslawyer import Move, Phrase, Position, effect, guard, invariant, parameter

    PRICE = parameter("price")

    class Market(Position):
        coins: int
        crates: int

    class Buy(Move, clause="TRADE.buy", says="a crate is bought"): pass
    class Sell(Move, clause="TRADE.sell", says="a crate is sold"): pass

    PHRASES = [Phrase("there are {count} coin(s)", "coins == count")]

    @guard("TRADE.buy", Buy)
    def can_pay(s): return s.coins >= PRICE

    @effect("TRADE.buy", Buy)
    def buy(s):
        s.coins -= PRICE
        s.crates += 1

    @guard("TRADE.sell", Sell)
    def has_a_crate(s): return s.crates > 0

    @effect("TRADE.sell", Sell)
    def sell(s):
        s.coins += 1
        s.crates -= 1

    @invariant("TRADE.buy")
    def no_debt(s):
        """Nothing is owed."""
        return s.coins >= 0 and s.crates >= 0
'''
FEATURE = """\
    Feature: Trade
      @TRADE.buy @TRADE.sell
      Scenario: Buying and selling loses a coin
        Given a blank position
        And there are 5 coins
        When a crate is bought
        And a crate is sold
        Then there are 4 coins
"""
PARTIAL = 'partial = "Only trade is modelled"\n'


@pytest.fixture
def market(empty_project):
    project = empty_project("market")
    parameters = '[parameters]\nprice = { value = 2, clause = "TRADE.buy" }\n'
    project.write("spec/market/game.toml", f'title = "Market"\n{PARTIAL}{parameters}')
    project.write("spec/market/01-trade.md", SPEC)
    project.write("rules/market/trade.py", RULES)
    project.write("features/market/trade.feature", FEATURE)
    project.draft(["TRADE.buy"], "[set]\nprice = 1", name="errata/market/cheaper")
    return project


@pytest.mark.slow
def test_it_is_checked_and_labelled(market):
    ran = market.run("check", "market")
    assert ran.status == 0
    assert "Only trade is modelled. Nothing is shown of the rest of the game. With no setup" in ran
    assert "changes play: 1" in ran
    assert "market: passed, as a partial game" in ran
    assert "Partial Only trade" in market.run("errata", "market", "cheaper")
    assert "Partial Only trade" in market.run("prove", "market")


@pytest.mark.slow
def test_the_site_says_so(market):
    assert market.run("docs", "market", "--out", "site").status == 0
    pages = (market.root / "site").rglob("trade.html")
    assert "The engine is partial" in next(pages).read_text("utf-8")


def test_a_game_that_does_not_say_so_still_needs_a_setup(market):
    market.edit("spec/market/game.toml", PARTIAL, "")
    ran = market.run("check", "market")
    assert (ran.status, "partial =" in ran) == (2, True)


def test_endless_play_is_no_fault(market):
    market.edit("rules/market/trade.py", "s.coins += 1", "s.coins += PRICE")
    assert market.run("fuzz", "market", "--games", "1").status == 0


def test_random_play_still_finds_a_broken_claim(market):
    market.edit("rules/market/trade.py", "s.coins >= PRICE", "s.coins >= 1")
    market.edit("rules/market/trade.py", '"TRADE.buy", Buy)', '"TRADE.buy", Buy, provable=False)')
    ran = market.run("check", "market")
    assert (ran.status, "no-debt is broken" in ran) == (1, True)
