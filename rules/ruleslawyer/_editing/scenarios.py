"""Writes an editor's scenario as Gherkin, in a file of its own or in place of another."""

import re
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from ruleslawyer._editing.drafts import free_path
from ruleslawyer._editing.edits import Edit, digest
from ruleslawyer._formats.gherkin import read_features
from ruleslawyer._formats.model import Scenario, Step
from ruleslawyer._scenarios.writer import Example
from ruleslawyer._support.errors import InputError, Place, input_error
from ruleslawyer._support.text import plain, read_text


def new_scenario(
    folder: Path, name: str, tags: Sequence[str], steps: Sequence[Step]
) -> tuple[Edit, Scenario]:
    name = plain(name)
    lines = ["# format: 1", f"Feature: {name}", "", *_lines(name, tags, steps, "  "), ""]
    edit = Edit(free_path(folder, name, ".feature"), "\n".join(lines))
    scenario = Scenario(name, Place(edit.path), tuple(steps), tuple(tags))
    if _read(edit) != {_gist(scenario)}:
        raise input_error("This can't be written as a scenario.", "Give it a plainer name.")
    return edit, scenario


def in_place_of(old: Scenario, new: Edit, scenario: Scenario) -> list[Edit]:
    """Where the old one stood if the same Background serves, and otherwise in its own file."""
    path = old.place.path
    was, lines = digest(path), read_text(path).split("\n")
    others = {_gist(each) for each in read_features([path]) if each.place != old.place}
    first = last = old.place.line - 1
    own = [step for step in old.steps if step.line > old.place.line]  # an outline's row has none
    while own and lines[first - 1].lstrip().startswith("@"):
        first -= 1
    last = own[-1].line - 1 if own else last
    while own and "".join(lines[last + 1 : last + 2]).lstrip().startswith("|"):
        last += 1
    tags = [tag for tag in scenario.tags if old.tag_lines.get(tag, first + 1) > first]
    indent = re.split(r"\S", lines[old.place.line - 1])[0]
    block = _lines(scenario.name, tags, scenario.steps[len(old.steps) - len(own) :], indent)
    ways = [([*block], {*others, _gist(scenario)}, []), ([], others, [new])]
    for written, wanted, more in ways[not own :]:
        edit = Edit(path, "\n".join([*lines[:first], *written, *lines[last + 1 :]]), was)
        if not wanted:
            return [Edit(path, None, was), *more]
        if _read(edit) == wanted:
            return [edit, *more]
    cause = f'"{old.name}" can\'t be taken out without altering the scenarios around it.'
    raise input_error(cause, "Save yours as a new one, and delete that one in its file.", old.place)


def _lines(name: str, tags: Sequence[str], steps: Sequence[Step], indent: str) -> Iterator[str]:
    yield from [indent + " ".join(f"@{tag}" for tag in tags)] * bool(tags)
    yield f"{indent}Scenario: {name}"
    for step, line in zip(steps, Example(tuple(steps)).gherkin(), strict=True):
        yield f"{indent}  {line}"
        for row in step.table or ():
            cells = (cell.replace("\\", "\\\\").replace("|", "\\|") for cell in row)
            yield f"{indent}    | {' | '.join(cells)} |"
        if step.doc_string is not None:
            yield from (
                f"{indent}    {each}" for each in f'"""\n{step.doc_string}\n"""'.split("\n")
            )


def _read(edit: Edit) -> set[Hashable]:
    """Its scenarios, as every command will read them. It has none if it would be refused."""
    with TemporaryDirectory() as scratch:
        (path := Path(scratch, edit.path.name)).write_text(edit.text or "", "utf-8")
        try:
            return {*map(_gist, read_features([path]))}
        except InputError:
            return set()


def _gist(scenario: Scenario) -> Hashable:
    steps = ((s.keyword, plain(s.text), s.table, s.doc_string) for s in scenario.steps)
    return scenario.name, frozenset(scenario.tags), tuple(steps)
