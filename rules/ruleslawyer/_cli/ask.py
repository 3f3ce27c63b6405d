import re
from argparse import ArgumentParser, Namespace

from ruleslawyer._authoring.board import LABEL, Hex
from ruleslawyer._cli import common
from ruleslawyer._cli.replay import add_record, refereed
from ruleslawyer._reports.text import referee as reports
from ruleslawyer._scenarios.ask import (
    Explanation,
    LegalMoves,
    Ruling,
    explanation,
    legal_moves,
    ruling,
)
from ruleslawyer._support.errors import input_error


def configure(parser: ArgumentParser) -> None:
    add_record(parser)
    parser.add_argument(
        "question",
        metavar="MOVE-OR-HEX",
        nargs="*",
        help="a move to rule on, or a hex to explain (default: list the legal moves)",
    )
    parser.add_argument("--move", help="say why this move is or isn't legal")
    parser.add_argument("--hex", help="explain this hex, clause by clause")


def run(arguments: Namespace) -> int:
    question = _question(arguments)
    result, frames, view = refereed(arguments)
    if view:
        result, _ = view.replay(result, frames)
    if not result.passed:
        return common.finish(arguments, False, result, reports.replay(result, arguments.verbose))
    answer: LegalMoves | Explanation | Ruling
    if question is None:
        answer = (view.legal_moves if view else legal_moves)(frames[-1])
        lines = reports.legal_moves(answer)
    elif isinstance(question, Hex):
        answer = (view.explanation if view else explanation)(frames[-1], question)
        lines = reports.explanation(answer)
    else:
        answer = (view.ruling if view else ruling)(frames[-1], question)
        lines = reports.ruling(answer, is_played=not view)
    passed = not isinstance(answer, Ruling) or answer.legal
    notes = reports.notes(result, answer.assumed)
    return common.finish(arguments, passed, answer, [*lines, *notes])


def _question(arguments: Namespace) -> Hex | str | None:
    words = " ".join(arguments.question).strip() if arguments.question else None
    asked: list[str] = [each for each in (words, arguments.move, arguments.hex) if each is not None]
    if len(asked) > 1:
        raise input_error("That is more than one question.", "Ask about one move or one hex.")
    if arguments.hex is None and not re.fullmatch(LABEL, words or ""):
        return next(iter(asked), None)
    try:
        return Hex.named(asked[0])
    except ValueError as error:
        raise input_error(str(error)) from None
