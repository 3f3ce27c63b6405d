from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from functools import partial

from ruleslawyer._cli import common
from ruleslawyer._engine.odds import Odds
from ruleslawyer._odds.distributions import odds
from ruleslawyer._odds.questions import Option, options_of, questions_of, typed
from ruleslawyer._reports.text import odds as reports
from ruleslawyer._support.errors import InputError, unknown
from ruleslawyer._support.limits import ODDS_STATES


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument(
        "question",
        metavar="QUESTION",
        nargs="?",
        help="followed by its own options (default: list the questions and their options)",
    )
    parser.add_argument(
        "--states",
        metavar="N",
        type=common.positive,
        default=ODDS_STATES,
        help="give up beyond this many states (default: %(default)s)",
    )
    common.add_rules(parser)
    common.add_output(parser)
    vars(parser)["parse_intermixed_args"] = partial(_keeping_the_rest, parser)


def _keeping_the_rest(parser: ArgumentParser, argv: Sequence[str]) -> Namespace:
    """A question's options aren't known until its game is loaded."""
    arguments, rest = parser.parse_known_intermixed_args(argv)
    if rest and not arguments.question:
        parser.error(f"name a question before {rest[0]}")
    arguments.rest = rest
    return arguments


def run(arguments: Namespace) -> int:
    rules = common.rules_of(arguments, arguments.game)
    questions = questions_of(rules)
    if not arguments.question:
        listing = [reports.listing(kind) for kind in questions.values()]
        return common.finish(arguments, True, listing, reports.questions(rules.book.name, listing))
    if (name := typed(arguments.question)) not in questions:
        raise InputError(unknown(f"{rules.book.name} question", arguments.question, questions))
    result = odds(rules, _asked(questions[name], arguments), arguments.states)
    lines = reports.tables(result, arguments.verbose)
    return common.finish(arguments, True, result, lines)


def _asked(kind: type[Odds], arguments: Namespace) -> Odds:
    command = f"ruleslawyer odds {arguments.game} {kind.name}"
    parser = ArgumentParser(command, add_help=False, allow_abbrev=False)
    for option in options_of(kind):
        parser.add_argument(
            option.flag, dest=option.name, type=partial(_value, option), default=SUPPRESS
        )
    return kind(**vars(parser.parse_args(arguments.rest)))


def _value(option: Option, text: str) -> object:
    if typed(text) not in option.choices:
        raise ArgumentTypeError(f"{text!r} is not among {option.takes}")
    return option.choices[typed(text)]
