import pytest

from ruleslawyer import InputError
from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet


@pytest.fixture
def amended(rules, tmp_path):
    def load(sentence):
        path = tmp_path / "draft.toml"
        head = 'game = "the-melt"\ntitle = "A draft"\nkind = "change"\nclauses = ["MELT.new"]\n'
        path.write_text(f'{head}[rules]\n"MELT.new" = "{sentence}"\n', "utf-8")
        return RuleSet.of(rules.book, Selection((str(path),)))

    return load


@pytest.mark.parametrize(
    ("card", "glory"), [("Farmhand", 1), ("Wild as Tool", 1), ("Wild as Worker", 0)]
)
def test_a_wild_is_of_its_declared_type(amended, table, card, glory):
    rules = amended("After Melt, the player gains 1 Glory if the card is a Tool")
    hand = "Player 1's hand holds Farmhand and Wild"
    game = table(hand, "it is Player 1's Melt phase", under=rules)
    game.play(f"Player 1 melts {card}")
    assert game.position.glory[1] == glory


@pytest.mark.parametrize(
    ("card", "is_legal"), [("Farmhand", False), ("Wild", True), ("Event", True)]
)
def test_neither_a_wild_nor_an_event_in_the_market_is_a_tool(amended, table, card, is_legal):
    rules = amended("Buy is forbidden if the card is a Tool")
    game = table(f"the Market holds {card}", "it is Player 1's Buy phase", under=rules)
    assert (not game.why_not(f"Player 1 buys {card}")) == is_legal


def test_the_phase_of_a_follow_is_the_active_players(amended, table):
    rules = amended("Follow is forbidden if it is the Buy phase")
    game = table("there are 3 players", "1 card has been played this turn", under=rules)
    assert not game.why_not("Player 2 follows")
    game.arrange("it is Player 1's Buy phase")
    assert game.why_not("Player 2 follows")


@pytest.mark.parametrize(
    "condition", ["the deck holds at least 2 cards", "the player has at least 6 slots"]
)
def test_a_condition_that_would_mislead_is_refused(amended, condition):
    with pytest.raises(InputError, match="reading stopped"):
        amended(f"Melt is forbidden if {condition}")
