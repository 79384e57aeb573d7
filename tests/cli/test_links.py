"""Kakuro's short form: the puzz.link URL."""
from random import Random

import pytest

from harness import solve, solve_one
from kakuro_data import NEWSPAPER
from kakuro_oracle import definition, documents, random_puzzle

SITE = "https://puzz.link/p?kakuro/"


def grid_of(*links):
    return documents(solve("--plugin", "kakuro", "--show", "--format", "yaml",
                           stdin="\n".join(links)).out)


@pytest.mark.parametrize("link", [
    SITE + "2/2/n4738", SITE + "2/2/z4738", SITE + "2/2/kkl4738/",
    "http://pzv.jp/p.html?kakuro/2/2/n4738", "puzz.link/p?kakuro_edit/2/2/n4738"])
def test_spellings_of_one_puzzle(link):
    assert grid_of(link) == [[["X", "4\\", "7\\"], ["\\3", ".", "."], ["\\8", ".", "."]]]


def test_inner_clues_blocks_and_missing_clues():
    assert grid_of(SITE + "3/3/.a9k-0l.lA") == [[row.split() for row in (
        r"X X X 20\ ", r"X X 10\9 .", "X X . .", "X X . .")]]


def test_writing_and_reading_give_the_same_grid():
    random = Random(4)
    grids = [random_puzzle(random, random.randint(2, 9), random.choice([0.3, 0.6, 0.8]), 0.1)[0]
             for _ in range(40)] + documents(NEWSPAPER.read_text())
    links = solve("--show", "--format", "short", stdin="".join(map(definition, grids))).out.split()
    assert grid_of(*links) == grids


def test_a_long_stretch_of_white_cells_takes_several_letters():
    rows = [["X"] * 6] + [["X"] + ["."] * 5] * 4
    assert solve("--show", "--format", "short", stdin=definition(rows)).out == (
        SITE + "5/4/zn000000000\n")


@pytest.mark.parametrize("rest, column, words", [
    ("2/2/n473", 8, "ends here"), ("2/2/n47!8", 8, "damaged"), ("2/2/n47389", 10, "the end"),
    ("2/x/n4738", 3, "the height"), ("0/2/n4738", 1, "1 to 499"),
    ("2/99999999999/n", 3, "1 to 499"),
    ("2/2/k4n", 7, "across clue"), ("2/2/n473Z", None, "2 cells make 3 to 17")])
def test_a_damaged_link_says_where(rest, column, words):
    error = solve_one("--plugin", "kakuro", stdin=SITE + rest, code=2)["error"]
    assert words in error["message"]
    assert column is None or error["column"] == len(SITE) + column


def test_a_link_to_another_kind_of_puzzle():
    link = "https://puzz.link/p?nurikabe/2/2/j"
    assert "`nurikabe`" in solve("--plugin", "kakuro", link, code=2).err


@pytest.mark.parametrize("digit, keys", [("1", {}), ("1", {"entries": "{}"}),
                                         (".", {"entries": "{B1: 1}"}),
                                         (".", {"candidates": "{B1: [1, 2]}"})])
def test_digits_do_not_fit_in_a_link(digit, keys):
    text = definition([["X", "X", "X"], ["\\3", digit, "."]], **keys)
    run = solve("--show", "--format", "short", stdin=text, code=2)
    assert "cannot hold" in run.err and run.out == ""
