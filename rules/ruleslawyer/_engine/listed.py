"""Enums whose members are made as the class is, such as from the names in a data file.

A member holds only its name. The file's other columns reach rules through `component`, as amended,
so no rule can read a copy of them that an erratum would miss.
"""

import re
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import EnumType, StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from ruleslawyer._engine.project import Folders, games_in, shipped_games
from ruleslawyer._formats.listings import listing
from ruleslawyer._formats.model import Spec
from ruleslawyer._formats.spec import read_component
from ruleslawyer._support.errors import Problem, refuse
from ruleslawyer._support.text import quoted

T = TypeVar("T")


class ListedType(EnumType):
    """Hands a class's keywords, such as `listed_in="map"`, to its base, which names the members."""

    def __new__(cls, name: str, bases: tuple[Any, ...], body: Any, **options: Any) -> "ListedType":
        options.pop("boundary", None)  # which `Seats("Seat", "RED BLUE")` passes
        if options:
            for attribute, value in attributes_for(bases[-1]._names(body, **options)).items():
                body[attribute] = value
        made: Any = super().__new__(cls, name, bases, body)
        made.__listed_in__ = options.get("listed_in")
        if len(made):
            made._arrange(**options)
        return made  # type: ignore[no-any-return]

    if TYPE_CHECKING:

        def __getattr__(cls: type[T], name: str) -> T: ...


class Listed(StrEnum, metaclass=ListedType):
    """The base of `Spaces` and its like: `class Point(Spaces, listed_in="map")`."""

    @classmethod
    def _names(cls, body: Mapping[str, Any], /, **options: Any) -> Sequence[str]:
        if set(options) == {"names"}:
            text = options["names"]
            return [name.strip() for name in text.split("," if "," in text else None)]
        if set(options) != {"listed_in"}:
            ways = 'listed_in="a component" or names="a few names"'
            raise TypeError(f"a subclass of {cls.__name__} takes just {ways}")
        component = read_component(_game_of(body["__module__"]).spec, options["listed_in"])
        listed = listing(component.document)
        refuse(
            Problem(f"{quoted(name)} can't be a {body['__qualname__']}.", fix, listed.place(name))
            for name in listed.data
            if (fix := cls._name_fault(name))
        )
        return list(listed.data)

    @classmethod
    def _name_fault(cls, name: str) -> str:
        """How to mend a name that won't do."""
        return ""

    @classmethod
    def _arrange(cls, **options: Any) -> None:
        """Gives the members whatever follows from their names and their order alone."""

    @classmethod
    def _own_columns(cls, filed: Any, data: Any, place: Any) -> dict[str, Any]:
        """The columns that mean something to the kit, each as a dict of its values by member."""
        return {}


def attributes_for(names: Sequence[str]) -> dict[str, str]:
    """Each name by its attribute: QUEEN_OF_SPADES, _2C or, where two would be alike, Q_1."""
    words = ["_".join(re.findall(r"[^\W_]+", name.replace("'", ""))).upper() for name in names]
    words = [w if w.isidentifier() else f"_{w}" if f"_{w}".isidentifier() else "_" for w in words]
    uses, found = Counter(words), dict[str, str]()
    for number, (word, name) in enumerate(zip(words, names, strict=True), 1):
        if uses[word] > 1 or word == "_":
            word = f"{word.rstrip('_')}_{number}"
            while word in uses or word in found:
                word += "_0"
        found[word] = name
    return found


def component_of(kind: type) -> str | None:
    """The name of the data file that lists its members, if one does."""
    return getattr(kind, "__listed_in__", None)


def is_as_listed(kind: Any, spec: Spec) -> bool:
    """Whether its members are still those of its data file, if it has one."""
    if not (name := component_of(kind)):
        return True
    return name in spec.components and [*kind] == [*listing(spec.components[name].document).data]


def _game_of(module: str) -> Folders:
    """It goes by the module's file, since a program may import a game's code by itself."""
    path = Path(getattr(sys.modules.get(module), "__file__", None) or "").absolute()
    for folder in (each for each in path.parents if each.name == module.partition(".")[0]):
        for game in (*games_in(folder.parent.parent).values(), *shipped_games().values()):
            if game.rules == folder:
                return game
    raise TypeError("only a module in a game's folder under rules/ can use listed_in")
