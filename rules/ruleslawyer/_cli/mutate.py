from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from ruleslawyer._authoring.words import counted
from ruleslawyer._cli import common
from ruleslawyer._mutation.mutate import mutate
from ruleslawyer._reports.text import mutation as reports
from ruleslawyer._scenarios.suite import game_suite
from ruleslawyer._support.errors import input_error, refuse, unknown
from ruleslawyer._support.files import write_text


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME")
    add("only", metavar="CLAUSE-OR-CHAPTER", nargs="*", help="(default: the whole game)")
    add(
        "--min-score",
        metavar="PERCENT",
        type=_percent,
        default=100.0,
        help="fail if fewer of the mutants are caught (default: 100)",
    )
    depths = parser.add_mutually_exclusive_group().add_argument
    for depth, meaning in (
        ("quick", "only list what no scenario catches, as undecided"),
        ("score only", "prove which of those are equivalent, but propose no scenarios"),
    ):
        depths(_flag(depth), dest="depth", action="store_const", const=depth, help=meaning)
    parser.set_defaults(depth="full")
    add("--sample", metavar="N", type=common.positive, help="try only so many, picked at random")
    add("--save-scenarios", metavar="FILE", type=Path, help="write the proposed scenarios")
    add("--force", action="store_true", help="let --save-scenarios replace a file")
    common.add_rules(parser)
    common.add_effort(parser)
    common.add_output(parser)


def run(arguments: Namespace) -> int:
    rules, target = common.rules_of(arguments, arguments.game), arguments.save_scenarios
    clauses = _chosen(rules.clauses, arguments.only)
    if target and target.suffix != ".feature":
        raise input_error(f"{target} wouldn't be read as scenarios.", "End its name in .feature.")
    if target and arguments.depth != "full":
        cause = f"{_flag(arguments.depth)} proposes no scenarios."
        raise input_error(cause, "Drop it, or --save-scenarios.")
    if target and target.exists() and not arguments.force:
        raise input_error(f"{target} already exists.", "Choose another name, or add --force.")
    options, suite = common.effort_of(arguments), game_suite(rules)
    result = mutate(
        rules, suite, clauses, arguments.min_score, options, arguments.sample, arguments.depth
    )
    lines = list(reports.report(result, arguments.verbose))
    if target and (proposed := reports.proposals(result)):
        write_text(target, reports.feature(proposed), overwrite=arguments.force)
        lines.append(f"Saved {counted(len(proposed), 'scenario')} as {target}.")
    elif target:
        lines.append(f"There is no scenario to propose, so {target} was not written.")
    if target and any(mutant.example and mutant.variants for mutant in result.mutants):
        lines.append("The scenarios for variants are not saved. Copy each to its variant's file.")
    return common.finish(arguments, result.passed, result, lines)


def _flag(depth: str) -> str:
    return f"--{depth.replace(' ', '-')}"


def _chosen(ids: Collection[str], names: Sequence[str]) -> set[str]:
    groups: dict[str, set[str]] = {}
    for id in ids:
        for name in (id, id.partition(".")[0]):
            groups.setdefault(name, set()).add(id)
    spelling = {name.casefold(): name for name in groups}
    refuse(unknown("clause or chapter", n, groups) for n in names if n.casefold() not in spelling)
    return {id for name in names for id in groups[spelling[name.casefold()]]} or set(ids)


def _percent(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (percent := float(text.removesuffix("%"))) <= 100:
            return percent
    raise ArgumentTypeError(f"{text!r} is not a percentage from 0 to 100")
