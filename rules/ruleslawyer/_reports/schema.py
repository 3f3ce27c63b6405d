"""The JSON Schema of `--format json`, generated from the result classes.

python -m ruleslawyer._reports.schema > docs/schemas/results-1.json
"""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from ruleslawyer._checks.branch_diff import Diff
from ruleslawyer._checks.check import CheckResult
from ruleslawyer._checks.errata import ErratumResult
from ruleslawyer._checks.questions import QuestionResult
from ruleslawyer._conformance.conform import Conformance
from ruleslawyer._conformance.logs import Logs
from ruleslawyer._editions.changes import EditionChanges
from ruleslawyer._formats.lock_file import Accepted
from ruleslawyer._mutation.mutate import MutationResult
from ruleslawyer._odds.distributions import OddsResult
from ruleslawyer._play.fuzz import FuzzResult
from ruleslawyer._proofs.every_map import EveryMapResult
from ruleslawyer._proofs.induction import ClaimResult
from ruleslawyer._proofs.ranges import RangeResult
from ruleslawyer._reports.json_output import FORMAT, json_type
from ruleslawyer._reports.text.odds import OddsListing
from ruleslawyer._scenarios.ask import Explanation, LegalMoves, Ruling
from ruleslawyer._scenarios.referee import Replay
from ruleslawyer._scenarios.runner import ScenarioResult
from ruleslawyer._simulation.simulate import Saved, Simulation

RESULTS: Mapping[str, Any] = {
    "simulate": list[Simulation] | Saved,
    "check": list[CheckResult],
    "run": list[ScenarioResult],
    "prove": list[ClaimResult] | RangeResult | EveryMapResult,
    "fuzz": FuzzResult,
    "errata": list[ErratumResult],
    "questions": list[QuestionResult],
    "ask": LegalMoves | Explanation | Ruling | Replay,
    "replay": Replay | Logs,
    "odds": OddsResult | list[OddsListing],
    "mutate": MutationResult,
    "conform": Conformance,
    "diff": list[Diff],
    "accept": Accepted,
    "compare": EditionChanges,
}
#: The schema's names for the classes, which stay the same wherever a class moves.
_PUBLISHED = """
    answering.Answer answering.Chance answering.OddsResult asking.Explanation asking.LegalMoves
    asking.Options asking.Reason asking.Ruling checking.CheckResult comparing.Change
    comparing.Comparison conforming.CaseResult conforming.Conformance diffing.Diff edits.Edit
    errata.ErratumResult errors.Place errors.Problem evidence.Evidence findings.Finding
    flags.IdleGuard flags.IdleTag fuzzing.Batch fuzzing.FuzzResult hunting.Catch locks.Accepted
    model.Clause model.Step mutants.Fault mutating.MutationResult mutating.Score pictures.Cell
    pictures.Ground pictures.Picture pictures.Space pictures.Token playing.Series
    proving.ClaimResult questions.QuestionResult questions.ReadingResult reach.Unreached
    redlines.Redline refereeing.Refusal refereeing.Replay rivals.Rival running.Failure
    running.ScenarioResult shifts.OddsShift shifts.Shift simulating.Figure simulating.Saved
    simulating.Simulation survivors.MutantResult walking.Audit walking.Disagreement
    witnesses.Side witnesses.Witness writing.Example writing.Record
"""
_NAMES = {name.partition(".")[2]: name for name in _PUBLISHED.split()} | {
    "Distribution": "answering.Tally",
    "PlayFailure": "fuzzing.Fault",
    "OddsListing": "odds.Listing",
    "RefereedStep": "refereeing.Entry",
}


class _Generator(GenerateJsonSchema):
    def normalize_name(self, name: str) -> str:
        return _NAMES.get(name) or super().normalize_name(name)

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema() -> dict[str, Any]:
    results, definitions = TypeAdapter.json_schemas(
        [(name, "serialization", TypeAdapter(json_type(kind))) for name, kind in RESULTS.items()],
        schema_generator=_Generator,
    )
    envelope = {
        "format": {"const": FORMAT},
        "command": {"enum": list(RESULTS)},
        "passed": {"type": "boolean"},
        "results": {},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"ruleslawyer --format json, format {FORMAT}",
        "description": "Later releases may add fields and commands without a new format.",
        "type": "object",
        "properties": envelope,
        "required": list(envelope),
        "allOf": [
            {
                "if": {"properties": {"command": {"const": command}}},
                "then": {"properties": {"results": each}},
            }
            for (command, _), each in results.items()
        ],
        **definitions,
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
