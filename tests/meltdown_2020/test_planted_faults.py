"""Each of the main claims can fail, and bad data is refused at its line."""

import pytest

import ruleslawyer
from ruleslawyer._proofs.obligations import Obligation, discharge
from ruleslawyer._support.cache import Cache
from ruleslawyer._support.parallel import RunOptions

FAULTS = {
    "people-conserved": (
        "PickUp",
        "passengers.py",
        "player, health] -= count",
        "player, health] -= 1",
    ),
    "seats-never-exceeded": ("PickUp", "passengers.py", "+ count <= seats", "< seats"),
    "reactors-stay-clear": ("Drive", "vehicles.py", "not is_reactor(s, to)", "True"),
    "rivals-share-only-airfields": ("Stop", "vehicles.py", "not is_blocked(s, player, h)", "True"),
    "health-never-improves": ("Sickness", "sickness.py", "VERY_ILL, DEAD", "VERY_ILL, HEALTHY"),
    "counter-limits": ("Outburst", "reactors.py", ">= COUNTER_LIMIT", "> COUNTER_LIMIT"),
}


@pytest.mark.parametrize("claim", FAULTS)
@pytest.mark.slow
def test_a_fault_breaks_its_claim(tmp_path, edit, claim):
    move, *fault = FAULTS[claim]
    edit(*fault)
    rules = ruleslawyer.load("meltdown-2020", project=tmp_path)
    kind = next(kind for kind in rules.kinds if kind.__name__ == move)
    assumed = [each for each in rules.claims.values() if each.role == "invariant"]
    options = RunOptions(1, Cache(None), 120)
    finding = discharge(rules, options, Obligation(rules.claims[claim], kind), assumed)
    assert finding.status == "broken"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("country.toml", '"D2"', '"C3"', "country.toml:5: The tile around C3 overlaps another"),
        ("country.toml", '"D2"', '"D1"', "country.toml:5: The tile around D1 runs off the grid"),
        ("country.toml", '"K6"]\nair', "]\nair", "country.toml:7: List 7 reactors"),
        ("country.toml", '["C7", "G3"]', '["C7", "E5"]', "country.toml:8: E5 is on no tile, or"),
        ("deployment.toml", 'people = ["', 'people = ["E5", "', "E5 is not open country"),
    ],
)
def test_bad_data_is_refused(edit, command, file, old, new, message):
    edit(file, old, new)
    ran = command("odds", "meltdown-2020")
    assert (ran.status, message in ran) == (2, True)
