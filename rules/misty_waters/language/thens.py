"""Steps that check a position."""

from misty_waters.battles.boarding import duels, strength
from misty_waters.economy.treasury import holding
from misty_waters.language.words import MistyWaters, some, spelt
from misty_waters.names import PLACE_NAMES, UNIT_NAMES
from misty_waters.pieces import Asset, Card, Hull, Item, Nation, Ship, Space, Unit, Vessel
from misty_waters.places import Island, Store
from misty_waters.sea.entry import crosses_shoals
from misty_waters.state import DICE, Phase, Side, Stage, State
from ruleslawyer import expect, then, words


def load_of(s: State, ship: Vessel) -> dict[Item, int]:
    return some({item: s.aboard[ship, item] for item in Item})


def condition(s: State, unit: Unit) -> str:
    return "gone" if not s.present[unit] else "damaged" if s.damage[unit] else "in play"


def winners(s: State) -> list[Nation]:
    return [player for player in Nation if s.winner[player]]


@then("{ship} carries {items}")
def has_aboard(game: MistyWaters, ship: Vessel, items: dict[Item, int]) -> None:
    """Other things may be aboard too."""
    is_in_play(game, ship)
    found = {
        item: game.position.aboard[ship, item] for item in items or load_of(game.position, ship)
    }
    expect(UNIT_NAMES[ship], spelt(items), spelt(found))


@then("{ship} carries only {items}")
def has_only(game: MistyWaters, ship: Vessel, items: dict[Item, int]) -> None:
    is_in_play(game, ship)
    expect(UNIT_NAMES[ship], spelt(some(items)), spelt(load_of(game.position, ship)))


@then("{unit} is in play")
def is_in_play(game: MistyWaters, unit: Unit) -> None:
    expect(UNIT_NAMES[unit], "in play", "in play" if game.position.present[unit] else "gone")


@then("{unit} is gone")
def is_gone(game: MistyWaters, unit: Unit) -> None:
    expect(UNIT_NAMES[unit], "gone", condition(game.position, unit))


@then("{unit} is damaged")
def is_damaged(game: MistyWaters, unit: Unit) -> None:
    expect(UNIT_NAMES[unit], "damaged", condition(game.position, unit))


@then("{unit} is undamaged")
def is_undamaged(game: MistyWaters, unit: Unit) -> None:
    """It is in play, without a Damage Marker."""
    expect(UNIT_NAMES[unit], "in play", condition(game.position, unit))


@then("a {hull} has room for {spaces}")
def has_spots(game: MistyWaters, hull: Hull, spaces: dict[Space, int]) -> None:
    expect(hull, spelt(spaces), spelt({space: game.position.room[hull, space] for space in spaces}))


@then("{ship} may use Shoals")
def may_use_shoals(game: MistyWaters, ship: Ship) -> bool:
    return game.ask(crosses_shoals, ship)


@then("{ship} may not use Shoals")
def may_not_use_shoals(game: MistyWaters, ship: Ship) -> bool:
    is_in_play(game, ship)
    return not game.ask(crosses_shoals, ship)


@then("{player} has {assets}")
def has_assets(game: MistyWaters, player: Nation, assets: dict[Asset, int]) -> None:
    held = {asset: game.ask(holding, player, asset) for asset in Asset}
    found = {asset: held[asset] for asset in assets} or some(held)
    expect(f"{player}'s Treasury", spelt(assets), spelt(found))


@then("{player} holds {number} {card} card(s)")
def holds_cards(game: MistyWaters, player: Nation, number: int, card: Card) -> None:
    expect(f"{player}'s {card} cards", number, game.position.hand[player, card])


@then("{player} has {number} Skull-Rock")
def has_skull_rock(game: MistyWaters, player: Nation, number: int) -> None:
    expect(f"{player}'s Skull-Rocks", number, int(game.position.skull_rock[player]))


@then("{items} lies/lie at/on {place}")
def lies_at(game: MistyWaters, items: dict[Item, int], place: Store) -> None:
    """That is all that lies there."""
    found = some({item: game.position.ashore[place, item] for item in Item})
    expect(PLACE_NAMES[place], spelt(some(items)), spelt(found))


@then("{island} has a Militia of {sailors}")
def militia_is(game: MistyWaters, island: Island, sailors: int) -> None:
    expect("the Militia", sailors, game.position.militia[island])


@then("the Treasure is lost")
def treasure_is_lost(game: MistyWaters) -> bool:
    return game.position.treasure_lost


@then("the Treasure is not lost")
def treasure_is_safe(game: MistyWaters) -> bool:
    return not game.position.treasure_lost


@then("it is {player}'s turn")
def is_turn_of(game: MistyWaters, player: Nation) -> None:
    s = game.position
    expect("it", f"{player}'s turn", f"{s.active}'s turn" if s.phase is Phase.TURNS else s.phase)


@then("it is the {phase}")
def is_phase(game: MistyWaters, phase: Phase) -> None:
    expect("the phase", phase, game.position.phase)


@then("play is at the {stage}")
@then("play is at the {side}'s {stage}")
def is_at_stage(game: MistyWaters, stage: Stage, side: Side | None = None) -> None:
    expect("the stage", stage, game.position.stage)
    expect("the side to act", side or game.position.acting, game.position.acting)


@then("the battle is over")
def battle_is_over(game: MistyWaters) -> None:
    is_at_stage(game, Stage.PEACE)


@then("the {side} has {number} die/dice")
def has_dice(game: MistyWaters, side: Side, number: int) -> None:
    """On the table, or in hand for this throw."""
    expect(f"the {side}'s dice", number, game.position.dice[side])


@then("the {side}'s dice are {faces}")
def dice_are(game: MistyWaters, side: Side, faces: list[int]) -> None:
    """In any order. A 0 is a die that is still to be rolled."""
    found = sorted(faces_of(game.position, side))
    expect(f"the {side}'s dice", words.listed(sorted(faces)), words.listed(found))


def faces_of(s: State, side: Side) -> list[int]:
    return [s.die[side, die] for die in DICE if die <= s.dice[side]]


@then("the {side} has lost {number} die/dice")
def has_lost(game: MistyWaters, side: Side, number: int) -> None:
    """So far in this boarding."""
    expect(f"the {side}'s losses", number, game.position.dice_lost[side])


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


@then("{player} wins at Dice Poker")
def wins_at_poker(game: MistyWaters, player: Nation) -> None:
    expect("the winner", player, game.position.poker_winner or "nobody yet")


@then("{player} has {number} Vote(s)")
def has_votes(game: MistyWaters, player: Nation, number: int) -> None:
    """As tallied, with any auctions won."""
    expect(f"{player}'s Votes", number, game.position.votes[player])


@then("{player} has {number} token(s) in the pool")
def has_pool(game: MistyWaters, player: Nation, number: int) -> None:
    expect(f"{player}'s pool", number, game.position.pool[player])


@then("{players} wins/win")
@then("nobody wins")
def has_won(game: MistyWaters, players: list[Nation] | None = None) -> None:
    expect("the game", "over", "over" if game.position.over else "not over")
    found = words.listed(sorted(map(str, winners(game.position))) or ["nobody"])
    expect("the Viceroy", words.listed(sorted(map(str, players or ())) or ["nobody"]), found)
