from argparse import ArgumentParser, Namespace
from pathlib import Path

from ruleslawyer._checks.branch_diff import diff
from ruleslawyer._checks.git import fork_point
from ruleslawyer._cli import ci, common
from ruleslawyer._engine.open_game import open_game
from ruleslawyer._engine.project import games, project_above
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._reports.outcomes import of_diff
from ruleslawyer._reports.text.diff import report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("revision", metavar="REV", help="a git branch, tag or commit")
    parser.add_argument("games", metavar="GAME", nargs="*", help="(default: every game)")
    common.add_project(parser)
    common.add_effort(parser)
    ci.add_output(parser)


@ci.reporting_bad_input
def run(arguments: Namespace) -> int:
    root = (arguments.project or project_above() or Path.cwd()).resolve()
    own = games(root)  # never the games that ship, which aren't in this repository
    commit = fork_point(root, arguments.revision)
    rule_sets = [RuleSet.of(open_game(name, root)) for name in arguments.games or own]
    results = diff(root, commit, rule_sets, common.effort_of(arguments), not arguments.games)
    lines = (line for result in results for line in report(result, arguments.verbose))
    outcomes = [each for result in results for each in of_diff(result)]
    return ci.finish(arguments, all(each.passed for each in results), results, lines, outcomes)
