"""A changed number keeps its sentence grammatical, or else leaves its words alone."""

import re
from types import SimpleNamespace

import pytest

from ruleslawyer import words
from ruleslawyer._checks.redlines import redline
from ruleslawyer._formats.shown_values import with_values

BOOK = "It costs 3 Silver. Neutrals are civilians. A civilian flees, and play starts. Take a bonus."


@pytest.mark.parametrize(
    ("text", "value", "expected"),
    [
        ("It feeds [2] units.", 1, "It feeds 1 unit."),
        ("It feeds [2] units.", 0, "It feeds 0 units."),
        ("Arm [1] neutral civilian in Winter.", 2, "Arm 2 neutral civilians in Winter."),
        ("Deal [3] Event Cards face down.", 1, "Deal 1 Event Card face down."),
        ("Deal [1] card face down.", 3, "Deal 3 cards face down."),
        ("Roll [2] dice, and go.", 1, "Roll 1 die, and go."),
        ("Go [2] hexes.", 1, "Go 1 hex."),
        ("Raise [2] armies.", 1, "Raise 1 army."),
        ("Take [2] bonuses.", 1, "Take 1 bonus."),
        ("Take **[2]** *cards*.", 1, "Take **1** *card*."),
        ("Take [**2**]\ncards.", 1, "Take **1**\ncard."),
        ("There are [4] stockpiles.", 1, "There is 1 stockpile."),
        (
            "It lies here, and [4] Pirates start there.",
            1,
            "It lies here, and 1 Pirate starts there.",
        ),
        ("If [1] civilian flees, stop.", 2, "If 2 civilians flee, stop."),
        ("Stop once [4] hexes have sunk.", 1, "Stop once 1 hex has sunk."),
        ("A hex with [2] units is full.", 1, "A hex with 1 unit is full."),
        ("Hexes with [2] units are full.", 1, "Hexes with 1 unit are full."),
        ("Roll a [4] or more.", 8, "Roll an 8 or more."),
        ("[Two] cards are dealt.", 1, "One card is dealt."),
        ("Draw [a] card.", 2, "Draw two cards."),
        ("Draw [three] cards.", 4, "Draw four cards."),
        ("Roll [twice] a turn.", 3, "Roll three times a turn."),
        # In doubt, or already right:
        ("Pay [1] Silver.", 2, "Pay 2 Silver."),
        ("Pay [1] wood.", 2, "Pay 2 wood."),
        ("Then [2] gold buys a card.", 1, "Then 1 gold buys a card."),
        ("Then [2] Silver buys cards.", 1, "Then 1 Silver buys cards."),
        ("Play [3] or more cards.", 1, "Play 1 or more cards."),
        ("Keep [5] of the cards.", 1, "Keep 1 of the cards."),
        ("From wind [9] ships sink.", 1, "From wind 1 ships sink."),
        ("Round [6] ends it.", 1, "Round 1 ends it."),
        ("Make a [1] hex move.", 2, "Make a 2 hex move."),
    ],
)
def test_the_words_agree(text, value, expected):
    spec = SimpleNamespace(
        parameters={"n": SimpleNamespace(value=99)}, clauses={"A.a": SimpleNamespace(text=BOOK)}
    )
    assert with_values(re.sub(r"\]", "](game.toml#n)", text), {"n": value}, spec) == expected


def test_an_amended_clause_agrees(amended_meltwater):
    new = amended_meltwater("SUPPORT.snow", "[set]\nsnow_support = 1")
    assert new.clauses["SUPPORT.snow"].text == "A snow hex feeds 1 unit."


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("over 7, discards", "over 8, discards", "over <7> <8>, discards"),
        ("feeds 2 units.", "feeds 1 unit.", "feeds <2 units> <1 unit>."),
        ("a hand (7).", "a hand (8).", "a hand (<7> <8>)."),
        ("a card.", "a card;", "a <card.> <card;>"),
        ("a red card", "a card", "a <red> card"),
    ],
)
def test_a_redline_leaves_out_the_punctuation_that_stays(old, new, expected):
    runs = redline("A.a", old, new).spaced()
    assert "".join(text if edit == "same" else f"<{text}>" for edit, text in runs) == expected


@pytest.mark.parametrize(
    ("says", "value", "expected"),
    [
        ("plays a {x} card", "extra-shot", "plays an extra-shot card"),
        ("plays an {x}", "truce", "plays a truce"),
        ("takes a (spare ){x}", "hourglass", "takes an hourglass"),
        ("moves a {x}", "unit", "moves a unit"),
        ("rolls a {x}", 8, "rolls an 8"),
        ("sails the sea {x}", "east", "sails the sea east"),
    ],
)
def test_a_move_has_the_right_article(says, value, expected):
    assert words.spell(says, {"x": value}) == expected
