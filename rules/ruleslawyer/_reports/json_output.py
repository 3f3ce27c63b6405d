"""Results as JSON. pydantic writes them, and their schema, from one description of each class."""

import json
from dataclasses import fields, is_dataclass
from fractions import Fraction
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, NotRequired, Union, get_args, get_origin, get_type_hints

from pydantic import PlainSerializer, WithJsonSchema
from typing_extensions import TypedDict

from ruleslawyer._reports.text.layout import fraction
from ruleslawyer._support.cache import adapter
from ruleslawyer._support.errors import Place
from ruleslawyer._support.memo import by_class

FORMAT = 1
#: The properties of a result that are written along with its fields.
_PROPERTIES = ("passed", "verdict")
#: The fields that format 1 has gained since its first release, which the schema can't require.
_ADDED = {
    "CaseResult": ("how",),
    "CheckResult": ("unprovable", "proofreading", "remarks", "partial"),
    "Clause": ("number", "depth"),
    "ClaimResult": ("restated", "audit"),
    "Comparison": ("reading", "obstacles", "audit", "with_variants"),
    "Conformance": ("compared", "clauses", "stances"),
    "Diff": ("reworded", "others"),
    "ErratumResult": ("only_ever_sampled", "understood", "left_alone", "partial", "in_play"),
    "FuzzResult": ("is_partial",),
    "MutantResult": ("audit",),
    "Ruling": ("exceptions",),
    "Series": ("playouts",),
    "Picture": ("style",),
}


class ExactNumber(TypedDict):
    fraction: str
    decimal: float


def as_json(command: str, passed: bool, results: object, *raised: str) -> str:
    """The `raised` fields of the results are given at the top level as well."""
    data: Any = _data(results)
    document = {"format": FORMAT, "command": command, "passed": passed, "results": data}
    return json.dumps(document | {name: data[name] for name in raised}, indent=1)


@by_class
def json_type(kind: Any) -> Any:
    """The type, with a pydantic serialiser on each result class, path and fraction inside it."""
    if kind is Path:
        return Annotated[Any, PlainSerializer(lambda path: str(Place(path)), str)]
    if kind is Fraction:
        inline = WithJsonSchema(adapter(ExactNumber).json_schema())
        return Annotated[Any, PlainSerializer(_exact_number), inline]
    if isinstance(kind, type) and is_dataclass(kind):
        return Annotated[Any, _serialiser(kind)]
    if origin := get_origin(kind):
        generic: Any = Union if origin is UnionType else origin
        return generic[tuple(map(json_type, get_args(kind)))]
    return kind


def _data(results: object) -> object:
    if isinstance(results, list | tuple):
        return [_data(each) for each in results]
    return adapter(json_type(type(results))).dump_python(results, warnings=False)


def _serialiser(kind: type) -> PlainSerializer:
    hints = get_type_hints(kind)
    members = {field.name: json_type(hints[field.name]) for field in fields(kind)}
    for name in _PROPERTIES:
        if isinstance(member := getattr(kind, name, None), property):
            members[name] = get_type_hints(member.fget)["return"]
    for name in _ADDED.get(kind.__name__, ()):
        members[name] = NotRequired[members[name]]
    shape = TypedDict(kind.__name__, members)  # type: ignore[misc]
    return PlainSerializer(lambda result: {name: getattr(result, name) for name in members}, shape)


def _exact_number(number: Fraction) -> ExactNumber:
    return {"fraction": fraction(number), "decimal": float(number)}
