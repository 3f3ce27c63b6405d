"""What can be seen in a game as it is played: where rival rules differ, and which clauses act."""

from functools import lru_cache

from ruleslawyer._authoring.position import Position
from ruleslawyer._authoring.rules import Move
from ruleslawyer._checked.digests import digest
from ruleslawyer._engine.chance import chances
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.loop import Turn


class Rival:
    """Follows a game under other rules, until they offer other moves, odds or results."""

    def __init__(self, rules: RuleSet, rival: RuleSet, setup: str) -> None:
        self._rules, self._rival, self._position = rules, rival, rival.setups[setup]
        self._touched = _touched(rules, rival)
        self.differed = not _look_alike(rules.setups[setup], self._position)
        self.followed = 0  # the moves before the difference

    def follow(self, turn: Turn) -> None:
        self.differed = self.differed or not self._agrees(turn)
        self.followed += not self.differed

    def _agrees(self, turn: Turn) -> bool:
        rival, s = self._rival, self._position
        # In the very same position, only the kinds of move that the rival touches can differ.
        kinds = self._touched if s is turn.before else {*self._rules.kinds, *rival.kinds}
        offered = [kind for kind in rival.kinds if kind in kinds and not kind.resigns]
        moves = rival.moves(s, offered) if offered else []
        usual = [move for move in turn.moves if type(move) in kinds]
        if moves != usual and set(moves) != set(usual):
            return False
        if any(m.chance for m in moves) and chances(rival, s) != chances(self._rules, turn.before):
            return False
        self._position = turn.after
        if turn.made and type(turn.made) in kinds:
            following = rival.after(s, turn.made)
            self._position = turn.after if following == turn.after else following
        return self._position is turn.after or _look_alike(turn.after, self._position)


@lru_cache(maxsize=512)
def _touched(rules: RuleSet, rival: RuleSet) -> frozenset[type[Move]]:
    kinds = {*rules.kinds, *rival.kinds}
    return frozenset(kind for kind in kinds if digest(rules, kind) != digest(rival, kind))


def _look_alike(one: Position, other: Position) -> bool:
    unseen = dict.fromkeys(one.unseen)
    return vars(one) | unseen == vars(other) | unseen
