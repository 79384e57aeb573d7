"""The playground, as a user works it."""
import json
import sys

from harness import BUILD, ROOT

sys.path.append(str(ROOT / "tests" / "browser"))
from browsers import KEYS, Chromium, Keys  # noqa: E402

PAGE = BUILD / "playground.html"
NAMED_KEYS = {**KEYS, "Tab": Keys.TAB, "Backspace": Keys.BACKSPACE, "Control": Keys.CONTROL}
SHOWN = "main > section:not([hidden])"


class Playground(Chromium):
    def visit(self, address="", width=1280, height=900, **settings):
        self.open(PAGE.as_uri() + address, width, height, **settings)
        self.settle()

    def reload(self):
        self.driver.refresh()
        self.settle()

    def settle(self):
        self.wait_for(lambda: not self.each("[aria-busy=true]", "0"))

    def use(self, selector, index=0):
        """Clicks something in the section that is shown, and waits for what comes of it."""
        self.click(f"{SHOWN} {selector}", index)
        self.settle()

    def act(self, action):
        self.use(f"[data-action={action}]")

    def go(self, section):
        self.click(f"nav [data-action={section}]")
        self.settle()

    def keys(self, *keys, holding=None):
        actions = [{"type": kind, "value": NAMED_KEYS.get(key, key)}
                   for key in keys for kind in ("keyDown", "keyUp")]
        if holding:
            actions = [{"type": "keyDown", "value": NAMED_KEYS[holding]}, *actions,
                       {"type": "keyUp", "value": NAMED_KEYS[holding]}]
        self.perform({"type": "key", "id": "keyboard", "actions": actions})
        self.settle()

    def set(self, selector, value):
        """As pasting into a field does, or picking from a menu."""
        self.run("""
            const field = document.querySelector(arguments[0]);
            const option = [...field.options || []].find(one => one.text.startsWith(arguments[1]));
            field.value = option ? option.value : arguments[1];
            ["input", "change"].forEach(type => field.dispatchEvent(new Event(type)));""",
                 f"{SHOWN} {selector}", value)
        self.settle()

    def paste(self, text, kind=None):
        self.go("bring")
        if kind:
            self.set(".kind", kind)
        self.set("textarea", text)

    def play(self, text, kind=None):
        self.paste(text, kind)
        self.act("play")

    def cell(self, name):
        self.use(f".cell[data-name={json.dumps(name)}]")

    def value(self, name):
        return self.text(f"#play .cell[data-name={json.dumps(name)}] .value")

    def marks(self, name):
        return self.texts(f"#play .cell[data-name={json.dumps(name)}] .mark:not(.gone)")

    def advice(self):
        return self.text(".advice")

    def notice(self):
        return self.text("#notice span")

    def stored(self):
        return self.run("return {...localStorage}")

    def game(self):
        stored = self.stored()
        return json.loads(stored["pencilmark.game." + stored["pencilmark.current"]])
