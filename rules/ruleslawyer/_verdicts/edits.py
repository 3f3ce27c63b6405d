"""The rules and numbers that differ between two revisions, and the moves that they can reach."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.sources import Source
from ruleslawyer._verdicts.revisions import same_support
from ruleslawyer._vocabulary.errors import Place
from ruleslawyer._vocabulary.rules import Placeholder

SETUP = "the setup"


@dataclass(frozen=True)
class Edit:
    what: str
    clauses: tuple[str, ...]
    place: Place
    certain: bool = True  # or else only the code around the rule is known to have changed


class Edits:
    """A kind of move that no edit reaches is the same code, and so behaves the same."""

    def __init__(self, old: RuleSet, new: RuleSet) -> None:
        self.old, self.new = old, new
        self._same_support = same_support(old.book.folders, new.book.folders)

    def reaching(self, kind: str) -> list[Edit]:
        """For a kind of move by its name, or for `SETUP`."""
        (old_roots, was), (new_roots, now) = (_rules_of(r, kind) for r in (self.old, self.new))
        edits: list[Edit] = []
        for name, source in (was | now).items():
            if name not in was or name not in now or (name in old_roots) != (name in new_roots):
                # A rule that is only called is put down to its caller, which changed with it.
                edits += [self._edit(source, name in now)] * (name in old_roots | new_roots)
                continue
            edits += self._numbers(was[name], source)
            if _code(was[name]) != _code(source) or self._names_differ(was[name], source):
                edits.append(self._edit(source, True, *self._newly_named(was[name], source)))
            elif not self._same_support and self._leans_on_support(was[name], source):
                edits.append(replace(self._edit(source, True), certain=False))
        return list(dict.fromkeys(edits))

    def _edit(self, source: Source, exists: bool, *more: str) -> Edit:
        rule = source.rule
        place = rule.place if exists else Place(self.new.book.folders.rules)
        return Edit(f"the rule {rule.name}", tuple(dict.fromkeys((*rule.clauses, *more))), place)

    def _numbers(self, old: Source, new: Source) -> Iterator[Edit]:
        spec = self.new.book.spec
        for name in sorted(old.names & new.names):
            value = new.namespace.get(name)
            if not isinstance(value, Placeholder) or _plainly(old, name) != repr(value):
                continue
            if value.table == "parameter":
                if self.old.parameters[value.name] != self.new.parameters[value.name]:
                    parameter = spec.parameters[value.name]
                    yield Edit(f"the parameter {value.name}", (parameter.clause,), parameter.place)
            elif data_differs(self.old, self.new, value.name):
                data = spec.components[value.name]
                yield Edit(f"the data {value.name}", data.clauses, Place(data.document.path))

    def _names_differ(self, old: Source, new: Source) -> bool:
        """Whether the same words now stand for another rule, parameter or constant."""
        return any(_plainly(old, name) != _plainly(new, name) for name in new.names)

    def _leans_on_support(self, old: Source, new: Source) -> bool:
        """Whether it names something, such as a helper function, that can't be compared itself."""
        named = (name for name in new.names if name in new.namespace)
        pairs = ((self.old.meaning(old, n), self.new.meaning(new, n)) for n in named)
        return any(not isinstance(now, Source) and was != now for was, now in pairs)

    def _newly_named(self, old: Source, new: Source) -> Iterator[str]:
        """The clauses of the rules and parameters that it has started or stopped using."""
        for rules, source, other in ((self.old, old, new), (self.new, new, old)):
            for name in sorted((source.names - other.names) & source.namespace.keys()):
                value = source.namespace[name]
                if isinstance(value, Placeholder) and value.table == "parameter":
                    yield rules.book.spec.parameters[value.name].clause
                elif isinstance(called := rules.meaning(source, name), Source):
                    yield from called.rule.clauses


def data_differs(old: RuleSet, new: RuleSet, component: str) -> bool:
    was, now = (repr(rules.component_data.get(component)) for rules in (old, new))
    return was != now


def _rules_of(rules: RuleSet, kind: str) -> tuple[set[str], dict[str, Source]]:
    """The names of its guards, effect and weights, and all the rules that it may run."""
    roots = [rules.sources[rule] for rule in rules.rules("setup") if kind == SETUP]
    for each in (each for each in rules.kinds if each.__name__ == kind):
        roots += [*rules.guards[each], *rules.effects[each], *rules.weights[each]]
    return set(map(_name, roots)), {_name(source): source for source in rules.reached(roots)}


def _name(source: Source) -> str:
    return f"{source.rule.function.__module__}.{source.rule.name}"


def _code(source: Source) -> object:
    defaults = repr(source.rule.function.__defaults__)
    return source.rule.role, source.arguments, defaults, list(map(ast.dump, source.body))


def _plainly(source: Source, name: str) -> str:
    """What a name stands for, as far as can be said without looking into classes and functions."""
    value = source.namespace.get(name)
    if callable(value):
        function = getattr(value, "function", value)
        return f"{getattr(function, '__module__', '')}.{getattr(function, '__qualname__', '')}"
    comparable = isinstance(value, Placeholder | int | float | str | tuple | list | dict | range)
    # Functions and plain objects show their addresses, which say nothing.
    return re.sub(r" at 0x\w+", "", repr(value)) if comparable else type(value).__name__
