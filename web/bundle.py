"""Prints the playground as one page. Usage: bundle.py FOLDER, where mk/web.mk built the kernel."""
import base64
import gzip
import html
import json
import re
import sys
from pathlib import Path

WEB = Path(__file__).resolve().parent
ROOT = WEB.parent
LESSON = ROOT / "formats" / "write" / "html"

STYLES = [LESSON.parent / "picture" / "picture.css", LESSON / "page.css", LESSON / "dark.css",
          WEB / "playground.css"]
# The scripts share one scope. Only main.js does anything as it loads, so it comes last.
SCRIPTS = [*(LESSON / f"{name}.js" for name in ("dom", "domain", "cells", "board")),
           *sorted((WEB / "script").glob("*.js"), key=lambda path: (path.stem == "main", path))]


def read(*paths: Path) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def examples() -> list[dict[str, str]]:
    found = []
    for path in sorted((ROOT / "examples").glob("*/*.yaml")):
        text = read(path)
        keys = dict(re.findall(r"^(puzzle|name): (.*)$", text, re.MULTILINE))
        found.append({"folder": path.parent.name, "kind": keys.get("puzzle", ""),
                      "name": keys.get("name", path.stem).strip("'\""), "text": text})
    return found


def page(build: Path) -> str:
    kernel = gzip.compress((build / "kernel.wasm").read_bytes(), mtime=0)
    cargo = {"kernel": base64.b64encode(kernel).decode(), "examples": examples(),
             "worker": read(build / "kernel.js", WEB / "worker.js")}
    parts = {
        "styles": read(*STYLES),
        "cargo": json.dumps(cargo).replace("<", "\\u003c"),
        "scripts": read(*SCRIPTS),
        "licences": html.escape(read(build / "sources" / "libyaml" / "License",
                                     build / "sources" / "utf8proc" / "LICENSE.md")),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: parts[slot[1]], read(WEB / "page.html"))


if __name__ == "__main__":
    sys.stdout.buffer.write(page(Path(sys.argv[1])).encode())
