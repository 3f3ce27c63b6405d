import signal
import sys
from argparse import ArgumentParser, Namespace

from ruleslawyer._cli import ci, common
from ruleslawyer._cli.vectors import add_cases
from ruleslawyer._conformance.cases import cases
from ruleslawyer._conformance.client import Engine
from ruleslawyer._conformance.conform import conform
from ruleslawyer._reports.outcomes import of_conformance
from ruleslawyer._reports.text.conformance import report
from ruleslawyer._support.errors import input_error

_CANCELLING = ("SIGTERM", "SIGHUP", "SIGBREAK")  # each system has only some


def configure(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s GAME [options] -- COMMAND..."
    parser.set_defaults(after_dashes=[])
    add_cases(parser, games=2)
    parser.add_argument(
        "--timeout",
        metavar="SECONDS",
        type=common.seconds,
        default=10,
        help="for each of the engine's answers (default: %(default)s)",
    )
    parser.add_argument(
        "--allow-unsupported",
        action="store_true",
        help="pass an engine that declines some cases, if it gets the rest right",
    )
    ci.add_output(parser)


@ci.reporting_bad_input
def run(arguments: Namespace) -> int:
    if not arguments.after_dashes:
        fix = f"Give its command after two dashes: conform {arguments.game} -- node engine.mjs"
        raise input_error("There is no engine to check.", fix)
    rules = common.rules_of(arguments, arguments.game)
    engine = Engine(rules, arguments.after_dashes, arguments.timeout)
    wanted = cases(rules, arguments.games, arguments.seed)
    # A cancelled job has to unwind, or the engine would outlive it.
    signals = [getattr(signal, name) for name in _CANCELLING if hasattr(signal, name)]
    handlers = {each: signal.signal(each, _leave) for each in signals}
    try:
        result = conform(
            rules, engine, wanted, arguments.allow_unsupported, common.progress, arguments.seed
        )
    finally:
        for each, handler in handlers.items():
            signal.signal(each, handler)
    lines = report(result, arguments.verbose)
    return ci.finish(arguments, result.passed, result, lines, of_conformance(result))


def _leave(number: int, _: object) -> None:
    sys.exit(128 + number)
