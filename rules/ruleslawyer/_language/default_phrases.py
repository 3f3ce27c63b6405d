"""Phrases made from the names and types of a position's fields, for those that no phrase says."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import Enum
from keyword import iskeyword

from ruleslawyer._authoring.board import Hex, Location
from ruleslawyer._authoring.field_types import FieldType, OneOfEach
from ruleslawyer._authoring.move_phrases import PLAYER_WORDS
from ruleslawyer._authoring.phrases import Phrase
from ruleslawyer._authoring.pieces import Conserved, is_counted
from ruleslawyer._authoring.position import Field
from ruleslawyer._authoring.words import plural, singular
from ruleslawyer._support.text import spaced

_TURN = ("active", "turn", "to_move", "to_play", "current", "active_player", "current_player")
_RELATIONS = ("owner", "holder", "ruler", "controller", "colour", "color", "value", "height")


def turn_field(fields: Mapping[str, Field]) -> Field | None:
    """The field that says whose turn it is, going by its name."""
    return next((fields[name] for name in _TURN if _holds_a_member(fields.get(name))), None)


def winner_field(fields: Mapping[str, Field]) -> Field | None:
    found = fields.get("winner")
    return (
        found if found and found.kind and found.kind.optional and _holds_a_member(found) else None
    )


def player_types(fields: Mapping[str, Field]) -> set[type]:
    kinds = {kind.base for f in fields.values() for kind in (*f.keys, f.kind) if kind}
    held = (f.kind.base for f in (turn_field(fields), winner_field(fields)) if f and f.kind)
    names = ((kind, singular(base.__name__.lower())) for kind in kinds for base in kind.__mro__)
    return {*held, *(kind for kind, name in names if name in PLAYER_WORDS)}


def noun_of(field: Field) -> str:
    return spaced(field.name).replace("_", " ").strip().lower()


def is_place(kind: FieldType) -> bool:
    return issubclass(kind.base, Hex | Location)


def default_phrases(fields: Mapping[str, Field], said: Collection[str]) -> Iterator[Phrase]:
    """For each field but those that are `said`. A witness prefers the earlier ones."""
    winner, turn = winner_field(fields), turn_field(fields)
    if winner and winner.name not in said:
        yield _Wording(winner, fields).victory()
    if "over" not in said:
        yield Phrase("the game is over", "over", otherwise="the game is not over")
    for field in sorted(fields.values(), key=lambda field: field is turn):
        if field.kind and field.name not in (*said, "over"):
            wording = _Wording(field, fields)
            yield from wording.of_a_collection() if field.collection else [wording.phrase()]


def _holds_a_member(field: Field | None) -> bool:
    return bool(field and field.kind and not field.keys and issubclass(field.kind.base, Enum))


class _Wording:
    def __init__(self, field: Field, fields: Mapping[str, Field]) -> None:
        assert field.kind
        self.field, self.fields, self.kind = field, fields, field.kind
        self.name, self.players = noun_of(field), player_types(fields)
        self.one = singular(self.name)
        self.names: list[str] = []
        *self.keys, self.value = map(self._placeholder, (*field.keys, field.kind))
        self.entry = f"{field.name}[{', '.join(self.names[:-1])}]" if field.keys else field.name

    def _placeholder(self, kind: FieldType) -> str:
        """It is named for its type, and has a capital if it is a player."""
        usual = {int: "number", bool: "truth"}.get(kind.base, kind.base.__name__.lower())
        name = usual if usual.isascii() and not iskeyword(usual) and usual != "any" else "value"
        while name in (*self.names, *self.fields):
            name = "value" if name in self.fields and "value" not in name else f"{name}2"
        self.names.append(name)
        return f"{{{name.capitalize() if kind.base in self.players else name}}}"

    def _phrase(self, *says: str, otherwise: str | tuple[str, ...] = ()) -> Phrase:
        if self.kind.base is bool and not self.kind.optional:
            return Phrase(says, self.entry, otherwise=otherwise)
        means = f"{self.entry} == {self.names[-1]}"
        return Phrase(says, means, otherwise=otherwise if self.kind.optional else ())

    def victory(self) -> Phrase:
        return Phrase(f"{self.value} has won", f"over and winner == {self.names[-1]}")

    def phrase(self) -> Phrase:
        if self.field is turn_field(self.fields):
            return self._phrase(f"it is {self.value}'s turn", otherwise="it is nobody's turn")
        special = self._pieces() or self._counted() or self._occupied() or self._quality()
        return special or self._plain()

    def of_a_collection(self) -> Iterator[Phrase]:
        """As in "North's hand holds 2C and QS", "QS is in the deck" and "… holds 13 cards"."""
        *outer, thing, _ = self.names
        whole = f"{self.field.name}[{', '.join(outer)}]" if outer else self.field.name
        subject, noun = (
            self._subject(self.name, self.field.dict_keys)[0],
            _noun_for(self.field.keys[-1]),
        )
        holds, being = (
            ("holds/hold", "is/are") if self.one == self.name else ("hold/holds", "are/is")
        )
        things, number = f"{thing}s_held", f"number_of_{thing}s"
        yield Phrase(
            f"{subject} {holds} {{{things}}}",
            f"{whole} == {things}",
            otherwise=f"{subject} {being} empty",
        )
        start = f"{self.keys[-1]} is/are"
        yield Phrase(
            f"{start} in/among {subject}",
            f"{thing} in {whole}",
            otherwise=f"{start} not in/among {subject}",
        )
        counted = f"{{{number}}} {_last_word(plural(noun))}"
        yield Phrase(f"{subject} {holds}/has {counted}", f"len({whole}) == {number}")

    def _pieces(self) -> Phrase | None:
        """As in "the bag holds 2 red chips" and "White has 1 red chip"."""
        keys = self.field.keys
        if not keys or not issubclass(keys[-1].base, Conserved) or not is_counted(self.field):
            return None
        noun = plural(_noun_for(keys[-1]))
        some = f"{self.value} {self.keys[-1]} {_last_word(noun)}"
        if issubclass(keys[-1].base, OneOfEach) or self.kind.optional or len(keys) > 2:
            return None
        if len(keys) == 2 and self.name == noun:
            verb = "has" if keys[0].base in self.players else "holds/hold"
            return self._phrase(f"{self.keys[0]} {verb} {some}")
        holds = "holds/hold" if self.one == self.name else "hold/holds"
        return self._phrase(f"{self._subject(self.name, keys[:-1])[0]} {holds} {some}")

    def _counted(self) -> Phrase | None:
        """As in "a1 holds 2 white tents" and "White has 3 coins"."""
        if self.kind.base is not int or self.kind.optional or self.one == self.name:
            return None
        things = _last_word(self.name)
        match self.field.keys:
            case [place] if is_place(place):
                return self._phrase(f"{self.keys[0]} holds/hold {self.value} {things}")
            case [owner] if owner.base in self.players:
                return self._phrase(f"{self.keys[0]} has {self.value} {things}")
            case [first, second] if is_place(first) != is_place(second):
                place_name, sort = self.keys if is_place(first) else self.keys[::-1]
                if issubclass((second if is_place(first) else first).base, Enum):
                    counted = f"{self.value} {sort.lower()} {things}"
                    return self._phrase(f"{place_name} holds/hold {counted}")
        return None

    def _occupied(self) -> Phrase | None:
        """As in "a1 holds a white man"."""
        keys, kind = self.field.keys, self.kind
        if len(keys) != 1 or not is_place(keys[0]) or self.one == self.name or is_place(kind):
            return None
        holds = f"{self.keys[0]} holds/hold"
        if issubclass(kind.base, Enum):
            sort = f"{self.value.lower()} "
        elif kind.base is bool and not kind.optional:
            sort = ""
        else:
            return None
        bases = ([key.base for key in each.keys] for each in self.fields.values())
        is_alone = sum(keys[0].base in each for each in bases) == 1
        empty = (f"{self.keys[0]} is/are empty",) * is_alone
        return self._phrase(
            f"{holds} a {sort}{self.one}",
            f"{holds} {sort}{self.name}",
            otherwise=(*empty, f"{holds} no {_last_word(self.name)}"),
        )

    def _quality(self) -> Phrase | None:
        """As in "a1 is flooded" and "White has passed"."""
        keys = self.field.keys
        if self.kind != FieldType(bool) or len(keys) != 1 or keys[0].base in (int, bool):
            return None
        verb, _, rest = self.name.partition(" ")
        if not rest or verb not in ("is", "has", "can", "may", "must"):
            is_deed = keys[0].base in self.players and self.name.endswith("ed")
            verb, rest = "has" if is_deed else "is", self.name
        start = f"{self.keys[0]} {verb.replace('is', 'is/are')}"
        return self._phrase(f"{start} {rest}", otherwise=f"{start} not {rest}")

    def _plain(self) -> Phrase:
        """As in "the phase is play", "White's hand is 9" and "the man on a1 is white"."""
        keys = self.field.keys
        is_single = keys and self.kind.base is not int
        noun = self.one if is_single else self.name
        if self.kind.base is int and self.one != self.name:
            noun = f"number of {noun}"
        subject, owner, about = self._subject(noun, keys)
        verb = "is" if singular(noun) == noun or self.kind.base is int else "are/is"
        if self.kind == FieldType(bool):
            subject = subject if keys else noun
            return self._phrase(f"{subject} is true", otherwise=f"{subject} is false")
        at = f"{_preposition(self.kind)} " * is_place(self.kind)
        lacking = f"{owner} has no {noun}{about}" if owner else f"there {verb} no {noun}{about}"
        return self._phrase(f"{subject} {verb} {at}{self.value}", otherwise=lacking)

    def _subject(self, noun: str, kinds: Sequence[FieldType]) -> tuple[str, str, str]:
        """As in "White's men on a1", and then its parts "White" and " on a1"."""
        keys = [*zip(kinds, self.keys, strict=False)]
        owner = next((name for kind, name in keys if kind.base in self.players), "")
        about, joint = "", ""
        is_amount = self.kind.base is int and not self.field.collection and noun not in _RELATIONS
        for kind, name in (key for key in keys if key[1] != owner):
            of = "for" if kind.base in (int, bool) or len(keys) > 1 or is_amount else "of"
            word = _preposition(kind) if is_place(kind) and noun not in _RELATIONS else of
            about, joint = f"{about} {joint or word} {name}", "and"
        return f"{owner}'s {noun}{about}" if owner else f"the {noun}{about}", owner, about


def _noun_for(kind: FieldType) -> str:
    return "number" if kind.base is int else spaced(kind.base.__name__).lower()


def _preposition(kind: FieldType) -> str:
    return getattr(kind.base, "_preposition", "in/on/at")


def _last_word(name: str) -> str:
    """As in "victory point/points"."""
    return f"{singular(name)}/{name.rpartition(' ')[2]}"
