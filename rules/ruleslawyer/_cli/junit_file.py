"""Marks the --junit report unfinished as a run begins, so a crash can't leave an earlier pass.

It runs before a command's slow imports and its argument parsing, since either may end the run.
"""

from argparse import ArgumentError, ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from ruleslawyer._support.errors import Place, input_error
from ruleslawyer._support.files import write_text

_UNFINISHED = """\
<?xml version="1.0" encoding="utf-8"?>
<testsuites name="ruleslawyer" tests="1" failures="0" errors="1">
  <testsuite name="ruleslawyer" tests="1" failures="0" errors="1" skipped="0">
    <testcase classname="ruleslawyer" name="the whole run">
      <error message="The run didn't finish." />
    </testcase>
  </testsuite>
</testsuites>
"""


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--junit", metavar="FILE", type=Path, help="also write a JUnit XML report")
    parser.add_argument(
        "--force", action="store_true", help="let --junit replace a file that isn't a report"
    )


def mark_unfinished(words: Sequence[str]) -> None:
    parser = ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    add_options(parser)
    try:
        chosen, others = parser.parse_known_args(words)
    except ArgumentError:
        return  # the command's own parser will say what is wrong
    if not chosen.junit or {"-h", "--help"} & set(others):
        return
    if not chosen.force:
        _refuse_other_file(chosen.junit)
    if chosen.junit.is_file() or not chosen.junit.exists():  # a stream takes only one report
        write_text(chosen.junit, _UNFINISHED, overwrite=True)


def _refuse_other_file(path: Path) -> None:
    """An earlier report may be replaced, but nothing else."""
    if path.is_dir():
        raise input_error("This is a folder.", "Give --junit the name of a file.", Place(path))
    if path.is_file():
        with path.open("rb") as file:
            start = file.read(500)
        if start and b"<testsuite" not in start:
            fix = "Choose another name, or add --force."
            raise input_error("This file exists, and isn't a JUnit report.", fix, Place(path))
