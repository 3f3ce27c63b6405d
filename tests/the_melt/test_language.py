from random import Random

import pytest

from ruleslawyer import ChoiceNeeded, Game, InputError
from ruleslawyer._engine.chance import chances
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import givens_for, thens_for


@pytest.mark.parametrize("seed", range(3))
def test_a_position_in_play_is_written_as_givens_and_thens_that_read_back(rules, table, seed):
    random, game = Random(seed), Game(rules)
    for given in rules.language.hook("generated setup")(random):
        game.arrange(given)
    for _ in range(30):
        if moves := [move for move in game.moves() if not move.resigns]:
            game.play(random.choice(moves))
    thens = thens_for(game, table())
    assert attempt(rules, givens_for(rules, game.position) + thens).game.position == game.position


def test_a_card_is_as_likely_to_be_drawn_as_it_has_copies(rules, table):
    game = table("Player 1's deck holds 3 Farmhands and Wild", "it is Player 1's Draw phase")
    odds = {str(move): chance for move, chance in chances(rules, game.position).items()}
    assert odds == {"Player 1 draws Farmhand": 0.75, "Player 1 draws Wild": 0.25}


def test_drawing_a_hand_refuses_to_pick_the_cards(table):
    game = table("Player 1's deck holds 5 Farmhands and Wild", "it is Player 1's Draw phase")
    with pytest.raises(ChoiceNeeded):
        game.play("Player 1 draws a hand")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("there are 5 players", "from 2 to 4"),
        ("Player 3 has 1 Crown", "no Player 3 here"),
        ("Player 9 has 1 Crown", "numbered 1 to 4"),
        ("Player 1's Ice House holds Wild", "can't be Wild"),
        ("Player 1's hand holds Farmhand as Tool", "no Given step"),
        ("Wild is a Tool", "can't be Wild"),
        ("Farmhand produces 6 Crowns when melted", "from 0 to 5"),
    ],
)
def test_a_given_that_cannot_be_is_refused(table, given, message):
    with pytest.raises(InputError, match=message):
        table(given)


def test_the_diagram_shows_each_pile_that_has_cards(rules, table):
    game = table("Player 2's Ice House holds 2 Double Walls and Wild as Tool")
    (area,) = rules.language.hook("diagram")(game).areas
    assert area.label == "Player 2's Ice House (9 slots)"
    assert [(token.name, token.count) for token in area.tokens] == [
        ("Small Ice House card", 2),
        ("Wild as Tool card", 1),
    ]
