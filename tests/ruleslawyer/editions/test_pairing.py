import json
import random
from pathlib import Path

import pytest

from ruleslawyer._editions import pairing

from .shuffled import book_of, next_edition, numbers_of, text_of


def share_paired_rightly(command, games, seeds):
    right = survivors = 0
    for game, seed in ((game, seed) for game in games for seed in seeds):
        old = book_of(game, rng := random.Random(seed))
        new = next_edition(old, rng)
        Path("old.txt").write_text(text_of(old), "utf-8")
        Path("new.txt").write_text(text_of(new), "utf-8")
        rules = json.loads(command("compare", "old.txt", "new.txt", "--format", "json").output)[
            "rules"
        ]
        was, now = numbers_of(old), numbers_of(new)
        assert sorted(e["old"] for e in rules if e["old"]) == sorted(was.values())
        assert sorted(e["new"] for e in rules if e["new"]) == sorted(now.values())
        truth = {(was[key], now[key]) for key in was.keys() & now.keys()}
        right += len(truth & {(each["old"], each["new"]) for each in rules})
        survivors += len(truth)
    print(f"{right} of {survivors}: {right / survivors:.2%}")
    return right / survivors


@pytest.mark.slow
def test_nearly_every_surviving_rule_is_paired_rightly(command):
    games = ("meltwater", "misty-waters", "the-melt", "meltdown-2020")
    assert share_paired_rightly(command, games, range(3)) >= 0.992


def test_pairing_by_the_same_words_alone_would_fail_that(command, monkeypatch):
    monkeypatch.setattr(pairing, "_ROUNDS", ())
    assert share_paired_rightly(command, ["meltwater"], [0]) < 0.9
