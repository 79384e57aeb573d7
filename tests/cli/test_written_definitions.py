"""A definition that is written back reads as the same puzzle."""
import json
import re

import pytest
import yaml

from harness import solve, solve_all, solve_one
from specimens import AWKWARD, CORNER, GAME, KILLER, MISTAKEN, NEWSPAPER, RANGE, named

PUZZLES = {
    "grid": NEWSPAPER,
    "entries": MISTAKEN,
    "marks": CORNER + "candidates: {C1: [2, 4]}\n",
    "digits": CORNER.replace("\\3 .", "\\3 1"),
    "cages": KILLER,
    "rules": GAME + "operators: '*+'\nuse-all: true\nanswer: 7 * 8\n",
    "range": RANGE,
    "own keys": CORNER + "notes: [a, {b: [1, null, 'no']}]\nx-empty: {}\nid: '007'\n",
}
NAMES = [AWKWARD, "null", "No", "12", "1e3", "a: b # c", " padded ", "- x", "two\nlines", "数独",
         "\x1b[0m\x85\u2028", "*star", "---", "y" * 2000]


def answer(definition, *arguments):
    return {**solve_one(*arguments, stdin=definition, code=None), "name": None}


@pytest.mark.parametrize("form", ["yaml", "json"])
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_reading_it_back_gives_the_same_puzzle(puzzle, form):
    written = solve("--show", "--format", form, stdin=PUZZLES[puzzle]).out
    assert answer(written) == answer(PUZZLES[puzzle])
    assert solve("--show", "--format", form, stdin=written).out == written


@pytest.mark.parametrize("puzzle, plugin", [(NEWSPAPER, "kakuro"), (GAME, "countdown")])
def test_the_short_form_is_one_line_with_the_same_answer(puzzle, plugin):
    written = solve("--show", "--format", "short", stdin=puzzle).out
    assert written.count("\n") == 1
    assert answer(written, "--plugin", plugin) == answer(puzzle)


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_names_survive_for_this_reader_and_for_others(name):
    puzzle = named(CORNER, name)
    written = solve("--show", "--format", "yaml", stdin=puzzle).out
    assert yaml.safe_load(written)["name"] == solve_one(stdin=written)["name"] == name
    assert solve_one("--show", stdin=puzzle)["name"] == name


def test_the_users_own_keys_keep_their_values():
    puzzle = PUZZLES["own keys"]
    for form, load in [("yaml", yaml.safe_load), ("json", json.loads)]:
        written = load(solve("--show", "--format", form, stdin=puzzle).out)
        assert {**written, "grid": None} == {**yaml.safe_load(puzzle), "grid": None}


def test_several_puzzles_stay_apart():
    written = solve("--show", "--format", "yaml", stdin="---\n".join([CORNER, GAME, KILLER])).out
    assert [result["plugin"] for result in solve_all(stdin=written)] == [
        "kakuro", "countdown", "sudoku"]


@pytest.mark.parametrize("plugin", ["kakuro", "countdown"])
def test_a_generated_puzzle_notes_its_seed_and_grade(plugin):
    written = solve("--plugin", plugin, "--generate", 2, "--seed", 5).out
    levels = re.findall(r"^# .*seed \d+.*grade (\w+)", written, re.MULTILINE)
    assert levels == [result["grade"]["level"] for result in solve_all("--grade", stdin=written)]
