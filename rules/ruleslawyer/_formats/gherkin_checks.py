"""Checks for valid Gherkin that tests less than it seems to, such as a scenario with no Then."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ruleslawyer._formats.gherkin_lines import FeatureLine
from ruleslawyer._support.errors import Place, Problem, unknown
from ruleslawyer._support.limits import FEATURE_CHARACTERS, OUTLINE_ROWS
from ruleslawyer._support.text import quoted

GherkinNode = Mapping[str, Any]  # of the parser's syntax tree

PLACEHOLDER = re.compile(r"<([^<>\n]+)>")
_NOTE_COLUMN = re.compile(
    r"(?:note|comment|remark|description|reason|why|because|case|name|example|source)s?|#",
    re.IGNORECASE,
)
_NODE_COST = 20  # what a step, cell or tag counts for, in characters, beside its text


def check_feature(feature: GherkinNode, lines: list[FeatureLine], path: Path) -> Iterator[Problem]:
    firsts: dict[str, GherkinNode] = {}
    for node in nodes(feature):
        kind, place = lines[line_of(node) - 1].kind, Place(path, line_of(node))
        if "examples" in node:
            if (first := firsts.setdefault(node["name"], node)) is not node:
                name = quoted(node["name"])
                cause = f"The scenario on line {line_of(first)} is also named {name}."
                yield Problem(cause, "Give each a name of its own.", place)
            yield from _check_steps(node, lines, place)
            yield from _check_outline(node, kind == "outline", place)
        elif "steps" in node:
            if not node["steps"]:
                yield Problem("This Background has no steps.", "Add some, or delete it.", place)
            yield from _check_outline({**node, "examples": []}, False, place)
        elif kind == "rule" and _lacks_scenarios(node):
            yield Problem("This Rule has no scenarios.", "Add one, or delete it.", place)
    if not firsts:
        fix = 'Add one, starting with a line such as "Scenario: its title".'
        yield Problem("This file has no scenarios.", fix, Place(path, line_of(feature)))
    elif _expanded_size(feature, 0) > FEATURE_CHARACTERS:
        cause = (
            "With its Backgrounds and outlines written out, this file is longer than the limit of "
            f"{FEATURE_CHARACTERS:,} characters."
        )
        yield Problem(cause, "Split it into smaller files.", Place(path, line_of(feature)))


def nodes(tree: Any) -> Iterator[GherkinNode]:
    """Everything in the tree that has a line, outermost first."""
    if isinstance(tree, dict):
        if "location" in tree:
            yield tree
        tree = [value for key, value in tree.items() if key != "location"]
    for branch in tree:
        if isinstance(branch, dict | list):
            yield from nodes(branch)


def line_of(node: GherkinNode) -> int:
    return int(node["location"]["line"]) if node else 1


def _lacks_scenarios(rule: GherkinNode) -> bool:
    """Whether a Rule has tags or a Background, but no scenario for them to apply to."""
    children = rule["children"]
    return bool(rule["tags"] or children) and not any("scenario" in each for each in children)


def _check_steps(
    scenario: GherkinNode, lines: list[FeatureLine], place: Place
) -> Iterator[Problem]:
    name = quoted(scenario["name"])
    if not scenario["steps"]:
        yield Problem(f"The scenario {name} has no steps.", "Add its steps, or delete it.", place)
    elif all(lines[line_of(step) - 1].kind != "then" for step in scenario["steps"]):
        cause = f"The scenario {name} has no Then, so it checks nothing."
        yield Problem(cause, "Add a Then step that says what must hold.", place)


def _check_outline(scenario: GherkinNode, is_outline: bool, place: Place) -> Iterator[Problem]:
    if sum(len(each["tableBody"]) for each in scenario["examples"]) > OUTLINE_ROWS:
        cause = f"This outline has more rows than the limit of {OUTLINE_ROWS:,}."
        yield Problem(cause, "Split it into smaller outlines.", place)
    elif scenario["examples"]:
        names = dict(_placeholders(scenario["steps"]))
        for examples in scenario["examples"]:
            yield from _check_examples(examples, names, scenario["name"], place.path)
    elif is_outline:
        fix = 'Add "Examples:" and a table under its steps, or make it a plain Scenario.'
        yield Problem("This outline has no Examples.", fix, place)
    else:
        # Outside an outline, a doc string is free to hold markup.
        steps = [{**step, "docString": {}} for step in scenario["steps"]]
        for name, line in _placeholders(steps):
            if name == name.strip():
                fix = "Write the value itself, or use it in an outline that has Examples."
                yield Problem(f"Nothing fills in <{name}>.", fix, Place(place.path, line))


def _check_examples(
    examples: GherkinNode, used: Mapping[str, int], title: str, path: Path
) -> Iterator[Problem]:
    if not examples["tableBody"]:
        fix = "Add a row of names and rows of values, with | around each cell."
        yield Problem("These Examples have no rows.", fix, Place(path, line_of(examples)))
        return
    header = Place(path, line_of(examples["tableHeader"]))
    columns = Counter(cell["value"] for cell in examples["tableHeader"]["cells"])
    # The "<" and ">" of a comparison have spaces inside them.
    wanted = [name for name in used if name == name.strip() or name.strip() in columns]
    if unfilled := [name for name in wanted if name not in columns]:
        for name in unfilled:
            names = (f"<{column}>" for column in columns)
            yield unknown("column for", f"<{name}>", names, Place(path, used[name]))
    for column, count in columns.items():
        is_used = column in used or f"<{column}>" in title or _NOTE_COLUMN.fullmatch(column)
        if count > 1:
            yield Problem(f"Two columns are named {quoted(column)}.", "Rename one.", header)
        elif not is_used and not unfilled:
            cause = f"No step uses the column {quoted(column)}, so its values aren't checked."
            fix = f'Put <{column}> in a step or in the title, or name the column "note".'
            yield Problem(cause, fix, header)


def _text(node: GherkinNode) -> str:
    return str(node.get("text") or node.get("value") or node.get("content") or node.get("name", ""))


def _placeholders(steps: Any) -> Iterator[tuple[str, int]]:
    for node in nodes(steps):
        yield from ((name, line_of(node)) for name in PLACEHOLDER.findall(_text(node)))


def _size(tree: Any) -> int:
    sizes = (len(_text(node)) + len(node.get("description", "")) for node in nodes(tree))
    return sum(size + _NODE_COST for size in sizes)


def _expanded_size(parent: GherkinNode, inherited: int) -> int:
    """An upper bound on the size of a Feature's or Rule's scenarios, without expanding them."""
    inherited += _size(parent["tags"])
    total = 0
    for child in parent["children"]:
        if "background" in child:
            inherited += _size(child)
        elif "rule" in child:
            total += _expanded_size(child["rule"], inherited)
        else:
            total += _scenario_size(child["scenario"], inherited)
    return total


def _scenario_size(scenario: GherkinNode, inherited: int) -> int:
    tags = [each["tags"] for each in scenario["examples"]]
    size = inherited + _size({**scenario, "examples": tags})
    placeholders = len(list(_placeholders(scenario["steps"]))) + scenario["name"].count("<")
    rows = (row["cells"] for each in scenario["examples"] for row in each["tableBody"])
    widest = (max(len(cell["value"]) for cell in row) + len(row) for row in rows)
    return sum(size + placeholders * width for width in widest) or size
