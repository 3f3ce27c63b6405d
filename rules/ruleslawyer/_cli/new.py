from argparse import ArgumentParser, Namespace
from pathlib import Path

from ruleslawyer._engine.new_project import start_project


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the game, and the folder to make for it")
    parser.add_argument(
        "--from",
        dest="copy_of",
        metavar="GAME",
        help="copy a game that ships (default: a tiny game to build on)",
    )


def run(arguments: Namespace) -> int:
    name = start_project(arguments.name, Path.cwd(), arguments.copy_of).game
    print(f"Made the project {name}. Its README.md says what is where. Next:")
    print(f"  cd {name}\n  ruleslawyer check")
    return 0
