from argparse import ArgumentParser, Namespace

from ruleslawyer._cli import common
from ruleslawyer._engine.project import games
from ruleslawyer._reports.text.phrases import steps


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("games", metavar="GAME", nargs="*", help="(default: every game)")
    parser.add_argument("--game", help="the same as naming it")
    parser.add_argument("--verbose", "-v", action="store_true", help="list every value")
    only = "leave out the scenarios' steps, and list what an erratum can say"
    parser.add_argument("--sentences", action="store_true", help=only)
    common.add_rules(parser)


def run(arguments: Namespace) -> int:
    for name in [*arguments.games, *filter(None, [arguments.game])] or games(arguments.project):
        rules = common.rules_of(arguments, name, needs_engine=False)
        common.say(steps(rules, arguments.verbose, arguments.sentences))
    return 0
