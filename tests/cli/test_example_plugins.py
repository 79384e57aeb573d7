"""The tutorial's constraint plugins give the known answers, and get the modes for nothing."""
import pytest

from harness import EXAMPLES, plugin_path, solve, solve_one

MONEY = ("--plugin", plugin_path("money"), "--set", "name=money")
FUTOSHIKI = ("--plugin", plugin_path("futoshiki"), EXAMPLES / "plugins/futoshiki/four.yaml")


def queens(size):
    return "--plugin", plugin_path("queens"), "--set", f"size={size}"


@pytest.mark.parametrize("size, count", enumerate([1, 0, 0, 2, 10, 4, 40, 92, 352], 1))
def test_queens_counts(size, count):
    assert solve_one(*queens(size), "--count", code=0 if count else 1)["count"] == str(count)


def test_the_largest_board():
    columns = list(solve_one(*queens(63), "--first")["solution"].values())
    for slope in (-1, 0, 1):
        assert len({column + slope * row for row, column in enumerate(columns)}) == 63


def test_an_attack_is_explained():
    step = solve_one(*queens(4), "--set", "entries={row1: 2}", "--why", "row2=3")["steps"][-1]
    assert step["technique"] == "attack"
    assert step["removed"] == {"row2": [1, 2, 3]}
    assert "The queen of row1 attacks along column 2" in step["text"]


@pytest.mark.parametrize("form", ["text", "json", "html"])
@pytest.mark.parametrize("mode", ["--first", "--all", "--count", "--propagate", "--compare",
                                  "--explain", "--hint", "--check", "--grade", "--show",
                                  "--verify"])
@pytest.mark.parametrize("puzzle", [queens(5), MONEY, FUTOSHIKI],
                         ids=["queens", "money", "futoshiki"])
def test_every_mode_works(puzzle, mode, form):
    assert solve(*puzzle, mode, "--format", form).out


def test_money():
    result = solve_one(*MONEY)
    assert result["status"] == "unique"
    assert result["solution"] == dict(zip("SENDMORY", [9, 5, 6, 7, 1, 0, 8, 2]))


def test_futoshiki():
    result = solve_one(*FUTOSHIKI)
    assert result["status"] == "unique"
    assert "".join(map(str, result["solution"].values())) == "1234432134122143"
    empty = ("--set", "grid=['. . . .', '. . . .', '. . . .', '. . . .']")
    assert solve_one(*FUTOSHIKI, *empty, "--set", "signs=[]", "--count")["count"] == "576"
    assert solve_one(*FUTOSHIKI, *empty, "--set", "signs=[B2<B1]", "--count")["count"] == "288"
    for signs in ("[A1>B1]", "[A1<C1]", "[D1<A2]", "[A1<A1]", "[A1<Z1]", "[A1<B1, B1<A1]"):
        assert "--set:1:" in solve(*FUTOSHIKI, "--set", f"signs={signs}", code=2).err


@pytest.mark.parametrize("marks, length", enumerate([3, 6, 11, 17, 25, 34], 3))
def test_golomb_rulers(marks, length):
    result = solve_one("--plugin", plugin_path("golomb"), "--set", f"marks={marks}")
    assert (result["status"], result["objective"]) == ("optimal", length)
