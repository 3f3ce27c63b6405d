"""Nested YAML. A rule that states no number is numbered by its place."""

import re
from collections.abc import Iterator
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any

import yaml

from ruleslawyer._formats.numbers import is_number
from ruleslawyer._importing.blocks import (
    LEADING_NUMBER,
    Block,
    Manuscript,
    Run,
    ends_a_sentence,
    is_like_a_title,
)
from ruleslawyer._importing.from_html import from_html
from ruleslawyer._importing.from_markdown import as_html
from ruleslawyer._importing.named_lists import kind_of
from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.limits import NESTING

_TITLE = ("name", "title", "heading", "header", "term")
_QUESTION = ("q", "question")
_NUMBER = ("appendix", "number", "num", "no", "id", "rule", "section", "ref")
_TEXT = """a answer body content definition description example examples intro introduction
    note notes posttext pretext rule summary text"""
_LABEL = ("id", "label", "anchor", "chapter", "section", "subsection", "rule")
#: Markup such as `rule:4.2`, `item:sword`, `faction:crows$13.2`, {card:Scout} and {ref:a_label}.
_CODE = re.compile(r"(?:<code>|\{)(?P<kind>[a-z-]+):(?P<name>[^<{}]+)(?:</code>|\})")
_BY_LABEL = "label:"  # before the target of a link whose number isn't known yet
_TOUCHING = re.compile(r"(?<=[\w.])``(?=[a-z]+:)")  # which Markdown would take for one


def from_yaml(text: str, path: Path, book: Manuscript) -> None:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # which leaves 1.10 as it is written
    try:
        _refuse_excess(yaml.parse(text, loader), path)
        data = [*yaml.load_all(text, loader)]
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = f"This isn't valid YAML: {getattr(error, 'problem', None) or error}."
        raise input_error(
            cause, "Correct it here.", Place(path, mark.line + 1 if mark else 0)
        ) from None
    top = data[0] if len(data) == 1 else data
    _Reader(path.parent, book).read(top)
    numbers = {anchor: block.number for block in book.blocks for anchor in block.anchors}
    book.blocks = [
        replace(e, runs=[_numbered(run, numbers) for run in e.runs]) for e in book.blocks
    ]


def _numbered(run: Run, numbers: dict[str, str]) -> Run:
    if not run.link.startswith(_BY_LABEL):
        return run
    number = numbers.get(run.link.removeprefix(_BY_LABEL))
    return run._replace(text=number or run.text, link=f"#{number or run.text}")


def _refuse_excess(events: Any, path: Path) -> None:
    depth, lists = 0, set()
    for event in events:
        place = Place(path, event.start_mark.line + 1)
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > NESTING:
            raise input_error(f"This is nested more than {NESTING} deep.", "Flatten it.", place)
        if isinstance(event, yaml.CollectionStartEvent):
            lists.add(event.anchor)
        elif isinstance(event, yaml.AliasEvent) and event.anchor in lists:
            raise input_error("This repeats a whole list or rule.", "Write it out.", place)


class _Reader:
    def __init__(self, folder: Path, book: Manuscript) -> None:
        self.folder, self.book = folder, book
        self._titles: list[str] = []  # of the rule that is being read, and of those above it
        self.appendices: dict[str, str] = {}  # letters, by their places among the chapters

    def read(self, top: Any) -> None:
        if isinstance(top, dict) and any(isinstance(each, list) for each in top.values()):
            self.book.title = _first(top, _TITLE)[1]
        chapters = [*_children(top)] if not _is_a_rule(top) else []
        for n, node in enumerate(chapters, 1):
            if letter := _first(node, ("appendix",))[1]:
                self.appendices[str(n)] = letter
        if isinstance(top, dict) and "chapter" in top:
            self._each([top], "", 1)
        elif isinstance(top, dict) and _is_a_rule(top):
            self._contents(top, {_first(top, _TITLE)[0]}, "", 0)
        else:
            self._each(chapters, "", 1)

    def _each(self, nodes: list[Any], parent: str | None, level: int) -> None:
        """`parent` is None under something that has no number."""
        stated = [_stated_number(node) for node in nodes]
        for n, (node, (key, number)) in enumerate(zip(nodes, stated, strict=True), 1):
            title_key, title = _first(node, (*_QUESTION, *_TITLE))
            label_key, label = _first(node, _LABEL)
            label_key, label = (
                (label_key, label) if re.fullmatch(r"[^\W\d][\w-]+", label) else ("", "")
            )
            text = _first(node, ("text",))[1]
            if not title and is_like_a_title(text) and any(type(v) is list for v in node.values()):
                title_key, title = "text", text
            self._titles[level - 1 :] = [title.rstrip(".")]
            typed = LEADING_NUMBER.match(title or _first(node, _TEXT.split())[1])
            if typed and not (typed["number"].isalnum() and typed[0].strip() == typed["number"]):
                self.book.blocks += self._heading(title, level, "") if title else ()
                self._contents(node, {title_key}, typed["number"], level)
                continue
            is_apart = title_key in _QUESTION or title_key == "term"
            if number and parent and number.isalnum() and not number.startswith(parent):
                number = f"{parent}{'.' * number[0].isdigit()}{number}"
            elif not number and not is_apart and parent is not None:
                number = f"{parent}.{n}".lstrip(".")
            self.book.blocks += self._heading(title, level, number)
            self.book.blocks[-1].anchors = [label, "$".join(self._titles)]
            self.book.left_out["fields that aren't text"] += [f"{label_key}: {label}"] * bool(label)
            self._contents(node, {key, title_key, label_key}, number or None, level)

    def _heading(self, title: str, level: int, number: str) -> list[Block]:
        runs = [run for block in self._blocks(title.replace(". ", "\\. ", 1)) for run in block.runs]
        return [Block("heading", runs, level, number=number)]

    def _contents(
        self, node: dict[str, Any], used: set[str], number: str | None, level: int
    ) -> None:
        below: list[Any] = []
        for key, value in node.items():
            texts = [value] if isinstance(value, str) else value
            is_flat = isinstance(texts, list) and all(isinstance(each, str) for each in texts)
            if key in used or not value:
                continue
            if is_flat and isinstance(value, list) and all(is_number(v.rstrip(".")) for v in value):
                links = (Run(v.rstrip("."), link=f"#{v.rstrip('.')}") for v in value)
                runs = [run for link in links for run in (Run(", "), link)][1:]
                self.book.blocks.append(Block("paragraph", [Run(f"{key.capitalize()}: "), *runs]))
            elif key.lower() in _TEXT.split() and (is_flat or key.lower().startswith("example")):
                self.book.blocks += (b for each in _scalars(value) for b in self._blocks(each))
            elif is_flat and (key.lower().endswith(_TITLE) or not any(map(_is_prose, texts))):
                self.book.left_out["fields that aren't text"].append(f"{key}: {', '.join(texts)}")
            elif isinstance(value, str):
                self.book.blocks += self._blocks(value)
            elif kind_of(key) != "rules":
                self._each(below, number, level + 1)
                self.book.blocks += self._heading(key.capitalize(), level + 1, "")
                self._each([*_children(value)], None, level + 2)
                below = []
            else:
                below += _children(value)
        self._each(below, number, level + 1)

    def _blocks(self, markdown: str) -> list[Block]:
        if not markdown.strip():
            return []
        own = replace(self.book, blocks=[])
        from_html(
            _CODE.sub(self._markup, as_html(_TOUCHING.sub("` `", markdown), own)), self.folder, own
        )
        return own.blocks

    def _markup(self, found: re.Match[str]) -> str:
        name, _, rule = found["name"].partition("$")
        if found["kind"] in ("ref", "rule-relative"):
            return f'<a href="{_BY_LABEL}{found["name"]}">{found["name"].replace("$", ": ")}</a>'
        first, dot, rest = (name if found["kind"] == "rule" else rule).strip(":.").partition(".")
        number = escape(self.appendices.get(first, first) + dot + rest)
        link = f'<a href="#{number}">{number}</a>'
        if found["kind"] == "rule":
            return link
        is_run_on = found.string[found.end() :][:1].isalnum()
        return f" ({name}: {link})" if rule else f"<i>{name}</i>{' ' * is_run_on}"


def _is_prose(text: str) -> bool:
    return len(text.split()) >= 4 or (" " in text and ends_a_sentence(text))


def _children(value: Any) -> Iterator[dict[str, Any]]:
    """Each as a table. A table of rules may have their numbers or their titles for its keys."""
    if isinstance(value, str):
        yield {"text": value}
    elif isinstance(value, list):
        yield from (child for each in value for child in _children(each))
    elif _is_a_rule(value):
        yield value
    else:
        for key, each in (value or {}).items():
            own = {"number" if is_number(key.rstrip(".")) else "name": key}
            is_own = _is_a_rule(each) and not (_first(each, _TITLE)[0] and "name" in own)
            yield own | (
                each if is_own else {"text" if isinstance(each, str) else "children": each}
            )


def _is_a_rule(value: Any) -> bool:
    keys = (*_TITLE, *_QUESTION, *_TEXT.split(), "children", "chapters", "sections", "rules")
    return isinstance(value, dict) and any(key in keys for key in value)


def _first(node: Any, keys: Any) -> tuple[str, str]:
    """The first of these keys that has a text, and that text."""
    return next(((k, node[k]) for k in keys if isinstance(node.get(k), str) and node[k]), ("", ""))


def _stated_number(node: dict[str, Any]) -> tuple[str, str]:
    stated = ((key, node[key].rstrip(".)")) for key in _NUMBER if isinstance(node.get(key), str))
    return next(((k, n) for k, n in stated if is_number(n) or re.fullmatch("[a-z]", n)), ("", ""))


def _scalars(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        yield from (
            s for e in (value.values() if isinstance(value, dict) else value) for s in _scalars(e)
        )
