"""What the pages refuse to do, without a browser."""

import io

import pytest

from ruleslawyer._support.parallel import RunOptions
from ruleslawyer._workbench.app import application
from ruleslawyer._workbench.workspace import Workspace

AWKWARD = "<script>alert(1)</script>\"'{{7*7}}"
GAME = "/games/campsite"


@pytest.fixture
def client(campsite, tmp_path_factory):
    app = application(Workspace(campsite.root, RunOptions(), dict), tmp_path_factory.mktemp("jobs"))
    yield app.test_client()
    app.extensions["bench"].jobs.cancel_all()


def drafted(client, **start):
    page = client.post(f"{GAME}/drafts", data=start or {"clause": "PITCH.room"}).location
    form = {
        "page": "one",
        "version": "0",
        "title": "Roomy",
        "clauses": "PITCH.room",
        "source": "",
        "note": "",
    }
    return lambda **fields: client.post(page, data=form | fields)


def test_users_text_stays_text(campsite, client):
    campsite.edit("spec/campsite/01-rules.md", "Room\n\nA hex", f"{AWKWARD}\n\n{AWKWARD} A hex")
    campsite.edit("features/campsite/rules.feature", "A hex has room", AWKWARD)
    edit = drafted(client)
    pages = [edit(title=AWKWARD, **{"rules.PITCH.room": AWKWARD})]
    for page in ("", "chapters/0", "clauses/PITCH.room", "clauses/PITCH.room/wording", "errata"):
        pages.append(client.get(f"{GAME}/{page}"))
    pages += [client.get(f"{GAME}/table/examples"), client.get(f"{GAME}/search?q={AWKWARD}")]
    for page in pages:
        assert page.status_code == 200 and "&lt;script&gt;" in page.text
        assert "<script>" not in page.text


def test_a_new_edit_cancels_the_old_run(client):
    edit, jobs = drafted(client), client.application.extensions["bench"].jobs
    pages = [edit(**{"set.tents_per_hex": n}).text for n in ("3", "4")]
    old, new = (jobs.get(page.split('id="job-')[1][:16]) for page in pages)
    assert old.is_cancelled and not old.process.is_alive() and not new.is_cancelled


def test_a_draft_that_changed_on_disk_is_never_overwritten(campsite, client):
    edit, filed = drafted(client, erratum="roomier-hexes"), "errata/campsite/roomier-hexes.toml"
    assert edit(do="save", **{"set.tents_per_hex": "4"}).status_code == 303
    assert (campsite.root / filed).read_text().startswith("# A draft: it is not part")
    campsite.edit(filed, "= 4", "= 5")
    assert "changed by something else" in edit(do="save", **{"set.tents_per_hex": "6"}).text
    edit(do="fork", **{"set.tents_per_hex": "6"})
    edit(do="save", **{"set.tents_per_hex": "6"})
    assert "= 5" in (campsite.root / filed).read_text()
    assert "= 6" in (campsite.root / "errata/campsite/roomy.toml").read_text()


def test_a_draft_that_is_edited_in_two_tabs_becomes_two(client):
    edit = drafted(client)
    edit(title="From one")
    edit(title="From the other", page="two")
    listing = client.get(f"{GAME}/errata").text
    assert "From one" in listing and "From the other" in listing


def test_a_saved_draft_can_be_deleted(campsite, client):
    drafted(client, erratum="roomier-hexes")(do="delete")
    assert not (campsite.root / "errata/campsite/roomier-hexes.toml").exists()


def test_the_rules_can_be_read_even_if_the_examples_cant(campsite, client):
    campsite.edit("features/campsite/rules.feature", "@PITCH.room", "@PITCH.gone")
    page = client.get(f"{GAME}/clauses/PITCH.tent").text
    assert "can’t be read" in page and "Unchecked" in page and "pitches one" in page


def test_a_draft_that_no_command_could_read_is_not_saved(campsite, client):
    edit = drafted(client)
    assert "from 1 to 9" in edit(do="save", **{"set.tents_per_hex": "50"}).text
    assert "stops too soon" in edit(do="save", **{"rules.PITCH.room": "Pitch is"}).text
    assert not (campsite.root / "errata/campsite/roomy.toml").exists()


def test_no_request_can_name_a_file_of_rules(campsite, client):
    campsite.write("sly.py", "open('ran', 'w')")
    client.post(f"{GAME}/table/start", data={"setup": "standard"})
    page = client.post(
        f"{GAME}/table/choose", data={"rules": f"with:{campsite.draft([], name='sly')}"}
    )
    assert "Those rules are no longer there" in page.text and not (campsite.root / "ran").exists()


def test_an_upload_stays_in_the_workbenchs_own_folder_which_git_ignores(campsite, client):
    files = {side: (io.BytesIO(b"1. A rule."), "../../../../x.py") for side in ("old", "new")}
    assert client.post("/books", data={"do": "compare", **files}).status_code == 303
    found = [path.relative_to(campsite.root).parts[0] for path in campsite.root.rglob("x.py")]
    assert found == [".workbench"] * 2
    assert (campsite.root / ".workbench/.gitignore").read_text().endswith("\n*\n")
