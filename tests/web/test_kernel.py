"""The page is one small file, and its kernel says just what the command says."""
import re

import pytest

from harness import EXAMPLES, ROOT, solve
from playground import PAGE

MODES = [[], ["--explain"], ["--hint"], ["--hint=nudge"], ["--check"], ["--grade"], ["--first"]]
SLOW = {"fifteen", "sixteen"}
FILES = [path for path in sorted(EXAMPLES.glob("*/*.yaml")) if path.stem not in SLOW]
KINDS = [line.split()[0] for line in solve("--list-plugins").out.splitlines()]


def assert_same(page, words, text=""):
    native = solve(*words, stdin=text, code=None)
    reply = page.driver.execute_async_script(
        "playDesk.kernel.run(arguments[0], arguments[1]).then(arguments[2])", words, text)
    assert (reply["status"], reply["results"]) == (
        native.code, native.out.replace("<stdin>", "<text>")), words
    return native


def test_it_is_under_two_megabytes():
    assert PAGE.stat().st_size < 2_000_000


def test_it_names_no_puzzle():
    names = re.compile("|".join(set(KINDS) - {"model"}), re.IGNORECASE)
    assert [path for path in (ROOT / "web").rglob("*.*")
            if path.suffix != ".pyc" and names.search(path.read_text())] == []


@pytest.mark.parametrize("mode", MODES, ids=str)
def test_results_are_the_commands(page, mode):
    runs = [assert_same(page, [*mode, "--format=json"], path.read_text()) for path in FILES]
    assert sum(run.code == 0 for run in runs) > len(FILES) / 2


def test_a_seed_gives_the_commands_puzzles(page):
    runs = [assert_same(page, [f"--plugin={kind}", "--generate=1", "--level=easy", "--seed=7"])
            for kind in KINDS]
    assert sum(run.code == 0 for run in runs) > len(KINDS) / 2


def test_text_in_every_form_is_read_as_the_command_reads_it(page):
    files = [path for path in sorted((ROOT / "tests" / "inputs" / "kakuro").glob("*/*"))
             if path.stem not in ("utf-16", "empty")]
    for path in files:
        run = assert_same(page, ["--plugin=kakuro", "--format=json"], path.read_bytes().decode())
        assert (run.code == 0) == (path.parent.name == "same")
