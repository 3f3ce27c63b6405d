"""The English and the picture of a game that declares neither."""

import json
from random import Random
from xml.etree import ElementTree

import pytest

from ruleslawyer import Game, InputError
from ruleslawyer._authoring.position import entries_of
from ruleslawyer._conformance import protocol
from ruleslawyer._formats.model import Step
from ruleslawyer._reports.picture_svg import svg
from ruleslawyer._reports.picture_text import sketch
from ruleslawyer._scenarios.drawing import picture_of
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._scenarios.writer import givens_for, thens_for

PLAY = "rules/pedlar/play.py"
GAME = """
from enum import Enum
from typing import Annotated
from ruleslawyer import *

class Spot({kind}): ...
Player = Enum("Player", "WHITE BLACK")
Phase = Enum("Phase", "DEAL PLAY")

class State(Position):
    men: dict[Spot, Player | None]
    tents: dict[tuple[Spot, Player], int]
    owner: dict[Spot, Player | None]
    flooded: dict[Spot, bool]
    pawns: dict[Player, Spot | None]
    hand: dict[Player, int]
    coins: dict[Player, int]
    passed: dict[Player, bool]
    price: dict[Annotated[int, range(2)], int | None]
    robber: Spot | None
    phase: Phase
    rounds: int
    raining: bool
    active: Player
    winner: Player | None

class Slide(Move, clause="R.walk"):
    player: Player
    origin: Spot
    to: Spot

@setup("R.walk")
def standard():
    return State()

@effect("R.walk", Slide)
def slide(s, player, origin, to):
    s.men[origin], s.men[to] = None, player
    s.over = True
"""
GRID = "Grid, columns=3, rows=2"


@pytest.fixture
def plain(game):
    return game(GAME.format(kind=GRID))


@pytest.mark.parametrize(
    ("line", "raw"),
    [
        ("b1 holds a white man", "men for b1 is white"),
        ("b1 holds 2 black tents", "tents for b1, black is 2"),
        ("the owner of a2 is Black", "owner for a2 is black"),
        ("c2 is flooded", "flooded for c2 is true"),
        ("Black's pawn is on a1", "pawns for black is a1"),
        ("White's hand is 9", "hand for white is 9"),
        ("White has 1 coin", "coins for white is 1"),
        ("Black has passed", "passed for black is true"),
        ("the price for 1 is 4", "price for 1 is 4"),
        ("the robber is on c1", "robber is c1"),
        ("the phase is play", "phase is play"),
        ("the number of rounds is 3", "rounds is 3"),
        ("raining is true", "raining is true"),
        ("it is Black's turn", "active is black"),
        ("White has won", "winner is white"),
        ("the game is over", "over is true"),
    ],
)
def test_a_field_has_a_given_a_then_and_a_witness_line(plain, line, raw):
    rules = plain.load()
    blank, game = rules.start(), rules.start()
    game.arrange(line)
    for then in (line, f"the position's {raw}"):
        rules.language.perform(game, Step("then", then))
        assert not attempt(rules, [Step("given", "a blank position"), Step("then", then)])
    assert line in [step.text for step in givens_for(rules, game.position)]
    assert [step.text for step in thens_for(game, blank)] == [line]


@pytest.mark.parametrize("kind", [GRID, "Track, length=5", 'Spaces, listed_in="map"'])
def test_any_position_is_written_in_english_and_sent_as_json(game, kind):
    names = 'town,paths\nAsh,Bay\nBay,\n"<Old> & Mill",Bay'
    rules, random = game(GAME.format(kind=kind), map_csv=names).load(), Random(0)
    for _ in range(5):
        s = rules.start().position
        for entry in entries_of(s):
            entry.set(s, random.choice(entry.field.kind.values(s.board) or range(3)))
        givens = givens_for(rules, s)
        assert not [step for step in givens if "position's" in step.text]
        assert attempt(rules, givens).game.position == s
        sent = json.loads(json.dumps(protocol.write_position(s)))
        assert protocol.read_position(type(s), sent) == s
        ElementTree.fromstring(svg(picture := picture_of(Game(rules, s))))
        assert len({space.at for space in picture.spaces}) == len(type(next(iter(s.men))))


def test_spaces_go_by_their_names_in_the_protocol(plain):
    game = plain.load().start()
    game.play("Black slides from a1 to c2")
    assert protocol.write_position(game.position)["men"] == {"c2": "black"}
    wanted = {"Slide": {"player": "black", "origin": "a1", "to": "c2"}}
    assert protocol.write_move(game.record[0]) == wanted


def test_a_games_own_steps_win(plain):
    own = """
        PHRASES = [Phrase("{Player} holds {number} in hand", "hand[player] == number")]

        @given("the phase is {name}")
        def a_round_passes(game, name: str):
            game.position.rounds += 1
    """
    plain.append(PLAY, own)
    game = (rules := plain.load()).start()
    game.arrange("the phase is play")
    assert (game.position.rounds, game.position.phase.name) == (1, "DEAL")
    with pytest.raises(InputError, match="no Given"):
        game.arrange("White's hand is 2")
    game.arrange("the position's phase is play")
    assert attempt(rules, givens_for(rules, game.position)).game.position == game.position


def test_a_game_that_writes_its_own_witnesses_has_no_default_phrases(plain):
    plain.append(PLAY, "@writes_thens\ndef thens(game):\n    return []")
    with pytest.raises(InputError, match="no Given"):
        plain.load().start().arrange("White's hand is 2")


@pytest.mark.parametrize(
    ("condition", "given"),
    [
        ("the destination holds a black man", "b1 holds a black man"),
        ("the origin is flooded", "a1 is flooded"),
        ("the player's hand is at least 2", "White's hand is 2"),
        ("the player has at least 2 coins", "White has 3 coins"),
        ("the phase is play", "the phase is play"),
        ("any spot is flooded", "c2 is flooded"),
        ("the robber is on the destination", "the robber is on b1"),
    ],
)
def test_sentences_use_the_same_words(plain, condition, given):
    draft = plain.draft(["R.walk"], f'[rules]\n"R.walk" = "Slide is forbidden if {condition}"')
    game = plain.load(with_=[str(plain.root / draft)]).start()
    assert not game.why_not("White slides from a1 to b1")
    game.arrange(given)
    assert game.why_not("White slides from a1 to b1")


def test_a_grid_is_drawn_with_its_pieces_and_the_move(plain):
    game = plain.load().start()
    for given in ("c2 holds a black man", "White's hand is 9"):
        game.arrange(given)
    move = game.rules.language.read_move(game, "Black slides from c2 to a1")
    assert list(sketch(picture_of(game, move))) == [
        "White's turn",
        " 2  .  . *Bm",
        " 1 *.  .  .",
        "    a  b  c",
        "White's hand: 9",
        "Phase: deal",
        "Bm = black man, * = the move: c2, then a1",
    ]
