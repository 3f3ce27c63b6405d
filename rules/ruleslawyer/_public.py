"""The public API, which `import ruleslawyer` loads on first use."""

from ruleslawyer._api import check, judge, load, prove
from ruleslawyer._authoring import words
from ruleslawyer._authoring.board import Board, Hex, or_none
from ruleslawyer._authoring.claims import fact, invariant, promise
from ruleslawyer._authoring.dice import Dice, Die
from ruleslawyer._authoring.overrides import allows, overrides, trigger
from ruleslawyer._authoring.phrases import Consequence, Every, Names, Phrase, Role
from ruleslawyer._authoring.pictures import Cell, Ground, Picture, Space, Token
from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import (
    Move,
    blank,
    component,
    effect,
    guard,
    parameter,
    replaces,
    rule,
    setup,
    weight,
)
from ruleslawyer._authoring.secrets import secret
from ruleslawyer._authoring.steps import (
    before_move,
    diagram,
    explains,
    forced_step,
    generated_setup,
    given,
    reads,
    then,
    when,
    word,
    writes_givens,
    writes_thens,
)
from ruleslawyer._engine.components import Components
from ruleslawyer._engine.grids import Direction, Grid
from ruleslawyer._engine.maps import Spaces
from ruleslawyer._engine.odds import Odds
from ruleslawyer._engine.pieces import Cards, Pieces, Seats
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._engine.strategy import Strategy
from ruleslawyer._engine.tracks import Track
from ruleslawyer._formats.model import Clause
from ruleslawyer._formats.validation import Data
from ruleslawyer._support.errors import (
    ChoiceNeeded,
    IllegalMove,
    InputError,
    RulesLawyerError,
    expect,
)

__all__ = [
    "Board",
    "Cards",
    "Cell",
    "ChoiceNeeded",
    "Clause",
    "Components",
    "Consequence",
    "Data",
    "Dice",
    "Die",
    "Direction",
    "Every",
    "Game",
    "Grid",
    "Ground",
    "Hex",
    "IllegalMove",
    "InputError",
    "Move",
    "Names",
    "Odds",
    "Phrase",
    "Picture",
    "Pieces",
    "Position",
    "Role",
    "RuleSet",
    "RulesLawyerError",
    "Seats",
    "Space",
    "Spaces",
    "Strategy",
    "Token",
    "Track",
    "allows",
    "before_move",
    "blank",
    "check",
    "component",
    "diagram",
    "effect",
    "expect",
    "explains",
    "fact",
    "forced_step",
    "generated_setup",
    "given",
    "guard",
    "invariant",
    "judge",
    "load",
    "or_none",
    "overrides",
    "parameter",
    "promise",
    "prove",
    "reads",
    "replaces",
    "rule",
    "secret",
    "setup",
    "then",
    "trigger",
    "weight",
    "when",
    "word",
    "words",
    "writes_givens",
    "writes_thens",
]
