"""Tables and moves that are too large to list are refused, and large numbers work."""

import pytest

from ruleslawyer import Board, InputError
from ruleslawyer._authoring.field_types import FieldType

STATE = "rules/campsite/state.py"
HUGE = "Annotated[int, range(10**9)]"


def add(project, after, lines):
    project.edit(STATE, "from enum", "from typing import Annotated\nfrom enum")
    project.edit(STATE, after, f"{after}\n    {lines}")


@pytest.mark.parametrize(
    "kind",
    [
        f"dict[{HUGE}, bool]",
        "dict[Annotated[int, range(10**30)], bool]",
        f"set[{HUGE}]",
        "dict[tuple[Annotated[int, range(999)], Annotated[int, range(999)]], int]",
        "dict[tuple[Hex, Hex, Hex, Hex, Hex, Hex], bool]",
    ],
)
def test_a_huge_table(campsite, kind):
    add(campsite, "active: Player", f"seen: {kind}")
    with pytest.raises(InputError, match=r"state\.py:\d+: State\.seen .* limit is 250,000"):
        campsite.load().start()


@pytest.mark.parametrize(
    "fields",
    [
        f"bid: {HUGE}",
        f"bid: {HUGE} | None",
        f"bid: Annotated[frozenset[{HUGE}], range(10**6, 10**7)]",
        "bid: Annotated[int, range(999)]\n    ask: Annotated[int, range(999)]",
    ],
)
def test_a_huge_move(campsite, fields):
    add(campsite, "at: Hex", fields)
    with pytest.raises(InputError, match=r"state\.py:\d+: Pitch.* more than 300,000 ways"):
        campsite.load()


def test_a_field_may_hold_a_large_number(campsite):
    add(campsite, "active: Player", f"gold: {HUGE} | None")
    game = campsite.load().start()
    assert game.position.gold is None
    game.arrange("the position's gold is 5000")
    assert game.position.gold == 5000
    with pytest.raises(InputError, match="from 0 to 999999999"):
        game.arrange("the position's gold is -1")


def test_a_long_range_or_none_lists_as_a_short_one_does():
    values, meant = FieldType(int, True, range(-5, 2000)).values(Board()), (None, *range(-5, 2000))
    assert (*values,) == meant and len(values) == len(meant)
    assert (values[:2], values[-1:], values.index(3)) == (meant[:2], meant[-1:], meant.index(3))
    assert None in values and 1999 in values and 2000 not in values
