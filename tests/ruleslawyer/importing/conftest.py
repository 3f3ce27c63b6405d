from pathlib import Path
from textwrap import dedent

import pytest

from ruleslawyer._formats.markdown import shown
from ruleslawyer._formats.spec import read_spec


class Imported:
    def __init__(self, command, done):
        assert done.status == 0, done.output
        assert "found no place" not in done, done.output
        self.command, self.done, self.spec = command, done, read_spec(Path("book/spec/book"))
        self.left_out = Path("book/left-out.txt").read_text("utf-8")
        self.rules = {c.number or c.title: c for c in self.spec.clauses.values()}
        self.numbers = [c.number for c in self.spec.clauses.values() if c.number]

    def text(self, number):
        return shown(self.rules[number].text)

    def entries(self, kind):
        return {
            e.title: shown(e.text) for c in self.spec.chapters if c.kind == kind for e in c.entries
        }

    def run(self, *words):
        return self.command(*words, "--project", "book")


@pytest.fixture
def imported(command):
    """Imports a file as the project `book`, having first written it if it is given a text."""

    def run(name, text=None, *flags):
        if text is not None:
            Path(name).write_text(dedent(text), "utf-8")
        return Imported(command, command("import", name, "--name", "book", *flags))

    return run


@pytest.fixture
def png():
    from PIL import Image

    Image.new("RGB", (120, 80), "teal").save("map.png")
    return Path("map.png")
