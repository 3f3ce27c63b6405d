from argparse import ArgumentParser, Namespace
from pathlib import Path

from ruleslawyer._engine.new_project import KINDS, start_project


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the game, and the folder to make for it")
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--kind",
        choices=KINDS,
        help="start from a small game on hexes (the default), a map or a grid, or with cards",
    )
    source.add_argument(
        "--from",
        dest="copy_of",
        metavar="GAME",
        help="copy a game that ships",
    )


def run(arguments: Namespace) -> int:
    name = start_project(
        arguments.name, Path.cwd(), arguments.copy_of, arguments.kind or "hex"
    ).game
    print(f"Made the project {name}. Its README.md says what is where. Next:")
    print(f"  cd {name}\n  ruleslawyer check")
    return 0
