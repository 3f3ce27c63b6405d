"""OpenSpiel's engine, for `ruleslawyer conform hearts -- python openspiel_adapter.py`."""

import json
from itertools import combinations

from ruleslawyer.adapter import serve_open_spiel

SEATS, WAYS = ["north", "east", "south", "west"], ["nowhere", "left", "across", "right"]
CARDS = [f"{rank}{suit}" for rank in [*range(2, 11), *"JQKA"] for suit in "CDHS"]


def moves(state, seat):
    if seat and state.to_dict()["phase"] == "Pass":  # it passes one card at a time
        for three in combinations(state.legal_actions(), 3):
            yield {"Pass": {"seat": seat, "cards": [CARDS[a] for a in three]}}, *three
        return
    for a in state.legal_actions():
        move = {"Play": {"seat": seat, "card": CARDS[a]}} if seat else {"Deal": {"card": CARDS[a]}}
        yield move if state.history() else {"Agree": {"way": WAYS[a]}}, a


def view(state, player):
    hands = json.loads(state.to_observation_struct(player).to_json())["hands"]
    seen = [[card.replace("T", "10") for card in hand if card != "XX"] for hand in hands]
    return {"hand": dict(zip(SEATS, seen, strict=True))}


serve_open_spiel("hearts", SEATS, moves, view=view, score=lambda won: 26 - won)
