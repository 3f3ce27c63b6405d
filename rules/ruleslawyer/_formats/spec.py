"""A game's spec folder: its chapters, game.toml and components, checked against one another."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from types import SimpleNamespace
from typing import Annotated, Any

from pydantic import Field

from ruleslawyer._formats.chapter_links import check_links, check_references
from ruleslawyer._formats.chapters import repeated_ids, scan_chapter
from ruleslawyer._formats.fields import ClauseId, Name, Several, Text
from ruleslawyer._formats.model import (
    TABLES,
    WORKBOOKS,
    Chapter,
    Component,
    Document,
    Parameter,
    Spec,
)
from ruleslawyer._formats.tables import read_table
from ruleslawyer._formats.validation import FileModel, described, read_toml, validate
from ruleslawyer._support.errors import (
    InputError,
    Place,
    Problem,
    gathering,
    in_order,
    input_error,
    refuse,
)
from ruleslawyer._support.files import check_suffix, has_suffix, list_folder
from ruleslawyer._support.limits import PIECES
from ruleslawyer._support.text import read_text

_GAME_FILE = "game.toml"
_Bound = Annotated[int, Field(ge=-PIECES, le=PIECES)]


class _ParameterTable(FileModel):
    value: Any
    clause: ClauseId
    min: _Bound = 0
    max: _Bound = PIECES


class _GameFile(FileModel):
    title: Text
    credit: str = ""
    partial: Text = ""
    adopted: Several[Name] = ()
    parameters: dict[str, _ParameterTable] = Field(default_factory=dict)
    components: dict[str, Several[ClauseId]] = Field(default_factory=dict)
    glossary: dict[str, Text] = Field(default_factory=dict)
    rule_sets: dict[str, Several[Name]] = Field(default_factory=dict)


def read_spec(folder: Path) -> Spec:
    files = list_folder(folder)
    problems = [problem for path in files for problem in _check_name(path)]
    texts = _chapter_texts(files, folder)
    chapters = tuple(scan_chapter(text, path, problems) for path, text in texts.items())
    listed = [clause for chapter in chapters for clause in chapter.clauses]
    clauses = {clause.id: clause for clause in listed}
    problems += repeated_ids(listed)
    for chapter in chapters:
        problems += check_references(chain(*chapter.spans.values()), chapter.path, clauses)
    try:
        document = read_toml(folder / _GAME_FILE)
        game = validate(_GameFile, document.data, document.place, SimpleNamespace(clauses=clauses))
    except InputError as error:
        raise InputError(*in_order([*problems, *error.problems])) from None
    parameters = _parameters(game, document, chapters, problems)
    components = _components(game, document, files, problems)
    if not clauses:
        fix = 'Add one to a chapter, under a heading such as "## CHAPTER.slug: Title".'
        problems.append(Problem("This spec has no clauses.", fix, Place(folder)))
    refuse(in_order(problems))
    return Spec(
        name=folder.absolute().name,
        title=game.title,
        credit=game.credit,
        folder=folder,
        chapters=chapters,
        clauses=clauses,
        parameters=parameters,
        components=components,
        glossary=terms_in(chapters) | game.glossary,
        rule_sets=game.rule_sets,
        partial=game.partial,
        adopted=game.adopted,
    )


def terms_in(chapters: Sequence[Chapter]) -> dict[str, str]:
    """A term that is defined twice has both meanings."""
    terms: dict[str, str] = {}
    for chapter in (each for each in chapters if each.kind == "glossary"):
        for item in chapter.items:
            meaning = chapter.with_definitions(item.text)
            terms[item.title] = f"{terms.get(item.title, '')}\n\n{meaning}".strip()
    return terms


def check_value(parameter: Parameter, value: object, place: Place) -> list[Problem]:
    """What is wrong with giving the parameter this value."""
    low, high = parameter.minimum, parameter.maximum
    if isinstance(parameter.value, bool):
        wanted, fits = "true or false", isinstance(value, bool)
    else:
        wanted = f"a whole number from {low} to {high}"
        fits = type(value) is int and low <= value <= high
    fix = "Write it without quotes." if isinstance(value, str) else "Change the value."
    cause = f"{parameter.name} must be {wanted}, not {described(value)}."
    return [] if fits else [Problem(cause, fix, place)]


def _check_name(path: Path) -> list[Problem]:
    return [each for suffix in (".md", ".toml", ".csv") for each in check_suffix(path, suffix)]


def _chapter_texts(files: list[Path], folder: Path) -> dict[Path, str]:
    """Raises at once if a chapter can't be read, since its clause ids would all seem missing."""
    texts: dict[Path, str] = {}
    problems: list[Problem] = []
    for path in files:
        if has_suffix(path, ".md", ".markdown") and path.stem.lower() != "readme":
            with gathering(problems):
                texts[path] = read_text(path)
    refuse(problems)
    if not texts:
        fix = "Write the rules in Markdown files whose names end in .md."
        raise input_error("This spec has no chapters.", fix, Place(folder))
    return texts


def _parameters(
    game: _GameFile, document: Document, chapters: Sequence[Chapter], problems: list[Problem]
) -> dict[str, Parameter]:
    parameters = {
        name: Parameter(
            name, each.value, each.clause, each.min, each.max, document.place("parameters", name)
        )
        for name, each in game.parameters.items()
    }
    wrong = [p for each in parameters.values() for p in check_value(each, each.value, each.place)]
    problems += wrong or (
        p for c in chapters for p in check_links(chain(*c.spans.values()), c.path, parameters)
    )
    return parameters


def read_component(folder: Path, name: str) -> Component:
    """One data file by itself, for code that needs it while it is imported."""
    if not (paths := _data_files(list_folder(folder)).get(name.casefold())):
        fix = f"Add {name}.csv or {name}.toml, and list it under [components]."
        raise input_error(f'There is no component "{name}".', fix, Place(folder / _GAME_FILE))
    return _component(name, (), _only(name, paths, Place(folder / _GAME_FILE)))


def _data_files(files: list[Path]) -> dict[str, list[Path]]:
    paths: dict[str, list[Path]] = {}
    exported = {path.stem.casefold() for path in files if has_suffix(path, ".csv")}
    for path in files:
        if has_suffix(path, *WORKBOOKS) and path.stem.casefold() in exported:
            continue  # it is kept as the source of that CSV file
        if has_suffix(path, ".toml", *TABLES) and path.name.lower() != _GAME_FILE:
            paths.setdefault(path.stem.casefold(), []).append(path)
    return paths


def _components(
    game: _GameFile, document: Document, files: list[Path], problems: list[Problem]
) -> dict[str, Component]:
    paths = _data_files(files)
    components = {}
    for name, clauses in game.components.items():
        with gathering(problems):
            path = _only(name, paths.pop(name.casefold(), []), document.place("components", name))
            components[name] = _component(name, clauses, path)
    for path in (path for unlisted in paths.values() for path in unlisted):
        fix = "List it under [components], or move it away."
        problems.append(Problem(f"{_GAME_FILE} doesn't list this data file.", fix, Place(path)))
    return components


def _only(name: str, paths: list[Path], place: Place) -> Path:
    if not paths:
        fix = f"Add {name}.toml or {name}.csv (or .xlsx or .ods) beside {_GAME_FILE}."
        raise input_error(f'The component "{name}" has no file.', fix, place)
    if len(paths) > 1:
        cause = f'Both {paths[0].name} and {paths[1].name} give the component "{name}".'
        raise input_error(cause, "Keep the one that you mean, and delete the other.", place)
    return paths[0]


def _component(name: str, clauses: tuple[str, ...], path: Path) -> Component:
    document = read_table(path) if has_suffix(path, *TABLES) else read_toml(path)
    data = dict(document.data)
    note = {"stand_in": data.pop("stand_in", "")}
    stand_in = validate(dict[str, str], note, document.place)["stand_in"]
    return Component(name, clauses, replace(document, data=data), stand_in)
