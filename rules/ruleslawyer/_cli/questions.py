from argparse import ArgumentParser, Namespace
from dataclasses import replace

from ruleslawyer._authoring.words import counted
from ruleslawyer._checks.baseline import Baseline
from ruleslawyer._checks.questions import weigh_all
from ruleslawyer._cli import common
from ruleslawyer._compare.compare import BRIEF, FULL
from ruleslawyer._reports.text import errata as reports
from ruleslawyer._scenarios.suite import game_suite
from ruleslawyer._support.errors import refuse, unknown


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument(
        "slugs", metavar="SLUG", nargs="*", help="(default: a few lines for each question)"
    )
    common.add_rules(parser)
    common.add_effort(parser)
    common.add_output(parser)


def run(arguments: Namespace) -> int:
    rules = common.rules_of(arguments, arguments.game)
    known = rules.book.questions
    refuse(unknown("open question", slug, known) for slug in arguments.slugs if slug not in known)
    in_full = arguments.slugs or arguments.verbose
    budget = FULL if in_full else replace(BRIEF, audit=FULL.audit)
    base = Baseline(rules, common.effort_of(arguments), game_suite(rules), budget)
    results = weigh_all(base, arguments.slugs or list(known))
    shown = (
        reports.question(r, arguments.verbose) if in_full else reports.question_line(r)
        for r in results
    )
    lines = [*(line for each in shown for line in each), counted(len(results), "open question")]
    return common.finish(arguments, all(result.passed for result in results), results, lines)
