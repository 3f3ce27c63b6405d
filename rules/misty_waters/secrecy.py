"""Who sees what: hands, the draft, Treasuries, padlocked missions and sealed bids."""

from misty_waters import moves as m
from misty_waters.battles.attacking import prize
from misty_waters.decks.missions import TASKS
from misty_waters.pieces import EXPERIENCE, MISSIONS, Asset, Card, Hull, Item, Nation, Offer, Vessel
from misty_waters.state import Option, Phase, State
from misty_waters.units import allies, owner, ship_of
from ruleslawyer import rule, secret

#: They may use a secret, as when Silver is spent, but are made in front of everyone.
IN_THE_OPEN = (
    *(kind for kind in m.BY_SHIP if kind is not m.OptOut),
    *(*m.IN_BATTLE, m.Conclude, m.Sink, m.Unite, m.Rearm, m.Swap),
    *(m.BuyShip, m.ClaimSloop, m.BuyBase, m.Courier, m.Give, m.Lend, m.Repay),
    *(m.ChooseBase, m.NextPhase, m.Sail, m.SetOut, m.Advance, m.Halt, m.Ward, m.Vanish),
    *(m.Swamp, m.Overboard, m.RideOut, m.Surface, m.Undergo, m.Escape),
    *(m.TakeDiscard, m.TakeBlind, m.Shed, m.Dump, m.PlayOn, m.Sabotage),
    *(m.Discover, m.Climb, m.Persist, m.Show, m.Wager, m.Fly, m.Bribe, m.Tally, m.Confront),
)


@secret("GAME.secrets", *IN_THE_OPEN)
def everyone_sees(s: State, viewer: Nation) -> bool:
    return True


@secret("SECRET.hands", field="hand")
def sees_hand(s: State, viewer: Nation, player: Nation, card: Card) -> bool:
    return viewer is player


@secret("SECRET.hands", m.Deal, m.Pick)
def sees_card_taken(s: State, viewer: Nation, player: Nation) -> bool:
    return viewer is player


@secret("SECRET.hands", m.GiveCard)
def sees_card_given(s: State, viewer: Nation, other: Nation) -> bool:
    return viewer is other


@secret("SECRET.draft", field="drafted")
def sees_pool(s: State, viewer: Nation, card: Card) -> bool:
    return viewer is s.active


@secret("SECRET.draft", m.Stock)
def sees_pool_stocked(s: State, viewer: Nation) -> bool:
    return viewer is s.active


@secret("SECRET.decks", field="action_deck")
def sees_action_deck(s: State, viewer: Nation, card: Card) -> bool:
    return False


@secret("SECRET.decks", field="tavern_deck")
def sees_tavern_deck(s: State, viewer: Nation, offer: Offer) -> bool:
    return False


@secret("SECRET.treasury", field="treasury")
def sees_treasury(s: State, viewer: Nation, player: Nation, asset: Asset) -> bool:
    return allies(s, viewer, player) or (s.in_use[Option.TEAMS] and asset is EXPERIENCE)


@secret("MISSION.secret", field="aboard")
def sees_load(s: State, viewer: Nation, ship: Vessel, item: Item) -> bool:
    return item not in MISSIONS or viewer is owner(s, ship)


@rule("MISSION.secret", public=True)
def face_down_missions(s: State, player: Nation, hull: Hull) -> int:
    return sum(s.aboard[ship_of(player, hull), mission] for mission in MISSIONS)


@secret("MISSION.secret", m.DrawOffer)
def sees_offer(s: State, viewer: Nation, offer: Offer) -> bool:
    return offer not in TASKS or sees_load(s, viewer, s.cardholder, TASKS[offer])


@secret("MISSION.secret", m.OptOut)
def sees_card_given_up(s: State, viewer: Nation, item: Item) -> bool:
    return item not in MISSIONS


@secret("MISSION.secret", m.Transship, m.Barter)
def sees_what_is_handed_over(s: State, viewer: Nation, to: Vessel, item: Item) -> bool:
    return sees_load(s, viewer, to, item)


@secret("MISSION.secret", m.Barter)
def sees_what_comes_back(s: State, viewer: Nation, to: Vessel, other: Item) -> bool:
    return sees_load(s, viewer, to, other)


@secret("MISSION.secret", m.Seize)
def sees_what_is_seized(s: State, viewer: Nation, item: Item) -> bool:
    return sees_load(s, viewer, prize(s), item)


@secret("VOTES.sealed", field="mark")
def sees_bid(s: State, viewer: Nation, bidder: Nation) -> bool:
    return s.phase is not Phase.AUCTION or allies(s, viewer, bidder)


@secret("VOTES.sealed", m.Bid)
def sees_bid_made(s: State, viewer: Nation, player: Nation) -> bool:
    return allies(s, viewer, player)
