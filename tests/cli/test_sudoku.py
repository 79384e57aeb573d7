"""Sudoku and Killer through the command, against a plain backtracking solver."""
import json
import random

import pytest
from harness import EXAMPLES, solve, solve_all, solve_one

SUDOKU = ("--plugin", "sudoku")
FOLDER = EXAMPLES / "sudoku"
BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3), 16: (4, 4)}
LINE = "....3.7...124......3..67.14.67...9.53.......68.4...37.67.35..9......285...5.7...."


def cells_of(side):
    return [f"r{row + 1}c{column + 1}" for row in range(side) for column in range(side)]


def houses_of(side):
    high, wide = BOXES[side]
    houses: dict[str, list[str]] = {}
    for index, cell in enumerate(cells_of(side)):
        row, column = divmod(index, side)
        box = row // high * (side // wide) + column // wide
        for name in (f"row {row + 1}", f"column {column + 1}", f"box {box + 1}"):
            houses.setdefault(name, []).append(cell)
    return houses


def solutions(side, givens, cages=(), houses=None):
    """Yields every solution. `houses` may be fewer than all of them."""
    runs = [(cells, None) for cells in (houses_of(side).values() if houses is None else houses)]
    runs += [(cage["cells"], cage["sum"]) for cage in cages]
    runs_at = {cell: [run for run in runs if cell in run[0]] for cell in cells_of(side)}

    def fits(filled, cell, digit):
        for cells, total in runs_at[cell]:
            digits = [filled[other] for other in cells if other in filled] + [digit]
            full = len(digits) == len(cells)
            if digit in digits[:-1] or (full and total not in (None, sum(digits))):
                return False
        return True

    def extend(filled):
        choices = {cell: [digit for digit in ([givens[cell]] if cell in givens
                                              else range(1, side + 1)) if fits(filled, cell, digit)]
                   for cell in runs_at if cell not in filled}
        if not choices:
            yield filled
            return
        cell = min(choices, key=lambda name: len(choices[name]))
        for digit in choices[cell]:
            yield from extend({**filled, cell: digit})

    return extend({})


def givens_of(definition):
    grid = definition.get("grid", ". " * 81)
    words = (grid if isinstance(grid, str) else " ".join(grid)).split()
    side = round(len(words) ** 0.5)
    return side, {cell: int(word) for cell, word in zip(cells_of(side), words) if word != "."}


def random_killer(chance, side):
    """Givens and cages from one filled grid; a third of them have a misprinted sum."""
    cells = cells_of(side)
    filled = next(solutions(side, dict(zip(cells, chance.sample(range(1, side + 1), side)))))
    givens = {cell: filled[cell] for cell in chance.sample(cells, (side - 4) * 5)}
    cages = []
    for _ in range(chance.choice((4, 30))):
        distinct = {filled[cell]: cell for cell in chance.sample(cells, min(len(cells), 3))}
        cells = [cell for cell in cells if cell not in distinct.values()]
        if distinct:
            cages.append({"sum": sum(distinct), "cells": list(distinct.values())})
    count = len(cages[0]["cells"])
    if chance.random() < 1 / 3 and cages[0]["sum"] > count * (count + 1) // 2:
        cages[0]["sum"] -= 1
    return {"grid": " ".join(str(givens.get(cell, ".")) for cell in cells_of(side)), "cages": cages}


def as_lines(definitions):
    return "".join(json.dumps(definition) + "\n" for definition in definitions)


@pytest.mark.parametrize("name, technique", [
    ("classic", "required-digit"), ("six", "required-digit"), ("overlap", "overlap"),
    ("sixteen", "permutation"), ("killer", "overlap")])
def test_each_example_has_one_right_solution_and_its_grade(name, technique):
    file = FOLDER / f"{name}.yaml"
    result, definition = solve_one(file), solve_one(file, "--show")
    side, givens = givens_of(definition)
    filled = result["solution"]
    assert result["status"] == "unique" and givens.items() <= filled.items()
    for cells in houses_of(side).values():
        assert sorted(filled[cell] for cell in cells) == list(range(1, side + 1))
    for cage in definition.get("cages", []):
        assert sum({filled[cell] for cell in cage["cells"]}) == cage["sum"]
    assert solve_one(file, "--grade")["grade"]["technique"] == technique
    assert solve_one(file, "--verify")["passed"]


def test_an_empty_four_by_four_has_288_solutions():
    assert solve_one(*SUDOKU, "." * 16, "--count")["count"] == "288"


@pytest.mark.parametrize("side, games", [(4, 40), (6, 12)])
@pytest.mark.parametrize("techniques", [(), ("--techniques", "overlap,permutation")])
def test_counts_match_backtracking(side, games, techniques):
    chance = random.Random(side)
    definitions = [random_killer(chance, side) for _ in range(games)]
    expected = [sum(1 for _ in solutions(*givens_of(each), each["cages"])) for each in definitions]
    results = solve_all(*SUDOKU, "--count", *techniques, "-", stdin=as_lines(definitions), code=1)
    assert [int(result["count"]) for result in results] == expected
    assert {0, 1} < set(expected)


def test_a_conflict_cannot_hold_and_needs_every_part():
    """`overlap` and the cages' total must not lean on a house that has been left out."""
    chance = random.Random(1)
    definitions = [random_killer(chance, 4) for _ in range(40)]
    results = solve_all(*SUDOKU, "--explain", "-", stdin=as_lines(definitions), code=1)
    conflicts = [(each, result["conflict"]) for each, result in zip(definitions, results)
                 if "conflict" in result]
    assert len(conflicts) > 5
    for definition, conflict in conflicts:
        for spared in (None, *conflict):
            names = set(conflict) - {spared}
            assert can_hold(definition, names) == (spared is not None), (definition, conflict)


def can_hold(definition, names):
    """A cage that is not among the names loses its sum, but its digits still differ."""
    houses = [cells for name, cells in houses_of(4).items() if name in names]
    cages = [{**cage, "sum": cage["sum"] if f"cage {cage['cells'][0]}" in names else None}
             for cage in definition["cages"]]
    return next(solutions(4, {}, cages, houses), None) is not None


def test_a_misprinted_sum_is_repaired_from_the_total():
    text = (FOLDER / "killer.yaml").read_text().replace("sum: 21", "sum: 19")
    assert "add up to 403" in solve("-", stdin=text, code=1).out
    suspects = solve_one("-", "--explain", stdin=text, code=1)["suspects"]
    assert [{"clue": "cage r8c8", "try": 21}] in [
        suspect["changes"] for suspect in suspects if suspect["unique"]]


def test_clashing_givens_are_a_conflict():
    result = solve_one(*SUDOKU, "7" + LINE[1:], "--explain", code=1)
    assert sorted(result["conflict"]) == ["r1c1", "r1c7", "row 1"]


def test_an_overlap_step_names_its_two_houses():
    steps = solve_one(FOLDER / "overlap.yaml", "--explain")["steps"]
    [step] = [step for step in steps if step["technique"] == "overlap"]
    inside, outside = (set(houses_of(9)[name]) for name in reversed(step["clues"]))
    assert inside & outside and set(step["removed"]) <= inside - outside


def test_digits_in_the_grid_are_givens_and_entries_are_judged():
    result = solve_one(*SUDOKU, LINE, "--set", "entries={r1c1: 3}", "--check", code=1)
    assert result["wrong"] == ["r1c1"]


ROWS = [LINE[start:start + 9] for start in range(0, 81, 9)]


@pytest.mark.parametrize("text", [
    LINE.replace(".", "0"), LINE.replace(".", "-"), LINE.replace(".", "_"), LINE + "  # mine",
    " ".join(ROWS), "\n".join(ROWS), "\n".join(map(",".join, ROWS)), f"grid: {LINE}",
    "grid: " + LINE.replace(".", "0"), json.dumps({"grid": ROWS}),
    ".-------.-------.-------.\n" + "\n".join(
        f"| {' '.join(row[:3])} | {' '.join(row[3:6])} | {' '.join(row[6:])} |" for row in ROWS)])
def test_each_spelling_gives_the_same_short_form(text):
    assert solve(*SUDOKU, "-", "--show", "--format", "short", stdin=text).out == LINE + "\n"


@pytest.mark.parametrize("name", ["killer", "sixteen"])
def test_what_a_line_cannot_hold_is_refused_but_goes_through_yaml(name):
    file = FOLDER / f"{name}.yaml"
    assert "cannot hold" in solve(file, "--show", "--format", "short", code=2).err
    again = solve(file, "--show", "--format", "yaml").out
    assert solve_one("-", stdin=again) == solve_one(file)


@pytest.mark.parametrize("text, column, words", [
    (LINE[1:], 1, "80 cells"),
    (LINE[:20] + "x" + LINE[21:], 21, "a number from 1 to 9"),
    (LINE + " " + LINE, 83, "second puzzle"),
    (LINE[1:] + " 5", 1, "80 cells"),
    ("grid: 1..5............", 10, "a number from 1 to 4"),
    ("1..A............\n" * 16, 4, "a number from 1 to 16"),
    ("grid: [123, 231, 312]", 7, "4, 6, 9 or 16"),
    ("grid: ['1 2 3 4', '3 4 1 2']", 7, "2 rows of 4"),
    ("name: nothing", 1, "`grid` is missing"),
    ("cages: []", 8, "at least 1"),
    ("cages: [{sum: 18, cells: [r1c1, r1c2]}]", 15, "cage r1c1 is 18, but 2 cells make 3 to 17"),
    ("cages: [{sum: 0, cells: [r2c2]}]", 15, "1 cell makes 1 to 9"),
    ("cages: [{sum: 8, cells: [r1c1, r1c10]}]", 32, "no cell `r1c10`"),
    ("cages: [{sum: 8, cells: [r1c1, R1C1]}]", 32, "in this cage twice"),
    ("cages: [{sum: 8, cells: r1c1}, {sum: 7, cells: r1c1}]", 48, "already in cage r1c1"),
    ("cages: [{sum: 45, cells: " + " ".join(cells_of(9)[:10]) + "}]", 71, "has 10 cells"),
    ("cages: [{cells: [r1c1]}]", 9, "`sum` is missing"),
    ("cages: [{sum: 3, cells: [r1c1], op: x}]", 33, "unknown key `op`")])
def test_bad_input_is_refused_at_its_place(text, column, words):
    error = solve_one(*SUDOKU, "-", stdin=text, code=2)["error"]
    assert words in error["message"] and (error["line"], error["column"]) == (1, column)


@pytest.mark.parametrize("size, flag, wish", [
    (4, "--level", "easy"), (6, "--level", "medium"), (9, "--level", "easy"),
    (9, "--needs", "overlap"), (9, "--level", "expert"), (16, "--level", "hard")])
def test_generated_puzzles_are_unique_symmetric_and_graded(size, flag, wish):
    made = solve_all(*SUDOKU, "--generate", 3, "--seed", 1, "--set", f"size={size}", flag, wish)
    for definition in made:
        side, givens = givens_of(definition)
        pattern = [cell in givens for cell in cells_of(side)]
        assert side == size and pattern == pattern[::-1]
    results = solve_all("-", stdin=as_lines(made))
    assert [result["status"] for result in results] == ["unique"] * 3
    assert len({str(result["solution"]) for result in results}) == 3
    assert all(wish in result["grade"].values()
               for result in solve_all("-", "--grade", stdin=as_lines(made)))


@pytest.mark.parametrize("size", ["5", "9x8", "big", "99999999999"])
def test_an_unknown_size_is_refused(size):
    assert "4, 6, 9 or 16" in solve(*SUDOKU, "--generate", 1, "--set", f"size={size}", code=2).err
