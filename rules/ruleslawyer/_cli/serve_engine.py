import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout

from ruleslawyer._cli import common
from ruleslawyer._conformance.protocol import line_of
from ruleslawyer._conformance.server import Server


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    common.add_rules(parser)


def run(arguments: Namespace) -> int:
    answers = sys.stdout
    with redirect_stdout(sys.stderr):  # a print in a game's code mustn't pass for an answer
        server = Server(common.rules_of(arguments, arguments.game))
        for line in filter(bytes.strip, sys.stdin.buffer):
            print(line_of(server.answer(line)), file=answers, flush=True)
    return 0
