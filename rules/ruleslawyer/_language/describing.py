"""Says, in a game's declared phrases, how one position differs from another."""

from collections.abc import Iterator

from ruleslawyer._authoring.position import Entry, Position
from ruleslawyer._language.statements import Statement, Values

#: A line that is true of the position, and the entries in which it shows a difference.
Line = tuple[str, set[Entry]]


def lines_of(statement: Statement, s: Position, other: Position | None) -> Iterator[Line]:
    """What it says of a position but not of the other, if there is one."""
    fields = {term.value for term in statement.terms if term.sort == "field"}
    if not statement.is_setting or (other and all(vars(s)[f] == vars(other)[f] for f in fields)):
        return
    for keys in statement.choices(statement.keys, s.board):
        tested = (statement.entries(test.term, s, keys) for test in statement.all_tests)
        if differing := {e for entries in tested for e in entries if _differs(e, s, other)}:
            values = _counts(statement, s, keys, differing) if statement.counted else None
            if (values := values or _values(statement, s, keys)) is not None:
                yield statement.said(values), {each for e in differing for each in e.parts(s.board)}


def _differs(entry: Entry, s: Position, other: Position | None) -> bool:
    field = entry.field
    if not other or (field.dict_keys and entry.whole.key not in vars(other)[field.name]):
        return True
    return bool(entry.get(s) != entry.get(other))


def _counts(
    statement: Statement, s: Position, keys: Values, differing: set[Entry]
) -> Values | None:
    items = statement.items(s, keys).items()
    if statement.phrase.only:
        shown = {item: entry.get(s) for entry, item in items if entry.get(s)}
    else:
        shown = {item: entry.get(s) for entry, item in items if entry in differing}
    is_said_otherwise = statement.opposite and not any(entry.get(s) for entry, _ in items)
    return None if is_said_otherwise or not items else {**keys, statement.counted: shown}


def _values(statement: Statement, s: Position, keys: Values) -> Values | None:
    """The placeholders that make it true, if any do."""
    values = dict(keys)
    for test in statement.tests:
        found = [entry.get(s) for entry in statement.entries(test.term, s, keys)]
        if len(found) > 1 and any(found):
            return None  # a total, which is no Given
        is_name = test.other.sort == "name"
        wanted = values.setdefault(test.other.value, found[0]) if is_name else test.other.value
        is_said_otherwise = test.term.is_whole and statement.opposite and not wanted
        if wanted != found[0] or (is_name and (wanted is None or is_said_otherwise)):
            return None
    return values if statement.tests else None
