"""A game as it was at a git revision, loaded so that it can be compared with today's."""

from collections.abc import Iterator

from ruleslawyer._checked.digests import closure_of
from ruleslawyer._code.declarations import name_of_class
from ruleslawyer._engine.open_game import load_rulebook
from ruleslawyer._engine.project import Folders
from ruleslawyer._engine.rulebook import Rulebook


def load_beside(old: Folders, today: Rulebook) -> tuple[Rulebook, Rulebook]:
    """The old game with today's class in place of each that hasn't changed; and just as it was.

    The solver can compare two rule sets only if they speak of the very same classes.
    """
    as_it_was = load_rulebook(old, twins={})
    was = {name_of_class(kind): closure_of(as_it_was, kind).digest for kind in _classes(as_it_was)}
    twins = {
        name_of_class(kind): kind
        for kind in _classes(today)
        if was.get(name_of_class(kind)) == closure_of(today, kind).digest
    }
    return load_rulebook(old, twins), as_it_was


def _classes(book: Rulebook) -> Iterator[type]:
    amendments = [each.amendment for each in book.variants.values()]
    amendments += [r.amendment for q in book.questions.values() for r in q.readings.values()]
    for code in (book.code, *map(book.code_of, amendments)):
        yield from code.classes
