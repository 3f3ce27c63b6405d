from argparse import ArgumentParser, Namespace
from pathlib import Path

from ruleslawyer._cli import common
from ruleslawyer._engine.open_game import warn
from ruleslawyer._reports.text.scenarios import failure, tally
from ruleslawyer._scenarios.runner import run_scenario
from ruleslawyer._scenarios.suite import is_ruled_out, read_suite
from ruleslawyer._support.errors import InputError, Problem


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--game", required=True, help="the game whose language the files are in")
    parser.add_argument(
        "paths",
        metavar="PATH",
        nargs="*",
        type=Path,
        help="feature files or folders (default: the game's own)",
    )
    common.add_rules(parser)
    common.add_output(parser)


def run(arguments: Namespace) -> int:
    rules = common.rules_of(arguments, arguments.game)
    suite = read_suite(rules, arguments.paths or [rules.book.folders.features])
    ruled_out = [each for each in suite if is_ruled_out(each, rules)]
    notes = [
        f"{each.place}: not run, as its reading conflicts with the rules chosen: {each.name}"
        for each in ruled_out
    ]
    if len(ruled_out) == len(suite):
        raise InputError(*map(Problem, notes))
    for note in notes:
        warn(note)
    results = [run_scenario(rules, each) for each in suite if each not in ruled_out]
    lines = [
        f"{each.place}: passed: {each.name}"
        for each in results
        if each.passed and arguments.verbose
    ]
    lines += [line for each in results if not each.passed for line in failure(each)]
    passed = all(each.passed for each in results)
    status = common.finish(arguments, passed, results, [*lines, tally(results)])
    return 2 if any(each.outcome == "unreadable" for each in results) else status
