"""Tables for random play to start from."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from ruleslawyer import generated_setup, words
from the_melt.language.words import ERAS
from the_melt.state import CARDS, EVENT, PRODUCERS, TYPED_CARDS, TYPES, WILD, Card, Hardship

#: Dealt more often, because they have rules of their own.
BUSY = (Card.ICE_ELEVATOR, Card.TUDORS_FLEET, Card.BALTAZAR_USHCA, WILD)


@generated_setup
def late_game(random: Random) -> Iterator[str]:
    """Made-up faces, full Ice Houses and a near target, so that rare rules come up often."""

    def some(count: int) -> Counter[Card]:
        return Counter(box.pop() for _ in range(count))

    box = [*TYPED_CARDS, *TYPED_CARDS, *BUSY * 3, *[Card.FARMHAND] * 20]
    random.shuffle(box)
    players = random.randint(2, 4)
    yield "a blank position"
    yield f"there are {players} players"
    if players == 4 and random.random() < 0.5:
        yield "the chaotic variant is agreed"
    yield f"the Glory target is {random.randint(3, 6)}"
    yield f"the Event brings {random.choice(list(Hardship))}"
    yield f"the Market holds {words.amounts({EVENT: 2, **some(4)})}"
    for card in random.sample(TYPED_CARDS, 8):
        yield f"{card} is a {random.choice(TYPES)}"
        yield f"{card} costs {random.randint(0, 3)} Crowns"
    for card in PRODUCERS:
        yield f"{card} produces {random.randint(0, 2)} Crowns and 1 Glory when melted"
    for card in (card for card in CARDS if card is not EVENT):
        yield f"{card} gives 1 Crown and 1 Glory when played"
    for number in range(1, 4):
        brings = random.choice(["", *(f", which brings {each}" for each in Hardship)])
        yield f"the stack holds Chronicle {number} of Era {random.choice(ERAS[1:])}{brings}"
    for player in range(1, players + 1):
        melted = some(random.randint(3, 6))
        wilds = f"{melted.pop(WILD, 0)} Wilds as {random.choice(TYPES)}"
        yield f"Player {player}'s Ice House holds {words.listed([*melted.elements(), wilds])}"
        yield f"Player {player}'s deck holds {words.amounts(some(random.randint(3, 7)))}"
        yield f"Player {player}'s discard pile holds {words.amounts(some(random.randint(2, 4)))}"
        yield f"Player {player} has {random.randint(0, 30 // players)} Contracts"
    yield "a round is beginning"
