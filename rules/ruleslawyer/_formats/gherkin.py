"""Gherkin feature files, read so that no scenario or step is lost in silence."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast

from gherkin.errors import CompositeParserException
from gherkin.parser import Parser
from gherkin.pickles.compiler import Compiler

from ruleslawyer._formats.gherkin_checks import (
    PLACEHOLDER,
    GherkinNode,
    check_feature,
    line_of,
    nodes,
)
from ruleslawyer._formats.gherkin_keywords import HEADINGS, STEPS, KeywordKind
from ruleslawyer._formats.gherkin_lines import FeatureLine, scan_feature
from ruleslawyer._formats.model import Keyword, Scenario, Step
from ruleslawyer._support.errors import InputError, Place, Problem, gathering, in_order, refuse
from ruleslawyer._support.files import check_suffix, files_under, has_suffix, is_folder
from ruleslawyer._support.text import plain, quoted, read_text

_ORDER = (
    "A file has one Feature. Its Background, or a Rule's, comes before the scenarios; "
    "a table or doc string follows its step; and Examples follow a scenario's steps."
)


def read_features(paths: Iterable[Path]) -> list[Scenario]:
    """The scenarios in these files, and in the feature files anywhere inside these folders."""
    problems: list[Problem] = []
    files: dict[str, Path] = {}
    for path in paths:
        with gathering(problems):
            for file in _feature_files(path, problems):
                files.setdefault(os.path.realpath(file), file)
    scenarios = []
    for file in files.values():
        with gathering(problems):
            scenarios += _read(file)
    if not files and not problems:
        problems.append(Problem("There are no scenarios to read.", "Name a file or a folder."))
    refuse(problems)
    return scenarios


def _feature_files(path: Path, problems: list[Problem]) -> list[Path]:
    if not is_folder(path):
        return [path]
    found = list(files_under(path))
    problems += (problem for file in found for problem in check_suffix(file, ".feature"))
    if not (files := [file for file in found if has_suffix(file, ".feature")]):
        fix = "Write them in files whose names end in .feature."
        problems.append(Problem("This folder has no scenarios.", fix, Place(path)))
    return files


def _read(path: Path) -> list[Scenario]:
    lines, problems = scan_feature(read_text(path), path)
    _resolve_conjunctions(lines)
    with gathering(problems):
        feature = _parse(lines, path)
        problems += check_feature(feature, lines, path)
    refuse(in_order(problems))
    return _scenarios(feature, lines, path)


def _resolve_conjunctions(lines: list[FeatureLine]) -> None:
    """Give each And, But or * the kind of the step before it, which may be in a Background."""
    last: dict[str, KeywordKind] = {"feature": "given"}  # the kind of the last step, by scope
    parent = scope = "feature"
    for line in lines:
        if line.kind == "rule":
            parent, last["rule"] = "rule", last["feature"]
        elif line.kind == "background":
            scope = parent
        elif line.kind in HEADINGS:
            scope, last["scenario"] = "scenario", last[parent]
        elif line.kind in STEPS:
            line.kind = last[scope] = last[scope] if line.kind == "and" else line.kind


def _parse(lines: list[FeatureLine], path: Path) -> GherkinNode:
    text = "".join(f"{line.text}\n" for line in lines)
    try:
        feature: Any = Parser().parse(text).get("feature", {})
    except CompositeParserException as failure:
        numbers = [min(error.location["line"], len(lines)) for error in failure.errors]
        raise InputError(*(_misplaced(lines[number - 1], path) for number in numbers)) from None
    # Under a title, the parser takes even a correct keyword for description if it can't use it.
    used = {line_of(node) for node in nodes(feature)}
    lost = (
        line for line in lines if line.kind not in ("blank", "prose") and line.number not in used
    )
    refuse(_misplaced(line, path) for line in lost)
    return cast(GherkinNode, feature)


def _misplaced(line: FeatureLine, path: Path) -> Problem:
    return Problem(f"{quoted(line.text)} can't come here.", _ORDER, Place(path, line.number))


class _Compiler(Compiler):
    def _interpolate(self, name: Any, variable_cells: Any, value_cells: Any) -> Any:
        """The library's own treats a column's name as a regex, and substitutes inside values."""
        if not name or "<" not in name:
            return name
        cells = zip(variable_cells, value_cells, strict=True)
        values = {column["value"]: cell["value"] for column, cell in cells}
        return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), name)


def _scenarios(feature: GherkinNode, lines: list[FeatureLine], path: Path) -> list[Scenario]:
    by_id = {node["id"]: node for node in nodes(feature) if "id" in node}
    prose = _prose_above_steps(lines)
    document: Any = {"feature": feature, "uri": str(path)}
    scenarios: dict[str, Scenario] = {}
    for pickle in cast(list[GherkinNode], _Compiler().compile(document)):
        _, *row = (by_id[each] for each in pickle["astNodeIds"])
        name, line = pickle["name"], line_of(pickle)
        if row:
            name = plain(f"{name} ({', '.join(cell['value'] for cell in row[0]['cells'])})")
        while name in scenarios:
            name += f" (line {line})"
        steps = tuple(
            _step(step, lines[line_of(by_id[step["astNodeIds"][0]]) - 1])
            for step in pickle["steps"]
        )
        tags = {tag["name"][1:]: line_of(by_id[tag["astNodeId"]]) for tag in pickle["tags"]}
        above = tuple(each for step in steps for each in prose.pop(step.line, ()))
        scenarios[name] = Scenario(name, Place(path, line), steps, tuple(tags), tags, above)
    return list(scenarios.values())


def _prose_above_steps(lines: list[FeatureLine]) -> dict[int, list[tuple[int, str]]]:
    """The lines of description, by the line of the first step below them."""
    found = {}
    prose: list[tuple[int, str]] = []
    for line in lines:
        if line.kind == "prose":
            prose.append((line.number, line.text))
        elif line.kind in STEPS:
            found[line.number], prose = prose, []
    return found


def _step(step: GherkinNode, line: FeatureLine) -> Step:
    argument = step.get("argument", {})
    rows = argument.get("dataTable", {}).get("rows", ())
    table = tuple(tuple(cell["value"] for cell in row["cells"]) for row in rows)
    doc_string = argument.get("docString", {}).get("content")
    keyword = cast(Keyword, line.kind)
    return Step(keyword, plain(step["text"]), line.number, table or None, doc_string)
