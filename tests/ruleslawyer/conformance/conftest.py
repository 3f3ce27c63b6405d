import json
from types import SimpleNamespace

import pytest

from ruleslawyer._cli import main


@pytest.fixture
def cli(capsys):
    def run(*arguments):
        capsys.readouterr()
        status = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        results = json.loads(out).get("results") if out.startswith("{") else None
        text = " ".join((out + err).split())
        return SimpleNamespace(status=status, out=out, text=text, results=results)

    return run


@pytest.fixture
def camp(cli, tmp_path, monkeypatch):
    """The game that `ruleslawyer new` makes, as the current folder."""
    monkeypatch.chdir(tmp_path)
    assert cli("new", "camp").status == 0
    monkeypatch.chdir(tmp_path / "camp")
    return tmp_path / "camp"
