"""The Conveyor's two phrases, and the Whens that stand for several moves."""

from ruleslawyer import ChoiceNeeded, IllegalMove, reads, when
from the_melt.draw import cards_wanted, copies_on_top, must_draw
from the_melt.language.words import TheMelt
from the_melt.moves import Collect, Convey, Draw, EndPhase, EndTurn, Shuffle
from the_melt.state import CARDS, PLAYERS, Card, Phase, Player, Type

ORDER = list(Phase)


@reads("Player {player} melts {card}( as {declared}) from the discard pile")
def conveys_in(game: TheMelt, player: Player, card: Card, declared: Type | None = None) -> Convey:
    return Convey(player, True, card, declared)


@reads("Player {player} returns {card}( as {declared}) to the discard pile")
def conveys_out(game: TheMelt, player: Player, card: Card, declared: Type | None = None) -> Convey:
    return Convey(player, False, card, declared)


@when("Player {player} draws a hand")
def draws_a_hand(game: TheMelt, player: Player) -> None:
    """Makes every draw that is due, shuffling if need be. It fails if luck would pick the cards."""
    if game.position.phase[player] is not Phase.DRAW:
        raise IllegalMove(f"Player {player} draws a hand", ["PHASE.order"])
    while game.ask(must_draw, player):
        copies = {card: game.ask(copies_on_top, player, card) for card in CARDS}
        draws = [Draw(player, card) for card in CARDS if copies[card]]
        if len(draws) > 1 and sum(copies.values()) > game.ask(cards_wanted, player):
            raise ChoiceNeeded("Which card is drawn? Say so in a step of its own.", draws)
        game.play(draws[0] if draws else Shuffle(player))


@when("Player {player} goes on to the {phase} phase")
def goes_on_to(game: TheMelt, player: Player, phase: Phase) -> None:
    """Collects and draws if those are still to do, and passes over the rest."""
    if ORDER.index(game.position.phase[player]) >= ORDER.index(phase):
        raise IllegalMove(f"Player {player} goes on to the {phase} phase", ["PHASE.order"])
    while (now := game.position.phase[player]) is not phase:
        if now is Phase.DRAW:
            draws_a_hand(game, player)
        game.play(Collect(player) if now is Phase.COLLECT else EndPhase(player, now))


@when("Player {player} finishes the turn")
def finishes_the_turn(game: TheMelt, player: Player) -> None:
    """Goes on to the Melt phase, and cleans up."""
    if game.position.phase[player] is not Phase.MELT:
        goes_on_to(game, player, Phase.MELT)
    game.play(EndTurn(player))


@when("everyone prepares")
def everyone_prepares(game: TheMelt) -> None:
    """Those who are in the Collect phase go on to the Play phase."""
    for player in PLAYERS:
        if game.position.phase[player] is Phase.COLLECT:
            goes_on_to(game, player, Phase.PLAY)


@when("everyone passes for a round")
def passes_a_round(game: TheMelt) -> None:
    """For the rest of this round, each player collects, draws and does no more."""
    everyone_prepares(game)
    for player in range(game.position.active, game.position.players + 1):
        finishes_the_turn(game, player)
