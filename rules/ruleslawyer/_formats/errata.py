"""Errata, variants and open questions: a TOML file each, with its code and scenarios beside it."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, cast

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from ruleslawyer._formats.chapter_links import check_links, check_references
from ruleslawyer._formats.chapters import CLAUSE_ID, scan_wording
from ruleslawyer._formats.fields import ByClause, ClauseId, Name, Several, Text, known, undotted
from ruleslawyer._formats.model import (
    Amendment,
    Clause,
    Document,
    Earlier,
    Erratum,
    Impact,
    Keys,
    ParameterValue,
    Question,
    QuestionKind,
    Reading,
    Spec,
)
from ruleslawyer._formats.spec import check_value
from ruleslawyer._formats.validation import FileModel, Invalid, read_toml, validate
from ruleslawyer._support.errors import (
    Place,
    Problem,
    gathering,
    in_order,
    input_error,
    refuse,
    suggestion,
    unknown,
)
from ruleslawyer._support.files import check_suffix, has_suffix, list_folder
from ruleslawyer._support.text import plain, quoted

T = TypeVar("T")
_FilesByStem = dict[str, list[Path]]

_CHANGES = ("set", "repeal", "withdraw", "rules", "readings", "text", "components")


def _game(name: str, info: ValidationInfo) -> str:
    spec = cast(Spec, info.context)
    if len({re.sub(r"[\s_]", "-", each.casefold()) for each in (name, spec.name)}) > 1:
        cause = f'This file is for the game {quoted(name)}, not "{spec.name}".'
        raise Invalid([((), Problem(cause, f'Write game = "{spec.name}", or use that game.'))])
    return name


def _settings(values: dict[str, Any], info: ValidationInfo) -> dict[str, Any]:
    parameters = cast(Spec, info.context).parameters
    problems: list[tuple[Keys, Problem]] = []
    for name, value in values.items():
        if parameter := parameters.get(name):
            found = check_value(parameter, value, parameter.place)
        elif name in ("format", *_ErratumFile.model_fields):  # TOML put it in the table above it
            found = [Problem(f'"{name}" is not a parameter.', "Move this line above the [table].")]
        else:
            found = [unknown("parameter", name, parameters)]
        problems += [((name,), problem) for problem in found]
    if problems:
        raise Invalid(problems)
    return values


def _component(name: str, info: ValidationInfo) -> str:
    return known("component", name, cast(Spec, info.context).components)


def _some(sentences: tuple[str, ...]) -> tuple[str, ...]:
    if not sentences:
        raise ValueError("This clause has no sentence. Give it one, or delete the line.")
    return sentences


def _letter(letter: str) -> str:
    if not re.fullmatch("[A-Z]", letter):
        raise ValueError(f"A reading is named by one capital letter, not {quoted(letter)}.")
    return letter


_AnyCase = BeforeValidator(lambda word: plain(word).lower() if isinstance(word, str) else word)
_Game = Annotated[Name, AfterValidator(_game)]
_Choice = Annotated[Name, AfterValidator(lambda letter: letter.upper())]
_Patches = dict[Annotated[str, AfterValidator(_component)], dict[str, Any]]


class _NewRules(FileModel):
    repeal: Several[ClauseId] = ()
    withdraw: Several[ClauseId] = ()
    rules: ByClause[Annotated[Several[Text], AfterValidator(_some)]] = Field(default_factory=dict)


class _After(_NewRules):
    readings: dict[Name, _Choice] = Field(default_factory=dict)


class _Changes(_NewRules):
    set: Annotated[dict[str, Any], AfterValidator(_settings)] = Field(default_factory=dict)
    text: ByClause[Text] = Field(default_factory=dict)
    components: _Patches = Field(default_factory=dict)


class _ErratumChanges(_Changes):
    readings: dict[Name, _Choice] = Field(default_factory=dict)


class _Before(_ErratumChanges):
    known: Annotated[Earlier, _AnyCase]


class _ErratumFile(_ErratumChanges):
    game: _Game
    title: Text
    kind: Annotated[Literal["change", "clarification", "variant"], _AnyCase]
    clauses: Several[ClauseId]
    waives: Several[Name] = ()
    excludes: Several[Name] = ()
    supersedes: Several[Name] = ()
    odds: Several[Text] = ()
    source: str = ""
    note: str = ""
    offered_as: Annotated[Literal["change", "clarification"] | None, _AnyCase] = None
    before: _Before | None = None
    after: _After | None = None


class _ReadingTable(_Changes):
    says: Text


class _QuestionFile(FileModel):
    game: _Game
    title: Text
    kind: Annotated[QuestionKind, _AnyCase]
    sections: Several[Text]
    clauses: Several[ClauseId]
    default: _Choice
    reason: Text
    problem: Text = ""
    impact: Annotated[Impact | None, _AnyCase] = None
    witness: Text = ""
    readings: dict[Annotated[str, AfterValidator(_letter)], _ReadingTable]


def read_erratum(path: Path, spec: Spec) -> Erratum:
    if not has_suffix(path, ".toml"):
        cause = "An erratum's name ends in .toml, or the files beside it wouldn't be found."
        raise input_error(cause, f"Name it {path.name.split('.')[0]}.toml.", Place(path))
    return _read_erratum(read_toml(path), spec, _by_stem(list_folder(path.parent)))


def _read_erratum(document: Document, spec: Spec, files: _FilesByStem) -> Erratum:
    path = document.path
    problems = list(_check_published(document))
    for each in files.get(path.stem.casefold(), []):
        problems += check_suffix(each, ".py") + check_suffix(each, ".feature")
    with gathering(problems):
        data = validate(_ErratumFile, document.data, document.place, _with_its_own(document, spec))
    refuse(in_order(problems))
    refuse([*_check_variant(data, document), *_check_adopted(data, document, spec)])
    code, before = _find(files, path.stem, ".py"), data.before
    amendment = _amendment(path.stem, before or data, document, ("before",) if before else (), code)
    amends = _alters_play(amendment) or amendment.readings
    after = _amendment(path.stem, data.after, document, ("after",), None) if data.after else None
    if before and (amends or after) and before.known in ("unknown", "presentation"):
        cause = f'It gives earlier rules, which known = "{before.known}" would leave unchecked.'
        fix = 'Write known = "stated" or "inferred".'
        raise input_error(cause, fix, document.place("before", "known"))
    return Erratum(
        id=path.stem,
        amendment=amendment,
        earlier=before.known if before else None,
        feature=_find(files, path.stem, ".feature"),
        after=after and replace(after, is_adopted=True),
        **data.model_dump(exclude={"game", "before", "after", *_CHANGES}),
    )


def read_errata(folder: Path, spec: Spec) -> dict[str, Erratum]:
    """The errata and variants in a game's errata folder, by id."""
    files = _files(folder)
    named = _by_stem(files)
    errata, problems = _read_each(files, lambda document: _read_erratum(document, spec, named))
    stems = {path.stem.casefold() for path in files if has_suffix(path, ".toml")}
    for path in _code_and_scenarios(files):
        if path.stem.casefold() not in stems:
            problems.append(_unowned(path, "erratum", {stem + path.suffix for stem in stems}))
    refuse(in_order(problems))
    return errata


def read_questions(folder: Path, spec: Spec) -> dict[str, Question]:
    """The open questions by slug, given a game's errata folder or the questions/ inside it."""
    files = _files(folder if folder.name == "questions" else folder / "questions")
    named = _by_stem(files)
    questions, problems = _read_each(files, lambda document: _read_question(document, spec, named))
    unread = {path.stem for path in files if has_suffix(path, ".toml")} - questions.keys()
    names = {f"{q.slug}-{letter}.py" for q in questions.values() for letter in q.readings}
    used = {each.amendment.code for q in questions.values() for each in q.readings.values()}
    for path in _code_and_scenarios(files):
        if path not in used and path.stem[:-2] not in unread:
            problems.append(_unowned(path, "reading", names))
    refuse(in_order(problems))
    return questions


def check_wording(
    amendment: Amendment, spec: Spec, values: Mapping[str, ParameterValue]
) -> Iterator[Problem]:
    """Check its [text] as a chapter is checked, with the parameters set to these `values`."""
    parameters = dict(spec.parameters)
    for name, value in {**values, **amendment.set}.items():
        place = amendment.place("set", name)
        parameters[name] = replace(parameters[name], value=value, place=place)
    path = amendment.document.path
    for id, text in amendment.text.items():
        spans = scan_wording(text, path, problems := list[Problem]())
        problems += check_references(
            spans, path, {*spec.clauses, *amendment.text, *amendment.rules}
        )
        problems += check_links(spans, path, parameters)
        yield from (replace(each, place=amendment.place("text", id)) for each in problems)


def _with_its_own(document: Document, spec: Spec) -> Spec:
    """The spec, with the clauses that this file adds: by a sentence, or by listing and wording."""

    def named(table: object, key: str) -> set[str]:
        found = table.get(key, ()) if isinstance(table, Mapping) else ()
        with suppress(ValueError, TypeError):  # validation says what is wrong with it
            return {plain(id) for id in undotted([found] if isinstance(found, str) else found)}
        return set()

    data, readings = document.data, document.data.get("readings")
    tables = [data, data.get("before"), *(readings.values() if isinstance(readings, dict) else ())]
    ids = {
        id for t in tables for id in named(t, "rules") | named(t, "text") & named(data, "clauses")
    }
    added = (Clause(id, "", "", "", document.place()) for id in ids if CLAUSE_ID.fullmatch(id))
    return replace(spec, clauses={**{each.id: each for each in added}, **spec.clauses})


def _files(folder: Path) -> list[Path]:
    return list_folder(folder) if folder.exists() else []


def _code_and_scenarios(files: list[Path]) -> list[Path]:
    return [p for p in files if has_suffix(p, ".py", ".feature") and p.name != "__init__.py"]


def _by_stem(files: list[Path]) -> _FilesByStem:
    """Each file under its stem; `a.py.txt` is under both `a.py` and `a`."""
    named: _FilesByStem = {}
    for path in files:
        for stem in {path.stem, Path(path.stem).stem}:
            named.setdefault(stem.casefold(), []).append(path)
    return named


def _find(files: _FilesByStem, stem: str, suffix: str) -> Path | None:
    """The file of this name in any letter case, as on Windows and macOS."""
    name = (stem + suffix).casefold()
    return next((p for p in files.get(stem.casefold(), []) if p.name.casefold() == name), None)


def _unowned(path: Path, owner: str, names: Collection[str]) -> Problem:
    fix = (
        f"Give it the name of its {owner}, or move it away. {suggestion(path.name, names)}".strip()
    )
    return Problem(f"This file belongs to no {owner}, so it would never be used.", fix, Place(path))


def _read_each(
    files: list[Path], read: Callable[[Document], T]
) -> tuple[dict[str, T], list[Problem]]:
    found = {}
    problems = [problem for path in files for problem in check_suffix(path, ".toml")]
    firsts: dict[str, Path] = {}
    for path in files:
        is_read = has_suffix(path, ".toml", ".py", ".feature")
        if is_read and (first := firsts.setdefault(path.name.casefold(), path)) != path:
            cause = f"Only letter case tells this from {first.name}, so one would be lost."
            problems.append(Problem(cause, "Rename one of them.", Place(path)))
        elif has_suffix(path, ".toml"):
            with gathering(problems):
                found[path.stem] = read(read_toml(path))
    return found, problems


def _amendment(
    name: str, changes: _NewRules, document: Document, keys: Keys, code: Path | None
) -> Amendment:
    return Amendment(name, document, keys, code=code, **changes.model_dump(include={*_CHANGES}))


def _alters_play(amendment: Amendment) -> bool:
    return bool(amendment.set or amendment.components or amendment.alters_rules)


def _check_published(document: Document) -> Iterator[Problem]:
    for key in _CHANGES:
        if "before" in document.data and key in document.data:
            cause = f'An erratum with [before] is already in the rules, so it can\'t have "{key}".'
            fix = "Put what held earlier under [before], or delete [before] to make it a draft."
            yield Problem(cause, fix, document.place(key))


def _check_adopted(data: _ErratumFile, document: Document, spec: Spec) -> Iterator[Problem]:
    id, place = document.path.stem, document.place("supersedes")
    needs = {"after": data.after, "supersedes": data.before and data.supersedes}
    for key in (key for key in needs if needs[key] and not (data.before and id in spec.adopted)):
        cause = f'"{key}" would be ignored, as this isn\'t an adopted erratum.'
        fix = f'Give it [before], and list "{id}" under adopted in game.toml.'
        yield Problem(cause, fix, document.place(key))
    earlier = [*takewhile(lambda each: each != id, spec.adopted)]
    for other in (each for each in data.supersedes if each not in earlier):
        yield unknown("earlier adopted erratum", other, earlier, place)


def _check_variant(data: _ErratumFile, document: Document) -> Iterator[Problem]:
    if data.kind == "variant" and data.before:
        cause = "A variant is never part of today's rules, so it can't have [before]."
        yield Problem(cause, "Give what it changes instead.", document.place("before"))
    if data.kind != "variant" and data.excludes:
        fix = 'Write kind = "variant", or delete this line.'
        yield Problem("Only a variant can exclude another.", fix, document.place("excludes"))
    if document.path.stem in data.excludes:
        fix = "Name only other variants."
        yield Problem("It excludes itself.", fix, document.place("excludes"))


def _read_question(document: Document, spec: Spec, files: _FilesByStem) -> Question:
    path = document.path
    data = validate(_QuestionFile, document.data, document.place, _with_its_own(document, spec))
    place = document.place("clauses")
    refuse(
        unknown("clause", id, spec.clauses, place) for id in data.clauses if id not in spec.clauses
    )
    readings = {}
    for letter, reading in data.readings.items():
        name, code = f"{path.stem}={letter}", _find(files, f"{path.stem}-{letter}", ".py")
        amendment = _amendment(name, reading, document, ("readings", letter), code)
        readings[letter] = Reading(letter, reading.says, amendment)
    described = data.model_dump(exclude={"game", "readings"})
    question = Question(path.stem, readings=readings, place=document.place("title"), **described)
    refuse(_check_readings(question, document))
    refuse(p for each in readings.values() for p in check_wording(each.amendment, spec, {}))
    return question


def _check_readings(question: Question, document: Document) -> Iterator[Problem]:
    if question.default not in question.readings:
        yield unknown("reading", question.default, question.readings, document.place("default"))
        return
    for letter, reading in question.readings.items():
        change, code = reading.amendment, f"{question.slug}-{letter}.py"
        alters_play = _alters_play(change)
        if letter == question.default and (alters_play or change.text):
            cause = f"Reading {letter} is the default, so it can't amend the rules."
            yield Problem(cause, f'Keep only "says" here, and have no {code}.', change.place())
        elif letter != question.default and not alters_play and question.kind != "missing-data":
            cause = f"Reading {letter} would play exactly as the default does."
            fix = f"Give it rules, set, repeal or components, or write its rules in {code}."
            yield Problem(cause, fix, change.place())
