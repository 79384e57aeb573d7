"""Includes go one way, and the kernel knows no puzzle."""
import graphlib
import re

import pytest

from harness import ROOT

PUZZLES = re.compile(r"kakuro|countdown|sudoku|nonogram|slitherlink|hitori|kenken|hidato|killer",
                     re.IGNORECASE)
# Each may include itself and those before it.
ORDER = ["core/include", "core/base", "core/engine", "core/constraints", "core/search",
         "core/moves", "core/teach", "formats/read", "formats/write", "library", "cli", "web"]
# These stand on less than their place would allow.
ALONE = {"core/constraints": ["core/include"], "core/moves": ["core/include", "core/base"],
         "formats/read": ["core/include", "core/base"], "web": ORDER[:ORDER.index("cli")]}
KERNEL = ("core", "formats", "library", "cli", "web")
HELP_EXAMPLE = re.compile(r'\s*"  solve --plugin .*')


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
    *((layer, [layer, *ALONE.get(layer, ORDER[:at])]) for at, layer in enumerate(ORDER) if at),
    ("examples", ["core/include", "examples/labs"]),
    *((f"plugins/{path.name}", [f"plugins/{path.name}", "plugins/translation", "core/include"])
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


@pytest.mark.parametrize("layer", KERNEL)
def test_no_puzzle_is_named_but_in_the_examples_of_the_help(layer):
    assert [f"{path}: {line}" for path in sources(layer, ".c", ".h", ".js", ".css", ".html", ".py")
            for line in path.read_text().splitlines() if PUZZLES.search(line)
            and not (path.name == "help.c" and HELP_EXAMPLE.fullmatch(line))] == []


def kernel_files():
    return [path for top in KERNEL for path in sources(top, ".c", ".h")]


def test_every_file_has_a_layer():
    tops = {path.name for path in ROOT.iterdir()
            if not path.name.startswith((".", "build")) and any(path.glob("**/*.[ch]"))}
    assert tops == {*KERNEL, "plugins", "examples", "tests"}
    assert [path for path in kernel_files()
            if not any(path.is_relative_to(ROOT / layer) for layer in ORDER)] == []


def test_no_folders_include_one_another_in_a_circle():
    """A folder may use the ones inside it, and they may use it: they are parts of one thing."""
    folders = graphlib.TopologicalSorter()
    for path in kernel_files():
        folders.add(path.parent, *(
            included.parent for included in own_includes(path)
            if not path.is_relative_to(included.parent)
            and not included.is_relative_to(path.parent)))
    assert len(list(folders.static_order())) >= len(ORDER)
