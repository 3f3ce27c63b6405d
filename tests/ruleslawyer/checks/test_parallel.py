"""Work that is spread over the cores gives what it gives on one."""

import multiprocessing
import os
import signal

import pytest

from ruleslawyer._support.parallel import RunOptions

TWO = RunOptions(jobs=2)


def test_an_error_in_work_done_meanwhile_reaches_the_caller():
    with TWO.meanwhile(lambda: 1 // 0) as result, pytest.raises(ZeroDivisionError):
        result()


def test_results_come_in_order_whichever_ends_first():
    third_ran = multiprocessing.Event()
    works = [
        ("slow", lambda _: third_ran.wait(30) and "slow"),
        ("twin", lambda _: "quick"),
        ("twin", lambda _: third_ran.set() or "last"),
    ]
    assert TWO.side_by_side(works) == ["slow", "quick", "last"]


def test_work_keeps_to_one_core_until_the_other_has_ended():
    may_end = multiprocessing.Event()

    def processes(options):
        def where(n):
            if n == 1:
                may_end.set()
                while options.sharing() > 1:
                    pass
            return os.getpid()

        return [each == os.getpid() for each in options.map("stage", where, range(5))]

    found = TWO.side_by_side([("long", processes), ("short", lambda _: may_end.wait(30))])
    assert found == [[True, True, False, False, False], True]


def test_an_error_in_one_work_reaches_the_caller_and_stops_the_others():
    with pytest.raises(ZeroDivisionError):
        TWO.side_by_side([("endless", lambda _: signal.pause()), ("faulty", lambda _: 1 // 0)])
    assert not multiprocessing.active_children()


@pytest.mark.slow
def test_games_that_are_checked_side_by_side_give_the_same_report(campsite):
    assert campsite.run("new", "bivouac").status == 0
    campsite.write(
        "features/bivouac/wrong.feature",
        "Feature: Wrong\n  Scenario: Over at once\n"
        "    Given the standard setup\n    Then the game is over\n",
    )
    one, two = (campsite.run("check", "--no-cache", "--jobs", n) for n in "12")
    assert (two.status, two.output) == (one.status, one.output)
    assert (two.status, "campsite: passed" in two, "bivouac: passed" in two) == (1, True, False)
