import os
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.slow
def test_a_branch_is_caught_explained_and_accepted(follow, monkeypatch, tmp_path):
    config = tmp_path / "gitconfig"
    config.write_text("[user]\nname = Editor\nemail = editor@example.invalid\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(config))
    for name in ("GITHUB_STEP_SUMMARY", "GITHUB_WORKSPACE", "GIT_DIR", "GIT_INDEX_FILE"):
        monkeypatch.delenv(name, raising=False)
    if os.environ.get("RULESLAWYER_INSTALLED") != "1":  # the page starts a second ruleslawyer
        monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        monkeypatch.setenv("PYTHONPATH", str(ROOT / "rules"), prepend=os.pathsep)
    follow("tutorial-ci.md")
