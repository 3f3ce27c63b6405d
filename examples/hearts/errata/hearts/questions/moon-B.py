from ruleslawyer import replaces

from hearts.play import CARDS, MOON, score
from hearts.state import Card, Seat, State


@replaces(score)
def lower_the_shooter(s: State) -> None:
    for p in Seat:
        has_shot = s.over and all(c in s.tricks[p] for c in Card if CARDS[c].points > 0)
        s.points[p] = -MOON if has_shot else sum(CARDS[c].points for c in s.tricks[p])
