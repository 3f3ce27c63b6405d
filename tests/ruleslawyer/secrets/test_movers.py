"""Who makes a move, who sees it made, and that a filed proof is only reused where it holds."""

import pytest

import ruleslawyer

PLAY = "rules/cards/play.py"
RECORD = """the standard setup
Blue is dealt the ace
Red is dealt the king
Green is dealt the queen
Red plays the king
"""
BY_RULE = """
@rule("R.a")
def knocker(s: Table, active: Player) -> Player | None:
    return {}

@guard("R.c", Knock)
def with_the_ace(s: Table) -> bool:
    return holds(s, Player.RED, Card.ACE)
"""
SEEN = """
@secret("R.b", Deal)
def sees_deal(s: Table, viewer: Player, player: Player) -> bool:
    return viewer is player

@secret("R.b", Play)
def face_up(s: Table, viewer: Player) -> bool:
    return True
"""


def no_leaks(game):
    (claim,) = ruleslawyer.prove(game.load(), "no-leaks")
    return claim.status


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ("Player.RED", "proved"),
        ("active if active is Player.RED else None", "proved"),
        ("None if active is Player.RED else active", "broken"),
        ("Player.RED if 3 // s.dealt else None", "undecided"),
    ],
)
def test_a_rule_may_name_the_mover(cards, answer, status):
    game = cards(BY_RULE.format(answer))
    game.edit(PLAY, 'by="active"', 'by="knocker(active)"')
    assert no_leaks(game) == status


@pytest.mark.parametrize("by", ["knocker(dealt)", "knocker()", "size(active)", "nobody(active)"])
def test_a_rule_that_names_no_player_is_refused(cards, by):
    game = cards(BY_RULE.format("active"))
    game.edit(PLAY, 'by="active"', f'by="{by}"')
    ran = game.run("steps", "cards")
    assert ran.status == 2
    assert f"Knock is made by {by}" in ran


@pytest.mark.parametrize(
    ("made_by", "status"), [('"player", "active"', "proved"), ('"active",', "broken")]
)
def test_the_position_may_say_who_usually_moves(cards, made_by, status):
    game = cards()
    for by in ("player", "active"):
        game.edit(PLAY, f', by="{by}"', "")
    game.edit(PLAY, "    active: Player", f"    made_by = ({made_by})\n    active: Player")
    assert no_leaks(game) == status


@pytest.mark.parametrize(
    "code",
    [
        "@replaces(sees)\ndef blind(s: Table, v: Player, p: Player, c: Card) -> bool:\n"
        "    return False",
        "@replaces(knocker)\ndef other(s: Table, active: Player) -> Player | None:\n"
        "    return Player.BLUE",
    ],
    ids=["sight", "mover"],
)
@pytest.mark.slow
def test_a_filed_proof_is_not_reused_for_the_same_guards_seen_otherwise(cards, code):
    game = cards(BY_RULE.format("Player.RED"))
    game.edit(PLAY, 'by="active"', 'by="knocker(active)"')
    assert game.run("prove", "cards").status == 0
    game.write("draft.py", f"from cards.play import *\n{code}")
    ran = game.run("prove", "cards", "no-leaks", "--with", game.draft(["R.b"], "", "change"))
    assert "no-leaks is broken" in ran


def test_a_move_is_printed_for_those_who_see_it(cards):
    game = cards(SEEN)
    ran = game.run("replay", game.write("game.txt", RECORD), "--as", "Blue", "--verbose")
    assert "Blue is dealt the ace" in ran
    assert "Red plays the king" in ran
    assert "dealt the king" not in ran
    assert "dealt the queen" not in ran


@pytest.mark.parametrize(
    ("then", "status"),
    [
        ('Red would see "Red is dealt the ace"', 0),
        ('Blue would see "Red is dealt the ace"', 1),
        ('Blue would not see "Red is dealt the ace"', 0),
        ('Red would not see "Red is dealt the ace"', 1),
        ('Blue would see "Red plays the ace"', 1),  # it is illegal
    ],
)
def test_a_scenario_says_who_would_see_a_move(cards, then, status):
    game = cards(SEEN)
    game.write("w.feature", f"Feature: F\nScenario: S\nGiven the standard setup\nThen {then}")
    assert game.run("run", "--game", "cards", "w.feature").status == status


@pytest.mark.parametrize("subject", ["", ', Deal, field="dealt"'])
def test_a_secret_is_about_a_field_or_moves(cards, subject):
    ran = cards(f'@secret("R.b"{subject})\ndef odd(s, v: Player): ...').run("steps", "cards")
    assert ran.status == 2
    assert "either a field or some kinds of move" in ran
