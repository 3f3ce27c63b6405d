"""The empty table, and the stand-in games."""

from ruleslawyer import Board, blank, component, parameter, rule, setup
from the_melt.components import Face, Printed, Table, Yield
from the_melt.state import DECK, EVENT, GLORY, Card, Phase, Resource, State
from the_melt.turn import begin_round

CONTRACTS: int = parameter("contracts")
CHAOTIC: bool = parameter("chaotic_chronicles")
PRINTED: Printed = component("cards")
MARKET: dict[Card, Face] = component("market")
TABLE: Table = component("table")


@blank("CONTRACT.deck", "CARD.horse-team")
def empty_table(board: Board) -> State:
    """Player 1's Play phase in a game of two, with nothing that the rulebook doesn't give."""
    s = State(board)
    s.contract_deck = CONTRACTS
    s.phase[1] = Phase.PLAY
    for card, passive in PRINTED.passive.items():
        print_passive(s, card, passive)
    return s


@setup("PHASE.players")
def two_player() -> State:
    return deal(2)


@setup("PHASE.players")
def three_player() -> State:
    return deal(3)


@setup("PHASE.players")
def four_player() -> State:
    return deal(4)


@rule("PHASE.players", "CARD.list", "CHRONICLE.chaotic", provable=False)
def deal(players: int) -> State:
    s = empty_table(Board())
    s.players, s.chaotic = players, CHAOTIC
    s.glory_target, s.famine_loss = TABLE.glory_target, TABLE.famine_loss
    s.usual_melt_limit, s.usual_glory_rate = TABLE.melt_limit, TABLE.contracts_per_glory
    for card, face in MARKET.items():
        print_face(s, card, face)
        s.market[card] = face.copies if players >= PRINTED.fewest_players.get(card, 0) else 0
    for player in range(1, players + 1):
        for card, copies in TABLE.starting_deck.items():
            s.cards[player, DECK, card] = copies
    for number, chronicle in enumerate(TABLE.chronicles, 1):
        s.stacked[number] = True
        s.era_of[number], s.chronicle_brings[number] = chronicle.era, chronicle.brings
    begin_round(s)
    return s


@rule("CARD.list", provable=False)
def print_face(s: State, card: Card, face: Face) -> None:
    s.price[card], s.badge[card] = face.price, face.era or 0
    s.frozen |= {(card, resource): amount for resource, amount in face.frozen.items()}
    if face.type:
        s.type_of[card] = face.type
    if face.passive:
        print_passive(s, card, face.passive)
    if card is EVENT:
        s.event_brings = face.brings


@rule("OUTPUT.primary", provable=False)
def print_passive(s: State, card: Card, passive: Yield) -> None:
    s.passive |= {(card, resource): passive.get(resource, 0) for resource in Resource}
    s.lists_glory_first[card] = len(passive) > 1 and next(iter(passive)) is GLORY
