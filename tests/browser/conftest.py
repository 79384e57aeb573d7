"""A way to open what `solve` writes, in each browser."""
import pytest

from browsers import Chromium, Firefox
from harness import solve


@pytest.fixture(scope="session")
def chromium():
    browser = Chromium()
    yield browser
    browser.quit()


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    browser = Firefox(tmp_path_factory.mktemp("profile"))
    yield browser
    browser.quit()


def visiting(browser, folder):
    """Writes a page and opens it. The test fails if anything then reaches the console."""
    def open_page(*arguments, stdin="", code=0, address="", width=1280, height=800, **settings):
        path = folder / "page.html"
        solve(*arguments, "-o", path, stdin=stdin, code=code)
        browser.open(path.as_uri() + address, width, height, **settings)
        return browser
    yield open_page
    assert browser.complaints() == []


@pytest.fixture(params=["chromium", "firefox"])
def visit(request, tmp_path):
    yield from visiting(request.getfixturevalue(request.param), tmp_path)


@pytest.fixture
def visit_in_chromium(chromium, tmp_path):
    """For what only it can be told to do: go dark, print, or run no script."""
    yield from visiting(chromium, tmp_path)
