"""What a proof takes for granted is checked. A game that departs from it plays, and says why."""

import pytest

PLAY = "rules/toy/play.py"
GAME = """
Side = StrEnum("Side", "north south")
PRICES = {Side.north: 1, Side.south: 1}
class State(Position):
    gold: dict[Side, int]
    pawn: Hex
    # members
class Spend(Move, clause="R.a", says="{side} spends"):
    side: Side
    # move
class Rest(Move, clause="R.a", says="all rest"):
    pass
# constants
@setup("R.a")
def standard():
    s = State(Board.rectangle(1, 3))
    # setup
    return s
@guard("R.a", Spend)
def affordable(s, side):
    return s.gold[side] >= PRICES[side]
@effect("R.a", Spend)
def spend(s, side):
    s.gold[side] -= PRICES[side]
@effect("R.a", Rest)
def rest(s):
    s.over = True
@invariant("R.a")
def solvent(s):
    return min(s.gold.values()) >= 0 and s.pawn not in s.board.near[s.pawn]
"""


def test_the_game_itself_is_proved(toy):
    assert "3 proved" in toy(GAME).run("prove", "toy")


@pytest.mark.parametrize(
    ("where", "code", "says"),
    [
        ("setup", "s.gold[Side.north] = random.Random().randrange(1)", "Random() with no seed"),
        ("setup", "s.gold[Side.north] = int(random.random() > 2)", "varies from run to run"),
        ("setup", "import time; s.gold[Side.north] = int(time.time() < 0)", "it uses time"),
        ("setup", "s.gold[next(iter({*Side}))] = 1", "the order of a set"),
        ("constants", "PRICES[random.choice([*Side])] = 1", "draws random numbers as it is loaded"),
        ("setup", "s.gold = {Side.south: 0, Side.north: 0}", "all its keys in order"),
        ("setup", "s.gold = {Side.south: 0}", "without an entry for each of its keys"),
        ("setup", "s.board = Board(s.board.hexes); s.board.near[s.pawn] = ()", "been altered"),
        ("setup", "s.board = type('Ring', (Board,), {})(s.board.hexes)", "methods of its own"),
        ("setup", "prices = PRICES; prices.update({Side.north: 0})", "may change as it runs"),
        (
            "constants",
            "DECK = (n for n in [1] * 9999 + [-1])\nclass Top(Enum):\n    CARD = 1\n"
            "    @property\n    def price(self): return next(DECK)\n"
            'class Draw(Move, clause="R.a", says="draw"): pass\n'
            '@effect("R.a", Draw)\ndef draw(s):\n    s.gold[Side.north] += Top.CARD.price\n'
            "    s.over = True",
            "a generator object",
        ),
        ("members", "def copy(self): return super().copy()", "State defines copy"),
        ("members", "def __setattr__(s, *a): super().__setattr__(*a)", "defines __setattr__"),
        ("move", "def __post_init__(self): pass", "Spend defines __post_init__"),
        (
            "constants",
            '@guard("R.a", Rest, provable=False)\ndef late(s):\n'
            "    if s.gold[Side.north] > 999:\n        PRICES[Side.north] = -1\n    return True",
            "may change as it runs",
        ),
    ],
)
@pytest.mark.slow
def test_a_departure_costs_the_proof_but_not_the_game(toy, where, code, says):
    game = toy(GAME.replace(f"# {where}", code))
    done = game.run("prove", "toy")
    assert (says in done, done.status < 2) == (True, True), done.output
    assert "\nproved       solvent" not in f"\n{done.output}"
    game.load().start().play("all rest")


@pytest.mark.parametrize(
    ("where", "code"),
    [
        ("setup", "s.gold[Side.north] = random.Random(4).randrange(9)"),
        ("setup", "random.seed(4); s.gold[Side.north] = random.randrange(9)"),
        ("setup", "prices = dict(PRICES); prices[Side.north] = 2"),
        ("setup", "s.gold = dict.fromkeys(Side, 2)"),
        ("members", "def wealth(self): return sum(self.gold.values())"),
    ],
)
def test_what_only_looks_like_one_costs_nothing(toy, where, code):
    assert "3 proved" in toy(GAME.replace(f"# {where}", code)).run("prove", "toy")


LATE = """
import heapq
from dataclasses import field
@dataclass
class Stall:
    price: int
    def raise_it(self): self.price += 1
STALLS, QUEUE = (Stall(1),), {{1: [1]}}
def grow(queue): queue.append(2)
@guard("R.a", Rest, provable=False)
def late(s):
    if s.gold[Side.north] > 999:
        {}
    return True
@invariant("R.a")
def steady(s):
    return STALLS[0].price == len(QUEUE[1]) and s.pawn not in s.board.near[s.pawn]
"""


@pytest.mark.parametrize(
    ("line", "is_harmless"),
    [
        ("for stall in STALLS: stall.price += 1", False),
        ("STALLS[0].raise_it()", False),
        ("grow(QUEUE[1])", False),
        ("heapq.heappop(QUEUE[1])", False),
        ("todo = QUEUE[1]; todo += [4]", False),
        ("QUEUE.get(1).append(3)", False),
        ("s.board.near[s.pawn] = (s.pawn,)", False),
        ("todo, seen = [*QUEUE[1]], set(s.board.near); seen.add(todo.pop())", True),
        ("todo = list(QUEUE[1]); heapq.heappush(todo, STALLS[0].price); todo += [1]", True),
        ("s.gold[Side.north] = STALLS[0].price", True),
    ],
)
def test_a_guard_that_opts_out_may_change_only_what_is_its_own(toy, line, is_harmless):
    done = toy(GAME + LATE.format(line)).run("prove", "toy", "steady")
    assert ("1 proved" in done, done.status) == (is_harmless, 0), done.output


DIE = """
import itertools
TURNS = itertools.cycle([1, 1, 2])
@dataclass
class Die:
    rolled: int = 0
    @property
    def face(self):
        {}
DIE = Die()
@fact("R.a")
def steady(s):
    return s.gold[Side.north] < 999 or DIE.face == DIE.face
"""


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("return random.randint(1, 6)", "whose class uses random"),
        ("return next(TURNS)", "moves on each time"),
        ("self.rolled += 1; return self.rolled", "whose class changes data"),
        ("from toy.play import PRICES; return len(PRICES)", "whose class uses toy"),
        ("faces = [1]; faces.append(self.rolled); return sum(faces)", "1 proved"),
    ],
)
def test_a_property_is_a_constant_only_if_it_is_steady(toy, body, says):
    done = toy(GAME + DIE.format(body)).run("prove", "toy", "steady")
    assert (says in done, "1 proved" in done) == (True, says == "1 proved"), done.output


READS_IT = """
from collections import deque
from dataclasses import field
{}
@guard("R.a", Rest, provable=False)
def late(s):
    return s.gold[Side.north] < 999 or {}
"""


@pytest.mark.parametrize(
    ("code", "test", "edit"),
    [
        (
            "@dataclass\nclass Shop:\n    stock: list = field(default_factory=lambda: [7])",
            "Shop().stock == [1]",
            ("[7]", "[1]"),
        ),
        (
            "@dataclass\nclass Shop:\n    n: int = field(compare=True)",
            "Shop(1) == Shop(2)",
            ("compare=True", "compare=False"),
        ),
        ("def cost(): pass\ncost.most = 7", "cost.most == 1", ("most = 7", "most = 1")),
        ("LAST = deque([1], 7)", "LAST.maxlen == 1", ("], 7", "], 1")),
        ("class Card: pass\n# more", "Card.__subclasses__()", ("# more", "class Ace(Card): pass")),
        (
            "N = 7\ndef n():\n    from toy.play import N\n    return N",
            "n() == 1",
            ("N = 7", "N = 1"),
        ),
    ],
)
def test_diff_sees_an_edit_to_anything_that_a_rule_can_read(toy, commit, code, test, edit):
    game = toy(GAME + READS_IT.format(code, test))
    commit()
    game.edit(PLAY, *edit)
    done = game.run("diff", "HEAD")
    assert (done.status, "no effect" in done) == (1, False), done.output


def test_a_field_with_no_starting_value_is_refused_at_its_class(toy):
    done = toy(GAME.replace("# members", "cards: bytes")).run("prove", "toy")
    assert (done.status, "play.py:11: State.cards has a type" in done) == (2, True), done.output


@pytest.mark.parametrize("line", ["prove toy", "check"])
def test_every_reason_is_given_at_once(toy, line):
    code = GAME.replace("# move", "def __post_init__(self): pass")
    code = code.replace("s.over = True", "s.over = PRICES[Side.north] > 0")
    done = toy(code.replace("# setup", "PRICES[Side.south] = 2")).run(*line.split())
    assert "Spend defines __post_init__" in done
    assert done.output.count("The prover can't follow") >= 3


def test_nothing_is_untouched_while_a_setup_varies(toy):
    code = GAME.replace("# setup", "random.random()")
    game = toy(code, draft_code="@replaces(rest)\ndef same(s):\n    rest(s)")
    done = game.run("errata", "toy", "draft.toml")
    assert (done.status, "Verdict undecided" in done, "Untouched" in done) == (1, True, False)


def test_a_count_that_nothing_bounds_is_listed_to_a_stated_limit(toy):
    game = toy(GAME.replace('spends"):', 'spends {n}"):').replace("# move", "n: int"))
    game.edit(PLAY, "# setup", "s.gold[Side.north] = 1")
    assert max(getattr(move, "n", 0) for move in game.load().start().moves()) == 999
    done = game.run("prove", "toy")
    assert "No guard gives Spend.n a bound that can be derived" in done
    assert "\nproved       solvent" in done.output


def test_a_move_that_changes_only_in_a_variant_is_not_untouched(toy):
    variant = {
        "errata/toy/hired.toml": 'game="toy"\ntitle="H"\nkind="variant"\nclauses=["R.a"]',
        "errata/toy/hired.py": (
            'from toy.play import *\n@guard("R.a", Rest)\ndef paid(s):\n'
            "    return affordable(s, Side.north)"
        ),
    }
    dearer = "@replaces(affordable)\ndef dearer(s, side):\n    return s.gold[side] > 1"
    game = toy(GAME, draft_code=dearer, kind="change", files=variant)
    done = game.run("errata", "toy", "draft.toml")
    assert "may differ only in a variant: Rest (--with hired)" in done
    assert "Untouched" not in done


LIMIT = """
MOST, LIMITED = parameter("most"), parameter("limited")
class State(Position):
    tents: int
class Pitch(Move, clause="R.a", says="a tent is pitched"):
    pass
@setup("R.a")
def standard():
    return State()
@rule("R.a")
def most(s):
    return MOST
@guard("R.a", Pitch)
def has_room(s):
    return s.tents < most(s) or not LIMITED
@effect("R.a", Pitch)
def pitch(s):
    s.tents += 1
@invariant("R.a")
def within_room(s):
    return s.tents <= most(s) or not LIMITED
"""
MORE = "@replaces(most)\ndef other(s):\n    return {}"


@pytest.mark.parametrize(
    ("draft", "code", "status", "says"),
    [
        ("[set]\nmost = 3", "", 0, "3 survive, proved (within-room with the new numbers)"),
        ("", MORE.format(1), 0, "3 survive, proved Scenarios"),
        ("", MORE.format(3), 0, "2 survive, proved; within-room is restated"),
        ("[set]\nlimited = false", "", 1, "It restates within-room"),
        ('waives = ["within-room"]\n[set]\nlimited = false', "", 0, "within-room is waived"),
    ],
)
@pytest.mark.slow
def test_only_an_invariant_that_means_the_same_survives(toy, draft, code, status, says):
    game = toy(LIMIT, {"most": 2, "limited": "true"}, draft, code, "change")
    done = game.run("errata", "toy", "draft.toml")
    assert (done.status, says in done) == (status, True), done.output


def test_a_move_that_raises_in_a_counterexample_leaves_the_other_verdicts(toy):
    effect = "s.over = True\n    s.pawn = s.board.near[s.pawn][0]"
    promise = '@promise("R.a", Rest)\ndef goes_on(before, s):\n    return not s.over\n'
    done = toy(GAME.replace("s.over = True", effect) + promise).run("prove", "toy")
    assert (done.status, "no-errors" in done, "this code raised" in done) == (1, True, False)
