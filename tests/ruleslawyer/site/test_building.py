import json
import shutil
import subprocess
import sys
from threading import Timer
from urllib.request import ProxyHandler, build_opener

import pytest
from sphinx.cmd.build import build_main

from ruleslawyer import InputError, load
from ruleslawyer._site.build import broken_links
from ruleslawyer._site.errata_sheet import sheet
from ruleslawyer._site.output import MANIFEST, install
from ruleslawyer._site.sheet_rows import sections
from ruleslawyer._support.watching import watch


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def folder_of(path, **files):
    path.mkdir()
    for name, text in files.items():
        (path / f"{name}.html").write_text(text)
    return path


@pytest.mark.slow
def test_failing_rules_are_built_and_shown_failing(project, cli, read):
    (project / "open.toml").write_text(
        'game = "camp"\ntitle = "Open"\nkind = "change"\n'
        'clauses = ["PITCH.room"]\nrepeal = ["PITCH.room"]\n'
    )
    flags = "--out out --jobs 1 --with open.toml --compare today open.toml"
    (status, said), out = cli(project, "docs", *flags.split()), project / "out"
    assert status == 1 and said.endswith("camp: FAILED\nThe site is at out/index.html.\n")
    clause = read(out, "rules/rules", "PITCH.room")
    assert clause.select_one(".rl-folds > .rl-badge").text == "Failing"
    assert "but found legal" in clause.select_one("details[open] details[open] .rl-notice").text
    assert "return True" in clause.text
    for shown in (clause, read(out, "changes/today-to-today-with-open")):
        assert "This restriction is repealed." in shown.text
    for page in (out / "games/camp").rglob("*.html"):
        html = page.read_text("utf-8")
        assert "fails its check" in html and "not today’s rules" in html
    assert not json.loads((out / "games/camp/rules.json").read_text("utf-8"))["passed"]


def test_without_an_engine_nothing_looks_checked(project, cli, read):
    shutil.rmtree(project / "rules")
    status, said = cli(project, "docs", "--out", "out")
    assert status == 0, said
    clause = read(project / "out", "rules/rules", "PITCH.room")
    badges = [badge.text for badge in clause.select(".rl-badge")]
    assert badges == ["Unchecked", "Not run", "Not run", "Optional rule"]
    assert "Not checked" in read(project / "out", "errata", "second-tent").text


def test_a_warning_fails_the_build(project, cli):
    shutil.rmtree(project / "rules")
    (project / "docs/games/camp.md").write_text("# About\n\n[Lost](lost.md)\n")
    status, said = cli(project, "docs", "--out", "out")
    assert status == 1 and "docs/games/camp.md:3" in said


def test_any_two_rule_sets_can_be_compared(camp):
    book = load("camp", project=camp).book
    forward = sheet(book, "today", "roomier-hexes,privacy=b")
    assert [each.id for each in forward.applied] == ["roomier-hexes"]
    rows = [(r.was, r.now) for s in sections(forward) for each in s.changes for r in each.rows]
    room = "A hex has room for {} tents."
    assert rows == [(room.format(2), room.format(3)), ("A rule.", "A courtesy.")]
    back = sheet(book, "today", "without:second-tent")
    assert [each.id for each in back.withdrawn] == ["second-tent"]
    assert back.title == "Changes from today to today without second-tent"
    assert not sections(sheet(book, "first-printing,second-tent", "today"))


def test_an_unknown_rule_set_is_refused(camp, cli, tmp_path):
    status, said = cli(camp, "docs", "--out", tmp_path, "--compare", "first-printng", "today")
    assert status == 2 and "Did you mean first-printing?" in said


def test_someone_elses_folder_is_refused(camp, cli, tmp_path):
    out = folder_of(tmp_path / "out", index="mine")
    status, said = cli(camp, "docs", "--out", out)
    assert status == 2 and "new or empty folder" in said
    assert [path.read_text() for path in out.iterdir()] == ["mine"]


def test_a_rebuild_replaces_only_its_own_files(tmp_path):
    out = tmp_path / "out"
    install(folder_of(tmp_path / "first", index="1", stale="1"), out)
    (out / "mine.html").write_text("mine")
    install(folder_of(tmp_path / "second", index="2"), out)
    with pytest.raises(InputError, match="isn't from an earlier build"):
        install(folder_of(tmp_path / "third", index="3", mine="3"), out)
    assert {p.stem: p.read_text() for p in out.glob("*.html")} == {"index": "2", "mine": "mine"}


def test_a_manifest_cannot_reach_outside_its_folder(tmp_path):
    out, built = folder_of(tmp_path / "out"), folder_of(tmp_path / "built", index="1")
    (out / MANIFEST).write_text('{"format": 1, "files": ["../built/index.html"]}')
    install(built, out)
    assert (built / "index.html").exists()


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ('<a href="lost.html">', "isn't in the site"),
        ('<a href="other.html#lost">', "no such place"),
        ('<img alt="" src="https://example.org/a.png">', "from elsewhere"),
    ],
)
def test_the_link_check_finds_a_planted_fault(tmp_path, html, fault):
    sound = '<a href="other.html#here"> <a href="https://example.org/">'
    site = folder_of(tmp_path / "site", index=sound + html, other='<p id="here">')
    (found,) = broken_links(site)
    assert fault in found


def test_the_extension_works_in_a_project_of_ones_own(camp, tmp_path, monkeypatch):
    monkeypatch.chdir(camp)
    (docs := tmp_path / "docs").mkdir()
    (docs / "conf.py").write_text('extensions = ["ruleslawyer.sphinx"]')
    (docs / "index.rst").write_text("Mine\n====\n\n.. rulebooks::\n\n:ref:`camp:PITCH.room`\n")
    (docs / "games/gone").mkdir(parents=True)
    (docs / "games/gone/index.rulebook").write_text("<h1>Gone</h1>")
    assert build_main(["-W", "-q", "-b", "dirhtml", str(docs), str(tmp_path / "out")]) == 0
    index = (tmp_path / "out/index.html").read_text("utf-8")
    assert 'href="games/camp/rules/rules/#PITCH.room"' in index and 'href="games/camp/"' in index
    assert 'href="rules.json"' in (tmp_path / "out/games/camp/index.html").read_text("utf-8")


@pytest.mark.slow
def test_the_preview_sees_an_edit_to_the_code(project):
    command = [sys.executable, "-m", "ruleslawyer", "docs", "--serve", "--port=0", "--jobs=1"]
    (code := project / "rules/camp/play.py").write_text(code.read_text() + "def (")
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, text=True) as server:
        try:
            builds = (line.split()[1] for line in server.stdout if line.startswith("Serving"))
            assert next(builds).startswith("http://127.0.0.1:")
            assert not (project / "build").exists()
            edit(code, "def (", "")
            with build_opener(ProxyHandler({})).open(f"{next(builds)}games/camp/") as page:
                assert b"Taking turns" in page.read()
        finally:
            server.terminate()  # not Ctrl-C, which a job in the background ignores


@pytest.mark.slow
def test_the_preview_rebuilds_for_a_new_source_but_not_for_its_own_output(tmp_path):
    (site := tmp_path / "docs" / "site").mkdir(parents=True)
    draft, builds = tmp_path / "draft.py", []

    def rebuild():
        builds.append(draft.exists())
        if draft.exists():
            raise KeyboardInterrupt
        (site / "index.html").write_text("built")
        (tmp_path / "notes.txt").write_text("not a source")
        if len(builds) == 1:
            Timer(1, draft.touch).start()

    with pytest.raises(KeyboardInterrupt):
        watch([tmp_path / "docs", draft], rebuild, site)
    assert builds == [False, True]


def test_chapters_keep_their_names_and_a_footnote_is_marked(project, cli, read):
    shutil.rmtree(project / "rules")
    text = "# Бой\n\n## WAR.x: Бой\n\nText.[^why]\n\n[^why]: Because.\n\n"
    text += "*Source: Бой.*\n*Not yet covered.*"
    (project / "spec/camp/03-Бой.md").write_text(text, "utf-8")
    assert cli(project, "docs", "--out", "out")[0] == 0
    clause = read(project / "out", "rules/бой", "WAR.x").select_one(".rl-prose")
    assert clause.text.split() == ["Text.*", "*Because."]


@pytest.mark.slow
def test_a_pages_menu_does_not_grow_with_the_book(empty_project):
    book = empty_project("book")
    book.write("spec/book/game.toml", 'title = "Book"')
    for n in range(90):
        text = f"# Part {n}\n\n## PART{n}.rule: A rule\n\nWords.\n\n*Source: Part {n}.*\n"
        book.write(f"spec/book/{n:02}-part{n}.md", text)
    assert book.run("docs", "--out", "out").status == 0
    page = (book.root / "out/games/book/rules/part40.html").read_text("utf-8")
    assert "Part 41<" in page and 50 < page.count('<li class="toctree-l1') <= 70
    assert not list(book.root.rglob("*defects*"))  # a book of words alone has only its words
