"""Boards, through a plugin that uses the calls which the shipped ones do not."""
import json

import pytest

from harness import plugin_path, solve, solve_one

BOARDS = ("--plugin", plugin_path("boards"), "-")


def count(**keys):
    return int(solve_one(*BOARDS, "--count", stdin=json.dumps(keys), code=None)["count"])


@pytest.mark.parametrize("size, loops", [("2x2", 1), ("3x2", 3), ("3", 13), ("4×4", 213)])
def test_loops_between_centres(size, loops):
    assert count(loop=size) == loops


def test_links_are_named_and_drawn():
    assert solve_one(*BOARDS, stdin="loop: 2")["solution"] == dict.fromkeys(
        ["r1c1-right", "r1c1-bottom", "r1c2-bottom", "r2c1-right"], "line")
    assert "┏" in solve(*BOARDS, stdin="loop: 2").out


def test_a_size_is_refused_with_its_place():
    assert ":1:7: error" in solve(*BOARDS, stdin="loop: 3x", code=2).err


def test_a_grid_of_blocks_is_refused_with_its_place():
    assert ":1:7: error: this grid has only" in solve(*BOARDS, stdin="grid: [X X]", code=2).err


def test_a_grid_that_is_read_twice_warns_once():
    grid = "1 . .\n. . .\n\n. . .\n. . 12\n"
    assert solve("--plugin", "hidato", "--first", "-", stdin=grid).err.count("warning") == 1


def test_a_hole_parts_a_connected_piece():
    assert count(grid=[". X .", ". X ."], connected=True) == 7
    assert count(grid=[". . .", ". X ."], connected=True) == 16


def test_neighbours_by_side_or_corner():
    grid = ["1 . .", ". X .", ". . ."]
    assert count(grid=grid, apart="side") == 13
    assert count(grid=grid, apart="corner") == 12


def test_a_label_may_be_used_again_further_off():
    assert count(grid=[". . ."] * 3, regions=["a a b", "c b b", "c a a"]) == 2 * 3 * 2 * 2


@pytest.mark.parametrize("labels, place", [("  a a\n  . b\n", ":6:3:"), ("  a a\n", ":4:")])
def test_bad_labels_are_refused_with_their_place(labels, place):
    assert place in solve(*BOARDS, stdin=f"grid: |\n  . .\n  . .\nregions: |\n{labels}", code=2).err
