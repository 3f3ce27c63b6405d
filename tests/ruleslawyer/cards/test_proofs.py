"""Cards and pieces are proved to be conserved, and each planted fault is shown with a witness."""

import pytest

import ruleslawyer


def claims(project):
    return {result.id: result for result in ruleslawyer.prove(project.load())}


@pytest.mark.slow
def test_the_claims_that_nobody_wrote_are_proved(shed):
    found = claims(shed())
    assert {"no-card-twice", "cards-conserved", "no-chip-owed", "chips-conserved"} < found.keys()
    assert {result.status for result in found.values()} == {"proved"}


@pytest.mark.parametrize(
    ("old", "new", "claim", "given"),
    [
        ("    s.deck.remove(card)\n", "", "no-card-twice", "the deck holds"),
        ("    s.hand[s.active].add(card)\n", "", "cards-conserved", "the deck holds"),
        ("s.discards[-1:]", "[]", "cards-conserved", "the discards hold"),
        ("s.discards[:-1]", "s.discards", "no-card-twice", "the discards hold"),
        ("chip] += 1", "chip] += 2", "chips-conserved", "the bag holds 1 red chip"),
        (" and s.bag[chip] > 0", "", "no-chip-owed", "the number of turns"),
        (" and card in s.deck", "", "no-errors", "a blank position"),
        ("cards <= s.hand[seat]", "cards <= s.hand[seat.left]", "no-leaks", "Bob's hand holds"),
    ],
)
def test_a_planted_fault_is_caught(shed, old, new, claim, given):
    project = shed((old, new))
    (result,) = ruleslawyer.prove(project.load(), claim)
    assert result.status == "broken"
    assert given in "\n".join(step.text for step in result.example.steps)


@pytest.mark.slow
def test_a_field_that_only_names_a_card_is_no_place_once_it_is_listed(shed):
    edits = [
        ("    turns: int", "    turns: int\n    last: Card | None"),
        ("    s.deck.remove", "    s.last = card\n    s.deck.remove"),
    ]
    assert claims(shed(*edits))["no-card-twice"].status == "broken"
    listed = ("    active: Seat", '    mentions = ("last",)\n    active: Seat')
    assert claims(shed(*edits, listed))["no-card-twice"].status == "proved"
    misspelt = shed(*edits, listed, ('("last",)', '("lats",)')).run("prove", "shed")
    assert (misspelt.status, 'no field "lats"' in misspelt) == (2, True)


@pytest.mark.parametrize(
    ("new", "advice"),
    [
        ("deck = s.deck\n    s.deck = deck - {card}", "a second name for deck"),
        ("s.deck = s.hand[s.active]", "Write set(…) round it"),
        ("s.deck = [card]", "Write set(…) round it"),
        ("s.deck.pop()", "Draw it by a chance move"),
        ("s.discards.sort()", "append, extend"),
        ("for c in s.discards:\n        s.discards.remove(c)", "Put list(…) round"),
    ],
)
def test_what_a_proof_would_get_wrong_is_refused_with_a_remedy(shed, new, advice):
    ran = shed(("s.deck.remove(card)", new)).run("prove", "shed")
    assert (ran.status, advice in ran) == (2, True)


def test_a_set_may_be_changed_by_a_second_name(shed):
    project = shed(("s.hand[s.active].add(card)", "hand = s.hand[s.active]\n    hand.add(card)"))
    assert ruleslawyer.prove(project.load(), "cards-conserved")[0].status == "proved"


def test_a_setup_with_a_card_twice_in_a_list_is_reported(shed):
    project = shed(("    return s\n", "    s.discards = [Card.AS, Card.AS]\n    return s\n"))
    assert "puts AS in discards twice" in claims(project)["no-errors"].note


@pytest.mark.slow
def test_a_setup_that_turns_a_set_into_a_list_proves_nothing(shed):
    edit = ("    return s\n", "    s.discards = list(s.deck)\n    s.deck.clear()\n    return s\n")
    assert {result.status for result in claims(shed(edit)).values()} == {"undecided"}


def test_too_many_ways_to_choose_are_refused_at_once(shed):
    edit = ("frozenset[Card], range(1, 3)", "frozenset[Annotated[int, range(99)]], 9")
    ran = shed(edit).run("prove", "shed")
    assert (ran.status, "more than 300,000 ways" in ran) == (2, True)


@pytest.mark.parametrize(
    ("sentence", "witness"),
    [
        ("Discard is forbidden if the cards include AH", "discards AH"),
        ("Discard is forbidden if any of the cards is a heart", 'H" is illegal'),
        ("Discard is forbidden if the player's hand holds 2H", "2H"),
        ("Discard is forbidden if AS is in the discards", "the discards hold AS"),
        ("Discard is forbidden unless the deck is empty", "the deck holds"),
        ("After Roll, if the total is 2, the player gains a red chip", "the bag holds 1 red chip"),
        ("Draw is forbidden if the card's rank is at least 2", 'is drawn" is illegal'),
    ],
)
@pytest.mark.slow
def test_a_sentence_may_speak_of_cards(shed, sentence, witness):
    project = shed()
    ran = project.run(
        "errata", "shed", project.draft(["R.play"], f'[rules]\n"R.play" = "{sentence}"')
    )
    assert "changes play" in ran
    assert witness in ran.output.partition("Scenario:")[2].partition("Before the move")[0]


@pytest.mark.slow
def test_a_deal_from_a_pile_of_many_cards_is_proved(shed):
    deal = (
        "    if total == 2 and len(s.discards) > 8:\n        for seat in Seat:\n"
        "            for _ in range(2):\n                s.hand[seat].add(s.discards.pop())\n"
    )
    project = shed(("    if total == 7:", deal + "    if total == 7:"))
    project.write("spec/shed/cards.csv", "card,rank\n" + "".join(f"c{n},{n}\n" for n in range(40)))
    assert {result.status for result in claims(project).values()} == {"proved"}
