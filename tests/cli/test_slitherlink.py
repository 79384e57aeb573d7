"""Slitherlink, against every way to colour a small grid's cells as inside or outside."""
import functools
import itertools
import json
import random

import pytest

from harness import EXAMPLES, solve, solve_all, solve_one

SEVEN = EXAMPLES / "slitherlink" / "seven.yaml"
SIDES = {"top": (-1, 0), "right": (0, 1), "bottom": (1, 0), "left": (0, -1)}


def definition(rows):
    return json.dumps({"puzzle": "slitherlink", "grid": rows}) + "\n"


def is_one_piece(cells):
    reached = list(cells)[:1]
    for row, column in reached:
        beside = [(row + down, column + right) for down, right in SIDES.values()]
        reached += [cell for cell in beside if cell in cells and cell not in reached]
    return 0 < len(reached) == len(cells)


@functools.lru_cache
def insides(rows, columns):
    cells = list(itertools.product(range(rows), range(columns)))
    world = set(itertools.product(range(-1, rows + 1), range(-1, columns + 1)))
    every = (set(itertools.compress(cells, bits))
             for bits in itertools.product((0, 1), repeat=len(cells)))
    return [inside for inside in every if is_one_piece(inside) and is_one_piece(world - inside)]


def is_line(inside, row, column, side):
    return ((row, column) in inside) != ((row + SIDES[side][0], column + SIDES[side][1]) in inside)


def number(inside, row, column):
    return sum(is_line(inside, row, column, side) for side in SIDES)


@pytest.mark.parametrize("rows, columns", [(1, 1), (1, 4), (2, 2), (3, 2), (3, 4)])
def test_counts_and_deductions_agree_with_brute_force(rows, columns):
    chance = random.Random(rows * 10 + columns)
    text, expected = "", []
    for _ in range(120):
        loop = chance.choice(insides(rows, columns))
        clues = {(r, c): number(loop, r, c) if chance.random() < 0.9 else chance.randint(0, 3)
                 for r in range(rows) for c in range(columns) if chance.random() < 0.5}
        text += definition([" ".join(str(clues.get((r, c), ".")) for c in range(columns))
                            for r in range(rows)])
        expected.append([inside for inside in insides(rows, columns)
                         if all(number(inside, *cell) == clue for cell, clue in clues.items())])
    counts = solve_all("-", "--count", stdin=text, code=None)
    assert [int(result["count"]) for result in counts] == [len(loops) for loops in expected]
    for result, loops in zip(solve_all("-", "--propagate", stdin=text, code=None), expected):
        for inside, (name, left) in itertools.product(loops, result.get("candidates", {}).items()):
            assert ("line" if is_line(inside, int(name[1]) - 1, int(name[3]) - 1, name[5:])
                    else "cross") in left
        assert "candidates" in result or not loops


def left_by(rows, techniques):
    marks = solve_one("-", "--propagate", "--techniques", techniques, stdin=definition(rows))
    return {name for name, left in marks["candidates"].items() if left == ["line"]}


def test_a_players_patterns_need_no_what_if():
    blank = ". . . . . ."
    assert left_by(["3 . .", ". . .", ". . ."], "corners") == {"r1c1-top", "r1c1-left"}
    assert left_by([blank, ". 3 3 . . .", blank, ". . . . . 1"], "threes") == {
        "r2c2-left", "r2c3-left", "r2c4-left"}
    assert left_by([blank, ". 3 . . . .", ". . 3 . . .", blank], "threes") == {
        "r2c2-top", "r2c2-left", "r3c4-left", "r4c3-top"}


def test_the_loop_may_ring_two_threes_if_nothing_else_needs_it():
    assert "r2c3-left" not in left_by([". . . .", "1 3 3 1", ". . . ."], "threes")


def test_rows_need_no_spaces():
    assert (solve_one("-", "--count", stdin=definition(["3-2.", "..1."]))["count"]
            == solve_one("-", "--count", stdin=definition(["3 . 2 .", ". . 1 ."]))["count"] != 0)
    assert solve_one("-", stdin=definition(["33"]))["solution"]["r1c2-left"] == "cross"


@pytest.mark.parametrize("cell", ["5", "X", "a"])
def test_a_bad_cell_is_refused_with_its_place(cell):
    run = solve("-", stdin=f"puzzle: slitherlink\ngrid: |\n  3 .\n  . {cell}\n", code=2)
    assert ":4:5: error" in run.err


def test_a_misprint_is_found():
    text = SEVEN.read_text()
    assert text.count("0") == 1
    assert "0 instead of 3 gives exactly one solution" in solve(
        "-", "--explain", stdin=text.replace("0", "3"), code=1).out


def test_its_techniques_pass_verification():
    assert "FAILED" not in solve(SEVEN, "--verify").out
