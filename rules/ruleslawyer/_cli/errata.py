import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ruleslawyer._checks.errata import ErratumResult, Part, unheard
from ruleslawyer._checks.errata_run import run_errata
from ruleslawyer._cli import common
from ruleslawyer._engine.project import AREAS, find_game
from ruleslawyer._reports.text import errata as reports
from ruleslawyer._reports.text import verdict
from ruleslawyer._reports.text.layout import Lines
from ruleslawyer._support.errors import input_error
from ruleslawyer._support.files import write_text


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument(
        "errata",
        metavar="ID-OR-FILE",
        nargs="*",
        help="published errata, variants or drafts (default: a line for each of the game's)",
    )
    parser.add_argument(
        "--save-witness", metavar="FILE", type=Path, help="write the witness as a scenario"
    )
    parser.add_argument("--force", action="store_true", help="let --save-witness replace a file")
    parser.add_argument(
        "--watch", action="store_true", help="judge again whenever the draft or the game is saved"
    )
    common.add_rules(parser)
    common.add_effort(parser)
    common.add_output(parser)


def run(arguments: Namespace) -> int:
    target = arguments.save_witness
    if target and arguments.watch:
        raise input_error("--save-witness can't be used with --watch.", "Drop one of them.")
    if target and len(arguments.errata) != 1:
        raise input_error("--save-witness needs exactly one erratum.", "Name the one to save.")
    if target and target.exists() and not arguments.force:
        raise input_error(f"{target} already exists.", "Choose another name, or add --force.")
    if arguments.watch:
        return _watch(arguments)
    unfolding = verdict.Unfolding(arguments.verbose)

    def tell(part: Part, so_far: ErratumResult) -> None:
        common.say(unfolding.as_far_as(part, so_far))
        sys.stdout.flush()
        common.status.pending(verdict.still_checking(part))

    def shown(some: list[ErratumResult]) -> Lines:
        for result in some:
            if arguments.errata or arguments.verbose:
                yield from unfolding.rest(result)
            else:
                yield from reports.erratum_line(result)

    is_live = arguments.format == "text" and len(arguments.errata) == 1
    found = run_errata(
        arguments.game,
        arguments.project,
        common.selection_of(arguments),
        arguments.errata,
        common.effort_of(arguments),
        tell if is_live else unheard,
    )
    results, variants = [*found.errata, *found.variants], found.variants
    lines = [*shown(found.errata), *(["", "Variants", *shown(variants)] if variants else [])]
    if target and (witness := results[0].comparison and results[0].comparison.witness):
        feature = reports.witness_feature(witness, results[0].title, results[0].clauses)
        write_text(target, feature, overwrite=arguments.force)
        lines.append(f"Saved the witness as {target}.")
    elif target:
        lines.append(f"There is no witness, so {target} was not written.")
    failed = sum(not result.passed for result in results)
    lines.append(f"{len(results) - failed} passed, {failed} failed")
    return common.finish(arguments, not failed, results, lines)


def _watch(arguments: Namespace) -> int:
    """Each run is a process of its own, so that it sees the code as it is now."""
    from ruleslawyer._support.watching import watch

    sources = [*map(find_game(arguments.game, arguments.project).folder, AREAS)]
    sources += common.files_of_drafts([*arguments.errata, *arguments.with_])
    words = [word for word in arguments.words if word != "--watch"]

    def judge() -> None:
        subprocess.run([sys.executable, "-m", "ruleslawyer", "errata", *words])
        print("\nWatching for changes. Ctrl+C stops.\n", file=sys.stderr, flush=True)

    watch(sources, judge)
    return 0
