from pathlib import Path

import pytest

import ruleslawyer


@pytest.fixture(scope="session")
def load():
    return lambda **choices: ruleslawyer.load(
        "misty-waters", project=Path(__file__).parents[2], **choices
    )


@pytest.fixture(scope="session")
def rules(load):
    return load()
