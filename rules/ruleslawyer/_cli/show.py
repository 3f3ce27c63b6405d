from argparse import ArgumentParser, Namespace

from ruleslawyer._cli import common
from ruleslawyer._reports.text.clauses import show
from ruleslawyer._scenarios.suite import game_suite


def configure(parser: ArgumentParser) -> None:
    common.add_clauses(parser)
    common.add_rules(parser)


def run(arguments: Namespace) -> int:
    rules, ids = common.clauses_of(arguments)
    suite = game_suite(rules)
    for id in ids:
        common.say([*show(rules, id, suite), ""])
    return 0
