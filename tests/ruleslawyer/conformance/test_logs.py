import json
import shutil
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

ROOT = Path(__file__).parents[3]
TABLE = """a blank position
the phase is play
North's hand holds 2C and 3C
East's hand holds QS and 9D
North plays 2C
"""


@pytest.fixture
def replay(cli, tmp_path):
    def run(records, *flags):
        shutil.rmtree(folder := tmp_path / "logs", ignore_errors=True)
        (folder / "may").mkdir(parents=True)
        for name, text in records.items():
            (folder / name).write_text(text)
        return cli("replay", folder, "--project", ROOT / "examples/hearts", *flags)

    return run


def test_illegal_moves_are_grouped_by_clause_and_by_the_reading_that_allows_them(replay):
    records = {
        "fair.txt": f"{TABLE}East plays 9D",
        "queen.txt": f"{TABLE}East plays QS",
        "may/queen.log": f"{TABLE}East plays QS\nEast plays 9D",
        "early.txt": f"{TABLE}North plays 3C",
    }
    done = replay(records, "--format", "json")
    assert (done.status, len(done.results["legal"])) == (1, 1)
    found = {
        breach["clauses"][0]["id"]: [
            [(each["rival"]["flags"], each["whole_game"]) for each in line["allowed_by"]]
            for line in breach["lines"]
        ]
        for breach in done.results["breaches"]
    }
    reading = "--reading first-trick=B"
    assert found == {"TRICK.first": [[(reading, False)], [(reading, True)]], "TRICK.turn": [[]]}
    schema = json.loads((ROOT / "docs/schemas/results-1.json").read_text())
    Draft202012Validator(schema).validate(json.loads(done.out))


def test_a_file_that_is_not_refereed_is_never_passed_over_in_silence(replay):
    done = replay({"a.txt": f"{TABLE}East plays 9D", "b.txt": f"{TABLE}Eh?", "c.pgn": TABLE})
    assert done.status == 2
    assert "b.txt:6" in done.text and "c.pgn" in done.text
    assert "1 game legal throughout (1 of them unfinished)" in done.text


def test_a_folder_with_no_records_does_not_pass(replay):
    assert replay({"notes.md": ""}).status == 2
    assert replay({"a.txt": TABLE}).status == 0
    assert replay({"a.txt": TABLE}, "--as", "North").status == 2
