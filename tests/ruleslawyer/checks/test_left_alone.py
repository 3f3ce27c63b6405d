from copy import copy
from dataclasses import astuple

import pytest

from ruleslawyer._checks.left_alone import left_alone

ONLY_CIVILIANS_EAT = """
    from meltwater.starvation import is_starving
    from meltwater.support import capacity

    @replaces(is_starving)
    def only_civilians_eat(s: State, h: Hex) -> bool:
        return sum(s.units[h, c, CIVILIAN] for c in Colour) > capacity(s, h)
"""
NOT_ON_ICE = """
    from meltwater.threaten import not_under_fire

    @guard("THREATEN.under-fire", Threaten)
    def extra(s: State, player: Colour, origin: Hex) -> bool:
        return s.ice[origin] or not_under_fire(s, player, origin)
"""


def test_a_rule_stops_using_what_others_still_use(meltwater_rules, amended_meltwater):
    new = amended_meltwater("STARVATION.starving", code=ONLY_CIVILIANS_EAT)
    assert [*map(astuple, left_alone(meltwater_rules, new, ["STARVATION.starving"]))] == [
        ("FLEE.room", "STARVATION.starving", 'uses "capacity" and "population"'),
        ("DEFECT.room", "STARVATION.starving", 'uses "capacity" and "population"'),
    ]
    named = left_alone(meltwater_rules, new, ["STARVATION.starving", "FLEE.room"])
    assert [each.clause for each in named] == ["DEFECT.room"]


@pytest.mark.parametrize(
    ("clause", "others"),
    [
        ("THREATEN.under-fire", [("PRESS-GANG.under-fire", 'uses "under fire"')]),
        ("MARCH.dead-hex", [("PRESS-GANG.dead-hex", "enforces RADIATION.keep-out")]),
        ("THREATEN.own-hex", []),
        ("THREATEN.other-colour", []),
    ],
)
def test_a_lifted_restriction_names_its_siblings_but_not_all_that_count_units(
    meltwater_rules, amended_meltwater, clause, others
):
    new = amended_meltwater(clause, f'repeal = ["{clause}"]')
    assert [(e.clause, e.shares) for e in left_alone(meltwater_rules, new, [clause])] == others


def test_a_new_number_leaves_nothing_behind(meltwater_rules, amended_meltwater):
    new = amended_meltwater("SUPPORT.snow", "[set]\nsnow_support = 3")
    assert not left_alone(meltwater_rules, new, ["SUPPORT.snow"])


def test_a_guard_counts_if_it_is_wrapped_but_not_if_one_is_added(
    meltwater_rules, amended_meltwater
):
    added = amended_meltwater("THREATEN.under-fire", code=NOT_ON_ICE)
    assert not left_alone(meltwater_rules, added, ["THREATEN.under-fire"])
    wrapped = copy(added)
    wrapped.guards = {
        kind: [g for g in guards if (kind.__name__, g.rule.name) != ("Threaten", "not_under_fire")]
        for kind, guards in added.guards.items()
    }
    found = left_alone(meltwater_rules, wrapped, ["THREATEN.under-fire"])
    assert [each.clause for each in found] == ["PRESS-GANG.under-fire"]
