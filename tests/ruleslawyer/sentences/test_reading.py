"""What can't be read gets its place, its cause and a way forward."""

import pytest

from ruleslawyer import InputError


@pytest.mark.parametrize(
    ("sentence", "told"),
    [
        (
            "March is forbidden if the origin holds 2 units",
            'exactly 2 units" or "the origin holds at least 2',
        ),
        (
            "March is forbidden if it is Winter and the origin is ice or it is turn 3",
            "Add brackets",
        ),
        ("March is forbidden if the origin is not ice and Dirty", "read in two ways"),
        ("March is forbidden if the origin is Dirty or is not ice or Dead", "read in two ways"),
        ("March is forbidden if the origin is not ice or Dead or holds a unit", "read in two ways"),
        ("March is forbidden if the origin holds at most 2 soldiers or civilians", "two ways"),
        (
            "March is forbidden if the origin is next to at least 2 soldiers",
            "one neighbour, or all",
        ),
        ("You may Attack if it is Winter", "This doesn't apply if"),
        ("Soldiers never defect", 'The forms are "Defect is forbidden if …"'),
        ("March is forbidden if the destnation is Dirty", 'Did you mean "destination"'),
        ("March is forbidden if the origin is", 'stops too soon. Next could come: "ice"'),
        ("March is forbidden if (the origin is ice", '")"'),
        ("March is forbidden if it is Winter at all", 'stopped at "at all"'),
        ("Attack is forbidden if the destination is ice", "For Attack, the roles are the enemy"),
        ("Marsh is forbidden", 'Did you mean "March"'),
        ("March is allowed if it is Winter", "This doesn't apply if"),
        ("March is forbidden if the origin is A1", "can't name one hex"),
        ("This doesn't apply if it is Winter", "has no restriction"),
        ("Support is 1 less if the hex is starving", "itself depends on"),
        ("Support is -1", "A sign is unclear"),
        ("After March, any neighbour of the origin becomes Dirty", "makes no choices"),
        ("After March, if the origin was ice and it is Winter, it becomes Summer", "one tense"),
        ("March is forbidden if __import__('os').getcwd()", "reading stopped"),
        ("March is forbidden if " + "(" * 50 + "it is Winter" + ")" * 50, "reading stopped"),
        ("March is forbidden if it is Winter" + " and it is Winter" * 40, "120 words"),
        (".", "The forms are"),
    ],
)
def test_it_is_refused(amended, sentence, told):
    with pytest.raises(InputError) as refusal:
        amended("Support is 1", sentence)
    (problem,) = refusal.value.problems
    assert told in str(problem)
    assert problem.place.line == 7


def test_it_is_read_back_in_full(amended):
    rules = amended("if the target isn’t Dirty or ice, press-gang is banned")
    (understood,) = rules.understood.values()
    assert understood.sentence == (
        "Press Gang is forbidden if the target is not Dirty and the target is not ice."
    )


def test_a_long_sentence_of_repeated_subjects_is_read(amended):
    rules = amended("March is forbidden if the origin is ice" + " or Dirty or snow" * 20)
    assert len(rules.understood) == 1


def test_a_sentence_words_its_clause(amended):
    sentence = "March is forbidden if it is Winter"
    added = amended(sentence).clauses
    assert added["MARCH.new"].text == f"{sentence}."
    assert [id for id in added if id.startswith("MARCH.")][-1] == "MARCH.new"
    appended = amended(sentence, clause="MARCH.dead-hex").clauses["MARCH.dead-hex"].text
    assert appended.endswith(f"civilians may not. {sentence}.")
    replaced = amended(sentence, clause="MARCH.dead-hex", more='repeal = "MARCH.dead-hex"')
    assert replaced.clauses["MARCH.dead-hex"].text == f"{sentence}."
    worded = amended(sentence, more='[text]\n"MARCH.new" = "Nobody marches in Winter."')
    assert worded.clauses["MARCH.new"].text == "Nobody marches in Winter."
