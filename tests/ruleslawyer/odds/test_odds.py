"""Odds of a tiny dice game, against figures worked out by hand."""

import json
from fractions import Fraction
from random import Random
from xml.etree import ElementTree

import pytest

import ruleslawyer
from ruleslawyer._cli import main
from ruleslawyer._odds.distributions import default_odds, odds
from ruleslawyer._odds.markov import settle
from ruleslawyer._odds.questions import questions_of
from ruleslawyer._reports.bar_chart import odds_chart as chart
from ruleslawyer._reports.text.layout import fraction

CODE = '''
from typing import Annotated
from ruleslawyer import Game, Move, Odds, Position, effect, guard, parameter, weight

SIXES: int = parameter("sixes")

class State(Position):
    rolls: int
    total: int
    last: int

class Roll(Move, clause="DICE.roll", says="a {face} is rolled", chance=True):
    face: Annotated[int, range(1, 7)]

class Shout(Move, clause="DICE.roll", says="a shout of {word}"):
    word: bool

@guard("DICE.roll", Roll)
def below_the_limit(s: State) -> bool:
    return s.total < 100

@weight("DICE.roll", Roll)
def faces(s: State, face: int) -> int:
    return SIXES if face == 6 else 1

@effect("DICE.roll", Roll)
def roll(s: State, face: int) -> None:
    s.rolls += 1
    s.last = face

@effect("DICE.roll", Shout)
def shout(s: State) -> None:
    s.total += s.last
    s.last = 0

class FirstSix(Odds, counts="rolls"):
    """Rolls until a <six>."""
    def start(self, rules): return Game(rules, State())
    def finished(self, game): return game.position.last == 6

class Total(Odds):
    """The sum of some dice."""
    dice: Annotated[int, range(1, 4)] = 2
    def start(self, rules): return Game(rules, State())
    def choose(self, game): return Shout(True) if game.position.last else None
    def finished(self, game): return game.position.rolls == self.dice and not game.position.last
    def tally(self, game):
        return {"total": game.position.total, "high": game.position.total > 7}
    def components(self, rules): return ()
'''
FAULTY = """
class Forgetful(Total):
    def key(self, s): return s.rolls, s.last

class Undecided(Total):
    def start(self, rules):
        s = State()
        s.total = 100
        return Game(rules, s)
    def choose(self, game): return None
"""


@pytest.fixture
def project(tmp_path):
    files = {
        "spec/dice/game.toml": 'title = "Dice"\n[parameters]\n'
        'sixes = { value = 1, clause = "DICE.roll" }\n[components]\ncup = ["DICE.roll"]',
        "spec/dice/cup.toml": 'stand_in = "The cup is made up."',
        "spec/dice/dice.md": "# Dice\n\n## DICE.roll: Roll\n\nRoll a die.\n\n*Source: Dice.*\n",
        "rules/dice/__init__.py": CODE,
    }
    for name, sixes in ("loaded", 5), ("blank", 0):
        files[f"errata/dice/{name}.toml"] = (
            'game = "dice"\ntitle = "Other dice"\nkind = "change"\nclauses = ["DICE.roll"]\n'
            f"[set]\nsixes = {sixes}"
        )
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


@pytest.fixture
def run(project, capsys):
    def run(line):
        try:
            status = main(["odds", "dice", *line.split(), "--project", str(project)])
        except SystemExit as stop:
            status = stop.code
        return status, "".join(capsys.readouterr())

    return run


def answers(project, name, *errata):
    rules = ruleslawyer.load("dice", project=project, with_=errata)
    return odds(rules, questions_of(rules)[name]()).answers


def test_two_dice(project):
    total, high = answers(project, "total")[0].tallies
    expected = [(str(n), Fraction(6 - abs(n - 7), 36)) for n in range(2, 13)]
    assert [(c.value, c.probability) for c in total.chances] == expected
    assert (total.mean, high.mean, high.chances[0].probability) == (7, None, Fraction(5, 12))


def test_an_unbounded_count_has_an_exact_mean_and_an_exact_tail(project):
    fair, loaded = (answer.tallies[0] for answer in answers(project, "first-six", "loaded"))
    assert (fair.mean, loaded.mean) == (6, 2)
    for tally, miss in (fair, Fraction(5, 6)), (loaded, Fraction(1, 2)):
        *rows, tail = tally.chances
        assert [c.probability for c in rows] == [miss**n * (1 - miss) for n in range(80)]
        assert (tail.value, tail.probability) == ("over 80", miss**80)


def test_play_that_never_finishes_has_no_mean(project, run):
    blank = answers(project, "first-six", "blank")[1]
    assert (blank.never_finishes, blank.tallies[0].mean) == (1, None)
    assert "never finishes" in run("first-six --with blank")[1]


@pytest.mark.parametrize("seed", range(20))
def test_settling_agrees_with_many_steps_of_a_random_chain(seed):
    random = Random(seed)
    chain = {
        n: dict.fromkeys([*random.sample(range(8), 3), random.choice("ab")], Fraction(1, 4))
        for n in range(8)
    }
    mass = {0: 1.0}
    for _ in range(150):
        mass, before = {}, mass
        for state, p in before.items():
            for target, q in chain.get(state, {state: 1}).items():
                mass[target] = mass.get(target, 0) + p * q
    settled = settle({0: Fraction(1)}, chain)
    assert sum(settled.values()) == 1
    assert {end: mass[end] for end in settled} == pytest.approx(settled)


def test_the_table_shows_both_sides_and_the_shift(run):
    status, out = run("total --dice 1 --with loaded")
    assert status == 0
    assert "6 0.166667 0.500000 +0.333333 1/6 1/2" in " ".join(out.split())
    assert "mean 3.500000 4.500000 +1.000000 7/2 9/2" in " ".join(out.split())


def test_json_gives_fractions_and_decimals(run):
    results = json.loads(run("total --format json --dice 3")[1])["results"]
    assert results["answers"][0]["tallies"][0]["mean"] == {"fraction": "21/2", "decimal": 10.5}


def test_stand_ins_are_flagged_unless_a_question_does_without_them(run):
    assert "The cup is made up." in run("first-six")[1]
    assert "stand-in" not in run("total")[1]


@pytest.mark.parametrize(
    ("line", "status", "message"),
    [
        ("", 0, "--dice 1 to 3 (default: 2)"),
        ("totl", 2, "Did you mean total?"),
        ("total --dice 4", 2, "'4' is not among 1 to 3"),
        ("total --die 2", 2, "unrecognized arguments: --die"),
        ("total --states 5", 1, "reached the bound of 5 states"),
        ("forgetful", 1, "merges positions that play differently"),
        ("undecided", 1, "leaves a choice open"),
    ],
)
def test_messages(project, run, line, status, message):
    (project / "rules/dice/__init__.py").write_text(CODE + FAULTY)
    found, out = run(line)
    assert found == status
    assert message in out


def test_a_chart_is_well_formed_and_keeps_text_as_text(project):
    first_six, total = default_odds(ruleslawyer.load("dice", project=project))
    assert "Rolls until a <six>." in "".join(ElementTree.fromstring(chart(first_six, 0)).itertext())
    widths = [
        float(e.get("width")) for e in ElementTree.fromstring(chart(total, 0)).iterfind("{*}rect")
    ]
    assert widths == pytest.approx([350 * (6 - abs(n - 7)) / 6 for n in range(2, 13)], abs=0.1)


def test_a_fraction_of_any_length_can_be_written():
    assert fraction(Fraction(1, 10**5000)) == "1/1" + "0" * 5000
