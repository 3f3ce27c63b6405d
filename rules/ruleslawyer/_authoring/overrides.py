"""The decorators by which one clause alters another's rule, without that rule being edited."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ruleslawyer._authoring.claims import Claim
from ruleslawyer._authoring.rules import F, Move, Rule, tie

NO_CLASHES, NO_TRIGGER_CLASHES = "no-clashes", "no-trigger-clashes"
Others = Callable[..., Any] | Sequence[Callable[..., Any]]


@dataclass(frozen=True, eq=False)
class Override(Rule):
    decorator: Literal["allows", "overrides", "trigger"] = "overrides"
    targets: tuple[Rule, ...] = ()
    kinds: tuple[type[Move], ...] = ()
    #: The overrides that it beats, or the triggers that it runs after.
    above: tuple[Rule, ...] = ()

    @property
    def is_helper(self) -> bool:
        return False

    @property
    def subjects(self) -> set[Rule | type[Move]]:
        return {*self.targets, *self.kinds}

    def lifts(self, guard: Rule) -> bool:
        return any(r.role == "guard" and r.clauses[:1] == guard.clauses[:1] for r in self.targets)

    def alters(self, clause: str) -> bool:
        events = self.kinds if self.decorator == "trigger" else ()
        return any(clause in each.clauses for each in self.targets) or any(
            clause == kind.clause for kind in events
        )


@dataclass(frozen=True, eq=False)
class Combined(Rule):
    """Made by the kit: it calls a general rule and its overrides, and says nothing of its own."""


@dataclass(frozen=True, eq=False)
class NoClashes(Claim):
    """Made by the kit, from the overrides in force."""


def allows(
    *clauses_and_guards: str | type[Move] | Callable[..., Any], provable: bool = True
) -> Callable[[F], F]:
    """A "may": it returns whether a guard is lifted, or a yes-or-no rule says yes after all.

    It takes the position, then any of the move's fields, or of the rule's arguments, by name.
    Name kinds of move too, to lift the guard only for those. Every other guard still applies.
    """
    return _override("allows", clauses_and_guards, (), provable)


def overrides(
    *clauses_and_rule: str | Callable[..., Any], beats: Others = (), provable: bool = True
) -> Callable[[F], F]:
    """Returns another answer for a general rule, or None where it doesn't apply.

    It takes the position, then any of the rule's arguments by name. Inside it, the rule's name
    gives the general answer, as altered by the overrides that this one `beats`.
    """
    return _override("overrides", clauses_and_rule, beats, provable)


def trigger(
    *clauses_and_events: str | type[Move] | Callable[..., Any],
    after: Others = (),
    provable: bool = True,
) -> Callable[[F], F]:
    """Changes the position each time that a kind of move has been made, or a rule has run.

    It takes the position, then any of the move's fields, or of the rule's arguments, by name.
    Triggers run in the order of their clauses, except that one waits for those that it is `after`.
    """
    return _override("trigger", clauses_and_events, after, provable)


def _override(
    decorator: str, subjects: Sequence[Any], others: Any, provable: bool
) -> Callable[[F], F]:
    clauses = [each for each in subjects if isinstance(each, str)]
    kinds = [each for each in subjects if isinstance(each, type) and issubclass(each, Move)]
    targets = [each for each in subjects if isinstance(each, Rule)]
    above = others if isinstance(others, list | tuple) else [others]
    if len(clauses) + len(kinds) + len(targets) < len(subjects):
        raise TypeError(f"@{decorator} takes clause ids, the game's own rules and kinds of move")
    if not all(isinstance(each, Rule) for each in above):
        raise TypeError("beats= and after= take the functions themselves, and not names or ids")
    return tie(
        "rule",
        clauses,
        Override,
        provable=provable,
        decorator=decorator,
        targets=tuple(dict.fromkeys(each.replaces or each for each in targets)),
        kinds=tuple(dict.fromkeys(kinds)),
        above=tuple(each.replaces or each for each in above),
    )


def is_override(rule: Rule) -> bool:
    """Whether it is one, or an amendment's version of one."""
    return isinstance(rule.replaces or rule, Override)
