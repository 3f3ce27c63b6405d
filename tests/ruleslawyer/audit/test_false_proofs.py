"""Small games, as a newcomer might write them, that invite a false "proved" or "no effect"."""

import random
from dataclasses import dataclass, field

import pytest

from ruleslawyer._checked import closure, constants, digests, expressions, front_end, operators
from ruleslawyer._code import constant_snapshot
from ruleslawyer._compare import compare
from ruleslawyer._proofs.obligations import ObligationResult

DRAFT = "errata toy draft.toml"
START = """
@setup("R.a")
def standard():
    return State()
"""
SHOP = f"""
class State(Position):
    gold: int = 3
class Buy(Move, clause="R.a", says="a map is bought"):
    pass
{START}"""


@dataclass
class Case:
    command: str
    status: int
    says: str
    code: str
    files: dict = field(default_factory=dict)
    edit: tuple = ()  # made after a commit
    audit_catches: bool = True


CASES = {
    "a comprehension sets a name twice": Case(
        DRAFT,
        1,
        "Count can have a different outcome",
        """
class State(Position):
    pawn: Hex
    ways: int
class Count(Move, clause="R.a", says="paths are counted"):
    pass
@setup("R.a")
def standard():
    return State(Board.rectangle(2, 2))
@rule("R.a")
def paths(s):
    near = s.board.near
    return len([z for x in near[s.pawn] for y in near[x] if y != x for z in near[y]])
@effect("R.a", Count)
def count(s):
    s.ways, s.over = paths(s), True
""",
        {
            "draft_code": """
@replaces(paths)
def shorter(s):
    near = s.board.near
    return len([x for x in near[s.pawn] for y in near[x] if y != x for x in near[y]])
"""
        },
    ),
    "a count's bound is respelt": Case(
        "odds toy die --with draft.toml",
        0,
        "7/2",
        f"""
class State(Position):
    pips: int
class Roll(Move, clause="R.a", says="a {{pips}} is rolled", chance=True):
    pips: int
{START}
@guard("R.a", Roll)
def rolling(s, pips):
    return pips > 0 and not s.over
@guard("R.a", Roll)
def faces(s, pips):
    return pips <= 6
@effect("R.a", Roll)
def roll(s, pips):
    s.pips, s.over = pips, True
class Die(Odds):
    "One roll."
    def tally(self, game):
        return dict(pips=game.position.pips)
""",
        {"draft_code": "@replaces(faces)\ndef both_ends(s, pips):\n    return 1 <= pips <= 6"},
        audit_catches=False,
    ),
    "a constant's property is edited": Case(
        "diff HEAD",
        1,
        "a different outcome: Buy",
        f"""{SHOP}
class Ware(NamedTuple):
    worth: int
    @property
    def price(self):
        return self.worth + 1
MAP = Ware(1)
@effect("R.a", Buy)
def buy(s):
    s.gold, s.over = s.gold - MAP.price, True
""",
        edit=("worth + 1", "worth + 2"),
    ),
    "a rule that only a variant calls is edited": Case(
        "diff HEAD",
        1,
        "a different outcome: Buy (--with taxed)",
        f"""{SHOP}
@rule("R.a")
def tax(s):
    return 1
@effect("R.a", Buy)
def buy(s):
    s.over = True
""",
        {
            "files": {
                "errata/toy/taxed.toml": 'game="toy"\ntitle="T"\nkind="variant"\nclauses=["R.a"]',
                "errata/toy/taxed.py": (
                    "from toy.play import *\n@replaces(buy)\ndef taxed(s):\n"
                    "    buy(s)\n    s.gold -= tax(s)"
                ),
            }
        },
        edit=("return 1", "return 2"),
        audit_catches=False,
    ),
    "a draft alters a shared object": Case(
        DRAFT,
        2,
        "This code changes toy.play.PRICES itself",
        f"""{SHOP}
@dataclass
class Prices:
    map: int = 2
PRICES = Prices()
@effect("R.a", Buy)
def buy(s):
    s.gold, s.over = s.gold - PRICES.map, True
""",
        {"draft_code": "PRICES.map = 3\n@replaces(buy)\ndef same(s):\n    buy(s)"},
    ),
    "a field is a Flag": Case(
        DRAFT,
        1,
        "Chop becomes legal in some positions",
        """
class Land(Flag):
    WOOD = auto()
    HILL = auto()
class State(Position):
    land: Land
class Chop(Move, clause="R.a", says="wood is chopped"):
    pass
@setup("R.a")
def standard():
    s = State()
    s.land = Land.WOOD | Land.HILL
    return s
@guard("R.a", Chop)
def wooded(s):
    return s.land is Land.WOOD
@effect("R.a", Chop)
def chop(s):
    s.over = True
""",
        {"draft_code": "@replaces(wooded)\ndef no_hill(s):\n    return s.land is not Land.HILL"},
        audit_catches=False,  # the prover stops with an error, so there is no verdict to audit
    ),
    "an invariant calls a repealed guard": Case(
        DRAFT,
        1,
        "It restates never-in-debt",
        f"""{SHOP}
@guard("R.a", Buy)
def has_gold(s):
    return s.gold > 0
@effect("R.a", Buy)
def buy(s):
    s.gold -= 1
    s.over = s.gold < -2
@invariant("R.a")
def never_in_debt(s):
    return has_gold(s) or s.gold == 0
""",
        {"draft": 'repeal = ["R.a"]', "kind": "change"},
        audit_catches=False,
    ),
    "a list is used as a key": Case(
        "prove toy",
        0,
        "can't follow a list as a key: `s.stock[key]`",
        f"""
class State(Position):
    stock: dict[tuple[bool, bool], int]
class Buy(Move, clause="R.a", says="a map is bought"):
    pass
{START}
@effect("R.a", Buy)
def buy(s):
    key = [True, s.over]
    s.stock[key] += 1
""",
    ),
    "an effect that opts out breaks a type": Case(
        "prove toy",
        0,
        "not proved always-a-king",
        """
class State(Position):
    king: Hex
    weeks: int
class Wait(Move, clause="R.a", says="a week passes"):
    pass
@setup("R.a")
def standard():
    return State(Board.rectangle(1, 2))
@effect("R.a", Wait, provable=False)
def wait(s):
    s.weeks += 1
    s.king = None if s.weeks >= 30 else s.king
@fact("R.a")
def always_a_king(s):
    return s.king in s.board.hexes
""",
    ),
    "a field is a property": Case(
        "check",
        1,
        "never-ends is broken",
        f"""
class State(Position):
    score: int
    @property
    def over(self):
        return self.score >= 3
class Score(Move, clause="R.a", says="a point is scored"):
    pass
{START}
@effect("R.a", Score)
def score(s):
    s.score += 1
@invariant("R.a")
def never_ends(s):
    return not s.over
""",
    ),
    "a setup fills in a constant": Case(
        DRAFT,
        1,
        "can't follow PRICES, which the game's code may change as it runs",
        """
PRICE, PRICES = parameter("price"), {True: 0}
class State(Position):
    gold: int = 3
class Buy(Move, clause="R.a", says="a map is bought"):
    pass
@setup("R.a")
def standard():
    PRICES[True] = PRICE
    return State()
@effect("R.a", Buy)
def buy(s):
    s.gold, s.over = s.gold - PRICES[True], True
""",
        {"numbers": {"price": 2}, "draft": "[set]\nprice = 9"},
    ),
    "a setup is random": Case(
        "prove toy",
        1,
        "The standard setup varies from run to run",
        """
class State(Position):
    gold: int
class Rest(Move, clause="R.a", says="all rest"):
    pass
@setup("R.a")
def standard():
    s = State()
    s.gold = random.randint(-1, 4)
    return s
@effect("R.a", Rest)
def rest(s):
    s.over = True
@invariant("R.a")
def never_in_debt(s):
    return s.gold >= 0
""",
    ),
    "a move has a subclass": Case(
        "check",
        1,
        "BuyDear is a subclass of Buy, but inherits none of its guards or promises",
        f"""{SHOP}
class BuyDear(Buy, clause="R.a", says="a dear map is bought"):
    pass
@effect("R.a", Buy)
def buy(s):
    s.over = True
@effect("R.a", BuyDear)
def buy_dear(s):
    s.gold, s.over = -1, True
@promise("R.a", Buy)
def never_in_debt(before, after):
    return after.gold >= min(0, before.gold)
""",
    ),
    "a claim is in a subfolder": Case(
        "check",
        1,
        "never-in-debt is broken",
        f'{SHOP}\n@effect("R.a", Buy)\ndef buy(s):\n    s.gold, s.over = -1, True',
        {
            "files": {
                "rules/toy/claims/gold.py": (
                    "from ruleslawyer import invariant\n"
                    '@invariant("R.a")\ndef never_in_debt(s):\n    return s.gold >= 0'
                )
            }
        },
        audit_catches=False,
    ),
    "a table has a default": Case(
        "prove toy",
        1,
        "BROKEN penniless",
        f"""
class State(Position):
    gold: dict[bool, int] = {{False: 5, True: 5}}
class Rest(Move, clause="R.a", says="all rest"):
    pass
{START}
@effect("R.a", Rest)
def rest(s):
    s.over = True
@invariant("R.a")
def penniless(s):
    return not any(s.gold.values())
""",
        audit_catches=False,
    ),
    "a move differs only where the new rules go": Case(
        DRAFT,
        0,
        "Sell can have a different outcome",
        f"""
BARN = parameter("barn")
class State(Position):
    grain: int
    gold: int
class Sow(Move, clause="R.a", says="grain is sown"):
    pass
class Sell(Move, clause="R.a", says="grain is sold"):
    pass
{START}
@guard("R.a", Sow)
def has_room(s):
    return s.grain < BARN
@effect("R.a", Sow)
def sow(s):
    s.grain += 1
@effect("R.a", Sell)
def sell(s):
    s.gold, s.over = s.grain, True
@invariant("R.a")
def fits_the_barn(s):
    return s.grain <= BARN
""",
        {
            "numbers": {"barn": 2},
            "draft": "[set]\nbarn = 3",
            "kind": "change",
            "draft_code": "@replaces(sell)\ndef bonus(s):\n    sell(s)\n    s.gold += s.grain > 2",
        },
    ),
    "a chance move shares its odds": Case(
        DRAFT,
        0,
        "Hit and Miss can have different odds",
        f"""
HITS = parameter("hits")
class State(Position):
    hit: bool
class Hit(Move, clause="R.a", says="it hits", chance=True):
    pass
class Miss(Move, clause="R.a", says="it misses", chance=True):
    pass
{START}
@weight("R.a", Hit)
def faces(s):
    return HITS
@effect("R.a", Hit)
def hit(s):
    s.hit = s.over = True
@effect("R.a", Miss)
def miss(s):
    s.over = True
""",
        {"numbers": {"hits": 1}, "draft": "[set]\nhits = 5", "kind": "change"},
    ),
}


def outcome(case, toy, commit):
    game = toy(case.code, **case.files)
    if case.edit:
        commit()
        game.edit("rules/toy/play.py", *case.edit)
    return game.run(*case.command.split())


@pytest.mark.parametrize("name", CASES)
def test_it_gets_the_true_verdict(name, toy, commit):
    done = outcome(case := CASES[name], toy, commit)
    assert (done.status, case.says in done) == (case.status, True), done.output
    assert "no effect, proved" not in done
    assert "bug in ruleslawyer" not in done


@pytest.fixture
def credulous(monkeypatch):
    """The checker accepts anything, and the prover takes the short cuts that it should not."""
    for owner, name, answer in (
        (expressions, "field_fault", None),
        (expressions, "check_set_once", None),
        (constants, "enum_fault", None),
        (operators, "check_hashable", None),
        (front_end, "setup_faults", ()),
        (front_end.Checked, "claim_fault", None),
        (digests.Digests, "alteration", ""),
        (constant_snapshot.Snapshot, "altered", {}),
        (closure, "_of_class", []),
        (compare._Search, "_extend", None),
    ):
        monkeypatch.setattr(owner, name, lambda *_, answer=answer, **__: answer)
    monkeypatch.setattr(ObligationResult, "is_proof", True)
    state = random.getstate()
    random.seed(5)  # the random setup then comes out well the first time
    yield
    random.setstate(state)


@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case.audit_catches])
def test_the_audit_alone_catches_it(name, toy, commit, credulous):
    done = outcome(CASES[name], toy, commit)
    assert (done.status, "bug in ruleslawyer" in done) == (1, True), done.output
