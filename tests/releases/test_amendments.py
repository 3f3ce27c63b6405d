"""Amendments that were released as Python, and are sentences now, still mean the same."""

from dataclasses import replace
from pathlib import Path

import pytest

import ruleslawyer
from ruleslawyer._compare.compare import BRIEF, compare
from ruleslawyer._compare.premises import premises_of
from ruleslawyer._engine.amendments import Amender
from ruleslawyer._support.cache import Cache, default_folder
from ruleslawyer._support.parallel import RunOptions

ROOT = Path(__file__).parents[2]
RELEASED = sorted((Path(__file__).parent / "amendments").glob("*/*.py"))


def verdict(path, code):
    slug, _, letter = path.stem.rpartition("-")
    choice = {"readings": {slug: letter}} if letter.isupper() else {"without": [path.stem]}
    today = ruleslawyer.load(path.parent.name, project=ROOT)
    selection = ruleslawyer.load(path.parent.name, project=ROOT, **choice).selection
    new = ruleslawyer.RuleSet.of(today.book, selection)
    amendments = [replace(e, rules={}, code=code) if e.rules else e for e in new.amendments]
    assert amendments != [*new.amendments]
    amenders = [Amender(each, new.book.code_of(each)) for each in amendments]
    old = ruleslawyer.RuleSet(new.book, new.selection, amenders)
    options = RunOptions(cache=Cache(default_folder()))
    return compare(old, new, BRIEF, premises_of(old, options), options).verdict


@pytest.mark.slow
@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.stem)
def test_the_sentence_is_proved_the_same_as_the_python(path):
    assert verdict(path, path) == "no effect, proved"


@pytest.mark.slow
def test_other_python_is_not():
    one, other = (path for path in RELEASED if path.stem.startswith("next-card"))
    assert verdict(one, other) == "changes play"
