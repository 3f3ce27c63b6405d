"""`no-leaks`: what a player may do never depends on what they can't see."""

import pytest

import ruleslawyer
from ruleslawyer._proofs import leaks
from ruleslawyer._solver import terms
from ruleslawyer._solver.look_alike import LookAlikes

PLAY = "rules/cards/play.py"
RIVALS_ACE = "player is Player.RED or not holds(s, Player.RED, Card.ACE)"
PUBLIC_SIZE = '@rule("R.b")\ndef size', '@rule("R.b", public=True)\ndef size'
both_ways = pytest.mark.parametrize("holders", [False, True], ids=["counts", "holders"])


def guard(test, options="", kind="Play"):
    player = ", player: Player" * (kind == "Play")
    return f'@guard("R.c", {kind}{options})\ndef extra(s: Table{player}):\n    return {test}\n'


def no_leaks(game):
    (claim,) = ruleslawyer.prove(game.load(), "no-leaks")
    return claim


def draft(game, code, body="", kind="change"):
    game.write("draft.py", f"from cards.play import *\n{code}")
    return game.run("errata", "cards", game.draft(["R.b", "R.c"], body, kind))


@both_ways
def test_reading_your_own_hand_is_no_leak(cards, holders):
    claim = no_leaks(cards(holders=holders))
    assert claim.status == "proved"
    assert claim.audit.positions


@both_ways
def test_a_guard_that_reads_a_rivals_hand_has_a_witness_that_runs(cards, holders):
    game = cards(guard(RIVALS_ACE), holders)
    claim = no_leaks(game)
    assert (claim.status, claim.broken_by) == ("broken", ("Play",))
    assert "In the second, extra refuses the move." in claim.note
    game.write("w.feature", "\n".join(["Feature: F", "Scenario: S", *claim.example.gherkin()]))
    assert game.run("run", "--game", "cards", "w.feature").status == 0


@pytest.mark.parametrize(("whose", "status"), [("s.active", "proved"), ("Player.RED", "broken")])
@pytest.mark.slow
def test_the_mover_may_be_a_field_of_the_position(cards, whose, status):
    assert no_leaks(cards(guard(f"holds(s, {whose}, Card.ACE)", kind="Knock"))).status == status


@both_ways
@pytest.mark.slow
def test_a_total_is_a_leak_until_it_is_public_and_gives_no_more_away(cards, holders):
    game = cards(guard("size(s, Player.RED) < 2"), holders)
    assert no_leaks(game).status == "broken"
    game.edit(PLAY, *PUBLIC_SIZE)
    assert no_leaks(game).status == "proved"
    game.edit(PLAY, "size(s, Player.RED) < 2", RIVALS_ACE)
    assert no_leaks(game).status == "broken"


@pytest.mark.slow
def test_what_the_invariants_settle_is_no_leak(cards):
    game = cards(guard("s.hand[Player.RED, Card.ACE] >= 0"))
    assert no_leaks(game).status == "broken"
    claim = "def counted(s):\n    return all(n >= 0 for n in s.hand.values())"
    game.append(PLAY, f'@invariant("R.a")\n{claim}')
    assert (no_leaks(game).status, no_leaks(game).assumes) == ("proved", ("counted",))


@pytest.mark.slow
def test_a_secret_on_a_board(cards):
    game = cards("""
        class Dig(Move, clause="R.a", says="{player} digs {at}", by="player"):
            player: Player
            at: Hex

        @secret("R.b", field="mine")
        def own_mines(s: Table, viewer: Player, at: Hex) -> bool:
            return s.mine[at] is viewer

        @guard("R.c", Dig)
        def safe(s: Table, player: Player, at: Hex) -> bool:
            return all(s.mine[h] is not player for h in s.board.near[at])

        @effect("R.c", Dig)
        def dig(s: Table) -> None:
            s.over = True
    """)
    game.edit(PLAY, "    active:", "    mine: dict[Hex, Player | None]\n    active:")
    game.edit(PLAY, "return Table()", "return Table(Board.rectangle(1, 2))")
    assert no_leaks(game).status == "proved"
    game.edit(PLAY, "is not player", "is None")
    assert no_leaks(game).broken_by == ("Dig",)


def test_a_guard_that_peeks_excuses_no_other(cards):
    game = cards(guard(RIVALS_ACE, ", peeks=True"))
    assert no_leaks(game).status == "proved"
    game.append(PLAY, guard(RIVALS_ACE.replace("ACE", "KING")).replace("extra", "other"))
    assert "other refuses" in no_leaks(game).note


@pytest.mark.parametrize(("test", "status"), [("True", "sampled"), (RIVALS_ACE, "broken")])
def test_a_guard_that_opts_out_is_tried_in_play(cards, test, status):
    assert no_leaks(cards(guard(test, ", provable=False"))).status == status


def test_nothing_is_proved_if_the_solver_gives_up(cards, monkeypatch):
    monkeypatch.setattr(leaks, "satisfiable", lambda *_, **__: "unknown")
    assert no_leaks(cards()).status == "undecided"


def test_a_secret_whose_rule_may_raise_has_no_proof(cards):
    game = cards()
    game.edit(PLAY, "return viewer is player", "return viewer is player or 3 // s.dealt > 3")
    assert no_leaks(game).status == "undecided"


def test_the_audit_refutes_a_false_proof(cards, monkeypatch):
    monkeypatch.setattr(LookAlikes, "_refused", lambda *_: terms.FALSE)
    claim = no_leaks(cards(guard(RIVALS_ACE)))
    assert claim.status == "undecided"
    assert "depends on something hidden" in claim.note


def test_a_game_without_secrets_has_no_such_claim_or_steps(campsite):
    assert campsite.run("prove", "campsite", "no-leaks").status == 2
    assert "can see" not in campsite.run("steps", "campsite")


def test_a_sentence_that_leaks_must_be_waived(cards):
    game = cards()
    said = (
        '[rules]\n"R.c" = "Play is forbidden if the position\'s hand for red, ace is at least 1."'
    )
    ran = game.run("errata", "cards", game.draft(["R.c"], said))
    assert ran.status == 1
    assert "It breaks no-leaks" in ran
    waived = game.draft(["R.c"], f'waives = ["no-leaks"]\n{said}')
    assert game.run("errata", "cards", waived).status == 0


@pytest.mark.parametrize(
    ("more", "status"), [("player is not Player.BLUE", 0), (RIVALS_ACE.replace("ACE", "KING"), 1)]
)
@pytest.mark.slow
def test_an_erratum_has_no_leave_to_peek_further(cards, more, status):
    game = cards(guard(RIVALS_ACE, ", peeks=True"))
    code = f"@replaces(extra)\ndef more(s, player):\n    return extra(s, player) and ({more})"
    ran = draft(game, code)
    assert (ran.status, "It breaks no-leaks" in ran) == (status, bool(status))


@pytest.mark.slow
def test_an_erratum_that_only_hides_more_is_proved_afresh(cards):
    ran = draft(cards(), "@replaces(sees)\ndef blind(s, viewer, player, card):\n    return False")
    assert "It breaks no-leaks" in ran


@pytest.mark.slow
def test_showing_every_hand_changes_play(cards):
    code = "@replaces(sees)\ndef shown(s, viewer, player, card):\n    return True"
    game = cards()
    assert "It is called a clarification, but it changes play" in draft(
        game, code, "", "clarification"
    )
    ran = draft(game, code)
    assert ran.status == 0
    assert "With it: blue can see the position's hand for red, ace" in ran


@pytest.mark.slow
def test_making_a_total_public_is_not_called_no_effect(cards):
    code = '@rule("R.b", public=True)\ndef shown(s: Table) -> int:\n    return size(s, Player.RED)'
    ran = draft(cards(), code, kind="clarification")
    assert ran.status == 1
    assert "Its effect on who sees what is undecided" in ran


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('field="hand"', 'field="hands"', "hand"),
        ('field="hand"', 'field="over"', "can't be a secret"),
        ("viewer: Player", "viewer", "doesn't say what type a viewer is"),
        (
            "player: Player, card: Card) -> bool:\n    return viewer",
            "player):\n    return viewer",
            "then: Player, Player, Card",
        ),
        (', by="player"', "", 'by="active", or by="player", or by=None'),
        ('by="player"', 'by="card"', "Play is made by card, which is no player"),
        ('@rule("R.a")\ndef give', '@rule("R.a", public=True)\ndef give', "give is public, but"),
        (
            "@setup",
            '@secret("R.b", field="hand")\ndef again(s, v: Player, p, c): ...\n@setup',
            "sees already says",
        ),
        (
            "@setup",
            '@secret("R.b", field="active")\ndef turn(s, v: Player): ...\n@setup',
            "Knock is made by active",
        ),
        ("@setup", "@fact()\ndef no_leaks(s): ...\n@setup", "built in"),
    ],
)
def test_a_mistaken_declaration_is_refused(cards, old, new, complaint):
    game = cards()
    game.edit(PLAY, old, new)
    ran = game.run("steps", "cards")
    assert ran.status == 2
    assert complaint in ran
