"""The tracer, which records the rules that run and, if asked, the branches taken within them."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any

from ruleslawyer._authoring.rules import Rule
from ruleslawyer._code.source import Source, map_children

#: The `id` of a rule or of a node in its syntax tree, or the name of a parameter.
Branch = int | str
_RECORD = "#record"  # no identifier, so it can't clash with a rule's own names


class Tracer:
    """Give one to `RuleSet.traced`. Without `by_branch`, only a rule's first call costs more."""

    def __init__(self, ran: set[Source] | None = None, by_branch: bool = False) -> None:
        self.ran = set() if ran is None else ran
        self.branches: set[Branch] = set()
        #: The guards that refused a move which every other guard allowed.
        self.sole_reasons: set[Source] = set()
        self._by_branch = by_branch
        self._called: list[FunctionType] = []

    def attach(self, function: FunctionType, source: Source) -> None:
        """Swap a rule's code for a probe, which records the next call and swaps the code back."""

        def first_call(*arguments: Any, **keywords: Any) -> Any:
            self.ran.add(source)
            self.branches.add(entrance(source.rule))
            self._called.append(function)
            function.__code__ = _recording_branches(source) if self._by_branch else source.code
            return function(*arguments, **keywords)

        function.__globals__.update({"__first_call__": first_call, _RECORD: self.branches.add})
        function.__code__ = _probe.__code__

    def clear(self) -> None:
        for recorded in (self.ran, self.branches, self.sole_reasons):
            recorded.clear()
        while self._called:
            self._called.pop().__code__ = _probe.__code__


def _probe(*arguments: Any, **keywords: Any) -> Any:
    """Its code stands in for a rule's own, and so runs among that rule's globals."""
    return globals()["__first_call__"](*arguments, **keywords)


def entrance(rule: Rule) -> Branch:
    """The branch that is taken by calling any version of a rule."""
    return id(rule.replaces or rule)


def branches_of(source: Source) -> dict[ast.AST, Branch]:
    """For each node of a rule, a branch that is taken whenever the node is run."""
    found: dict[ast.AST, Branch] = {}

    def mark(node: ast.AST, branch: Branch) -> None:
        found[node], skippable = branch, set(_skippable(node))
        for child in ast.iter_child_nodes(node):
            mark(child, id(child) if child in skippable else branch)

    for n, statement in enumerate(source.body):
        mark(statement, id(statement) if n else entrance(source.rule))
    return found


@lru_cache(maxsize=8192)
def _recording_branches(source: Source) -> CodeType:
    """A rule's code, with a call that records each branch as it is taken."""

    def copy(node: ast.AST, is_branch: bool) -> Any:
        skippable = set(_skippable(node))
        copied = map_children(node, lambda child: copy(child, child in skippable))
        record = ast.Call(ast.Name(_RECORD, ast.Load()), [ast.Constant(id(node))], [])
        if is_branch and isinstance(copied, ast.stmt):
            return ast.If(ast.Constant(True), [ast.Expr(record), copied], [])
        if is_branch and isinstance(copied, ast.expr):
            return ast.BoolOp(ast.Or(), [record, copied])
        return copied

    return source.with_body([copy(statement, True) for statement in source.body]).code


def _skippable(node: ast.AST) -> Iterator[ast.AST]:
    """The children of a node that may not run when it does."""
    match node:
        case ast.BoolOp(_, [_, *later]):
            yield from later
        case ast.IfExp(_, one, other):
            yield from (one, other)
        case ast.GeneratorExp(item) | ast.ListComp(item) | ast.SetComp(item):
            yield item
        case ast.comprehension(ifs=tests):
            yield from tests
        case _:
            yield from (each for each in ast.iter_child_nodes(node) if isinstance(each, ast.stmt))
