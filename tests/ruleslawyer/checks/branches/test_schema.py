import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from ruleslawyer._cli import COMMANDS, parser_for
from ruleslawyer._reports.schema import RESULTS, schema

ROOT = Path(__file__).parents[4]
PUBLISHED = json.loads((ROOT / "docs/schemas/results-1.json").read_text())


@pytest.fixture(scope="module")
def strict():
    """The published schema, but refusing any field that it doesn't know."""
    closed = {name: {**s, "additionalProperties": False} for name, s in PUBLISHED["$defs"].items()}
    return Draft202012Validator({**PUBLISHED, "$defs": closed})


def test_the_published_schema_is_current():
    Draft202012Validator.check_schema(PUBLISHED)
    fix = "python -m ruleslawyer._reports.schema > docs/schemas/results-1.json"
    assert schema() == PUBLISHED, f"Run {fix}"


def test_every_command_that_prints_json_is_in_it():
    landed = [n for n in COMMANDS if (ROOT / f"rules/ruleslawyer/_cli/{n}.py").exists()]
    assert {name for name in landed if parser_for(name).get_default("format")} == set(RESULTS)


@pytest.mark.parametrize(
    "command",
    [
        "check --jobs 1",
        "run --game camp",
        "prove camp --jobs 1",
        "fuzz camp --jobs 1",
        "errata camp --jobs 1",
        "diff main --jobs 1",
        "accept camp",
        "replay game.txt",
        "ask game.txt",
        "ask game.txt A1",
        "conform camp -- false",
    ],
)
def test_real_output_fits_it(project, strict, command):
    # A fault, so that the output has failures, witnesses and pictures in it.
    project.edit("rules/camp/play.py", "for h in (at, *s.board.near[at]))", "for h in (at,))")
    Path("game.txt").write_text("the standard setup\nGreen pitches a tent in A1\n")
    name, *rest = command.split()
    output = json.loads(project.run(name, "--format", "json", *rest).out)
    strict.validate(output)
    assert not strict.is_valid(output | {"results": [{}]})


@pytest.mark.parametrize("command", ["mutate camp --jobs 1", "odds camp"])
def test_output_that_needs_sound_rules_fits_it(project, strict, command):
    strict.validate(json.loads(project.run(*command.split(), "--format", "json").out))
