import os
import shutil

import pytest

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --force-prefers-reduced-motion "
    "--disable-smooth-scrolling"
)


@pytest.fixture
def project(command, tmp_path, monkeypatch):
    """A new project for the game my-game, as the current folder."""
    assert command("new", "my-game").status == 0
    monkeypatch.chdir(tmp_path / "my-game")
    return tmp_path / "my-game"


@pytest.fixture(scope="session")
def browser():
    from selenium import webdriver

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
