"""Whatever a file holds, a reader ends in a result or in an error that says where and why."""

import csv
import io
import json
import tomllib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ruleslawyer._formats.chapters import repeated_ids, scan_chapter
from ruleslawyer._formats.errata import read_erratum
from ruleslawyer._formats.gherkin import read_features
from ruleslawyer._formats.records import read_record
from ruleslawyer._formats.tables import read_table
from ruleslawyer._formats.validation import read_toml
from ruleslawyer._support.errors import InputError, in_order, refuse
from ruleslawyer._support.text import plain, read_text

seeded = settings(
    max_examples=100,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],  # each example rewrites its file
)

FEATURE = """\
# language: en
@tag
Feature: f
Some prose.
Background:
Given a
Rule: r
Scenario: s
When b
| x | y |
Then c
```
text
```
Scenario Outline: o
* <a>
Then d
Examples:
| a |
| 1 |
"""
ERRATUM = """\
game = "race"
title = “T”
kind = 'change'
clauses = [
  "MOVE.speed",  # why
]
[set]
speed = 3
[text]
MOVE.speed = \"\"\"x\"\"\"
[[components.track.spaces]]
a = { b = [1.5, true] }
"""
CHAPTER = "# T\n\n## A.b: T\n\nText `A.b`.\n\n*Source: x.*\n\n*No effect on play: y.*\n"
TABLE = 'sep=,\nTitle,\na,b\n1,"2, 3"\n,\n4,5\n'
RECORD = "# game: race\n# format: 1\nScenario: s\nGiven a\n1. b\n* c\n"
MARKS = st.sampled_from([*"\n\n\t \"'“”‘’[]{}<>|\\#@*:=.,;`-1", '"""', ""])


def read_chapter(path):
    problems = []
    chapter = scan_chapter(read_text(path), path, problems)
    refuse(in_order([*problems, *repeated_ids(chapter.clauses)]))
    return chapter


@st.composite
def damaged(draw, sample):
    """The sample with a few lines moved, and a few stretches replaced."""
    lines = sample.split("\n")
    for line in draw(st.lists(st.sampled_from(lines), max_size=3)):
        lines.insert(draw(st.integers(0, len(lines))), line)
    text = "\n".join(lines)
    for _ in range(draw(st.integers(0, 3))):
        start, length = draw(st.integers(0, len(text))), draw(st.integers(0, 8))
        text = text[:start] + draw(MARKS | st.text(max_size=2)) + text[start + length :]
    return text.encode()


@pytest.mark.parametrize(
    ("reader", "sample"),
    [
        pytest.param(lambda path, _: read_features([path]), FEATURE, id="feature"),
        pytest.param(read_erratum, ERRATUM, id="erratum"),
        pytest.param(lambda path, _: read_chapter(path), CHAPTER, id="chapter"),
        pytest.param(lambda path, _: read_table(path), TABLE, id="table"),
        pytest.param(lambda path, _: read_record(path), RECORD, id="record"),
    ],
)
@seeded
@given(data=st.data())
@pytest.mark.slow
def test_a_reader_ends_in_a_result_or_a_located_error(write, spec, reader, sample, data):
    path = write("sample", data.draw(damaged(sample) | damaged(sample[:40]) | st.binary()))
    try:
        assert reader(path, spec)
    except InputError as error:
        assert error.problems
        assert all(each.cause and each.place.path == path for each in error.problems)


@seeded
@given(content=damaged(FEATURE))
def test_no_then_is_lost_from_a_feature_that_is_accepted(write, content):
    try:
        scenarios = read_features([write("a.feature", content)])
    except InputError:
        return
    steps = [step for scenario in scenarios for step in scenario.steps]
    kept = {step.text for step in steps} | {step.doc_string or "" for step in steps}
    for line in content.decode().split("\n"):
        if line in ("Then c", "Then d"):
            assert line[-1] in kept or any(line in text for text in kept)


TEXT = st.text("a.=#,[]{}\"'“”‘’\\\n\u00a0", max_size=6)
VALUES = st.recursive(
    TEXT | st.integers() | st.booleans(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)


def key_paths(value, outer=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*outer, key)
            yield from key_paths(inner, (*outer, key))


def as_toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{as_toml(k)} = {as_toml(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return "[ # “a”\n" + ",\n".join(map(as_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


@seeded
@given(value=VALUES)
def test_valid_toml_is_never_mended(write, value):
    source = f"key = {as_toml(value)}"
    document = read_toml(write("a.toml", source.encode()))
    assert document.data == tomllib.loads(source)
    assert set(document.lines) == set(key_paths(document.data))


@seeded
@given(
    rows=st.lists(st.tuples(*[st.text('a ,;"\t\n', max_size=4)] * 2), min_size=1, max_size=4),
    separator=st.sampled_from(",;\t"),
)
def test_a_spreadsheets_table_is_read_back(write, rows, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows([("A", "B", "C"), *(("1", *r) for r in rows)])
    table = read_table(write("a.csv", saved.getvalue().encode()))
    assert table.data["rows"] == [{"a": "1", "b": plain(b), "c": plain(c)} for b, c in rows]
