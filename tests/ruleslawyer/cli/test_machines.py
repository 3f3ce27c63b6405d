"""The command line, in a process of its own, on machines as people have them."""

import json
import os
import select
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow
COMMAND = sys.executable, "-m", "ruleslawyer"
RUN = "run --game campsite"
#: Takes away what Windows lacks, and fails on any file of ours that is opened with no encoding.
AS_ON_WINDOWS = """
import multiprocessing, os, signal, sys, warnings
for name in ("fork", "killpg", "sched_getaffinity"):
    vars(os).pop(name, None)
for name in ("setitimer", "alarm", "SIGALRM", "SIGVTALRM", "SIGHUP", "SIGKILL", "SIGPIPE"):
    delattr(signal, name)
sys.modules["resource"] = None
multiprocessing.get_all_start_methods = lambda: ["spawn"]
multiprocessing.set_start_method("spawn")
warnings.filterwarnings("error", category=EncodingWarning, module="ruleslawyer")
from ruleslawyer._cli import main
sys.exit(main())
"""


def shell(line, **environment):
    words = ["sh", "-c", f'"$@" {line}', "sh", *COMMAND]
    return subprocess.run(words, capture_output=True, env=os.environ | environment)


def test_the_c_locale_under_a_folder_with_an_accent(campsite):
    root = campsite.root / "Règles"
    root.mkdir()
    for area in ("spec", "features", "errata", "rules"):
        (campsite.root / area).rename(root / area)
    (root / "features/campsite/rules.feature").rename(root / "features/campsite/début.feature")
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = shell(f"{RUN} --project Règles --verbose", **plain)
    assert done.returncode == 0 and "Règles/features/campsite/début" in done.stdout.decode()


def test_streams_that_are_closed_or_full(campsite):
    assert (done := shell(f"{RUN} >&- <&-")).returncode == 0 and not done.stderr
    assert json.loads(shell("fuzz campsite --games 2 --format json 2>&-").stdout)["passed"]
    if os.access("/dev/full", os.W_OK):
        assert shell("show NO.such 2>/dev/full").returncode == 2


def test_without_what_windows_lacks(campsite):
    def run(line, **environment):
        words = [sys.executable, "-X", "warn_default_encoding", "-c", AS_ON_WINDOWS, *line.split()]
        return subprocess.run(words, capture_output=True, text=True, env=os.environ | environment)

    for line in ("check -j 2 --junit report.xml", "mutate campsite --sample 3 --min-score 0 -j 2"):
        assert (done := run(line)).returncode == 0, done.stderr
    campsite.write("rules/campsite/more.py", "while True: pass")
    assert "still running" in run(RUN, RULESLAWYER_RULE_SECONDS="0.2").stderr


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_workers_end_with_the_command(campsite, stop):
    waiting = "    import time\n    print('in a worker', flush=True)\n    time.sleep(60)\n"
    campsite.edit("rules/campsite/play.py", "    s.tents[at, player] += 1\n", waiting)
    with subprocess.Popen([*COMMAND, "check", "-j", "2"], stderr=subprocess.PIPE) as check:
        assert any(b"in a worker" in line for line in check.stderr)
        check.send_signal(stop)
        # The workers hold this pipe too, so it closes only when the last of them has ended.
        while select.select([check.stderr], [], [], 30)[0]:
            if not check.stderr.read1():
                return
    pytest.fail("A worker is still running.")
