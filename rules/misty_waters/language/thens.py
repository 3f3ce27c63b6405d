"""Steps that check a position."""

from misty_waters.battles.boarding import duels, strength
from misty_waters.economy.treasury import holding
from misty_waters.language.words import MistyWaters
from misty_waters.names import UNIT_NAMES
from misty_waters.pieces import Asset, Item, Nation, Unit, Vessel
from misty_waters.state import DICE, Side, Stage, State
from ruleslawyer import expect, then, words

#: What only matters while a battle, or a hand of Dice Poker, is under way.
ON_THE_TABLE = (
    *("stage", "style", "fighter", "acting", "firing", "last_throw", "played", "passed"),
    *("dice", "die", "behind", "reserve", "rerolls", "duels_left", "dice_lost", "casualties"),
    *("rearmed", "landed_sailors", "landed_cannons", "landed_fencer", "contending", "waiting"),
    "pushed",
)


def load_of(s: State, ship: Vessel) -> dict[Item, int]:
    return {item: s.aboard[ship, item] for item in Item if s.aboard[ship, item]}


def is_in_play(game: MistyWaters, unit: Unit) -> None:
    expect(UNIT_NAMES[unit], "in play", "in play" if game.position.present[unit] else "gone")


def condition(s: State, unit: Unit) -> str:
    return "gone" if not s.present[unit] else "damaged" if s.damage[unit] else "in play"


def winners(s: State) -> list[Nation]:
    return [player for player in Nation if s.winner[player]]


@then("{ship} carries {items}")
def has_aboard(game: MistyWaters, ship: Vessel, items: dict[Item, int]) -> None:
    """Other things may be aboard too."""
    is_in_play(game, ship)
    found = {item: game.position.aboard[ship, item] for item in items or Item}
    expect(UNIT_NAMES[ship], words.amounts(items), words.amounts(found))


@then("{ship} carries only {items}")
def has_only(game: MistyWaters, ship: Vessel, items: dict[Item, int]) -> None:
    has_aboard(game, ship, dict.fromkeys(Item, 0) | items)


@then("{unit} is damaged")
def is_damaged(game: MistyWaters, unit: Unit) -> None:
    expect(UNIT_NAMES[unit], "damaged", condition(game.position, unit))


@then("{unit} is undamaged")
def is_undamaged(game: MistyWaters, unit: Unit) -> None:
    """It is in play, without a Damage Marker."""
    expect(UNIT_NAMES[unit], "in play", condition(game.position, unit))


@then("{player} has {assets}")
def has_assets(game: MistyWaters, player: Nation, assets: dict[Asset, int]) -> None:
    found = {asset: game.ask(holding, player, asset) for asset in assets or Asset}
    expect(f"{player}'s Treasury", words.amounts(assets), words.amounts(found))


@then("the battle is over")
def battle_is_over(game: MistyWaters) -> None:
    expect("the stage", Stage.PEACE, game.position.stage)


@then("the {side}'s dice are {faces}")
def dice_are(game: MistyWaters, side: Side, faces: list[int]) -> None:
    """In any order. A 0 is a die that is still to be rolled."""
    found = sorted(faces_of(game.position, side))
    expect(f"the {side}'s dice", words.listed(sorted(faces)), words.listed(found))


def faces_of(s: State, side: Side) -> list[int]:
    return [s.die[side, die] for die in DICE if die <= s.dice[side]]


@then("duel {duel} is {attack} against {defence}")
def duel_stands(game: MistyWaters, duel: int, attack: int, defence: int) -> None:
    """The attacker's total, then the defender's."""
    subject = f"duel {duel}"
    expect(subject, "a duel", "a duel" if 0 < duel <= game.ask(duels) else "no such duel")
    found = " against ".join(str(game.ask(strength, side, duel)) for side in Side)
    expect(subject, f"{attack} against {defence}", found)


@then("{player}'s hand scores {score}")
def hand_scores(game: MistyWaters, player: Nation, score: int) -> None:
    expect(f"{player}'s score", score, game.position.mark[player])


@then("{player} has {number} Vote(s)")
def has_votes(game: MistyWaters, player: Nation, number: int) -> None:
    """As tallied, with any auctions won."""
    expect(f"{player}'s Votes", number, game.position.votes[player])


@then("{players} wins/win")
@then("nobody wins")
def has_won(game: MistyWaters, players: list[Nation] | None = None) -> None:
    expect("the game", "over", "over" if game.position.over else "not over")
    found = words.listed(sorted(map(str, winners(game.position))) or ["nobody"])
    expect("the Viceroy", words.listed(sorted(map(str, players or ())) or ["nobody"]), found)


@then("the table is clear")
def table_is_clear(game: MistyWaters) -> None:
    """No die, card or tally is left that could bear on the next battle."""
    s, blank = game.position, game.rules.blank(game.position.board)
    left = [name for name in ON_THE_TABLE if getattr(s, name) != getattr(blank, name)]
    expect("what is left on the table", "nothing", words.listed(left or ["nothing"]))
