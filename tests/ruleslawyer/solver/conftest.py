import shutil
from pathlib import Path

import pytest

HEADER = """
from typing import Annotated

from ruleslawyer import Hex, Move, effect, guard, or_none, rule

from campsite.world import *
"""


@pytest.fixture
def load_rules(campsite):
    """Loads a game that is made of world.py and these texts."""
    for path in (campsite.root / "rules/campsite").glob("*.py"):
        path.unlink()
    shutil.copy(Path(__file__).with_name("world.py"), campsite.root / "rules/campsite")

    def load(*texts):
        campsite.write("rules/campsite/__init__.py", "\n\n".join([HEADER, *texts]))
        return campsite.load()

    return load
