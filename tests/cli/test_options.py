"""The command line: flags, inputs, help, exit codes and colour."""
import re

import pytest

from harness import EXAMPLES, ROOT, solve, solve_all, solve_one
from running import PIGEONS, at_terminal, endless, finish, flock, read_until

NEWSPAPER = EXAMPLES / "kakuro" / "newspaper.yaml"
GAME = ("--plugin", "countdown", 7, 8, 50, 8, 1, 3, 923)
GENERATE = ("--plugin", "countdown", "--generate", 2)


@pytest.mark.parametrize("arguments, words", [
    ("--explian", "did you mean `--explain`"),
    ("--no_memo", "did you mean `--no-memo`"),
    ("--gen=3", "did you mean `--generate`"),
    ("-count", "did you mean `--count`"),
    ("-output", "did you mean `--output`"),
    ("--xyzzyxyzzy", "--help"),
    ("--format", "needs a value"),
    ("--jobs --count", "--jobs needs a value"),
    ("--plugin=", "needs a value"),
    ("--count=3", "takes no value"),
    ("--hint=loud", "nudge"),
    ("--count --all", "both modes"),
    ("--limit 3", "only to --all"),
    ("--needs box", "only to --generate"),
    ("--level hard --grade", "only to --generate"),
    ("--seed 1 --show", "does not apply to --show"),
    ("--show --no-memo", "does not apply to --show"),
    ("--show --stats", "does not apply to --show"),
    ("--list-plugins --format json", "only text"),
    ("--compare --branching input", "does not apply to --compare"),
    ("--strategy forward", "constraint puzzle"),
    ("--all --limit 0", "from 1 up"),
    ("--jobs 0", "from 1 up"),
    ("--jobs -1", "from 1 up"),
    ("--jobs 2x", "`2x`"),
    ("--jobs 99999999999999999999", "whole number"),
    ("--timeout 0", "above 0"),
    ("--timeout nan", "above 0"),
    ("--timeout 5s", "seconds"),
    ("--memory -1", "megabytes"),
    ("--shard 0/2", "I/N"),
    ("--shard 3/2", "I/N"),
    ("--shard 1", "I/N"),
    ("--shard 1/2/3", "I/N"),
    ("--branching best", "weighted, smallest, input or degree"),
    ("--format pdf", "text, json"),
    ("--format yaml", "--show"),
    ("--format short --count", "--show"),
    ("-o /nowhere/out.yaml", "--format"),
    ("--set size", "KEY=VALUE"),
    ("--set =3", "KEY=VALUE"),
    ("--why D1", "CELL=VALUE"),
    ("--generate 2 --distinct --shard 1/2", "does not go with --shard"),
    ("--booklet --format text", "html format"),
    ("--booklet --count", "applies only to"),
    ("--show --title Sunday", "add --booklet"),
])
def test_bad_usage(arguments, words):
    run = solve(NEWSPAPER, *arguments.split(), code=2)
    assert words in run.err
    assert run.out == ""


@pytest.mark.parametrize("arguments, words", [
    (("--generate", 1), "needs --plugin"),
    (("--plugin", "countdown", "--generate", 0), "from 1 up"),
    ((*GENERATE, "--level", "fiendish"), "easy, medium"),
    ((*GENERATE, "--no-memo"), "does not apply to --generate"),
    ((*GAME, "--techniques", "box"), "move puzzle"),
    ((*GAME, "--propagate"), "--propagate"),
    ((7, 8, 15), "--plugin"),
    (("--plugin", "kakuro", "nonsense"), "neither a file nor"),
    (("--plugin", "countdown", "games.txt"), "No such file"),
    (("--plugin", "countdown", 7, -8, 15), "-8"),
])
def test_other_refusals(arguments, words):
    assert words in solve(*arguments, code=2).err


def test_a_bad_setting_is_reported_once():
    run = solve(*PIGEONS, "--set", "holes=[1", "-", stdin=flock(1, 1) * 3, code=2)
    assert run.err.count("error:") == 1


def test_messages_cannot_drive_the_terminal():
    for arguments in (["--\x1b[2J"], ["\x1b[2J.yaml"], ["--plugin", "\x1b[2J", "-"],
                      [NEWSPAPER, "-o", "/nowhere/\x1b[2J"]):
        assert "\x1b" not in solve(*arguments, code=2).err


def test_flags_stand_anywhere_and_take_values_either_way(write, tmp_path):
    expected = solve_one(*PIGEONS, "--count", "-", stdin=flock(2, 3))["count"]
    assert expected == "6"
    write(flock(2, 3), "--count")
    run = solve("--format=json", "--count", f"--plugin={PIGEONS[1]}", "--", "--count", cwd=tmp_path)
    assert run.result["count"] == expected


def test_every_way_to_give_a_puzzle(write):
    path = write(flock(2, 4))
    for arguments, stdin in [((path,), ""), (("-",), flock(2, 4)), ((), flock(2, 4)),
                             ((2, "in", 4), ""), (("2 in 4",), ""),
                             (("--set", "pigeons=2", "--set", "holes=4"), flock(1, 1)),
                             (("--set", "holes=4", "-"), flock(2, 9))]:
        assert solve_one(*PIGEONS, "--count", *arguments, stdin=stdin)["count"] == "12"


def test_a_setting_may_name_the_plugin():
    assert solve_one("--set", "puzzle=countdown", 2, 3, 6)["solution"] == ["3 * 2 = 6"]


def test_inputs_of_all_kinds_keep_their_order(write):
    results = solve_all(*PIGEONS, "--count", "1 in 5", "1 in 6", write(flock(1, 7)), "-",
                        1, "in", 9, stdin=flock(1, 8))
    assert [result["count"] for result in results] == list("56789")


def test_a_number_among_words_is_not_a_file(write, tmp_path):
    for name in ("2", "4"):
        write(flock(1, 1), name)
    assert solve_one(*PIGEONS, "--count", 2, "in", 4, cwd=tmp_path)["count"] == "12"
    assert solve_one(*PIGEONS, "--count", 2, cwd=tmp_path)["count"] == "1"


def test_a_result_is_named_by_its_definition_or_else_its_place(write):
    path = write(flock(1, 1, name="First") + flock(1, 1))
    results = solve_all(*PIGEONS, path, "1 in 1")
    assert [result["name"] for result in results] == ["First", f"{path}:2", "1 in 1"]
    assert {result["plugin"] for result in results} == {"pigeons"}


def test_a_missing_file_spoils_no_other(write):
    results = solve_all(*PIGEONS, "absent.yaml", write(flock(1, 1)), code=2)
    assert [result["status"] for result in results] == ["invalid", "unique"]
    assert results[0]["error"]["file"] == "absent.yaml"


@pytest.mark.parametrize("puzzles, code", [
    (flock(1, 1) + flock(1, 2), 0),
    (flock(1, 1) + flock(2, 1), 1),
    (endless() + flock(2, 1), 3),
    (flock(0, 1) + endless() + flock(2, 1), 2),
])
def test_the_worst_outcome_sets_the_exit_code(puzzles, code):
    results = solve_all(*PIGEONS, "--timeout", 0.2, stdin=puzzles, code=code)
    assert len(results) == puzzles.count("\n")


def test_exit_codes_of_verdicts_and_near_misses():
    assert solve_one("--plugin", "countdown", 1, 1, 100, code=1)["status"] == "nearest"
    check = (*PIGEONS, "--check", "2 in 2", "--set")
    assert solve_one(*check, "entries={p1: 1}")["verdict"] == "valid"
    assert solve_one(*check, "entries={p1: 1, p2: 1}", code=1)["verdict"] == "wrong"


@pytest.mark.parametrize("megabytes", [0.000001, 0.1])
def test_a_puzzle_that_hits_the_memory_cap_is_still_reported(megabytes):
    result = solve_one(*PIGEONS, "--memory", megabytes, stdin=flock(60, 60), code=3)
    assert result["status"] == "unknown"


def test_a_limit_is_reported_where_the_format_has_no_place_for_it():
    run = solve(NEWSPAPER, "--show", "--format", "yaml", "--memory", 0.01, code=3)
    assert "memory limit" in run.err


def test_all_that_runs_out_of_time_is_incomplete():
    last = solve_all(*PIGEONS, "--all", "--timeout", 0.05, "12 in 12", code=3)[-1]
    assert (last["status"], last["complete"]) == ("unknown", False)


def test_version():
    version = re.search(r"^VERSION = (.*)", (ROOT / "Makefile").read_text(), re.M)[1]
    assert solve("--version").out == f"solve (Pencilmark) {version}\n"


def test_a_plugins_help_names_only_its_own_cells():
    page = solve("--plugin", "sudoku", "--help").out
    assert "named like r1c1" in page and "B1" not in page and "C1" not in page


def test_help_the_manual_and_the_man_page_have_the_same_flags():
    def flags(text):
        return set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", text))
    page = solve("--help").out
    assert len(flags(page)) == 40
    assert flags((ROOT / "docs" / "command.md").read_text()) == flags(page)
    assert flags((ROOT / "docs" / "solve.1").read_text().replace("\\-", "-")) == flags(page)
    assert max(map(len, page.splitlines())) <= 80
    assert solve("-h").out == page


@pytest.mark.parametrize("plugin, words", [
    ("kakuro", "grid entries size unique-digit permutation box what-if"),
    ("sudoku", "grid cages overlap sum-combination"),
    ("countdown", "tiles numbers target answer large steps forward-pruned backward"),
])
def test_a_plugins_help_has_its_keys_and_techniques_and_an_example_that_works(plugin, words):
    page = solve("--plugin", plugin, "--help").out
    assert [word for word in words.split() if word not in page] == []
    example = page.split("\nExample\n")[1].split("\n\n")[0]
    assert solve_one("--plugin", plugin, stdin=example)["status"] in ("unique", "solved")


def test_usage_is_shown_when_nothing_is_piped_in():
    with at_terminal(streams=["stdin"]) as (process, _):
        code, out, err = finish(process)
    assert (code, out) == (2, "")
    assert err.startswith("Usage: solve")


@pytest.mark.parametrize("arguments", [(NEWSPAPER,), ("--nonsense",), ("--plugin", "kakuro", "?")])
@pytest.mark.parametrize("env, coloured", [
    ({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)])
def test_colour_at_a_terminal(arguments, env, coloured):
    with at_terminal(*arguments, env=env) as (_, screen):
        assert ("\x1b[" in read_until(screen, None)) == coloured


def test_no_colour_elsewhere(tmp_path):
    assert "\x1b" not in solve(NEWSPAPER, env={"TERM": "xterm"}).out
    with at_terminal(NEWSPAPER, "-o", tmp_path / "out.txt") as (process, _):
        assert finish(process)[0] == 0
    assert "\x1b" not in (tmp_path / "out.txt").read_text()
