"""Outcomes as JUnit XML."""

from collections import Counter
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ruleslawyer._reports.outcomes import CiOutcome
from ruleslawyer._reports.text.layout import xml_safe
from ruleslawyer._support.errors import Place

_TAGS = {"failed": "failure", "error": "error", "skipped": "skipped"}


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
