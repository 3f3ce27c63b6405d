"""Measures each piece of work beside its peer, in CPU time. Name some rows to run only those."""

import os
import platform
import re
import resource
import subprocess
import sys
import time
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import ruleslawyer

HERE = Path(__file__).resolve().parent
ROOT, PEERS = HERE.parents[1], HERE / "peers"
FEATURES = ROOT / "features" / "meltwater"
ROUNDS = 3  # ours and the peer's take turns, so that both meet the same load
CROSSHAIR_SECONDS = 120
#: A game, an earlier draft, the draft to time, and the seconds allowed to its witness and its end.
DRAFTS = [
    ("meltwater", ("SUPPORT.ice", "ice_support = 4"), ("SUPPORT.snow", "snow_support = 3"), (2, 6)),
    (
        "misty-waters",
        ("BUILDING.build", "fort_price = 8"),
        ("DRAFT.hand-limit", "hand_limit = 8"),
        (5, 20),
    ),
]


class Timed(NamedTuple):
    cpu: float
    wall: float
    output: str


def timed(*arguments, statuses=(0,), **environment):
    """Runs Python afresh. The CPU time includes any processes that it starts."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    after, wall = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter() - start
    if done.returncode not in statuses:
        sys.exit(f"{done.args} failed:\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
    cpu = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return Timed(cpu, wall, done.stdout)


def named(peer):
    try:
        return f"{peer} {version(peer)}"
    except PackageNotFoundError:
        sys.exit(f"{peer} is missing. Install the peers with: pip install -e '.[bench]'")


def report(work, figure, target="", met=None):
    verdict = f"target {target}: {'met' if met else 'MISSED'}" if target else ""
    print(f"  {work:<48}{figure:<40}{verdict}".rstrip(), flush=True)


def play():
    """Random play with full legal-move lists"""
    peer = named("open_spiel")
    import pyspiel

    rules, hive = ruleslawyer.load("meltwater", project=ROOT), pyspiel.load_game("hive")

    def meltwater_game(random):
        s = random.choice(list(rules.setups.values()))
        while not s.over:
            moves = rules.moves(s)
            while (move := random.choice(moves)).resigns:
                pass
            s = rules.after(s, move)
            yield len(moves)

    def hive_game(random):
        state = hive.new_initial_state()
        while not state.is_terminal():
            moves = state.legal_actions()
            state.apply_action(random.choice(moves))
            yield len(moves)

    def speed(game, games):
        random, start = Random(0), time.process_time()
        lengths = [length for _ in range(games) for length in game(random)]
        return len(lengths) / (time.process_time() - start), sum(lengths) / len(lengths)

    rounds = [(speed(meltwater_game, 40), speed(hive_game, 20)) for _ in range(ROUNDS)]
    ours, theirs = (sorted(each)[ROUNDS // 2] for each in zip(*rounds, strict=True))
    for work, (rate, moves) in ("Meltwater", ours), (f"Hive, {peer}", theirs):
        report(work, f"{rate:,.0f} decisions/s, of {moves:.0f} moves")
    report("ours over the peer's", f"{ours[0] / theirs[0]:.2f}×", "2×", ours[0] >= 2 * theirs[0])


def scenarios():
    """Meltwater's scenarios: the same files and steps, from a cold start"""
    with TemporaryDirectory() as folder:
        # behave wants its steps beside the features.
        for path in (*FEATURES.iterdir(), PEERS / "steps"):
            (Path(folder) / path.name).symlink_to(path)
        runners = {
            "ruleslawyer run": ["ruleslawyer", "run", "--game", "meltwater"],
            named("behave"): ["behave", "--format", "null", folder],
            named("pytest-bdd"): ["pytest", "-q", "-p", "no:cacheprovider", PEERS / "bdd.py"],
        }
        rounds = [[timed("-m", *line) for line in runners.values()] for _ in range(ROUNDS)]
    passed = {re.search(r"(\d+) (scenarios )?passed", each.output)[1] for each in rounds[0]}
    if len(passed) != 1:
        sys.exit(f"The runners passed different numbers of scenarios: {passed}.")
    ours, *theirs = (median(each.cpu for each in runs) for runs in zip(*rounds, strict=True))
    report("ruleslawyer run", f"{ours:.2f} s for {passed.pop()} scenarios")
    for peer, cpu, target in zip(list(runners)[1:], theirs, (3, 8), strict=True):
        report(peer, f"{cpu:.2f} s, {cpu / ours:.1f}× ours", f"{target}×", cpu >= target * ours)


def proof():
    """single-faction for March"""
    peer = named("crosshair-tool")
    ours = median(float(timed(HERE / "one_proof.py").output) for _ in range(ROUNDS))
    report("ours, on every board", f"proved in {ours:.2f} s", "0.5 s", ours < 0.5)
    cap = f"--per_condition_timeout={CROSSHAIR_SECONDS}"
    flags = ["--analysis_kind=PEP316", "--report_all", cap]
    theirs = timed("-m", "crosshair", "check", *flags, PEERS / "contract.py", statuses=(0, 1))
    verdict = theirs.output.strip().rpartition(": ")[2].rstrip(".")
    report(f"{peer}, on 7 hexes", f'"{verdict}" after {theirs.cpu:.0f} s')


def check():
    """`check` of every game on two cores. These targets are in wall time"""
    with TemporaryDirectory() as cache:
        for work, target in ("with no cache", 240), ("when nothing changed", 10):
            run = timed("-m", "ruleslawyer", "check", "--jobs", 2, RULESLAWYER_CACHE=cache)
            report(
                work, f"{run.wall:.1f} s ({run.cpu:.1f} s CPU)", f"{target} s", run.wall < target
            )


def errata():
    """`errata` on two cores, after one run of another draft. These targets are in wall time"""
    for game, earlier, draft, (to_witness, to_finish) in DRAFTS:
        with TemporaryDirectory() as folder:
            judged(folder, game, *earlier)
            shown, done = judged(folder, game, *draft)
            _, again = judged(folder, game, *draft)
        for work, seconds, target in (
            ("verdict and witness", shown, to_witness),
            ("complete", done, to_finish),
            ("unchanged draft", again, 1),
        ):
            report(f"{game}: {work}", f"{seconds:.1f} s", f"{target} s", seconds < target)


def judged(folder, game, clause, setting):
    """The seconds until a draft's witness is printed, and until the command ends."""
    path = Path(folder) / "draft.toml"
    head = f'game = "{game}"\ntitle = "A draft"\nkind = "change"\nclauses = ["{clause}"]'
    path.write_text(f"{head}\n[set]\n{setting}\n", "utf-8")
    command = [sys.executable, "-m", "ruleslawyer", "errata", game, path, "--jobs", "2"]
    environment = os.environ | {"RULESLAWYER_CACHE": str(Path(folder) / "cache")}
    start, pipes = time.perf_counter(), {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, cwd=ROOT, env=environment, text=True, **pipes) as process:
        lines = [(time.perf_counter() - start, line) for line in process.stdout]
    shown = [seconds for seconds, line in lines if line.lstrip().startswith("With it:")]
    if process.returncode or not shown:
        sys.exit(f"{command} failed:\n{''.join(line for _, line in lines)[-2000:]}")
    return shown[0], time.perf_counter() - start


def startup():
    """Starting up"""
    rounds = [(timed("-m", "ruleslawyer", "--help"), timed("-c", "")) for _ in range(3 * ROUNDS)]
    ours, bare = (median(each.cpu for each in runs) for runs in zip(*rounds, strict=True))
    report("ruleslawyer --help", f"{ours:.3f} s", "0.2 s", ours < 0.2)
    report("Python alone", f"{bare:.3f} s")


ROWS = {
    "play": play,
    "scenarios": scenarios,
    "proof": proof,
    "check": check,
    "errata": errata,
    "help": startup,
}

if __name__ == "__main__":
    if set(sys.argv[1:]) - ROWS.keys():
        sys.exit(f"{__doc__} The rows are: {' '.join(ROWS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in sys.argv[1:] or ROWS:
        print(ROWS[name].__doc__, flush=True)
        ROWS[name]()
