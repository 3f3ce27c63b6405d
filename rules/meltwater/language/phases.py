"""The Whens that stand for several moves, and the moves that phrases may leave out."""

from meltwater.language.givens import UNNAMED
from meltwater.language.notation import Meltwater
from meltwater.moves import (
    FATES,
    Concede,
    Draw,
    EndStarvation,
    Irradiate,
    Spoil,
)
from meltwater.state import Colour, Phase, Pile, State, Token
from ruleslawyer import (
    ChoiceNeeded,
    Hex,
    IllegalMove,
    Move,
    before_move,
    forced_step,
    when,
    words,
)


@before_move
def deal_and_spoil(game: Meltwater, coming: Move | None) -> None:
    """A card that no step names is dealt in numerical order."""
    if isinstance(coming, Draw | Concede):
        return
    while draws := game.moves(Draw):
        game.play(draws[0])
        s, unnamed = game.position, game.notes.get(UNNAMED, frozenset())
        dealt = unnamed | {vars(draws[0])["card"]}
        game.notes[UNNAMED] = frozenset(card for card in dealt if s.pile[card] is Pile.FACE_UP)
    while not isinstance(coming, Spoil) and (spoils := game.moves(Spoil)):
        game.play(spoils[0])


@forced_step
def finish_the_phase(game: Meltwater) -> str | None:
    s = game.position
    what = {Phase.STARVATION: "starvation", Phase.DOOMSDAY: "the Doomsday card"}.get(s.phase)
    return f"{s.active.title()} resolves {what}" if what and not s.over else None


@when("{player} resolves starvation")
def resolve_starvation(game: Meltwater, player: Colour) -> None:
    """Finishes the phase. It fails, listing the options, if the outcome hangs on a choice."""
    _must_be_resolving(game, EndStarvation(player), "resolving starvation")
    ways = game.ways_through(lambda s: s.phase is Phase.STARVATION, _outcome, most=2)
    if len(ways) > 1:
        results = " or ".join(f"[{_changes(game, way)}]" for way in ways)
        question = f"The outcome hangs on a choice: {results}. Play a step of it first."
        raise ChoiceNeeded(question, game.moves(*FATES))
    for move in ways[0].record[len(game.record) :]:
        game.play(move)


def _changes(before: Meltwater, after: Meltwater) -> str:
    news = after.differences(before)
    return ", ".join(line for line in news if "supply" not in line and "action" not in line.lower())


def _outcome(s: State) -> object:
    return ("won by", s.winner) if s.over else s.key()


@when("{player} resolves the Doomsday card(, choosing {choices})")
def resolve_doomsday(game: Meltwater, player: Colour, choices: list[Hex] | None = None) -> None:
    """Name a hex only where there are two or more options, in order: "choosing D4 then E5"."""
    _must_be_resolving(game, Irradiate(player, Token.FIRST, None), "resolving the Doomsday card")
    if game.position.cards_up == 0:
        raise ChoiceNeeded("Which card? A blank board has no deck.", ["the Current card shows …"])
    unused, turn = list(choices or ()), game.position.turn
    while game.position.turn == turn and not game.position.over:
        options = _next_step(game)
        if len(options) == 1:
            game.play(*options.values())
        elif not unused:
            raise ChoiceNeeded('Where does it go? Add ", choosing" and a hex.', options)
        else:
            chosen = unused.pop(0)
            example = next(iter(options.values()))
            game.play(options.get(chosen) or type(example)(**vars(example) | {"to": chosen}))
    if unused:
        raise IllegalMove(f"choosing {words.listed(unused)} with no choice left", ["DOOMSDAY.card"])


def _next_step(game: Meltwater) -> dict[Hex | None, Move]:
    """The ways to take the first step that is open, by the hex that each leads to."""
    moves = [move for move in game.moves() if not move.resigns]
    if not moves:
        raise IllegalMove("resolving the Doomsday card", ["DOOMSDAY.card"])
    step = vars(moves[0]) | {"to": None}
    return {vars(move)["to"]: move for move in moves if vars(move) | {"to": None} == step}


def _must_be_resolving(game: Meltwater, example: Move, what: str) -> None:
    deal_and_spoil(game, example)
    clauses = [c.id for c in game.why_not(example) if c.id.startswith(("TURN.", "END."))]
    if clauses:
        raise IllegalMove(what, clauses)
