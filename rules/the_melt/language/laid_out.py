"""Checks a setup against the data files, so that no scenario has to quote a stand-in."""

from ruleslawyer import expect, then
from the_melt.components import Components, Face
from the_melt.language.words import TheMelt
from the_melt.state import CHRONICLES, DECK, EVENT, PLAYERS, Card, Resource, State


@then("the table is laid out as the components list it")
def is_laid_out(game: TheMelt) -> None:
    """The Market, the cards' faces, the decks, the Chronicles and the numbers."""
    s = game.position
    data: Components = game.rules.components
    table = data.table
    expect("the Glory target", table.glory_target, s.glory_target)
    expect("an Ice Famine's toll", table.famine_loss, s.famine_loss)
    expect("the usual Melt Limit", table.melt_limit, s.usual_melt_limit)
    expect("the usual price of Glory", table.contracts_per_glory, s.usual_glory_rate)
    stack = [(s.era_of[n], s.chronicle_brings[n]) for n in CHRONICLES if s.stacked[n]]
    expect("the Chronicles", [(each.era, each.brings) for each in table.chronicles], stack)
    for card, face in data.market.items():
        is_used = s.players >= data.cards.fewest_players.get(card, 0)
        expect(f"copies of {card}", face.copies * is_used, s.market[card])
        _shows(s, card, face)
    for player in PLAYERS:
        for card, copies in table.starting_deck.items():
            dealt = s.cards[player, DECK, card]
            expect(f"Player {player}'s {card}s", copies * (player <= s.players), dealt)


def _shows(s: State, card: Card, face: Face) -> None:
    expect(f"{card}'s price", face.price, s.price[card])
    expect(f"{card}'s Era", face.era or 0, s.badge[card])
    if face.type:
        expect(f"{card}'s type", face.type, s.type_of[card])
    if card is EVENT:
        expect("the Event's hardship", face.brings, s.event_brings)
    for each in Resource:
        expect(f"{card}'s {each}", face.frozen.get(each, 0), s.frozen[card, each])
        if face.passive:
            expect(f"{card}'s melted {each}", face.passive.get(each, 0), s.passive[card, each])
