"""What is shown to one player is the same, whatever is hidden from them."""

import pytest

PLAY = "rules/cards/play.py"
DEAL = "the standard setup\nBlue is dealt the ace\nRed is dealt the {}\nGreen is dealt the {}\n"
DEALS = DEAL.format("king", "queen"), DEAL.format("queen", "king")
#: It draws the record too, as a diagram of the last trick might.
DIAGRAM = """
@diagram
def drawn(game):
    return Picture(f"{[*game.position.hand.values()]} {[*map(str, game.record)]}")
"""


def outputs(game, records, command, *words):
    """What is printed for each record, with any page that is written."""
    found = []
    for record in records:
        ran = game.run(command, game.write("game.txt", record), *words)
        assert ran.status < 2, ran.output
        page = game.root / "page.html"
        found.append(ran.output + (page.read_text("utf-8") if page.exists() else ""))
    return found


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("", ["replay", "--verbose", "--html", "page.html", "--force"]),
        ("", ["replay", "--format", "json"]),
        ("", ["ask"]),
        ("", ["ask", "Blue plays the ace", "--format", "json"]),
        ("", ["ask", "Blue plays the king"]),
        ("Red plays the ace", ["replay", "--format", "json"]),
        ("Red plays the ace", ["ask"]),
    ],
)
@pytest.mark.parametrize("holders", [False, True])
def test_two_deals_look_the_same(cards, holders, ending, words):
    game, records = cards(DIAGRAM * holders, holders), [deal + ending for deal in DEALS]
    assert len({*outputs(game, records, *words)}) == 2
    assert len({*outputs(game, records, *words, "--as", "Blue")}) == 1


def test_own_moves_open_moves_and_public_totals_are_shown(cards):
    game = cards()
    game.edit(PLAY, '@rule("R.b")\ndef size', '@rule("R.b", public=True)\ndef size')
    records = [DEALS[0] + move for move in ("Red plays the king", "someone knocks")]
    played, knocked = outputs(game, records, "replay", "--verbose", "--as", "red")
    assert "Red plays the king" in played
    assert "someone knocks" in knocked
    assert "size for green: 1" in " ".join(knocked.split())


def test_a_player_is_shown_the_setup_and_why_their_own_move_is_illegal(cards):
    game = cards()
    ran = game.run(
        "replay", game.write("game.txt", f"{DEALS[0]}Red plays the ace"), "--as", "red", "-v"
    )
    assert "the standard setup" in ran
    assert "ILLEGAL: Red plays the ace It is illegal by R.a." in ran
    assert "drawn as blank: Blue's hand and Green's hand" in ran


def test_a_player_may_ask_only_about_their_own_moves(cards):
    game = cards()
    ran = game.run("ask", game.write("game.txt", DEALS[0]), "Red plays the king", "--as", "blue")
    assert ran.status == 2
    assert "not a single move by blue" in ran


def test_the_viewer_must_be_a_player(cards):
    game = cards()
    assert game.run("replay", game.write("game.txt", DEALS[0]), "--as", "pink").status == 2


@pytest.mark.parametrize(
    ("then", "status"),
    [
        ("Red can see the position's hand for king", 0),
        ("Red can't see the position's hand for ace", 0),
        ("Red can see the position's dealt", 0),
        ("Red cannot see the position's hand for king", 1),
        ("Red can see the position's hand for ace", 1),
    ],
)
def test_a_scenario_says_what_a_player_sees(cards, then, status):
    game = cards(holders=True)
    assert game.run("replay", game.write("game.txt", f"{DEALS[0]}Then {then}")).status == status


def test_a_strategy_is_given_only_its_players_view(cards):
    game = cards(
        """
        class Sensible(Strategy):
            def sides(self, game):
                return [*Player]

            def evaluate(self, game, side):
                seen = {*game.position.hand.values(), *game.previous.hand.values()}
                print("peeked" if seen - {side, None} or len(game.record) > 1 else "looked")
                return 0
    """,
        holders=True,
    )
    game.edit(PLAY, "take(s, player, card)\n    s.over = True", "take(s, player, card)")
    ran = game.run("simulate", "cards", "--games", "10", "--players", "sensible", "--jobs", "1")
    assert "looked" in ran
    assert "peeked" not in ran
