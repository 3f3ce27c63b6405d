"""A game in everyday Python is proved as it stands, and a slip in any construct is found."""

import pytest

PLAY = "rules/toy/play.py"
MARKET = """
Seat = StrEnum("Seat", "north east south")
class Good(IntEnum):
    SALT = 1
    SILK = 3
    WOOL = 2
class Phase(Enum):
    BUYING = auto()
    TAXING = auto()
TOLL = {(Seat.north, Good.SILK): 2, (Seat.east, Good.SALT): 1}

class State(Position):
    seat: Seat
    phase: Phase
    coins: dict[Seat, int]
    stall: dict[Good, int]
    bought: int
    bank: int
class Buy(Move, clause="R.a", says="{good} is bought"):
    good: Good
class Tax(Move, clause="R.a", says="the dice show {one} and {other}", chance=True):
    one: Annotated[int, range(3)]
    other: Annotated[int, range(3)]

@setup("R.a")
def standard():
    s = State()
    s.coins, s.stall = dict.fromkeys(Seat, 4), dict.fromkeys(Good, 2)
    return s
@rule("R.a")
def price(s, good):
    return TOLL.get((s.seat, good), 0) + (2 if good > Good.WOOL else 1)
@guard("R.a", Buy)
def on_sale(s, good):
    return s.phase in {Phase.BUYING} and s.stall[good] and price(s, good) <= s.coins[s.seat]
@guard("R.a", Tax)
def taxing(s):
    return s.phase in (Phase.TAXING,)
@rule("R.a")
def pay(s, due):
    while due > 0 and s.coins[s.seat] > 0:
        s.coins[s.seat] -= 1
        s.bank += 1
        due -= 1
@rule("R.a")
def go_on(s):
    match s.phase:
        case Phase.BUYING:
            s.phase = Phase.TAXING
        case _:
            seats = list(Seat)
            s.phase, s.seat = Phase.BUYING, seats[(seats.index(s.seat) + 1) % len(seats)]
@effect("R.a", Buy)
def buy(s, good):
    pay(s, price(s, good))
    s.stall[good] -= 1
    s.bought += 1
    go_on(s)
@effect("R.a", Tax)
def tax(s, one, other):
    low, high = sorted((one, other))
    pay(s, high - low)
    for good, left in s.stall.items():
        if not left:
            continue
        s.stall[good] -= 1
        s.bought += 1
        break
    s.over = not any(s.stall.values())
    go_on(s)

@invariant("R.a")
def coins_are_kept(s):
    return sum(s.coins.values()) + s.bank == 12 and min(s.coins.values()) >= 0
@invariant("R.a")
def goods_are_kept(s):
    return sum(s.stall.values()) + s.bought == 6 and min(s.stall.values()) >= 0
@promise("R.a", Tax)
def tax_takes_one_good_at_most(before, after):
    return after.bought - before.bought <= 1
@promise("R.a", Tax)
def tax_follows_a_sale(before, after):
    return after.phase is Phase.BUYING and after.seat is not before.seat
"""


def test_it_is_proved_as_it_stands(toy):
    done = toy(MARKET).run("prove", "toy")
    assert (done.status, "6 proved" in done) == (0, True), done.output


@pytest.mark.parametrize(
    ("old", "new", "broken"),
    [
        (" and s.coins[s.seat] > 0:", ":", "coins-are-kept"),
        (" and s.stall[good] and", " and", "goods-are-kept"),
        ("            continue", "            pass", "goods-are-kept"),
        ("        break\n", "", "tax-takes-one-good-at-most"),
        ("(s.seat) + 1)", "(s.seat) + 3)", "tax-follows-a-sale"),
    ],
)
def test_a_slip_breaks_its_claim(toy, old, new, broken):
    game = toy(MARKET)
    game.edit(PLAY, old, new)
    done = game.run("prove", "toy")
    assert (done.status, f"BROKEN {broken}" in done) == (1, True), done.output
