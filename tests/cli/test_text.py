"""What a person reads at a terminal."""
import contextlib
import os
import pty
import re
import threading
import tty

import pytest

from harness import solve, solve_one
from specimens import (AMBIGUOUS, CORNER, GAME, MISPRINT, MISTAKEN, NEWSPAPER, RANGE, VIEWS,
                       gallery, money, named, network, sampler)


def values_in_grid(text):
    """The cells of a drawn grid that are neither blocks nor blank, by name."""
    columns = re.search(r"^ +A +B.*$", text, re.MULTILINE)[0].split()
    return {column + row: cell.strip()
            for row, line in re.findall(r"^ *(\d+) │(.*)│$", text, re.MULTILINE)
            for column, cell in zip(columns, line.split("│"))
            if cell.strip() and not set(cell) & set("░╲")}


@pytest.mark.parametrize("view", VIEWS)
def test_every_view_is_tidy_and_fits_80_columns(view):
    arguments, stdin, code = VIEWS[view]
    text = solve(*arguments, stdin=stdin, code=code).out
    assert text.endswith("\n") and not text.endswith("\n\n")
    assert "\n\n\n" not in text and " \n" not in text and "\x1b" not in text
    assert max(map(len, text.splitlines())) <= 80


def test_the_grid_holds_the_solution():
    solution = solve_one(stdin=NEWSPAPER)["solution"]
    assert values_in_grid(solve(stdin=NEWSPAPER).out) == {
        name: str(value) for name, value in solution.items()}


def test_cells_that_differ_show_both_values():
    result = solve_one(stdin=AMBIGUOUS)
    assert values_in_grid(solve(stdin=AMBIGUOUS).out) == {
        name: f"{value}/{result['other_solution'][name]}"
        for name, value in result["solution"].items()}


def test_pencil_marks():
    text = solve("--propagate", "--techniques", "sum-combination", stdin=AMBIGUOUS).out
    assert values_in_grid(text) == dict.fromkeys(["B1", "C1", "B2", "C2"], "12")


def test_a_mistake_is_marked_without_colour():
    assert values_in_grid(solve("--check", stdin=MISTAKEN, code=1).out) == {"B1": "1", "C2": "[4]"}


@pytest.mark.parametrize("mode", ["--show", "--check", "--hint=nudge"])
def test_modes_that_must_not_spoil_show_no_digits(mode):
    assert set(values_in_grid(solve(mode, stdin=CORNER).out).values()) <= {"?"}


def test_an_explanation_has_every_step_and_ends_with_a_count_by_technique():
    steps = solve_one("--explain", stdin=NEWSPAPER)["steps"]
    text = solve("--explain", stdin=NEWSPAPER).out
    flowed = " ".join(text.split())
    assert all(step["text"] in flowed for step in steps)
    assert "After step" in text
    counts = re.findall(r"^  (\S+) +\w+ +(\d+)  █+$", text.split("\n\n")[-1], re.MULTILINE)
    techniques = [step["technique"] for step in steps]
    assert {name: int(count) for name, count in counts} == {
        name: techniques.count(name) for name in techniques}


def test_an_unsolvable_puzzle_leads_with_what_helps():
    text = " ".join(solve("--explain", stdin=MISPRINT, code=1).out.split())
    message = solve_one("--explain", stdin=MISPRINT, code=1)["message"]
    places = [text.index(words) for words in (message, "Suspects", "Conflict", "Steps to the")]
    assert places == sorted(places)


def test_the_comparison_has_the_rows_of_the_json():
    text = solve("--compare", stdin=NEWSPAPER).out.replace(",", "")
    for row in solve_one("--compare", stdin=NEWSPAPER)["rows"]:
        nodes = "gave up" if row["nodes"] is None else row["nodes"]
        assert re.search(rf"{row['technique']} +{row['open']} +{row['candidates']} +{nodes}", text)


def test_the_chart_of_a_range_has_a_block_at_each_missing_target():
    rows = re.findall(r"^ +(\d+)  ([\d█ ]+)$", solve(stdin=RANGE).out, re.MULTILINE)
    blocks = [int(first) + at - at // 11 for first, line in rows
              for at, sign in enumerate(line) if sign == "█"]
    assert blocks == solve_one(stdin=RANGE)["missing"] != []


def test_a_game_lists_its_moves():
    text = solve(stdin=GAME).out
    assert re.findall(r"^  \d\. (.*)$", text, re.MULTILINE) == solve_one(stdin=GAME)["solution"]


def test_a_puzzle_without_a_picture_lists_its_variables():
    values = dict(re.findall(r"^  (\w)  (\d)$", solve(*money()).out, re.MULTILINE))
    assert "".join(values[letter] for letter in "MONEY") == "10652"


def grid_of(*arguments, **options):
    return solve(*arguments, **options).out.split("\n\n")[-1]


def test_edges_are_lines_crosses_or_nothing():
    entries = "entries={across1-1: 1, down1-1: 1, across1-3: 0, down2-2: 0, down4-5: 1}"
    assert grid_of("--check", *gallery("slitherlink", entries), code=1) == """\
     c1  c2  c3  c4
    ┏━━━╸   · × ·   ·
 r1 ┃ 3       2   1
    ╹   ·   ·   ·   ·
 r2   2 X     1   3
    ·   ·   ·   ·   ·
 r3       1   2
    ·   ·   ·   ·   ╻
 r4   3   2       0 ║
    ·   ·   ·   ·   ╹
"""


def test_links_join_the_middles_of_cells():
    entries = "entries={across1-1: 1, across1-2: 1, down1-3: 1, across1-3: 0}"
    assert grid_of("--check", *gallery("masyu", entries)).splitlines()[2:5] == [
        " r1 │ ●━━━○━━━┓ × ○   ● │",
        "    │         ┃         │",
        " r2 │ ○   ·   ╹   ·   · │"]


def test_white_is_not_undecided():
    entries = "entries={r1c1: 1, r1c2: 0}"
    assert " r1 │█1█│(1)│ 1 │ 2 │" in grid_of("--check", *gallery("hitori", entries))
    entries = "entries={r1c3: filled, r1c2: blank}"
    assert "1 1 ┃· × ██· · ┃" in grid_of("--check", *gallery("nonogram", entries))


def test_clues_stand_in_every_margin():
    lines = grid_of(*gallery("skyscrapers")).splitlines()
    assert [lines[1], lines[3], lines[-1]] == [
        "         4       2   1", " r1  4 │ 1 │ 2 │ 3 │ 4 │ 1", "         1   2       2"]
    assert grid_of(*gallery("nonogram")).splitlines()[2:6] == [
        "             5 2 2      2   5 1 3",
        "             1 3 7 7 7  7 7 1 1 1",
        "            ┏━━━━━━━━━━┳━━━━━━━━━━┓",
        "  r1    1 1 ┃    ██    ┃██        ┃"]


def test_too_many_candidates_leave_a_cell_blank():
    marks = f"candidates={{r1c1: [1, 99, 100, 101], r1c2: {list(range(2, 140, 2))}}}"
    grid = grid_of("--check", *gallery("hidato", "side=12", marks))
    assert [[cell.strip() for cell in line.split("│")[1:3]] for line in grid.splitlines()[2:4]
            ] == [["1,", ""], ["99-101", ""]]


def test_names_negatives_and_the_objective_are_worded():
    assert "  WA   red\n  NT   green blue\n" in solve("--propagate", *network("australia")).out
    assert "  x  -9..5\n  y  -2000000000..2000000000\n" in solve("--check", *network("wide")).out
    assert "At the optimum, z is -107." in solve(*network("wide")).out


@pytest.mark.parametrize("mode", ["--first", "--explain", "--hint", "--propagate", "--count"])
def test_users_text_cannot_steer_the_terminal(mode):
    words = "\x1b]0;x\x07\r\x9b\u202e"
    runs = [solve(mode, stdin=named(CORNER, words)), solve(mode, *sampler(words))]
    assert "␛]0;x␇␍" in runs[0].out
    assert not any(set(run.out + run.err) & set("\x1b\x07\r\x9b\u202e") for run in runs)


def at_terminal(*arguments, stdin, code, env=None):
    controller, terminal = pty.openpty()
    tty.setraw(terminal)
    chunks = []

    def drain():
        with contextlib.suppress(OSError):  # Linux reports the terminal's closing as an error
            while chunk := os.read(controller, 1 << 16):
                chunks.append(chunk)

    reader = threading.Thread(target=drain)
    reader.start()
    try:
        solve(*arguments, stdin=stdin, code=code, stdout=terminal,
              env={"TERM": "xterm", **(env or {})})
    finally:
        os.close(terminal)
        reader.join()
        os.close(controller)
    return b"".join(chunks).decode()


@pytest.mark.parametrize("view", ["solve", "check", "diagnosis", "cages", "game-range", "nonogram",
                                  "slitherlink", "masyu", "skyscrapers"])
def test_colour_changes_nothing_but_the_colour(view):
    arguments, stdin, code = VIEWS[view]
    plain = solve(*arguments, stdin=stdin, code=code).out
    coloured = at_terminal(*arguments, stdin=stdin, code=code)
    assert coloured != plain
    assert [line.rstrip() for line in re.sub(r"\x1b\[[\d;]*m", "", coloured).splitlines()
            ] == plain.splitlines()
    assert at_terminal(*arguments, stdin=stdin, code=code, env={"NO_COLOR": "1"}) == plain
