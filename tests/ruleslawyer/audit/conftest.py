import subprocess
from textwrap import dedent

import pytest

HEAD = """\
import random
from dataclasses import dataclass
from enum import Enum, Flag, IntEnum, StrEnum, auto
from typing import Annotated, NamedTuple

from ruleslawyer import *

"""
CLAUSE = "# Rules\n\n## R.a: The rule\nThe engine says how to play.\n\n*Source: Play.*\n"
FEATURE = "Feature: F\n@R.a\nScenario: S\nGiven the standard setup\nThen the game is not over\n"
PLAY = "rules/toy/play.py"


@pytest.fixture(autouse=True)
def _cache_apart(_own_cache, tmp_path, monkeypatch):
    """Faults are planted in the prover here, so no other test may reuse what it proves."""
    monkeypatch.setenv("RULESLAWYER_CACHE", str(tmp_path / ".cache"))


@pytest.fixture
def toy(empty_project):
    """Writes a game of one clause from its code, with any numbers, and any draft beside it."""

    def write(code, numbers=None, draft=None, draft_code="", kind="clarification", files=None):
        game = empty_project("toy")
        listed = [f'{n} = {{ value = {v}, clause = "R.a" }}' for n, v in (numbers or {}).items()]
        game.write("spec/toy/game.toml", "\n".join(['title = "Toy"', "[parameters]", *listed]))
        game.write("spec/toy/01-rules.md", CLAUSE)
        game.write("features/toy/toy.feature", FEATURE)
        game.write("rules/toy/__init__.py", "")
        game.write(PLAY, HEAD + dedent(code))
        if draft is not None or draft_code:
            game.draft(["R.a"], draft or "", kind)
        if draft_code:
            game.write("draft.py", f"from toy.play import *\n{dedent(draft_code)}")
        for name, text in (files or {}).items():
            game.write(name, text)
        return game

    return write


@pytest.fixture
def commit(tmp_path, monkeypatch):
    """Commits the project as it stands."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "no-config"))
    for name in ("GIT_DIR", "GIT_INDEX_FILE"):
        monkeypatch.delenv(name, raising=False)

    def run():
        identity = ["-c", "user.name=Editor", "-c", "user.email=editor@example.invalid"]
        for words in (["init"], ["add", "--all"], [*identity, "commit", "--message=Edit"]):
            subprocess.run(["git", *words], check=True, capture_output=True)

    return run
