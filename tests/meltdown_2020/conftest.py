import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def edit(tmp_path):
    """Copies the game into the scratch project, and replaces some text in one of its files."""
    for folder in ("spec", "features", "errata"):
        shutil.copytree(ROOT / folder / "meltdown-2020", tmp_path / folder / "meltdown-2020")
    shutil.copytree(ROOT / "rules/meltdown_2020", tmp_path / "rules/meltdown_2020")

    def edit(name, old, new):
        folder = "rules/meltdown_2020" if name.endswith(".py") else "spec/meltdown-2020"
        path = tmp_path / folder / name
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), "utf-8")

    return edit
