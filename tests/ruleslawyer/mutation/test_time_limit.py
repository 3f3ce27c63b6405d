import time

import pytest

from ruleslawyer._support.time_limit import TimeLimitExceeded, time_limit


class SlowToDelete:
    def __del__(self):
        end = time.process_time() + 0.1
        while time.process_time() < end:
            sum(range(10_000))


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
def test_time_that_runs_out_in_a_finaliser_still_stops_the_code_and_prints_nothing():
    with pytest.raises(TimeLimitExceeded), time_limit(0.01):
        SlowToDelete()
        while True:
            pass
