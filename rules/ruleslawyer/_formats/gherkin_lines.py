"""A feature file line by line, before Gherkin's parser sees it.

Gherkin takes any line that it doesn't know for description, so a typo can drop a step or a whole
scenario in silence. Each such line is reported here, and then corrected or blanked so that the
parser can go on to find the file's other problems.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from gherkin.dialect import DIALECTS

from ruleslawyer._formats.gherkin_keywords import HEADINGS, STEPS, Guess, KeywordKind, Keywords
from ruleslawyer._support.errors import InputError, Place, Problem, input_error, refuse, unknown
from ruleslawyer._support.text import check_format_comment, plain, quoted

_LANGUAGE = re.compile(r"# ?language ?: ?([\w-]+)", re.IGNORECASE)
_FENCES = ('"""', "```")
_ESCAPE = re.compile(r"\\.")
_RULED_ROW = re.compile(r"\|(?: ?:?-{3,}+:? ?\|)++")  # under the header of a Markdown table
TAG_LINE = re.compile(r"@\S++(?: @\S++)*+(?: #.*)?")
_SENTENCE_END = re.compile(r"[.!?:。][\"')\]*_]{0,3}$")
_WRAPPED = 30  # characters: a line this long may be part of a wrapped sentence
_HAS_STEPS = ("background", "scenario", "outline")


@dataclass
class FeatureLine:
    number: int
    text: str  # as the parser is to see it
    kind: KeywordKind
    keyword: str = ""
    in_sentence: bool = False  # it is part of a sentence that ends in a full stop


def scan_feature(text: str, path: Path) -> tuple[list[FeatureLine], list[Problem]]:
    """Every line of the file, with its kind, and the problems of single lines."""
    scanner = _Scanner(text.split("\n"), path)
    return scanner.scan(), scanner.problems


class _Scanner:
    def __init__(self, originals: list[str], path: Path) -> None:
        self.originals, self.path = originals, path
        self.problems: list[Problem] = []
        self.texts = [plain(raw) for raw in originals]
        self.keywords = Keywords(self._read_header())
        self.lines = [self._classified(number, text) for number, text in enumerate(self.texts, 1)]
        self.section: KeywordKind | None = None  # the last heading
        self.after_tags = False
        self.in_body = False  # past the section's description
        self.columns = 0  # of the table that is being read
        self._mark_sentences()

    def scan(self) -> list[FeatureLine]:
        lines = iter(self.lines)
        for line in lines:
            if line.kind == "doc_string" and self.in_body:
                self._doc_string(line, lines)
            elif line.kind != "blank":
                self._check(line)
            if line.kind != "blank":
                self._advance(line)
        self._check_tags()
        return self.lines

    def _read_header(self) -> str:
        """The language that the opening comments declare."""
        languages = {name.casefold(): name for name in DIALECTS}
        language = "en"
        for at, text in enumerate(takewhile(lambda text: text[:1] in ("", "#"), self.texts)):
            if found := _LANGUAGE.fullmatch(text):
                language = languages.get(found[1].casefold(), "")
                if not language:
                    place = Place(self.path, at + 1)
                    raise InputError(unknown("language", found[1], DIALECTS, place))
                self.texts[at] = f"# language: {language}"
        for number, text in enumerate(self.texts, 1):
            refuse(check_format_comment(text, Place(self.path, number)))
        return language

    def _classified(self, number: int, text: str) -> FeatureLine:
        if found := self.keywords.exact(text):
            return FeatureLine(number, text, found.kind, found.keyword)
        kinds: dict[str, KeywordKind] = {"": "blank", "#": "blank", "@": "tags", "|": "row"}
        kind = "doc_string" if text.startswith(_FENCES) else kinds.get(text[:1], "prose")
        return FeatureLine(number, text, kind)

    def _mark_sentences(self) -> None:
        ends_below = False
        for line in reversed(self.lines):
            wraps = ends_below and len(line.text) >= _WRAPPED
            line.in_sentence = wraps or bool(_SENTENCE_END.search(line.text))
            ends_below = line.kind == "prose" and line.in_sentence

    def _advance(self, line: FeatureLine) -> None:
        if line.kind in HEADINGS:
            self.section, self.in_body = line.kind, False
        elif line.kind in STEPS or line.kind == "row":
            self.in_body = True
        if line.kind != "row":
            self.columns = 0
        self.after_tags = line.kind == "tags"

    def _report(self, line: FeatureLine, cause: str, fix: str) -> None:
        self.problems.append(Problem(cause, fix, Place(self.path, line.number)))

    def _drop(self, line: FeatureLine, cause: str, fix: str) -> None:
        self._report(line, cause, fix)
        line.text, line.kind = "", "blank"

    def _check(self, line: FeatureLine) -> None:
        if line.kind == "tags":
            if not TAG_LINE.fullmatch(line.text):
                fix = "Start each tag with @, and put anything else on a line of its own."
                self._drop(line, f"{quoted(line.text)} isn't a line of tags.", fix)
        elif self.section is None:
            self._check_opening(line)
        elif line.kind == "row":
            self._check_row(line)
        elif line.kind in HEADINGS or (line.kind in STEPS and self.section in _HAS_STEPS):
            pass
        elif self.in_body or self.after_tags:
            self._check_in_body(line)
        elif self.section in _HAS_STEPS:
            self._check_under_title(line)
        else:
            self._check_description(line)

    def _check_opening(self, line: FeatureLine) -> None:
        """The first line that isn't a comment or tags must be the Feature's."""
        if line.kind == "feature":
            return
        guess = self.keywords.nearly_heading(line.text)
        if guess and guess.kind == "feature" and not guess.language:
            return self._correct(line, guess)
        place, feature = Place(self.path, line.number), self.keywords.usual("feature")
        fix = f'Put "{feature}: its title" above this line, or start a comment with #.'
        if guess and guess.language:
            fix = f'If it is in another language, start it with "# language: {guess.language}".'
        raise input_error(f'This file doesn\'t start with "{feature}:".', fix, place)

    def _correct(self, line: FeatureLine, guess: Guess) -> None:
        is_step = guess.kind in STEPS
        keyword = guess.keyword if is_step else f"{guess.keyword}: "
        cause = f"{quoted(line.text)} isn't read as a {'step' if is_step else 'heading'}."
        fix = f'Start it with exactly "{keyword}", or with # if it is a comment.'
        if guess.language:
            fix += f' A file in another language starts with "# language: {guess.language}".'
        self._report(line, cause, fix)
        line.text = keyword + (guess.rest.strip() or f"line {line.number}")
        line.kind, line.keyword = guess.kind, guess.keyword

    def _check_in_body(self, line: FeatureLine) -> None:
        """An unknown line among steps or rows, or after tags, where no description is allowed."""
        step = self.keywords.nearly_step(line.text)
        if line.kind in STEPS:
            self._drop_lone_step(line)
        elif heading := self.keywords.nearly_heading(line.text):
            self._correct(line, heading)
        elif step and self.section in _HAS_STEPS:
            self._correct(line, step)
        elif "|" in line.text or self.section == "examples":
            self._drop_bad_row(line)
        else:
            steps = ", ".join(self.keywords.usual(k).strip() for k in ("given", "when", "then"))
            fix = f"Start a step with a keyword ({steps}) and a comment with #."
            self._drop(line, f"{quoted(line.text)} is neither a step nor a heading.", fix)

    def _check_under_title(self, line: FeatureLine) -> None:
        """Between a title and its first step, where a mistyped step is at its most likely."""
        heading, step = self._heading_meant(line), self.keywords.nearly_step(line.text)
        if line.kind == "doc_string":
            self._drop(line, "This doc string belongs to no step.", "Put it under its step.")
        elif heading:
            self._correct(line, heading)
        elif step and not self._is_prose(line, step):
            self._correct(line, step)

    def _is_prose(self, line: FeatureLine, step: Guess) -> bool:
        if self._continues(line):
            return line.in_sentence or step.kind == "and"
        return line.in_sentence and not step.sure

    def _check_description(self, line: FeatureLine) -> None:
        """Under a Feature, a Rule or Examples, where a sentence may well start with "When"."""
        if heading := self._heading_meant(line) or self._heading_by_what_follows(line):
            self._correct(line, heading)
        elif self._is_step(line):
            self._drop_lone_step(line)
        elif self.section == "examples" and "|" in line.text:
            self._drop_bad_row(line)
        else:
            line.kind = "prose"

    def _heading_meant(self, line: FeatureLine) -> Guess | None:
        guess = self.keywords.nearly_heading(line.text)
        if not guess or guess.language or guess.kind not in _HAS_STEPS:
            return None
        if guess.sure:
            return guess
        is_prose = line.in_sentence or self._continues(line) or guess.keyword == "Example"
        return None if is_prose else guess

    def _heading_by_what_follows(self, line: FeatureLine) -> Guess | None:
        guess, below = self.keywords.nearly_heading(line.text), self._neighbour(line, +1)
        if guess and guess.kind == "rule" and not line.in_sentence:
            return guess if below.kind == "background" else None
        above_step = below.kind in STEPS and below.keyword != "* " and self._is_step(below)
        return guess if guess and guess.kind in _HAS_STEPS and above_step else None

    def _is_step(self, line: FeatureLine) -> bool:
        """Whether a line of description reads as a step rather than as prose."""
        if not line.text[0].isalpha() or self._continues(line):  # a bullet, or mid-sentence
            return False
        guess = self.keywords.exact(line.text) or self.keywords.nearly_step(line.text)
        if not guess or not guess.sure:
            return False
        has_comma = "," in line.text
        match guess.kind:
            case "given":
                wraps = not _SENTENCE_END.search(line.text)
                return not (line.in_sentence and (has_comma or wraps))
            case "when":
                return not (line.in_sentence or has_comma)
            case "then":  # in prose it follows a sentence; in a scenario, another step
                above = self._neighbour(line, -1)
                return bool(above.keyword) or not (above.in_sentence and line.in_sentence)
        return line.kind == "and" and not line.in_sentence

    def _continues(self, line: FeatureLine) -> bool:
        """Whether the line carries on a sentence that was wrapped on the line above."""
        above = self.lines[line.number - 2]
        if above.text.startswith("#"):
            above = self._neighbour(line, -1)
        unfinished = len(above.text) >= _WRAPPED and not _SENTENCE_END.search(above.text)
        return above.kind == "prose" and unfinished and line.text[0].islower()

    def _neighbour(self, line: FeatureLine, direction: int) -> FeatureLine:
        """The nearest line above or below that isn't blank or a comment, or else this one."""
        end = len(self.lines) if direction > 0 else -1
        others = (self.lines[at] for at in range(line.number - 1 + direction, end, direction))
        return next((other for other in others if other.kind != "blank"), line)

    def _drop_lone_step(self, line: FeatureLine) -> None:
        scenario = self.keywords.usual("scenario")
        fix = f'Move it into one, or put "{scenario}: its title" above it.'
        if not self.in_body:
            fix += " If it is description, start it with another word."
        self._drop(line, f"The step {quoted(line.text)} is in no scenario.", fix)

    def _drop_bad_row(self, line: FeatureLine) -> None:
        fix = "Start and end each row with |, and put | between its cells."
        self._drop(line, f"{quoted(line.text)} isn't a row of a table.", fix)

    def _check_row(self, line: FeatureLine) -> None:
        if self.section in ("feature", "rule"):
            line.kind = "prose"
        elif not self.in_body and self.section != "examples":
            fix = 'Put it under its step, or under "Examples:" after the steps.'
            self._drop(line, "This row of a table belongs to no step.", fix)
        elif _RULED_ROW.fullmatch(line.text):
            line.text, line.kind = "", "blank"
        else:
            self._check_cells(line)

    def _check_cells(self, line: FeatureLine) -> None:
        _, *cells, tail = _ESCAPE.sub("_", line.text).split("|")
        count = len(cells)
        if not cells or (tail and not tail.lstrip().startswith("# ")):
            self._report(line, "This row has no closing |.", "End it with |.")
            line.text, count = f"{line.text} |", count + 1
        self.columns = self.columns or count
        if count != self.columns:
            cause = f"The table's first row has {self.columns} cells, but this one has {count}."
            self._drop(line, cause, "Add or remove a |.")

    def _doc_string(self, opening: FeatureLine, lines: Iterator[FeatureLine]) -> None:
        """Restore its lines as typed, and its fence's indent, which Gherkin strips from them."""
        fence, raw = opening.text[:3], self.originals[opening.number - 1]
        opening.text = " " * (len(raw) - len(raw.lstrip())) + opening.text
        for line in lines:
            line.kind = "blank"
            if line.text.startswith(fence):
                if line.text != fence:
                    fix = "Move the rest to the next line, or close the doc string above."
                    self._report(line, f"Text follows the {fence} that ends a doc string.", fix)
                return
            line.text = self.originals[line.number - 1].rstrip()
        self._report(opening, "This doc string never ends.", f"Close it with a line of {fence}.")
        raise InputError(*self.problems)

    def _check_tags(self) -> None:
        below = "blank"
        for line in reversed(self.lines):
            if line.kind == "tags" and (below not in HEADINGS or below == "background"):
                fix = "Put them just above a Feature, Rule, Scenario or Examples, or delete them."
                self._drop(line, "These tags belong to nothing.", fix)
            elif line.kind not in ("tags", "blank"):
                below = line.kind
