import json

import pytest


@pytest.fixture
def mutate(campsite):
    return lambda *flags: campsite.run("mutate", "campsite", "--jobs", 1, *flags)


@pytest.fixture
def results(mutate):
    def run(*flags):
        output = mutate("--format", "json", *flags).output
        return json.loads(output[output.index("{") :])["results"]

    return run


@pytest.fixture
def mutants(results):
    """Each mutant's result, by what its fault reads."""
    return lambda *flags: {each["fault"]["now"]: each for each in results(*flags)["mutants"]}
