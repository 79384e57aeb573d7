"""What was written for an earlier release works today, both as it was built and built again.

Each folder of released/ has one release's headers, and programs that use what was new in them.
None is ever edited.
"""
import re
from itertools import permutations, product
from pathlib import Path

import pytest

from harness import BUILD, CC, INCLUDE, SANITIZED, solve, solve_one
from tools import declarations, run

RELEASED = Path(__file__).parent / "released"
each_release = pytest.mark.parametrize("release", sorted(RELEASED.iterdir()), ids=lambda p: p.name)


@pytest.fixture(name="build", params=["its own header", "today's header"])
def fixture_build(request, tmp_path):
    def build(name, *flags):
        source, = RELEASED.glob(f"*/{name}.c")
        include = source.parent if request.param == "its own header" else INCLUDE
        run(*CC, "-Werror=implicit-function-declaration", "-Werror=incompatible-pointer-types",
            f"-I{include}", source, *flags, "-o", tmp_path / name)
        return tmp_path / name
    return build


@pytest.fixture(name="plugin")
def fixture_plugin(build):
    return lambda name: ("--plugin", build(name, "-shared", "-fPIC"))


def test_queens(plugin):
    queens = (*plugin("queens"), "--set", "size=8")
    assert solve_one(*queens, "--count")["count"] == "92"
    assert solve(*queens, "--first", "--format", "svg").out.count(">Q<") == 8
    assert "attacks along column" in solve(*queens, "--explain").out
    solve(*queens, "--verify")


def test_futoshiki(plugin):
    futoshiki = (*plugin("futoshiki"), "--set", "grid=['. .', '. .']", "--set", "signs=[A2<A1]")
    assert solve_one(*futoshiki)["solution"] == {"A1": 2, "B1": 1, "A2": 1, "B2": 2}
    assert "∨" in solve(*futoshiki).out


def test_short_forms_repairs_and_generators(plugin):
    arithmagon = plugin("arithmagon")
    assert "3 instead of 2" in solve(*arithmagon, 2, 2, 3, "--explain", code=1).out
    line = solve(*arithmagon, "--generate", 1, "--seed", 1, "--format", "short").out
    assert solve_one(*arithmagon, stdin=line)["status"] == "unique"


def test_strategies(plugin):
    doubling = (*plugin("doubling"), "--set", "target=13")
    for strategy in ("forward", "thrifty", "halving"):
        assert len(solve_one(*doubling, "--strategy", strategy)["solution"]) == 5
    assert solve_one(*doubling, "--grade")["grade"] == {"moves": 5, "level": "easy", "score": 5}
    solve(*doubling, "--verify")


def prize_totals(coin):
    """Of each square that prizes.c allows, with a 2 given at r1c2."""
    rows = list(permutations(range(1, 5)))
    for square in product([row for row in rows if row[1] == 2], rows, rows, rows):
        diagonal = [square[i][i] for i in range(4)]
        total = sum((310, 70, 120, 205)[value - 1] for value in diagonal)
        if (total % coin == 0 and diagonal.count(1) <= 1 and diagonal[0] < diagonal[3]
                and all(len(set(column)) == 4 for column in zip(*square))):
            yield total


def test_boards_wide_filters_and_objectives(plugin):
    prizes = (*plugin("prizes"), "--set", "grid=[.2.., ...., ...., ....]", "--set", "coin=31")
    totals = list(prize_totals(31))
    assert max(totals) < max(prize_totals(1))
    best = solve_one(*prizes)
    assert (best["status"], best["solution"]["total"]) == ("optimal", max(totals))
    assert solve_one(*prizes, "--count")["count"] == str(totals.count(max(totals)))
    marks = solve_one(*prizes, "--propagate", "--techniques", "change")["candidates"]
    assert marks["total"] == list(range(31, 1241, 31))
    failure = solve(*prizes, "--set", "entries={total: 15}", "--explain", code=1).out
    assert "From 15 up, only coins of 31 are paid at all" in failure
    booklet = solve(*prizes, "--booklet").out
    assert all(words in booklet for words in (">$31<", "Win all that you can.", "PrizeWinner"))
    assert "FAILED" not in solve(*prizes, "--verify").out


def test_estimates_scores_and_pictures_of_states(plugin):
    frogs = plugin("frogs")
    for strategy in ("a-star", "ida-star", "breadth-first"):
        result = solve_one(*frogs, "--strategy", strategy, stdin="TTT_FFF")
        assert (len(result["solution"]), result["gap"]) == (15, [4])
    assert solve_one(*frogs, "--grade", stdin="TTT_FFF")["grade"]["score"] == 1502
    assert "They are jammed." in solve(*frogs, stdin="TTFF_", code=1).out
    shown = solve(*frogs, "--show", stdin="TTT_FF").out
    assert (shown.count("●"), shown.count("○")) == (3, 2)
    assert "never overshoots" in solve(*frogs, "--verify", stdin="TT_FF").out


@pytest.mark.skipif(SANITIZED, reason="a sanitizer must be linked first")
def test_a_client_of_the_library(build):
    client = build("client", BUILD / "lib" / "libpencilmark.so.1", f"-Wl,-rpath,{BUILD / 'lib'}")
    game = ("--plugin=countdown", "--format=json")
    assert re.fullmatch(r'result: \{.*"value": 6.*\}\nanswered\n', run(client, "2 3 6", *game))
    assert run(client, "1 1 99", *game).endswith("\nnegative\n")
    assert re.fullmatch(r"message: .*--explain.*\nrefused\n", run(client, "", "--explian"))
    empty = ("0" * 81, "--plugin=sudoku")
    assert run(client, *empty, "--count", "--timeout=0.01").endswith("\nlimited\n")
    assert run(client, *empty, "--count").endswith("\nstopped\n")


def missing(pattern, release):
    """The declarations of a release that today's headers lack."""
    found = re.findall(pattern, declarations(release))
    assert found
    today = declarations(INCLUDE)
    return [text for text in found if text not in today]


@each_release
def test_structs_and_enums_only_grow_at_the_end(release):
    assert missing(r"\b(?:struct|enum) (?:\w+ )?\{[^}]*[^}, ]", release) == []


@each_release
def test_only_a_struct_with_a_size_or_that_the_kernel_makes_may_grow(release):
    grown = missing(r"\bstruct \w+ \{[^}]*\}", release)
    assert [text for text in grown
            if not re.match(r"struct (pm_constraint|pm_board|\w+ \{ size_t size;)", text)] == []


@each_release
def test_every_function_keeps_its_declaration(release):
    assert missing(r"\w+ \**pm_\w+\([^()]*\)", release) == []
