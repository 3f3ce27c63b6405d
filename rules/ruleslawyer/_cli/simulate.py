from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from pathlib import Path
from typing import get_args

from ruleslawyer._authoring.words import listed
from ruleslawyer._cli import common
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._play.random_games import random_games
from ruleslawyer._reports.text import simulation as reports
from ruleslawyer._simulation import cluster
from ruleslawyer._simulation.playing import LineUp, Series, SimulatedGame, name_of
from ruleslawyer._simulation.ranking import digest, rank, store
from ruleslawyer._simulation.simulate import Saved, line_ups, series_of, simulate
from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.files import write_text
from ruleslawyer._support.limits import PLAYOUTS
from ruleslawyer._support.parallel import cores


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    add = parser.add_argument_group("which games").add_argument
    add("--games", metavar="N", type=common.positive, default=100, help="(default: %(default)s)")
    add("--seed", metavar="S", type=common.whole_number, default=0, help="(default: %(default)s)")
    add(
        "--players",
        choices=get_args(LineUp),
        help="mixed is one sensible player against random ones, and search is tree search "
        "(default: random, then sensible; for --rank and --save, the last of those)",
    )
    playouts = "that a tree search spends on each choice (default: %(default)s)"
    add("--playouts", metavar="N", type=common.positive, default=PLAYOUTS, help=playouts)
    add("--setup", metavar="NAME", action="append", default=[], help="(default: each in turn)")
    group = parser.add_argument_group("instead of the usual figures")
    either, add = group.add_mutually_exclusive_group().add_argument, group.add_argument
    either("--rank", action="store_true", help="rank the open questions by how often they arise")
    either("--save", metavar="FILE", type=Path, help="write one game as a record for replay")
    add("--store", action="store_true", help="with --rank: replace the ranking that the site shows")
    add("--number", metavar="K", type=common.positive, help="with --save: which game (default: 1)")
    add("--force", action="store_true", help="let --save replace a file")
    common.add_rules(parser)
    add = parser.add_argument_group("effort").add_argument
    add("--jobs", "-j", metavar="N", type=common.positive, help="processes (default: one a core)")
    add("--scheduler", metavar="ADDRESS", help="play on this Dask cluster")
    common.add_output(parser, "csv")


def run(arguments: Namespace) -> int:
    for flag, needed in ("store", "rank"), ("number", "save"):
        if getattr(arguments, flag) and not getattr(arguments, needed):
            raise input_error(f"--{flag} goes with --{needed}.", "Add that, or drop this.")
    rules = common.rules_of(arguments, arguments.game)
    if arguments.store and str(rules.selection):
        raise input_error("The stored ranking is of today's rules.", f"Drop {rules.selection}.")
    players = [arguments.players] if arguments.players else line_ups(rules)
    every = [
        series_of(rules, arguments.games, arguments.seed, p, arguments.setup, arguments.playouts)
        for p in players
    ]
    if arguments.save:
        return _save(arguments, rules, every[-1])
    played = digest(rules.book) if arguments.store else ""
    with (
        cluster.cluster(arguments.scheduler, common.progress)
        if arguments.scheduler is not None
        else nullcontext(cluster.local(arguments.jobs or cores(), common.progress))
    ) as execute:
        if arguments.rank:
            results = [rank(rules, every[-1], execute)]
        else:
            results = [simulate(rules, series, execute) for series in every]
    lines = list(reports.text(results, arguments.verbose))
    if arguments.store:
        lines.append(f"Wrote {Place(store(rules.book, results[0], played))}.")
    if arguments.format == "csv":
        lines = [reports.as_csv(results)]
    return common.finish(arguments, all(result.passed for result in results), results, lines)


def _save(arguments: Namespace, rules: RuleSet, series: Series) -> int:
    path, number = arguments.save, arguments.number or 1
    common.refuse_to_replace(path, arguments.force)
    match = SimulatedGame(rules, series, number, random_games(RuleSet.of(rules.book), rules))
    write_text(path, reports.record(match, series, number), overwrite=arguments.force)
    winners = tuple(sorted(map(name_of, match.winners)))
    outcome = f"{match.ending}; won by {listed(winners)}" if winners else match.ending
    line = f"Wrote {path}: game {number} with {series.players} players ({outcome})."
    return common.finish(arguments, True, Saved(path, number, match.ending, winners), [line])
