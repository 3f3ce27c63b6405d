"""Whether the readings of an open question play differently."""

from collections.abc import Sequence
from dataclasses import dataclass

from ruleslawyer._checks.baseline import Baseline
from ruleslawyer._checks.redlines import Redline, redlines
from ruleslawyer._compare.comparison import Comparison
from ruleslawyer._engine.amendments import Conflict
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Question
from ruleslawyer._scenarios.suite import readings_of
from ruleslawyer._support.errors import Problem


@dataclass(frozen=True)
class ReadingResult:
    letter: str
    says: str
    comparison: Comparison | None = None  # with the reading in force; None for that one itself
    redlines: tuple[Redline, ...] = ()
    note: str = ""  # why it couldn't be compared
    faults: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class QuestionResult:
    slug: str
    title: str
    kind: str
    sections: tuple[str, ...]
    clauses: tuple[str, ...]
    default: str
    reason: str
    in_force: str
    readings: tuple[ReadingResult, ...]

    @property
    def faults(self) -> list[Problem]:
        return [fault for reading in self.readings for fault in reading.faults]

    @property
    def passed(self) -> bool:
        return not self.faults


def weigh_all(base: Baseline, slugs: Sequence[str]) -> list[QuestionResult]:
    base.prepare()
    questions = [base.book.questions[slug] for slug in slugs]
    return base.options.map("open questions", lambda each: _weigh(base, each), questions)


def _weigh(base: Baseline, question: Question) -> QuestionResult:
    in_force = base.rules.reading_of(question.slug)
    return QuestionResult(
        question.slug,
        question.title,
        question.kind,
        question.sections,
        question.clauses,
        question.default,
        question.reason,
        in_force,
        tuple(
            ReadingResult(letter, reading.text)
            if letter == in_force or question.kind == "missing-data"
            else _rival(base, question, letter)
            for letter, reading in question.readings.items()
        ),
    )


def _rival(base: Baseline, question: Question, letter: str) -> ReadingResult:
    slug, says = question.slug, question.readings[letter].text
    try:
        rival = RuleSet.of(base.book, base.rules.selection.reading(slug, letter))
    except Conflict as conflict:
        return ReadingResult(letter, says, note=conflict.problems[0].cause)
    comparison = base.compare(base.rules, rival, base.budget)
    faults = [
        Problem(
            f'"{scenario.name}" fails under {slug}={letter}, but has no tag for that question.',
            f"Tag it @{slug}={question.default}.",
            scenario.place,
        )
        for scenario, here, there in base.rerun(rival)
        if here.passed and not there.passed and slug not in readings_of(scenario)
    ]
    rival.forget_setups()
    if comparison.verdict == "undecided":
        moves = ", ".join(comparison.undecided) + comparison.where
        cause = f"Whether {slug}={letter} matters to {moves} is undecided."
        faults.append(Problem(cause, comparison.remedy, question.place))
    return ReadingResult(letter, says, comparison, redlines(base.rules, rival), "", tuple(faults))
