"""The kinds of value that game.toml, errata and questions share."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, StringConstraints, ValidationInfo

from ruleslawyer._formats.validation import Invalid
from ruleslawyer._support.errors import unknown
from ruleslawyer._support.text import plain

T = TypeVar("T")


def known(what: str, name: str, names: Collection[str]) -> str:
    if name not in names:
        raise Invalid([((), unknown(what, name, names))])
    return name


def _clause(name: str, info: ValidationInfo) -> str:
    """The validation's context must have the game's `clauses`."""
    context: Any = info.context
    return known("clause", plain(name), context.clauses)


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def undotted(table: Any) -> Any:
    """TOML reads an unquoted `CHAPTER.slug = ...` as a table inside a table."""
    if not isinstance(table, Mapping):
        return table
    flat: dict[str, object] = {}
    for key, value in table.items():
        inner = isinstance(value, Mapping) and {f"{key}.{k}": each for k, each in value.items()}
        for name, each in (inner or {key: value}).items():
            if name in flat:
                raise ValueError(f"{name} is given twice. Keep only one of the two.")
            flat[name] = each
    return flat


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[Text, AfterValidator(plain)]
ClauseId = Annotated[str, AfterValidator(_clause)]
Several = Annotated[tuple[T, ...], BeforeValidator(_listed)]  # a list, or its only item
ByClause = Annotated[dict[ClauseId, T], BeforeValidator(undotted)]
