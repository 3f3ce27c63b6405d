"""The reference pages, which are read off the code so that they can't fall behind it."""

import inspect
import re
from argparse import SUPPRESS, Action, ArgumentParser
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from functools import cached_property
from typing import Any

from ruleslawyer import _public
from ruleslawyer._site.templating import render


@dataclass(frozen=True)
class ReferenceEntry:
    name: str
    signature: str
    about: str  # Markdown
    members: tuple["ReferenceEntry", ...] = ()


def reference_pages(commands: Mapping[str, ArgumentParser]) -> dict[str, str]:
    described = [
        ReferenceEntry(name, _usage(parser), parser.description or "", tuple(_options(parser)))
        for name, parser in commands.items()
    ]
    api = [_entry(name, getattr(_public, name)) for name in sorted(_public.__all__, key=str.lower)]
    return {
        "reference/commands": render("commands.html", commands=described),
        "reference/api": render("api.html", entries=api),
    }


def _usage(parser: ArgumentParser) -> str:
    usage = re.sub(r"\x1b\[[\d;]*m", "", parser.format_usage())
    return " ".join(usage.removeprefix("usage: ").replace("[-h]", "").split())


def _options(parser: ArgumentParser) -> Iterator[ReferenceEntry]:
    for action in parser._actions:
        if action.dest != "help" and action.help is not SUPPRESS:
            spelling = f"{', '.join(action.option_strings)} {_argument(action)}".strip()
            yield ReferenceEntry(spelling, "", (action.help or "") % vars(action))


def _argument(action: Action) -> str:
    if action.nargs == 0:
        return ""
    if isinstance(action.metavar, tuple):
        return " ".join(action.metavar)
    return action.metavar or "|".join(map(str, action.choices or [action.dest.upper()]))


def _entry(name: str, value: Any) -> ReferenceEntry:
    about = inspect.cleandoc(value.__doc__ or "")
    if is_dataclass(value) and about.startswith(f"{name}("):
        about = ""  # a dataclass without a docstring is given its signature as one
    members = tuple(_members(value, about)) if not inspect.isfunction(value) else ()
    return ReferenceEntry(name, name + _signature(value), about, members)


def _members(owner: Any, about: str) -> Iterator[ReferenceEntry]:
    """Members with a docstring, limited by any "Only `a` and `b` are public" in `about`."""
    only = re.search(r"Only (.*) are public", about, re.DOTALL)
    home = owner.__name__ if inspect.ismodule(owner) else owner.__module__
    for name, member in vars(owner).items():
        if name.startswith("_") or (only and f"`{name}`" not in only[1]):
            continue
        if isinstance(member, property | cached_property):
            if member.__doc__:
                yield ReferenceEntry(name, name, inspect.cleandoc(member.__doc__))
        elif callable(bound := getattr(owner, name)) and bound.__doc__ and bound.__module__ == home:
            yield ReferenceEntry(name, name + _signature(bound), inspect.cleandoc(bound.__doc__))


def _signature(value: Any) -> str:
    try:
        text = str(inspect.signature(value))
    except (TypeError, ValueError):
        return ""
    text = re.sub(
        r"\b(?:ruleslawyer|collections|typing|os|pathlib)(?:\.\w+)*\.|~|self(?:, )?", "", text
    )
    return text.removesuffix(" -> None") if inspect.isclass(value) else text
