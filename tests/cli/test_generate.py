"""--generate, for constraint puzzles."""
import pytest

from harness import plugin_path, solve, solve_all
from kakuro_oracle import LADDER, blank_marks, documents, runs_of


def generate(count, *options, plugin="kakuro", seed=1, **more):
    return solve("--plugin", plugin, "--generate", count, "--seed", seed, *options, **more)


def is_connected(runs):
    reached, size = set(next(iter(runs.values())).cells), 0
    while len(reached) > size:
        size = len(reached)
        reached.update(*(run.cells for run in runs.values() if reached & set(run.cells)))
    return reached == set(blank_marks(runs))


@pytest.mark.parametrize("columns, rows, count", [
    (5, 5, 20), (6, 9, 10), (10, 10, 10), (14, 14, 5), (21, 11, 2), (30, 30, 1)])
def test_a_kakuro_passes_for_a_published_one(columns, rows, count):
    text = generate(count, "--set", f"size={columns}x{rows}").out
    assert [each["status"] for each in solve_all(stdin=text)] == ["unique"] * count
    grids = documents(text)
    assert len({str(grid) for grid in grids}) == count
    for grid in grids:
        assert (len(grid[0]), len(grid)) == (columns, rows)
        assert not any(cell.isdigit() for row in grid for cell in row)
        inner = [cell == "." for row in grid[1:] for cell in row[1:]]
        runs = runs_of(grid)
        assert inner == inner[::-1] and is_connected(runs)
        assert all(run.total and 2 <= len(run.cells) <= 9 for run in runs.values())
        if min(columns, rows) >= 10:
            assert sum(inner) >= 0.64 * len(inner) and 2 * sum(inner) >= 2.8 * len(runs)


@pytest.mark.parametrize("size", ["6x6", "12x12"])
@pytest.mark.parametrize("technique", LADDER[1:])
def test_needs_gives_exactly_that_grade(technique, size):
    text = generate(3, "--needs", technique, "--set", f"size={size}").out
    grades = [each["grade"]["technique"] for each in solve_all("--grade", stdin=text)]
    assert grades == [technique] * 3
    assert text.count("# seed 1, grade") == text.count(f"(needs {technique})") == 3


@pytest.mark.parametrize("plugin", ["kakuro", "sudoku"])
@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_level_gives_exactly_that_level(plugin, level):
    text = generate(2, "--level", level, plugin=plugin).out
    assert [each["grade"]["level"] for each in solve_all("--grade", stdin=text)] == [level] * 2


def test_the_seed_alone_decides_the_puzzles():
    assert generate(4, "--jobs", 1).out == generate(4, "--jobs", 3).out
    assert documents(generate(4).out) != documents(generate(4, seed=2).out)
    assert documents(generate(4).out)[1::2] == documents(generate(4, "--shard", "2/2").out)


@pytest.mark.parametrize("options, words", [
    (["--needs", "unique-digit"], "too weak"),
    (["--needs", "box", "--set", "size=3x3"], "needs exactly box"),
    (["--needs", "box", "--level", "easy"], "not a technique of level easy"),
    (["--needs", "x-wing"], "no technique `x-wing`"),
    (["--set", "size=2x2"], "each from 3 to 50"),
    (["--set", "size=10by10"], "columns x rows"),
    (["--set", "size=3x30"], "too narrow"),
    (["--set", "sise=10x10"], "did you mean `size`"),
    (["--set", "grid=X"], "cannot be set"),
    (["--techniques", "box"], "--techniques"),
])
def test_a_request_that_cannot_be_met_ends_with_a_message(options, words):
    run = generate(1, *options, code=2)
    assert words in run.err and "grid" not in run.out


@pytest.mark.parametrize("plugin, setting, words", [
    ("sudoku", "cages=[{sum: 3, cells: [r1c1, r1c2]}]", "to fit `cages`"),
    ("countdown", "target=200..100", "this range is backwards"),
])
def test_a_setting_that_cannot_be_met_is_blamed(plugin, setting, words):
    message = generate(1, "--set", setting, plugin=plugin, code=2).err
    assert words in message and "fault" not in message and "--grade" not in message


def test_a_plugin_with_no_generator_says_so():
    assert "has no generator" in generate(1, plugin=plugin_path("queens"), code=2).err


@pytest.mark.parametrize("plugin, last", [("hitori", "r5c6"), ("slitherlink", "r5c6-bottom")])
@pytest.mark.parametrize("level", ["easy", "medium", "expert"])
def test_generated_boards_are_unique_and_of_their_level(plugin, last, level):
    made = solve("--plugin", plugin, "--generate", 8, "--seed", 1, "--level", level,
                 "--set", "size=6x5").out
    grades = solve_all("-", "--grade", stdin=made)
    assert [result["grade"]["level"] for result in grades] == [level] * 8
    assert all(result["status"] == "unique" and last in result["solution"]
               for result in solve_all("-", stdin=made))
