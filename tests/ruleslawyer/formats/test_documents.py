from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Literal

import pytest
from pydantic import Field, ValidationError, field_validator, model_validator

from ruleslawyer._formats.tables import read_table
from ruleslawyer._formats.validation import Data, merged, read_toml, validate


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("a = “snow”", "snow"),
        ("a = ”snow”  # it’s “so”", "snow"),
        ("a = „snow“", "snow"),
        ('a = "snow”', "snow"),
        ('a = “snow"', "snow"),
        ("a = ‘it’s snow’", "it’s snow"),
        ("a = “say “no”, then #go”", "say “no”, then #go"),
        ('a = "say “no”, it’s fine"', "say “no”, it’s fine"),
        ("a = [“x”, “y”]", ["x", "y"]),
        ("a = [‘x’, ‘y’]", ["x", "y"]),
        ("a = { “b c” = “d”, e = “” }", {"b c": "d", "e": ""}),
        ("a = “””\nx “y” z\n”””", "x “y” z\n"),
        ("\u00a0a\u00a0=\u00a0−3\u200b\t", -3),
        ('a = "x\u00a0y"', "x\u00a0y"),
    ],
)
def test_typography_is_read_as_meant(write, source, value):
    assert read_toml(write("a.toml", source)).data == {"a": value}


def test_every_key_and_item_has_its_line(write):
    source = '''\
        text = """
        fake = [1]
        """
        list = [  # a ] comment
            "a,", 1.5,
            [2,
             { x.y = 3 }],
        ]
        [table."a.b"]
        key = 1
        [[many]]
        [[many]]
        [many.inner]
        key = 2
        '''
    document = read_toml(write("a.toml", source))
    lines = {
        ("text",): 1,
        ("list", 1): 5,
        ("list", 2, 1, "x", "y"): 7,
        ("table", "a.b", "key"): 10,
        ("table", "a.b", "absent"): 9,
        ("many", 1): 12,
        ("many", 1, "inner", "key"): 14,
    }
    assert {keys: document.place(*keys).line for keys in lines} == lines


def test_every_syntax_error_is_reported(write, refused):
    path = write("a.toml", 'a = snow\nb = 1\nc = "open\nd: 4\ne = [\n1\n2]\nf = True')
    assert [each.split(":")[1] for each in refused(read_toml, path)] == ["1", "3", "4", "7", "8"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("a = 1\n\na = 2", 'a.toml:3: The line "a = 2" sets something that is already set'),
        ('\na = """open\n\nb = 1', "a.toml:2:"),
        ("\nformat = 2", "a.toml:2: This file's format is newer"),
        ("format = 2", "upgrade ruleslawyer"),
        ('format = "1"', "whole number"),
        ("format = true", "whole number"),
        ("a = " + "[" * 40, "limit of 32"),
        ("a." * 40 + "a = 1", "limit of 32"),
        pytest.param("a = " + "9" * 5000, "a.toml:1:", id="long number"),
    ],
)
def test_bad_toml_is_refused(write, refused, source, words):
    assert words in refused(read_toml, write("a.toml", source))[0]


class Suit(Enum):
    RED = "red"


@dataclass(frozen=True)
class Size:
    width: int


class Card(Data):
    cost: Annotated[int, Field(ge=0)]
    suit: Suit = Suit.RED
    rare: bool = False

    @field_validator("cost")
    @classmethod
    def _not_unlucky(cls, cost):
        if cost == 13:
            raise ValueError("No card costs 13.")
        return cost


class Deck(Data):
    cards: dict[int, Card] = Field(default_factory=dict)
    order: Annotated[tuple[int, ...], Field(min_length=1)] = (1,)
    top: Card | None = None
    size: Size | None = None
    back: Literal["plain", "striped"] = "plain"
    type: int = 0

    @model_validator(mode="before")
    @classmethod
    def _untouched(cls, data):
        return data


def read_deck(path):
    document = read_toml(path)
    return validate(Deck, document.data, document.place)


def test_valid_data_becomes_a_frozen_model(write):
    deck = read_deck(write("a.toml", 'format = 1\norder = [2]\ncards.2 = {cost = 1, suit = "red"}'))
    assert deck == Deck(order=(2,), cards={2: Card(cost=1)})
    with pytest.raises(ValidationError):
        deck.order = ()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("ordre = [1]", 'There is no key "ordre". Did you mean order?'),
        ("cards.1 = { cost = 1, siut = 1 }", 'There is no key "siut". Did you mean suit?'),
        ("top = { cost = 1, rar = true }", 'There is no key "rar". Did you mean rare?'),
        ("top = {}", '"cost" is missing from "top". Add it.'),
        ("top.cost = true", '"cost" must be a whole number, not true.'),
        ('top.cost = "3"', '"cost" must be a whole number, not the text "3".'),
        ("top.cost = 3.0", '"cost" must be a whole number, not 3.0.'),
        ("size.width = true", '"width" must be a whole number, not true.'),
        ("type = true", '"type" must be a whole number, not true.'),
        ("top = { cost = 1, rare = 1 }", '"rare" must be true or false, not 1.'),
        ("top.cost = -1", '"cost" must be at least 0, not -1.'),
        ("top.cost = 13", "No card costs 13."),
        ("top = 1", '"top" must be a table, not 1.'),
        ('order = ["1"]', 'Item 1 of "order" must be a whole number, not the text "1".'),
        ("order = 1", '"order" must be a list, not 1.'),
        ("order = []", '"order" must have 1 or more items.'),
        ('back = "x"', '"back" must be "plain" or "striped", not the text "x".'),
    ],
)
def test_invalid_data_is_explained(write, refused, line, message):
    [problem] = refused(read_deck, write("a.toml", f"\n{line}"))
    assert problem.startswith(f"a.toml:2: {message}")


def test_all_invalid_values_are_reported_in_line_order(write, refused):
    problems = refused(read_deck, write("a.toml", "back = 1\norder = [\n1,\ntrue]\nx = 1"))
    assert [each.split(":")[1] for each in problems] == ["1", "4", "5"]


def test_text_is_a_number_only_in_csv(write, refused):
    table = read_table(write("a.csv", "Cost,Rare\n3,true"))
    cards = validate(dict[str, list[Card]], table.data, table.place)
    assert cards == {"rows": [Card(cost=3, rare=True)]}
    document = read_toml(write("a.toml", 'a = "3"'))
    assert "whole number" in refused(validate, dict[str, int], document.data, document.place)[0]


def test_merging_is_deep_replaces_lists_and_changes_neither_side():
    data = {"a": {"b": [1, 2], "c": 1}, "d": 1}
    assert merged(data, {"a": {"b": [3]}, "e": 2}) == {"a": {"b": [3], "c": 1}, "d": 1, "e": 2}
    assert data == {"a": {"b": [1, 2], "c": 1}, "d": 1}
