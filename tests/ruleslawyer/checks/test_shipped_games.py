from pathlib import Path

import pytest

import ruleslawyer
from ruleslawyer._checks.cache_key import fingerprint

PROJECT = Path(__file__).parents[3]


@pytest.mark.parametrize("game", sorted(path.name for path in (PROJECT / "spec").iterdir()))
def test_a_check_can_be_cached(game):
    """One import that the fingerprint can't vouch for would make every check start afresh."""
    assert fingerprint(ruleslawyer.load(game, project=PROJECT), "check")
