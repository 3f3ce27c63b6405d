"""What a run of `conform` did and didn't cover, as text."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ruleslawyer._authoring.words import counted
from ruleslawyer._conformance.clause_levels import ClauseLevel
from ruleslawyer._conformance.conform import Conformance
from ruleslawyer._conformance.coverage import Compared
from ruleslawyer._reports.text.layout import Lines, labelled, sentence

_WIDTH = 16
_EXPLAINED, _NAMED = 12, 30  # clauses or scenarios. More are only named, or only counted.
_WAYS = {
    "loaded": "loaded",
    "replayed": "replayed from a setup",
    "same position": "by a game that reaches the same position",
    "like situation": "only in a like situation",
}
_VERDICTS = ("follows", "may follow", "doesn't follow", "not told apart")


def covered(result: Conformance, verbose: bool) -> Lines:
    for label, text in _rows(result, verbose):
        yield from labelled(label, text, _WIDTH)


def clause_tally(result: Conformance) -> str:
    levels = Counter(each.level for each in result.clauses if each.level != "no effect on play")
    return f"{levels['exercised']} of {counted(levels.total(), 'clause')} fully exercised"


def _rows(result: Conformance, verbose: bool) -> Iterator[tuple[str, str]]:
    ways = Counter[str | None](c.how for c in result.cases if c.outcome in ("passed", "wrong"))
    total = sum(case.place is not None for case in result.cases)
    played = ", ".join(f"{ways[how]} {text}" for how, text in _WAYS.items() if ways[how])
    yield "Scenarios", f"{sum(ways[how] for how in _WAYS)} of {total}: {played}".removesuffix(": ")
    unreached = [case.name for case in result.cases if case.outcome == "not reached"]
    if unreached:
        yield "Not reached", _some(unreached, "; ", _EXPLAINED, verbose)
    yield "Games", f"{ways['random']} random, {ways['steered']} steered"
    if result.compared:
        done, left = _comparisons(result.compared)
        yield (
            "Compared",
            "; ".join([f"the legal moves in {_many(result.positions, 'position')}", *done]),
        )
        yield from [("Not compared", "; ".join(left))] if left else ()
    if any(case.outcome in ("crashed", "timed out") for case in result.cases) and not verbose:
        return  # the gaps would be many, and no fault of the rules'
    # To follow one reading of a question is not to follow the others.
    settled = {each.name.split("=")[0] for each in result.stances if each.verdict == "follows"}
    for verdict in _VERDICTS:
        names = [each.name for each in result.stances if each.verdict == verdict]
        if names := [n for n in names if verdict == "follows" or n.split("=")[0] not in settled]:
            most = _NAMED if verdict in ("follows", "doesn't follow") else len(names)
            yield sentence(verdict), _some(names, ", ", most, verbose)
    if alike := [each.name for each in result.stances if each.verdict == "wording only"]:
        yield "Wording only", _some(alike, ", ", _EXPLAINED, verbose)
    if exercised := [each.clause for each in result.clauses if each.level == "exercised"]:
        yield "Exercised", _some(exercised, ", ", _NAMED, verbose)
    for level in ("partly", "not exercised"):
        texts = _gaps([each for each in result.clauses if each.level == level], verbose)
        yield from (("" if n else sentence(level), text) for n, text in enumerate(texts))


def _comparisons(compared: Compared) -> tuple[list[str], list[str]]:
    """What was compared besides the moves, and what wasn't."""
    counts, done, left = compared.fields, list[str](), list[str]()
    given = [n + f" (in {c:,})" * (c < compared.reached) for n, c in counts.items() if c]
    quiet = [name for name, count in counts.items() if not count]
    if given == [*counts]:
        done.append("every field")
    elif given:
        done.append(f"the field{'s' * (len(given) > 1)} {', '.join(given)}")
    left += [f"the field{'s' * (len(quiet) > 1)} {', '.join(quiet)}"] if quiet else []
    for what, count, where in (
        ("odds", compared.odds, "position"),
        ("final scores", compared.scores, "game"),
        ("players' views", compared.views, "position"),
    ):
        is_view = count is not None and what == "players' views"
        of = f" of {', '.join(compared.view_fields)}" if is_view else ""
        done += [f"{what}{of} in {_many(count, where)}"] if count else []
        left += [what] if count == 0 else []
    return done, left


def _many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _gaps(clauses: Sequence[ClauseLevel], verbose: bool) -> list[str]:
    if len(clauses) > _EXPLAINED and not verbose:
        return [f"{', '.join(each.clause for each in clauses)}. --verbose says why."]
    return [f"{each.clause}: {_some(each.gaps, '; ', 2, verbose)}" for each in clauses]


def _some(items: Sequence[str], between: str, most: int, verbose: bool) -> str:
    if verbose or len(items) <= most:
        return between.join(items)
    return between.join([*items[:most], f"and {len(items) - most} more, which --verbose prints"])
