from argparse import ArgumentParser, Namespace

from ruleslawyer._cli import common
from ruleslawyer._play.fuzz import fuzz
from ruleslawyer._play.generation import GENERATED_PER_GAME
from ruleslawyer._reports.text.play import report


def configure(parser: ArgumentParser) -> None:
    games = (
        f"from each setup, spread over the variants, with {GENERATED_PER_GAME} times as many on"
        " generated boards (default: 5)"
    )
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("--games", metavar="N", type=common.positive, default=5, help=games)
    parser.add_argument("--seed", type=int, default=0, help="(default: 0)")
    common.add_rules(parser)
    common.add_effort(parser)
    common.add_output(parser)


def run(arguments: Namespace) -> int:
    rules, options = common.rules_of(arguments, arguments.game), common.effort_of(arguments)
    result = fuzz(rules, options, arguments.games, arguments.seed)
    return common.finish(arguments, result.passed, result, report(result))
