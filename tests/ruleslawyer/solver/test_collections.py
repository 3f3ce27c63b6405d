"""The formulas for sets and lists give what CPython gives. `--programs 2000` compares more."""

from collections import Counter
from random import Random

import pytest

from ruleslawyer._authoring.position import NO_BOARD, entries_of, fields_of, fill
from ruleslawyer._checked import collection_changes
from ruleslawyer._engine.claims import mistyped
from ruleslawyer._solver import ranked
from ruleslawyer._solver import terms as t
from ruleslawyer._solver.choices import chosen_in
from ruleslawyer._solver.fixed_board import Evaluation, on_this_board
from ruleslawyer._solver.transition import Logic
from ruleslawyer._solver.values import decoded

from .collection_programs import WORLD, program
from .holding import Disagreement, Endless, patience, random_move, read, require


@pytest.fixture
def hold(campsite):
    for path in (campsite.root / "rules/campsite").glob("*.py"):
        path.unlink()

    def held(seeds):
        campsite.write("rules/campsite/__init__.py", "\n".join([WORLD, *map(program, seeds)]))
        rules, counts = campsite.load(), Counter()
        for seed, kind in zip(seeds, rules.kinds, strict=True):
            try:
                counts.update(outcomes(rules, kind, Random(seed)))
            except Exception as error:
                error.add_note(program(seed))
                raise
        return counts

    return held


def random_position(rules, random):
    s = rules.blank(NO_BOARD)
    for field in fields_of(type(s)).values():
        for whole in field.wholes(NO_BOARD):
            if field.collection:
                things = field.keys[-1].values(NO_BOARD)
                whole.set(s, field.collection(random.sample(things, random.randint(0, 3))))
            else:
                whole.set(s, random.choice(field.kind.values(NO_BOARD) or range(-2, 3)))
    return s


def outcomes(rules, kind, random):
    logic, [effect] = Logic(rules), rules.effects[kind]
    if logic.form._root(effect, kind).refusals:
        yield "refused"
        return
    unknown, entries = logic.move(kind), [*entries_of(rules.blank(NO_BOARD))]
    terms = [unknown.possible, unknown.raises, *(read(unknown.after, e) for e in entries)]
    terms = on_this_board(terms, NO_BOARD)
    for _ in range(12):
        s, move = random_position(rules, random), random_move(kind, NO_BOARD, random)
        possible, raises, *codes = map(Evaluation(s, chosen_in(move)), terms)
        require(possible, f"{move} is taken to be impossible.")
        try:
            with patience():
                after = rules.after(s, move)
        except (LookupError, ValueError, TypeError, RuntimeError, Endless):
            after = None
        if not after or mistyped(after):
            require(raises, f"Python fails on {move!r} in {vars(s)}, and the formula doesn't.")
            yield "failed in both"
        elif raises:
            yield "over-reported"  # as when a list holds a card twice on the way
        else:
            found = rules.blank(NO_BOARD)
            fill(found, {e: decoded(e.field.kind, n) for e, n in zip(entries, codes, strict=True)})
            require(found == after, f"{move!r} in {vars(s)}: {vars(after)}, not {vars(found)}")
            yield "equal"


@pytest.mark.slow
def test_generated_effects_agree_with_cpython(hold, request):
    first, total = map(request.config.getoption, ("--program-seed", "--programs"))
    starts = range(first, first + total, 40)
    counts = sum((hold(range(start, start + 40)) for start in starts), Counter())
    assert counts["equal"] > 10 * counts["over-reported"]
    assert counts["equal"] > 3 * total


@pytest.mark.slow
@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [
        (ranked.Ranked, "reversed", lambda self: self),
        (ranked.Ranked, "length", property(lambda self: t.ONE)),
        (collection_changes, "check_kept", lambda *_: None),
        (collection_changes, "check_run_through", lambda *_: None),
    ],
)
def test_a_planted_fault_is_caught(hold, monkeypatch, owner, name, fault):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(Disagreement):
        for start in range(0, 600, 40):
            hold(range(start, start + 40))
