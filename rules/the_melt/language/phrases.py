"""What can be said of the table: in a scenario, in a witness and in an erratum."""

from functools import partial

from ruleslawyer import Consequence, Every, Phrase, Role
from the_melt.ice_house import has_room
from the_melt.language.words import TheMelt, is_at_the_table
from the_melt.state import (
    DECK,
    EVENT,
    ICE_HOUSE,
    PLAYERS,
    TYPED_CARDS,
    TYPES,
    WILD,
    ZONES,
    Chronicle,
    Phase,
    Player,
)
from the_melt.turn import shares_phases

#: A phrase about a player, who has to be in the game.
Seated = partial(Phrase, before=is_at_the_table, check=is_at_the_table)


def _others_wait(game: TheMelt) -> None:
    s = game.position
    is_at_the_table(game, s.active)
    for p in (p for p in PLAYERS if p != s.active):
        s.phase[p] = Phase.PLAY if p > s.active and game.ask(shares_phases) else Phase.WAITING


def _take_stock(game: TheMelt, player: Player) -> None:
    s = game.position
    s.cards[player, ICE_HOUSE, WILD] = sum(s.melted_wilds[player, kind] for kind in TYPES)
    s.demolishing[player] = not game.ask(has_room, player, 0)


def _brings_nothing(game: TheMelt, chronicle: Chronicle) -> None:
    game.position.chronicle_brings[chronicle] = None


def _pile(entry: str) -> dict[str, str]:
    """The nouns for some cards, given the entry for one kind."""
    one = entry.format("card")
    return {"{card}": one, "copy/copies of {card}": one, "card(s)": entry.format("any")}


_STACKED = "stacked[chronicle] and era_of[chronicle] == era"
GAME = [
    Phrase(
        "there are {count} players",
        "players == count",
        after=_others_wait,
        help="A blank position has two.",
    ),
    Phrase("the Glory target is {count}", "glory_target == count"),
    Phrase("the usual Melt Limit is {count}", "usual_melt_limit == count"),
    Phrase("1 Glory usually costs {count} Contracts", "usual_glory_rate == count"),
    Phrase("an Ice Famine costs {count} Glory", "famine_loss == count"),
    Phrase("the chaotic variant is agreed", "chaotic"),
    Phrase(
        "{card} is a {kind}( card)",
        "counts_as(card, move.declared, kind)",
        help="A Wild counts as the type that the move declares.",
    ),
    Phrase(
        ("{card} is a {kind} card", "{card} is a {kind}"),
        "type_of[card] == kind",
        among={"card": TYPED_CARDS},
        help="In a blank position, each card is a Tool that costs nothing and yields nothing.",
    ),
    Phrase("{card} costs {count} Crown(s)", "price[card] == count", help="As printed."),
    Phrase(
        "{card} gives {amounts} when played",
        {"Crown(s)": "frozen[card, crowns]", "Glory": "frozen[card, glory]"},
        only=True,
    ),
    Phrase("{card} belongs to Era {era}", "badge[card] == era"),
    Phrase(("{card} is an Era card", "{card} has an Era badge"), "badge[card] > 0"),
    Phrase("the Event brings (a ){hardship}", "event_brings == hardship"),
    Phrase(
        "the stack holds Chronicle {chronicle} of Era {era}, which brings (a ){hardship}",
        f"{_STACKED} and chronicle_brings[chronicle] == hardship",
    ),
    Phrase("the stack holds Chronicle {chronicle} of Era {era}", _STACKED, after=_brings_nothing),
    Phrase("it is Era {era}", "era == era", help="The latest Chronicle's."),
    Phrase("it is Era {era} or later", "era >= era"),
    Phrase("it is Era {era} or earlier", "era <= era"),
    Phrase("a Chronicle is due", "chronicle_is_due()", otherwise="no Chronicle is due"),
]
TURN = [
    Phrase("it is the {phase} phase", "phase_for(move.player) == phase"),
    Phrase(
        "it is Player {player}'s {phase} phase",
        "not over and active == player and phase[player] == phase",
        after=_others_wait,
        help="As a Given with four players, those who are still to play have drawn.",
    ),
    Phrase("Player {player} has won", "over and active == player"),
    Phrase("it is Player {player}'s turn", "active == player", before=is_at_the_table),
    Phrase(
        "Player {player} is in the {phase} phase",
        "phase[player] == phase",
        help="Whether or not it is their turn, as when four players prepare together.",
    ),
    Phrase("{count} card(s) has/have been played this turn", "plays == count"),
    Phrase("{count} {kind}(s)( card(s)) has/have been played this turn", "plays_of[kind] == count"),
    Phrase("{count} card(s) has/have been melted this turn", "melts == count"),
    Phrase("the Conveyor has been used {count} time(s)( this turn)", "conveyor_uses == count"),
    Seated("Player {player} has followed( this turn)", "followed[player]"),
]
PILES = [
    *(
        Seated(
            f"Player {{player}}'s {zone} holds {{pile}}",
            _pile(f"cards[player, {zone.name.lower()}, {{}}]"),
            only=True,
            otherwise=f"Player {{player}}'s {zone} is empty",
        )
        for zone in ZONES
        if zone not in (DECK, ICE_HOUSE)
    ),
    Seated(
        "Player {player}'s deck holds {pile}",
        {"{card}": "cards[player, deck, card]"},
        only=True,
        help="The deck is what is shuffled, without the deck bottom.",
    ),
    Seated("Player {player}'s deck is empty", "deck_is_empty(player)", help="Its bottom too."),
    Seated(
        "Player {player}'s Ice House holds {pile}",
        {
            "{card}": "cards[player, ice_house, card]",
            "Wild(s) as (a ){kind}( card)": "melted_wilds[player, kind]",
        },
        only=True,
        among={"card": (*TYPED_CARDS, EVENT)},
        after=_take_stock,
        help='Mark a melted Wild: "Wild as Storage".',
    ),
    Seated(
        (
            "Player {player} has {count} melted card(s)",
            "Player {player}'s Ice House holds {count} card(s)",
        ),
        "size(player, ice_house) == count",
    ),
    Phrase(
        (
            "Player {player} has {count} melted {kind}(s)( card(s))",
            "Player {player}'s Ice House holds {count} {kind}(s)( card(s))",
        ),
        "melted_of_type(player, kind) == count",
    ),
    Seated(
        "Player {player} has {count} melted (copy/copies of ){card}(s)",
        "melted(player, card) == count",
    ),
    Phrase("the Market holds {pile}", _pile("market[{}]"), only=True),
    Phrase("{pile} has/have left the game", _pile("removed[{}]"), only=True),
]
HOLDINGS = [
    Seated("Player {player} has {count} Crown(s)", "crowns[player] == count"),
    Seated("Player {player} has {count} Glory", "glory[player] == count"),
    Seated(
        "Player {player} has {count} Contract(s)",
        "contracts[player] == count from contract_deck",
        help="They come out of the Contract deck.",
    ),
    Phrase("the Contract deck holds {count} Contract(s)", "contract_deck == count"),
    Phrase(
        "Player {player}'s Draw Bonus is {count}",
        "bonus[player] == count",
        before=is_at_the_table,
        help="For this turn, once they have collected.",
    ),
    Seated("Player {player} has drawn {count} card(s)( this turn)", "drawn[player] == count"),
    Phrase("Player {player}'s Melt Limit is {count}", "melt_limit(player) == count"),
    Seated("Player {player} has bought {count} Extra Melt(s)", "extra_melts[player] == count"),
    Phrase(
        "Player {player} has {count} slot(s)",
        "not is_unlimited(player) and slots(player) == count",
        steps_only=True,  # "at least 6" would be false of unlimited slots
        help="Full or empty.",
    ),
    Phrase("Player {player} has unlimited slots", "is_unlimited(player)"),
    Seated("Player {player} has room for {count} (more )card(s)", "has_room(player, count)"),
    Seated("Player {player}'s Ice House is full", "not has_room(player, 1)"),
    Seated("Player {player} must demolish", "demolishing[player]"),
    Seated(
        "Player {player} is protected",
        "protected[player]",
        otherwise="Player {player} is not protected",
    ),
    Seated(
        "Player {player} faces (a ){hardship}",
        "facing[player, hardship]",
        otherwise="Player {player} faces no {hardship}",
    ),
]
ROLES = [
    Role("the active player", "active"),
    Role("the declared type", "declared"),
    Every("player", Player, "it <= players"),
    Every("opponent", Player, "it <= players and it != player"),
    Every("other player", Player, "it <= players and it != player"),
]
CONSEQUENCES = [
    Consequence(
        "Player {player} draws {count} Contract(s)",
        "draw_contracts(player, 1)",
        help="while the Contract deck lasts",
    ),
    Consequence("Player {player} faces (a ){hardship}", "strike(player, hardship)"),
    Consequence(
        "Player {player} discards {card}( from the hand)",
        "shift(player, card, hand, discard)",
        only_if="cards[player, hand, card] > 0",
    ),
]
