"""How far a parameter can go: one induction for many values, and each value's setups by itself."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from ruleslawyer._audit.claims import audit_claims
from ruleslawyer._audit.walk import Audit, positions_of
from ruleslawyer._authoring.claims import Claim
from ruleslawyer._checked.constants import AnyOf
from ruleslawyer._checked.front_end import checked
from ruleslawyer._code.importer import raised_at
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Amendment, Document, Parameter
from ruleslawyer._proofs.induction import (
    NO_ERRORS,
    ClaimResult,
    are_kept,
    are_true_at_setup,
    unaudited,
)
from ruleslawyer._proofs.prove import prove
from ruleslawyer._scenarios.suite import readable_suite
from ruleslawyer._support.errors import InputError, input_error, unknown
from ruleslawyer._support.limits import AUDIT_WORK, RANGE_REACH
from ruleslawyer._support.parallel import RunOptions


@dataclass(frozen=True)
class RangeEnd:
    value: int  # the last that is proved
    is_the_limit: bool = False  # it is the parameter's own min or max
    is_as_far_as_tried: bool = False
    #: What is wrong with the next value. If nothing is, there is only no proof for the range.
    refusal: str = ""
    lost: tuple[ClaimResult, ...] = ()


@dataclass(frozen=True)
class RangeResult:
    parameter: str
    value: int
    proved: tuple[str, ...]  # the claims that hold for every value from one end to the other
    others: tuple[ClaimResult, ...]  # those with no proof at today's value
    low: RangeEnd
    high: RangeEnd
    audits: tuple[Audit, ...]  # of the ends

    @property
    def passed(self) -> bool:
        is_refuted = any(audit.disagreements for audit in self.audits)
        return bool(self.proved) and not is_refuted and all(each.passed for each in self.others)


def prove_range(rules: RuleSet, options: RunOptions, name: str) -> RangeResult:
    if not (parameter := rules.book.spec.parameters.get(name)):
        raise InputError(unknown("parameter", name, rules.parameters))
    if isinstance(value := rules.parameters[name], bool):
        raise input_error(f"{name} is a switch, so it has no range.", "Turn it in a draft.")
    suite = readable_suite(rules)
    today = [c for c in prove(rules, options, rules.claims, suite) if not c.known_false]
    proved = tuple(each.id for each in today if each.status == "proved")
    search = _Search(rules, options, parameter, proved)
    ends = [search.end(limit) if proved else RangeEnd(value) for limit in search.limits]

    def audited(n: int) -> Audit:
        there, no_errors = search.at(n), NO_ERRORS * (NO_ERRORS in proved)
        return audit_claims(
            there, search.claims(there), no_errors, positions_of(there, suite), AUDIT_WORK
        )

    audits = options.map("audit", audited, [end.value for end in ends if end.value != value])
    others = tuple(each for each in today if each.id not in proved)
    if any(audit.disagreements for audit in audits):
        proved = ()
    return RangeResult(name, value, proved, others, ends[0], ends[1], tuple(audits))


class _Search:
    def __init__(
        self, rules: RuleSet, options: RunOptions, parameter: Parameter, proved: Sequence[str]
    ) -> None:
        self.rules, self.options, self.parameter, self.proved = rules, options, parameter, proved
        self.value, self.limits = (
            rules.parameters[parameter.name],
            (parameter.minimum, parameter.maximum),
        )

    def claims(self, rules: RuleSet) -> list[Claim]:
        return [claim for claim in rules.claims.values() if claim.id in self.proved]

    def at(self, value: int) -> RuleSet:
        name, document = self.parameter.name, Document(self.parameter.place.path, {})
        return self.rules.amended(Amendment(f"{name} = {value}", document, set={name: value}))

    def end(self, limit: int) -> RangeEnd:
        step = 1 if limit > self.value else -1
        tried = range(self.value + step, limit + step, step)[:RANGE_REACH]
        started = [*takewhile(self._starts, tried)]
        if started and not self._is_kept_up_to(started[-1]):
            count = bisect(started[:-1], False, key=lambda n: not self._is_kept_up_to(n))
            started = started[:count]
        last = started[-1] if started else self.value
        if len(started) == len(tried):
            return RangeEnd(last, last == limit, last != limit)
        try:
            results = unaudited(self.at(last + step), self.options, self.proved)
        except InputError as error:
            return RangeEnd(last, refusal=error.problems[0].cause)
        except Exception as error:  # a setup may raise anything, given a number it never expected
            where = raised_at(error, self.rules.book.folders.rules)
            return RangeEnd(last, refusal=f"{where} raises {type(error).__name__}: {error}.")
        lost = (each for each in results if each.id in self.proved and each.status != "proved")
        return RangeEnd(last, lost=tuple(lost))

    def _starts(self, value: int) -> bool:
        """Whether the induction has its base there, and takes nothing else for granted."""
        try:
            there = self.at(value)
            is_as_usual = checked(there).unsafe.keys() == checked(self.rules).unsafe.keys()
            return is_as_usual and are_true_at_setup(there, self.claims(there))
        except Exception:  # `end` meets it again, and reports it
            return False

    def _is_kept_up_to(self, value: int) -> bool:
        low, high = sorted((self.value, value))
        there = self.at(AnyOf(self.value, range(low, high + 1)))
        try:
            return are_kept(there, self.options, self.claims(there), NO_ERRORS in self.proved)
        except InputError:  # a rule needs the number to be a constant
            return False
