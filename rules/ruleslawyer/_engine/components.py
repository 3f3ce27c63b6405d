"""A game's data files, validated against the game's own description of them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import Any, get_args

from ruleslawyer._authoring.position import place_of_class
from ruleslawyer._code.declarations import Code
from ruleslawyer._engine.listed import component_of, is_as_listed
from ruleslawyer._engine.maps import MAP_COLUMNS, Spaces
from ruleslawyer._engine.rows import Row, Rows, as_filed, patch_faults, rows_of
from ruleslawyer._formats.listings import NOTES, listing
from ruleslawyer._formats.model import (
    TABLES,
    Amendment,
    Component,
    Document,
    Keys,
    ParameterValue,
    Spec,
)
from ruleslawyer._formats.validation import Data, merged, validate
from ruleslawyer._language.attributes import Attribute, attributes_in
from ruleslawyer._support.errors import Place, Problem, refuse, unknown
from ruleslawyer._support.files import has_suffix


class Components(Data):
    """Subclass this once for a game, with a field for each data file that game.toml lists."""

    def faults(self, parameters: Mapping[str, ParameterValue]) -> Iterator[tuple[Keys, str]]:
        """What is wrong across files: the keys that lead to each fault, and a message."""
        return iter(())

    @classmethod
    def from_row(cls, component: str, row: Mapping[str, str]) -> Mapping[str, Any]:
        """The data that a row of a spreadsheet adds. Raise ValueError to refuse the row."""
        raise ValueError(f"This game reads {component} only from TOML.")


def load_components(
    code: Code,
    spec: Spec,
    parameters: Mapping[str, ParameterValue],
    amendments: Sequence[Amendment],
) -> tuple[Any, Components | None]:
    """The amended data; and what rules read, if a `Components` class or an enum describes any."""
    kind = next(iter(code.subclasses(Components)), None)
    listed = {name: enum for enum in code.classes if (name := component_of(enum))}
    refuse(_listing_faults(code, listed, spec))
    documents = {
        name: listing(c.document) if name in listed else _as_data(kind, name, _noted(kind, c))
        for name, c in spec.components.items()
    }
    for name, enum in listed.items():
        amendments = [as_filed(name, documents[name].data, each) for each in amendments]
        always = MAP_COLUMNS if issubclass(enum, Spaces) else ()
        refuse(p for a in amendments for p in patch_faults(name, documents[name].data, always, a))
    data: Any = {name: document.data for name, document in documents.items()}
    for amendment in amendments:
        data = merged(data, amendment.components)

    def place(*keys: str | int) -> Place:
        for amendment in amendments:
            if any(keys[: len(patched)] == patched for patched, _ in leaves(amendment.components)):
                return amendment.place("components", *keys)
        if keys and (document := documents.get(str(keys[0]))):
            return document.place(*keys[1:])
        return Place(spec.folder / "game.toml")

    if not kind and not listed:
        return data, None
    enums, fields = code.subclasses(Enum), (kind or Components).model_fields
    rows = {
        name: rows_of(enum, documents[name].data, data[name], enums, partial(place, name))
        for name, enum in listed.items()
        if name not in fields
    }
    described = {
        name: _for_model(each, fields[name].annotation) if name in listed else each
        for name, each in data.items()
        if name not in rows
    }
    components = validate(kind, described, place) if kind else Components()
    components = components.model_copy(update=rows) if rows else components
    refuse(Problem(fault, place=place(*keys)) for keys, fault in components.faults(parameters))
    return data, components


def attributes_of(components: Components | None) -> tuple[Attribute, ...]:
    """Of the cards and spaces whose rows the kit has read."""
    tables = vars(components).items() if components else ()
    listed = (
        (name, rows)
        for name, rows in tables
        if isinstance(rows, dict) and isinstance(next(iter(rows.values()), None), Row)
    )
    return tuple(attribute for each in listed for attribute in attributes_in(*each))


def _listing_faults(code: Code, listed: Mapping[str, type], spec: Spec) -> Iterator[Problem]:
    for kind in (each for each in code.classes if component_of(each)):
        name, place = str(component_of(kind)), partial(place_of_class, kind)
        if name not in spec.components:
            yield unknown("component", name, spec.components, place())
        elif listed[name] is not kind:
            cause = f"Both {kind.__name__} and {listed[name].__name__} are listed in {name}."
            yield Problem(cause, "Use one of them for both.", place())
        elif not is_as_listed(kind, spec):
            cause = f"The members of {kind.__name__} aren't just those that {name} lists."
            yield Problem(cause, "Move any others to the file.", place())


def _for_model(rows: Rows, annotation: Any) -> Rows:
    """Without blanks, which a model's defaults fill, or notes that it has no field for."""
    models = [each for each in get_args(annotation) if hasattr(each, "model_fields")]
    unread = {each for model in models for each in NOTES if each not in model.model_fields}
    return {
        name: {column: cell for column, cell in row.items() if cell != "" and column not in unread}
        for name, row in rows.items()
    }


def leaves(data: Mapping[str, Any], keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    """Each value in nested tables, with the keys that lead to it."""
    for key, value in data.items():
        if isinstance(value, Mapping):
            yield from leaves(value, (*keys, key))
        else:
            yield (*keys, key), value


def _noted(kind: type[Components] | None, component: Component) -> Document:
    """Its document, with the `stand_in` note left in if the game's model has a field for it."""
    field, document = kind.model_fields.get(component.name) if kind else None, component.document
    declared = getattr(field.annotation, "model_fields", ()) if field else ()
    if component.stand_in and "stand_in" in declared:
        return replace(document, data={**document.data, "stand_in": component.stand_in})
    return document


def _as_data(kind: type[Components] | None, name: str, document: Document) -> Document:
    """A table's rows, converted by the game to the data that a TOML file would hold."""
    if not kind or not has_suffix(document.path, *TABLES):
        return document
    data: dict[str, Any] = {}
    lines: dict[Keys, int] = {}
    problems: dict[str, Problem] = {}  # a fault in the header would be found in every row
    for index, row in enumerate(document.data["rows"]):
        place = document.place("rows", index)
        try:
            lines |= dict.fromkeys(_add(data, kind.from_row(name, row)), place.line)
        except ValueError as error:
            problems.setdefault(str(error), Problem(str(error), place=place))
    refuse(problems.values())
    return Document(document.path, data, lines)


def _add(data: dict[str, Any], row: Mapping[str, Any]) -> Iterator[Keys]:
    """Extend lists and add new keys, yielding the keys of what was added."""
    for key, value in row.items():
        if isinstance(value, list):
            items = data.setdefault(key, [])
            yield from ((key, len(items) + n) for n in range(len(value)))
            items += value
        elif key in data:
            raise ValueError(f"{key} is given twice. Delete one of its rows.")
        else:
            data[key] = value
            yield (key,)
