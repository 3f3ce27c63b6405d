"""The outputs for CI that `check`, `diff` and `conform` share: --junit and --format github."""

import os
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from pathlib import Path

from ruleslawyer._cli import common, junit_file
from ruleslawyer._reports.ci import github_log, github_summary, junit
from ruleslawyer._reports.outcomes import CiOutcome, of_bad_input
from ruleslawyer._support.errors import InputError, Place, Problem
from ruleslawyer._support.files import write_text
from ruleslawyer._support.game_code import EndlessCode, stopping_endless_code

Command = Callable[[Namespace], int]


def add_output(parser: ArgumentParser) -> None:
    common.add_output(parser, "github")
    junit_file.add_options(parser)


def reporting_bad_input(run: Command) -> Command:
    """A run that stops early still says why in its report."""

    @wraps(run)
    def guarded(arguments: Namespace) -> int:
        try:
            with stopping_endless_code():
                return run(arguments)
        except EndlessCode as error:
            stop = error.problem
            message = f"{stop.cause} {stop.fix}"
            _publish(arguments, [CiOutcome("code", "returns", "error", stop.place, message)], "")
            raise
        except InputError as error:
            if all(each.place != Place(arguments.junit) for each in error.problems):
                _publish(arguments, of_bad_input(error.problems), "")
            raise
        except Exception as error:
            problem = Problem(f"The run stopped. {type(error).__name__}: {error}")
            if not isinstance(error, OSError):
                _publish(arguments, of_bad_input([problem]), "")
            raise

    return guarded


def finish(
    arguments: Namespace,
    passed: bool,
    results: object,
    lines: Iterable[str],
    outcomes: Sequence[CiOutcome],
) -> int:
    shown = list(lines)
    status = common.finish(arguments, passed, results, shown * (arguments.format != "github"))
    _publish(arguments, outcomes, "\n".join(shown))
    return status


def _publish(arguments: Namespace, outcomes: Sequence[CiOutcome], report: str) -> None:
    if arguments.format == "github":
        checkout = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
        common.say(github_log(outcomes, report, checkout))
        if path := os.environ.get("GITHUB_STEP_SUMMARY"):
            with Path(path).open("a", encoding="utf-8", errors="replace") as file:
                file.write(github_summary(arguments.command, outcomes, report))
    if arguments.junit:
        write_text(arguments.junit, junit(outcomes), overwrite=True)
