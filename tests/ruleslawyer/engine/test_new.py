import errno
import re
import shutil

import pytest

from ruleslawyer._engine import new_project


def texts(folder):
    return {path: path.read_text("utf-8") for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
def test_a_new_project_passes_at_once(command, project):
    status, said = command("check")
    assert status == 0, said
    assert "My Game" in said and "5 passed" in said and "changes play: 1" in said


def test_the_template_leaves_no_trace_of_its_own_name(project):
    assert not [path for path, text in texts(project).items() if "campsite" in text.lower()]
    assert (project / ".gitignore").exists()


def test_the_workflow_never_installs_by_bare_name(project):
    workflow = (project / ".github/workflows/check.yml").read_text()
    assert re.findall(r"pip install (.*)", workflow) == ['"$SOURCE"']


def test_a_dropped_guard_breaks_the_templates_invariant(command, project):
    play = project / "rules/my_game/play.py"
    play.write_text(play.read_text().replace("(at, *s.board.near[at])", "(at,)"))
    status, said = command("prove", "my-game", "rivals-apart")
    assert status == 1 and "Scenario" in said


def test_an_editor_can_begin_with_words_alone(command, project):
    shutil.rmtree(project / "rules")
    shutil.rmtree(project / "errata")
    status, said = command("check")
    assert status == 0 and "unchecked: 6" in said and "5 passed" not in said


@pytest.mark.slow
def test_a_copy_runs_on_its_own_code(command, tmp_path, monkeypatch):
    assert command("new", "our-ice", "--from", "Meltwater")[0] == 0
    monkeypatch.chdir(tmp_path / "our-ice")
    old_name = re.compile(r'(from|import|spec/|game = ") ?meltwater')
    assert not [path for path, text in texts(tmp_path).items() if old_name.search(text)]
    assert "Meltwater is by" in (tmp_path / "our-ice/spec/our-ice/game.toml").read_text()
    run = ("run", "--game", "our-ice", "features/our-ice/march.feature")
    assert command(*run)[0] == 0
    assert command(*run, "--without", "e10-march")[0] == 1
    march = tmp_path / "our-ice/rules/our_ice/march.py"
    march.write_text(march.read_text().replace("not has_enemies(s, to, player)", "True"))
    assert command(*run)[0] == 1


@pytest.mark.parametrize(
    "arguments",
    [
        *([name] for name in ("", "My Game", "a/b", "7th", "a.b", "a-", "é", "a\n", "a" * 61)),
        *([name] for name in ("random", "class", "pytest", "pytest-bdd", "meltwater")),
        ["mine", "--from", "meltwatr"],
    ],
)
def test_bad_names_are_refused_with_a_fix(command, tmp_path, arguments):
    status, said = command("new", *arguments)
    assert status == 2 and re.search("such as|Did you mean meltwater", said)
    assert not list(tmp_path.iterdir())


def test_nothing_is_overwritten(command, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/README.md").write_text("Mine.")
    assert command("new", "mine")[0] == 2
    assert list(texts(tmp_path).values()) == ["Mine."]


@pytest.mark.parametrize("fault", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_nothing_is_left_half_written(command, tmp_path, monkeypatch, fault):
    write = new_project.write_text

    def failing(path, text):
        if path.suffix == ".py":
            raise fault
        write(path, text)

    monkeypatch.setattr(new_project, "write_text", failing)
    assert command("new", "mine")[0] in (2, 130)
    assert not list(tmp_path.iterdir())
