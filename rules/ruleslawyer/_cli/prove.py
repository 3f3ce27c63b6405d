from argparse import ArgumentParser, Namespace

from ruleslawyer._checked.front_end import checked
from ruleslawyer._cli import common
from ruleslawyer._proofs.induction import claim_ids
from ruleslawyer._proofs.prove import prove
from ruleslawyer._reports.text.proofs import claim_tally, claims, unprovable
from ruleslawyer._scenarios.suite import readable_suite
from ruleslawyer._support.errors import refuse, unknown


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME")
    parser.add_argument("only", metavar="INVARIANT", nargs="*", help="report only these")
    common.add_rules(parser)
    common.add_effort(parser)
    common.add_output(parser)


def run(arguments: Namespace) -> int:
    rules, only = common.rules_of(arguments, arguments.game), arguments.only
    ids = claim_ids(rules)
    refuse(unknown("invariant", id, ids) for id in only if id not in ids)
    proved = prove(rules, common.effort_of(arguments), only or None, readable_suite(rules))
    results = [claim for claim in proved if claim.id in (only or ids)]
    untold = [p for p in checked(rules).unprovable if not any(str(p) in c.note for c in results)]
    lines = [*claims(results, arguments.verbose), "", *unprovable(untold), claim_tally(results)]
    return common.finish(arguments, all(claim.passed for claim in results), results, lines)
