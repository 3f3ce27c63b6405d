"""The rules and numbers that differ between two revisions, and the moves that they can reach."""

from collections.abc import Iterator
from dataclasses import dataclass

from ruleslawyer._authoring.overrides import Combined, is_override
from ruleslawyer._checked.digests import Ingredient, closure_of, digests_of, name_of
from ruleslawyer._code.source import Source
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import move_rules
from ruleslawyer._support.errors import Place
from ruleslawyer._support.graphs import reachable

SETUP = "the setup"


@dataclass(frozen=True)
class Edit:
    what: str
    clauses: tuple[str, ...]
    place: Place
    certain: bool = True  # or else the change is in a constant or a function that the rule names

    @property
    def is_data(self) -> bool:
        """Data is part of the spec, and so is its own text."""
        return self.what.startswith("the data")


def edits_between(old: RuleSet, new: RuleSet) -> dict[str, list[Edit]]:
    """Those that reach each kind of move, by its name, and those that reach the `SETUP`."""
    names = dict.fromkeys([*(kind.__name__ for kind in new.kinds + old.kinds), SETUP])
    return {name: list(dict.fromkeys(_edits(old, new, name))) for name in names}


def _edits(old: RuleSet, new: RuleSet, name: str) -> Iterator[Edit]:
    roots = [_roots(rules, name) for rules in (old, new)]
    was, now = digests_of(old).within(roots[0]), digests_of(new).within(roots[1])
    attached = [_attached(rules, own) for rules, own in zip((old, new), roots, strict=True)]
    for ingredient, (source, _) in (was | now).items():
        if isinstance(source.rule, Combined):
            # Which overrides it calls is put down to them, but their order has no other cause.
            if ingredient in was and ingredient in now:
                yield from _reordered(new, was[ingredient][0], source)
            continue
        if (ingredient in attached[0]) != (ingredient in attached[1]):
            yield _rule_edit(new, source, exists=ingredient in now)
        # What is only on one side is put down to the rule that has started or stopped using it.
        elif ingredient in was and ingredient in now and was[ingredient][1] != now[ingredient][1]:
            if ingredient.what == "rule":
                yield _changed_rule(old, new, was[ingredient][0], source)
            else:
                yield from _changed_value(old, new, ingredient)


def _attached(rules: RuleSet, roots: list[Source]) -> set[Ingredient]:
    """The rules that run without any of the game's own calling them."""

    def called(source: Source) -> list[Source]:
        is_combined = isinstance(source.rule, Combined)
        return [rules.meaning(source, name) for name in source.calls if is_combined]

    overrides = (each for each in rules.reached(roots) if is_override(each.rule))
    own = (*reachable(roots, called), *overrides)
    return {Ingredient("rule", name_of(each.rule)) for each in own}


def _reordered(new: RuleSet, was: Source, now: Source) -> Iterator[Edit]:
    if was.names == now.names and was.text != now.text:
        called = [new.meaning(now, name).rule for name in now.calls]
        clauses = dict.fromkeys(id for rule in called for id in rule.clauses)
        name = (now.rule.replaces or now.rule).name
        yield Edit(f"the order of the overrides of {name}", tuple(clauses), now.rule.place)


def _roots(rules: RuleSet, name: str) -> list[Source]:
    sight = rules.secrets.sources if rules.secrets else []  # part of any move's outcome
    if name == SETUP:
        return [rules.sources[rule] for rule in rules.rules("setup")] + sight
    return move_rules(rules, [kind for kind in rules.kinds if kind.__name__ == name]) + sight


def _rule_edit(new: RuleSet, source: Source, exists: bool) -> Edit:
    place = source.rule.place if exists else Place(new.book.folders.rules)
    return Edit(f"the rule {source.rule.name}", source.rule.clauses, place)


def _changed_rule(old: RuleSet, new: RuleSet, was: Source, now: Source) -> Edit:
    """Its clauses take in those of whatever it has started or stopped using."""
    clauses = list(now.rule.clauses)
    for rules, source, other in ((old, was, now), (new, now, was)):
        for name in sorted(source.names - other.names):
            if name in source.calls:
                clauses += rules.meaning(source, name).rule.clauses
            named = (each for each in source.placeholders if each is source.namespace.get(name))
            clauses += [
                rules.book.spec.parameters[p.name].clause for p in named if p.table == "parameter"
            ]
    what = f"the rule {now.rule.name}"
    return Edit(what, tuple(dict.fromkeys(clauses)), now.rule.place, was.text != now.text)


def _changed_value(old: RuleSet, new: RuleSet, ingredient: Ingredient) -> Iterator[Edit]:
    spec, name = new.book.spec, ingredient.name
    if ingredient.what == "parameter":
        parameter = spec.parameters[name]
        yield Edit(f"the parameter {name}", (parameter.clause,), parameter.place)
        return
    data = spec.components[name]
    models = {closure_of(r.book, type(getattr(r.components, name))).digest for r in (old, new)}
    if is_edited := data_differs(old, new, name):
        yield Edit(f"the data {name}", data.clauses, Place(data.document.path))
    if len(models) > 1 or not is_edited:
        yield Edit(f"the code that reads {name}", data.clauses, Place(new.book.folders.rules))


def data_differs(old: RuleSet, new: RuleSet, component: str) -> bool:
    was, now = (repr(rules.component_data.get(component)) for rules in (old, new))
    return was != now
