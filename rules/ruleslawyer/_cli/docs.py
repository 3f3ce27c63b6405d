import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ruleslawyer._authoring.words import listed
from ruleslawyer._cli import COMMANDS, common, parser_for
from ruleslawyer._engine.project import find_game, games
from ruleslawyer._reports.text.check import standing
from ruleslawyer._site.build import build
from ruleslawyer._site.errata_sheet import selection_named
from ruleslawyer._site.game_model import site_game
from ruleslawyer._site.output import earlier_build
from ruleslawyer._site.serve import served
from ruleslawyer._support.errors import input_error
from ruleslawyer._support.watching import watch


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("games", metavar="GAME", nargs="*", help="(default: every game)")
    add(
        "--out",
        metavar="DIR",
        type=Path,
        default=Path("build/site"),
        help="a new or empty folder, or an earlier build (default: %(default)s)",
    )
    add(
        "--compare",
        metavar=("OLD", "NEW"),
        nargs=2,
        action="append",
        default=[],
        help="write the errata sheet between two rule sets, each a comma-separated list of: today,"
        " a named rule set, ID-OR-FILE, without:ID or SLUG=B"
        " (repeatable; default: each named rule set, and today)",
    )
    add("--pdf", action="store_true", help="add a rulebook and an errata sheet to print")
    add("--serve", action="store_true", help="preview on this machine, and rebuild on change")
    add(
        "--port",
        type=common.port,
        default=8000,
        help="for --serve; 0 finds a free one (default: 8000)",
    )
    common.add_rules(parser)
    common.add_effort(parser)


def run(arguments: Namespace) -> int:
    named = arguments.games or games(arguments.project)
    names = list(dict.fromkeys(find_game(name, arguments.project).game for name in named))
    if arguments.compare and len(names) != 1:
        raise input_error("--compare needs exactly one game.", "Name the game to compare.")
    earlier_build(arguments.out)  # refuses a folder now, rather than after the checks
    return _serve(arguments, names) if arguments.serve else _build(arguments, names)


def _build(arguments: Namespace, names: list[str]) -> int:
    rule_sets = [common.rules_of(arguments, name, needs_engine=False) for name in names]
    site_games = [
        site_game(each, common.effort_of(arguments), arguments.compare) for each in rule_sets
    ]
    for game in site_games:
        game.is_printed = arguments.pdf
    faults = build(site_games, {name: parser_for(name) for name in COMMANDS}, arguments.out)
    for game in site_games:
        common.say(standing(game.result))
        if arguments.pdf:
            paths = (str(arguments.out / game.printed(each)) for each in ("rulebook", "errata"))
            print(f"To print: {listed(paths)}.")
    common.say([*faults, f"The site is at {arguments.out / 'index.html'}."])
    return 0 if not faults and all(game.result.holds for game in site_games) else 1


def _serve(arguments: Namespace, names: list[str]) -> int:
    """Each build is a process of its own, so that it sees the code as it is now."""
    roots = {find_game(name, arguments.project).root for name in names}
    sources = [r / each for r in roots for each in ("spec", "features", "errata", "rules", "docs")]
    compared = (selection_named(name) for pair in arguments.compare for name in pair)
    sources += common.files_of_drafts([*arguments.with_, *(n for s in compared for n in s.with_)])
    flags = [word for word in arguments.words if word != "--serve"]

    with served(arguments.out, arguments.port) as address:

        def rebuild() -> None:
            print("Building…", flush=True)
            subprocess.run([sys.executable, "-m", "ruleslawyer", "docs", *flags])
            print(f"Serving {address} and watching for changes. Ctrl+C stops.", flush=True)

        watch(sources, rebuild, arguments.out)
    return 0
