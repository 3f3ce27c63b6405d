from argparse import ArgumentParser, Namespace

from ruleslawyer._checked.front_end import checked
from ruleslawyer._cli import common
from ruleslawyer._engine.claims import partial_scope
from ruleslawyer._engine.maps import maps_of
from ruleslawyer._proofs.every_map import prove_every_map
from ruleslawyer._proofs.prove import prove_named, with_claims
from ruleslawyer._proofs.ranges import prove_range
from ruleslawyer._reports.text.layout import labelled
from ruleslawyer._reports.text.proofs import (
    claim_tally,
    claims,
    every_map,
    range_report,
    unprovable,
)
from ruleslawyer._support.errors import input_error


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("only", metavar="INVARIANT", nargs="*", help="report only these")
    parser.add_argument(
        "--range",
        metavar="PARAMETER",
        help="prove them for many values of a number, and say how far it can go",
    )
    parser.add_argument(
        "--every-map",
        action="store_true",
        help="prove them for every way of joining the map's spaces by paths",
    )
    claim = 'prove only a claim of your own, such as "no hex holds more than 40 units"'
    parser.add_argument(
        "--that", metavar="CONDITION", action="append", help=f"{claim} (repeatable)"
    )
    common.add_rules(parser)
    common.add_effort(parser)
    common.add_output(parser)


def run(arguments: Namespace) -> int:
    rules = common.rules_of(arguments, arguments.game)
    if arguments.that:
        usual, rules = rules.claims, with_claims(rules, arguments.that)
        is_whole = arguments.range or arguments.every_map
        arguments.only += [id for id in rules.claims if id not in usual and not is_whole]
    if arguments.every_map:
        if arguments.only or arguments.range is not None:
            raise input_error("--every-map covers every invariant.", "Leave out names and --range.")
        maps = prove_every_map(rules, common.effort_of(arguments))
        return common.finish(arguments, maps.passed, maps, every_map(maps, arguments.verbose))
    if arguments.range is not None:
        if arguments.only:
            raise input_error("--range covers every invariant.", "Leave out their names.")
        found = prove_range(rules, common.effort_of(arguments), arguments.range)
        return common.finish(arguments, found.passed, found, range_report(found, arguments.verbose))
    results = prove_named(rules, common.effort_of(arguments), arguments.only)
    untold = [p for p in checked(rules).unprovable if not any(str(p) in c.note for c in results)]
    lines = [*claims(results, arguments.verbose), "", *unprovable(untold), claim_tally(results)]
    lines += labelled("Partial", scope) if (scope := partial_scope(rules)) else ()
    if maps_of(rules.book.code, rules.components):
        lines.append("These are for the game's own map. --every-map tries any other paths too.")
    return common.finish(arguments, all(claim.passed for claim in results), results, lines)
