"""The options that commands share, and how they print."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from math import inf, nan
from pathlib import Path

from ruleslawyer._code.importer import raised_at
from ruleslawyer._engine.amended_clauses import with_added
from ruleslawyer._engine.open_game import open_game, require_engine
from ruleslawyer._engine.project import find_game, games
from ruleslawyer._engine.rulebook import Selection
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Spec
from ruleslawyer._formats.numbers import is_number
from ruleslawyer._formats.references import Numbering
from ruleslawyer._formats.spec import read_spec
from ruleslawyer._reports.json_output import as_json
from ruleslawyer._support.cache import Cache, default_folder
from ruleslawyer._support.errors import (
    InputError,
    Problem,
    RulesLawyerError,
    input_error,
    refuse,
    unknown,
)
from ruleslawyer._support.files import has_suffix
from ruleslawyer._support.limits import SOLVER_SECONDS
from ruleslawyer._support.parallel import RunOptions, cores

#: The commands that only play or print a game.
_NO_VERDICT = ("ask", "draft", "odds", "replay", "serve-engine", "show", "simulate", "steps")


def add_project(parser: ArgumentParser) -> None:
    meaning = "(default: the one around this folder)"
    parser.add_argument("--project", metavar="DIR", type=Path, help=meaning)


def add_rules(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("which rules").add_argument

    def add_repeatable(flag: str, dest: str, metavar: str, meaning: str) -> None:
        meaning += " (repeatable)"
        add(flag, dest=dest, metavar=metavar, action="append", default=[], help=meaning)

    project = "the project (default: the one around this folder, else the games that ship)"
    add("--project", metavar="DIR", type=Path, help=project)
    amend = "apply a variant or a draft erratum, or use a named rule set"
    add_repeatable("--with", "with_", "ID-OR-FILE", amend)
    add_repeatable("--without", "without", "ID", "take a published erratum out")
    add_repeatable("--reading", "readings", "SLUG=B", "choose a reading of an open question")


def add_effort(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("options").add_argument
    jobs = "cores to use, though overlapping stages add processes (default: all)"
    add("--jobs", "-j", metavar="N", type=positive, default=cores(), help=jobs)
    add("--no-cache", action="store_true", help="neither read nor write cached results")
    timeout = "for each solver query (default: %(default)s)"
    add("--timeout", metavar="SECONDS", type=seconds, default=SOLVER_SECONDS, help=timeout)


def add_output(parser: ArgumentParser, *formats: str) -> None:
    add = parser.add_argument_group("output").add_argument
    add("--format", choices=("text", "json", *formats), default="text", help="(default: text)")
    add("--verbose", "-v", action="store_true", help="leave nothing out")


def whole_number(text: str, least: int = 0, most: float = inf, what: str = "") -> int:
    if not (text.isascii() and text.isdigit() and least <= int(text) <= most):
        raise ArgumentTypeError(f"{text!r} is not {what or f'a whole number from {least} up'}")
    return int(text)


def positive(text: str) -> int:
    return whole_number(text, least=1)


def port(text: str) -> int:
    return whole_number(text, most=65535, what="a port from 0 to 65535")


def seconds(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = nan
    if not 0 < number <= 86_400:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds, above 0 and up to a day")
    return number


def refuse_to_replace(path: Path | None, force: bool) -> None:
    """Called before the work, so that none of it is wasted."""
    if path and path.is_file() and not force:
        raise input_error(f"{path} already exists.", "Choose another name, or add --force.")


def rules_of(arguments: Namespace, game: str, needs_engine: bool = True) -> RuleSet:
    book = open_game(game, arguments.project, judging=arguments.command not in _NO_VERDICT)
    if needs_engine:
        require_engine(book)
    return RuleSet.chosen(book, selection_of(arguments))


def selection_of(arguments: Namespace) -> Selection:
    readings = []
    for choice in arguments.readings:
        slug, equals, letter = (part.strip() for part in choice.partition("="))
        if not equals:
            raise input_error(f"--reading {choice} names no reading.", f"Write {choice}=B.")
        readings.append((slug, letter.upper()))
    return Selection(tuple(arguments.with_), tuple(arguments.without), tuple(readings))


def files_of_drafts(names: Iterable[str]) -> list[Path]:
    """For those of the names that are drafts, each file that it has or may come to have."""
    drafts = [path for path in map(Path, names) if has_suffix(path, ".toml")]
    return [*drafts, *(path.with_suffix(s) for path in drafts for s in (".py", ".feature"))]


def add_clauses(parser: ArgumentParser) -> None:
    parser.add_argument(
        "clauses",
        metavar="CLAUSE",
        nargs="+",
        help="ids or numbers, which the game's name may precede",
    )
    parser.add_argument("--game", help="(default: the one game that has these clauses)")


def clauses_of(arguments: Namespace) -> tuple[RuleSet, list[str]]:
    """The rules of the game that has the named clauses, and their exact ids."""
    wanted, game = list(arguments.clauses), arguments.game
    if not game and len(wanted) > 1 and "." not in wanted[0] and not is_number(wanted[0]):
        game = wanted.pop(0)
    names = [game] if game else games(arguments.project)
    specs = {name: read_spec(find_game(name, arguments.project).spec) for name in names}
    if len(specs) == 1 and str(selection_of(arguments)):  # an amendment may add a clause
        rules = rules_of(arguments, game := next(iter(specs)), needs_engine=False)
        known = names_in(with_added(rules.book.spec, rules.clauses), wanted)
        return rules, owners_of(wanted, {game: known})[game]
    owners = owners_of(wanted, {name: names_in(spec, wanted) for name, spec in specs.items()})
    if len(owners) != 1:
        cause = f"{' and '.join(owners)} each have" if owners else "No one game has"
        raise input_error(f"{cause} {', '.join(wanted)}.", "Say which game with --game.")
    [(game, ids)] = owners.items()
    return rules_of(arguments, game, needs_engine=False), ids


def names_in(spec: Spec, wanted: Sequence[str]) -> dict[str, str]:
    """The ids of its clauses, by themselves and by those of the `wanted` that are their numbers."""
    numbering = Numbering(replace(c, number=spec.numbers[id]) for id, c in spec.clauses.items())
    forms = {e: (e, e.rstrip(".)"), e[:1].upper() + e[1:]) for e in wanted}
    numbered = {e: next(filter(None, map(numbering.clause, own)), "") for e, own in forms.items()}
    return {id: id for id in spec.clauses} | {each: id for each, id in numbered.items() if id}


def owners_of(
    wanted: Sequence[str], games: Mapping[str, Mapping[str, str]]
) -> dict[str, list[str]]:
    """The games that have all of these names, in any letter case, and the ids that they mean."""
    spellings = {
        game: {name.lower(): id for name, id in own.items()} for game, own in games.items()
    }
    every = {key: id for own in spellings.values() for key, id in own.items()}
    refuse(
        Problem(f"There is no rule {name}.", "Check its number.")
        if is_number(name.rstrip(".)"))
        else unknown("clause", name, every.values())
        for name in wanted
        if name.lower() not in every
    )
    return {
        game: [games[game].get(name) or own[name.lower()] for name in wanted]
        for game, own in spellings.items()
        if all(name.lower() in own for name in wanted)
    }


def effort_of(arguments: Namespace) -> RunOptions:
    cache = Cache(None if arguments.no_cache else default_folder())
    return RunOptions(arguments.jobs, cache, arguments.timeout, progress)


class _StatusLine:
    """Says on stderr what is going on. On a terminal it is one line, which output replaces."""

    def __init__(self) -> None:
        self._pending = ""

    def pending(self, text: str) -> None:
        self._pending = f"… {text}"
        if sys.stderr.isatty():
            self._show(self._pending)
        else:
            print(self._pending, file=sys.stderr, flush=True)

    def progress(self, stage: str, done: int, total: int) -> None:
        if sys.stderr.isatty():
            self._show(f"{stage}: {done} of {total}" if done < total else self._pending)
        elif done == 0 and total > 1:
            print(f"… {stage} ({total})", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._pending and sys.stderr.isatty():
            self._show("")
        self._pending = ""

    def _show(self, line: str) -> None:
        print(f"\r\x1b[K{line}", end="", file=sys.stderr, flush=True)


status = _StatusLine()
progress = status.progress


def finish(arguments: Namespace, passed: bool, results: object, lines: Iterable[str]) -> int:
    """Print the results in the chosen format, and give the exit status."""
    is_json = arguments.format == "json"
    say([as_json(arguments.command, passed, results)] if is_json else lines)
    return 0 if passed else 1


def say(lines: Iterable[str]) -> None:
    status.clear()
    for line in lines:
        print(line)


def explain(error: Exception) -> int:
    """Print an error without a traceback, and give the exit status."""
    with suppress(OSError):  # standard error may itself be closed or full
        status.clear()
        print(_explanation(error), file=sys.stderr)
    return 2 if isinstance(error, InputError | OSError) else 1


def _explanation(error: Exception) -> str:
    if isinstance(error, RulesLawyerError):
        return str(error)
    if isinstance(error, FileNotFoundError) and not error.filename:
        return "The current folder no longer exists. Change to one that does."
    if isinstance(error, OSError):
        return f"{error.filename or 'Output'}: {error.strerror or error}."
    cause = f"{raised_at(error)}: this code raised {type(error).__name__}: {error}."
    return f"{cause} Set RULESLAWYER_DEBUG=1 to see how it was reached."
