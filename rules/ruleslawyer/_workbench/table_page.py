"""What the table's page shows: the boards, and the moves or phrases for what is picked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from markupsafe import Markup

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.pictures import Picture
from ruleslawyer._authoring.position import NO_BOARD
from ruleslawyer._authoring.rules import Move
from ruleslawyer._authoring.words import word_for
from ruleslawyer._engine.chance import chances
from ruleslawyer._engine.claims import broken, invariants
from ruleslawyer._engine.ruleset import Game
from ruleslawyer._engine.views import mover, player_named, sees_all, view_of
from ruleslawyer._formats.model import Clause, Keyword, Step
from ruleslawyer._reports import picture_svg
from ruleslawyer._reports.picture_text import cell_name, contents, description
from ruleslawyer._scenarios.drawing import picture_of, places_of
from ruleslawyer._scenarios.player_view import UNSEEN_STEP, PlayerView
from ruleslawyer._scenarios.referee import Frame, RefereedStep
from ruleslawyer._scenarios.writer import thens_for
from ruleslawyer._support.errors import IllegalMove, Problem, RulesLawyerError
from ruleslawyer._support.text import spaced
from ruleslawyer._table import phrases
from ruleslawyer._table.near_misses import is_timely, near_misses
from ruleslawyer._table.pointing import Named, Pick, Target, Targets, naming
from ruleslawyer._table.script import Played, after
from ruleslawyer._workbench.jobs import problems_of
from ruleslawyer._workbench.table_state import Table

_KEYWORDS: dict[str, Keyword] = {"play": "when", "arrange": "given", "scenario": "then"}
_MOST_CLAIMED = 6  # moves that are offered as legal or illegal


@dataclass(frozen=True)
class Button:
    pick: Pick
    name: str
    box: tuple[float, ...]  # left, top, width and height, in hundredths of the picture
    shape: Literal["area", "piece", "round", "square"]
    has_moves: bool


@dataclass(frozen=True)
class Board:
    picture: Picture
    svg: Markup
    width: float
    height: float
    least_width: int
    buttons: list[Button]


@dataclass(frozen=True)
class Ruling:
    is_legal: bool
    clauses: Sequence[Clause] = ()
    problems: Sequence[Problem] = ()


class TablePage:
    """The first rule set that can play all the steps leads. The other is shown beside it."""

    def __init__(self, table: Table) -> None:
        self.table, self.sides = table, table.played()
        self.going = [each for each in self.sides if not each.refusal]
        self.lead = (self.going or self.sides)[0]
        self.game, self.rules = self.lead.game, self.lead.game.rules
        secrets = self.rules.secrets
        self.players = [*map(word_for, secrets.player.values(NO_BOARD))] if secrets else []
        is_known = table.viewer in self.players
        self.viewer = player_named(self.rules, table.viewer) if is_known else None

    @cached_property
    def targets(self) -> list[Target]:
        return [*map(self._targets.of, self.table.picks)]

    @cached_property
    def _targets(self) -> Targets:
        return Targets(self._picture(self.lead))

    @cached_property
    def legal(self) -> dict[str, Move]:
        """Under either rule set. A player is shown only their own, and chance's not at all."""
        every = ((each, *pair) for each in self.going for pair in each.moves.items())
        return {text: move for side, text, move in every if self._is_shown(side, move)}

    @cached_property
    def picked_moves(self) -> dict[str, Move]:
        return naming(self.rules.language, self.legal, self.targets)

    def by_kind(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for text, move in self.picked_moves.items():
            found.setdefault(spaced(type(move).__name__), []).append(text)
        return found

    def only_under(self, move: str) -> int | None:
        """The number of the one rule set that allows it, if they differ."""
        allowing = [n for n, each in enumerate(self.going) if move in each.moves]
        return allowing[0] if len(allowing) < len(self.going) else None

    @cached_property
    def odds(self) -> dict[str, Any]:
        is_due = bool(self.going) and any(move.chance for move in self.lead.moves.values())
        found = chances(self.rules, self.game.position) if is_due else {}
        return {str(move): chance for move, chance in found.items()}

    @cached_property
    def can_play_on(self) -> bool:
        own = [move for move in self.game.moves() if not move.resigns] if self.going else []
        return bool(self.odds) or len(own) == 1

    @cached_property
    def misses(self) -> dict[str, Move]:
        """Of the kinds that have no legal move for what is picked."""
        shown = {type(move) for move in self.picked_moves.values()}
        kinds = [kind for kind in self.rules.kinds if kind not in shown and not kind.chance]
        found = near_misses(self.lead.ready, self.targets, kinds) if self.targets else {}
        return {text: move for text, move in found.items() if self._is_shown(self.lead, move)}

    def go_together(self) -> bool:
        """Whether the picks may be meant as parts of one move."""
        if self.picked_moves or len(self.targets) != 2:
            return bool(self.picked_moves)
        live, ready = {type(move) for move in self.legal.values()}, self.lead.ready
        on_the_board = all(target.place for target in self.targets)
        kinds = (k for k in self.rules.kinds if k in live or (on_the_board and is_timely(ready, k)))
        kinds_of_misses = {type(move) for move in self.misses.values()}
        return not kinds_of_misses.isdisjoint(kinds)

    def ruling(self, side: Played, move: str) -> Ruling:
        try:
            if self.viewer is not None:
                view = PlayerView(side.game.rules, self.table.viewer)
                seen = view.ruling(Frame(RefereedStep(""), side.game), move)
                return Ruling(seen.legal, () if seen.legal else seen.clauses)
            after(side.game, [Step("when", move)])
        except RulesLawyerError as refusal:
            return self.refused(side, refusal)
        return Ruling(True)

    def allowing(self, move: str) -> list[Played]:
        return [side for side in self.going if self.ruling(side, move).is_legal]

    def refused(self, side: Played, refusal: RulesLawyerError) -> Ruling:
        known = side.game.rules.clauses
        ids = refusal.clauses if isinstance(refusal, IllegalMove) else ()
        clauses = [known[id] for id in ids if id in known]
        return Ruling(False, clauses, () if clauses else problems_of(refusal))

    def board(self, side: Played) -> Board:
        picture, regions = self._picture(side), list[picture_svg.Region]()
        width, height, body = picture_svg.drawing(picture, regions)
        is_playing = self.table.mode == "play" and side is self.lead
        named = Named(self.rules.language, self.picked_moves if is_playing else {})
        buttons = []
        for cell, token, (x, y), (across, down) in regions:
            pick, is_an_area = Pick(cell.label, token.name if token else ""), cell in picture.areas
            name = (
                f"{token.name}, in {cell.label}"
                if token
                else f"{cell_name(cell)}: {contents(cell)}"
            )
            box = (x - across / 2) / width, (y - down / 2) / height, across / width, down / height
            has_moves = (bool(token) or not is_an_area) and self._targets.of(pick) in named
            share = tuple(round(100 * each, 3) for each in box)
            shape: Any = "square" if picture.style == "grid" else "round"
            shape = "piece" if token else "area" if is_an_area else shape
            buttons.append(Button(pick, name, share, shape, has_moves))
        svg = picture_svg.document(width, height, body, description(picture))
        return Board(
            picture, Markup(svg), width, height, picture_svg.least_width(picture, width), buttons
        )

    def differences(self) -> list[list[str]]:
        """What is so under each of two rule sets, and not under the other."""
        if len(self.going) < 2 or self.viewer is not None:
            return [[] for _ in self.sides]
        one, other = (each.game for each in self.going)
        return [[s.text for s in thens_for(*pair)] for pair in ((one, other), (other, one))]

    def broken_invariants(self) -> list[Claim]:
        is_arranged = self.table.steps[1:] and self.table.steps[-1].keyword == "given"
        return broken(self.rules, invariants(self.rules), self.game.position) if is_arranged else []

    def steps(self) -> Iterator[Step]:
        """Less what the viewer didn't see."""
        for n, step in enumerate(self.table.steps):
            is_open = self.viewer is None or not n or self._is_seen(n)
            yield step if is_open else Step(step.keyword, UNSEEN_STEP)

    @cached_property
    def forms(self) -> dict[str, phrases.Form]:
        keyword, board = _KEYWORDS[self.table.mode], self.game.position.board
        return {form.label: form for form in phrases.forms(self.rules.language, keyword, board)}

    @cached_property
    def offers(self) -> tuple[list[phrases.Count], list[phrases.Choices]]:
        name = str(self.table.picks[-1]) if self.table.picks else ""
        return phrases.offers(self.game, _KEYWORDS[self.table.mode], name)

    @cached_property
    def things(self) -> list[str]:
        return phrases.things(self.game)

    def is_so(self, line: str) -> bool:
        return phrases.is_so(self.game, line)

    def changes(self) -> list[str]:
        """What the last turn changed, both as it is now and as it was, with no hint of which."""
        turn = self.table.turns[self.table.at - 1]
        if not self.going or self.table.at < 2 or turn[-1].keyword != "when":
            return []
        before = self.lead.games[-1 - len(turn)]
        both = (*thens_for(self.game, before), *thens_for(before, self.game))
        return sorted({step.text for step in both}, key=str.casefold)

    def moves_to_claim(self) -> dict[str, list[str]]:
        """For the move that was refused or undone, and those about what is picked."""
        undone = [
            s.text
            for turn in self.table.turns[self.table.at :][:1]
            for s in turn[:1]
            if s.keyword == "when"
        ]
        picked = [*[*self.picked_moves][:_MOST_CLAIMED], *self.misses] if self.targets else []
        claimed = [line.split('"')[1] for line in self.table.claims if line.startswith('"')]
        found = {}
        for move in dict.fromkeys(filter(None, (self.table.tried, *claimed, *undone, *picked))):
            ids = [clause.id for clause in self.ruling(self.lead, move).clauses]
            ends = "legal", "illegal", *(f"illegal by {id}" for id in ids)
            found[move] = [f'"{move}" is {end}' for end in ends]
        return found

    def likely_clauses(self) -> list[str]:
        """Those of the last moves, and those that refuse the one that was tried."""
        ids = [move.clause for move in self.game.record[-3:] if not move.chance]
        if tried := self.table.tried:
            ids += (clause.id for clause in self.ruling(self.lead, tried).clauses)
        ids += (line.rpartition(" ")[2] for line in self.table.claims)
        return [id for id in dict.fromkeys((*self.table.clauses, *ids)) if id in self.rules.clauses]

    def _picture(self, side: Played) -> Picture:
        game, last = side.game, side.game.record[-1:]
        if self.viewer is not None:
            game, last = (
                Game(game.rules, view_of(game.rules, game.position, self.viewer).position),
                (),
            )
        is_a_move = len(side.games) > 1 and len(side.games[-2].record) < len(side.game.record)
        picture = picture_of(game, next(filter(places_of, last if is_a_move else ()), None))
        return replace(picture, marked=()) if self.table.picks else picture

    def _is_shown(self, side: Played, move: Move) -> bool:
        return (
            self.viewer is None or mover(side.game.rules, side.ready.position, move) == self.viewer
        )

    def _is_seen(self, n: int) -> bool:
        if n + 1 >= len(games := self.lead.games):  # a step that was refused has no game after it
            return False
        moves = games[n + 1].record[len(games[n].record) :]
        return sees_all(self.rules, games[n].position, moves, self.viewer)
