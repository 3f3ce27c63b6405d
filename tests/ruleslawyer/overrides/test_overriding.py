"""What overrides and triggers do to play, and which clauses a ruling cites."""

import json

import pytest

FLY = """
@allows("C.a", gate)
def fly(s: Table, side: Side) -> bool:
    return side is Side.BIRDS
"""
KEY = """
@allows("C.a", is_open)
def key(s: Table) -> bool:
    return True
"""
DOUBLE = """
@trigger("C.a", Walk)
def double(s: Table) -> None:
    s.score *= 2
"""
ADD = """
@trigger("C.b", Walk)
def add(s: Table, to: Town) -> None:
    s.score += s.visits[to]
"""


def started(game, *givens):
    drafts = [str(path) for path in game.root.glob("draft.toml")]
    playing = game.load(with_=drafts).start()
    for given in givens:
        playing.arrange(f"the position's {given}")
    return playing


def refused_by(playing, move):
    return [clause.id for clause in playing.why_not(move)]


def toll_paid(game, *givens):
    playing = started(game, "coins for cats is 9", *givens)
    playing.play("Cats walk to ash")
    return 9 - playing.position.coins["cats"]


def score_after_a_walk(game, *givens):
    playing = started(game, *givens)
    playing.play("Cats walk to ash")
    return playing.position.score


def test_a_may_can_use_a_field_that_its_guard_does_not_take(towns):
    playing = started(towns(FLY))
    assert refused_by(playing, "Cats walk to elm") == ["R.gate"]
    assert refused_by(playing, "Birds walk to elm") == []
    assert [str(m) for m in playing.moves() if "elm" in str(m)] == ["Birds walk to elm"]


def test_a_may_can_be_kept_to_one_kind_of_move(towns):
    may = '@allows("C.a", playing, Rest)\ndef late(s: Table) -> bool:\n    return not s.over'
    playing = started(towns(may), "visits for ash is 3")
    assert [*map(str, playing.moves())] == ["Cats rest", "Birds rest"]


def test_cannot_beats_may_even_in_one_clause(towns):
    cannot = '@guard("C.a", Walk)\ndef grounded(s: Table) -> bool:\n    return not s.storm'
    assert refused_by(started(towns(FLY, cannot), "storm is true"), "Birds walk to elm") == ["C.a"]


def test_cannot_beats_may_where_both_are_aimed_at_one_rule(towns):
    cannot = """
    @overrides("C.{0}", is_open)
    def {0}(s: Table) -> bool | None:
        return False if s.{1} else None
    """
    game = towns(KEY, cannot.format("b", "storm"), cannot.format("c", "fair"))
    assert refused_by(started(game), "Cats walk to elm") == []
    assert refused_by(started(game, "storm is true"), "Cats walk to elm") == ["C.b", "R.gate"]
    both = started(game, "storm is true", "fair is true")
    assert refused_by(both, "Cats walk to elm") == ["C.b", "C.c", "R.gate"]


def test_a_refusal_cites_an_override_only_if_that_made_the_difference(towns, card):
    game = towns(card("a", 1, "s.fair"), card("b", 3, "s.storm", ", beats=a"))
    both = started(game, "fair is true", "storm is true")
    assert refused_by(both, "Cats walk to ash") == ["C.b", "R.toll"]
    poor = started(game, "fair is true", "coins for cats is 0")
    assert refused_by(poor, "Cats walk to ash") == ["R.toll"]


def test_ask_names_the_exception_that_a_move_needs(towns):
    game = towns(FLY)
    game.write("game.txt", "the standard setup")

    def asked(move):
        ran = game.run("ask", "game.txt", "--move", move, "--format", "json")
        return json.loads(ran.output)["results"]

    needed, spare = asked("Birds walk to elm"), asked("Birds walk to ash")
    assert (needed["exceptions"], spare["exceptions"]) == (["C.a"], [])
    assert "R.gate" in spare["restrictions_met"]
    assert "R.gate" not in needed["restrictions_met"]


def test_an_override_builds_on_those_that_it_beats(towns, card):
    less = card("b", "toll(s, side, to) - 1", "s.storm", ", beats=a", ", side: Side, to: Town")
    game = towns(card("a", 5, "s.fair"), less)
    weather = [(), ("fair is true",), ("storm is true",), ("fair is true", "storm is true")]
    assert [toll_paid(game, *each) for each in weather] == [2, 5, 1, 4]


def test_an_answer_of_zero_applies(towns, card):
    assert toll_paid(towns(card("a", 0, "True"))) == 0


def test_triggers_run_after_the_effect_in_the_order_of_their_clauses(towns):
    assert score_after_a_walk(towns(ADD, DOUBLE)) == 1


def test_a_trigger_can_wait_for_another(towns):
    assert score_after_a_walk(towns(ADD, DOUBLE.replace("Walk", "Walk, after=add"))) == 2


def test_a_trigger_follows_a_rule_with_its_arguments(towns):
    tithe = '@trigger("C.a", pay)\ndef tithe(s: Table, coins: int) -> None:\n    s.score += coins'
    assert score_after_a_walk(towns(tithe)) == 2


@pytest.mark.parametrize(
    ("draft", "code", "tolls"),
    [
        ('repeal = ["C.a"]', "", [2, 2, 2]),
        ('withdraw = ["C.a"]', "", [2, 2, 2]),
        ('repeal = ["C.a"]', '@overrides("C.a", toll)\ndef new(s):\n    return 7', [7, 7, 7]),
        ("", "@replaces(toll)\ndef dear(s, who, where):\n    return 4", [4, 5, 5]),
        ("", "@replaces(a)\ndef new(s, side, to):\n    return a(s, side, to) or 6", [6, 3, 3]),
        ("", "@replaces(a)\ndef new(s, side, to):\n    return toll(s, side, to) * 4", [8, 8, 8]),
        ('[rules]\n"R.toll" = "Toll is 4"', "", [4, 5, 5]),
        ('[rules]\n"C.a" = "This doesn\'t apply if the position\'s storm is true"', "", [2, 3, 2]),
    ],
)
def test_amending_an_override_or_its_general_rule(towns, card, draft, code, tolls):
    dearer = card("a", "toll(s, side, to) + 1", "s.fair", "", ", side: Side, to: Town")
    game = towns(dearer, draft=draft, code=code)
    weather = [(), ("fair is true",), ("fair is true", "storm is true")]
    assert [toll_paid(game, *each) for each in weather] == tolls


@pytest.mark.parametrize(
    ("draft", "may_enter"),
    [
        ('repeal = ["C.a"]', []),
        ('repeal = ["R.gate"]', ["Cats", "Birds"]),
        ('[rules]\n"R.gate" = "This doesn\'t apply if the side is cats"', ["Cats", "Birds"]),
        ('[rules]\n"R.gate" = "This doesn\'t apply if the destination is ash"', ["Birds"]),
        ('[rules]\n"C.a" = "This doesn\'t apply if the side is birds"', []),
    ],
)
def test_amending_a_may_or_its_guard(towns, draft, may_enter):
    moves = map(str, started(towns(FLY, draft=draft)).moves())
    assert [move.split()[0] for move in moves if "elm" in move] == may_enter


def test_amending_a_trigger(towns):
    assert score_after_a_walk(towns(ADD, draft='withdraw = ["C.b"]')) == 0


def test_a_sentence_follows_the_triggers(towns):
    draft = '[rules]\n"R.walk" = "After Walk, the position\'s score becomes 7"'
    assert score_after_a_walk(towns(ADD, draft=draft)) == 7


@pytest.mark.parametrize(
    ("decorator", "arguments", "body", "message"),
    [
        ('allows("C.a")', "s", "pass", "x is aimed at no rule"),
        ("allows(gate)", "s", "pass", "x is tied to no clause"),
        ('allows("C.a", len)', "s", "pass", "takes clause ids, the game's own rules"),
        ('allows("C.a", toll)', "s", "pass", "isn't annotated -> bool"),
        ('allows("C.a", gate, Rest)', "s", "pass", "names Rest, but no guard of that move"),
        ('allows("C.a", gate)', "s, sied", "pass", "Did you mean side?"),
        ('allows("C.a", gate)', "to: Town", "pass", "x doesn't take the position"),
        ('overrides("C.a", gate)', "s", "pass", "Lift it with @allows"),
        ('overrides("C.a", pay)', "s", "pass", "whose annotation shows no answer"),
        ('overrides("C.a", toll, is_open)', "s", "pass", "aimed at more than one thing"),
        ('overrides("C.a", toll, beats="C.b")', "s", "pass", "take the functions themselves"),
        ('overrides("C.a", toll, beats=gate)', "s", "pass", "gate is no @overrides of the same"),
        ('overrides("C.a", toll)', "s, side, to", "can_pay(s, side, to)", "on its own answer"),
        ('trigger("C.a", pay)', "s, side", "pay(s, side, 1)", "x would set itself off again"),
        ('trigger("C.a", toll)', "s", "s.score += 1", "each time that can_pay is asked"),
        ('trigger("C.a", standard)', "s", "pass", "which is marked @setup"),
    ],
)
def test_a_mistake_is_refused_at_its_line(towns, decorator, arguments, body, message):
    ran = towns(f"@{decorator}\ndef x({arguments}):\n    {body}").run("steps", "towns")
    assert ran.status == 2
    assert message in ran
    assert "play.py:65" in ran


def test_a_may_is_refused_if_another_rule_would_ask_its_guard_without_it(towns):
    stuck = '@guard("R.turn", Rest)\ndef stuck(s: Table):\n    return not gate(s, Town.ELM)'
    ran = towns(FLY, stuck).run("steps", "towns")
    assert ran.status == 2
    assert "fly couldn't lift gate where that is asked by stuck" in ran


@pytest.mark.slow
def test_mutation_credits_the_overrides_own_clause(towns, card):
    game = towns(FLY, card("b", 1, "s.fair"))
    steps = 'Given the standard setup\nThen "Birds walk to elm" is legal'
    game.write("features/towns/a.feature", f"Feature: F\n@C.a\nScenario: S\n{steps}")
    ran = game.run("mutate", "towns", "C", "--jobs", "1", "--format", "json")
    assert '"subject": "b"' in ran
    assert '"subject": "fly"' in ran
    assert '"subject": "toll"' not in ran
