import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from ruleslawyer._cli import main


class Project:
    """The game that `ruleslawyer new` makes, committed on the branch main."""

    def __init__(self, capsys):
        self.capsys = capsys

    def run(self, *arguments):
        self.capsys.readouterr()
        status = main(arguments)
        out, err = self.capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err, text=" ".join((out + err).split()))

    def git(self, *arguments):
        identity = ["-c", "user.name=Editor", "-c", "user.email=editor@example.invalid"]
        subprocess.run(["git", *identity, *arguments], check=True, capture_output=True)

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--message=Edit")

    def edit(self, file, old, new):
        text = Path(file).read_text()
        assert old in text
        Path(file).write_text(text.replace(old, new))


@pytest.fixture
def project(tmp_path, tmp_path_factory, monkeypatch, capsys):
    monkeypatch.setenv("RULESLAWYER_CACHE", str(tmp_path_factory.getbasetemp() / "cache"))
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "no-config"))
    for name in ("GITHUB_STEP_SUMMARY", "GITHUB_WORKSPACE", "GIT_DIR", "GIT_INDEX_FILE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    made = Project(capsys)
    assert made.run("new", "camp").status == 0
    monkeypatch.chdir(tmp_path / "camp")
    made.git("init", "--initial-branch=main")
    made.commit()
    return made
