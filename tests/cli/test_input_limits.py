"""Input that is too large, too deep or no text at all, under caps on memory and processor time.

The caps are many times what the work needs. They catch a blow-up, and do not measure speed.
"""
import random
import resource
import subprocess

import pytest

from harness import ROOT, SANITIZED, SOLVE, environment, solve, solve_all, solve_one
from kakuro_data import CORNER, tiled

MEGABYTE = 1024 * 1024
CLEAN = (ROOT / "tests/inputs/kakuro/same/clean.yaml").read_text()


def capped(megabytes=200, seconds=5):
    def apply():
        if not SANITIZED:
            resource.setrlimit(resource.RLIMIT_AS, (megabytes * MEGABYTE,) * 2)
            resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)
            resource.setrlimit(resource.RLIMIT_STACK, (256 * 1024,) * 2)
    return apply


def laughs():
    levels = (f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30))
    return "x-0: &a0 lol\n" + "".join(levels)


HOSTILE = {
    "oversized": (lambda: "grid: |\n" + "  X . .\n" * (MEGABYTE + 1), "limit is 8 MB"),
    "oversized bare grid": (lambda: "X . . .\n" * (MEGABYTE + 1), "limit is 8 MB"),
    "oversized JSON": (lambda: '{"name": "' + "a" * 9 * MEGABYTE + '"}', "limit is 8 MB"),
    "brackets": (lambda: "grid: " + "[" * 100_000 + "]" * 100_000, "limit is 32 levels"),
    "bare brackets": (lambda: "[" * 100_000, "limit is 32 levels"),
    "braces": (lambda: '{"a":' * 100_000, "limit is 32 levels"),
    "dashes": (lambda: "grid:\n" + "- " * 100_000, "limit is 32 levels"),
    "indents": (lambda: "".join(" " * n + "a:\n" for n in range(3000)), "limit is 32 levels"),
    "tags": (lambda: "".join(f"%TAG !t{n}! tag:{n}\n" for n in range(50_000)) + "---\n" + CLEAN,
             "%TAG"),
    "aliases": (laughs, "limit is 8 MB"),
    "binary": (lambda: random.Random(1).randbytes(MEGABYTE), "binary file"),
    "many keys": (lambda: "".join(f"x-{n}: 1\n" for n in range(200_000)) + "x-7: 2", "twice"),
    "many rows": (lambda: "X\n" * 4_000_000, "10000 rows"),
    "many cells": (lambda: ". " * 4_000_000, "million cells"),
    "too wide": (lambda: ("X " * 501 + "\n") * 2, "500"),
}


@pytest.mark.parametrize("case", HOSTILE)
def test_hostile_input_is_refused_with_one_short_message(case, write):
    make, words = HOSTILE[case]
    run = solve("--plugin", "kakuro", "--jobs", 1, write(make()), code=2, preexec_fn=capped())
    assert words in run.err and run.err.count("error:") == 1 and len(run.err) < 1000


def test_a_directory_is_refused(tmp_path):
    assert "directory" in solve("--plugin", "kakuro", tmp_path, code=2, preexec_fn=capped()).err


@pytest.mark.parametrize("plugin", ["kakuro", "countdown"])
@pytest.mark.parametrize("start, piece", [
    ("", "7"), ("", " "), ("name: ", "a"), ("{", "a: 1, "), ("grid: |\n", "  X .\n"), ("", "# a\n"),
])
def test_endless_input_is_refused(plugin, start, piece):
    with subprocess.Popen([SOLVE, "--plugin", plugin, "--jobs", "1", "-"], bufsize=0,
                          stdin=subprocess.PIPE, stderr=subprocess.PIPE, env=environment(),
                          preexec_fn=capped()) as process:
        with pytest.raises(BrokenPipeError):
            process.stdin.write(start.encode())
            for _ in range(200):
                process.stdin.write(piece.encode() * (MEGABYTE // len(piece)))
        assert b"limit is 8 MB" in process.stderr.read() and process.wait() == 2


def test_input_at_the_limits_is_read(write):
    deep = "x-deep: " + "[" * 31 + "]" * 31 + "\n" + CLEAN + "notes: "
    path = write(deep + "a" * (8 * MEGABYTE - len(deep)))
    assert solve_one("--jobs", 1, path, preexec_fn=capped())["status"] == "unique"


@pytest.mark.parametrize("mode, key, expected", [
    ((), "status", "unique"), (("--count",), "count", "1"), (("--propagate",), "open", 0),
    (("--grade",), "grade", None),
])
def test_the_largest_grid_gives_the_answer_of_its_parts(mode, key, expected, write):
    if expected is None:
        expected = solve_one(*mode, write(tiled(1)))[key]
    [result] = solve_all(*mode, "--jobs", 1, write(tiled(35)), preexec_fn=capped(600, 30))
    if key == "grade":
        assert result[key].pop("score") > expected.pop("score")
    assert result[key] == expected


@pytest.mark.parametrize("form", ["text", "svg", "html", "yaml", "short"])
def test_the_largest_grid_is_drawn_in_proportion(form, write):
    small, large = (len(solve("--show", "--format", form, "--jobs", 1, write(tiled(times)),
                              preexec_fn=capped(600, 30)).out) for times in (7, 35))
    assert 5 * small < large < 40 * small


@pytest.mark.skipif(SANITIZED, reason="a sanitizer pads every block")
def test_drawing_obeys_the_memory_limit():
    text = tiled(100, CORNER)
    solve("--memory", 44, "--format", "json", stdin=text)
    assert "memory limit" in solve("--memory", 44, "--format", "svg", stdin=text, code=3).out
