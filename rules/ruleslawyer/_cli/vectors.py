from argparse import ArgumentParser, Namespace
from pathlib import Path

from ruleslawyer._authoring.words import counted
from ruleslawyer._cli import common
from ruleslawyer._conformance.cases import cases, vectors
from ruleslawyer._conformance.protocol import line_of
from ruleslawyer._support.files import write_text


def configure(parser: ArgumentParser) -> None:
    add_cases(parser, games=0)
    parser.add_argument("--out", metavar="FILE", type=Path, help="(default: standard output)")
    parser.add_argument("--force", action="store_true", help="let --out replace a file")


def add_cases(parser: ArgumentParser, games: int) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument(
        "--games",
        metavar="N",
        type=common.whole_number,
        default=games,
        help="random games from each setup, besides the scenarios (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=0, help="for random play (default: 0)")
    common.add_rules(parser)


def run(arguments: Namespace) -> int:
    rules, target = common.rules_of(arguments, arguments.game), arguments.out
    common.refuse_to_replace(target, arguments.force)
    wanted = cases(rules, arguments.games, arguments.seed)
    text = line_of(vectors(rules, wanted))
    if target:
        write_text(target, f"{text}\n", overwrite=arguments.force)
    print(f"Wrote {counted(len(wanted), 'case')} to {target}." if target else text)
    return 0
