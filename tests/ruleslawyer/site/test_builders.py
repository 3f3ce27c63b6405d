"""The pages in Sphinx's other HTML builders."""

from collections import Counter
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from bs4 import BeautifulSoup
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from sphinx.cmd.build import build_main

from ruleslawyer._site.build import broken_links

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
CHAPTER = """
# Fires

## FIRE.ring: The ring

Light it here:<br>![a ring](ring.svg), and see `PITCH.room`.[^1]

---

[^1]: Or don't.

*Source: Fires.*

*Not yet covered.*
"""


@pytest.fixture
def build(project, tmp_path):
    (project / "spec/camp/03-fires.md").write_text(CHAPTER)
    (project / "spec/camp/ring.svg").write_text(PICTURE)
    (docs := tmp_path / "docs").mkdir()
    (docs / "conf.py").write_text(
        'extensions = ["ruleslawyer.sphinx"]\nruleslawyer_project = "../camp"\n'
        'project = "Mine"\nversion = "1"\ncopyright = "Nobody"\n'
    )
    (docs / "index.rst").write_text("Mine\n====\n\n.. rulebooks::\n\n:ref:`camp:PITCH.room`\n")

    def build(builder):
        flags = ["-W", "-q", "-b", builder, "-d", str(tmp_path / "doctrees")]
        assert build_main([*flags, str(docs), str(tmp_path / builder)]) == 0
        return tmp_path / builder

    return build


@pytest.mark.slow
def test_an_epub_is_well_formed_and_linked(build, tmp_path):
    with ZipFile(build("epub") / "Mine.epub") as book:
        book.extractall(unpacked := tmp_path / "unpacked")
    pages = list(unpacked.rglob("*.xhtml"))
    assert len(pages) > 10
    for page in pages:
        ElementTree.parse(page)
    assert not list(broken_links(unpacked, "*.xhtml"))


@pytest.mark.slow
def test_one_page_has_no_dead_link_and_no_id_twice(build):
    out = build("singlehtml")
    lacking = ("genindex.html", "search.html")  # the theme links to these whatever the builder
    assert not [each for each in broken_links(out) if not any(name in each for name in lacking)]
    page = BeautifulSoup((out / "index.html").read_text("utf-8"), "html.parser")
    assert max(Counter(each["id"] for each in page.select("[id]")).values()) == 1
    link = page.find("a", string="1.4\xa0Room")
    assert page.find(id=link["href"][1:]).text.split()[:2] == ["1.4", "Room¶"]


@pytest.mark.slow
def test_search_works_in_another_theme_with_a_folder_for_each_page(build, browser):
    out = build("dirhtml")
    browser.get(f"{(out / 'search/index.html').as_uri()}?q=where+do+I+light+fires")
    link = WebDriverWait(browser, 30).until(
        lambda b: b.find_element(By.CSS_SELECTOR, ".rl-found a")
    )
    assert link.get_attribute("href") == f"{out.as_uri()}/games/camp/rules/fires/#FIRE.ring"
