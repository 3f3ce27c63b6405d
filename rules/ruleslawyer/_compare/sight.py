"""Two rule sets that play alike may still differ in who sees what."""

from collections.abc import Iterator
from dataclasses import replace

from ruleslawyer._authoring.position import NO_BOARD, Position
from ruleslawyer._authoring.words import word_for
from ruleslawyer._checked.digests import digests_of
from ruleslawyer._compare.comparison import Change, Comparison
from ruleslawyer._compare.witness import Side, Witness, tells_apart
from ruleslawyer._engine.ruleset import Game, RuleSet
from ruleslawyer._engine.views import hidden_from, labelled
from ruleslawyer._play.sample_games import playouts
from ruleslawyer._scenarios.drawing import picture_of
from ruleslawyer._scenarios.writer import Example, steps

_SIGHT = "who sees what"
_OBSTACLE = "The rules that say who sees what differ, and those are never proved alike."


def with_sight(found: Comparison, old: RuleSet, new: RuleSet) -> Comparison:
    if digests_of(old).sight == digests_of(new).sight:
        return found
    if found.verdict == "no effect, proved" and (shown := next(_shown(found, old, new), None)):
        return shown
    return replace(
        found, undecided=(*found.undecided, _SIGHT), obstacles=(*found.obstacles, _OBSTACLE)
    )


def _shown(found: Comparison, old: RuleSet, new: RuleSet) -> Iterator[Comparison]:
    """With a witness from a sample game. Any kind of move may be affected, so none is untouched."""
    for playout in playouts(old):
        s = old.setups[playout.setup]
        for length, move in enumerate(playout.moves, 1):
            before, s = s, old.after(s, move)
            if not (said := next(_differences(old, new, s), None)):
                continue
            record, kind = playout.record(length), type(move).__name__
            script = record.steps + steps("then", said[1:])
            if tells_apart(old, new, script):
                example = Example(tuple(script), (picture_of(Game(old, before)),), reached=record)
                yield Comparison(
                    (Change(kind, ("a different outcome",)),),
                    witness=Witness(example, str(move), *map(Side, said)),
                    unexamined=tuple(each for each in found.untouched if each != kind),
                )
            break


def _differences(old: RuleSet, new: RuleSet, s: Position) -> Iterator[tuple[str, str]]:
    """A Then for each of the two."""
    for player in new.secrets.player.values(NO_BOARD) if new.secrets else ():
        was, now = (hidden_from(rules, s, player) for rules in (old, new))
        for entry in (each for each in (*was, *now) if (each in was) != (each in now)):
            name = f"the position's {labelled(entry.field.name, entry.keys)}"
            can, cannot = (f"{word_for(player)} {verb} see {name}" for verb in ("can", "can't"))
            yield (cannot, can) if entry in was else (can, cannot)
