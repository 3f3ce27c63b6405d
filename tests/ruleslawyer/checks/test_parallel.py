"""Work that is spread over the cores gives what it gives on one."""

import multiprocessing
import os
import signal

import pytest

from ruleslawyer._support.parallel import CAN_FORK, RunOptions, Work

pytestmark = pytest.mark.skipif(not CAN_FORK, reason="everything runs on the spot")
TWO = RunOptions(jobs=2)


def test_an_error_in_work_done_meanwhile_reaches_the_caller():
    with TWO.meanwhile(lambda: 1 // 0) as result, pytest.raises(ZeroDivisionError):
        result()


def test_results_come_in_order_whichever_ends_first():
    third_ran = multiprocessing.Event()
    works = [
        Work("slow", 1, lambda _: third_ran.wait(30) and "slow"),
        Work("twin", 1, lambda _: "quick"),
        Work("twin", 1, lambda _: third_ran.set() or "last"),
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

    found = TWO.side_by_side(
        [Work("long", 1, processes), Work("short", 1, lambda _: may_end.wait(30))]
    )
    assert found == [[True, True, False, False, False], True]


def test_an_error_in_one_work_reaches_the_caller_and_stops_the_others():
    works = [Work("faulty", 1, lambda _: 1 // 0), Work("endless", 2, lambda _: signal.pause())]
    with pytest.raises(ZeroDivisionError):
        TWO.side_by_side(works)
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("jobs", [1, 2])
def test_of_two_errors_the_first_in_order_is_raised(jobs):
    works = [Work(str(n), n, lambda _, n=n: {}[n]) for n in range(3)]
    with pytest.raises(KeyError, match="0"):
        RunOptions(jobs).side_by_side(works)


def test_an_error_after_a_stage_is_met_again_once_every_worker_has_ended():
    def faulty(options):
        return {}[sum(options.map("stage", abs, [3, 4]))]

    with pytest.raises(KeyError, match="7"):
        TWO.side_by_side([Work("sound", 1, lambda _: None), Work("faulty", 1, faulty)])


@pytest.mark.slow
def test_games_that_are_checked_side_by_side_give_the_same_report(campsite):
    for path in [*campsite.root.glob("*/campsite/**/*.*")]:
        if path.suffix != ".lock":
            name = path.relative_to(campsite.root).as_posix().replace("campsite", "bivouac")
            text = path.read_text().replace("campsite", "bivouac")
            campsite.write(name, text.replace("Then it is Green's turn", "Then the game is over"))
    one, two = (campsite.run("check", "--no-cache", "--jobs", n) for n in "12")
    reports = ([x for x in each.output.splitlines() if x[:1] != "…"] for each in (one, two))
    assert next(reports) == next(reports)
    assert (two.status, "campsite: passed" in two, "bivouac: FAILED" in two) == (1, True, True)
