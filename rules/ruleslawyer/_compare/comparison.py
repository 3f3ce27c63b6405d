"""The result of comparing two rule sets."""

from dataclasses import dataclass, field
from typing import Literal

from ruleslawyer._audit.walk import Audit
from ruleslawyer._compare.difference import Sort
from ruleslawyer._compare.witness import Witness

Verdict = Literal["changes play", "no effect, proved", "undecided"]


@dataclass(frozen=True)
class Change:
    move: str
    sorts: tuple[Sort, ...]


@dataclass(frozen=True)
class Comparison:
    changes: tuple[Change, ...] = ()
    setups: tuple[str, ...] = ()  # those that differ, in their pieces, map or cards
    untouched: tuple[str, ...] = ()  # kinds of move, proved
    undecided: tuple[str, ...] = ()
    witness: Witness | None = None
    unexamined: tuple[str, ...] = ()  # because the budget ran out, after the verdict was known
    variant: str = ""  # if there is no effect without this variant, all the above is with it
    reading: str = ""  # likewise, as SLUG=B
    obstacles: tuple[str, ...] = ()  # why what is undecided has no proof, where that is known
    audit: Audit | None = None
    #: The kinds that are untouched in the plain game, but not shown to be with this variant.
    with_variants: dict[str, str] = field(default_factory=dict)

    @property
    def is_refuted(self) -> bool:
        return bool(self.audit and self.audit.disagreements)

    @property
    def touches_no_move(self) -> bool:
        return not (self.changes or self.undecided or self.unexamined or self.with_variants)

    @property
    def where(self) -> str:
        if self.reading:
            return f" (--reading {self.reading})"
        return f" (--with {self.variant})" if self.variant else ""

    @property
    def remedy(self) -> str:
        """For a verdict that is undecided."""
        if self.is_refuted:
            return "The audit disagrees with the proof, which is a bug in ruleslawyer."
        return " ".join(self.obstacles) or "Make its rules provable or simpler, or raise --timeout."

    @property
    def verdict(self) -> Verdict:
        if self.is_refuted:
            return "undecided"
        if self.changes or self.setups:
            return "changes play"
        return "undecided" if self.undecided or self.unexamined else "no effect, proved"
