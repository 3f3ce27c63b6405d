"""Ranks a game's open questions by how often they arise, and keeps the ranking for the site."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from ruleslawyer._checked.closure import digest_of
from ruleslawyer._checked.digests import closure_of, digests_of
from ruleslawyer._engine.rulebook import Rulebook
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._engine.strategy import Strategy
from ruleslawyer._engine.variants import rival_readings
from ruleslawyer._simulation.batches import Executor, Ranking, total
from ruleslawyer._simulation.playing import Series
from ruleslawyer._simulation.simulate import Figure, Simulation, endings, share, simulation
from ruleslawyer._support.cache import adapter
from ruleslawyer._support.errors import Place, input_error, refuse
from ruleslawyer._support.files import write_text
from ruleslawyer._support.text import check_format, read_text

FORMAT = 1


@dataclass(frozen=True)
class Stored:
    ranking: Simulation
    stale: bool  # the rules have changed since


def rank(rules: RuleSet, series: Series, execute: Executor) -> Simulation:
    """A question arises in a game if any of its rival readings would make a difference there."""
    readings = tuple(_rivals(rules))
    if not readings:
        cause = f"{rules.book.name} has no open question with a rival reading to play."
        raise input_error(cause, "Leave out --rank.")
    tally = total(execute(rules.book, Ranking(series, rules.selection, readings)))
    games, figures = series.games, []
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


def _rivals(rules: RuleSet) -> dict[tuple[str, str], RuleSet]:
    playable = (each for each in rules.book.questions.values() if each.kind != "missing-data")
    return {(q.slug, letter): rival for q in playable for letter, rival in rival_readings(rules, q)}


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
        raise input_error(
            "This is not a ranking that `simulate` wrote.", fix, Place(path)
        ) from None


def _path(book: Rulebook) -> Path:
    return book.folders.errata / "questions" / "ranking.json"


def digest(book: Rulebook) -> str:
    """Covers code, numbers and data; not wording, comments, scenarios, steps or invariants."""
    today, rivals = RuleSet.of(book), _rivals(RuleSet.of(book))
    parts: list[object] = [closure_of(book, each).digest for each in book.code.subclasses(Strategy)]
    for rules in (today, *rivals.values()):
        setups = (rules.sources[rule] for rule in rules.rules("setup"))
        parts += digests_of(rules).of_each([*rules.kinds, *setups])
        parts += [digests_of(rules).sight] if rules.secrets else []
    return digest_of([*rivals], *parts)
