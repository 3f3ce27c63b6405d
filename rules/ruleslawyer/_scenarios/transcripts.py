"""Turns a record's lines into steps of a game's language."""

from collections.abc import Iterator
from pathlib import Path

from ruleslawyer._authoring.words import listed
from ruleslawyer._engine.open_game import load_rulebook
from ruleslawyer._engine.project import Folders, find_game, games
from ruleslawyer._engine.ruleset import RuleSet
from ruleslawyer._formats.model import Keyword, RecordFile, Step
from ruleslawyer._language.step_matcher import Language
from ruleslawyer._scenarios.runner import attempt
from ruleslawyer._support.errors import (
    InputError,
    Place,
    Problem,
    blaming,
    gathering,
    input_error,
    refuse,
)


def game_of(record: RecordFile, project: Path | None) -> str:
    """The game that a record names, or the only one there is, or the one that reads it best."""
    if record.game:
        with blaming(Place(record.path)):
            return find_game(record.game, project).game
    known = games(project)
    if len(known) == 1:
        return next(iter(known))
    faults = {name: _unread(folders, record) for name, folders in known.items()}
    best = [name for name, count in faults.items() if count == min(faults.values())]
    if len(best) > 1:
        cause = f"There is no telling which game this is, among {listed(best)}."
        fix = f'Begin it with a line such as "# game: {best[0]}", or add --game.'
        raise input_error(cause, fix, Place(record.path))
    return best[0]


def _unread(folders: Folders, record: RecordFile) -> int:
    """How many of the record's lines this game can't read."""
    try:
        rules = RuleSet.of(load_rulebook(folders))
    except InputError:
        return len(record.lines) + 1  # another game's faults are not this record's
    texts = [text for _, _, text in record.lines]
    # Every game has the phrase for a setup, but only some have the setup that it names.
    cannot_begin = not attempt(rules, [Step("given", texts[0])])
    return cannot_begin + sum(not rules.language.is_phrase(text) for text in texts)


def steps_of(language: Language, record: RecordFile) -> list[Step]:
    """Every line as a step. A record with a line that can't be read is refused whole."""
    steps: list[Step] = []
    problems: list[Problem] = []
    in_play = False
    for line, written, text in record.lines:
        with gathering(problems), blaming(Place(record.path, line)):
            uses = list(_uses(language, text))
            nearest = None if uses or in_play else language.nearest(text, ("given", "when"))
            # Once play has begun, a phrase that is declared for both uses can only be a check.
            if in_play and not written and uses == ["given", "then"]:
                uses = uses[language.match("then", text).definition.is_declared :]
            keyword = _keyword(
                written or (nearest.keyword if nearest else None), uses, in_play, text
            )
            language.match(keyword, text)
            steps.append(Step(keyword, text, line))
            in_play |= keyword == "when" and "given" not in uses
    refuse(problems)
    return steps


def _uses(language: Language, text: str) -> Iterator[Keyword]:
    keywords: tuple[Keyword, ...] = ("when", "given", "then")
    return (keyword for keyword in keywords if language.has_step(keyword, text))


def _keyword(written: Keyword | None, uses: list[Keyword], in_play: bool, text: str) -> Keyword:
    if not uses:
        return written or ("when" if in_play else "given")  # to suggest the nearest phrase
    # In play, a When is checked against the rules where its Given would not be.
    if "when" in uses and (written not in uses or (written == "given" and in_play)):
        return "when"
    if not written and "given" in uses and in_play:
        to_check = ", or begin it with Then to check it" if "then" in uses else ""
        fix = f"Put it before the first move{to_check}."
        raise input_error(f'"{text}" arranges the position, but play has begun.', fix)
    return written or uses[0]
