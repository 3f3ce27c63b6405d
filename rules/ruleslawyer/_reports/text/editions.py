"""What an import made, and what changed between two editions."""

from collections import Counter

from ruleslawyer._authoring.words import counted, listed
from ruleslawyer._checks.redlines import Redline
from ruleslawyer._editions.changes import EditionChanges, RulePair, StaleReference, renumbering
from ruleslawyer._importing.project import LEFT_OUT, Imported
from ruleslawyer._reports.text import errata
from ruleslawyer._reports.text.layout import Lines, indented, labelled, wrapped
from ruleslawyer._support.text import quoted

KINDS = {"faq": "FAQ", "errata": "Errata", "glossary": "Glossary"}
_CONTEXT, _REMARKS = 8, 5  # words on each side of an edit; remarks that are printed


def imported(result: Imported) -> Lines:
    yield result.spec.title
    yield from indented(line for row in import_rows(result) for line in labelled(*row))


def import_rows(result: Imported) -> list[tuple[str, str]]:
    spec, words = result.spec, result.words
    numbered = sum(bool(each.number) for each in spec.clauses.values())
    chapters = counted(sum(bool(each.clauses) for each in spec.chapters), "chapter")
    lists = Counter[str]()
    for chapter in spec.chapters:
        lists[chapter.kind] += len(chapter.items)
    rows = [("Clauses", f"{len(spec.clauses):,} in {chapters}; {numbered:,} have numbers")]
    rows += [
        (KINDS[kind], f"{n:,} {'entry' if n == 1 else 'entries'}") for kind, n in lists.items() if n
    ]
    rows += [("Pictures", str(result.pictures))] * bool(result.pictures)
    total = max(words.total, 1)
    shares = f"{words.total:,}: {_share(words.in_clauses, total)} in clauses"
    shares += f", {_share(words.elsewhere, total)} in other parts" * bool(words.elsewhere)
    rows.append(
        ("Words", f"{shares}, {words.total - words.in_clauses - words.elsewhere:,} left out")
    )
    for n, (reason, texts) in enumerate(words.left_out.items()):
        rows.append(
            ("" if n else "Left out", f"{reason} ({len(texts):,}), such as {quoted(texts[0])}")
        )
    rows += (("" if n else "Look at", each) for n, each in enumerate(result.remarks[:_REMARKS]))
    if words.left_out or len(result.remarks) > _REMARKS:
        more = len(result.remarks[_REMARKS:])
        rows.append(("", f"{f'There are {more} more. ' * bool(more)}{LEFT_OUT} lists it all."))
    return rows


def _share(part: int, whole: int) -> str:
    """Rounded down, so that 100% means all."""
    return f"{part * 1000 // whole / 10:g}%"


def totals(result: EditionChanges) -> str:
    groups = {
        name: len(getattr(result, name)) for name in ("reworded", "moved", "added", "removed")
    }
    counts = (f"{n:,} {name}" for name, n in ({"unchanged": result.unchanged} | groups).items())
    return ", ".join(counts)


def stale(reference: StaleReference) -> str:
    now = f'now names "{reference.names}"' if reference.names else "now names no rule"
    gone = f"is now {reference.now_at}" if reference.now_at else "has gone"
    return f'{reference.number} {now}. It meant "{reference.meant}", which {gone}.'


def name(rule: RulePair) -> str:
    number = (
        f"{rule.old} → {rule.new}"
        if rule.old and rule.new and rule.old != rule.new
        else rule.new or rule.old
    )
    return str(number)


def report(result: EditionChanges, verbose: bool = False) -> Lines:
    yield f"From {result.old} to {result.new}"
    yield from indented(summary(result))
    sections = {
        "Reworded": [_rule(each, verbose) for each in result.reworded],
        "Moved: old number → new": [_moved(*each) for each in renumbering(result)],
        "Added": [_rule(each, verbose) for each in result.added],
        "Removed": [_rule(each, verbose) for each in result.removed],
        **{
            label: [
                wrapped(f"{e.title}: {_marked(e.redline, verbose)}", 4)
                for e in result.entries
                if e.kind == kind
            ]
            for kind, label in KINDS.items()
        },
    }
    for heading, items in sections.items():
        yield from (
            ("", heading, *indented(line for item in items for line in item)) if items else ()
        )
    yield from references(result)


def summary(result: EditionChanges) -> Lines:
    yield from labelled("Rules", totals(result))
    if hinted := sum(bool(each.touches) for each in result.rules):
        hint = "touch a number, a negation or may/must/cannot. That is a hint, and not a verdict"
        yield from labelled("", f"{hinted} of the rewordings {hint}.")
    if result.references:
        yield from labelled("References", f"{len(result.references)} no longer name the same rule")
    if result.play:
        yield from labelled("Play", "; ".join([result.play.verdict, *errata.effects(result.play)]))
    elif result.note:
        yield from labelled("Play", result.note)


def references(result: EditionChanges) -> Lines:
    if result.references:
        yield from ("", "References whose number is unchanged, but whose rule is not")
    for each in result.references:
        yield from indented([*wrapped(each.cited_by, 2), *indented(wrapped(stale(each)), 4)])


def _rule(rule: RulePair, verbose: bool) -> Lines:
    assert rule.redline
    hint = f" (touches {listed(rule.touches)})" if rule.touches else ""
    text = (
        _marked(rule.redline, verbose)
        if rule.reworded
        else rule.redline.runs[0][1]
        if rule.redline.runs
        else ""
    )
    yield from wrapped(f"{name(rule)}{hint}: {text.removeprefix(f'{name(rule)}: ')}", 4)
    yield from indented(wrapped(f"Play: {rule.play}"), 4) if rule.play else ()


def _moved(rule: RulePair, beneath: int) -> Lines:
    title = f" {rule.title}" if rule.title not in ("", rule.new) else ""
    yield f"{name(rule)}{title}" + f", and {beneath} beneath it" * bool(beneath)


def _marked(marked: Redline, in_full: bool) -> str:
    runs = []
    for edit, text in marked.runs:
        words = text.split()
        is_long = edit == "same" and len(words) > 3 * _CONTEXT and not in_full
        runs.append(
            (edit, " ".join([*words[:_CONTEXT], "…", *words[-_CONTEXT:]]) if is_long else text)
        )
    return errata.marked(Redline(marked.clause, tuple(runs)))
