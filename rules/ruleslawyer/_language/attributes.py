"""The columns of a data file that lists cards or spaces, and the phrases that say them."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from ruleslawyer._authoring.phrases import Phrase
from ruleslawyer._authoring.words import singular
from ruleslawyer._support.text import spaced

_JOINED = ("joined", "next", "adjacent")


class Attribute(NamedTuple):
    component: str
    owner: type[Enum]
    name: str
    type: Any  # of its value or, if it `is_many`, of each of them
    is_many: bool


def python_name(component: str) -> str:
    return component.replace("-", "_")


def attributes_in(component: str, rows: Mapping[Any, Any]) -> Iterator[Attribute]:
    """Those whose values are all bools, all numbers or all of one enum, but for any None."""
    for name in vars(next(iter(rows.values()))):
        cells = [getattr(row, name) for row in rows.values()]
        is_many = all(isinstance(cell, tuple) for cell in cells)
        values = [each for cell in cells for each in cell] if is_many else cells
        kinds: set[Any] = {type(each) for each in values if each is not None}
        if len(kinds) == 1 and ((kind := kinds.pop()) in (bool, int) or issubclass(kind, Enum)):
            kind = kind | None if None in values else kind
            yield Attribute(component, type(next(iter(rows))), name, kind, is_many)


def attribute_phrases(attributes: Sequence[Attribute]) -> Iterator[Phrase]:
    """As in "QS's rank is 12", "Bay is a port" and "Bay is among Ash's paths"."""
    for each in attributes:
        noun = each.name.replace("_", " ").strip()
        own = spaced(each.owner.__name__).lower().replace(" ", "_")
        own = own if own.isascii() and own.isidentifier() and own != "value" else "one"
        cell, one = f"{python_name(each.component)}[{own}].{each.name}", f"{{{own}}}"
        if each.is_many:
            says = [f"{{value}} is among {one}'s {noun}"]
            says += [f"{{value}} is {joined} to {one}" for joined in _JOINED if noun == "paths"]
            yield Phrase(tuple(says), f"value in {cell}")
        elif each.type is bool:
            yield Phrase(f"{one} is (a ){noun}", cell, otherwise=f"{one} is not (a ){noun}")
        else:
            says = [f"{one}'s {noun} is/are {{value}}", f"the {noun} of {one} is/are {{value}}"]
            if each.type is int and singular(noun) != noun:
                says.append(f"{one} has {{value}} {singular(noun)}/{noun.rpartition(' ')[2]}")
            alike = [
                other for other in attributes if other[:2] == each[:2] and other.type == each.type
            ]
            if (
                len(alike) == 1
                and isinstance(each.type, type)
                and each.type not in (int, each.owner)
            ):
                says += [f"{one} is {{value}}", f"{one} is a {{value}}"]
            yield Phrase(tuple(says), f"{cell} == value")
