"""The words for players, cards and Eras."""

from ruleslawyer import Game, Names, word, words
from the_melt.state import CROWNS, PLAYERS, Card, ChronicleEra, Era, Player, Resource, State

TheMelt = Game[State]

ERAS = ("none", "I", "II", "III", "IV", "V")
OTHER_NAMES = {
    "Double Walls": Card.SMALL_ICE_HOUSE,
    "Industrial Complex": Card.BRANIKE_LEDARNY,
    "Ancient Wisdom": Card.YAKHCHAL,
    "Conveyor": Card.ICE_ELEVATOR,
    "Conveyor Belt": Card.ICE_ELEVATOR,
    "Tudor's Empire": Card.TUDORS_FLEET,
    "Baltazar": Card.BALTAZAR_USHCA,
    "Bureaucracy": Card.ICE_ADMINISTRATOR,
}
NAMES = [
    Names([Card], also=OTHER_NAMES),
    Names([Era, ChronicleEra], ERAS),
    Names([Resource], also={"Crown": CROWNS}),
]


@word(Player, words.NUMBER)
def a_player(text: str) -> Player:
    if (player := words.number(text)) not in PLAYERS:
        raise ValueError(f"There is no Player {text}. The players are numbered 1 to 4.")
    return player


def is_at_the_table(game: TheMelt, player: Player) -> None:
    if player > game.position.players:
        raise ValueError(f'There is no Player {player} here. Begin with "there are 4 players".')
