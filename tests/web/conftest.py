"""A playground that has never been opened before, for each test."""
import pytest

from playground import Playground


@pytest.fixture(scope="session")
def browser():
    browser = Playground()
    # New puzzles are the same in every run.
    browser.command("Page.addScriptToEvaluateOnNewDocument",
                    {"source": "crypto.getRandomValues = numbers => numbers.fill(7)"})
    yield browser
    browser.quit()


@pytest.fixture
def page(browser):
    """The test fails if anything reaches the console, as a fetch or a script's error would."""
    browser.visit()
    yield browser
    browser.run("localStorage.clear()")
    assert browser.complaints() == []
