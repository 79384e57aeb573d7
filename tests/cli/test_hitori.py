"""Hitori, against every way to shade a small grid."""
import functools
import itertools
import json
import random

import pytest

from harness import EXAMPLES, ROOT, compile_plugin, solve, solve_all, solve_one

SEVEN = EXAMPLES / "hitori" / "seven.yaml"


def definition(rows):
    return json.dumps({"puzzle": "hitori", "grid": rows}) + "\n"


def touch(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


@functools.lru_cache
def whitenings(rows, columns):
    cells = list(itertools.product(range(rows), range(columns)))
    found = []
    for bits in itertools.product((0, 1), repeat=len(cells)):
        white = set(itertools.compress(cells, bits))
        if any(touch(*pair) for pair in itertools.combinations(set(cells) - white, 2)):
            continue
        reached = list(white)[:1]
        for cell in reached:
            reached += [other for other in white if touch(cell, other) and other not in reached]
        if len(reached) == len(white):
            found.append(white)
    return found


def has_no_repeat(grid, white):
    return all(len({(cell[axis], grid[cell[0]][cell[1]]) for cell in white}) == len(white)
               for axis in (0, 1))


@pytest.mark.parametrize("rows, columns", [(1, 1), (1, 4), (2, 2), (3, 3), (3, 4)])
def test_counts_and_deductions_agree_with_brute_force(rows, columns):
    chance = random.Random(rows * 10 + columns)
    grids = [[[chance.randint(1, columns + 1) for _ in range(columns)] for _ in range(rows)]
             for _ in range(150)]
    text = "".join(definition(grid) for grid in grids)
    expected = [[white for white in whitenings(rows, columns) if has_no_repeat(grid, white)]
                for grid in grids]
    counts = solve_all("-", "--count", stdin=text, code=None)
    assert [int(result["count"]) for result in counts] == [len(ways) for ways in expected]
    for result, ways in zip(solve_all("-", "--propagate", stdin=text, code=None), expected):
        for white, (name, left) in itertools.product(ways, result.get("candidates", {}).items()):
            assert ("white" if (int(name[1]) - 1, int(name[3]) - 1) in white else "shaded") in left
        assert "candidates" in result or not ways


@pytest.mark.parametrize("row, technique, sentence", [
    ("1 2 1 3", "sandwich", "the 1s on both sides of r1c2 must be shaded, so r1c2 is white"),
    ("1 1 2 1", "pair", "the pair of 1s in row 1 must be white, so r1c4 is shaded")])
def test_a_players_patterns_are_steps(row, technique, sentence):
    step = solve_one("-", "--explain", "--techniques", technique,
                     stdin=definition([row, "4 5 6 7", "5 6 7 4"]), code=None)["steps"][0]
    assert step["technique"] == technique and sentence in step["text"]


def test_a_technique_may_be_named_where_it_has_no_use():
    text = definition(["1 2", "2 1"])
    solve("-", "--propagate", "--techniques", "sandwich,pair,twins", stdin=text)
    assert "sandwich" not in solve("-", "--verify", stdin=text).out


def test_rows_need_no_spaces():
    assert (solve_one("-", stdin=definition(["121", "223", "312"]), code=None)
            == solve_one("-", stdin=definition([[1, 2, 1], [2, 2, 3], [3, 1, 2]]), code=None))


@pytest.mark.parametrize("cell", [".", "X", "-3"])
def test_a_bad_cell_is_refused_with_its_place(cell):
    run = solve("-", stdin=f"puzzle: hitori\ngrid: |\n  1 2\n  2 {cell}\n", code=2)
    assert ":4:5: error" in run.err


def test_a_misprint_is_found():
    text = SEVEN.read_text().replace("4 3 6 4 7 2 5", "4 3 6 4 7 2 2")
    assert "the 2 at r1c7: leaving it out" in solve("-", "--explain", stdin=text, code=1).out


def test_its_techniques_pass_verification():
    assert "FAILED" not in solve(SEVEN, "--verify").out


@pytest.mark.parametrize("place", [0, 133, 290, 399])
def test_verifying_catches_a_filter_that_whitens_one_cell_of_a_large_board(tmp_path, place):
    source = (ROOT / "plugins" / "hitori" / "hitori.c").read_text()
    source = source.replace("&hitori_generator", "NULL").replace(
        "static void *build", f"""
        static bool connect(const pm_constraint *all, const int *cells)
        {{
            return pm_holds(all->data, cells);
        }}
        static bool whiten(pm_context *context, const pm_constraint *all, pm_set *cells)
        {{
            cells[{place}] &= pm_only(WHITE);
            return true;
        }}
        static const pm_technique fault = {{sizeof fault, "fault", .filter = whiten}};
        static const pm_rule faulty = {{sizeof faulty, "faulty", .holds = connect,
                                        .techniques = (const pm_technique *[]){{&fault, NULL}}}};
        static void *build""").replace(
        "return board;",
        """pm_add_constraint(puzzle, &faulty, board->variables, board->count, 0,
                             pm_add_connected(puzzle, board, WHITE));
        return board;""")
    large = solve("--plugin", "hitori", "--generate", 1, "--seed", 1, "--set", "size=20").out
    run = solve("--plugin", compile_plugin(source, tmp_path, "hitori"), "-", "--verify",
                "--techniques", "fault", stdin=large, code=1)
    assert "FAILED  fault" in run.out and f"r{place // 20 + 1}c{place % 20 + 1}" in run.out
