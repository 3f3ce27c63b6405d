"""Everything that `errata` does for a game. It looks in the cache before it loads the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ruleslawyer._checks.baseline import Baseline, suite_of
from ruleslawyer._checks.cache_key import Inputs, may_be_filed
from ruleslawyer._checks.errata import (
    ErratumResult,
    Listener,
    conflicts_between,
    judge_all,
    judge_variants,
    unheard,
)
from ruleslawyer._engine.open_game import locate, open_game, require_engine
from ruleslawyer._engine.project import find_game
from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.variants import variants_in, variants_to_add
from ruleslawyer._solver.z3_backend import last_timeout
from ruleslawyer._support.parallel import RunOptions


@dataclass(frozen=True)
class ErrataRun:
    errata: list[ErratumResult]
    variants: list[ErratumResult]  # only if no erratum was named


def run_errata(
    game: str,
    project: Path | None,
    selection: Selection,
    names: Sequence[str],
    options: RunOptions,
    listener: Listener = unheard,
) -> ErrataRun:
    """Judges these errata or, given none, all of the game's errata and variants."""
    drafts = (*names, *selection.with_, *selection.without)
    inputs, timeout = Inputs.of_game(find_game(game, project), drafts), last_timeout()
    setting = "errata", repr([*names]), str(selection), str(options.seconds)
    key = options.cache.folder and inputs.key(*setting)
    if key and (known := options.cache.get(key, ErrataRun)):
        locate(game, project)  # which refuses stray files, though they are no part of the key
        return known
    require_engine(book := open_game(game, project))
    result = judged(RuleSet.chosen(book, selection), names, options, listener)
    if key and last_timeout() == timeout and may_be_filed(inputs, book, key, *setting):
        options.cache.put(key, result, ErrataRun)
    return result


def judged(
    rules: RuleSet, names: Sequence[str], options: RunOptions, listener: Listener
) -> ErrataRun:
    clashes = conflicts_between(rules.book, names)
    base = Baseline(rules, options, suite_of(rules, options.cache))
    if names:
        return ErrataRun(judge_all(base, names, clashes, listener), [])
    errata = judge_all(base, list(rules.book.errata), clashes)
    return ErrataRun(errata, judge_variants(base, variants_in(rules) or variants_to_add(rules)))
