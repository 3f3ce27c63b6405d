"""`--scheduler`, against a Dask cluster on loopback."""

import shutil
import socket
import sys

import pytest

import ruleslawyer
from ruleslawyer._simulation import cluster
from ruleslawyer._simulation.simulate import series_of, simulate


@pytest.fixture
def distributed():
    return pytest.importorskip("distributed", reason="needs the cluster extra, which brings Dask")


@pytest.mark.slow
def test_a_worker_lost_midway_changes_nothing(race, distributed):
    # Slow enough that there is work left when the worker goes.
    with (race / "rules/race/strategy.py").open("a") as code:
        code.write("    def __init__(self): __import__('time').sleep(0.01)\n")
    rules = ruleslawyer.load("race", with_=["loaded.toml"])
    series = series_of(rules, 60, 3, "random", [])
    expected = simulate(rules, series, cluster.local(1, lambda *_: None))
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
        local_directory=race / "scratch",
    ) as local:
        victim, unfinished = next(iter(local.workers.values())), []

        def progress(stage, done, total):
            if done == 0:
                shutil.rmtree(race / "spec")  # workers mustn't need this machine's files
            if done == 10:
                unfinished.extend(t for t in [*local.scheduler.tasks.values()] if not t.who_has)
                local.sync(victim.process.process.kill)

        with cluster.cluster(local.scheduler_address, progress) as executor:
            assert simulate(rules, series, executor) == expected
    assert unfinished


@pytest.mark.slow
def test_a_scheduler_that_does_not_answer(race, cli, distributed, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECTING_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        status, _, err = cli(f"simulate race --scheduler tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert status == 2 and "There is no Dask scheduler" in err


def test_without_dask(race, cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    status, _, err = cli("simulate race --scheduler unused")
    assert status == 2 and "dask[distributed]" in err
