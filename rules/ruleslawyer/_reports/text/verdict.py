"""The verdict on one erratum, as text. Its parts come in the order in which they become known."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from ruleslawyer._authoring.words import counted, listed
from ruleslawyer._checks.errata import ErratumResult, Part
from ruleslawyer._compare.comparison import Change, Comparison
from ruleslawyer._compare.difference import Sort
from ruleslawyer._engine.project import KIT, SHIPPED, shipped_games
from ruleslawyer._proofs.induction import MOVES_CAN_HAPPEN
from ruleslawyer._reports.text import errata, proofs
from ruleslawyer._reports.text.layout import Lines, indented, labelled, spaced
from ruleslawyer._reports.text.odds import odds_shifts
from ruleslawyer._reports.text.scenarios import reachability
from ruleslawyer._reports.text.simulation import in_a_verdict
from ruleslawyer._support.errors import Place

_PARTS: tuple[Part, ...] = get_args(Part)
_TO_CHECK = {"moves": "the other kinds of move", "invariants": "the invariants"}


class Unfolding:
    """Gives each part of a verdict once, unless it has to be corrected."""

    def __init__(self, verbose: bool) -> None:
        self._verbose, self._given = verbose, dict[Part, list[str]]()

    def as_far_as(self, last: Part, result: ErratumResult) -> list[str]:
        lines = []
        for part in _PARTS[: _PARTS.index(last) + 1]:
            if (own := [*_part(part, result, self._verbose)]) != self._given.get(part):
                lines += own
                self._given[part] = own
        return lines

    def rest(self, result: ErratumResult) -> list[str]:
        lines = self.as_far_as(_PARTS[-1], result)
        self._given.clear()
        return lines


def erratum(result: ErratumResult, verbose: bool = False) -> Lines:
    yield from Unfolding(verbose).rest(result)


def still_checking(known: Part) -> str:
    parts = _PARTS[_PARTS.index(known) + 1 :]
    return f"still checking {listed(_TO_CHECK.get(part, f'the {part}') for part in parts)}"


def _part(part: Part, result: ErratumResult, verbose: bool) -> Lines:
    if part == "verdict":
        yield f"{result.id}: {result.title}"
    write = {"verdict": _lead, "moves": _moves, "invariants": _invariants, "scenarios": _ending}
    yield from map(_without_install_folder, indented(write[part](result, verbose)))


def _lead(result: ErratumResult, verbose: bool) -> Lines:
    for each in result.understood:
        label = "Earlier" if result.earlier else "Reads as"
        yield from labelled(label, " ".join([f"{each.clause}: {each.sentence}", *each.notes]))
    yield from labelled("Verdict", result.verdict)
    if sentence := in_a_sentence(result):
        yield from labelled("", sentence)
    if result.partial:
        yield from labelled("Partial", result.partial)
    if witness := result.comparison and result.comparison.witness:
        yield from errata.replayed(witness, result.title, ("Without it", "With it"))


def in_a_sentence(result: ErratumResult) -> str:
    comparison = result.comparison
    if result.verdict == "wording only: not judged":
        return errata.WORDING_ONLY
    if result.verdict == "no effect, proved":
        return "The same moves are legal as without it, with the same outcomes and odds."
    if not comparison or result.verdict != "changes play":
        return ""
    if not (witness := comparison.witness):
        return "It changes how the game goes, in a way that the game's steps can't show."
    if not witness.move:
        return f"The game starts differently{comparison.where}."
    was, now, start = witness.old.says, witness.new.says, f"In the position below{comparison.where}"
    if "legal" in (was, now):
        return f'{start}, "{witness.move}" becomes {now}.'
    if was.startswith("a chance of"):
        return f'{start}, "{witness.move}" has {now}, instead of {was}.'
    return f'{start}, "{witness.move}" has a different outcome.'


def _moves(result: ErratumResult, verbose: bool) -> Lines:
    comparison = result.comparison
    if comparison and comparison.witness:
        yield from indented(reachability(comparison.witness.example, verbose))
    yield ""
    yield from labelled("Claims", f"to be a {result.kind}, of {listed(result.clauses)}")
    if comparison:
        own = [change for change in comparison.changes if change.move not in result.knock_on]
        yield from _changes("Changes", own, comparison, comparison.setups)
        yield from _changes("Knock-on", [c for c in comparison.changes if c not in own], comparison)
        for effect in errata.effects(replace(comparison, changes=(), setups=())):
            yield from labelled("Not proved", effect)
        yield from errata.assurances(comparison, verbose)
    for each in result.left_alone:
        what = f"also {each.shares}, like {each.like}" if each.like else each.shares
        question = f"{each.clause} {what}. Should it change too?"
        yield from labelled("Left alone", question)
    if result.earlier:
        yield from labelled("Basis", f"{errata.EARLIER[result.earlier]} {result.note}")
    yield from errata.wording(result.redlines)
    said = {each.clause for each in result.understood if not result.earlier}
    if any(
        r.clause in said and [e for e, _ in r.runs] == ["same", "added"] for r in result.redlines
    ):
        yield from labelled("", "If the old words no longer hold, reword the clause under [text].")
    if result.verdict == "no effect, proved" and result.redlines:
        advice = "Only the rules were compared. The new wording is for you to judge."
        yield from labelled("", advice)


def _changes(
    label: str, changes: Sequence[Change], comparison: Comparison, setups: Sequence[str] = ()
) -> Lines:
    kinds = defaultdict[tuple[Sort, ...], list[str]](list)
    for change in changes:
        kinds[change.sorts].append(spaced(change.move))
    said = [f"{listed(names)} {_how(sorts, len(names) == 1)}" for sorts, names in kinds.items()]
    if setups:
        differ = "setup is" if len(setups) == 1 else "setups are"
        said.insert(0, f"The {listed(name.title() for name in setups)} {differ} different")
    for n, each in enumerate(said):
        yield from labelled("" if n else label, f"{each}{comparison.where}.")


def _how(sorts: Sequence[Sort], is_one: bool) -> str:
    become, ways = "becomes" if is_one else "become", []
    if "allows more" in sorts:
        also = " and illegal in others" * ("allows less" in sorts)
        ways.append(f"{become} legal in some positions{also}")
    elif "allows less" in sorts:
        ways.append(f"{become} illegal in some positions")
    ways += [f"can have {sort}" for sort in sorts if "different" in sort]
    return ", and ".join(ways)


def _invariants(result: ErratumResult, verbose: bool) -> Lines:
    if not result.claims:
        return
    claims = [claim for claim in result.claims if not claim.known_false]
    sampled = [c for c in claims if c.status == "sampled" and c.id in result.only_ever_sampled]
    kept = [c for c in claims if c.status == "proved" and c.restated != "rules"]
    renumbered = [claim.id for claim in kept if claim.restated]
    text = f"{len(kept)} survive, proved"
    if renumbered:
        text += f" ({_some(renumbered, str(len(renumbered)), verbose)} with the new numbers)"
    if sampled:
        text += f"; {len(sampled)} left to random play, with or without it"
    lost = [claim for claim in claims if claim not in kept and claim not in sampled]
    if ban := next((c for c in lost if c.id == MOVES_CAN_HAPPEN and c.broken_by), None):
        lost.remove(ban)  # it is a change like any other
        text += f"; {listed(map(spaced, ban.broken_by))} can never happen"
    text += "".join(f"; {claim.id} is {proofs.standing(claim)}" for claim in lost)
    yield from labelled("Invariants", text)
    detailed = [c for c in (*lost, *sampled * verbose) if c.status != "proved"]
    for claim in detailed:
        yield from ("", *proofs.details(claim, verbose))
    yield from [""] * bool(detailed)


def _some(names: Sequence[str], count: str, verbose: bool) -> str:
    return listed(names) if verbose or len(names) <= errata.SHORT_LIST else count


def _ending(result: ErratumResult, verbose: bool) -> Lines:
    if result.claims:
        yield from _scenarios(result, verbose)
    if result.in_play:
        yield from labelled("In play", in_a_verdict(result.in_play))
    yield from odds_shifts(result.odds)
    yield ""
    for warning in result.warnings:
        yield from labelled("Warning", str(warning))
    for fault in result.faults:
        yield from labelled("FAILS", str(fault))
    if result.passed:
        says = "it is what it claims to be" if result.comparison else "not compared"
        yield from labelled("Passes", says)
    yield ""


def _scenarios(result: ErratumResult, verbose: bool) -> Lines:
    flips = f"{counted(len(result.flips), 'other')} {'flips' if len(result.flips) == 1 else 'flip'}"
    if result.kind == "variant":  # the game's other scenarios aren't meant to pass under it
        others = f"; {flips}" if result.flips else ""
        yield from labelled("Scenarios", f"{result.own_scenarios} of its own{others}")
        return
    is_listed = verbose or len(result.flips) <= errata.SHORT_LIST
    advice = ", to be updated" if result.flips and not result.earlier else ""
    advice += "" if is_listed else " (--verbose lists them)"
    yield from labelled("Scenarios", f"{result.own_scenarios} of its own; {flips}{advice}")
    yield from indented((f"{flip.place}: {flip.name}" for flip in result.flips * is_listed), 4)


def _without_install_folder(line: str) -> str:
    """A shipped game's files are named as they would be in a project."""
    if str(Place(SHIPPED)) == ".":
        return line
    data, code = (re.escape(str(Place(folder))) for folder in (SHIPPED, KIT.parent))
    line = re.sub(rf"(?<!\S){data}[/\\](?=spec|features|errata)", "", line)
    if not re.search(code, line):
        return line
    packages = "|".join(game.rules.name for game in shipped_games().values())
    return re.sub(rf"(?<!\S){code}([/\\](?:{packages})[/\\])", r"rules\1", line)
