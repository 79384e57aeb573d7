"""A headless Chromium, and a way to open what `solve` writes in it."""
import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from harness import solve

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage",
         "--no-first-run", "--disable-background-networking", "--disable-component-update",
         "--disable-sync"]


def program(name):
    path = shutil.which(name)
    assert path, f"{name} is not on the PATH; `make deps-browser` installs it"
    return path


@pytest.fixture(scope="session")
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    # Chromium will not start as root with its sandbox on.
    for flag in FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    driver = webdriver.Chrome(service=Service(program("chromedriver")), options=options)
    yield driver
    driver.quit()


@pytest.fixture
def visit(chromium, tmp_path):
    """Writes a page and opens it. The test fails if anything then reaches the console."""
    def open_page(*arguments, stdin="", code=0, address="", width=1280, height=800, dark=False,
                  script=True):
        path = tmp_path / "page.html"
        solve(*arguments, "-o", path, stdin=stdin, code=code)
        chromium.get("about:blank")
        command = chromium.execute_cdp_cmd
        command("Emulation.setDeviceMetricsOverride",
                {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
        command("Emulation.setScrollbarsHidden", {"hidden": True})
        command("Emulation.setEmulatedMedia", {"features": [
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}]})
        command("Emulation.setScriptExecutionDisabled", {"value": not script})
        chromium.get(path.as_uri() + address)
        return chromium
    yield open_page
    assert chromium.get_log("browser") == []
