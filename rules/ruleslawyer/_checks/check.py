"""Everything that `check` does for a game, as one result."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from ruleslawyer._checked.front_end import checked
from ruleslawyer._checks.baseline import Baseline
from ruleslawyer._checks.cache_key import Inputs, remembered
from ruleslawyer._checks.errata import ErratumResult, judge_all, judge_variants
from ruleslawyer._checks.evidence import Evidence, evidence
from ruleslawyer._checks.proofreading import mistakes, remarks
from ruleslawyer._checks.questions import QuestionResult, weigh_all
from ruleslawyer._checks.traceability import loose_ends
from ruleslawyer._compare.compare import BRIEF
from ruleslawyer._engine.claims import partial_scope
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import variants_in, variants_to_add, without_variants
from ruleslawyer._formats.lock_file import unconfirmed
from ruleslawyer._play.fuzz import FuzzResult, fuzz
from ruleslawyer._proofs.induction import ClaimResult
from ruleslawyer._scenarios.runner import ScenarioResult, run_scenario
from ruleslawyer._scenarios.suite import game_suite, read_suite
from ruleslawyer._support.errors import Problem
from ruleslawyer._support.parallel import RunOptions, Work


@dataclass(frozen=True)
class CheckResult:
    game: str
    title: str
    selection: str  # the flags that chose the rule set
    stand_ins: dict[str, str]
    has_engine: bool
    loose_ends: tuple[Problem, ...]
    evidence: tuple[Evidence, ...]
    scenarios: tuple[ScenarioResult, ...] = ()
    scenarios_not_run: int = 0  # for want of an engine, or written for other rules than these
    claims: tuple[ClaimResult, ...] = ()
    play: FuzzResult | None = None
    errata: tuple[ErratumResult, ...] = ()
    questions: tuple[QuestionResult, ...] = ()
    variants: tuple[ErratumResult, ...] = ()
    unprovable: tuple[Problem, ...] = ()  # why claims are only sampled, though no rule opts out
    proofreading: tuple[Problem, ...] = ()  # references to no rule, and numbers used twice
    remarks: tuple[Problem, ...] = ()  # what else a proofreader would query. These fail nothing
    partial: str = ""  # all that the engine covers, if that is only part of the game

    @property
    def passed(self) -> bool:
        return self.holds and not self.proofreading

    @property
    def is_words_alone(self) -> bool:
        return not (self.has_engine or self.scenarios_not_run)

    @property
    def holds(self) -> bool:
        """Whether all but its proofreading passes."""
        parts = (*self.scenarios, *self.claims, *self.errata, *self.questions, self.play)
        return not self.loose_ends and all(part.passed for part in (*parts, *self.variants) if part)


def check(rules: RuleSet, options: RunOptions, seed: int = 0) -> CheckResult:
    """A result that passed is kept, and reused for as long as no file behind it changes."""
    chosen = rules.selection
    return remembered(
        options.cache,
        rules,
        Inputs.of_game(rules.book.folders, (*chosen.with_, *chosen.without)),
        f"check {seed} {options.seconds}",
        CheckResult,
        lambda: _check(rules, options, seed),
        lambda result: result.passed,
    )


def check_all(rule_sets: Sequence[RuleSet], options: RunOptions, seed: int) -> list[CheckResult]:
    works = [Work(r.book.name, len(r.sources), partial(check, r, seed=seed)) for r in rule_sets]
    return options.side_by_side(works)


def _check(rules: RuleSet, options: RunOptions, seed: int) -> CheckResult:
    book, suite = rules.book, game_suite(rules, strict=True)
    features = [variant.feature for variant in book.variants.values() if variant.feature]
    of_variants = read_suite(rules, features) if features else []
    result = CheckResult(
        book.name,
        book.spec.title,
        str(rules.selection),
        book.spec.stand_ins,
        book.has_engine,
        (*loose_ends(book, [*suite, *of_variants]), *unconfirmed(book.spec)),
        tuple(evidence(rules, (), (), None)),
        scenarios_not_run=len(suite),
        proofreading=tuple(mistakes(book.spec)),
        remarks=tuple(remarks(book.spec)),
        partial=partial_scope(rules),
    )
    if not book.has_engine:
        if of_errata := [each.feature for each in book.errata.values() if each.feature]:
            read_suite(rules, of_errata)  # they can't be run, but they can be refused
        return result
    base = Baseline(rules, options, suite, BRIEF)
    # Each stage has spells on one core, which another stage can fill.
    meanwhile = partial(options.meanwhile, spreads=True)
    with meanwhile(lambda: fuzz(rules, options, seed=seed)) as played:
        scenarios, claims, play = base.scenario_results(), base.claims, played()
    if (plain := without_variants(rules)) is not rules:
        # A scenario that passes only without the variants was written for the game without them.
        pairs = zip(base.scenarios, scenarios, strict=True)
        scenarios = [r for each, r in pairs if r.passed or not run_scenario(plain, each).passed]
    # Amendments are measured by playing, which an engine at fault can't do.
    names = variants_in(rules) or variants_to_add(rules)
    errata, questions = list[ErratumResult](), list[QuestionResult]()
    with meanwhile(lambda: judge_variants(base, names if play.passed else [])) as judged:
        if play.passed and plain is rules:
            base.prepare()
            with meanwhile(lambda: judge_all(base, [*book.errata])) as published:
                questions, errata = weigh_all(base, [*book.questions]), published()
        variants = judged()
    examples = [*scenarios, *(each for variant in variants for each in variant.scenarios)]
    return replace(
        result,
        evidence=tuple(evidence(rules, examples, claims, play)),
        scenarios=tuple(scenarios),
        scenarios_not_run=len(suite) - len(scenarios),
        claims=tuple(claims),
        unprovable=checked(rules).unprovable,
        play=play,
        variants=tuple(variants),
        errata=tuple(errata),
        questions=tuple(questions),
    )
