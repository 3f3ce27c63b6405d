"""Prints the decisions a second of a game's random play, under whichever kit is on the path."""

import sys
import time
from random import Random

import ruleslawyer

WARM_UP, SECONDS = 300, 2  # the release inlines its rules after 200 listings


def decisions(rules, random):
    while True:
        s = random.choice(list(rules.setups.values()))
        while not s.over:
            by_kind = {}
            for move in rules.moves(s):
                by_kind.setdefault(type(move), []).append(move)
            kind = random.choice([kind for kind in by_kind if not kind.resigns])
            s = rules.after(s, random.choice(by_kind[kind]))
            yield


made = decisions(ruleslawyer.load(sys.argv[1], project=sys.argv[2]), Random(0))
for _ in range(WARM_UP):
    next(made)
start, count = time.process_time(), 0
while (seconds := time.process_time() - start) < SECONDS:
    next(made)
    count += 1
print(count / seconds)
