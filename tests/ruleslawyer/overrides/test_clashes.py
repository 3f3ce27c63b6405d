"""`no-clashes` and `no-trigger-clashes`."""

import pytest

import ruleslawyer
from ruleslawyer._proofs import obligations, trigger_order

VALUES, TRIGGERS = "no-clashes", "no-trigger-clashes"
APART = '@invariant("R.start")\ndef apart(s: Table):\n    return not (s.fair and s.storm)'
BOTH = ", side: Side, to: Town"


def following(name, change, event="Walk"):
    return f'@trigger("C.{name}", {event})\ndef {name}(s: Table) -> None:\n    {change}\n'


def claim(game, id=VALUES):
    (found,) = ruleslawyer.prove(game.load(), id)
    return found


def runs(game, example):
    game.write("w.feature", "\n".join(["Feature: F", "Scenario: S", *example.gherkin()]))
    return game.run("run", "--game", "towns", "w.feature").status == 0


def test_a_game_without_overrides_has_neither_claim(towns):
    ids = {each.id for each in ruleslawyer.prove(towns(following("a", "pass")).load())}
    assert ids == {"no-errors", "moves-can-happen"}


def test_a_clash_has_a_witness_that_runs_and_names_both_sides(towns, card):
    game = towns(card("a", 1, "s.fair"), card("b", 3, "s.storm and to is Town.ELM", "", BOTH))
    found = claim(game)
    assert found.status == "broken"
    assert "to is elm: C.a (a) says 1 and C.b (b) says 3" in found.note
    assert runs(game, found.example)


def test_a_clash_at_setup_names_both_sides_too(towns, card):
    found = claim(towns(card("a", 1, "True"), card("b", 3, "True")))
    assert found.status == "broken"
    assert "C.a (a) says 1 and C.b (b) says 3" in found.note


@pytest.mark.parametrize(
    ("answer", "test", "options", "more"),
    [(1, "s.storm", "", ""), (3, "not s.fair", "", ""), (3, "s.storm", ", beats=a", ""),
     (3, "s.storm", "", APART)],
    ids=["they agree", "never both", "one wins", "an invariant"],
)  # fmt: skip
def test_no_clash(towns, card, answer, test, options, more):
    found = claim(towns(card("a", 1, "s.fair"), card("b", answer, test, options), more))
    assert found.status == "proved"
    assert found.audit.positions


@pytest.mark.parametrize(
    ("answer", "test", "status"),
    [(0, "s.fair", "proved"), (0, "s.score", "broken"), ("toll(s, side, to)", "s.fair", "broken")],
)
def test_a_third_settles_it_where_it_applies_and_needs_neither(towns, card, answer, test, status):
    third = card("c", answer, test, ", beats=[a, b]", BOTH)
    assert claim(towns(card("a", 1, "s.fair"), card("b", 3, "s.storm"), third)).status == status


def test_an_override_that_opts_out_leaves_it_sampled(towns, card):
    game = towns(card("a", 1, "s.fair"), card("b", 3, "s.storm", ", provable=False"))
    assert claim(game).status == "sampled"


def counted(kind):
    return f"""
    @rule("R.toll")
    def fee(s: Table, n: {kind}) -> int:
        return 1
    @overrides("C.a", fee)
    def a(s: Table, n) -> int | None:
        return 2 if n == 40 and s.fair else None
    @overrides("C.b", fee)
    def b(s: Table) -> int | None:
        return 3
    """


@pytest.mark.parametrize(
    ("kind", "status"), [("int", "sampled"), ("Annotated[int, range(50)]", "broken")]
)
def test_a_count_is_covered_only_if_it_has_a_range(towns, kind, status):
    assert claim(towns(counted(kind))).status == status


@pytest.mark.parametrize("kind", ["str", "Annotated[int, range(10**6)]"])
def test_arguments_that_cannot_be_listed_are_refused(towns, kind):
    ran = towns(counted(kind)).run("prove", "towns")
    assert ran.status == 2
    assert "a and b can't be checked for a clash" in ran


@pytest.mark.slow
def test_a_clash_at_a_hex(campsite):
    code = """
    from ruleslawyer import Hex, overrides, rule

    @rule("PITCH.room")
    def rent(s: State, at: Hex | None) -> int:
        return 1
    @overrides("PITCH.tent", rent)
    def lonely(s: State, at: Hex | None) -> int | None:
        return 0 if at is not None and s.over else None
    @overrides("PITCH.privacy", rent)
    def crowded(s: State, at: Hex | None) -> int | None:
        return 2 if at is not None and len(s.board.near[at]) > 1 else None
    """
    campsite.append(f"rules/{campsite.game}/play.py", code)
    found = claim(campsite)
    assert found.status == "broken"
    assert "Two overrides of rent disagree when at is A2" in found.note


@pytest.mark.slow
@pytest.mark.parametrize(("waives", "status"), [("", 1), (f'waives = ["{VALUES}"]', 0)])
def test_an_erratum_that_brings_a_clash_fails(towns, card, waives, status):
    game = towns(card("a", 1, "s.fair"), draft=waives, code=card("b", 3, "s.storm"))
    ran = game.run("errata", "towns", "draft.toml", "--jobs", "1")
    assert ran.status == status
    assert waives or "C.a (a) says 1 and C.b (b) says 3" in ran


@pytest.mark.slow
def test_an_erratum_must_list_the_clause_of_its_override(towns, card):
    game = towns(code=card("b", 3, "s.storm"), clauses=["C.a"])
    assert "Add C.b to clauses" in game.run("errata", "towns", "draft.toml", "--jobs", "1")


@pytest.mark.parametrize("event", ["Walk", "pay"])
def test_triggers_whose_order_matters(towns, event):
    idle = following("b", "s.fair = True", event)
    game = towns(following("a", "s.score += 1", event), idle, following("c", "s.score *= 2", event))
    found = claim(game, TRIGGERS)
    assert (found.status, found.broken_by) == ("broken", ("Walk",))
    assert "C.a (a) and C.c (c) matters: with c first, score is 1, and not 2" in found.note
    assert runs(game, found.example)


@pytest.mark.parametrize(
    ("change", "options", "status"),
    [
        ("s.score += 2", "", "proved"),
        ("s.score += 2", ", provable=False", "sampled"),
        ("s.score *= 2", ", provable=False", "broken"),
    ],
)
def test_triggers_that_share_a_field(towns, change, options, status):
    game = towns(following("a", "s.score += 1"), following("b", change, f"Walk{options}"))
    assert claim(game, TRIGGERS).status == status


def test_a_stated_order_is_no_clash(towns):
    doubling = following("b", "s.score *= 2", "Walk, after=a")
    game = towns(following("a", "s.score += 1"), doubling, following("c", "s.fair = True"))
    assert claim(game, TRIGGERS).status == "proved"


def test_the_audit_refutes_a_false_proof_of_either(towns, card, monkeypatch):
    for module in (obligations, trigger_order):
        monkeypatch.setattr(module, "satisfiable", lambda *_, **__: "unsat")
    triggers = following("a", "s.score += 1"), following("b", "s.score *= 2")
    other = card("c", 3, "s.over").replace("def c", "def d")
    game = towns(*triggers, card("c", 1, "s.score"), other)
    for id in (VALUES, TRIGGERS):
        found = claim(game, id)
        assert found.status == "undecided"
        assert "On the engine" in found.note


@pytest.mark.slow
def test_random_play_finds_a_clash_that_is_only_sampled(towns, card):
    game = towns(card("a", 1, "s.over"), card("b", 3, "s.over", ", provable=False"))
    ran = game.run("fuzz", "towns", "--jobs", "1")
    assert ran.status == 1
    assert "C.a (a) says 1 and C.b (b) says 3" in ran


@pytest.mark.slow
def test_a_claim_about_an_overridden_rule_is_broken_by_a_new_override(towns, card):
    fact = '@fact("R.toll")\ndef paid(s: Table):\n    return toll(s, Side.CATS, Town.ASH) > 0'
    game = towns(card("a", 1, "s.fair"), fact, code=card("b", 0, "s.storm", ", beats=a"))
    assert "paid is BROKEN" in game.run("errata", "towns", "draft.toml", "--jobs", "1")
