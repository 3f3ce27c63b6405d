import shutil
from pathlib import Path

import pytest

import ruleslawyer

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def rules():
    return ruleslawyer.load("the-melt", project=ROOT)


@pytest.fixture
def table(rules):
    """Makes a game from a blank position and some Givens."""

    def arrange(*givens, under=rules):
        game = ruleslawyer.Game(under)
        for given in ("a blank position", *givens):
            game.arrange(given)
        return game

    return arrange


@pytest.fixture
def edited(tmp_path):
    """Loads a copy of the game in which one file has been changed."""

    def load(name, old, new):
        for folder in ("spec/the-melt", "rules/the_melt"):
            shutil.copytree(ROOT / folder, tmp_path / folder)
        text = (tmp_path / name).read_text("utf-8")
        assert old in text
        (tmp_path / name).write_text(text.replace(old, new, 1), "utf-8")
        return ruleslawyer.load("the-melt", project=tmp_path)

    return load
