from textwrap import dedent

import pytest

from ruleslawyer._formats.spec import read_spec
from ruleslawyer._support.errors import InputError

GAME = """\
title = "Race"
[parameters]
speed = { value = 2, clause = "MOVE.speed", min = 1, max = 6 }
bumping = { value = true, clause = "MOVE.bump" }
[components]
track = ["MOVE.speed"]
[glossary]
pawn = "A player's piece."
[rule_sets]
first = ["faster"]
"""
CHAPTER = """\
# Moving

## MOVE.speed: Speed

A pawn moves [2](game.toml#speed) spaces, but see `MOVE.bump`.

*Source: Page 1.*

## MOVE.bump: Bumping

A pawn may bump another.

*Source: Page 2.*
"""


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(dedent(content).encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def refused():
    """Call a reader that must refuse, and return its problems as `name:line: cause fix`."""

    def refused(reader, *arguments):
        with pytest.raises(InputError) as caught:
            reader(*arguments)
        return [
            f"{each.place.path.name}:{each.place.line}: {each.cause} {each.fix}".strip()
            for each in caught.value.problems
        ]

    return refused


@pytest.fixture
def spec_folder(write):
    write("race/game.toml", GAME)
    write("race/track.toml", 'format = 1\nstand_in = "Made up."\nspaces = 20\n')
    return write("race/01-moving.md", CHAPTER).parent


@pytest.fixture
def spec(spec_folder):
    return read_spec(spec_folder)
