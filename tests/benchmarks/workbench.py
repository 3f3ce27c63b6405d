"""Times the workbench as an editor meets it: in Chromium, from an event until the page shows it."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from random import Random
from urllib.parse import urlsplit

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

CLICK = """
const [button, done] = arguments, start = performance.now();
const shown = () => requestAnimationFrame(() => done((performance.now() - start) / 1000));
document.getElementById("table").addEventListener("htmx:afterSettle", shown, { once: true });
button.click();
"""
TYPE = """
const [selector, value, done] = arguments, start = performance.now();
const field = document.querySelector(selector), old = document.querySelector(".result")?.id;
field.value = value;
field.dispatchEvent(new Event("input", { bubbles: true }));
const timer = setInterval(() => {
  if (!document.querySelector(`.result:not([id="${old}"]) .rl-witness`)) return;
  clearInterval(timer);
  done((performance.now() - start) / 1000);
}, 10);
"""


@contextmanager
def opened(folder):
    """A browser, and the address of the games."""
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    for flag in ["--headless", "--disable-background-networking", "--window-size=1300,900"]:
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    command = [sys.executable, "-m", "ruleslawyer", "workbench", "--no-browser", "--jobs", "2"]
    environment = os.environ | {"RULESLAWYER_CACHE": f"{folder}/cache"}
    with (
        subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as server,
        webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as browser,
    ):
        try:
            browser.set_script_timeout(120)
            browser.get(address := server.stdout.readline().split()[-1].decode())
            yield browser, f"http://{urlsplit(address).netloc}/games"
        finally:
            server.terminate()


def clicks(browser, games, game, count=60):
    """Seconds for each of some clicks on pieces and on moves, in a game from its first setup."""
    browser.get(f"{games}/{game}/table")
    random, seconds = Random(0), []
    turns = ("[name=setup]", *(".board button", "#play-on, .moves details button") * (count // 2))
    for selector in turns:
        found = browser.find_elements("css selector", selector)
        moves = [each for each in found if "concedes" not in (each.get_attribute("value") or "")]
        live = browser.find_elements("css selector", ".has-moves") if "board" in selector else []
        if buttons := live or moves:
            seconds.append(browser.execute_async_script(CLICK, random.choice(buttons)))
    return seconds[1:]


def verdicts(browser, games, clause, field, values):
    """Seconds from each edit to its witness. Each is made while the last is still being judged."""
    browser.get(f"{games}/meltwater/clauses/{clause}")
    browser.find_element("css selector", "main .primary").click()
    WebDriverWait(browser, 30).until(lambda _: browser.find_element("css selector", field))
    return [browser.execute_async_script(TYPE, field, value) for value in values]
