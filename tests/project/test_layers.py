"""Includes go one way, and the kernel knows no puzzle."""
import re

import pytest

from harness import ROOT

PUZZLES = re.compile(r"kakuro|countdown|sudoku", re.IGNORECASE)


def sources(folder, *suffixes):
    found = [path for path in sorted((ROOT / folder).rglob("*")) if path.suffix in suffixes]
    assert found
    return found


def own_includes(path):
    """The project's files that a file includes."""
    for name in re.findall(r'^\s*#\s*include\s*["<](.*?)[">]', path.read_text(), re.MULTILINE):
        places = [folder / name for folder in (path.parent, ROOT, ROOT / "core" / "include")]
        yield from (place.resolve() for place in places if place.exists())


@pytest.mark.parametrize("layer, allowed", [
    ("core/base", ["core/base", "core/include"]),
    ("core", ["core"]),
    ("formats", ["formats", "core"]),
    ("cli", ["cli", "library", "formats", "core"]),
    ("examples/plugins", ["core/include"]),
    *((f"plugins/{path.name}", [f"plugins/{path.name}", "core/include"])
      for path in sorted((ROOT / "plugins").iterdir())),
])
def test_includes_go_one_way(layer, allowed):
    includes = [(path, included) for path in sources(layer, ".c", ".h")
                for included in own_includes(path)]
    assert includes
    assert [(path, included) for path, included in includes
            if not any(included.is_relative_to(ROOT / folder) for folder in allowed)] == []


def test_the_public_headers_stand_alone():
    assert [path for header in sources("core/include", ".h") for path in own_includes(header)] == []


@pytest.mark.parametrize("layer", ["core", "formats", "library", "cli"])
def test_no_puzzle_is_named_outside_the_help(layer):
    files = [path for path in sources(layer, ".c", ".h", ".js", ".css")
             if path != ROOT / "library" / "help.c"]
    assert [f"{path}: {line}" for path in files for line in path.read_text().splitlines()
            if PUZZLES.search(line)] == []
