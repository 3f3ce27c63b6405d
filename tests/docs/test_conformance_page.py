import os
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
def test_an_adapter_from_the_manual_shows_its_engines_fault(follow, monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    follow("conformance.md")
