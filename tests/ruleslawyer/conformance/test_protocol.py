import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from ruleslawyer import Board, Hex, Position
from ruleslawyer._conformance import protocol
from ruleslawyer._conformance.server import Server
from ruleslawyer._engine.open_game import load_rulebook
from ruleslawyer._engine.project import find_game, games
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.sample_games import playouts

ROOT = Path(__file__).parents[3]
SCHEMA = json.loads((ROOT / "docs/schemas/engine-protocol-1.json").read_text())


def validator(part):
    return Draft202012Validator({"$ref": f"#/$defs/{part}", "$defs": SCHEMA["$defs"]})


def sent(data):
    return json.loads(json.dumps(data))


@pytest.mark.parametrize("game", games(ROOT))
@pytest.mark.slow
def test_every_games_positions_and_moves_survive_the_wire(game):
    rules = RuleSet.of(load_rulebook(find_game(game, ROOT)))
    kinds, playout = {kind.__name__: kind for kind in rules.kinds}, next(playouts(rules))
    s = rules.setups[playout.setup]
    for move in playout.moves[:150]:
        assert protocol.read_move(kinds, sent(protocol.write_move(move)), s.board) == move
        s = rules.after(s, move)
        data = sent(protocol.write_position(s))
        assert protocol.read_position(type(s), data) == protocol.as_sent(s)
        assert not data.keys() & set(s.unseen)


@dataclass(frozen=True)
class Camp:
    at: Hex
    nights: int


class Journey(Position):
    route: tuple[Camp, ...] = ()
    visited: frozenset[Hex] = frozenset()
    food: dict[Hex, int]


def test_tables_are_sparse_and_ordinary_data_is_readable():
    s, a2 = Journey(Board.rectangle(1, 2)), Hex.named("A2")
    s.route, s.visited, s.food[a2] = (Camp(a2, 3),), frozenset([a2]), 1
    assert protocol.write_position(s) == {
        "board": ["A1", "A2"],
        "over": False,
        "route": [{"at": "A2", "nights": 3}],
        "visited": ["A2"],
        "food": {"A2": 1},
    }
    assert (
        protocol.read_position(Journey, protocol.write_position(s) | {"food": {"A1": 0, "A2": 1.0}})
        == s
    )


@pytest.mark.parametrize(
    "slip",
    [
        {"over": 0},
        {"over": None},
        {"food": {"A2": True}},
        {"food": {"A3": 1}},
        {"food": [1]},
        {"fod": {}},
        {"route": [{"at": "A2"}]},
        {"board": ["A1", "C3"]},
        {"board": [["A1"]]},
    ],
)
def test_a_position_that_does_not_fit_is_refused(slip):
    with pytest.raises(protocol.Garbled):
        protocol.read_position(
            Journey, protocol.write_position(Journey(Board.rectangle(1, 2))) | slip
        )


def test_vectors_fit_the_published_schema(cli, camp):
    assert cli("vectors", "camp", "--games", "1", "--out", "v.json").status == 0
    assert cli("vectors", "camp", "--out", "v.json").status == 2
    vectors = json.loads(Path("v.json").read_text())
    validator("vectors").validate(vectors)
    [case] = [case for case in vectors["cases"] if case["clauses"] == ["PITCH.room"]]
    assert {
        "request": {"do": "play", "move": {"Pitch": {"player": "green", "at": "A2"}}},
        "answer": {"illegal": True, "clauses": ["PITCH.room"]},
    } in case["exchanges"]
    assert not validator("answer").is_valid({"moves": ["Green pitches a tent in A1"]})
    assert not validator("request").is_valid({"do": "play"})


@pytest.mark.parametrize(
    "line",
    [b"\xff", b"[]", b'{"do": "moves"}', b'{"do": "load"}', b'{"do": "load", "position": 1}'],
)
def test_the_server_answers_a_bad_request_with_an_error(camp, line):
    answer = Server(RuleSet.of(load_rulebook(find_game("camp", camp)))).answer(line)
    assert list(answer) == ["error"]


def test_our_own_engine_conforms_even_if_its_code_prints(cli, camp, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "rules"), prepend=os.pathsep)
    with (camp / "rules/camp/play.py").open("a") as file:
        file.write('print("loading")\n')
    serve = sys.executable, "-m", "ruleslawyer", "serve-engine", "camp"
    assert cli("conform", "camp", "--timeout", "60", "--", *serve).status == 0


DROPS_NULLS = """
import sys
import ruleslawyer
from ruleslawyer._conformance.protocol import write_move
from ruleslawyer.adapter import serve

rules = ruleslawyer.load("four")
serve(
    "It names only some winners",
    {"standard": rules.setups["standard"].copy},
    lambda s: [(write_move(move), move) for move in rules.moves(s)],
    rules.after,
    position=lambda s: {"winner": s.winner.value} if s.winner in sys.argv else {},
)
"""


@pytest.mark.slow
@pytest.mark.parametrize(("winners", "status"), [(["red", "yellow"], 0), (["red"], 1)])
def test_a_winner_that_is_left_out_is_none(cli, tmp_path, monkeypatch, winners, status):
    monkeypatch.chdir(tmp_path)
    cli("new", "four", "--kind", "grid")
    monkeypatch.chdir("four")
    monkeypatch.setattr("ruleslawyer._conformance.conform.FEWEST_POSITIONS", 200)
    monkeypatch.setattr("ruleslawyer._support.limits.ROUTE_GAMES", 100)
    done = cli("conform", "four", "--", sys.executable, "-c", DROPS_NULLS, *winners)
    assert (done.status, 'winner: expected "yellow"' in done.text) == (status, bool(status))
