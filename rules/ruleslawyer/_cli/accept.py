from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from ruleslawyer._authoring.words import counted, listed
from ruleslawyer._cli import common
from ruleslawyer._engine.open_game import locate
from ruleslawyer._engine.project import KIT, games
from ruleslawyer._formats.lock_file import Accepted, accept, is_prose, locked
from ruleslawyer._formats.model import Spec
from ruleslawyer._formats.spec import read_spec
from ruleslawyer._support.errors import Place, input_error


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help="may be left out before a clause")
    parser.add_argument(
        "clauses",
        metavar="CLAUSE",
        nargs="*",
        help="or a chapter's file, or glossary:TERM (default: all that are unconfirmed)",
    )
    common.add_project(parser)
    common.add_output(parser)


def run(arguments: Namespace) -> int:
    spec, ids = _chosen(arguments.game, arguments.clauses, arguments.project)
    if spec.folder.is_relative_to(KIT):
        fix = "Run this in a project of your own."
        raise input_error(f"{spec.name} is installed with ruleslawyer, and can't be changed.", fix)
    result = accept(spec, ids)
    return common.finish(arguments, True, result, _report(result, arguments.verbose))


def _chosen(first: str, rest: list[str], project: Path | None) -> tuple[Spec, list[str]]:
    is_game = "." not in first and not is_prose(first)
    names, wanted = ([first], rest) if is_game else (list(games(project)), [first, *rest])
    specs = {name: read_spec(locate(name, project).spec) for name in names}
    known = {
        name: {id: id for id in (*locked(spec), *spec.prose)} | common.names_in(spec, wanted)
        for name, spec in specs.items()
    }
    owners = common.owners_of(wanted, known)
    if len(owners) != 1:
        raise input_error("It isn't clear which game is meant.", "Name it before the clauses.")
    [(name, ids)] = owners.items()
    return specs[name], ids


def _report(result: Accepted, verbose: bool) -> Iterator[str]:
    if verbose or len(result.clauses) <= 20 or set(result.clauses.values()) != {"new"}:
        yield from (f"{standing:<10}{id}" for id, standing in result.clauses.items())
    if result.clauses:
        prose = sum(map(is_prose, result.clauses))
        counts = {"clause": len(result.clauses) - prose, "other passage": prose}
        what = listed(counted(n, noun) for noun, n in counts.items() if n)
        yield f"Confirmed {what} in {Place(result.lock)}."
    else:
        yield "There was nothing to confirm."
    if result.waiting:
        yield f"Still unconfirmed: {listed(result.waiting)}."
