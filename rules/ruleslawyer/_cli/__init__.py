"""The command line. Each command is a module here, imported only when it is run."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from keyword import iskeyword

from ruleslawyer._cli import process

COMMANDS = {
    "workbench": "read, edit and try out the rules in a browser",
    "import": "make a project from a rulebook's file, or bring a newer edition into one",
    "compare": "say what changed between two editions of a rulebook",
    "check": "run every check on a game: scenarios, proofs, random play, errata and questions",
    "run": "run the scenarios in feature files",
    "prove": "prove a game's invariants for every board",
    "fuzz": "play random games, checking the invariants at every move",
    "errata": "say what an erratum really changes",
    "questions": "show the positions that separate the readings of an open question",
    "draft": "write a starting file for an erratum",
    "show": "print a clause with its scenarios, errata and questions, or list a game's clauses",
    "steps": "list the phrases that scenarios and errata can use",
    "ask": "list a position's legal moves, or explain a move or a hex",
    "replay": "referee a recorded game, or a folder of them",
    "odds": "work out exact probabilities from the engine",
    "simulate": "play many games: how often a difference arises, and whom it favours",
    "docs": "build the site: rules, evidence, errata and the manual",
    "new": "start a project for a game of your own",
    "mutate": "plant faults in the rules, and see which the scenarios miss",
    "conform": "check another engine against ours",
    "serve-engine": "speak the conformance protocol for one of our engines",
    "vectors": "export a game's cases as JSON",
    "diff": "say what a branch changed in the rules' text and behaviour",
    "accept": "confirm clauses whose wording has changed",
}
_WRITE_JUNIT = ("check", "diff", "conform")


def main(argv: Sequence[str] | None = None) -> int:
    """Exit status: 0 if everything holds, 1 if a check failed or is undecided, 2 for bad input."""
    process.prepare(is_whole_program=argv is None)
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        print("\nInterrupted.", file=sys.stderr)
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except Exception as error:
        if os.environ.get("RULESLAWYER_DEBUG"):
            raise
        return int(import_module(f"{__name__}.common").explain(error))


def _dispatch(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        "ruleslawyer",
        usage="%(prog)s COMMAND [options]",
        description="Check a board game's rules.\n\ncommands:\n"
        + "\n".join(f"  {name:<14}{summary}" for name, summary in COMMANDS.items()),
        epilog=f"{main.__doc__}\n`ruleslawyer COMMAND --help` gives a command's options.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    parser.add_argument(
        "--project", metavar="DIR", help="the project (default: the one around this folder)"
    )
    parser.add_argument("command", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    chosen = parser.parse_args(argv)
    if chosen.version:
        print(import_module("importlib.metadata").version("ruleslawyer"))
        return 0
    if not chosen.command:
        parser.print_help(sys.stderr)
        return 2
    name, *rest = chosen.command
    if name not in COMMANDS:
        errors = import_module("ruleslawyer._support.errors")
        raise errors.InputError(errors.unknown("command", name, COMMANDS))
    project = ["--project", chosen.project] if chosen.project else []
    if name in _WRITE_JUNIT:
        import_module(f"{__name__}.junit_file").mark_unfinished(rest)
    parser = parser_for(name)
    if parser.get_default("after_dashes") is not None and "--" in rest:
        # Another program's command line, which argparse mustn't read.
        parser.set_defaults(after_dashes=rest[rest.index("--") + 1 :])
        rest = rest[: rest.index("--")]
    arguments = parser.parse_intermixed_args(words := [*project, *rest])
    arguments.words = words
    with process.running_games():
        return int(arguments.run(arguments))


def parser_for(name: str) -> argparse.ArgumentParser:
    module = import_module(f"{__name__}.{name.replace('-', '_')}{'_' * iskeyword(name)}")
    summary = COMMANDS[name]
    parser = argparse.ArgumentParser(
        f"ruleslawyer {name}", description=f"{summary[0].upper()}{summary[1:]}.", allow_abbrev=False
    )
    module.configure(parser)
    parser.set_defaults(run=module.run, command=name)
    return parser
