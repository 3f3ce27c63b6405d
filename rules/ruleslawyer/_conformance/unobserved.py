"""Finds the rules whose work can't be seen, as it ends up in fields that an engine keeps quiet."""

import ast
from collections.abc import Collection, Iterator

from ruleslawyer._code.source import Source
from ruleslawyer._conformance.protocol import seen_fields
from ruleslawyer._conformance.scores import result_fields
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import move_rules
from ruleslawyer._support.graphs import reachable


def quiet_fields(rules: RuleSet, reported: Collection[str]) -> set[str]:
    """A field that a rule goes by shows in later moves, so it needn't be reported. Results must."""
    position, sources = rules.book.position_class, rules.reached(move_rules(rules, rules.kinds))
    read = {name for source in sources for name in _read(source)} - {*result_fields(position)}
    return {field.name for field in seen_fields(position)} - {*reported} - read - {"over"}


def unobserved(rules: RuleSet, quiet: set[str]) -> dict[Source, tuple[list[str], bool]]:
    """For each rule that bears on the quiet fields: which, and whether it bears on no others."""
    names = {field.name for field in seen_fields(rules.book.position_class)}
    sources = rules.reached(move_rules(rules, rules.kinds))
    written = {s: {name for node in s.nodes() for name in _written(node)} & names for s in sources}

    def helpers(source: Source) -> list[Source]:
        called = (rules.meaning(source, name) for name in source.calls)
        return [each for each in called if not written[each]]

    found = {s: (sorted(own & quiet), own <= quiet) for s, own in written.items() if own & quiet}
    guards = (
        guard for table in (rules.guards, rules.weights) for own in table.values() for guard in own
    )
    plain = reachable([*guards, *(s for s in sources if written[s] and s not in found)], helpers)
    for source, fields in [*found.items()]:
        found |= {each: fields for each in reachable([source], helpers) if each not in plain}
    return found


def _written(node: ast.AST) -> Iterator[str]:
    """The attributes that a statement sets, or alters by calling a method."""
    match node:
        case ast.Assign(targets) | ast.Delete(targets):
            yield from (name for target in targets for name in _root(target))
        case ast.AugAssign(target) | ast.Expr(ast.Call(ast.Attribute(target))):
            yield from _root(target)


def _root(target: ast.expr) -> Iterator[str]:
    match target:
        case ast.Attribute(ast.Name(), name):
            yield name
        case ast.Attribute(inner) | ast.Subscript(inner) | ast.Starred(inner):
            yield from _root(inner)
        case ast.Tuple(parts) | ast.List(parts):
            yield from (name for part in parts for name in _root(part))


def _read(source: Source) -> set[str]:
    """The attributes that it reads, other than to give them new values."""
    updating = {
        part
        for node in source.nodes()
        if (own := {*_written(node)})
        for part in ast.walk(node)
        if isinstance(part, ast.Attribute) and part.attr in own
    }
    return {n.attr for n in source.nodes() if isinstance(n, ast.Attribute) and n not in updating}
