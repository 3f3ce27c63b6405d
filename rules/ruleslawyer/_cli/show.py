from argparse import ArgumentParser, Namespace

from ruleslawyer._cli import common
from ruleslawyer._engine.project import games
from ruleslawyer._formats.numbers import is_number
from ruleslawyer._formats.spec import read_spec
from ruleslawyer._reports.text.clauses import contents, show
from ruleslawyer._scenarios.suite import game_suite


def configure(parser: ArgumentParser) -> None:
    common.add_clauses(parser)
    common.add_rules(parser)


def run(arguments: Namespace) -> int:
    if listing := _contents(arguments):
        common.say(listing)
        return 0
    rules, ids = common.clauses_of(arguments)
    suite = game_suite(rules)
    for id in ids:
        common.say([*show(rules, id, suite), ""])
    return 0


def _contents(arguments: Namespace) -> list[str]:
    """For a game's name, its clauses; or those whose ids begin with a word, such as MARCH."""
    *before, name = arguments.clauses
    known = games(arguments.project)
    chosen = [*before, *filter(None, [arguments.game])]
    if "." in name or is_number(name) or len(chosen) > 1 or not {*chosen} <= known.keys():
        return []
    if name in known and not chosen:
        return [*contents(read_spec(known[name].spec))]
    specs = (read_spec(known[game].spec) for game in chosen or known)
    return [line for spec in specs for line in contents(spec, name)]
