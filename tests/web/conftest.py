"""A playground that has never been opened before, for each test."""
import pytest

from playground import Playground


@pytest.fixture(scope="session")
def browser():
    browser = Playground()
    yield browser
    browser.quit()


@pytest.fixture
def page(browser):
    """The test fails if anything reaches the console, as a fetch or a script's error would."""
    browser.visit()
    yield browser
    browser.run("localStorage.clear()")
    assert browser.complaints() == []
