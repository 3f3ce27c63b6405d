import webbrowser
from argparse import ArgumentParser, Namespace
from pathlib import Path
from threading import Thread

from ruleslawyer._cli import COMMANDS, common, parser_for
from ruleslawyer._workbench.server import listening
from ruleslawyer._workbench.workspace import Workspace


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", nargs="?", help="(default: the project's only game, or a list)")
    add("--port", type=common.port, default=0, help="(default: any that is free)")
    add("--no-browser", action="store_true", help="only print the address")
    common.add_project(parser)
    common.add_effort(parser)


def run(arguments: Namespace) -> int:
    options = common.effort_of(arguments)
    workspace = Workspace.around(arguments.project, Path.cwd(), options, _commands)
    page = workspace.first_page(arguments.game)
    with listening(workspace, arguments.port, page) as (address, serve):
        print(f"The workbench is at {address}\nCtrl+C stops it.", flush=True)
        if not arguments.no_browser:  # some browsers keep the caller waiting
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        serve()
    return 0


def _commands() -> dict[str, ArgumentParser]:
    return {name: parser_for(name) for name in COMMANDS}
