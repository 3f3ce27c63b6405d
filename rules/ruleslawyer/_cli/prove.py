from argparse import ArgumentParser, Namespace

from ruleslawyer._checked.front_end import checked
from ruleslawyer._cli import common
from ruleslawyer._proofs.prove import prove_named
from ruleslawyer._reports.text.proofs import claim_tally, claims, unprovable


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("only", metavar="INVARIANT", nargs="*", help="report only these")
    common.add_rules(parser)
    common.add_effort(parser)
    common.add_output(parser)


def run(arguments: Namespace) -> int:
    rules = common.rules_of(arguments, arguments.game)
    results = prove_named(rules, common.effort_of(arguments), arguments.only)
    untold = [p for p in checked(rules).unprovable if not any(str(p) in c.note for c in results)]
    lines = [*claims(results, arguments.verbose), "", *unprovable(untold), claim_tally(results)]
    return common.finish(arguments, all(claim.passed for claim in results), results, lines)
