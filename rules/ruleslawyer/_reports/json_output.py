"""Results as JSON: the same data that the text shows, field for field."""

import json
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

FORMAT = 1
#: The properties of a result that are written along with its fields.
DERIVED = ("passed", "verdict")


def as_json(command: str, passed: bool, results: object) -> str:
    document = {"format": FORMAT, "command": command, "passed": passed, "results": results}
    return json.dumps(document, indent=1, default=_plain)


def _plain(value: Any) -> Any:
    if isinstance(value, Path):
        return str(value.relative_to(Path.cwd()) if value.is_relative_to(Path.cwd()) else value)
    if not is_dataclass(value):
        raise TypeError(f"{type(value).__name__} has no JSON form")
    derived = [name for name in DERIVED if hasattr(value, name)]
    return {name: getattr(value, name) for name in (*(f.name for f in fields(value)), *derived)}
