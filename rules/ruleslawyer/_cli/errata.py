from argparse import ArgumentParser, Namespace
from pathlib import Path

from ruleslawyer._checks.baseline import Baseline
from ruleslawyer._checks.errata import ErratumResult, conflicts_between, judge_all, judge_variants
from ruleslawyer._cli import common
from ruleslawyer._engine.variants import variants_in, variants_to_add
from ruleslawyer._reports.text import errata as reports
from ruleslawyer._reports.text.layout import Lines
from ruleslawyer._scenarios.suite import game_suite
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
    common.add_rules(parser)
    common.add_effort(parser)
    common.add_output(parser)


def run(arguments: Namespace) -> int:
    rules, target = common.rules_of(arguments, arguments.game), arguments.save_witness
    if target and len(arguments.errata) != 1:
        raise input_error("--save-witness needs exactly one erratum.", "Name the one to save.")
    if target and target.exists() and not arguments.force:
        raise input_error(f"{target} already exists.", "Choose another name, or add --force.")
    clashes = conflicts_between(rules.book, arguments.errata)
    base = Baseline(rules, common.effort_of(arguments), game_suite(rules))
    results = judge_all(base, arguments.errata or list(rules.book.errata), clashes)
    names = [] if arguments.errata else variants_in(rules) or variants_to_add(rules)
    variants = judge_variants(base, names)

    def shown(some: list[ErratumResult]) -> Lines:
        for result in some:
            if arguments.errata or arguments.verbose:
                yield from reports.erratum(result, arguments.verbose)
            else:
                yield from reports.erratum_line(result)

    lines = [*shown(results), *(["", "Variants", *shown(variants)] if variants else [])]
    results += variants
    if target and (witness := results[0].comparison and results[0].comparison.witness):
        feature = reports.witness_feature(witness, results[0].title, results[0].clauses)
        write_text(target, feature, overwrite=arguments.force)
        lines.append(f"Saved the witness as {target}.")
    elif target:
        lines.append(f"There is no witness, so {target} was not written.")
    failed = sum(not result.passed for result in results)
    lines.append(f"{len(results) - failed} passed, {failed} failed")
    return common.finish(arguments, not failed, results, lines)
