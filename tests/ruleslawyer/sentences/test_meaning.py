"""Each sentence is held to Python that was written from its words alone."""

import pytest

from ruleslawyer import RuleSet
from ruleslawyer._checked.front_end import checked
from ruleslawyer._engine.rulebook import Selection


def count(s, h, colours="blue red neutral", ranks="civilian soldier"):
    return sum(s.units[h, c, r] for c in colours.split() for r in ranks.split())


def foe(colour):
    return {"blue": "red", "red": "blue"}.get(colour, "")


def named(rules, s, kind):
    return [move for move in rules.moves(s) if type(move).__name__ == kind]


def near(s, h):
    return s.board.near[h]


MARCH = {
    "the destination is Dirty and it is Winter": lambda s, m: (
        s.marker[m.to] == "dirty" and s.season == "winter"
    ),
    "the destination is ice or the origin is not clean": lambda s, m: (
        s.ice[m.to] or s.marker[m.origin] != "clean"
    ),
    "the destination is snow and (the origin is ice or it is Summer)": lambda s, m: (
        not s.ice[m.to] and (s.ice[m.origin] or s.season == "summer")
    ),
    "not the destination is empty": lambda s, m: count(s, m.to) or s.stockpiles[m.to],
    "the destination isn't Dirty or Dead": lambda s, m: s.marker[m.to] == "clean",
    "the destination is neither Dirty nor ice": lambda s, m: (
        s.marker[m.to] != "dirty" and not s.ice[m.to]
    ),
    "the destination is Dirty, Dead or ice": lambda s, m: s.marker[m.to] != "clean" or s.ice[m.to],
    "the destination is not ice or not Dirty": lambda s, m: (
        not s.ice[m.to] or s.marker[m.to] != "dirty"
    ),
    "the origin is next to a soldier and is next to a stockpile": lambda s, m: (
        any(count(s, n, ranks="soldier") for n in near(s, m.origin))
        and any(s.stockpiles[n] for n in near(s, m.origin))
    ),
    "the party has more than two units": lambda s, m: m.civilians + m.soldiers > 2,
    "the origin holds a soldier": lambda s, m: count(s, m.origin, ranks="soldier") >= 1,
    "the origin holds no soldier or stockpile": lambda s, m: (
        not count(s, m.origin, ranks="soldier") and not s.stockpiles[m.origin]
    ),
    "the origin doesn't hold a stockpile": lambda s, m: not s.stockpiles[m.origin],
    "the origin holds at least two neutral civilians": lambda s, m: (
        count(s, m.origin, "neutral") >= 2
    ),
    "the destination holds at most 1 unit": lambda s, m: count(s, m.to) <= 1,
    "the origin holds exactly 3 units": lambda s, m: count(s, m.origin) == 3,
    "the origin holds fewer than 3 friendly units": lambda s, m: count(s, m.origin, m.player) < 3,
    "the destination holds more units than the origin": lambda s, m: (
        count(s, m.to) > count(s, m.origin)
    ),
    "any neighbour of the origin holds an enemy soldier": lambda s, m: any(
        count(s, n, foe(m.player), "soldier") for n in near(s, m.origin)
    ),
    "the origin is not next to an enemy unit": lambda s, m: (
        not any(count(s, n, foe(m.player)) for n in near(s, m.origin))
    ),
    "the destination is next to a Dirty hex": lambda s, m: any(
        s.marker[n] == "dirty" for n in near(s, m.to)
    ),
    "every neighbour of the destination is snow": lambda s, m: (
        not any(s.ice[n] for n in near(s, m.to))
    ),
    "no neighbour of the origin is Dirty or Dead": lambda s, m: all(
        s.marker[n] == "clean" for n in near(s, m.origin)
    ),
    "any neighbour of the origin is ice and holds a civilian": lambda s, m: any(
        s.ice[n] and count(s, n, ranks="civilian") for n in near(s, m.origin)
    ),
    "at least 2 neighbours of the origin are Dirty": lambda s, m: (
        sum(s.marker[n] == "dirty" for n in near(s, m.origin)) >= 2
    ),
    "no hex is Dead": lambda s, m: "dead" not in s.marker.values(),
    "it is turn 3": lambda s, m: s.turn == 3,
    "it is turn 4 or later": lambda s, m: s.turn >= 4,
    "the player has 1 action left": lambda s, m: s.actions_taken == 3,
    "the player is Red": lambda s, m: m.player == "red",
    "the party holds a stockpile": lambda s, m: m.stockpiles > 0,
    "the position's stockpiles for the origin is at least 1": lambda s, m: s.stockpiles[m.origin],
}


@pytest.mark.parametrize("condition", MARCH)
def test_a_restriction_forbids_just_what_it_says(meltwater_rules, amended, positions, condition):
    rules, outcomes = amended(f"March is forbidden if {condition}"), set()
    for s in positions[::3]:
        for move in named(meltwater_rules, s, "March")[::4]:
            is_meant = bool(MARCH[condition](s, move))
            assert bool(rules.forbidding(s, move)) == is_meant, move
            outcomes.add(is_meant)
    assert outcomes == {True, False}
    assert not checked(rules).unprovable


@pytest.mark.parametrize(
    "sentence",
    [
        "MARCH IS FORBIDDEN WHEN IT IS WINTER.",
        "If it’s Winter, then March is not allowed",
        "March is forbidden unless it is Summer",
        "You may only March if it is Summer",
        "A player cannot March when it is Winter",
        "March is allowed only if it is Summer",
        "A march action can't be taken  while it is winter",
    ],
)
def test_other_ways_to_say_it(meltwater_rules, amended, positions, sentence):
    rules = amended(sentence)
    for s in positions[::9]:
        today = named(meltwater_rules, s, "March")
        assert named(rules, s, "March") == ([] if s.season == "winter" else today)


def test_nothing_is_so_of_a_role_that_a_move_lacks(meltwater_rules, amended, positions):
    rules = amended("Threaten is forbidden if the destination is not Dead")
    left = [move for s in positions for move in named(rules, s, "Threaten")]
    assert left and all(move.to is None for move in left)


def test_numbers_are_altered_in_order_and_stop_at_zero(meltwater_rules, amended, positions):
    rules = amended(
        "Support is 0 if the hex holds at least 4 units",
        "Support is 2 less if any neighbour of the hex holds an enemy soldier",
        "Support is 1 more if the hex is ice",
    )
    support = next(rule for rule in meltwater_rules.sources if rule.name == "support")
    for s in positions[::5]:
        for h, colour in {key[:2] for key in s.units}:
            meant = 0 if count(s, h) >= 4 else meltwater_rules.function(support)(s, h, colour)
            if any(count(s, n, foe(colour), "soldier") for n in near(s, h)):
                meant = max(0, meant - 2)
            assert rules.function(support)(s, h, colour) == meant + s.ice[h]


def test_a_parameter_can_depend_on_the_position(amended):
    rules = amended("Actions per turn is 1 if it is Winter", clause="ACTION.limit")
    for setup, phase in (("summer", "action"), ("winter", "doomsday")):
        game = rules.start(setup)
        game.arrange("it is turn 3")
        game.play("card 1 is drawn")
        game.play(next(move for move in game.moves() if type(move).__name__ == "March"))
        assert game.position.phase == phase


def test_a_consequence_follows_the_move(meltwater_rules, amended, positions):
    rules = amended(
        "After March, if the origin is clean, the origin becomes Dirty",
        "After March, if the destination was empty, the destination gains 2 friendly civilians",
    )
    seen = set()
    for s in positions[::3]:
        for move in named(rules, s, "March")[::7]:
            meant = meltwater_rules.after(s, move)
            if s.marker[move.origin] == "clean":
                meant.marker[move.origin] = type(s.marker[move.origin]).DIRTY
            if not count(s, move.to) and not s.stockpiles[move.to]:
                seen.add(gained := min(2, s.supply[move.player, "civilian"]))
                meant.units[move.to, move.player, "civilian"] += gained
                meant.supply[move.player, "civilian"] -= gained
            assert rules.after(s, move) == meant
    assert seen >= {0, 2}


def test_a_role_is_settled_before_the_move_passes_the_turn_on(amended):
    game = amended("After Draw, the enemy loses the game").start()
    game.play("card 1 is drawn")
    assert game.position.winner == "blue"


def test_an_exception_gives_way_only_where_it_says(amended, positions):
    rules = amended("This doesn't apply if the origin holds a soldier", clause="MARCH.dead-hex")
    onto_dead = [
        (s, move)
        for s in positions
        for move in named(rules, s, "March")
        if move.civilians and s.marker[move.to] == "dead"
    ]
    assert onto_dead and all(count(s, move.origin, ranks="soldier") for s, move in onto_dead)


def test_an_exception_reaches_the_restrictions_that_ask_about_it(amended):
    rules = amended("This doesn't apply if the origin is Dirty", clause="FLEE.room")
    game = type(rules.start())(rules)
    for line in ("a blank 1 by 2 board", "A1 holds 3 blue civilians", "A2 holds 2 blue civilians"):
        game.arrange(line)
    game.arrange("it is Blue's Starvation Phase")
    assert [str(m) for m in game.moves() if not m.resigns] == ["a blue civilian dies in A1"]
    game.arrange("A1 is Dirty")
    assert [str(m) for m in game.moves() if not m.resigns] == [
        "a blue civilian flees from A1 to A2"
    ]
    assert not checked(rules).unprovable


def test_an_exception_for_one_move_leaves_the_others(meltwater_rules, amended, positions):
    rules = amended("This doesn't apply to Flee", clause="STARVATION.next-door")
    more = {
        type(m).__name__ for s in positions for m in {*rules.moves(s)} ^ {*meltwater_rules.moves(s)}
    }
    assert more == {"Flee"}


def test_an_exception_for_one_move_takes_nothing_away(meltwater_rules, amended, positions):
    rules = amended("This doesn't apply to Defect", clause="STARVATION.empty-hex")
    assert all({*meltwater_rules.moves(s)} <= {*rules.moves(s)} for s in positions)


@pytest.mark.parametrize("other", ["FLEE.friends", "DEFECT.flee-first"])
def test_two_exceptions_that_reach_one_rule(meltwater_rules, tmp_path, positions, other):
    lines = (
        f'"{id}" = "This doesn\'t apply if the unit is a soldier"' for id in ("FLEE.room", other)
    )
    head = 'game = "meltwater"\ntitle = "Two"\nkind = "change"\nclauses = "FLEE.room"\n[rules]\n'
    (tmp_path / "two.toml").write_text(head + "\n".join(lines))
    rules = RuleSet.of(meltwater_rules.book, Selection((str(tmp_path / "two.toml"),)))
    changed = {m for s in positions for m in {*rules.moves(s)} ^ {*meltwater_rules.moves(s)}}
    assert {move.rank for move in changed} == {"soldier"}


def test_ending_the_phase_spares_the_next_player(amended):
    game = amended("After March, your Action Phase ends").start()
    game.play("card 1 is drawn")
    game.arrange("Blue has taken 3 actions")
    game.play(next(move for move in game.moves() if type(move).__name__ == "March"))
    assert (game.position.active, game.position.phase) == ("red", "action")


def test_a_number_can_depend_on_the_move_that_asks_for_it(meltwater_rules, amended):
    rules = amended("Flight cargo is 2 if the unit is a soldier", clause="FLEE.stockpile")
    game = type(rules.start())(rules)
    for line in (
        "a blank 1 by 2 board",
        "A1 holds 6 blue civilians, 1 blue soldier and 3 stockpiles",
        "A2 holds 1 blue civilian",
        "it is Blue's Starvation Phase",
    ):
        game.arrange(line)
    flights = {(move.rank, move.stockpiles) for move in named(rules, game.position, "Flee")}
    assert flights == {("civilian", 0), ("civilian", 1), *(("soldier", n) for n in range(3))}
    assert not checked(rules).unprovable


@pytest.mark.parametrize(("step", "is_excepted"), [(1, True), (-1, False)])
def test_an_exception_reaches_only_the_restrictions_before_it(
    amended, positions, step, is_excepted
):
    sentences = [
        "March is forbidden if the destination is ice",
        "This doesn't apply if it is turn 3",
    ]
    rules = amended(*sentences[::step], clause="MARCH.dead-hex")
    onto_ice = {s.turn for s in positions for m in named(rules, s, "March") if s.ice[m.to]}
    assert onto_ice == ({3} if is_excepted else set())
