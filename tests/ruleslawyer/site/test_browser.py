"""The site in Chromium, opened from its folder as a reader without a network would."""

from urllib.parse import quote

import pytest
from markupsafe import Markup
from selenium.common import ElementClickInterceptedException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from ruleslawyer import load
from ruleslawyer._scenarios.drawing import picture_of
from ruleslawyer._site.templating import STATIC, render, shared_environment


def find(browser, selector):
    return WebDriverWait(browser, 30).until(lambda b: b.find_element(By.CSS_SELECTOR, selector))


def is_in_view(browser, element):
    script = "const r = arguments[0].getBoundingClientRect(); return [r.top, r.right, innerHeight]"
    top, right, height = browser.execute_script(script, element)
    return element.is_displayed() and 0 <= top < height and right <= 390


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
    assert awkward in find(browser, '.rl-found a[href$="#MANNERS.quiet"]').text


@pytest.mark.slow
def test_on_a_phone_search_is_in_view_and_opens_an_example(phone, site):
    phone.get(f"{(site / 'games/camp/rules/rules.html').as_uri()}#END.no-room")
    box = find(phone, "header input[type=search]")
    assert is_in_view(phone, box)
    box.send_keys("does a big tent fill a hex?\n")
    assert find(phone, ".rl-found .rl-prose").text == "A hex has room for 2 tents."
    box = find(phone, ".rl-found input")
    assert is_in_view(phone, box)
    box.clear()
    box.send_keys("scenario ticks braces")
    click(phone, '.rl-found a[href*="#PITCH.tent--"]')
    assert is_in_view(phone, find(phone, "details[open] details[open]:target svg"))
    assert find(phone, ":target summary").text.startswith("Scenario <script>")


@pytest.mark.slow
def test_search_says_that_it_found_nothing_only_when_that_is_so(browser, site):
    browser.get(f"{(site / 'search.html').as_uri()}?q=1.4")
    assert find(browser, ".rl-found li a").text == "1.4 Room"
    find(browser, "#search-results .search-summary:not(:empty)")  # Sphinx has had its say
    assert "did not match" not in find(browser, "body").text
    browser.get(f"{(site / 'search.html').as_uri()}?q=xylophone")
    assert find(browser, ".rl-found [role=status]:not(:empty)").text.startswith("No rule has")
    browser.get(f"{(site / 'search.html').as_uri()}?q=rainy")
    assert "About Camp" in find(browser, "#search-results li").text


@pytest.mark.slow
@pytest.mark.parametrize(
    "link",
    [
        "index.html#manners.LITTER",
        "index.html#2.2",
        "rules/manners.html#manners.litter",
        "rules/rules.html#MANNERS.litter",
        "rules/manners.html#MANNERS.litter--0123abcd",
    ],
)
def test_a_link_that_is_nearly_right_leads_to_the_clause(browser, site, link):
    browser.get("about:blank")
    browser.get(f"{(site / 'games/camp').as_uri()}/{link}")
    assert find(browser, "section:target h2").text == "2.2 Litter"


@pytest.mark.slow
def test_a_mistyped_link_says_so_and_offers_the_closest(browser, site):
    browser.get(f"{(site / 'index.html').as_uri()}#MANNERS.littre%")
    assert "“MANNERS.littre%”, but nothing here" in find(browser, "[role=alert]").text
    assert "2.2 Litter" in find(browser, ".rl-lost").text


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
    browser.refresh()
    assert tents() == 1 and browser.current_url.endswith("#step-1")
    click(browser, '#moves a[href="#step-2"]')
    assert find(browser, '[aria-current=true][href="#step-2"]').text.startswith("2\nOrange pitches")
    assert tents() == 2


@pytest.mark.slow
def test_a_replay_shows_all_that_a_step_changed_beside_the_list(phone, command, request, tmp_path):
    record = request.config.rootpath / "examples/meltwater-game.txt"
    assert command("replay", record, "--html", "game.html").status == 0
    phone.get((tmp_path / "game.html").as_uri())
    link = phone.find_element(By.XPATH, "//a[contains(., 'Doomsday')]").get_attribute("href")
    phone.get(link)
    step = find(phone, "section:not([hidden]):has(.changes)")
    assert step.find_element(By.CLASS_NAME, "changes").text.count("Dirty") >= 2
    shapes = (each.get_dom_attribute("href") for each in step.find_elements(By.TAG_NAME, "use"))
    assert (
        len(phone.find_elements(By.CSS_SELECTOR, ", ".join(f"{s} .changed" for s in shapes))) >= 2
    )
    assert is_in_view(phone, find(phone, "[aria-current=true]"))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["meltwater", "misty-waters"])
def test_a_whole_boards_labels_are_legible_on_a_phone(phone, request, tmp_path, game):
    rules = load(game, project=request.config.rootpath)
    picture = picture_of(rules.start(next(iter(rules.setups))))
    figure = shared_environment().from_string(
        '{% import "parts.html" as show %}{{ show.figure(it) }}'
    )
    body, style = figure.render(it=picture), (STATIC / "ruleslawyer.css").read_text("utf-8")
    page = render("standalone.html", title="", style=Markup(style), body=Markup(body))
    (tmp_path / "board.html").write_text(page, "utf-8")
    phone.get((tmp_path / "board.html").as_uri())
    sizes = phone.execute_script(
        "return [...document.querySelectorAll('text')]"
        ".filter((each) => !each.closest('[font-weight]'))"  # a piece's letter
        ".map((each) => each.getAttribute('font-size') * each.getScreenCTM().a)"
    )
    assert len(sizes) > 50 and min(sizes) >= 7.99
    assert phone.execute_script("return document.documentElement.scrollWidth") <= 390
