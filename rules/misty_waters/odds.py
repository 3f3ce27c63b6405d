"""The questions that `ruleslawyer odds misty-waters` answers."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping
from enum import StrEnum, auto
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import Annotated

from misty_waters.battles.attacking import is_defeated
from misty_waters.battles.boarding import npc_duel, outcome
from misty_waters.battles.dice import take_up
from misty_waters.decks.poker import HAND, hand_score, sets
from misty_waters.language.thens import load_of
from misty_waters.language.whens import play_until, routine_move
from misty_waters.language.words import MistyWaters
from misty_waters.moves import Attack, Back, Gamble, Roll
from misty_waters.names import UNIT_NAMES
from misty_waters.pieces import (
    BATTERIES,
    CANNON,
    CARAVELS,
    FIRST_OF_TYPE,
    FORTS,
    FREIGHTER,
    GALLEASS,
    MONSTERS,
    PIRATES,
    SAILOR,
    SEATS,
    TEMPLE,
    VESSELS,
    Hull,
    Nation,
    Unit,
)
from misty_waters.state import (
    ATTACKER,
    BOARDING,
    BROADSIDE,
    DEFENDER,
    FACES,
    SECOND_ROW,
    Side,
    Stage,
    State,
)
from ruleslawyer import Board, Game, Move, Odds, RuleSet

# A Caravel, because its figures are printed. The questions give it whatever crew they need.
OURS, THEIRS = (FIRST_OF_TYPE[Hull.CARAVEL] + SEATS[n] for n in (Nation.BLUE, Nation.RED))
Faces = tuple[int, ...]


class Target(StrEnum):
    PIRATE = auto()
    FORT = auto()
    FREIGHTER = auto()
    CARAVEL = auto()
    GALLEASS = auto()
    BATTERY = auto()
    TEMPLE = auto()
    SHIP = auto()
    LEVIATHAN = auto()
    MEGALODON = auto()
    KRAKEN = auto()
    HYDRA = auto()
    SEA_SERPENT = "sea-serpent"
    SPERM_WHALE = "sperm-whale"


_FIRSTS = (PIRATES[0], FORTS[0], FREIGHTER, CARAVELS[0], GALLEASS, BATTERIES[0], TEMPLE, THEIRS)
UNIT_OF = dict(zip(Target, (*_FIRSTS, *MONSTERS), strict=True))


def _facing(rules: RuleSet, target: Unit) -> MistyWaters:
    game: MistyWaters = Game(rules, rules.blank(Board()))
    game.arrange("the Last Day Temple rule is in use")
    game.arrange(f"{UNIT_NAMES[OURS]} and {UNIT_NAMES[target]} are alongside")
    return game


class Broadside(Odds):
    """One volley from a ship at a full-strength target, without rerolls or cards.

    The target `ship` is a player's Caravel.
    """

    dice: Annotated[int, range(1, 12)] = 4
    target: Target = Target.PIRATE

    def start(self, rules: RuleSet) -> MistyWaters:
        game = _facing(rules, UNIT_OF[self.target])
        game.position.aboard |= {(OURS, CANNON): self.dice, (OURS, SAILOR): self.dice}
        game.play(Attack(OURS, UNIT_OF[self.target], BROADSIDE))
        play_until(game, "the roll", lambda s: s.stage is Stage.ROLL)
        return game

    def choose(self, game: MistyWaters) -> Move | None:
        return routine_move(game)

    def finished(self, game: MistyWaters) -> bool:
        return game.position.last_throw or game.position.stage is Stage.VERDICT

    def tally(self, game: MistyWaters) -> Mapping[str, Hashable]:
        s, target = game.position, UNIT_OF[self.target]
        hurt = s.damage[target] > 0
        if target in VESSELS:
            hurt = load_of(s, target) != load_of(_facing(game.rules, target).position, target)
        defeated = game.ask(is_defeated, target)
        return {"any hit": hurt, "damage only": hurt and not defeated, "defeat": defeated}

    def components(self, rules: RuleSet) -> Collection[str]:
        return ["monsters"] if UNIT_OF[self.target] in MONSTERS else []


class Boarding(Odds):
    """A whole boarding between two ships, without officers, rerolls or cards.

    Each side has that many Sailors and Cannons, and places spare dice as an NPC would.
    """

    dice: Annotated[int, range(1, 21)] = 3
    against: Annotated[int, range(1, 21)] = 2

    def start(self, rules: RuleSet) -> MistyWaters:
        game = _facing(rules, THEIRS)
        for ship, crew in ((OURS, self.dice), (THEIRS, self.against)):
            game.position.aboard |= {(ship, CANNON): 1, (ship, SAILOR): crew - 1}
        game.play(Attack(OURS, THEIRS, BOARDING))
        play_until(game, "the roll", lambda s: s.stage is Stage.ROLL)
        return game

    def choose(self, game: MistyWaters) -> Move | None:
        return _as_an_npc(game)

    def leap(self, game: MistyWaters) -> Iterator[tuple[State, Fraction]] | None:
        """One roll stands for all those that lose and tie the same numbers of dice."""
        s = game.position
        if s.stage is not Stage.ROLL:
            return None
        throws = _throws(game.rules, s.dice[ATTACKER], s.dice[DEFENDER])
        return ((_fought(game.copy(), faces), chance) for faces, chance in throws.items())

    def finished(self, game: MistyWaters) -> bool:
        return game.position.stage is Stage.VERDICT

    def tally(self, game: MistyWaters) -> Mapping[str, Hashable]:
        ours, theirs = (game.position.dice_lost[side] for side in Side)
        return {
            "attacker loses": ours,
            "defender loses": theirs,
            "attacker, defender lose": (ours, theirs),
        }

    def components(self, rules: RuleSet) -> Collection[str]:
        return []


def _as_an_npc(game: MistyWaters) -> Move | None:
    if game.position.stage is not Stage.ARRANGE:
        return routine_move(game)
    backs = (move for move in game.moves(Back) if isinstance(move, Back))
    return next(move for move in backs if game.ask(npc_duel, move.die) == move.duel)


def _fought(game: MistyWaters, faces: Faces) -> State:
    for face in faces:
        game.play(Roll(face))
    while game.position.stage not in (Stage.ROLL, Stage.VERDICT) and (move := _as_an_npc(game)):
        game.play(move)
    return game.position


@lru_cache(maxsize=64)
def _throws(rules: RuleSet, ours: int, theirs: int) -> Mapping[Faces, Fraction]:
    """A roll for each outcome that the rules give a throw, with the chance of that outcome."""
    game = Boarding().start(rules)
    s = game.position
    game.ask(take_up, ours, theirs)
    s.behind = {die: game.ask(npc_duel, die) for die in SECOND_ROW}
    examples: dict[Hashable, Faces] = {}
    ways = Counter[Faces]()
    for (attack, some_ways), (defence, other_ways) in product(_rolls(ours), _rolls(theirs)):
        for side, faces in ((ATTACKER, attack), (DEFENDER, defence)):
            s.die.update({(side, die): face for die, face in enumerate(faces, 1)})
        ways[examples.setdefault(game.ask(outcome), attack + defence)] += some_ways * other_ways
    return {faces: Fraction(number, 6 ** (ours + theirs)) for faces, number in ways.items()}


def _rolls(dice: int) -> Iterator[tuple[Faces, int]]:
    """Each roll from high to low, with the number of ways in which it can fall."""
    for faces in combinations_with_replacement(reversed(FACES), dice):
        yield faces, factorial(dice) // prod(map(factorial, Counter(faces).values()))


class DicePoker(Odds):
    """The score of one roll of five dice, with no reroll."""

    def start(self, rules: RuleSet) -> MistyWaters:
        game: MistyWaters = Game(rules, rules.blank(Board()))
        game.position.poker_card = True
        game.play(Gamble())
        return game

    def finished(self, game: MistyWaters) -> bool:
        return game.position.stage is Stage.KEEP

    def tally(self, game: MistyWaters) -> Mapping[str, Hashable]:
        return {"score": game.ask(hand_score), "a General": bool(game.ask(sets, HAND))}

    def components(self, rules: RuleSet) -> Collection[str]:
        return []
