"""Ranks a game's open questions by how often they arise, and keeps the ranking for the site."""

import ast
import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from importlib.util import resolve_name
from pathlib import Path
from types import ModuleType

from ruleslawyer._engine.amending import Conflict
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._reading.cache import Cache, adapter
from ruleslawyer._reading.files import write_text
from ruleslawyer._reading.text import check_format, read_text
from ruleslawyer._simulation.playing import Series
from ruleslawyer._simulation.simulating import Figure, Simulation, endings, share, simulation
from ruleslawyer._simulation.tallying import Crew, Ranking, total
from ruleslawyer._vocabulary.errors import Place, refuse, unreadable
from ruleslawyer._vocabulary.invariants import Claim
from ruleslawyer._vocabulary.position import Position
from ruleslawyer._vocabulary.rules import Move
from ruleslawyer._vocabulary.strategy import Strategy

FORMAT = 1


@dataclass(frozen=True)
class Stored:
    ranking: Simulation
    stale: bool  # the rules have changed since


def rank(rules: RuleSet, series: Series, crew: Crew) -> Simulation:
    """A question arises in a game if any of its rival readings would make a difference there."""
    readings = tuple(_rivals(rules))
    if not readings:
        cause = f"{rules.book.name} has no open question with a rival reading to play."
        raise unreadable(cause, "Leave out --rank.")
    tally, games = total(crew(rules.book, Ranking(series, rules.selection, readings))), series.games
    figures = []
    # Of two that arise in as many games, the one that does so sooner comes first.
    for fewest, waited, slug in sorted(
        (-tally.counts["arises", slug], tally.counts["moves before", slug], slug)
        for slug in dict(readings)
    ):
        figures.append(share(tally, ("arises", slug), games, "question", slug))
        if arisen := -fewest:
            figures.append(Figure("moves before", slug, round(waited / arisen, 6), of=arisen))
        for each in (each for each in readings if each[0] == slug):
            figures.append(share(tally, ("arises", each), games, "reading", "=".join(each)))
    return simulation(rules, series, [*figures, *endings(tally, "rules", games)])


def _rivals(rules: RuleSet) -> Iterator[tuple[str, str]]:
    for slug, question in rules.book.questions.items():
        for letter in question.readings if question.kind != "missing-data" else ():
            if letter != rules.readings.get(slug, question.default):
                try:
                    rules.book.rules(rules.selection.reading(slug, letter))
                except Conflict:
                    continue
                yield slug, letter


def store(book: Rulebook, ranking: Simulation, played: str) -> Path:
    """`played` is the `digest` from before the games, as files may be edited while they run."""
    document = {"format": FORMAT, "digest": played, "ranking": asdict(ranking)}
    write_text(_path(book), json.dumps(document, indent=1) + "\n", overwrite=True)
    return _path(book)


def stored(book: Rulebook) -> Stored | None:
    if not (path := _path(book)).exists():
        return None
    try:
        document = json.loads(read_text(path))
        refuse(check_format(document["format"], Place(path)))
        ranking = adapter(Simulation).validate_python(document["ranking"])
        return Stored(ranking, document["digest"] != digest(book))
    except (ValueError, KeyError, TypeError, RecursionError):
        fix = f"Delete it, or run `ruleslawyer simulate {book.name} --rank --store`."
        raise unreadable("This is not a ranking that `simulate` wrote.", fix, Place(path)) from None


def _path(book: Rulebook) -> Path:
    return book.folders.errata / "questions" / "ranking.json"


def digest(book: Rulebook) -> str:
    """Covers code, numbers and data; not wording, comments, scenarios, steps or invariants."""
    today, rivals = book.rules(), list(_rivals(book.rules()))
    every = [today, *(book.rules(today.selection.reading(*each)) for each in rivals)]
    data = [rivals, *((r.parameters, r.component_data) for r in every)]
    repeals = [amendment.repeal for r in every for amendment in r.amendments]
    code = [a.code for r in every for a in r.amendments if a.code] + sorted(_play_modules(book))
    return Cache.key(
        json.dumps([data, repeals], sort_keys=True, default=str),
        *(ast.unparse(ast.parse(path.read_bytes())) for path in code),
    )


def _play_modules(book: Rulebook) -> list[Path]:
    """The files that hold moves, guards, effects, setups or the strategy, and all they import."""
    modules = {module.__name__: module for module in book.code.modules}
    rules = [source.rule for source in book.code.sources if not isinstance(source.rule, Claim)]
    found = [rule.function.__module__ for rule in rules if rule.moves or rule.role != "rule"]
    found += [c.__module__ for c in book.code.classes if issubclass(c, Move | Position | Strategy)]
    found = list(dict.fromkeys(found))
    for name in found:
        found += (_imports(modules[name]) & modules.keys()).difference(found)
    return [Path(str(modules[name].__file__)) for name in found]


def _imports(module: ModuleType) -> set[str]:
    names = set()
    for node in ast.walk(ast.parse(Path(str(module.__file__)).read_bytes())):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), module.__package__)
            names |= {origin, *(f"{origin}.{alias.name}" for alias in node.names)}
    return names
