"""Each claim notices the fault that it is there to catch."""

import pytest

from ruleslawyer._engine.claims import holds

MELTING = ["Player 1's hand holds Farmhand", "it is Player 1's Melt phase"]
OVERFLOWING = ["Player 1's Ice House holds 2 Eagle's Views", "it is Player 1's Collect phase"]
FAULTS = {
    "contracts-conserved": (
        ("contracts.py", "s.contract_deck -= drawn", "pass"),
        MELTING,
        "Player 1 melts Farmhand",
    ),
    "cards-conserved": (
        ("ice_house.py", "s.removed[card] += 1", "pass"),
        ["Player 1's Ice House holds Farmhand", "Player 1 faces an Ice Famine"],
        "Player 1 demolishes Farmhand",
    ),
    "no-card-is-owed": (
        ("market.py", "s.market[card] -= 1", "s.market[card] -= 2"),
        ["the Market holds Farmhand", "it is Player 1's Buy phase"],
        "Player 1 buys Farmhand",
    ),
    "slots-never-exceeded": (
        ("melting.py", "if not has_room(s, player, cards):", "if cards < 0:"),
        ["Player 1's hand holds Tudor's Fleet and 6 Farmhands"],
        "Player 1 plays Tudor's Fleet",
    ),
    "draw-cap-holds": (
        ("draw.py", "player), CAP)", "player), CAP + 1)"),
        OVERFLOWING,
        "Player 1 collects",
    ),
    "no-overflow-lost": (
        ("collect.py", "s.crowns[player] += overflow(s, player)", "pass"),
        OVERFLOWING,
        "Player 1 collects",
    ),
    "one-player-acts": (
        ("turn.py", "s.phase[player] = Phase.WAITING", "pass"),
        MELTING,
        "Player 1 cleans up",
    ),
    "protect-keeps-glory": (
        ("hardships.py", "if not s.protected[player]:", "if player > 0:"),
        ["Player 1 is protected", "Player 1 has 3 Glory", "Player 1 faces an Ice Famine"],
        "Player 1 takes the Glory loss",
    ),
}


@pytest.mark.parametrize("claim", FAULTS)
def test_a_claim_holds_until_its_fault_is_planted(claim, rules, edited, table):
    (file, old, new), givens, move = FAULTS[claim]

    def stands(under):
        game = table(*givens, under=under)
        game.play(move)
        return holds(under, under.claims[claim], game.position, game.previous, game.record[-1])

    assert stands(rules)
    assert not stands(edited(f"rules/the_melt/{file}", old, new))
