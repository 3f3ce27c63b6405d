"""Tells an amendment that the engine can feel from one that leaves it just as it was."""

from ruleslawyer._checks.branch_edits import data_differs
from ruleslawyer._engine.ruleset import RuleSet


def reaches_the_rules(old: RuleSet, new: RuleSet) -> bool:
    """Whether they differ in code, a repeal, data, or a number that some rule reads."""
    if _code(old) != _code(new) or any(data_differs(old, new, c) for c in new.component_data):
        return True
    changed = {name for name, value in new.parameters.items() if old.parameters[name] != value}
    return bool(changed and changed & _read(new))


def _code(rules: RuleSet) -> set[object]:
    return {part for each in rules.amendments for part in (each.code, *each.repeal) if part}


def _read(rules: RuleSet) -> set[str]:
    """The parameters that these rules name, or that they would with a variant."""
    book = rules.book
    sources = [*book.code.sources, *rules.sources.values()]
    sources += [s for each in book.variants.values() for s in book.code_of(each.amendment).sources]
    return {each.name for source in sources for each in source.placeholders}
