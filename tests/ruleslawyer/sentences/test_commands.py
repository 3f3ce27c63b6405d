"""Sentences in a user's own game, wherever an amendment can stand."""

import json
import re

import pytest

import ruleslawyer

ALONE = "Tents per hex is 1 less"
CROWDED = "Pitch is forbidden if the hex holds a tent"


def rules_table(clause, *sentences, table="rules"):
    return f"[{table}]\n{json.dumps(clause)} = {json.dumps(sentences)}\n"


@pytest.mark.slow
def test_a_new_clause_gets_a_verdict_a_witness_and_a_page(campsite):
    draft = campsite.draft(["PITCH.alone"], rules_table("PITCH.alone", CROWDED))
    ran = campsite.run("errata", "campsite", draft, "--save-witness", "draft.feature")
    assert ran.status == 0
    assert "Pitch is forbidden if the hex holds at least 1 tent." in ran
    assert "is illegal by PITCH.alone" in ran
    assert "1 passed" in campsite.run("run", "--game", "campsite", "draft.feature", "--with", draft)
    assert campsite.run("errata", "campsite", draft).status == 0
    campsite.run("docs", "campsite", "--with", draft, "--out", "site")
    pages = (campsite.root / "site").rglob("rules*.html")
    assert any("Pitch is forbidden if" in page.read_text("utf-8") for page in pages)


def test_a_clause_with_a_sentence_has_to_be_listed(campsite):
    draft = campsite.draft(["PITCH.room"], rules_table("PITCH.alone", CROWDED))
    ran = campsite.run("errata", "campsite", draft)
    assert ran.status == 1
    assert "Add PITCH.alone to clauses" in ran


@pytest.mark.slow
def test_a_sentence_that_says_what_holds_already_has_no_effect(campsite):
    sentence = "Pitch is forbidden if any neighbour of the hex holds a rival tent"
    draft = campsite.draft(
        ["PITCH.privacy"], rules_table("PITCH.privacy", sentence), "clarification"
    )
    assert "no effect, proved" in campsite.run("errata", "campsite", draft)


@pytest.mark.slow
def test_an_exception_that_breaks_an_invariant_fails(campsite):
    sentence = "This doesn't apply if the hex holds no rival tent"
    draft = campsite.draft(["PITCH.privacy"], rules_table("PITCH.privacy", sentence))
    ran = campsite.run("errata", "campsite", draft)
    assert ran.status == 1
    assert "It breaks rivals-apart" in ran


@pytest.mark.parametrize(("most", "status"), [(2, 0), (1, 1)])
@pytest.mark.slow
def test_an_invariant_is_proved_or_broken(campsite, most, status):
    claim = f"no hex holds more than {most} tents"
    table = rules_table("PITCH.room", f"It is always true that {claim}")
    draft = campsite.draft(["PITCH.room"], table, "clarification")
    assert campsite.run("errata", "campsite", draft).status == status
    ran = campsite.run("prove", "campsite", "--that", claim)
    assert ran.status == status
    assert ("broken" if status else "proved") in ran


def test_a_withdrawn_clause_no_longer_binds(campsite):
    draft = campsite.draft(["PITCH.privacy"], 'withdraw = "PITCH.privacy"\nwaives = "rivals-apart"')
    rules = campsite.load(with_=[campsite.root / draft])
    assert rules.clauses["PITCH.privacy"].text == "Withdrawn."
    game = rules.start()
    game.play("Green pitches a tent in A1")
    assert not game.why_not("Orange pitches a tent in A2")


@pytest.mark.parametrize("clause", ["PITCH.tent", "END.no-room"])  # an effect; a helper of one
def test_a_clause_whose_rule_would_stay_is_not_withdrawn(campsite, clause):
    ran = campsite.run("errata", "campsite", campsite.draft([clause], f'withdraw = "{clause}"'))
    assert ran.status == 2
    assert "would leave its rule in force" in ran


@pytest.mark.slow
def test_sentences_serve_in_readings_variants_and_published_errata(campsite):
    folder, clause = "errata/campsite", ["PITCH.room"]
    campsite.draft(["SOLO.tent"], rules_table("SOLO.tent", ALONE), "variant", f"{folder}/solo")
    campsite.write(
        f"{folder}/solo.feature",
        """\
        Feature: Solo
          @SOLO.tent
          Scenario: One tent
            Given a blank 1 by 1 board
            And A1 holds 1 green tent
            Then "Green pitches a tent in A1" is illegal by PITCH.room
        """,
    )
    before = '[before]\nknown = "stated"\n' + rules_table("PITCH.room", ALONE, table="before.rules")
    campsite.draft(clause, before, name=f"{folder}/two-tents")
    campsite.write(
        f"{folder}/questions/room.toml",
        f'game = "campsite"\ntitle = "Room?"\nkind = "unclear"\nsections = "Play"\n'
        f'clauses = {clause}\ndefault = "A"\nreason = "So."\n[readings.A]\nsays = "Two."\n'
        '[readings.B]\nsays = "One."\n'
        + rules_table("PITCH.room", ALONE, table="readings.B.rules"),
    )
    for choice in ({"with_": ["solo"]}, {"without": ["two-tents"]}, {"readings": {"room": "B"}}):
        game = campsite.load(**choice).start()
        game.arrange("A1 holds 1 green tent")
        assert game.why_not("Green pitches a tent in A1")
    campsite.edit("features/campsite/rules.feature", "@PITCH.room", "@PITCH.room @room=A")
    assert campsite.run("check", "campsite").status == 0
    assert campsite.run("docs", "campsite", "--out", "site").status == 0
    assert "caught" in campsite.run("mutate", "campsite", "--with", "solo", "--jobs", "1")


def test_two_errata_that_need_an_order_conflict(campsite):
    one, other = (
        campsite.draft(
            ["PITCH.room"], rules_table("PITCH.room", f"Tents per hex is {n}"), name=name
        )
        for name, n in (("one", "3"), ("other", "1 more"))
    )
    ran = campsite.run("run", "--game", "campsite", "--with", one, "--with", other)
    assert ran.status == 2
    assert "The order matters" in ran


@pytest.mark.parametrize(
    ("game", "clauses"),
    [
        ("meltwater", ["MARCH.dead-hex", "SUPPORT.ice", "TURN.phases", "THREATEN.radiation"]),
        ("meltdown-2020", ["VEHICLE.move", "SICKNESS.dose"]),
        ("the-melt", ["PHASE.buy", "DRAW.keep"]),
        pytest.param("misty-waters", ["SAILING.routes", "CREW.recruit"], marks=pytest.mark.slow),
    ],
)
@pytest.mark.slow
def test_each_sentence_that_a_draft_offers_can_be_used(command, tmp_path, game, clauses):
    assert command("draft", game, *clauses, "--python").status == 0
    text = (tmp_path / "draft.toml").read_text("utf-8")
    table = text.partition("[rules]")[2].partition("\n\n")[0]
    offered = []
    for id, sentence in re.findall(r'(?m)^(?:# (".*") =|##   or) (".*")$', table):
        offered.append(f"{id or offered[-1].split()[0]} = {sentence}")
    assert len(offered) > len(clauses)
    for line in offered:
        (tmp_path / "draft.toml").write_text(re.sub(r"(?m)^\[rules\].*", f"[rules]\n{line}", text))
        assert command("show", game, clauses[0], "--with", "draft.toml").status == 0, line


def test_the_python_stub_has_a_new_action_that_works(campsite):
    campsite.run("draft", "PITCH.room", "--python")
    stub = campsite.root / "draft.py"
    rules, _, action = stub.read_text("utf-8").partition("# # A new action")
    stub.write_text(rules + "#" + re.sub(r"(?m)^# ?", "", action))
    game = campsite.load(with_=[campsite.root / "draft.toml"]).start()
    assert any("takes the new action" in str(move) for move in game.moves())


def test_steps_lists_what_a_sentence_can_say(campsite):
    ran = campsite.run("steps", "campsite")
    assert "Pitch: the hex, the player, the rival" in ran
    assert "{hex} holds {number} ({player} )tent(s)" in ran
    assert "{player}: green, orange" in ran


def test_a_clause_with_no_sentence_is_refused(campsite):
    ran = campsite.run(
        "errata", "campsite", campsite.draft(["PITCH.room"], rules_table("PITCH.room"))
    )
    assert (ran.status, "has no sentence" in ran) == (2, True)


@pytest.mark.slow
def test_a_restriction_that_stops_the_game_is_pointed_out(campsite):
    draft = campsite.draft(["PITCH.alone"], rules_table("PITCH.alone", CROWDED))
    ran = campsite.run("errata", "campsite", draft)
    assert "END.no-room looks ahead to Pitch, but knows nothing of PITCH.alone" in ran
    assert "there is no legal move" in ran
    assert "no legal move" not in campsite.run("errata", "campsite", "roomier-hexes")


def test_consequences_whose_order_matters_conflict(campsite):
    one, other = (
        campsite.draft(
            ["PITCH.tent"],
            rules_table("PITCH.tent", f"After Pitch, the hex {does} a green tent"),
            name=does,
        )
        for does in ("gains", "loses")
    )
    ran = campsite.run("run", "--game", "campsite", "--with", one, "--with", other)
    assert (ran.status, "The order matters" in ran) == (2, True)


@pytest.mark.slow
def test_each_typed_claim_is_proved_and_so_is_a_range(campsite):
    true, false = (f"no hex holds more than {n} tents" for n in (5, 1))
    ran = campsite.run("prove", "campsite", "--that", false, "--that", true)
    assert (ran.status, "1 proved" in ran, "1 BROKEN" in ran) == (1, True, True)
    ran = campsite.run("prove", "campsite", "--that", true, "--range", "tents_per_hex")
    assert "from 1 to 5" in ran


def test_show_lists_the_clauses_and_finds_one_that_is_added(campsite):
    assert "PITCH.room: Room" in campsite.run("show", "campsite")
    ran = campsite.run("show", "pitch")
    assert "PITCH.room" in ran and "END.no-room" not in ran
    draft = campsite.draft(["PITCH.alone"], rules_table("PITCH.alone", CROWDED))
    assert CROWDED in campsite.run("show", "PITCH.alone", "--with", draft)


def test_roles_are_found_before_the_move(campsite):
    campsite.edit(
        "rules/campsite/language.py", "PHRASES = [", 'PHRASES = [Role("the mover", "active"),'
    )
    claim = "After Pitch, it is always true that the hex holds a mover tent"
    assert campsite.run("prove", "campsite", "--that", claim).status == 0


def test_a_clause_is_withdrawn_though_another_shares_its_helper(amended):
    rules = amended("March is forbidden", more='withdraw = "PRESS-GANG.under-fire"')
    assert rules.clauses["PRESS-GANG.under-fire"].text == "Withdrawn."


@pytest.mark.slow
def test_a_repeal_that_leaves_the_old_words_is_pointed_out(campsite):
    draft = campsite.draft(["PITCH.privacy"], 'repeal = "PITCH.privacy"\nwaives = "rivals-apart"')
    ran = campsite.run("errata", "campsite", draft)
    assert (ran.status, "The wording of PITCH.privacy still states" in ran) == (0, True)


@pytest.mark.slow
def test_banning_a_move_is_not_called_a_broken_invariant(campsite):
    draft = campsite.draft(["PITCH.room"], rules_table("PITCH.room", "Pitch is forbidden"))
    ran = campsite.run("errata", "campsite", draft)
    assert ("Pitch can never happen" in ran, "BROKEN" in ran) == (True, False)


@pytest.mark.slow
def test_an_exception_for_one_of_several_kinds_of_move(tmp_path):
    def load(sentence):
        head = 'game = "misty-waters"\ntitle = "Pirates"\nkind = "change"\nclauses = "NPC.order"\n'
        (path := tmp_path / f"{len(sentence)}.toml").write_text(
            head + rules_table("NPC.order", sentence)
        )
        return ruleslawyer.load("misty-waters", with_=[path])

    assert load("This doesn't apply to Roll Direction if it is Round VII").understood
    with pytest.raises(ruleslawyer.InputError, match='stopped at "unit is a Pirate'):
        load("This doesn't apply if the unit is a Pirate")


@pytest.mark.slow
def test_a_draft_that_empties_a_number_is_reported(campsite):
    draft = campsite.draft(["PITCH.tent"], "")
    campsite.write(
        "draft.py",
        """
        from campsite.play import pitch
        from ruleslawyer import replaces

        @replaces(pitch, provable=False)
        def lose_count(s, player, at):
            s.tents[at, player], s.over = None, True
        """,
    )
    ran = campsite.run("errata", "campsite", draft)
    assert (ran.status, "TypeError" in ran) == (1, False), ran.output
