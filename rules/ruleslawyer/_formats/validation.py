"""TOML files, and checking their data against a model in an editor's words."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, cast, get_args, get_origin

import pydantic
from pydantic_core import CoreSchema, ErrorDetails

from ruleslawyer._formats.model import TABLES, Document, Keys
from ruleslawyer._formats.toml import parse_toml
from ruleslawyer._support.errors import InputError, Place, Problem, in_order, refuse, unknown
from ruleslawyer._support.files import has_suffix
from ruleslawyer._support.limits import FORMAT
from ruleslawyer._support.text import check_format, quoted, read_text

T = TypeVar("T")

# By the first word of pydantic's name for the error: what is wanted, and how to write it.
_LIST = ("a list", "Write its items between [ and ].")
_TABLE = ("a table", "Write its keys under a [heading], or between { and }.")
_WANTED = {
    "int": ("a whole number", "Write digits, without quotes."),
    "float": ("a number", "Write digits, without quotes."),
    "bool": ("true or false", "Write it in lower case, without quotes."),
    "string": ("text", "Put it in double quotes."),
    **dict.fromkeys(("list", "tuple", "set", "frozen"), _LIST),
    **dict.fromkeys(("dict", "mapping", "model", "dataclass"), _TABLE),
}
_BOUNDS = {
    "greater_than": "be more than {gt}",
    "greater_than_equal": "be at least {ge}",
    "less_than": "be less than {lt}",
    "less_than_equal": "be at most {le}",
    "too_short": "have {min_length} or more items",
    "too_long": "have {max_length} or fewer items",
    "string_too_short": "have {min_length} or more characters",
    "literal_error": "be {expected}",
    "enum": "be {expected}",
}


def _with_exact_numbers(source: Any, handler: pydantic.GetCoreSchemaHandler) -> CoreSchema:
    """Make only numbers and booleans strict. Full strict mode would refuse a list for a tuple."""
    schema = handler(source)
    waiting: list[Any] = [schema]
    seen = set()
    while waiting:
        node = waiting.pop()
        if isinstance(node, list | tuple):
            waiting += node
        elif isinstance(node, dict) and id(node) not in seen:
            seen.add(id(node))
            if node.get("type") in ("int", "float", "bool"):
                node["strict"] = True
            elif node.get("type") == "definition-ref":
                with suppress(LookupError):  # a model that holds itself is still being built
                    waiting.append(handler.resolve_ref_schema(cast(CoreSchema, node)))
            # The keys of a TOML table are always text, even those that stand for numbers.
            skipped = ("keys_schema", "default", "metadata") if "type" in node else ()
            waiting += (value for key, value in node.items() if key not in skipped)
    return schema


@cache
def _adapter(kind: Any) -> pydantic.TypeAdapter[Any]:
    return pydantic.TypeAdapter(Annotated[kind, pydantic.GetPydanticSchema(_with_exact_numbers)])


class Data(pydantic.BaseModel):
    """The base of a component's model: immutable, and with no key that it doesn't name."""

    model_config = pydantic.ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: Any, handler: pydantic.GetCoreSchemaHandler
    ) -> CoreSchema:
        return _with_exact_numbers(source, handler)


class FileModel(Data):
    """The base of the kit's own models. Each is built when first used, as that is slow."""

    model_config = pydantic.ConfigDict(defer_build=True)


class Invalid(ValueError):
    """Lets a validator report several problems, each at its own keys inside the value."""

    def __init__(self, problems: Iterable[tuple[Keys, Problem]]) -> None:
        self.problems = list(problems)
        super().__init__(" ".join(problem.cause for _, problem in self.problems))


def read_toml(path: Path, newest: int = FORMAT) -> Document:
    """A TOML file's data, without its `format` key."""
    document = parse_toml(read_text(path), path)
    data = dict(document.data)
    version = data.pop("format", 1)
    refuse(check_format(version, document.place("format"), newest))
    return replace(document, data=data, format=version)


def validate(kind: type[T], data: Any, place: Callable[..., Place], context: Any = None) -> T:
    """The data as a `kind`, or else an error with all that is wrong with it."""
    strict = False if has_suffix(place().path, *TABLES) else None  # every cell is text
    try:
        adapter = _adapter(cast(Any, kind))
        return cast(T, adapter.validate_python(data, strict=strict, context=context))
    except pydantic.ValidationError as failure:
        errors = failure.errors(include_url=False)
    # Pydantic doesn't count the items that it refused, and then finds their list too short.
    outer = {error["loc"][:depth] for error in errors for depth in range(len(error["loc"]))}
    problems = [
        replace(problem, place=place(*keys))
        for error in errors
        if not (error["type"] == "too_short" and error["loc"] in outer)
        for keys, problem in _explain(error, kind, data)
    ]
    raise InputError(*_once_a_table(in_order(problems)))


def _once_a_table(problems: Iterable[Problem]) -> Iterable[Problem]:
    """A column that is missing or unknown is so in every row."""
    firsts: dict[object, Problem] = {}
    for each in problems:
        in_table = each.place and has_suffix(each.place.path, *TABLES)
        firsts.setdefault((each.place.path, each.cause) if each.place and in_table else each, each)
    return firsts.values()


def merged(data: Mapping[str, Any], patch: Mapping[str, Any]) -> dict[str, Any]:
    """The data with the patch laid over it. Tables are merged, and lists are replaced whole."""
    result = dict(data)
    for key, new in patch.items():
        old = result.get(key)
        both_tables = isinstance(old, Mapping) and isinstance(new, Mapping)
        result[key] = merged(result[key], new) if both_tables else new
    return result


def described(value: object) -> str:
    """A value as a message names it."""
    match value:
        case bool():
            return str(value).lower()
        case str():
            return f"the text {quoted(value)}"
        case Mapping():
            return "a table"
        case list() | tuple():
            return "a list"
        case int() if value.bit_length() > 64:
            return "so large a number"
    return str(value)


def _explain(error: ErrorDetails, kind: Any, data: Any) -> Iterator[tuple[Keys, Problem]]:
    keys = _keys_in(data, error["loc"])
    raised = error.get("ctx", {}).get("error")
    if isinstance(raised, Invalid):
        yield from (((*keys, *inner), problem) for inner, problem in raised.problems)
    elif isinstance(raised, Exception):
        yield keys, Problem(str(raised))
    elif error["type"] == "extra_forbidden":
        yield keys, unknown("key", str(error["loc"][-1]), _fields_at(kind, error["loc"][:-1]))
    elif error["type"] == "missing":
        yield keys, Problem(f"{_named(error['loc'][-1:])} is missing{_within(keys)}.", "Add it.")
    else:
        yield keys, _wrong_value(error, _named(keys or error["loc"]))


def _wrong_value(error: ErrorDetails, name: str) -> Problem:
    kind, given = error["type"], described(error["input"])
    if kind in _BOUNDS:
        wanted = _BOUNDS[kind].format_map(error["ctx"]).replace("'", '"')
        instead = "" if kind.endswith(("short", "long")) else f", not {given}"
        return Problem(f"{name} must {wanted}{instead}.", "Change it.")
    if kind.endswith(("_type", "_parsing")) and (words := _WANTED.get(kind.split("_")[0])):
        return Problem(f"{name} must be {words[0]}, not {given}.", words[1])
    return Problem(f"{name} can't be {given}.", f"{error['msg']}.")


def _named(keys: Keys) -> str:
    if keys and isinstance(keys[-1], int):
        owner = f" of {_named(keys[:-1]).replace('Item', 'item', 1)}" if keys[:-1] else ""
        return f"Item {keys[-1] + 1}{owner}"
    return f'"{keys[-1]}"' if keys else "The data"


def _within(keys: Keys) -> str:
    return f" from {_named(keys).replace('Item', 'item', 1)}" if keys else ""


def _keys_in(data: Any, location: Keys) -> Keys:
    """An error's location, without the labels that pydantic adds for the members of a union."""
    keys = []
    for key in location:
        is_dotted = isinstance(key, str) and isinstance(data, Mapping) and key not in data
        for part in str(key).split(".") if is_dotted else [key]:  # an id written without quotes
            with suppress(LookupError, TypeError):
                data = data[part]
                keys.append(part)
    return tuple(keys)


def _fields_at(kind: Any, location: Keys) -> list[str]:
    """The keys that the model at this location accepts."""
    if isinstance(kind, type) and issubclass(kind, pydantic.BaseModel):
        fields = {each.alias or name: each.annotation for name, each in kind.model_fields.items()}
        if issubclass(kind, pydantic.RootModel):
            return _fields_at(fields["root"], location)
        return _fields_at(fields.get(str(location[0])), location[1:]) if location else list(fields)
    inner = location if get_origin(kind) in (Annotated, Union, UnionType) else location[1:]
    return [name for argument in get_args(kind) for name in _fields_at(argument, inner)]
