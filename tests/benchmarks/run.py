"""Measures each piece of work beside its peer, in CPU time. Name some rows to run only those."""

import os
import platform
import re
import resource
import subprocess
import sys
import time
from contextlib import contextmanager
from importlib.metadata import PackageNotFoundError, version
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import ruleslawyer
from ruleslawyer._play.random_games import RandomGames
from ruleslawyer._support.limits import LONGEST_GAME

HERE = Path(__file__).resolve().parent
ROOT, PEERS = HERE.parents[1], HERE / "peers"
FEATURES = ROOT / "features" / "meltwater"
ROUNDS = 3  # ours and the peer's take turns, so that both meet the same load
CROSSHAIR_SECONDS, RELEASE = 120, "77beff4"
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


def rate(play_game):
    """Decisions a second. `play_game` takes a seed, and returns how many it made."""
    start, made = time.process_time(), 0
    for seed in count():
        made += play_game(seed)
        if (seconds := time.process_time() - start) > 1:
            return made / seconds


def compiled_game(game, project=ROOT, lists_all=True):
    """A kind at random, and then a move of that kind."""
    rules = ruleslawyer.load(game, project=project)
    games = RandomGames(rules)
    starts = [games.start(rules, s) for s in rules.setups.values()]
    appeal = {kind: 1 for kind in rules.kinds if not kind.resigns}

    def play_game(seed):
        start = starts[seed % len(starts)]
        start.engine.load(rules, start.encoded)
        start.engine.play(seed, appeal, LONGEST_GAME, lists_all=lists_all)
        return start.engine.length

    return play_game


def openspiel_game(name, in_python=True):
    import pyspiel

    game, random = pyspiel.load_game(name), Random(0)
    bots = [pyspiel.make_uniform_random_bot(n, n) for n in range(game.num_players())]

    def play_game(seed):
        state = game.new_initial_state()
        if not in_python:
            pyspiel.evaluate_bots(state, bots, seed)
        while not state.is_terminal():
            state.apply_action(random.choice(state.legal_actions()))
        return state.move_number()

    return play_game


def rates(*games):
    rounds = [[*map(rate, games)] for _ in range(ROUNDS)]
    return map(median, zip(*rounds, strict=True))


def beside(work, ours, theirs, target):
    figure = f"{ours:,.0f} and {theirs:,.0f}: {ours / theirs:.1f}×"
    report(work, figure, f"{target}×", ours >= target * theirs)


@contextmanager
def release():
    """Its files, from this repository's history."""
    with TemporaryDirectory() as folder:
        archive = subprocess.run(
            ["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True
        )
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield Path(folder)


def play():
    """Random play, listing every legal move: our decisions a second, and the peer's"""
    peer = named("open_spiel")
    lazily = compiled_game("meltwater", lists_all=False)
    ours, usual, hive = rates(compiled_game("meltwater"), lazily, openspiel_game("hive"))
    beside(f"Meltwater; Hive in {peer}", ours, hive, 15)
    report("Meltwater, listing one kind, as commands do", f"{usual:,.0f}")
    for game, theirs in ("morris", "nine_mens_morris"), ("hearts", "hearts"):
        ours, usual, driven, native = rates(
            compiled_game(game, ROOT / "examples" / game),
            compiled_game(game, ROOT / "examples" / game, lists_all=False),
            openspiel_game(theirs),
            openspiel_game(theirs, in_python=False),
        )
        beside(f"{game}; OpenSpiel's, from Python", ours, driven, 2)
        report(f"{game}, listing one kind; OpenSpiel's C++ bots", f"{usual:,.0f} and {native:,.0f}")
    with release() as old:
        for game in ("meltwater", "meltdown-2020", "the-melt", "misty-waters"):
            then = timed(PEERS / "release_play.py", game, old, PYTHONPATH=str(old / "rules"))
            beside(f"{game}; the release", *rates(compiled_game(game)), float(then.output), 20)


def simulate():
    """`simulate meltwater --players random --games 2000`"""
    line = ["-m", "ruleslawyer", "simulate", "meltwater", "--players", "random", "--games", 2000]
    with release() as old:
        theirs = timed(*line, "-j1", "--project", old, PYTHONPATH=str(old / "rules")).cpu
    ours = timed(*line, "-j1").cpu
    figure = f"{ours:.1f} s and {theirs:.0f} s: {theirs / ours:.1f}×"
    report("ours; the release", figure, "15×", theirs >= 15 * ours)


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
    for peer, cpu in zip(list(runners)[1:], theirs, strict=True):
        report(peer, f"{cpu:.2f} s, {cpu / ours:.1f}× ours")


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
        for work, target in ("with no cache", 120), ("when nothing changed", 10):
            run = timed("-m", "ruleslawyer", "check", "--jobs", 2, RULESLAWYER_CACHE=cache)
            report(
                work, f"{run.wall:.1f} s ({run.cpu:.1f} s CPU)", f"{target} s", run.wall < target
            )
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
    report("the largest process so far", f"{megabytes} MB", "500 MB", megabytes <= 500)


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


def workbench():
    """The workbench in Chromium, beside the commands that give the same answers. In wall time"""
    import workbench as bench

    sentences = [f"Threaten is forbidden if the target is {x}" for x in ("ice", "snow", "Dirty")]
    with TemporaryDirectory() as folder, bench.opened(folder) as (browser, games):
        for game in ("meltwater", "meltdown-2020", "the-melt", "misty-waters"):
            seconds = sorted(bench.clicks(browser, games, game))
            most = seconds[len(seconds) * 19 // 20]
            figure = f"{1000 * median(seconds):.0f} ms; 95% in {1000 * most:.0f} ms"
            report(f"{game}: a click on the table", figure, "150 ms", most < 0.15)
        (record := Path(folder) / "start.txt").write_text("# game: meltwater\nthe summer setup")
        report(
            "`ask`, for Meltwater's moves",
            f"{timed('-m', 'ruleslawyer', 'ask', record).wall:.1f} s",
        )
        first, *seconds = bench.verdicts(browser, games, "SUPPORT.snow", "[type=number]", "4351")
        report("the first verdict, with an empty cache", f"{first:.1f} s")
        seconds += bench.verdicts(browser, games, "THREATEN.victim", "[data-completed]", sentences)
        figure = f"{median(seconds):.1f} s; at most {max(seconds):.1f} s"
        report("a later Meltwater draft, to its witness", figure, "2 s", max(seconds) < 2)
    with TemporaryDirectory() as folder:
        shown = [judged(folder, "meltwater", "SUPPORT.snow", f"snow_support = {n}") for n in "43"]
        report("`errata`, likewise", f"{shown[1][0]:.1f} s")


def startup():
    """Starting up"""
    rounds = [(timed("-m", "ruleslawyer", "--help"), timed("-c", "")) for _ in range(3 * ROUNDS)]
    ours, bare = (median(each.cpu for each in runs) for runs in zip(*rounds, strict=True))
    report("ruleslawyer --help", f"{ours:.3f} s", "0.2 s", ours < 0.2)
    report("Python alone", f"{bare:.3f} s")


ROWS = {
    "play": play,
    "simulate": simulate,
    "scenarios": scenarios,
    "proof": proof,
    "check": check,
    "errata": errata,
    "workbench": workbench,
    "help": startup,
}

if __name__ == "__main__":
    if set(sys.argv[1:]) - ROWS.keys():
        sys.exit(f"{__doc__} The rows are: {' '.join(ROWS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in sys.argv[1:] or ROWS:
        print(ROWS[name].__doc__, flush=True)
        ROWS[name]()
