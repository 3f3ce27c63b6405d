"""Givens: arranging the table."""

from ruleslawyer import given, words
from the_melt.ice_house import has_room
from the_melt.language.words import EraNumeral, Pile, TheMelt, Yield, seated
from the_melt.setup import print_passive
from the_melt.state import (
    BOTTOM,
    CARDS,
    FEW,
    ICE_HOUSE,
    PLACES,
    PLAYERS,
    PRODUCERS,
    TYPED_CARDS,
    TYPES,
    WILD,
    Card,
    Chronicle,
    Hardship,
    Phase,
    Player,
    Resource,
    Type,
    Zone,
)
from the_melt.turn import begin_round, shares_phases


def _between(low: int, value: int, high: int, what: str) -> int:
    if not low <= value <= high:
        raise ValueError(f"{what} can't be {value}. Use a number from {low} to {high}.")
    return value


@given("there are {count} players")
def players(game: TheMelt, count: int) -> None:
    """A blank position has two."""
    s = game.position
    s.players = _between(2, count, 4, "The number of players")
    in_phase(game, s.active, s.phase[s.active])


@given("it is Player {player}'s {phase} phase")
def in_phase(game: TheMelt, player: Player, phase: Phase) -> None:
    """With four players, those who are still to play have drawn."""
    s = game.position
    s.active = seated(s, player)
    for p in PLAYERS:
        s.phase[p] = Phase.PLAY if p > player and game.ask(shares_phases) else Phase.WAITING
    s.phase[player] = phase


@given("a round is beginning")
def round_begins(game: TheMelt) -> None:
    game.position.phase = dict.fromkeys(PLAYERS, Phase.WAITING)
    game.ask(begin_round)


@given("Player {player}'s {zone} holds {pile}")
def holds(game: TheMelt, player: Player, zone: Zone, pile: Pile) -> None:
    """Mark a melted Wild: "Wild as Storage". The deck bottom is listed from the top down."""
    s = game.position
    seated(s, player)
    for card, declared in pile:
        if (declared is not None) != (card is WILD and zone is ICE_HOUSE):
            raise ValueError('A Wild in an Ice House, and no other card, has "as" and a type.')
    for card in CARDS:
        s.cards[player, zone, card] = sum(pile[card, declared] for declared in (None, *TYPES))
    if zone is BOTTOM:
        in_order = (card for card, _ in pile.elements())
        s.bottom_order |= {(player, place): next(in_order, None) for place in PLACES}
    if zone is ICE_HOUSE:
        s.melted_wilds |= {(player, kind): pile[WILD, kind] for kind in TYPES}
        s.demolishing[player] = not game.ask(has_room, player, 0)


@given("the Market holds {pile}")
def market_holds(game: TheMelt, pile: Pile) -> None:
    if any(declared for _, declared in pile):
        raise ValueError('A card in the Market has no declared type. Delete "as" and the type.')
    game.position.market = {card: pile[card, None] for card in CARDS}


@given("Player {player} has {count} Crown(s)")
def has_crowns(game: TheMelt, player: Player, count: int) -> None:
    game.position.crowns[seated(game.position, player)] = count


@given("Player {player} has {count} Glory")
def has_glory(game: TheMelt, player: Player, count: int) -> None:
    game.position.glory[seated(game.position, player)] = count


@given("Player {player} has {count} Contract(s)")
def has_contracts(game: TheMelt, player: Player, count: int) -> None:
    """They come out of the Contract deck."""
    s = game.position
    s.contract_deck -= count - s.contracts[seated(s, player)]
    s.contracts[player] = count


@given("Player {player} is protected")
def is_protected(game: TheMelt, player: Player) -> None:
    game.position.protected[seated(game.position, player)] = True


@given("Player {player} faces (a )(an ){hardship}")
def faces(game: TheMelt, player: Player, hardship: Hardship) -> None:
    game.position.facing[seated(game.position, player), hardship] = True


@given("{count} card(s) has/have been played this turn")
def plays_so_far(game: TheMelt, count: int) -> None:
    game.position.plays = count


@given("{count} card(s) has/have been melted this turn")
def melts_so_far(game: TheMelt, count: int) -> None:
    game.position.melts = count


@given("Player {player} has drawn {count} card(s)")
def has_drawn(game: TheMelt, player: Player, count: int) -> None:
    game.position.drawn[seated(game.position, player)] = count


@given("Player {player}'s Draw Bonus is {count}")
def has_bonus(game: TheMelt, player: Player, count: int) -> None:
    game.position.bonus[seated(game.position, player)] = count


@given("{card} is a {kind}( card)")
def has_type(game: TheMelt, card: Card, kind: Type) -> None:
    """In a blank position, each card is a Tool that costs nothing and yields nothing."""
    if card not in TYPED_CARDS:
        raise ValueError(f"{card} is a type of its own. Choose another card.")
    game.position.type_of[card] = kind


@given("{card} costs {count} Crown(s)")
def has_price(game: TheMelt, card: Card, count: int) -> None:
    game.position.price[card] = _between(0, count, 99, "A cost")


@given("{card} belongs to Era {era}")
def has_badge(game: TheMelt, card: Card, era: EraNumeral) -> None:
    game.position.badge[card] = era


@given("{card} gives {amounts} when played")
def has_frozen_side(game: TheMelt, card: Card, amounts: Yield) -> None:
    for resource in Resource:
        game.position.frozen[card, resource] = _between(0, amounts.get(resource, 0), 99, "A yield")


@given("{card} produces {amounts} when melted")
def has_passive(game: TheMelt, card: Card, amounts: Yield) -> None:
    """List the resources as the card does."""
    if card not in PRODUCERS:
        raise ValueError(f"{card} has no fixed yield. Choose from {words.listed(PRODUCERS)}.")
    for count in amounts.values():
        _between(0, count, max(FEW), "A passive")
    game.ask(print_passive, card, amounts)


@given("the Event brings (a )(an ){hardship}")
def event_brings(game: TheMelt, hardship: Hardship) -> None:
    game.position.event_brings = hardship


@given("the stack holds Chronicle {chronicle} of Era {era}(, which brings (a )(an ){hardship})")
def is_stacked(
    game: TheMelt, chronicle: Chronicle, era: EraNumeral, hardship: Hardship | None = None
) -> None:
    s = game.position
    s.stacked[_between(1, chronicle, len(s.stacked), "A Chronicle's number")] = True
    s.era_of[chronicle], s.chronicle_brings[chronicle] = era, hardship


@given("the chaotic variant is agreed")
def is_chaotic(game: TheMelt) -> None:
    game.position.chaotic = True


@given("the Glory target is {count}")
def glory_target(game: TheMelt, count: int) -> None:
    game.position.glory_target = _between(1, count, 999, "The target")


@given("the usual Melt Limit is {count}")
def usual_melt_limit(game: TheMelt, count: int) -> None:
    game.position.usual_melt_limit = _between(0, count, 99, "The limit")


@given("1 Glory usually costs {count} Contracts")
def usual_glory_rate(game: TheMelt, count: int) -> None:
    game.position.usual_glory_rate = _between(4, count, 99, "The rate")


@given("an Ice Famine costs {count} Glory")
def famine_loss(game: TheMelt, count: int) -> None:
    game.position.famine_loss = _between(0, count, 99, "The loss")
