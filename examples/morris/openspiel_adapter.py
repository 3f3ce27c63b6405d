"""OpenSpiel's engine, for `ruleslawyer conform morris -- python openspiel_adapter.py`."""

from ruleslawyer.adapter import serve_open_spiel

ROWS = "a7 d7 g7", "b6 d6 f6", "c5 d5 e5", "a4 b4 c4 e4 f4 g4", "c3 d3 e3", "b2 d2 f2", "a1 d1 g1"
POINTS = " ".join(ROWS).split()


def moves(state, player):
    is_taking = "Capture time" in str(state)
    for action in state.legal_actions():
        origin, to = POINTS[action // 24 - 1], POINTS[action % 24]
        if action >= 24:
            yield {"Slide": {"player": player, "origin": origin, "to": to}}, action
        elif is_taking:
            yield {"Take": {"player": player, "at": to}}, action
        else:
            yield {"Place": {"player": player, "to": to}}, action


serve_open_spiel("nine_mens_morris", ["white", "black"], moves)
