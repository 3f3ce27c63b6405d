"""An engine for the game that `ruleslawyer new` makes, with the defect named by its argument."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

DEFECT = sys.argv[1]
RIVAL = {"green": "orange", "orange": "green"}


def is_near(a, b):
    across = abs(ord(a[0]) - ord(b[0]))
    down = abs(2 * int(a[1:]) - ord(a[0]) % 2 - 2 * int(b[1:]) + ord(b[0]) % 2)
    return across <= 1 and across + down <= 2


def sites(s):
    room, rival = (3 if DEFECT == "roomy" else 2), RIVAL[s["active"]]
    theirs = [h for h, tents in s["tents"].items() if tents.get(rival)]
    return [
        h
        for h in s["board"]
        if sum(s["tents"].get(h, {}).values()) < room and not any(is_near(h, t) for t in theirs)
    ]


def moves(s):
    return [] if s["over"] else [{"Pitch": {"player": s["active"], "at": h}} for h in sites(s)]


def play(s, player, at):
    tents = s["tents"].setdefault(at, {})
    tents[player] = tents.get(player, 0) + 1
    s["active"] = RIVAL[player]
    if not sites(s):
        s["over"], s["winner"] = True, RIVAL[player] if DEFECT == "crowns-the-loser" else player


def misbehave():
    if DEFECT == "hangs":
        helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
        with Path("pids").open("a") as pids:
            print(os.getpid(), helper.pid, file=pids)
        time.sleep(60)
    while DEFECT.startswith("floods"):
        print("x" * 65536, end="", file=sys.stderr if DEFECT == "floods-stderr" else sys.stdout)
    if DEFECT == "crashes":
        sys.exit("out of \x1b[31mtents")
    return {
        "babbles": "Thinking...",
        "nests": "[" * 100_000,
        "stutters": '{"moves": []}\n{"moves": []}',
        "strays": '{"loaded": true}',
        "errs": '{"error": "no tents"}',
        "invents": '{"moves": [{"Pitch": {"player": "green", "at": "Z9"}}]}',
        "declines": '{"unsupported": "anything"}',
    }.get(DEFECT)


for line in sys.stdin:
    request = json.loads(line)
    if request["do"] == "start":
        answer = {"protocol": 2 if DEFECT == "is-newer" else 1}
        if DEFECT == "starts-with-orange":
            board = [column + row for column in "ABC" for row in "123"]
            s = {"board": board, "over": False, "tents": {}, "active": "orange", "winner": None}
            answer["setups"] = {"standard": s}
    elif request["do"] == "load":
        s, played = request["position"], 0
        narrow = DEFECT == "is-choosy" and len(s["board"]) != 9
        answer = {"unsupported": "only 3 by 3"} if narrow else {"loaded": True}
    elif request["do"] == "moves":
        answer = misbehave() or {"moves": moves(s)[DEFECT == "tires" and played == 2 :]}
    elif request["move"] in moves(s) or DEFECT == "is-lax":
        play(s, **request["move"]["Pitch"])
        answer, played = {"position": s}, played + 1
    else:
        answer = {"illegal": True}
    text = answer if isinstance(answer, str) else json.dumps(answer)
    os.write(1, f"{text}\n".encode())
