"""How simulated players size up a position. None of this is a rule."""

from ruleslawyer import Game, Strategy
from the_melt.cards import size
from the_melt.collect import output
from the_melt.ice_house import empty_slots
from the_melt.melting import melt_limit
from the_melt.state import CARDS, CROWNS, GLORY, HAND, Player, State, Zone

#: What things are worth in Glory. The Ice House's output is counted for some turns to come.
CROWN, CONTRACT, CARD_PRICE, KEPT_TO_MELT, TURNS_AHEAD = 0.1, 0.1, 0.15, 0.3, 5


class IceTrade(Strategy):
    def sides(self, game: Game[State]) -> range:
        return range(1, game.position.players + 1)

    def winners(self, game: Game[State]) -> list[int]:
        return [game.position.active]

    def ending(self, game: Game[State]) -> str:
        return "a player reaches the Glory target"

    def evaluate(self, game: Game[State], side: Player) -> float:
        s = game.position
        income = game.ask(output, side, GLORY) + CROWN * game.ask(output, side, CROWNS)
        owned = sum(s.price[card] * s.cards[side, zone, card] for card in CARDS for zone in Zone)
        room = min(game.ask(melt_limit, side) - s.melts, game.ask(empty_slots, side))
        kept = max(0, min(room, game.ask(size, side, HAND)))
        in_hand = CROWN * s.crowns[side] + CONTRACT * s.contracts[side] + KEPT_TO_MELT * kept
        return s.glory[side] + in_hand + TURNS_AHEAD * income + CARD_PRICE * owned
