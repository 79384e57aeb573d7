"""Headless Chromium and Firefox, behind the few calls that the tests make."""
import json
import os
import re
import shutil
import subprocess
import time

import websocket
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.keys import Keys

PATIENCE = 60  # seconds
KEYS = {"Right": Keys.RIGHT, "Left": Keys.LEFT, "Up": Keys.UP, "Down": Keys.DOWN,
        "Home": Keys.HOME, "End": Keys.END, "Space": " ", "Enter": Keys.RETURN}


def program(name):
    path = shutil.which(name)
    assert path, f"{name} is not on the PATH; `make deps-browser` installs it"
    return path


class Browser:
    """What can be built on `run`, which calls the body of a function, and `perform`."""

    def each(self, selector, expression):
        """The expression for `each` element that matches."""
        return self.run(f"return [...document.querySelectorAll({json.dumps(selector)})]"
                        f".map(each => {expression})")

    def texts(self, selector):
        return self.each(selector, "each.textContent")

    def text(self, selector):
        return self.texts(selector)[0]

    def names(self, selector):
        return set(self.each(selector, "each.dataset.name"))

    def boxes(self, selector):
        return self.each(selector, "each.getBoundingClientRect().toJSON()")

    def press(self, key):
        self.perform({"type": "key", "id": "keyboard", "actions": [
            {"type": kind, "value": KEYS[key]} for kind in ("keyDown", "keyUp")]})

    def click(self, selector, index=0):
        """With the mouse, in the middle, so it fails to work if something else is in the way."""
        x, y = self.run(f"""
            const element = document.querySelectorAll({json.dumps(selector)})[{index}];
            element.scrollIntoView({{block: "nearest"}});
            const {{x, y, width, height}} = element.getClientRects()[0];
            return [x + width / 2, y + height / 2].map(Math.round);""")
        self.perform({"type": "pointer", "id": "mouse", "actions": [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0},
            {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]})

    def wait_for(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)


class Chromium(Browser):
    FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage",
             "--no-first-run", "--disable-background-networking", "--disable-component-update",
             "--disable-sync"]

    def __init__(self):
        options = webdriver.ChromeOptions()
        options.binary_location = program("chromium")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        # Chromium will not start as root with its sandbox on.
        for flag in self.FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
            options.add_argument(flag)
        self.driver = webdriver.Chrome(service=Service(program("chromedriver")), options=options)
        self.command = self.driver.execute_cdp_cmd
        self.run = self.driver.execute_script
        self.quit = self.driver.quit

    def open(self, url, width, height, dark=False, script=True):
        self.driver.get("about:blank")
        self.command("Emulation.setDeviceMetricsOverride",
                     {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
        self.command("Emulation.setScrollbarsHidden", {"hidden": True})
        self.command("Emulation.setEmulatedMedia", {"features": [
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}]})
        self.command("Emulation.setScriptExecutionDisabled", {"value": not script})
        self.driver.get(url)

    def perform(self, source):
        self.driver.execute("actions", {"actions": [source]})

    def complaints(self):
        return self.driver.get_log("browser")


class Firefox(Browser):
    """Debian has no geckodriver, so this speaks WebDriver BiDi to Firefox itself."""

    # It is to reach nothing but the files that it is given.
    PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0, "network.trr.mode": 5,
                   "network.captive-portal-service.enabled": False,
                   "network.connectivity-service.enabled": False}

    def __init__(self, profile):
        (profile / "user.js").write_text("".join(
            f'user_pref("{name}", {json.dumps(value)});\n'
            for name, value in self.PREFERENCES.items()))
        log = profile / "log.txt"
        with log.open("w") as output:
            self.process = subprocess.Popen(
                [program("firefox-esr"), "--headless", "--no-remote", "--profile", profile,
                 "--remote-debugging-port", "0"], stdout=output, stderr=output,
                env={**os.environ, "HOME": str(profile), "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"})
        self.events = []
        try:
            self.wait_for(lambda: re.search(r"ws://\S+\n", log.read_text()))
            self.socket = websocket.create_connection(
                re.search(r"ws://\S+", log.read_text())[0] + "/session", timeout=PATIENCE,
                suppress_origin=True, http_no_proxy=["*"])
            self.send("session.new", capabilities={})
            self.context = self.send("browsingContext.create", type="tab")["context"]
            self.send("session.subscribe", events=["log.entryAdded"], contexts=[self.context])
        except BaseException:
            self.quit()
            raise

    def send(self, method, **parameters):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": parameters}))
        while (reply := json.loads(self.socket.recv()))["type"] == "event":
            self.events.append(reply["params"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url, width, height):
        self.send("browsingContext.navigate", context=self.context, url="about:blank",
                  wait="complete")
        self.send("browsingContext.setViewport", context=self.context,
                  viewport={"width": width, "height": height})
        self.send("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def run(self, body):
        reply = self.send("script.evaluate", target={"context": self.context}, awaitPromise=False,
                          expression=f"JSON.stringify((() => {{{body}}})() ?? null)")
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def perform(self, source):
        self.send("input.performActions", context=self.context, actions=[source])

    def complaints(self):
        self.run("")
        events, self.events = self.events, []
        return events

    def quit(self):
        self.process.terminate()
        self.process.wait()
