"""Remembers what a rule has answered, so that it isn't translated again for the same question."""

from collections.abc import Hashable, Sequence
from typing import Any
from weakref import WeakKeyDictionary, WeakSet

from ruleslawyer._engine.makeup import makeup
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.sources import Source
from ruleslawyer._solver.expressions import Table
from ruleslawyer._solver.positions import Unknown
from ruleslawyer._solver.values import Either, Items, Value

_MOST_ANSWERS = 2_000
_in_use: WeakKeyDictionary[Source, WeakSet["Memory"]] = WeakKeyDictionary()


class Memory:
    """One rule's answers. Rule sets share them if the rule is made of the same in each."""

    def __init__(self, rules: RuleSet, source: Source) -> None:
        self.makeup = makeup(rules, source)
        #: Every field that it reads is among these.
        self.fields = {name for each in rules.reached([source]) for name in each.attributes}
        self.answers: dict[Hashable, Any] = {}

    def question(self, arguments: Sequence[Any]) -> Hashable | None:
        """All that the answer depends on, or None if that can't be told."""
        parts: list[Hashable] = []
        for each in arguments:
            if isinstance(each, Unknown) and not each.is_swept:
                seen = (pair for pair in each.changed.items() if pair[0].field.name in self.fields)
                parts.append((each.kind, *seen))
            elif each is None or isinstance(each, Value):
                parts.append(each)
            else:
                return None
        return tuple(parts)

    def keep(self, question: Hashable, answer: Any) -> None:
        if len(self.answers) > _MOST_ANSWERS:
            self.answers.clear()
        self.answers[question] = answer


def memory_of(rules: RuleSet, source: Source) -> Memory:
    known, made_of = _in_use.setdefault(source, WeakSet()), makeup(rules, source)
    memory = next((each for each in known if each.makeup == made_of), None) or Memory(rules, source)
    known.add(memory)
    return memory


def is_lasting(value: Any) -> bool:
    """Whether it holds no position or table, which would go on changing."""
    if isinstance(value, Either):
        return is_lasting((value.yes, value.no))
    if isinstance(value, Items):
        return all(is_lasting(item.value) for item in value.items)
    if type(value) is tuple:
        return all(map(is_lasting, value))
    return not isinstance(value, Unknown | Table)
