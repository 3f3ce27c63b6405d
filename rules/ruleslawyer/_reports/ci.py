"""Outcomes for CI: JUnit XML, and GitHub Actions' annotations and job summary."""

import re
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ruleslawyer._reports.outcomes import CiOutcome
from ruleslawyer._reports.text.layout import Lines, xml_safe
from ruleslawyer._support.errors import Place

_TAGS = {"failed": "failure", "error": "error", "skipped": "skipped"}
#: GitHub drops a summary of over a megabyte.
_SUMMARY_CHARACTERS = 100_000
_ANNOTATIONS = 10  # GitHub shows no more errors for one step
_TELLING = ("input", "code", "invariants", "play", "scenarios", "errata", "variants")
_IN_MESSAGE, _IN_PROPERTY = "%\r\n", "%\r\n:,"  # the characters to escape
_COLUMNS = ("passed", "failed", "error", "skipped")


def junit(outcomes: Sequence[CiOutcome]) -> str:
    root = Element("testsuites", _counts("ruleslawyer", outcomes))
    for group in dict.fromkeys(each.group for each in outcomes):
        own = [each for each in outcomes if each.group == group]
        suite, names = SubElement(root, "testsuite", _counts(group, own)), Counter[str]()
        for each in own:
            names[each.name] += 1  # some viewers keep only one case of each name
            _case(suite, each, f" ({n})" if (n := names[each.name]) > 1 else "")
    indent(root)
    text = xml_safe(tostring(root, "unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'


def _case(suite: Element, outcome: CiOutcome, suffix: str) -> None:
    case = SubElement(suite, "testcase", classname=outcome.group, name=outcome.name + suffix)
    if place := outcome.place:
        case.set("file", str(Place(place.path)))
        if place.line:
            case.set("line", str(place.line))
    if tag := _TAGS.get(outcome.status):
        SubElement(case, tag, message=outcome.message).text = outcome.details or outcome.message


def _counts(name: str, outcomes: Sequence[CiOutcome]) -> dict[str, str]:
    counts = Counter(each.status for each in outcomes)
    return {
        "name": name,
        "tests": str(len(outcomes)),
        "failures": str(counts["failed"]),
        "errors": str(counts["error"]),
        "skipped": str(counts["skipped"]),
    }


def github_log(outcomes: Sequence[CiOutcome], report: str, checkout: Path) -> Lines:
    """The report, then the annotations. Workflow commands are off while users' text is shown."""
    if report:
        token = sha256(report.encode(errors="replace")).hexdigest()
        yield from (f"::stop-commands::{token}", report, f"::{token}::")
    failed = _most_telling_first([each for each in outcomes if each.failed])
    room = _ANNOTATIONS - (len(failed) > _ANNOTATIONS)
    for each in failed[:room]:
        properties = {**_location(each, checkout), "title": f"{each.group}: {each.name}"}
        shown = ",".join(f"{key}={_escaped(v, _IN_PROPERTY)}" for key, v in properties.items())
        message = f"{each.message}\n\n{each.details}".strip()
        yield f"::error {shown}::{_escaped(message, _IN_MESSAGE)}"
    if rest := Counter(map(_kind, failed[room:])):
        kinds = ", ".join(f"{kind}: {count}" for kind, count in rest.items())
        message = f"{rest.total()} more errors ({kinds}) are in the log and the job summary."
        yield f"::error title=And {rest.total()} more::{_escaped(message, _IN_MESSAGE)}"


def _most_telling_first(failed: Sequence[CiOutcome]) -> list[CiOutcome]:
    """One of each kind in each game, and then a second of each, so that none hides another."""
    counts, ranked = Counter[tuple[str, ...]](), []
    for each in sorted(failed, key=lambda each: not each.message.startswith("BROKEN")):
        counts[group := tuple(each.group.split(".")[:2])] += 1
        ranked.append(((counts[group], (*_TELLING, _kind(each)).index(_kind(each))), each))
    return [each for _, each in sorted(ranked, key=lambda pair: pair[0])]


def _kind(outcome: CiOutcome) -> str:
    """As "scenarios", for the group meltwater.scenarios.march."""
    return outcome.group.split(".")[:2][-1]


def github_summary(command: str, outcomes: Sequence[CiOutcome], report: str) -> str:
    failed = [each for each in outcomes if each.failed]
    lines = [f"## ruleslawyer {command}: {'failed' if failed else 'passed'}", ""]
    lines += ["| | Passed | Failed | Errors | Skipped |", "|---|--:|--:|--:|--:|"]
    rows: dict[str, Counter[str]] = {}
    for each in outcomes:
        rows.setdefault(" ".join(each.group.split(".")[:2]), Counter())[each.status] += 1
    for name, counts in rows.items():
        lines.append(f"| {_literal(name)} | {' | '.join(str(counts[c]) for c in _COLUMNS)} |")
    text = report or "\n".join(f"{each.place or each.group}: {each.message}" for each in failed)
    if len(text) > _SUMMARY_CHARACTERS:
        text = f"{text[:_SUMMARY_CHARACTERS]}\n… the rest is in the log."
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n".join([*lines, "", f"{fence}text", text, fence, "", ""])


def _location(outcome: CiOutcome, checkout: Path) -> dict[str, str]:
    if not outcome.place:
        return {}
    path, line = outcome.place.path.resolve(), outcome.place.line
    file = path.relative_to(checkout) if path.is_relative_to(checkout) else path
    return {"file": file.as_posix(), **({"line": str(line)} if line else {})}


def _escaped(text: str, characters: str) -> str:
    return "".join(f"%{ord(c):02X}" if c in characters else c for c in text)


def _literal(text: str) -> str:
    return re.sub(r"[^\w -]|_", lambda found: f"&#{ord(found[0])};", text)
