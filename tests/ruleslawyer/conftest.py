import pytest


@pytest.fixture
def project(command, tmp_path, monkeypatch):
    """A new project for the game my-game, as the current folder."""
    assert command("new", "my-game").status == 0
    monkeypatch.chdir(tmp_path / "my-game")
    return tmp_path / "my-game"
