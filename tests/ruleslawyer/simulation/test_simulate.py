"""`simulate`, against a coin race: with heads at odds p, Player 1 wins 1 / (2 - p) of games."""

import csv
import json
import tracemalloc
from xml.etree import ElementTree

import pytest

import ruleslawyer
from ruleslawyer._engine.project import games
from ruleslawyer._play.random_games import RandomGames
from ruleslawyer._reports.bar_chart import ranking_chart as chart
from ruleslawyer._simulation import batches, cluster, playing
from ruleslawyer._simulation.ranking import stored
from ruleslawyer._simulation.simulate import series_of, simulate


def holds(figure, truth):
    return figure["low"] <= truth <= figure["high"]


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(("players", "p"), [("sensible", 1 / 2), ("random", 1 / 4)])
def test_wins_and_length_agree_with_the_arithmetic(race, figures, players, p):
    found = figures(f"race --games 800 --players {players}")
    assert holds(found["wins", "Player 1", ""], 1 / (2 - p))
    assert holds(found["length", "mean", ""], 1 / p)
    assert found["wins", "Player 1", ""]["count"] + found["wins", "Player 2", ""]["count"] == 800


def test_the_sensible_player_takes_each_seat_in_turn(race, figures):
    found = figures("race --games 800 --players mixed")
    assert holds(found["wins", "the sensible player", ""], (0.8 + 0.6) / 2)


def test_a_loaded_coin_shifts_wins_and_length(race, figures):
    found = figures("race --games 600 --players sensible --with loaded.toml")
    wins, length = found["wins", "Player 1", "shift"], found["length", "mean", "shift"]
    assert holds(wins, 4 / 5 - 2 / 3) and not wins["noise"]
    assert holds(length, 4 / 3 - 2) and not length["noise"]
    assert found["arises", "", ""]["count"] == 600
    assert wins["count"] < 600 * 0.3  # unpaired games would disagree 40% of the time


def test_compiled_play_goes_by_the_weights(race, figures):
    found = figures("race --games 2000 --players random --with loaded.toml")
    assert holds(found["wins", "Player 1", "amended"], 1 / (2 - 3 / 8))
    assert holds(found["length", "mean", "amended"], 8 / 3)


def test_an_erratum_that_changes_nothing_changes_no_game(race, figures, cli):
    found = figures("race --with same.toml")
    assert found["arises", "", ""]["count"] == found["length", "mean", "shift"]["count"] == 0
    assert "No shift can be told from noise" in cli("simulate race -j1 --with same.toml")[1]


def test_an_option_that_is_not_taken_disturbs_no_other_choice(race):
    def record(**readings):
        rules = ruleslawyer.load("race", readings=readings)
        series = series_of(rules, 50, 0, "random", [])
        games = RandomGames(rules)
        return [playing.SimulatedGame(rules, series, n, games).record for n in range(1, 51)]

    pairs = zip(record(), record(always="B"), strict=True)
    unrested = [(one, other) for one, other in pairs if "rests" not in " ".join(one.moves)]
    assert unrested and all(one == other for one, other in unrested)


def test_clauses_are_credited_with_what_they_decide(race, figures):
    found = figures("race --players sensible")
    assert (
        found["forbids", "RACE.turn", ""]["value"] == found["acts", "RACE.toss", ""]["value"] == 1
    )
    assert (
        found["forbids", "RACE.idle", ""]["count"] == found["acts", "RACE.rest", ""]["count"] == 0
    )


@pytest.mark.slow
def test_results_depend_on_the_seed_and_not_on_the_workers(race, cli, monkeypatch):
    line = "simulate race --games 60 --with loaded.toml --format json"
    alone = cli(f"{line} -j1")[1]
    monkeypatch.setattr(batches, "BATCHES", 7)
    assert cli(f"{line} -j3")[1] == alone
    other = json.loads(cli(f"{line} -j1 --seed 1")[1])
    assert other["results"][0]["figures"] != json.loads(alone)["results"][0]["figures"]


@pytest.mark.slow
def test_memory_stays_flat(race, monkeypatch):
    monkeypatch.setattr(batches, "BATCHES", 4)
    rules, peaks = ruleslawyer.load("race"), []
    for number in (900, 150, 900):  # the first fills the caches
        tracemalloc.start()
        simulate(
            rules, series_of(rules, number, 0, "sensible", []), cluster.local(1, lambda *_: None)
        )
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] - peaks[1] < 200 * (900 - 150)  # bytes; a game that was kept would take more


def test_questions_are_ranked_by_how_often_they_arise(race, figures):
    found = figures("race --games 400 --rank")
    assert [slug for measure, slug, _ in found if measure == "question"] == [
        "always",
        "late",
        "never",
    ]
    assert [found["question", slug, ""]["value"] for slug in ("always", "never")] == [1, 0]
    assert holds(found["question", "late", ""], 1 / 2)
    assert found["moves before", "late", ""]["value"] == 2


def test_bookkeeping_that_no_player_sees_counts_once_it_matters(race, figures):
    with (race / "errata/race/questions/never-B.py").open("a") as code:
        code.write("\n@replaces(never_bites)\ndef tired(s): return s.tosses == 0")
    assert holds(
        figures("race --games 400 --reading never=B --players sensible")["arises", "", ""], 0.5
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "stale"),
    [
        ("rules/race/__init__.py", "class State", "# A comment.\nclass State", False),
        ("spec/race/01-race.md", "Text.", "Other words.", False),
        ("rules/race/__init__.py", ">= TARGET", "> TARGET", True),
        ("rules/race/strategy.py", "return game.position.tossing", "return 0", True),
        ("spec/race/game.toml", "value = 1", "value = 2", True),
        ("errata/race/questions/late-B.py", "< 2", "< 3", True),
    ],
)
def test_a_stored_ranking_goes_stale_when_play_may_change(race, cli, file, old, new, stale):
    assert stored(ruleslawyer.load("race").book) is None
    assert cli("simulate race -j1 --games 5 --seed 7 --rank --store")[0] == 0
    edit(race / file, old, new)
    found = stored(ruleslawyer.load("race").book)
    assert found.stale == stale
    drawn = ElementTree.fromstring(chart(found.ranking))
    assert "5 games with sensible players, seed 7" in drawn.get("aria-label")
    assert len(drawn.findall("{*}rect")) == 3


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 1}', '{"format": 99}'])
def test_a_damaged_or_newer_ranking_is_refused(race, text):
    (race / "errata/race/questions/ranking.json").write_text(text)
    with pytest.raises(ruleslawyer.InputError, match=r"ranking\.json"):
        stored(ruleslawyer.load("race").book)


def test_csv_keeps_text_as_text(race, cli):
    rows = list(csv.DictReader(cli("simulate race -j1 --games 5 --format csv")[1].splitlines()))
    assert {row["players"] for row in rows} == {"random", "sensible"}
    assert {row["subject"] for row in rows if row["measure"] == "ending"} == {"'=the <target>"}


def test_a_saved_game_is_the_one_that_was_counted(race, cli, figures):
    longest = figures("race --players sensible")["length", "longest", ""]
    save = f"simulate race --save game.txt --number {longest['first_game']}"
    assert cli(save)[0] == 0
    assert (race / "game.txt").read_text().count("tosses") == longest["value"]
    assert cli(save)[0] == 2 and cli(f"{save} --force")[0] == 0


@pytest.mark.parametrize("game", games())
@pytest.mark.slow
def test_replay_accepts_a_saved_game(game, cli, tmp_path):
    assert cli(f"simulate {game} --players mixed --save {tmp_path}/game.txt")[0] == 0
    status, out, _ = cli(f"replay {tmp_path}/game.txt --format json")
    assert status == 0 and json.loads(out)["results"]["over"]


@pytest.mark.slow
def test_meltwaters_sensible_player_wins_and_stand_ins_are_owned_up_to(cli, monkeypatch):
    monkeypatch.setattr(batches, "CLAUSE_GAMES", 0)
    out = cli("simulate meltwater -j1 --games 4 --players mixed")[1]
    assert "100.0%" in next(line for line in out.splitlines() if "setups: the sensible" in line)
    assert "stand-in data (map and cards)" in out


def test_a_dead_end_fails_and_an_endless_game_is_cut_short(race, cli, monkeypatch):
    monkeypatch.setattr("ruleslawyer._support.limits.LONGEST_GAME", 30)
    edit(race / "spec/race/game.toml", "heads = { value = 1", "heads = { value = 0")
    status, out, _ = cli("simulate race -j1 --games 2")
    assert status == 0 and "unfinished after" in out
    edit(race / "rules/race/__init__.py", "return s.tossing", "return False")
    status, out, _ = cli("simulate race -j1 --games 2")
    assert status == 1 and "--number 1" in out


def test_a_game_without_a_strategy_is_played_at_random(race, cli):
    (race / "rules/race/strategy.py").unlink()
    status, out, _ = cli("simulate race -j1 --games 5")
    assert status == 0 and "Wins aren't counted" in out and "sensible" not in out
    status, _, err = cli("simulate race --players sensible")
    assert status == 2 and "has no sensible player" in err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--setup levl", "Did you mean level?"),
        ("--store", "--store goes with --rank"),
        ("--number 2", "--number goes with --save"),
        ("--rank --store --reading late=B", "today's rules"),
    ],
)
def test_bad_usage_is_explained(race, cli, flags, message):
    status, _, err = cli(f"simulate race {flags}")
    assert status == 2 and message in err


def test_a_move_with_no_decider_is_a_last_resort(race, figures):
    with (race / "rules/race/strategy.py").open("a") as code:
        code.write("    def decider(self, game, move):\n")
        code.write("        return None if 'rests' in str(move) else move.player\n")
    assert figures("race --players random")["acts", "RACE.rest", ""]["count"] == 0
    edit(race / "rules/race/strategy.py", "'rests'", "'Player'")
    assert figures("race --players random")["acts", "RACE.rest", ""]["count"] > 0


def test_a_sensible_player_who_goes_in_circles_breaks_out(race, figures):
    edit(race / "rules/race/__init__.py", "def rest(s): next_turn(s)", "def rest(s): pass")
    edit(race / "rules/race/strategy.py", "return game", "return not game")
    assert figures("race --players sensible --games 5")["ending", "=the <target>", ""]["value"] == 1


def test_only_code_that_play_uses_makes_a_ranking_stale(race, cli):
    for name in ("used", "unused"):
        (race / f"rules/race/{name}.py").write_text("NUMBER = 1")
    edit(race / "rules/race/strategy.py", "class Eager", "from .used import NUMBER\nclass Eager")
    edit(race / "rules/race/strategy.py", "return game.position", "return NUMBER * game.position")
    cli("simulate race -j1 --games 1 --rank --store")
    for name, stale in ("unused", False), ("used", True):
        edit(race / f"rules/race/{name}.py", "1", "2")
        assert stored(ruleslawyer.load("race").book).stale == stale
