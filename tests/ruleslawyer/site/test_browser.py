"""The site in Chromium, opened from its folder as a reader without a network would."""

import os
import shutil
from urllib.parse import quote

import pytest
from selenium import webdriver
from selenium.common import ElementClickInterceptedException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --force-prefers-reduced-motion "
    "--disable-smooth-scrolling"
)


@pytest.fixture(scope="session")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    chromium, driver = (
        next(filter(None, map(shutil.which, names)), None),
        shutil.which("chromedriver"),
    )
    if not (chromium and driver):
        give_up = (
            pytest.fail if os.environ.get("RULESLAWYER_REQUIRE_BROWSER") == "1" else pytest.skip
        )
        give_up("The browser tests need chromium and chromedriver on PATH.")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in FLAGS.split() + ["--no-sandbox"] * as_root:
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as browser:
        browser.set_window_size(1300, 900)
        yield browser


def find(browser, selector):
    return WebDriverWait(browser, 30).until(lambda b: b.find_element(By.CSS_SELECTOR, selector))


def click(browser, selector):
    """A page may still be scrolling to its anchor, which moves things from under the pointer."""
    wait = WebDriverWait(browser, 30, ignored_exceptions=[ElementClickInterceptedException])
    wait.until(lambda b: b.find_element(By.CSS_SELECTOR, selector).click() or True)


@pytest.mark.slow
def test_a_reader_searches_unfolds_an_example_and_follows_an_erratum(browser, site, awkward):
    browser.get((site / "index.html").as_uri())
    find(browser, ".sidebar-search").send_keys("room for tents\n")
    click(browser, '.rl-found a[href$="#PITCH.room"]')
    picture = find(browser, "section:target .rl-figure svg")
    assert not picture.is_displayed()
    click(browser, "section:target .rl-fold > summary")
    assert picture.is_displayed() and "A2: 2 green tents" in picture.accessible_name
    click(browser, 'section:target a[href$="#second-tent"]')
    assert find(browser, "#second-tent:target .rl-witness svg").is_displayed()
    assert find(browser, "#second-tent h2").text == f"Erratum {awkward}"


@pytest.mark.slow
def test_search_shows_titles_as_text(browser, site, awkward):
    browser.get(f"{(site / 'search.html').as_uri()}?q={quote(awkward)}")
    for results in ("#search-results", ".rl-found"):
        assert awkward in find(browser, f'{results} a[href$="#MANNERS.quiet"]').text


def test_a_permanent_link_leads_to_the_clause(browser, site):
    browser.get(f"{(site / 'games/camp/index.html').as_uri()}#MANNERS.litter")
    assert find(browser, "section:target h2").text == "2.2 Litter"


def test_a_replay_steps_by_button_and_by_arrow_key(browser, camp, cli, tmp_path):
    record, page = tmp_path / "game.txt", tmp_path / "game.html"
    record.write_text("the standard setup\nGreen pitches a tent in A1\nOrange pitches a tent in C3")
    assert cli(camp, "replay", record, "--html", page)[0] == 0
    browser.get(page.as_uri())

    def tents():
        return find(browser, "section:not([hidden]) > svg").accessible_name.count(" tent")

    assert tents() == 0
    click(browser, "#next")
    assert tents() == 1
    find(browser, "body").send_keys(Keys.ARROW_RIGHT)
    assert tents() == 2
    find(browser, "body").send_keys(Keys.ARROW_LEFT)
    assert tents() == 1
