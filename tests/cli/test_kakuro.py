"""Solving, counting and listing Kakuro, and what its definitions may hold."""
import itertools
from random import Random

import pytest

from harness import solve, solve_all, solve_one
from kakuro_data import COUNTS, HARD, MADE, NEWSPAPER, SEARCH, answers, chosen
from kakuro_oracle import (blank_marks, definition, documents, is_solution, random_puzzle, runs_of,
                           solutions)

CORNER = [["X", "4\\", "7\\"], ["\\3", ".", "."], ["\\8", ".", "."]]


def grid(*rows, **keys):
    return definition([row.split() for row in rows], **keys)


@pytest.mark.parametrize("options", [
    [], ["--branching", "smallest"], ["--branching", "input"], ["--techniques", "what-if,box,"
                                                                "permutation"]])
def test_made_puzzles_have_their_one_solution(options):
    results = solve_all(MADE, *options)
    assert [(each["status"], "".join(map(str, each["solution"].values()))) for each in results] == [
        ("unique", each["digits"]) for each in answers(MADE)]


def test_the_grids_that_need_search_have_one_solution():
    results = solve_all(SEARCH)
    assert len(results) >= 50
    for rows, result in zip(documents(SEARCH.read_text()), results):
        assert result["status"] == "unique" and is_solution(runs_of(rows), result["solution"])


def test_hard_grids():
    text = chosen(HARD, "loose14", "dense14", "loose20", "dense20", "misprint")
    expected = {each["name"]: each["status"] for each in answers(HARD)}
    results = solve_all(stdin=text, code=1)
    assert len(results) == 26
    for rows, result in zip(documents(text), results):
        status = expected[result["name"]]
        assert result["status"] == ("multiple" if status == "solvable" else status)
        found = [result[key] for key in ("solution", "other_solution") if key in result]
        assert all(is_solution(runs_of(rows), each) for each in found)
        assert result["status"] != "multiple" or found[0] != found[1]


def test_unequal_totals_are_found_before_any_search():
    text = chosen(HARD, "misprint")
    for rows, result in zip(documents(text), solve_all("--stats", stdin=text, code=1)):
        totals = [sum(run.total for run in runs_of(rows).values() if run.sign == sign)
                  for sign in (1, -1)]
        assert "across clues total {}, but the down clues total {}".format(*totals) in result[
            "message"]
        assert result["stats"]["nodes"] == 0


def test_totals_are_compared_in_each_region():
    text = grid(r"X 4\ 8\ X 4\ 6\ ", r"\3 . . \3 . .", r"\8 . . \8 . .")
    assert "holds B1, the across clues total 11, but the down clues total 12" in solve_one(
        stdin=text, code=1)["message"]


@pytest.mark.parametrize("rows, words", [
    ((r"X 3\ \ ", r"\17 . .", r"\16 . ."), "total at least 33, but the down runs at most 20"),
    ((r"X 17\ 16\ ", r"\3 . .", r"\ . ."), "total at most 20, but the down runs at least 33")])
def test_a_run_with_no_clue_cannot_make_up_any_difference(rows, words):
    assert words in solve_one(stdin=grid(*rows), code=1)["message"]


def test_counts():
    assert [each["count"] for each in solve_all(COUNTS, "--count", code=1)] == [
        each["count"] for each in answers(COUNTS)]


@pytest.mark.parametrize("seed", range(3))
def test_random_grids_agree_with_brute_force(seed):
    random = Random(seed)
    puzzles, expected = [], []
    while len(puzzles) < 20:
        rows, _ = random_puzzle(random, random.choice([3, 4, 5]), 0.65, random.choice([0, 0.1]))
        runs = runs_of(rows)
        found = list(itertools.islice(solutions(runs, blank_marks(runs)), 301))
        if len(found) <= 300:
            puzzles.append(definition(rows))
            expected.append(found)
    text = "".join(puzzles)
    for options in [], ["--no-memo"], ["--techniques", "unique-digit,sum-bounds"]:
        assert [int(each["count"]) for each in solve_all("--count", *options, stdin=text)] == [
            len(found) for found in expected]
    lines = iter(solve_all("--all", stdin=text))
    for found in expected:
        listed = [next(lines)["solution"] for _ in found]
        assert sorted(sorted(each.items()) for each in listed) == sorted(
            sorted(each.items()) for each in found)
        last = next(lines)
        assert (last["count"], last["status"]) == (str(len(found)),
                                                   "unique" if len(found) == 1 else "multiple")


@pytest.mark.parametrize("limit, complete", [(3, False), (8, True), (9, True)])
def test_a_limit_says_whether_it_cut_the_list_short(limit, complete):
    *listed, last = solve_all("--all", "--limit", limit, stdin=grid("X X X", r"\10 . ."))
    assert len(listed) == int(last["count"]) == min(limit, 8)
    assert last.get("complete", True) == complete


@pytest.mark.parametrize("mode", ["--first", "--count", "--all", "--explain", "--grade"])
def test_a_time_limit_is_never_an_answer(mode):
    *_, result = solve_all(mode, "--timeout", 0.005, "--branching", "input",
                           stdin=chosen(HARD, "loose30-3"), code=3)
    assert result["status"] == "unknown"


def test_the_solved_grid_fits_a_terminal():
    assert max(map(len, solve(NEWSPAPER).out.splitlines())) <= 80


@pytest.mark.parametrize("key", ["B1", "b1", "1B"])
def test_entries_are_held_fixed(key):
    assert solve_one(stdin=definition(CORNER, entries=f"{{{key}: 1}}"))["status"] == "unique"
    assert solve_one(stdin=definition(CORNER, entries=f"{{{key}: 2}}"), code=1)[
        "status"] == "unsolvable"


def test_digits_are_entries_unless_there_is_an_entries_key():
    rows = r"X 4\ 7\ ", r"\3 2 .", r"\8 . ."
    assert solve_one("--check", stdin=grid(*rows), code=1)["wrong"] == ["B1"]
    assert solve_one("--check", stdin=grid(*rows, entries="{}"), code=1)["status"] == "unsolvable"


def test_only_a_long_run_with_no_clue_gets_a_warning():
    assert solve(stdin=grid("X X X", r"\3 . .")).err == ""
    assert "A1 across has 2 cells and no clue" in solve(stdin=grid(r"X 1\ 2\ ", "X . .")).err


def test_columns_go_on_past_z():
    result = solve_one(stdin=grid("X " * 27 + "5\\", "X " * 26 + "\\5 ."))
    assert result["solution"] == {"AB1": 5}


@pytest.mark.parametrize("rows, place, words", [
    (["X . X", "X . ."], (4, 5), "B0 is a white cell in the top row"),
    (["X X X", ". . ."], (5, 3), "A1 is a white cell in the left column"),
    (["X " * 11, "X" + " ." * 10], (5, 3), "A1 across has 10 cells"),
    ([r"X 3\ X", r"\3 X ."], (4, 5), "B0 down is 3, but has no cells"),
    (["X X X", r"\18 . ."], (5, 3), "A1 across is 18, but 2 cells make 3 to 17"),
    (["X X", r"\10 ."], (5, 3), "1 cell makes 1 to 9"),
    (["X X X", r"\4294967299 . ."], (5, 3), "too large"),
    (["X X X", "/3 . ."], (5, 3), "with a backslash"),
    (["X X X", "12 . ."], (5, 3), "one digit"),
    (["X X X", r"\3\4 . ."], (5, 3), "no Kakuro cell"),
    (["X X", "X X"], None, "no white cells"),
    (["X " * 501, "X . " + "X " * 499], None, "the most is 500"),
])
def test_faults_are_named_where_they_are(rows, place, words):
    error = solve_one(stdin=grid(*rows), code=2)["error"]
    assert words in error["message"]
    assert place in (None, (error["line"], error["column"]))
