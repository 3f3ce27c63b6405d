from argparse import ArgumentParser, Namespace

from ruleslawyer._checked.front_end import checked
from ruleslawyer._cli import common
from ruleslawyer._engine.claims import partial_scope
from ruleslawyer._proofs.prove import prove_named, with_claims
from ruleslawyer._proofs.ranges import prove_range
from ruleslawyer._reports.text.layout import labelled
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
        arguments.only += [id for id in rules.claims if id not in usual and not arguments.range]
    if arguments.range is not None:
        if arguments.only:
            raise input_error("--range covers every invariant.", "Leave out their names.")
        found = prove_range(rules, common.effort_of(arguments), arguments.range)
        return common.finish(arguments, found.passed, found, range_report(found, arguments.verbose))
    results = prove_named(rules, common.effort_of(arguments), arguments.only)
    untold = [p for p in checked(rules).unprovable if not any(str(p) in c.note for c in results)]
    lines = [*claims(results, arguments.verbose), "", *unprovable(untold), claim_tally(results)]
    lines += labelled("Partial", scope) if (scope := partial_scope(rules)) else ()
    return common.finish(arguments, all(claim.passed for claim in results), results, lines)
