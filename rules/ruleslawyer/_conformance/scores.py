"""Which of a position's fields say how a game came out."""

from collections.abc import Mapping, Sequence
from typing import Any

from ruleslawyer._authoring.position import Field, Position, fields_of
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._play.policies import strategy_of

_TABLES = ("score", "scores", "points", "victory_points", "vp")


def score_table(position: type[Position]) -> Field | None:
    """The table that has a number for each player, if it has one of the usual names."""
    for field in filter(None, map(fields_of(position).get, _TABLES)):
        if field.kind and field.kind.base is int and len(field.keys) == 1 and not field.collection:
            return field
    return None


def result_fields(position: type[Position]) -> list[str]:
    table = score_table(position)
    names = [name for name in ("winner", "winners") if name in fields_of(position)]
    return [table.name, *names] if table else names


def players(rules: RuleSet, s: Position) -> Sequence[Any]:
    if table := score_table(type(s)):
        return table.keys[0].values(s.board)
    return strategy_of(rules).sides(Game(rules, s))


def our_scores(rules: RuleSet, s: Position) -> Mapping[Any, float]:
    """Those of the table. A game without one has 1 for each winner."""
    if table := score_table(type(s)):
        return dict(getattr(s, table.name))
    winners = strategy_of(rules).winners(Game(rules, s))
    return {player: int(player in winners) for player in players(rules, s)}


def scores_agree(rules: RuleSet, s: Position, theirs: Mapping[Any, float]) -> bool:
    """Where we have no table, the winners must score most, and in a draw all must score alike."""
    ours = our_scores(rules, s)
    if score_table(type(s)):
        return all(theirs.get(player, 0) == score for player, score in ours.items())
    best = {player for player, score in theirs.items() if score == max(theirs.values())}
    return best == ({player for player, has_won in ours.items() if has_won} or theirs.keys())
