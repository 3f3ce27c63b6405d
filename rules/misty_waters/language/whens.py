"""Steps that play several moves, passing over the choices that a scenario doesn't mention."""

from collections.abc import Callable

from misty_waters.battles.attacking import commander
from misty_waters.battles.boarding import stack
from misty_waters.battles.dice import roller, showing
from misty_waters.language.words import MistyWaters
from misty_waters.moves import (
    Aim,
    Attack,
    Back,
    Conclude,
    Discard,
    Fight,
    Fire,
    Hit,
    Keep,
    Land,
    LoseCrew,
    Pass,
    PickUp,
    Roll,
    Show,
    Spend,
    Strike,
)
from misty_waters.pieces import CANNON, FENCERS, SAILOR, Item, Nation, Ship, Unit
from misty_waters.state import (
    BOARDING,
    BROADSIDE,
    DICE,
    FIGHTING,
    GAMBLER,
    UNROLLED,
    Side,
    Stage,
    State,
)
from ruleslawyer import ChoiceNeeded, IllegalMove, Move, before_move, expect, reads, when, words


def routine_move(game: MistyWaters) -> Move | None:
    """What happens next in a battle if nobody plays a card, rerolls or holds fire."""
    s = game.position
    if s.stage is Stage.FIRE:
        return game.moves(Strike, Fire)[-1]
    if s.stage in (Stage.ARRANGE, Stage.CASUALTIES):
        options = game.moves(Back, LoseCrew)
        by_npc = s.stage is Stage.ARRANGE and not game.ask(commander, s.acting)
        if len(options) > 1 and not by_npc:
            raise ChoiceNeeded("A player has to choose here.", options)
        return options[0]
    return next(iter(game.moves(Pass, Hit, Fight, Conclude)), None)


def play_until(game: MistyWaters, wanted: str, arrived: Callable[[State], bool]) -> None:
    while not arrived(game.position):
        if not (move := routine_move(game)):
            expect("what comes next", wanted, _awaited(game))
        assert move
        game.play(move)


def _awaited(game: MistyWaters) -> str:
    s = game.position
    left = {side: game.ask(showing, side, UNROLLED) for side in Side}
    rolls = [f"the {side} to roll {number} more" for side, number in left.items() if number]
    return words.listed(rolls) if rolls else f"the battle's end ({s.stage})"


def _roll(game: MistyWaters, faces: list[int]) -> None:
    for face in faces:
        game.play(Roll(face))


def _showing(game: MistyWaters, side: Side, face: int) -> int:
    s = game.position
    found = [die for die in DICE if s.die[side, die] == face]
    expect(f"a die of {face} to pick up", "one", "one" if found else "none")
    return found[0]


@reads("{ship} lands {items}")
def landing(game: MistyWaters, ship: Ship, items: dict[Item, int]) -> Land:
    """Attacks the Militia at these Docks."""
    fencers = sum(items.get(each, 0) for each in FENCERS)
    if fencers > 1 or set(items) - {SAILOR, CANNON, *FENCERS}:
        raise IllegalMove(f"landing {words.amounts(items)}", ["MILITIA.landing"])
    return Land(ship, items.get(SAILOR, 0), items.get(CANNON, 0), fencers > 0)


@before_move
def roll_for_the_target(game: MistyWaters, move: Move | None) -> None:
    """A step that names an NPC's attack also says how the die fell."""
    if isinstance(move, Attack) and not game.why_not(roll := Aim(move.unit, move.target)):
        game.play(roll)


@when("{unit} fires on {target}")
def fires_on(game: MistyWaters, unit: Unit, target: Unit) -> None:
    attack = Attack(unit, target, BROADSIDE)
    roll_for_the_target(game, attack)
    game.play(attack)


@when("{unit} boards {target}")
def boards(game: MistyWaters, unit: Unit, target: Unit) -> None:
    game.play(Attack(unit, target, BOARDING))


@when("play moves on to the {stage}")
@when("play moves on to the {side}'s {stage}")
def moves_on(game: MistyWaters, stage: Stage, side: Side | None = None) -> None:
    """Nobody plays a card or rerolls on the way."""
    play_until(game, f"the {stage}", lambda s: s.stage is stage and side in (None, s.acting))


@when("the {side} rolls {faces}")
def rolls(game: MistyWaters, side: Side, faces: list[int]) -> None:
    """Moves on to this side's next roll. A ricochet takes one more number."""

    def is_rolling(_: State) -> bool:
        return bool(game.moves(Roll)) and game.ask(roller) is side

    play_until(game, f"the {side}'s roll", is_rolling)
    for face in faces:
        if not is_rolling(game.position):
            expect(f"the {side}'s dice", f"one more, to show {face}", "no more")
        game.play(Roll(face))


@when("the {side}'s officer rerolls {faces}, getting {results}")
def officers_rerolls(game: MistyWaters, side: Side, faces: list[int], results: list[int]) -> None:
    moves_on(game, Stage.OFFICER, side)
    for face in faces:
        game.play(PickUp(side, _showing(game, side, face)))
    game.play(Pass(side))
    _roll(game, results)


@when("the {side} spends {tokens} Experience( Token/Tokens)")
def spends(game: MistyWaters, side: Side, tokens: int) -> None:
    moves_on(game, Stage.DECLARE, side)
    game.play(Spend(side, tokens))


@when("the {side} rerolls a {face}, getting {results}")
def rerolls(game: MistyWaters, side: Side, face: int, results: list[int]) -> None:
    """Uses one of the Experience Tokens that were declared."""
    game.play(PickUp(side, _showing(game, side, face)))
    _roll(game, results)


@when("the {side} puts its {face} behind its {front}")
def backs(game: MistyWaters, side: Side, face: int, front: int) -> None:
    s = game.position
    options = [
        move
        for move in game.moves(Back)
        if isinstance(move, Back) and move.side is side and s.die[side, move.die] == face
        if s.die[side, game.ask(stack, side, move.duel)[0]] == front
    ]
    if not options:
        raise IllegalMove(f"putting a {face} behind a {front}", ["BOARDING.second-row"])
    game.play(options[0])


@when("the battle ends")
def battle_ends(game: MistyWaters) -> None:
    """Plays on, as far as any prize. It fails if a die is still to be rolled."""
    expect("a battle", "one", "none" if game.position.stage is Stage.PEACE else "one")
    play_until(game, "the battle's end", lambda s: s.stage in (Stage.PEACE, Stage.SPOILS))


@when("{player} throws {faces}( and rerolls {discards}, getting {results})")
def poker_hand(
    game: MistyWaters,
    player: Nation,
    faces: list[int],
    discards: list[int] | None = None,
    results: list[int] | None = None,
) -> None:
    """A whole hand of Dice Poker."""
    _roll(game, faces)
    for face in discards or ():
        game.play(Discard(player, _showing(game, GAMBLER, face)))
    game.play(Keep(player))
    _roll(game, results or [])
    game.play(Show(player))


@when("the {side} wins every duel")
def wins_every_duel(game: MistyWaters, side: Side) -> None:
    """Its dice all show 6 and the other side's 1. Plays on, as far as any prize."""
    expect("the battle", BOARDING, game.position.style)
    while game.position.stage in FIGHTING:
        if game.moves(Roll):
            game.play(Roll(6 if game.ask(roller) is side else 1))
        else:
            move = next(iter(game.moves(Back)), None) or routine_move(game)
            assert move
            game.play(move)
