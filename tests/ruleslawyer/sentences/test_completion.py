from random import Random

import pytest

from ruleslawyer._sentences.completion import completions
from ruleslawyer._sentences.editing import Editor


@pytest.mark.parametrize(
    ("typed", "whole"),
    [
        ("", "Threaten "),
        ("thr", "Threaten "),
        ("Threaten is forbidden if the tar", "Threaten is forbidden if the target "),
        ("Threaten is forbidden if the target", "Threaten is forbidden if the target holds "),
        ("Support is 1 ", "Support is 1 less "),
        ("After Attack, the origin ", "After Attack, the origin gains radiation "),
    ],
)
def test_it_offers_what_can_come_next(meltwater_rules, typed, whole):
    assert whole in completions(Editor(meltwater_rules), typed, ()).values()


def test_it_offers_nothing_after_a_mistake(meltwater_rules):
    assert not completions(Editor(meltwater_rules), "Threaten is purple if ", ())


@pytest.mark.slow
def test_no_offer_leads_to_words_that_cant_go_on(meltwater_rules):
    editor, random = Editor(meltwater_rules), Random(0)
    for _ in range(40):
        typed = "Threaten is forbidden if "
        for _ in range(3):
            offered = completions(editor, typed, ())
            assert offered, typed
            typed = random.choice([*offered.values()])
