from argparse import ArgumentParser, Namespace

from ruleslawyer._cli import common
from ruleslawyer._engine.project import games
from ruleslawyer._reports.text.layout import indented, wrapped


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("games", metavar="GAME", nargs="*", help="(default: every game)")
    parser.add_argument("--game", help="the same as naming it")
    common.add_rules(parser)


def run(arguments: Namespace) -> int:
    for name in [*arguments.games, *filter(None, [arguments.game])] or games(arguments.project):
        rules = common.rules_of(arguments, name, needs_engine=False)
        print(
            f"{rules.book.spec.title}.",
            "Fill in each {placeholder}; a/b are alternatives; (…) is optional.\n",
        )
        for keyword in ("given", "when", "then"):
            for step in (each for each in rules.language.definitions if each.keyword == keyword):
                common.say([f"{keyword.title()} {step.text}", *indented(wrapped(step.help), 6)])
            print()
    return 0
