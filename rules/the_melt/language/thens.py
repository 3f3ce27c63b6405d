"""Thens: looking at the table."""

from ruleslawyer import expect, then, words
from the_melt.cards import melted_of_type
from the_melt.chronicles import chronicle_is_due
from the_melt.ice_house import is_unlimited, slots
from the_melt.language.words import ERAS, EraNumeral, Pile, TheMelt, seated
from the_melt.melting import melt_limit
from the_melt.state import Card, Hardship, Phase, Player, State, Type, Zone


def standing(s: State) -> str:
    if s.over:
        return f"Player {s.active} has won"
    return f"it is Player {s.active}'s {s.phase[s.active]} phase"


def slots_of(game: TheMelt, player: Player) -> str:
    if game.ask(is_unlimited, player):
        return "unlimited slots"
    return words.counted(game.ask(slots, player), "slot")


def pile_of(cards: dict[Card, int]) -> Pile:
    return Pile({(card, None): count for card, count in cards.items() if count})


@then("it is Player {player}'s {phase} phase")
def in_phase(game: TheMelt, player: Player, phase: Phase) -> None:
    expect("the turn", f"it is Player {player}'s {phase} phase", standing(game.position))


@then("Player {player} is in the {phase} phase")
def has_reached(game: TheMelt, player: Player, phase: Phase) -> None:
    """Whether or not it is their turn, as when four players prepare together."""
    expect(f"Player {player}'s phase", phase, game.position.phase[player])


@then("Player {player} has won")
def has_won(game: TheMelt, player: Player) -> None:
    expect("the game", f"Player {player} has won", standing(game.position))


@then("Player {player}'s {zone} holds {pile}")
def holds(game: TheMelt, player: Player, zone: Zone, pile: Pile) -> None:
    """Exactly these, in any order. The deck is what is shuffled, without the deck bottom."""
    s = game.position
    expect(f"Player {player}'s {zone}", pile, Pile.of(s, seated(s, player), zone))


@then("the Market holds {pile}")
def market_holds(game: TheMelt, pile: Pile) -> None:
    expect("the Market", pile, pile_of(game.position.market))


@then("{pile} has/have left the game")
def are_removed(game: TheMelt, pile: Pile) -> None:
    expect("the cards out of the game", pile, pile_of(game.position.removed))


@then("Player {player} has {count} Crown(s)")
def has_crowns(game: TheMelt, player: Player, count: int) -> None:
    expect(f"Player {player}'s Crowns", count, game.position.crowns[seated(game.position, player)])


@then("Player {player} has {count} Glory")
def has_glory(game: TheMelt, player: Player, count: int) -> None:
    expect(f"Player {player}'s Glory", count, game.position.glory[seated(game.position, player)])


@then("Player {player} has {count} Contract(s)")
def has_contracts(game: TheMelt, player: Player, count: int) -> None:
    s = game.position
    expect(f"Player {player}'s Contracts", count, s.contracts[seated(s, player)])


@then("the Contract deck holds {count} Contract(s)")
def contract_deck(game: TheMelt, count: int) -> None:
    expect("the Contract deck", count, game.position.contract_deck)


@then("Player {player} has {count} slot(s)")
def has_slots(game: TheMelt, player: Player, count: int) -> None:
    """Full or empty."""
    expect(f"Player {player}'s Ice House", words.counted(count, "slot"), slots_of(game, player))


@then("Player {player} has unlimited slots")
def has_unlimited_slots(game: TheMelt, player: Player) -> None:
    expect(f"Player {player}'s Ice House", "unlimited slots", slots_of(game, player))


@then("Player {player} must demolish")
def must_demolish(game: TheMelt, player: Player) -> bool:
    return game.position.demolishing[player]


@then("Player {player}'s Draw Bonus is {count}")
def has_bonus(game: TheMelt, player: Player, count: int) -> None:
    """For this turn, once they have collected."""
    expect(f"Player {player}'s Draw Bonus", count, game.position.bonus[player])


@then("Player {player}'s Melt Limit is {count}")
def has_melt_limit(game: TheMelt, player: Player, count: int) -> None:
    expect(f"Player {player}'s Melt Limit", count, game.ask(melt_limit, player))


@then("{count} card(s) has/have been melted this turn")
def melts_so_far(game: TheMelt, count: int) -> None:
    expect("this turn's melts", count, game.position.melts)


@then("{count} {kind}(s)( card)(s) has/have been played this turn")
def plays_of_type(game: TheMelt, count: int, kind: Type) -> None:
    expect(f"the {kind} cards played", count, game.position.plays_of[kind])


@then("Player {player} has {count} melted {kind}(s)( card)(s)")
def has_melted(game: TheMelt, player: Player, count: int, kind: Type) -> None:
    expect(f"Player {player}'s melted {kind} cards", count, game.ask(melted_of_type, player, kind))


@then("Player {player} is protected")
def is_protected(game: TheMelt, player: Player) -> bool:
    return game.position.protected[player]


@then("Player {player} is not protected")
def is_not_protected(game: TheMelt, player: Player) -> bool:
    return not game.position.protected[seated(game.position, player)]


@then("Player {player} faces (a )(an ){hardship}")
def faces(game: TheMelt, player: Player, hardship: Hardship) -> bool:
    return game.position.facing[player, hardship]


@then("Player {player} faces no {hardship}")
def is_spared(game: TheMelt, player: Player, hardship: Hardship) -> bool:
    return not game.position.facing[seated(game.position, player), hardship]


@then("it is Era {era}")
def is_era(game: TheMelt, era: EraNumeral) -> None:
    expect("the Era", ERAS[era], ERAS[game.position.era] or "none")


@then("a Chronicle is due")
def is_due(game: TheMelt) -> bool:
    return game.ask(chronicle_is_due)


@then("no Chronicle is due")
def is_not_due(game: TheMelt) -> bool:
    return not game.ask(chronicle_is_due)
