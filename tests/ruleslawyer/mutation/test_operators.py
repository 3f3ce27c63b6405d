import ast

import pytest

from ruleslawyer._mutation.operators import mutations


@pytest.fixture
def mutations_of(meltwater_rules):
    sources = {rule.name: source for rule, source in meltwater_rules.sources.items()}
    return lambda name: list(mutations(sources[name]))


@pytest.mark.parametrize(
    ("rule", "kind", "now"),
    [
        ("one_hex", "guard dropped", "True"),
        ("one_hex", "condition reversed", "to not in s.board.near[origin]"),
        ("one_hex", "name swapped", "to in s.board.near[to]"),
        ("room_to_flee", "comparison shifted", "population(s, to) <= capacity(s, to)"),
        ("room_to_flee", "comparison shifted", "population(s, to) < capacity(s, to) - 1"),
        ("has_starvation", "constant shifted", "s.turn > 3"),
        ("has_starvation", "constant shifted", "s.turn > 1"),
        ("haul", "condition dropped", "s.marker[to] is DEAD"),
        ("haul", "effect left out", "pass"),
        ("deploy", "effect left out", "s.season, s.active = (season, BLUE)"),
        ("carry", "arithmetic reversed", "s.stockpiles[to] -= stockpiles"),
        ("enemy", "name swapped", "faction is Colour.RED"),
        ("lose", "name swapped", "faction"),
        ("within_reach", "option left out", "target in (*s.board.near[origin],)"),
    ],
)
def test_each_kind_of_mutation_is_made(mutations_of, rule, kind, now):
    assert (kind, now) in [(mutation.kind, mutation.now) for mutation in mutations_of(rule)]


@pytest.mark.slow
def test_every_mutation_compiles_and_differs_and_leaves_the_rule_alone(meltwater_rules):
    for source in meltwater_rules.sources.values():
        before = ast.dump(source.tree, include_attributes=True)
        made = [mutation.source for mutation in mutations(source)]
        assert len({ast.unparse(each.tree) for each in (source, *made)}) == 1 + len(made)
        assert all(each.code.co_name == source.rule.name for each in made)
        assert ast.dump(source.tree, include_attributes=True) == before


def test_a_swapped_name_needs_no_import(meltwater_rules, mutations_of):
    mutation = next(
        each for each in mutations_of("radiation_penalty") if "Marker.CLEAN" in each.now
    )
    s = meltwater_rules.start("summer").position
    clean = next(h for h in s.board.hexes if s.marker[h] == "clean")
    assert meltwater_rules.bind(mutation.source)(s, clean) == 1
    assert "Marker" not in mutation.source.rule.function.__globals__
