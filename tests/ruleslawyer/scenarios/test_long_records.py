import tracemalloc
from pathlib import Path

import pytest

from ruleslawyer._formats.records import read_record
from ruleslawyer._scenarios.referee import referee

WAITING = """
class Wait(Move, clause="TURN.alternate", says="everyone waits"):
    pass

@effect("TURN.alternate", Wait)
def wait(s: State) -> None:
    pass
"""


@pytest.fixture
def refereed(campsite):
    campsite.edit("rules/campsite/play.py", "import Board,", "import Move, Board,")
    campsite.append("rules/campsite/play.py", WAITING)
    rules = campsite.load()
    return lambda text: referee(rules, read_record(Path(campsite.write("game.txt", text))))


@pytest.mark.slow
def test_memory_grows_in_step_with_the_record(refereed):
    def peak(moves):
        tracemalloc.start()
        try:
            assert refereed("the standard setup\n" + "everyone waits\n" * moves)[0].passed
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    assert peak(1_600) < 5 * peak(400)


def test_each_frame_still_has_the_moves_that_led_to_it(refereed):
    _, frames = refereed(
        "the standard setup\nGreen pitches a tent in A1\n" + "everyone waits\n" * 2
    )
    whole = frames[-1].game.record
    assert [(*each.game.record,) for each in frames] == [whole[:n] for n in range(4)]
    assert (frames[1].game.record[-1], frames[2].game.record[1:]) == (whole[0], whole[1:2])
