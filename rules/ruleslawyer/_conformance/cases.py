"""What an engine is asked, from scenarios and random games; and its export as test vectors."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from ruleslawyer._authoring.board import Board, Hex
from ruleslawyer._authoring.field_types import FieldType, Several
from ruleslawyer._authoring.position import Field, Position
from ruleslawyer._authoring.rules import Move, choices_of
from ruleslawyer._conformance import protocol
from ruleslawyer._conformance.protocol import as_sent
from ruleslawyer._conformance.server import Server
from ruleslawyer._engine import builtin_steps
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._formats.model import Scenario, Step
from ruleslawyer._play.checked_games import arranged
from ruleslawyer._play.generation import GENERATED_PER_GAME
from ruleslawyer._play.loop import play_out
from ruleslawyer._play.policies import RandomPolicy
from ruleslawyer._scenarios.runner import Run
from ruleslawyer._scenarios.suite import (
    GENERATED,
    clauses_of,
    game_suite,
    is_for_another_reading,
    rules_for,
)
from ruleslawyer._scenarios.writer import steps
from ruleslawyer._support.errors import InputError, Place, RulesLawyerError, input_error
from ruleslawyer._support.limits import MOVE_WAYS


@dataclass(frozen=True)
class LineOfPlay:
    """A position, and moves to play from it in turn. An illegal one changes nothing."""

    start: Position
    moves: tuple[Move, ...] = ()
    setup: str = ""  # once it is known that the engine begins it from one of its own


@dataclass(frozen=True)
class Case:
    name: str
    lines: tuple[LineOfPlay, ...]
    place: Place | None = None  # None for a random game
    clauses: tuple[str, ...] = ()
    givens: tuple[Step, ...] = ()  # where a random game starts


def cases(rules: RuleSet, games: int, seed: int) -> list[Case]:
    """The scenarios, then `games` random games from each setup and more on generated boards."""
    found = [
        Case(each.name, tuple(_lines(rules, each)), each.place, tuple(clauses_of(each)))
        for each in game_suite(rules)
        if rules_for(each, rules) is rules
        and not is_for_another_reading(each, rules)
        and GENERATED not in each.tags  # nobody has confirmed it against the rulebook
    ]
    setups: list[str | None] = [*rules.setups]
    if rules.language.hook("generated setup"):
        setups = [None] * GENERATED_PER_GAME + setups
    found += [random_game(rules, setup, n + 1, seed) for n, setup in enumerate(setups * games)]
    return [case for case in found if case.lines]


def outcome(rules: RuleSet, s: Position, move: Move) -> Position | None:
    """The position after a move, or None if it is illegal."""
    if type(move) not in rules.kinds or rules.forbidding(s, move):
        return None
    return rules.after(s, move)


def positions_on(rules: RuleSet, line: LineOfPlay) -> Iterator[Position]:
    """The start, and the position after each move."""
    yield (s := line.start)
    for move in line.moves:
        yield (s := outcome(rules, s, move) or s)


def _lines(rules: RuleSet, scenario: Scenario) -> list[LineOfPlay]:
    """Expected results come from the engine, so a Then that amended rules upset is passed over."""
    run, lines = Run(rules), list[LineOfPlay]()
    for step in scenario.steps:
        before = run.game.copy()
        try:
            run.step(step)
        except InputError as error:
            if rules.amendments:
                break
            raise input_error(str(error), place=Place(scenario.place.path, step.line)) from None
        except (RulesLawyerError, AssertionError):
            if step.keyword != "then":
                break
        if step.keyword != "given" and before.begun:
            moves = run.game.record[len(before.record) :] or tuple(_quoted(before.copy(), step))
            if moves or not (lines and _ends_at(rules, lines[-1], before.position)):
                lines.append(LineOfPlay(as_sent(before.position), moves))
    return lines


def _ends_at(rules: RuleSet, line: LineOfPlay, position: Position) -> bool:
    return [*positions_on(rules, line)][-1] == position


def _quoted(game: Game[Any], step: Step) -> Iterator[Move]:
    """The move that a Then calls legal or illegal, after any bookkeeping that it leaves out."""
    language, played = game.rules.language, len(game.record)
    match = language.match(step.keyword, step.text)
    if match.definition.function in (builtin_steps.is_legal, builtin_steps.is_illegal):
        try:
            if move := language.read_move(game, match.values["move"]):
                language.prepare(game, move)
                game.rules.forbidding(game.position, move)  # raises if it can't be sent
                yield from (*game.record[played:], move)
        except RulesLawyerError:
            return  # there is no move to send, though the position is still compared


def random_game(rules: RuleSet, setup: str | None, number: int, seed: int) -> Case:
    random, generate = Random(f"{seed} {number}"), rules.language.hook("generated setup")
    givens = list(generate(random)) if generate and not setup else [f"the {setup} setup"]
    start = as_sent(arranged(rules, givens).position)
    line = LineOfPlay(start, play_out(Game(rules, start), RandomPolicy(rules, random)))
    origin = givens[0] if setup else "a generated setup"
    name = f"Random game {number} of seed {seed}, from {origin}"
    return Case(name, (line,), givens=tuple(steps("given", givens)))


def vectors(rules: RuleSet, cases: Sequence[Case]) -> protocol.Json:
    fields = protocol.seen_fields(rules.book.position_class)
    return {
        "format": protocol.PROTOCOL,
        "game": rules.book.name,
        "selection": str(rules.selection),
        "position": {
            field.name: {"keys": list(map(_described, field.dict_keys)), "value": _held_in(field)}
            for field in fields
        },
        "moves": {
            kind.__name__: {name: _described(each) for name, each in choices_of(kind).items()}
            for kind in rules.kinds
        },
        "cases": [_case(Server(rules, gives_odds=False), case) for case in cases],
    }


def _case(server: Server, case: Case) -> protocol.Json:
    requests = [request for line in case.lines for request in _requests(line)]
    exchanges = [{"request": each, "answer": server.answer(json.dumps(each))} for each in requests]
    return {"name": case.name, "clauses": case.clauses, "exchanges": exchanges}


def _requests(line: LineOfPlay) -> Iterator[protocol.Json]:
    yield {"do": "load", "position": protocol.write_position(line.start)}
    yield {"do": "moves"}
    for move in line.moves:
        yield {"do": "play", "move": protocol.write_move(move)}
        yield {"do": "moves"}


def _held_in(field: Field) -> Any:
    if field.collection:
        return {field.collection.__name__: _described(field.keys[-1])}
    return _described(field.kind)


def _described(kind: FieldType | None) -> Any:
    """A kind's values with the default first, or else the name of its type."""
    if kind is None:
        return "any"
    if isinstance(kind, Several):
        return {"set": _described(kind.item), "sizes": [*kind.span]}
    if kind.base is Hex or not kind.finite or (kind.span and kind.span[MOVE_WAYS:]):
        return ("hex" if kind.base is Hex else "integer") + " or null" * kind.optional
    return [protocol.written(value) for value in kind.values(Board())]
