"""The words that can come next in a sentence that is being typed."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from ruleslawyer._authoring.rules import Move
from ruleslawyer._sentences.cursor import Progress, tokens_of
from ruleslawyer._sentences.editing import Editor
from ruleslawyer._sentences.forms import Sentence
from ruleslawyer._sentences.numbers import number_scope, numbers_of
from ruleslawyer._sentences.scope import Scope, scope_of
from ruleslawyer._support.errors import InputError
from ruleslawyer._support.text import spaced

_UNREADABLE = " ¤"  # ends the sentence, so that every way to go on is tried


def completions(editor: Editor, typed: str, kinds: Sequence[type[Move]]) -> dict[str, str]:
    """Each way to go on, and the sentence with it. `kinds` are the moves that its clause bears on.

    A last word with no space after it may be whole, or may be only begun.
    """
    done, begun = re.split(r"(?=[^\s,(]*$)", typed, maxsplit=1)
    found = {
        words: f"{done}{words} "
        for words in _next(editor, done, kinds)
        if words.casefold().startswith(begun.casefold()) and words.casefold() != begun.casefold()
    }
    following = _next(editor, typed, kinds) if begun else ()
    found |= {words: f"{typed} {words} " for words in following}
    return {words: re.sub(r" +(?=,|'s\b)|(?<= ) +", "", whole) for words, whole in found.items()}


def _next(editor: Editor, text: str, own: Sequence[type[Move]]) -> Iterator[str]:
    rules, numbers, progress = editor.rules, numbers_of(editor), Progress(lists_all=True)
    with suppress(InputError):
        sentence = Sentence(text + _UNREADABLE, rules.kinds, numbers, "", progress)
        opening = sentence.opening
        kinds = opening.kinds or (own if opening.form == "exception" else ())
        scope = scope_of(rules.language, kinds[0]) if kinds else Scope(rules.language, "", {})
        if name := opening.number:
            scope = number_scope(editor, name, numbers[name])
        sentence.rest(scope)
    first = [spaced(kind.__name__) for kind in own[:3]]
    hints = progress.hints() if progress.at == len(tokens_of(text)) else []
    for hint in sorted(hints, key=lambda each: each not in first):
        for words in ("1", "2", "3") if hint == "{number}" else [hint] * ("{" not in hint):
            yield words if text.strip() else words[:1].upper() + words[1:]
