"""Games and amendments with a real fault, which a short cut might take for sound."""

import json

import pytest

PLAY, STATE = "rules/campsite/play.py", "rules/campsite/state.py"
CLAIMS, GAME = "rules/campsite/invariants.py", "spec/campsite/game.toml"
CLAUSES = ["PITCH.room", "PITCH.tent", "PITCH.privacy", "SETUP.meadow"]


@pytest.fixture
def camp(campsite):
    campsite.edit(STATE, "from ruleslawyer", "from typing import Annotated\nfrom ruleslawyer")
    campsite.edit(CLAIMS, "import invariant", "import invariant, promise")
    campsite.edit(CLAIMS, "import Player,", "import Pitch, Player,")
    return campsite


def add_field(project, line):
    project.edit(STATE, "    active:", f"    {line}\n    active:")


def on_pitching(project, line, provable=True):
    project.edit(PLAY, "    end_turn(s)\n", f"    {line}\n    end_turn(s)\n")
    project.edit(PLAY, '"PITCH.tent", Pitch', f'"PITCH.tent", Pitch, provable={provable}')


def results(project, *command):
    output = project.run(*command, "--format", "json").output
    return json.loads(output[output.index("{") :])["results"]


def statuses(project):
    return {claim["id"]: claim["status"] for claim in results(project, "prove", "campsite")}


def faults_in_play(project):
    return " ".join(each["message"] for each in results(project, "fuzz", "campsite")["faults"])


@pytest.mark.slow
def test_an_unseen_field_counts_if_a_replacement_calls_the_rule_that_reads_it(camp):
    add_field(camp, 'unseen = ("pitched",)\n    pitched: int')
    on_pitching(camp, "tally(s)")
    camp.append(
        PLAY,
        """
        @rule("PITCH.tent")
        def tally(s):
            s.pitched += 1

        @guard("PITCH.room", Pitch)
        def tents_left(s):
            return s.pitched < 3
        """,
    )
    camp.write(
        "draft.py",
        """
        from campsite.play import tally, tents_left
        from ruleslawyer import replaces

        @replaces(tally)
        def never(s):
            pass

        @replaces(tents_left)
        def while_playing(s):
            return tents_left(s) and not s.over
        """,
    )
    ran = camp.run("errata", "campsite", camp.draft(CLAUSES, kind="clarification"))
    assert "Verdict changes play" in ran


def test_the_order_of_a_table_in_a_component_counts(camp):
    camp.write("spec/campsite/prices.toml", "rounds = [{ first = 1, second = 2 }]")
    camp.append(GAME, '[components]\nprices = ["PITCH.tent"]')
    add_field(camp, "paid: int")
    on_pitching(camp, "s.paid = price()", provable=False)
    camp.append(
        PLAY,
        """
        from ruleslawyer import Components, component
        PRICES = component("prices")

        class Box(Components):
            prices: dict[str, list[dict[str, int]]]

        @rule("PITCH.tent", provable=False)
        def price():
            return next(iter(PRICES["rounds"][0].values()))
        """,
    )
    change = "[components.prices]\nrounds = [{ second = 2, first = 1 }]"
    ran = camp.run("errata", "campsite", camp.draft(CLAUSES, change, kind="clarification"))
    assert "Verdict changes play" in ran


def test_an_invariant_that_names_a_move_is_still_about_every_move(camp):
    add_field(camp, "calm: bool = True")
    camp.append(
        PLAY,
        """
        from ruleslawyer import Move

        class Shout(Move, clause="PITCH.tent", says="someone shouts"):
            pass

        @effect("PITCH.tent", Shout)
        def shout(s):
            s.calm = False
        """,
    )
    camp.append(CLAIMS, '@invariant("PITCH.tent", Pitch)\ndef calm(s):\n    return s.calm')
    assert statuses(camp)["calm"] == "broken"


def test_no_proof_stands_if_only_a_guard_that_opts_out_keeps_none_out_of_a_field(camp):
    add_field(camp, "last: Player")
    on_pitching(camp, "s.last = s.winner")
    camp.append(
        PLAY,
        '@guard("PITCH.room", Pitch, provable=False)\n'
        "def roomy(s):\n    return len(s.board.hexes) > 8",
    )
    camp.append(CLAIMS, "@invariant()\ndef someone(s):\n    return s.last is not None")
    assert statuses(camp)["someone"] != "proved"


@pytest.mark.slow
def test_a_variants_setup_has_to_start_the_induction_too(camp):
    add_field(camp, "calm: bool = True\n    day: int")
    camp.edit(GAME, "[glossary]", 'late = { value = 0, clause = "SETUP.meadow" }\n[glossary]')
    start = "State(Board.rectangle(3, 3))"
    camp.edit(PLAY, f"return {start}", f"s = {start}\n    s.day = LATE\n    return s")
    camp.append(PLAY, 'LATE = parameter("late")')
    on_pitching(camp, "s.calm = s.day in (-1, 0)")
    camp.append(
        CLAIMS,
        "@invariant()\ndef calm(s):\n"
        "    return any(s.calm if n == 0 else (False,)[s.day] for n in (0, 1))",
    )
    assert statuses(camp)["calm"] == "proved"
    assert camp.run("errata", "campsite", camp.draft(CLAUSES, "[set]\nlate = 5")).status == 1


@pytest.mark.parametrize(
    ("field", "change"),
    [
        ("day: Annotated[int, range(3)]", "s.day += 1"),
        ("days: dict[Player, Annotated[int, range(2)]]", "s.days[player] += 1"),
        ("last: Player", "s.last = None"),
    ],
)
def test_random_play_holds_an_effect_that_opts_out_to_its_types(camp, field, change):
    add_field(camp, field)
    on_pitching(camp, change, provable=False)
    assert "outside its type" in faults_in_play(camp)


def test_random_play_tries_an_argument_that_has_no_proof(camp):
    camp.append(
        CLAIMS,
        "@promise(Pitch, argument=True, provable=False)\ndef ends(before, after):\n"
        "    return sum(after.tents.values()) < sum(before.tents.values())",
    )
    assert "The argument for ends fails" in faults_in_play(camp)


@pytest.mark.parametrize(
    ("field", "change", "claim"),
    [
        ("pitched: int", "s.pitched += 1", "copy.deepcopy(s).pitched < 2"),
        ("pitched: int", "s.pitched += 1", "copy.copy(s).pitched < 2"),
        ("log: dict = {1: []}", "s.log[1].append(at)", "len(s.log[1]) < 2"),
        ("queue: dict = {1: 0, 2: 0}", "s.queue[1] = s.queue.pop(1)", "[*s.queue] == [1, 2]"),
    ],
)
def test_random_play_notices_every_change_to_what_a_claim_reads(camp, field, change, claim):
    add_field(camp, field)
    on_pitching(camp, change, provable=False)
    camp.append(CLAIMS, f"import copy\n@invariant(provable=False)\ndef few(s):\n    return {claim}")
    found = results(camp, "fuzz", "campsite", "--games", 1)["faults"]
    assert [fault["claim"] for fault in found] == ["few"]


@pytest.mark.parametrize("in_setup", [False, True])
@pytest.mark.slow
def test_a_clarification_has_no_effect_under_a_variant_either(camp, in_setup):
    switch = 'rain = { value = false, clause = "PITCH.room" }'
    number = 'dry = { value = 1, clause = "PITCH.room" }'
    camp.edit(GAME, "[glossary]", f"{switch}\n{number}\n[glossary]")
    camp.append(PLAY, 'RAIN, DRY = parameter("rain"), parameter("dry")')
    if in_setup:
        camp.edit(PLAY, "rectangle(3, 3)", "rectangle(3, DRY if RAIN else 3)")
    else:
        camp.edit(PLAY, "< TENTS_PER_HEX", "< (DRY if RAIN else TENTS_PER_HEX)")
    camp.draft(CLAUSES, "[set]\nrain = true", "variant", "errata/campsite/rain")
    draft = camp.draft(CLAUSES, "[set]\ndry = 2", kind="clarification")
    ran = camp.run("errata", "campsite", draft)
    assert (ran.status, "--with rain" in ran) == (1, True)


@pytest.mark.slow
def test_a_draft_keeps_the_invariants_under_a_variant_too(camp):
    switch = 'rain = { value = false, clause = "PITCH.room" }'
    number = 'extra = { value = 0, clause = "PITCH.room" }'
    camp.edit(GAME, "[glossary]", f"{switch}\n{number}\n[glossary]")
    camp.append(PLAY, 'RAIN, EXTRA = parameter("rain"), parameter("extra")')
    camp.edit(PLAY, "< TENTS_PER_HEX", "< TENTS_PER_HEX + (EXTRA if RAIN else 0)")
    camp.draft(CLAUSES, "[set]\nrain = true", "variant", "errata/campsite/rain")
    ran = camp.run("errata", "campsite", camp.draft(CLAUSES, "[set]\nextra = 1"))
    assert (ran.status, "With the variant rain: It breaks within-room" in ran) == (1, True)
