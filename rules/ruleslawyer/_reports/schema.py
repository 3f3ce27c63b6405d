"""The JSON Schema of `--format json`, generated from the result classes.

python -m ruleslawyer._reports.schema > docs/schemas/results-1.json
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass
from fractions import Fraction
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from ruleslawyer._checks.branch_diff import Diff
from ruleslawyer._checks.check import CheckResult
from ruleslawyer._checks.errata import ErratumResult
from ruleslawyer._checks.questions import QuestionResult
from ruleslawyer._conformance.conform import Conformance
from ruleslawyer._formats.lock_file import Accepted
from ruleslawyer._mutation.mutate import MutationResult
from ruleslawyer._odds.distributions import OddsResult
from ruleslawyer._play.fuzz import FuzzResult
from ruleslawyer._proofs.induction import ClaimResult
from ruleslawyer._reports.json_output import DERIVED, FORMAT
from ruleslawyer._reports.text.odds import OddsListing
from ruleslawyer._scenarios.ask import Explanation, LegalMoves, Ruling
from ruleslawyer._scenarios.referee import Replay
from ruleslawyer._scenarios.runner import ScenarioResult
from ruleslawyer._simulation.simulate import Saved, Simulation

Schema = dict[str, Any]
RESULTS: Mapping[str, Any] = {
    "simulate": list[Simulation] | Saved,
    "check": list[CheckResult],
    "run": list[ScenarioResult],
    "prove": list[ClaimResult],
    "fuzz": FuzzResult,
    "errata": list[ErratumResult],
    "questions": list[QuestionResult],
    "ask": LegalMoves | Explanation | Ruling | Replay,
    "replay": Replay,
    "odds": OddsResult | list[OddsListing],
    "mutate": MutationResult,
    "conform": Conformance,
    "diff": list[Diff],
    "accept": Accepted,
}
#: The fields that format 1 has gained since its first release, and so can't require.
_ADDED = {
    "CheckResult": ("unprovable",),
    "ClaimResult": ("restated", "audit"),
    "Comparison": ("reading", "obstacles", "audit", "with_variants"),
    "Diff": ("reworded", "others"),
    "MutantResult": ("audit",),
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
_TYPES = {bool: "boolean", int: "integer", float: "number", str: "string", NoneType: "null"}


def schema() -> Schema:
    classes: dict[str, Schema] = {}
    by_command = [
        {
            "if": {"properties": {"command": {"const": command}}},
            "then": {"properties": {"results": _schema(results, classes)}},
        }
        for command, results in RESULTS.items()
    ]
    envelope: Schema = {
        "format": {"const": FORMAT},
        "command": {"enum": list(RESULTS)},
        "passed": {"type": "boolean"},
        "results": {},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"ruleslawyer --format json, format {FORMAT}",
        "description": "Later releases may add fields and commands without a new format.",
        **_object(envelope),
        "allOf": by_command,
        "$defs": dict(sorted(classes.items())),
    }


def _schema(kind: Any, classes: dict[str, Schema]) -> Schema:
    origin, parts = get_origin(kind), get_args(kind)
    if kind in _TYPES or kind is Path:
        return {"type": _TYPES.get(kind, "string")}
    if kind is Fraction:
        return _object({"fraction": {"type": "string"}, "decimal": {"type": "number"}})
    if origin is Literal:
        return {"enum": list(parts)}
    if origin in (Union, UnionType):
        return {"anyOf": [_schema(part, classes) for part in parts]}
    if origin in (dict, Mapping):
        return {"type": "object", "additionalProperties": _schema(parts[1], classes)}
    if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
        return {"type": "array", "items": _schema(parts[0], classes)}
    if origin is tuple:
        items = [_schema(part, classes) for part in parts]
        return {"type": "array", "prefixItems": items, "minItems": len(items), "items": False}
    if not (isinstance(kind, type) and is_dataclass(kind)):
        raise TypeError(f"{kind} has no JSON form")
    name = _NAMES.get(kind.__name__, kind.__name__)
    if name not in classes:
        classes[name] = {}  # a class may hold itself
        members = {key: _schema(each, classes) for key, each in _members(kind).items()}
        classes[name] = _object(members, _ADDED.get(kind.__name__, ()))
    return {"$ref": f"#/$defs/{name}"}


def _members(kind: Any) -> dict[str, Any]:
    hints = get_type_hints(kind)
    derived = {name: getattr(kind, name, None) for name in DERIVED}
    return {field.name: hints[field.name] for field in fields(kind)} | {
        name: get_type_hints(each.fget)["return"]
        for name, each in derived.items()
        if isinstance(each, property)
    }


def _object(properties: Mapping[str, Schema], added: Sequence[str] = ()) -> Schema:
    required = [name for name in properties if name not in added]
    return {"type": "object", "properties": properties, "required": required}


if __name__ == "__main__":
    print(json.dumps(schema(), indent=1))
