"""The way in for programs."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ruleslawyer._engine.open_game import open_game, require_engine
from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.unused_code import unused_code
from ruleslawyer._support.cache import Cache, default_folder
from ruleslawyer._support.errors import refuse
from ruleslawyer._support.limits import SOLVER_SECONDS
from ruleslawyer._support.parallel import RunOptions

# The checks are imported when they are called, so that a program which only plays needs no z3.
if TYPE_CHECKING:
    from ruleslawyer._checks.check import CheckResult
    from ruleslawyer._checks.errata import ErratumResult
    from ruleslawyer._proofs.induction import ClaimResult


def load(
    game: str,
    *,
    project: str | PathLike[str] | None = None,
    with_: Iterable[str | PathLike[str]] = (),
    without: Iterable[str] = (),
    readings: Mapping[str, str] | None = None,
) -> RuleSet:
    """A game's rules, chosen as `--project`, `--with`, `--without` and `--reading` choose them."""
    book = open_game(game, None if project is None else Path(project), judging=False)
    chosen = tuple((readings or {}).items())
    return RuleSet.chosen(book, Selection(tuple(map(str, with_)), tuple(without), chosen))


def check(
    rules: RuleSet | str,
    *,
    seed: int = 0,
    jobs: int = 1,
    timeout: float = SOLVER_SECONDS,
    cache: bool = True,
) -> "CheckResult":
    """All of `ruleslawyer check`, for some rules or for a game by its name. See its `passed`."""
    from ruleslawyer._checks.check import check

    return check(_to_judge(rules, needs_engine=False), _options(jobs, timeout, cache), seed)


def prove(
    rules: RuleSet | str,
    *only: str,
    jobs: int = 1,
    timeout: float = SOLVER_SECONDS,
    cache: bool = True,
) -> "list[ClaimResult]":
    """A result for each claim, or `only` for those with these ids. See each one's `status`."""
    from ruleslawyer._proofs.prove import prove_named

    return prove_named(_to_judge(rules), _options(jobs, timeout, cache), only)


def judge(
    rules: RuleSet | str,
    erratum: str | PathLike[str],
    *,
    jobs: int = 1,
    timeout: float = SOLVER_SECONDS,
    cache: bool = True,
) -> "ErratumResult":
    """What an erratum, a variant or a draft's file changes. See its `verdict` and `passed`."""
    from ruleslawyer._checks.baseline import Baseline, suite_of
    from ruleslawyer._checks.errata import judge_all

    rules, options = _to_judge(rules), _options(jobs, timeout, cache)
    base = Baseline(rules, options, suite_of(rules, options.cache))
    return judge_all(base, [str(erratum)])[0]


def _to_judge(rules: RuleSet | str, needs_engine: bool = True) -> RuleSet:
    book = open_game(rules, None) if isinstance(rules, str) else rules.book
    refuse(unused_code(book.code))
    if needs_engine:
        require_engine(book)
    return RuleSet.of(book) if isinstance(rules, str) else rules


def _options(jobs: int, timeout: float, cache: bool) -> RunOptions:
    return RunOptions(jobs, Cache(default_folder() if cache else None), timeout)
