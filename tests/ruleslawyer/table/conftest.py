import pytest

from ruleslawyer._cli import main


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs a command in an empty folder, and gives its exit status and all that it printed."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main(list(map(str, arguments)))
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def project(cli, tmp_path, monkeypatch):
    """A new project for the game my-game, as the current folder."""
    assert cli("new", "my-game")[0] == 0
    monkeypatch.chdir(tmp_path / "my-game")
    return tmp_path / "my-game"
