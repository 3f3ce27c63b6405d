import json

import pytest

PLAY, ROOM = "rules/campsite/play.py", ["PITCH.room"]
SECOND = """
Feature: Orange first
  @SETUP.meadow
  Scenario: Orange opens
    Given the standard setup
    Then it is {}'s turn
"""


def variant(project, name, clauses, body):
    return project.draft(clauses, body, kind="variant", name=f"errata/campsite/{name}")


@pytest.fixture
def camp(campsite):
    """One variant that only the setup reads, and one that alters a move."""
    (campsite.root / "errata/campsite/roomier-hexes.toml").unlink()
    switch = 'orange_first = { value = false, clause = "SETUP.meadow" }'
    campsite.edit("spec/campsite/game.toml", "[glossary]", f"{switch}\n[glossary]")
    campsite.edit(PLAY, "\n\n\n@setup", '\nORANGE_FIRST = parameter("orange_first")\n\n\n@setup')
    campsite.edit(
        PLAY,
        "    return State(Board.rectangle(3, 3))",
        "    s = State(Board.rectangle(3, 3))\n"
        "    if ORANGE_FIRST:\n        s.active = Player.ORANGE\n    return s",
    )
    variant(campsite, "orange-first", ["SETUP.meadow"], "[set]\norange_first = true")
    campsite.write("errata/campsite/orange-first.feature", SECOND.format("Orange"))
    variant(campsite, "big-tents", ROOM, "[set]\ntents_per_hex = 1")
    return campsite


@pytest.mark.slow
def test_variants_are_listed_apart_from_errata(camp):
    camp.draft(ROOM, kind="clarification", name="errata/campsite/plainer")
    ran = camp.run("check")
    assert ran.status == 0
    assert "Errata 1 (wording only: not judged: 1) Variants 2: big-tents and orange-first" in ran
    listing = camp.run("errata", "campsite")
    assert "Variants big-tents changes play: allows less: Pitch" in listing
    assert "3 passed, 0 failed" in listing
    assert "to be a variant, of PITCH.room" in camp.run("errata", "campsite", "big-tents")


def test_variants_combine_in_any_order(camp):
    one, other = (camp.load(with_=["big-tents", "orange-first"][::step]) for step in (1, -1))
    assert one.parameters == {"tents_per_hex": 1, "orange_first": True}
    assert one.amendments == other.amendments


def test_a_check_under_a_variant_leaves_out_the_scenarios_that_it_turns(camp):
    ran = camp.run("check", "--with", "big-tents")
    assert (ran.status, "for the game without these variants" in ran) == (0, True)
    camp.edit("features/campsite/rules.feature", "Then Green has won", "Then Orange has won")
    assert camp.run("check", "--with", "big-tents").status == 1


@pytest.mark.slow
def test_a_variant_that_touches_no_move_needs_no_proof_of_its_own(camp, monkeypatch):
    monkeypatch.setattr("ruleslawyer._checks.errata.prove", None)
    ran = camp.run("errata", "campsite", "orange-first")
    assert (ran.status, "4 survive, proved" in ran) == (0, True)


def test_a_variants_own_scenario_is_evidence(camp):
    camp.edit("features/campsite/rules.feature", "@SETUP.meadow", "")
    output = camp.run("check", "--format", "json").output
    result = json.loads(output[output.index("{") :])["results"][0]
    assert result["passed"]
    assert {e["clause"]: e["level"] for e in result["evidence"]}["SETUP.meadow"] == "example"


@pytest.mark.parametrize(
    ("file", "old", "new", "says"),
    [
        (PLAY, "s.active = Player.ORANGE", "pass", "called a variant, but it changes nothing"),
        (
            PLAY,
            "s.active = Player.ORANGE",
            "s.active = Player.ORANGE; s.tents[s.board.hexes[0], s.active] = 3",
            "It breaks within-room",
        ),
        (
            PLAY,
            "    return s\n",
            "    return s if TENTS_PER_HEX > 1 else None\n",
            "leaves no setup",
        ),
        (PLAY, "s.active = Player.ORANGE", "s.active = 'orange'", "It breaks no-errors"),
        ("errata/campsite/orange-first.feature", "Orange's", "Green's", '"Orange opens" fails'),
        ("errata/campsite/big-tents.toml", "PITCH.room", "PITCH.tent", "clause it doesn't list"),
        (
            "errata/campsite/big-tents.toml",
            "[set]",
            'repeal = ["PITCH.room"]\n[set]',
            "It breaks within-room",
        ),
    ],
)
@pytest.mark.slow
def test_a_faulty_variant_fails(camp, file, old, new, says):
    camp.edit(file, old, new)
    ran = camp.run("errata", "campsite")
    assert (ran.status, says in ran) == (1, True)


def test_a_faulty_variant_fails_the_check(camp):
    camp.edit(PLAY, "s.active = Player.ORANGE", "pass")
    ran = camp.run("check")
    assert (ran.status, "orange-first (FAILED)" in ran) == (1, True)


@pytest.mark.parametrize(
    ("body", "kind", "says"),
    [
        ('excludes = "big-tents"', "variant", "odd and big-tents can't be played together"),
        ('excludes = "big-tent"', "variant", "Did you mean big-tents"),
        ('excludes = "odd"', "variant", "It excludes itself"),
        ('excludes = "big-tents"', "change", "Only a variant can exclude"),
        ('[before]\nknown = "stated"', "variant", "can't have [before]"),
    ],
)
def test_bad_variants_and_combinations_are_refused(camp, body, kind, says):
    camp.draft(ROOM, body, kind, "errata/campsite/odd")
    ran = camp.run("prove", "campsite", "--with", "big-tents", "--with", "odd")
    assert (ran.status, says in ran, "odd.toml:5" in ran) == (2, True, True)


@pytest.mark.slow
def test_a_draft_that_conflicts_with_a_variant_says_so(campsite):
    variant(campsite, "snug", ROOM, "[set]\ntents_per_hex = 1")
    draft = campsite.draft(ROOM, "[set]\ntents_per_hex = 3")
    assert "It conflicts with the variant snug" in campsite.run("errata", "campsite", draft)
