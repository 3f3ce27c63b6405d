from argparse import ArgumentParser, Namespace

from ruleslawyer._checked.front_end import checked
from ruleslawyer._cli import common
from ruleslawyer._proofs.prove import OWN_CLAIM, prove_named, with_claim
from ruleslawyer._proofs.ranges import prove_range
from ruleslawyer._reports.text.proofs import claim_tally, claims, range_report, unprovable
from ruleslawyer._support.errors import input_error


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("only", metavar="INVARIANT", nargs="*", help="report only these")
    parser.add_argument(
        "--range",
        metavar="PARAMETER",
        help="prove them for many values of a number, and say how far it can go",
    )
    claim = 'prove only a claim of your own, such as "no hex holds more than 40 units"'
    parser.add_argument("--that", metavar="CONDITION", help=claim)
    common.add_rules(parser)
    common.add_effort(parser)
    common.add_output(parser)


def run(arguments: Namespace) -> int:
    rules = common.rules_of(arguments, arguments.game)
    if arguments.that is not None:
        rules = with_claim(rules, arguments.that)
        arguments.only += [] if arguments.range else [OWN_CLAIM.lower()]
    if arguments.range is not None:
        if arguments.only:
            raise input_error("--range covers every invariant.", "Leave out their names.")
        found = prove_range(rules, common.effort_of(arguments), arguments.range)
        return common.finish(arguments, found.passed, found, range_report(found, arguments.verbose))
    results = prove_named(rules, common.effort_of(arguments), arguments.only)
    untold = [p for p in checked(rules).unprovable if not any(str(p) in c.note for c in results)]
    lines = [*claims(results, arguments.verbose), "", *unprovable(untold), claim_tally(results)]
    return common.finish(arguments, all(claim.passed for claim in results), results, lines)
