"""What a draft's form offers, and the draft that it gives once it is filled in."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from flask import request

from ruleslawyer._editing.drafts import Draft
from ruleslawyer._editing.wording import as_written, tidied, with_its_numbers
from ruleslawyer._formats.model import Erratum
from ruleslawyer._formats.shown_values import with_values
from ruleslawyer._formats.spec import check_value
from ruleslawyer._reports.text import drafts as examples
from ruleslawyer._support.errors import Problem
from ruleslawyer._support.limits import PIECES
from ruleslawyer._support.text import plain
from ruleslawyer._workbench.bench import (
    game,
)


def parts_of(draft: Draft) -> list[dict[str, Any]]:
    """One for each clause that it lists, and for any other that it alters."""
    parameters = game().spec.parameters
    numbered = (parameters[name].clause for name in draft.set if name in parameters)
    altered = *numbered, *draft.repeal, *draft.withdraw, *draft.rules, *draft.text
    ids = [*dict.fromkeys((*draft.clauses, *altered))]
    return [_part(draft, id, ids) for id in ids]


def _part(draft: Draft, id: str, ids: list[str]) -> dict[str, Any]:
    own, clause = game(), game().spec.clauses.get(id)

    def is_first_of(clauses: tuple[str, ...]) -> bool:
        return [each for each in ids if each in clauses][:1] == [id]

    unsettled = (q for q in own.questions if q.slug not in own.rules.readings)
    adopted = filter(_can_be_superseded, own.book.adopted_in(own.rules.selection))
    questions = [q for q in unsettled if len(q.readings) > 1 and is_first_of(q.clauses)]
    is_lifted = any(id in each.lifts for each in own.rules.amendments)
    return {
        "id": id,
        "text": clause.text if clause else "",
        "parameters": [own.spec.parameters[name] for name in own.parameters_of(id)],
        "can_be_lifted": not is_lifted and id in examples.restrictions_of(own.rules, [id]),
        "adopted": [each for each in adopted if is_first_of(each.clauses)],
        "questions": questions,
        "examples": [*examples.sentences_for(own.rules, id)] if own.rules.kinds and clause else [],
        "needs_words": id in (*draft.text, *draft.repeal)
        or any(q.slug in draft.readings for q in questions),
    }


def _can_be_superseded(erratum: Erratum) -> bool:
    """Not a reading whose numbers went into the spec, as they would stay there."""
    return bool(erratum.after and not (erratum.after.readings and erratum.amendment.set))


def filled_in(draft: Draft) -> Draft:
    """A field that is still as today's rules were when the page was shown changes nothing."""
    form, spec, ids = request.form, game().spec, request.form.getlist("clauses")

    def under(table: str) -> dict[str, str]:
        own = (key for key in form if key.startswith(f"{table}."))
        edited = (key for key in own if tidied(form[key]) != tidied(form.get(f"today.{key}", "?")))
        return {key.partition(".")[2]: form[key] for key in edited}

    numbers = {name: _value(text) for name, text in under("set").items() if name in spec.parameters}
    sound = {name: v for name, v in numbers.items() if not isinstance(v, str) and abs(v) <= PIECES}
    sentences = {id: [*filter(None, map(str.strip, form.getlist(f"rules.{id}")))] for id in ids}
    texts = {}
    for id, typed in under("text").items():
        earlier = with_its_numbers(spec, id, draft.text.get(id, ""))
        texts[id] = with_values(as_written(typed, earlier), sound, spec, keeps_links=True)
    return replace(
        draft,
        title=" ".join(form["title"].split()),
        clauses=ids,
        kind=form.get("kind", draft.kind),
        source=form["source"].strip(),
        note=tidied(form["note"]),
        waives=form.getlist("waives"),
        supersedes=form.getlist("supersedes"),
        repeal=form.getlist("repeal"),
        set=numbers,
        readings={slug: to for slug, to in (draft.readings | under("readings")).items() if to},
        rules={id: own for id, own in sentences.items() if own},
        text=texts,
    )


def wrong_numbers(draft: Draft) -> Iterator[Problem]:
    """In the form's words, rather than in those for a file."""
    for each in (each for each in game().spec.parameters.values() if each.name in draft.set):
        if check_value(each, draft.set[each.name], each.place):
            yield Problem(
                f"{each.name} must be a whole number from {each.minimum} to {each.maximum}."
            )


def _value(typed: str) -> bool | int | str:
    if re.fullmatch("-?[0-9]{1,9}", text := plain(typed)):
        return int(text)
    return {"true": True, "false": False}.get(text, text)
