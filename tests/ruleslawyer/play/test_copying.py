from ruleslawyer import Position


def test_a_copy_shares_no_list_with_its_original():
    class Hands(Position):
        hands: dict[str, list[int]] = {"north": []}  # noqa: RUF012

    original = Hands()
    original.copy().hands["north"].append(1)
    assert original.hands == Hands().hands == {"north": []}
