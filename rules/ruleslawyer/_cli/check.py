from argparse import ArgumentParser, Namespace

from ruleslawyer._checks.check import check_all
from ruleslawyer._cli import ci, common
from ruleslawyer._engine.open_game import warn
from ruleslawyer._engine.project import games
from ruleslawyer._formats.lock_file import is_outdated
from ruleslawyer._reports.outcomes import of_check
from ruleslawyer._reports.text.check import report


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("games", metavar="GAME", nargs="*", help="(default: every game)")
    parser.add_argument("--seed", type=int, default=0, help="for random play (default: 0)")
    common.add_rules(parser)
    common.add_effort(parser)
    ci.add_output(parser)


@ci.reporting_bad_input
def run(arguments: Namespace) -> int:
    names, options = arguments.games or games(arguments.project), common.effort_of(arguments)
    rule_sets = [common.rules_of(arguments, name, needs_engine=False) for name in names]
    for spec in filter(is_outdated, (rules.book.spec for rules in rule_sets)):
        warn(
            f"{spec.name}'s lock file is too old to cover nesting, introductions or the glossary."
            f" `ruleslawyer accept {spec.name}` renews it."
        )
    results = check_all(rule_sets, options, arguments.seed)
    lines = (line for result in results for line in report(result, arguments.verbose))
    outcomes = [each for own in map(of_check, results, rule_sets) for each in own]
    status = ci.finish(arguments, all(each.passed for each in results), results, lines, outcomes)
    unreadable = any(s.outcome == "unreadable" for result in results for s in result.scenarios)
    return 2 if unreadable else status
