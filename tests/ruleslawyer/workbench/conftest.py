"""One workbench for all the tests, in whose folder each makes a project of its own."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from itertools import count
from urllib.parse import urlsplit

import pytest
from selenium.common import NoSuchElementException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from ruleslawyer._engine.new_project import start_project

# The worker imports this file too, and so plays as few games as the other tests do.
LAUNCHER = """
from ruleslawyer._cli import main
from ruleslawyer._support import limits

limits.CHECK_GAMES, limits.VERDICT_GAMES, limits.ROUTE_GAMES = (12, 12), 12, 40
if __name__ == "__main__":
    raise SystemExit(main())
"""
IS_QUIET = (
    "return document.readyState == 'complete' && !window.isLeaving"
    " && !document.querySelector('.htmx-request:not(.job), .htmx-settling')"
)
FEATURE = """Feature: Passing

  @PASS.three
  Scenario: Two cards are laid down
    Given a blank position
    And the phase is pass
    And North's hand holds 2C and QS
    When North passes 2C and QS
    Then it is East's turn
"""
_numbers = count(1)


@pytest.fixture(scope="session")
def serving(tmp_path_factory):
    launcher = tmp_path_factory.mktemp("launcher") / "launch.py"
    launcher.write_text(LAUNCHER)
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if base.name.startswith("popen-") else base
    settings = {
        "RULESLAWYER_CACHE": str(shared / "cache"),
        "RULESLAWYER_RULE_SECONDS": "2",
    }

    @contextmanager
    def serving(home, *flags):
        words = [sys.executable, launcher, "workbench", "--no-browser", "--jobs", "1", *flags]
        with subprocess.Popen(
            words, cwd=home, env=os.environ | settings, stdout=subprocess.PIPE, text=True
        ) as process:
            try:
                yield process.stdout.readline().split()[-1], process
            finally:
                process.terminate()

    return serving


@pytest.fixture(scope="session")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("home").resolve()


@pytest.fixture(scope="session")
def address(serving, home):
    with serving(home) as (address, _):
        yield address


class Editor:
    """Someone at the browser, who goes by the words on the page."""

    def __init__(self, browser, address, home):
        self.browser, self.home, self.game = browser, home, ""
        self.arrive(address)

    def arrive(self, address):
        self.origin = f"http://{urlsplit(address).netloc}"
        self.browser.get(address)

    def start(self, kind):
        self.game = start_project(f"{kind}-{next(_numbers)}", self.home, kind=kind).game
        if kind == "cards":  # with less to judge, so that a check is quick
            self.file("features/rules.feature").write_text(FEATURE)
            self.change("spec/01-rules.md", "# The", "---\ncoverage: partial\n---\n# The")
            self.change("spec/game.toml", "value = 3", "value = 2")
            self.change("spec/01-rules.md", "[3]", "[2]")
            shutil.rmtree(self.file("errata"))
        return self

    def file(self, name):
        """With the game's folder left out, as in "spec/game.toml"."""
        area, _, rest = name.partition("/")
        folder = self.game.replace("-", "_") if area == "rules" else self.game
        return self.home / self.game / area / folder / rest

    def change(self, name, old, new):
        text = self.file(name).read_text()
        assert old in text
        self.file(name).write_text(text.replace(old, new, 1))

    def open(self, page=""):
        self.browser.get(f"{self.origin}/games/{self.game}/{page}")

    def until(self, test):
        wait = WebDriverWait(self.browser, 120, 0.03, [WebDriverException])
        return wait.until(lambda _: test(), "It never came about.")

    def find(self, selector):
        return self.until(lambda: self.browser.find_element(By.CSS_SELECTOR, selector))

    def settle(self):
        self.until(lambda: self.browser.execute_script(IS_QUIET))

    def _act(self, element, action):
        self.browser.execute_script(
            "arguments[0].scrollIntoView({block: 'center'});"
            "addEventListener('htmx:beforeOnLoad', ({detail}) =>"
            " window.isLeaving ||= !!detail.xhr.getResponseHeader('HX-Redirect'))",
            element,
        )
        action(element)
        self.settle()
        return True

    def click(self, selector):
        self.until(lambda: self._act(self.find(selector), lambda each: each.click()))

    def press(self, words):
        quoted = "concat('', '" + words.replace("'", "', \"'\", '") + "')"
        kinds = "self::button or self::a or self::summary or self::label"
        named = f"starts-with(normalize-space(.), {quoted}) or starts-with(@aria-label, {quoted})"

        def shown():
            found = self.browser.find_elements(By.XPATH, f"//*[{kinds}][{named}]")
            for each in (each for each in found if each.is_displayed()):
                return self._act(each, lambda each: each.click())
            raise NoSuchElementException(words)

        self.until(shown)

    def type(self, selector, text):
        self._act(self.find(selector), lambda field: (field.clear(), field.send_keys(text)))

    def choose(self, selector, words):
        self._act(self.find(selector), lambda each: Select(each).select_by_visible_text(words))

    def text(self, selector="main"):
        return " ".join(self.find(selector).text.split())

    def sees(self, words, selector="main"):
        try:
            self.until(lambda: words in self.text(selector))
        except WebDriverException:
            pytest.fail(f"{words!r} never appeared in: {self.text('body')}")


@pytest.fixture
def editor(browser, address, home):
    return Editor(browser, address, home)


@pytest.fixture
def editor_at(browser):
    return lambda address, home: Editor(browser, address, home)
