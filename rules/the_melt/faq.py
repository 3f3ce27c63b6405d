"""What the FAQ and the body's asides promise, played against the other rules."""

from ruleslawyer import promise
from the_melt.cards import size
from the_melt.ice_house import has_room
from the_melt.moves import Buy, Convey, LoseGlory, Melt, Spend
from the_melt.state import EVENT, HAND, ICE_HOUSE, Card, Player, State


@promise("PHASE.buy", "EVENT.free", Buy)
def only_events_are_bought_to_hand(before: State, after: State, player: Player, card: Card) -> bool:
    """A bought card reaches the hand only if it is an Event."""
    return size(after, player, HAND) == size(before, player, HAND) + int(card is EVENT)


@promise(
    "MELT.from-hand",
    Convey,
    known_false="The FAQ says so to rule out melting a card just bought. Its own answer on the "
    "Conveyor melts from the discard pile, where that card lies.",
)
def only_cards_in_hand_melt(before: State, after: State, player: Player) -> bool:
    """Every melted card comes from its owner's hand."""
    gained = size(after, player, ICE_HOUSE) - size(before, player, ICE_HOUSE)
    return gained <= size(before, player, HAND) - size(after, player, HAND)


@promise(
    "MELT.contract",
    Melt,
    known_false="The FAQ promises it twice, but all thirty can be in players' hands.",
)
def every_melt_draws_a_contract(before: State, after: State, player: Player) -> bool:
    """A player who melts a card gains a Contract."""
    return after.contracts[player] > before.contracts[player]


@promise(
    "CONTRACT.own-turn",
    Spend,
    known_false="The FAQ says so, but four players draw at once, and Extra Draw is bought then.",
)
def only_the_active_player_spends(before: State, after: State, player: Player) -> bool:
    """Contracts are spent only by the player whose turn it is."""
    return player == before.active


@promise(
    "PHASE.glory",
    LoseGlory,
    known_false="The Play phase calls Glory permanent, but the FAQ's Ice Famine takes it away.",
)
def glory_is_permanent(before: State, after: State, player: Player) -> bool:
    """A player's Glory never falls."""
    return after.glory[player] >= before.glory[player]


@promise(
    "CARD.conveyor-return",
    Convey,
    known_false="The body says so, but by the FAQ a card that added slots takes them with it.",
)
def returning_frees_a_slot(before: State, after: State, player: Player, inward: bool) -> bool:
    """Returning a card by Conveyor leaves an empty slot."""
    return inward or has_room(after, player, 1)
