"""Nine Men's Morris and Four in a Row against OpenSpiel's, and as starts for new projects."""

from pathlib import Path
from random import Random

import pytest

import ruleslawyer

EXAMPLES = Path(__file__).parents[2] / "examples"


def ours(rules, s, depth):
    """How many lines of play there are of each length."""
    counts = [len(moves := rules.moves(s)), *[0] * (depth - 1)]
    for move in moves if depth > 1 else ():
        counts[1:] = map(
            sum, zip(counts[1:], ours(rules, rules.after(s, move), depth - 1), strict=True)
        )
    return counts


def theirs(state, depth):
    counts = [len(actions := state.legal_actions()), *[0] * (depth - 1)]
    for action in actions if depth > 1 else ():
        counts[1:] = map(sum, zip(counts[1:], theirs(state.child(action), depth - 1), strict=True))
    return counts


def morris_action(move):
    """OpenSpiel numbers the points as map.csv lists them."""
    first, *rest = (list(type(p)).index(p) for p in list(vars(move).values())[1:])
    return 24 + 24 * first + rest[0] if rest else first


GAMES = [
    ("morris", "nine_mens_morris", morris_action),
    ("four-in-a-row", "connect_four", lambda move: move.to.column - 1),
]


def both(name, other):
    spiel = pytest.importorskip("pyspiel")
    return ruleslawyer.load(name, project=EXAMPLES / name), spiel.load_game(other)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "other", "_"), GAMES)
def test_move_counts_to_depth_4_match_openspiels(name, other, _):
    rules, spiel = both(name, other)
    assert ours(rules, rules.start().position, 4) == theirs(spiel.new_initial_state(), 4)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "other", "action_of"), GAMES)
def test_seeded_games_match_openspiels_move_for_move(name, other, action_of):
    rules, spiel = both(name, other)
    results = set()
    for seed in range(20):
        game, state, random = rules.start(), spiel.new_initial_state(), Random(seed)
        # OpenSpiel draws Morris after 200 turns in all, and ours after 100 quiet ones.
        while len(game.record) < 200 and getattr(game.position, "quiet_turns", 0) < 100:
            assert sorted(map(action_of, game.moves())) == state.legal_actions()
            if game.position.over:
                points = dict(zip(type(game.position.active), state.returns(), strict=True))
                assert game.position.winner == next((p for p in points if points[p] > 0), None)
                results.add(game.position.winner)
                break
            if seed < 3 and len(game.record) in (14, 30, 70):
                assert ours(rules, game.position, 4) == theirs(state, 4)
            game.play(move := random.choice(game.moves()))
            state.apply_action(action_of(move))
    assert len(results) >= 2


@pytest.mark.parametrize("name", ["morris", "four-in-a-row"])
def test_the_examples_are_short(name):
    files = {p.name: p.read_text("utf-8") for p in (EXAMPLES / name / "rules").rglob("*.py")}
    lines = {file: len([*filter(str.strip, text.splitlines())]) for file, text in files.items()}
    assert lines.pop("language.py", 0) < 15
    assert sum(lines.values()) < 120


@pytest.mark.parametrize(
    ("kind", "move"), [("map", "White places a man on a7"), ("grid", "Red drops a disc to a1")]
)
def test_new_starts_from_an_example(command, tmp_path, kind, move):
    assert command("new", "my-game", "--kind", kind).status == 0
    assert command("run", "--game", "my-game", "--project", "my-game").status == 0
    rules = ruleslawyer.load("my-game", project=tmp_path / "my-game")
    assert str(rules.start().moves()[0]) == move
