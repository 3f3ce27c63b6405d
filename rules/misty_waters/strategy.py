"""How simulated players size up a position. None of this is a rule."""

from collections.abc import Hashable
from functools import lru_cache

from misty_waters import moves as m
from misty_waters.chart import NUMBER, ORDINARY
from misty_waters.decks.exploration import is_cursed_for
from misty_waters.economy.ships import cabin_cards
from misty_waters.economy.treasury import holding
from misty_waters.ending.votes import votes_for
from misty_waters.moves import DEALS, Barter, Cede, Transship
from misty_waters.names import PLACE_NAMES
from misty_waters.pieces import SHIPS, SILVER, VESSELS, Building, Card, Item, Nation, Vessel
from misty_waters.places import ISLANDS, Island, Place, X
from misty_waters.sea.ports import stands
from misty_waters.state import Phase, Stage, State
from misty_waters.units import allies, owner
from ruleslawyer import Game, Move, RuleSet, Strategy

#: What things are worth, in Votes.
ISLAND, TREASURE, CARD_EXPLORED, ERRAND, SPACE_CLOSER, PIECE_OF_SILVER = 12, 60, 3, 2, 0.3, 0.4
HULL, CARD_IN_HAND, A_FIGHT = 10, 0.2, 0.1
FAR = 40
SLOOPS = SHIPS[: len(Nation)]

#: Left to itself, random play would sell its ships, give its Silver away and never leave port.
APPEAL: dict[type[Move], float] = {
    **dict.fromkeys((m.Explore, m.Tackle, m.Recapture, m.Complete, m.Commandeer), 300),
    **dict.fromkeys((m.Attack, m.Land, m.Carouse, m.Build, m.Courier, m.ClaimSloop), 60),
    **dict.fromkeys((m.Sail, m.Gamble, m.Trade, m.PayFee), 15),
    **dict.fromkeys((m.Recruit, m.Enlist, m.Restore, m.BuyShip, m.PlayOn, m.Wager), 2),
    **dict.fromkeys((*DEALS, m.Reassign, m.Unload, m.OptOut, m.Demolish, m.BuyBase), 0.1),
    **dict.fromkeys((m.SellShip, m.Scrap, m.Overstay), 0.02),
}


class Campaign(Strategy, counts="round"):
    """Sails for the nearest island to take, or the Treasure, and fights whatever is on the way."""

    appeal = APPEAL

    def sides(self, game: Game[State]) -> list[Nation]:
        return [player for player in Nation if game.position.playing[player]]

    def decider(self, game: Game[State], move: Move) -> Hashable:
        """Nobody bargains. A unit's owner decides for it, and one with none acts at random."""
        if isinstance(move, (*DEALS, Cede, Transship, Barter)):
            return None
        return super().decider(game, move)

    def winners(self, game: Game[State]) -> list[Nation]:
        return [player for player in Nation if game.position.winner[player]]

    def ending(self, game: Game[State]) -> str:
        phase = game.position.phase
        if phase is Phase.RESET:
            return "conquest"
        return "the vote" if phase in (Phase.AUCTION, Phase.TIE_BREAK) else "the Treasure"

    def evaluate(self, game: Game[State], side: Nation) -> float:
        s = game.position
        fleet = [ship for ship in VESSELS if s.present[ship] and game.ask(owner, ship) is side]
        goals = [island for island in ISLANDS if _is_worth_a_visit(game, island, side)]
        return (
            max(s.votes[side], game.ask(votes_for, side))
            + ISLAND * sum(s.flag[island] is side for island in ISLANDS)
            + PIECE_OF_SILVER * game.ask(holding, side, SILVER)
            + CARD_IN_HAND * sum(s.hand[side, card] for card in Card)
            + sum(_worth_of_ship(game, ship, side, goals) for ship in fleet)
        )


def _is_worth_a_visit(game: Game[State], island: Island, side: Nation) -> bool:
    holder = game.position.flag[island]
    if holder is None:
        return not game.ask(is_cursed_for, island, side)
    return not (game.ask(allies, holder, side) or game.ask(stands, island, Building.FORT))


def _worth_of_ship(game: Game[State], ship: Vessel, side: Nation, goals: list[Place]) -> float:
    s = game.position
    has_treasure = s.aboard[ship, Item.TREASURE] > 0
    if has_treasure:
        goals = [s.home[side]]
    elif s.ashore[X, Item.TREASURE] and ship in SLOOPS:
        goals = [X]
    here = s.bow if s.stage is Stage.PASSING and s.helm == ship else s.at[ship]
    distance = min((_distances(game.rules, goal).get(here, FAR) for goal in goals), default=0)
    ashore = ship in SHIPS and s.has_drawn[ship] + s.has_tried[ship]
    return (
        HULL
        + TREASURE * has_treasure
        + CARD_EXPLORED * ashore
        + ERRAND * game.ask(cabin_cards, ship)
        + A_FIGHT * s.attacked[ship]
        - SPACE_CLOSER * min(distance, FAR)
    )


@lru_cache(maxsize=64)
def _distances(rules: RuleSet, goal: Place) -> dict[Place, int]:
    """By the routes that any ship may use."""
    steps = rules.components.map.distances(PLACE_NAMES[goal], ORDINARY)
    return {NUMBER[name]: count for name, count in steps.items()}
