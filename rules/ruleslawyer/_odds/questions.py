"""A game's questions of chance, and their options."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields
from inspect import cleandoc, getfile
from pathlib import Path
from typing import Any, cast, get_type_hints

from ruleslawyer._authoring.board import Hex
from ruleslawyer._authoring.field_types import FieldType, field_type_of
from ruleslawyer._authoring.position import NO_BOARD
from ruleslawyer._authoring.words import word_for
from ruleslawyer._engine.odds import Odds
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._support.errors import Place, input_error


@dataclass(frozen=True)
class Option:
    name: str
    kind: FieldType
    default: Any

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"

    @property
    def choices(self) -> Mapping[str, Any]:
        return {typed(value): value for value in self.kind.values(NO_BOARD)}

    @property
    def takes(self) -> str:
        span = self.kind.span
        return f"{span[0]} to {span[-1]}" if span else ", ".join(self.choices)


def questions_of(rules: RuleSet) -> dict[str, type[Odds]]:
    return {kind.name: kind for kind in rules.book.code.subclasses(Odds)}


def statement_of(question: type[Odds]) -> str:
    return " ".join(cleandoc(question.__doc__ or "").split("\n\n")[0].split())


def options_of(question: type[Odds]) -> list[Option]:
    hints, options = get_type_hints(question, include_extras=True), []
    for field in fields(cast(Any, question)):
        kind = field_type_of(hints[field.name])
        if not kind or not kind.finite or kind.base is Hex or field.default is MISSING:
            raise input_error(
                f"{question.__name__}.{field.name} can't be an option.",
                "Make it a bool, an enum or an Annotated[int, range(…)], with a default.",
                Place(Path(getfile(question))),
            )
        options.append(Option(field.name, kind, field.default))
    return options


def flags_of(question: Odds) -> str:
    options = options_of(type(question))
    return " ".join(f"{each.flag} {typed(getattr(question, each.name))}" for each in options)


def typed(value: object) -> str:
    """A value as it is written on the command line."""
    return word_for(value).lower().replace(" ", "-").replace("_", "-")
