import shutil
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import pytest

import ruleslawyer
from ruleslawyer._checks.errata import sides
from ruleslawyer._cli import main
from ruleslawyer._support import limits

ROOT = Path(__file__).parents[1]


def pytest_addoption(parser):
    parser.addoption("--programs", type=int, default=40, help="generated programs to compare")
    parser.addoption("--program-seed", type=int, default=0, help="the seed of the first of them")


class Ran(NamedTuple):
    status: int
    output: str

    def __contains__(self, text):
        """Whether it printed this, however the lines were wrapped."""
        return " ".join(text.split()) in " ".join(self.output.split())


class Project:
    """A game's folders in a scratch directory, to edit and to run commands on."""

    def __init__(self, root, game, command):
        self.root, self.game, self.run = root, game, command

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(dedent(text), "utf-8")
        return name

    def append(self, name, text):
        self.write(name, (self.root / name).read_text("utf-8") + "\n\n" + dedent(text))

    def edit(self, name, old, new):
        text = (self.root / name).read_text("utf-8")
        assert old in text
        (self.root / name).write_text(text.replace(old, new, 1), "utf-8")

    def draft(self, clauses, body="", kind="change", name="draft"):
        head = f'game = "{self.game}"\ntitle = "A draft"\nkind = "{kind}"\nclauses = {clauses}\n'
        return self.write(f"{name}.toml", head + dedent(body))

    def load(self, **choices):
        return ruleslawyer.load(self.game, project=self.root, **choices)


@pytest.fixture(autouse=True)
def _own_cache(tmp_path_factory, monkeypatch):
    """One cache for the whole run, and never the user's."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if base.name.startswith("popen-") else base
    monkeypatch.setenv("RULESLAWYER_CACHE", str(shared / "cache"))
    monkeypatch.delenv("RULESLAWYER_NO_COMPILE", raising=False)
    monkeypatch.delenv("RULESLAWYER_DEBUG", raising=False)
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)


@pytest.fixture(autouse=True)
def _few_games(request, monkeypatch):
    """Hundreds of tests run `check` or `errata`, and few of those are about whole games."""
    if request.path.parent.name != "docs":
        monkeypatch.setattr(limits, "CHECK_GAMES", (12, 12))
        monkeypatch.setattr(limits, "VERDICT_GAMES", 12)
        monkeypatch.setattr(limits, "ROUTE_GAMES", 40)


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        words = [str(each) for each in arguments]
        if words[0] in ("check", "prove", "fuzz", "errata", "questions") and "--jobs" not in words:
            words += ["--jobs", "1"]
        try:
            status = main(words)
        except SystemExit as exit:
            status = exit.code
        output = capsys.readouterr()
        assert "Traceback" not in output.err
        return Ran(status, output.err + output.out)

    return run


@pytest.fixture
def campsite(tmp_path, command):
    """The tiny game that `ruleslawyer new` starts from."""
    for folder in ("spec", "features", "errata", "rules"):
        shutil.copytree(ROOT / "template" / folder, tmp_path / folder)
    return Project(tmp_path, "campsite", command)


@pytest.fixture
def empty_project(tmp_path, command):
    """Takes the name of the game that a test is going to write."""
    return lambda game: Project(tmp_path, game, command)


@pytest.fixture
def meltwater_copy(tmp_path, command):
    for folder in ("spec", "features", "errata", "rules"):
        shutil.copytree(ROOT / folder / "meltwater", tmp_path / folder / "meltwater")
    return Project(tmp_path, "meltwater", command)


@pytest.fixture
def shipped_meltwater(tmp_path, command):
    """An empty folder, so that commands use the Meltwater that ships."""
    return Project(tmp_path, "meltwater", command)


@pytest.fixture(scope="session")
def meltwater_rules():
    return ruleslawyer.load("meltwater", project=ROOT)


@pytest.fixture
def amended_meltwater(meltwater_rules, tmp_path):
    """Takes a draft's clause, the rest of its TOML and any Python, and returns its rule set."""

    def amended(clause, body="", code=""):
        project = Project(tmp_path, "meltwater", None)
        if code:
            modules = ("meltwater.moves", "meltwater.state", "ruleslawyer")
            project.write(
                "draft.py", "".join(f"from {m} import *\n" for m in modules) + dedent(code)
            )
        return sides(meltwater_rules, str(tmp_path / project.draft([clause], body)))[1]

    return amended
