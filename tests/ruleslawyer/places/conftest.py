import pytest

MAP = """
town,paths,toll,port,goods,twin,climate
Ash,"Bay, Old Mill",1,no,wool,Bay,Dry
Bay,2nd Ford,0,yes,fish,,wet
Old Mill,,2,no,,Ash,dry
2nd Ford,,1,no,wool,,wet
"""
RULES = '''
from enum import StrEnum, auto

from ruleslawyer import *


class Town(Spaces, listed_in="map"):
    """Where the pedlar goes."""


class Goods(StrEnum):
    WOOL = auto()
    FISH = auto()


MAP = component("map")


class State(Position):
    pedlar: Town
    paid: int


class Walk(Move, clause="R.walk", says="the pedlar walks to {to}"):
    to: Town


@setup("R.walk")
def standard():
    return State()


@guard("R.walk", Walk)
def along_a_path(s, to):
    return to in MAP[s.pedlar].paths


@guard("R.walk", Walk)
def in_time(s):
    return not s.over


@effect("R.walk", Walk)
def walk(s, to):
    s.pedlar = to
    s.paid += MAP[to].toll
    s.over = s.paid >= 4
'''


@pytest.fixture
def game(empty_project):
    """Takes the Python of a game with one clause, R.walk, and any data files by name."""

    def made(code, **files):
        project = empty_project("pedlar")
        listed = "".join(f'{name.partition("_")[0]} = "R.walk"\n' for name in files)
        project.write("spec/pedlar/game.toml", f'title = "Pedlar"\n[components]\n{listed}')
        project.write(
            "spec/pedlar/01.md", "# Rules\n\n## R.walk: Walking\n\nWalk.\n\n*Source: Us.*\n"
        )
        project.write("rules/pedlar/__init__.py", "")
        project.write("rules/pedlar/play.py", code)
        for name, text in files.items():
            project.write(f"spec/pedlar/{name.replace('_', '.')}", text.lstrip())
        return project

    return made


@pytest.fixture
def pedlar(game):
    return game(RULES, map_csv=MAP)
