"""`diff` compares with what the game was, or else says that it can't."""

import shutil
from pathlib import Path

import pytest

BIGGER = "rules/camp/play.py", "rectangle(3, 3)", "rectangle(3, 4)"
FLAG, CANNOT = "Behaviour changed without its text or an erratum", "can't be compared"
AREAS = "spec", "features", "errata", "rules"


def diff(project, revision="main"):
    return project.run("diff", revision, "--jobs", "1")


def flags_a_bigger_board(project, revision="main"):
    project.edit(*BIGGER)
    done = diff(project, revision)
    return done.status == 1 and FLAG in done.text


def add_game(name):
    Path(f"spec/{name}").mkdir(parents=True)
    Path(f"spec/{name}/game.toml").write_text('title = "Snap"')
    Path(f"spec/{name}/01.md").write_text("# Snap\n## SNAP.call: Call\nShout.\n*Source: Lore.*")


def make_repository(project, folder):
    project.git("-C", folder, "init")
    project.git("-C", folder, "add", ".")
    project.git("-C", folder, "commit", "--message=Begin")


@pytest.fixture
def with_submodule(project):
    project.git("rm", "-r", "--cached", "spec")
    make_repository(project, "spec")
    project.git("submodule", "add", "./spec", "spec")
    project.commit()
    return project


def test_it_works_from_a_folder_inside_the_project(project, monkeypatch):
    project.edit(*BIGGER)
    monkeypatch.chdir("spec/camp")
    assert FLAG in diff(project).text


@pytest.mark.slow
def test_a_shallow_clone_is_told_to_fetch(project, monkeypatch):
    project.git("switch", "--create", "mine")
    project.edit(*BIGGER)
    project.commit()
    project.git("clone", "--depth=1", "--no-single-branch", Path.cwd().as_uri(), "../clone")
    monkeypatch.chdir("../clone")
    done = diff(project, "origin/main")
    assert (done.status, "Fetch the history" in done.err) == (2, True)
    assert diff(project, "HEAD").status == 0
    project.git("fetch", "--unshallow")
    assert FLAG in diff(project, "origin/main").text


def test_branches_with_nothing_in_common_are_not_compared(project):
    project.git("checkout", "--orphan", "mine")
    project.git("commit", "--message=Begin again")
    done = diff(project)
    assert (done.status, "no commit in common" in done.err) == (2, True)


@pytest.mark.slow
def test_a_submodule_is_compared_as_it_was(with_submodule):
    assert flags_a_bigger_board(with_submodule)
    with_submodule.edit("spec/camp/01-rules.md", "three hexes", "four hexes")
    done = diff(with_submodule)
    assert (done.status, "[-three-] {+four+}" in done.text) == (0, True)


def test_a_submodule_without_its_history_is_not_a_new_game(with_submodule):
    shutil.rmtree("spec/.git")
    done = diff(with_submodule)
    assert (done.status, CANNOT in done.err) == (2, True)


@pytest.mark.parametrize("area", ["spec", "rules"])
@pytest.mark.parametrize("how", ["ignored", "a repository of its own"])
def test_a_folder_that_git_does_not_track_is_not_new(project, area, how):
    project.git("rm", "-r", "--cached", area)
    project.git("commit", "--message=Forget")
    if how == "ignored":
        Path(".gitignore").write_text(f"/{area}\n")
    else:
        make_repository(project, area)
    done = diff(project)
    assert (done.status, CANNOT in done.text) == (1, True)


@pytest.mark.parametrize("area", ["spec", "rules/camp"])
@pytest.mark.slow
def test_a_link_is_followed_within_the_commit(project, area):
    Path(area).rename("kept")
    Path(area).symlink_to(Path("kept").resolve())
    project.commit()
    assert flags_a_bigger_board(project)


def test_a_link_out_of_the_repository_is_not_compared_with_itself(project):
    Path("rules").symlink_to(Path("rules").rename("../rules").resolve())
    project.commit()
    done = diff(project)
    assert (done.status, CANNOT in done.err) == (2, True)


@pytest.mark.slow
def test_a_project_that_has_moved_is_followed(project, monkeypatch):
    Path("games/camp").mkdir(parents=True)
    project.git("mv", *AREAS, "games/camp")
    monkeypatch.chdir("games/camp")
    assert diff(project).status == 0
    assert flags_a_bigger_board(project)


def test_a_renamed_game_is_not_new(project):
    project.run("new", "tents")
    for area in AREAS:
        shutil.rmtree(area)
        Path("tents", area).rename(area)
    done = diff(project)
    assert (done.status, "tents seems to be camp, renamed" in done.text) == (1, True)


def test_games_come_and_go(project):
    for area in AREAS:
        shutil.rmtree(area)
    add_game("snap")
    done = diff(project)
    assert (done.status, "the game is new snap: passed" in done.text) == (0, True)
    assert "the game has been removed" in done.text


def test_a_copy_of_a_game_that_stays_is_new(project, monkeypatch):
    project.run("new", "camp")
    monkeypatch.chdir("camp")
    done = diff(project)
    assert (done.status, "the game is new" in done.text) == (0, True)


def test_the_variables_of_a_hook_do_not_mislead_it(project, monkeypatch):
    shutil.rmtree(".git")
    make_repository(project, "..")
    project.git("worktree", "add", "../tree")
    monkeypatch.setenv("GIT_DIR", str(Path("../.git/worktrees/tree").resolve()))
    monkeypatch.setenv("GIT_INDEX_FILE", str(Path("../.git/worktrees/tree/index").resolve()))
    monkeypatch.chdir("../tree/camp")
    assert flags_a_bigger_board(project, "HEAD")


def test_a_repository_may_be_kept_apart_from_its_files(project, monkeypatch):
    monkeypatch.setenv("GIT_DIR", str(Path(".git").rename("../store")))
    monkeypatch.setenv("GIT_WORK_TREE", ".")
    assert flags_a_bigger_board(project)
