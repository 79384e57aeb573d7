"""Every allocation of a run is made to fail in turn. The run then either gives the very same
output or owns up to the limit: it never crashes, hangs, or blames the puzzle."""
import json
import re

import pytest

from harness import EXAMPLES, SANITIZED, solve
from running import JSON, PIGEONS, build_faults, quick

pytestmark = pytest.mark.skipif(SANITIZED, reason="a sanitizer owns malloc")

NEWSPAPER = str(EXAMPLES / "kakuro" / "newspaper.yaml")
LOOSE = "puzzle: kakuro\ngrid: |\n  X 12\\ 13\\ 14\\\n  \\19 . . .\n  \\20 . . .\n"
MISPRINT = "puzzle: kakuro\ngrid: |\n  X 4\\ 7\\\n  \\3 . .\n  \\9 . .\n"
GAME = "--plugin countdown 7 8 50 3 179"
SUDOKU = "--plugin sudoku 1....2....3....."
RUNS = [
    *((f"- {mode} --format json", LOOSE) for mode in (
        "", "--first", "--all", "--count", "--propagate", "--compare", "--explain", "--why B1=3",
        "--hint", "--hint=nudge", "--check --set entries={B1:\t9}", "--grade", "--show",
        "--verify")),
    *((f"{GAME} {mode} --format json", "") for mode in (
        "", "--all", "--count", "--compare", "--explain", "--hint", "--check --set answer=7+8",
        "--grade", "--show")),
    *((f"- --show --format {format}", LOOSE) for format in ("text", "svg", "yaml", "short")),
    ("- --explain", MISPRINT),
    ("- --explain --format html", LOOSE),
    (f"{SUDOKU} --count", ""),
    ("--plugin countdown --set tiles=[2,3,4] --set target=1..30", ""),
    ("--plugin countdown 2 3 4 9 --verify", ""),
    ("--plugin countdown --generate 2 --seed 1 --jobs 1", ""),
    ("--plugin kakuro --set size=5x5 --generate 2 --seed 1 --jobs 1 --format html", ""),
    ("- --generate 2 --seed 1 --distinct", LOOSE),
    ("- --booklet", LOOSE),
    ("--plugin kakuro --help", ""),
    ("--list-plugins", ""),
]


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    return build_faults(tmp_path_factory.mktemp("faults"))


def failures(faults, folder, *arguments, **options):
    """The clean run, and an environment for each way to fail: just once, or from then on."""
    counts = folder / "counts"
    clean = solve(*arguments, env={**faults, "COUNT_FILE": counts}, code=None, **options)
    total = int(counts.read_text().split()[0])
    assert total > 0
    return clean, [{**faults, "FAIL_FROM": first, "FAIL_TO": last}
                   for first in range(1, total + 1) for last in (first, 10**9)]


def owns_up(run):
    """The system's loader does not always say why it failed, so that may count as bad usage."""
    if run.code == 2:
        return "cannot load the plugin" in run.err or "Cannot allocate memory" in run.err
    return run.code == 3 and ("memory" in (run.out + run.err).lower() or '"unknown"' in run.out)


def answer(run):
    """A memo that cannot grow costs more states, and changes nothing else."""
    return run.code, re.sub(r'"(states|kept)": \w+', "", run.out)


@pytest.mark.parametrize("command, stdin", RUNS, ids=[command for command, _ in RUNS])
def test_every_mode(faults, tmp_path, command, stdin):
    arguments = [word.replace("\t", " ") for word in command.split(" ") if word]
    clean, environments = failures(faults, tmp_path, *arguments, stdin=stdin)
    assert clean.code in (0, 1), clean
    noticed = 0
    for env in environments:
        run = solve(*arguments, stdin=stdin, env=env, code=None)
        assert answer(run) == answer(clean) or owns_up(run), (env, run)
        assert "json" not in arguments or all(isinstance(line, dict) for line in run.results)
        noticed += run.code == 3
    assert noticed


@pytest.mark.parametrize("jobs", [1, 3])
def test_a_batch_has_no_gap_and_no_wrong_result(faults, write, tmp_path, jobs):
    arguments = (*PIGEONS, *JSON, write(quick(4)), "--jobs", jobs)
    clean, environments = failures(faults, tmp_path, *arguments)
    for env in environments:
        run = solve(*arguments, env=env, code=None)
        assert run == clean or owns_up(run), (env, run)
        assert len(run.results) == 4 or "memory" in run.err or run.code == 2, (env, run)
        for result, right in zip(run.results, clean.results):
            assert result == right or result["status"] == "unknown", (env, run)


def test_a_file_is_the_old_one_or_a_whole_new_one(faults, tmp_path):
    out = tmp_path / "results" / "out.json"
    out.parent.mkdir()
    _, environments = failures(faults, tmp_path, NEWSPAPER, "-o", out)
    right = out.read_text()
    for env in environments:
        out.write_text("old")
        run = solve(NEWSPAPER, "-o", out, env=env, code=None)
        text = out.read_text()
        assert (run.code, text) == (0, right) or (run.code in (2, 3) and (
            text == "old" or json.loads(text)["status"] == "unknown")), (env, run)
        assert list(out.parent.iterdir()) == [out]
