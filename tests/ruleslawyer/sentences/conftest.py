import json
from random import Random

import pytest

import ruleslawyer
from ruleslawyer._engine.rulebook import Selection


@pytest.fixture
def amended(meltwater_rules, tmp_path):
    """Meltwater with some sentences under one clause."""

    def load(*sentences, clause="MARCH.new", more=""):
        path = tmp_path / f"draft-{len([*tmp_path.iterdir()])}.toml"
        head = f'game = "meltwater"\ntitle = "A draft"\nkind = "change"\nclauses = "{clause}"\n'
        path.write_text(f'{head}{more}\n[rules]\n"{clause}" = {json.dumps(sentences)}\n')
        return ruleslawyer.RuleSet.chosen(meltwater_rules.book, Selection((str(path),)))

    return load


@pytest.fixture(scope="session")
def positions(meltwater_rules):
    """Crowded little boards, in each phase."""
    found = []
    for seed in range(25):
        random, game = Random(seed), ruleslawyer.Game(meltwater_rules)
        for line in meltwater_rules.language.hook("generated setup")(random):
            game.arrange(line)
        for _ in range(14):
            if moves := [move for move in game.moves() if not move.resigns]:
                game.play(random.choice(moves))
                found.append(game.position)
    return found
