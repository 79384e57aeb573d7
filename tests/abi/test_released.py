"""Plugins built against the first release's header work in today's `solve`.

released/ is a copy of that header, its example plugins, and two that use the optional parts.
It is never edited.
"""
import re
from pathlib import Path

from harness import CC, INCLUDE, solve, solve_one
from tools import declarations, run

RELEASED = Path(__file__).parent / "released"


def build(name, folder):
    library = folder / f"{name}.so"
    run(*CC, "-shared", "-fPIC", f"-I{RELEASED}", RELEASED / f"{name}.c", "-o", library)
    return "--plugin", library


def test_queens(tmp_path):
    queens = (*build("queens", tmp_path), "--set", "size=8")
    assert solve_one(*queens, "--count")["count"] == "92"
    assert solve(*queens, "--first", "--format", "svg").out.count(">Q<") == 8
    assert "attacks along column" in solve(*queens, "--explain").out
    solve(*queens, "--verify")


def test_jugs(tmp_path):
    jugs = (*build("jugs", tmp_path), "--set", "capacities=[3, 5]", "--set", "target=4")
    assert len(solve_one(*jugs)["solution"]) == 6
    solve(*jugs, "--verify")


def test_futoshiki(tmp_path):
    futoshiki = (*build("futoshiki", tmp_path), "--set", "grid=['. .', '. .']",
                 "--set", "signs=[A2<A1]")
    assert solve_one(*futoshiki)["solution"] == {"A1": 2, "B1": 1, "A2": 1, "B2": 2}
    assert "∨" in solve(*futoshiki).out


def test_short_forms_repairs_and_generators(tmp_path):
    arithmagon = build("arithmagon", tmp_path)
    assert "3 instead of 2" in solve(*arithmagon, 2, 2, 3, "--explain", code=1).out
    line = solve(*arithmagon, "--generate", 1, "--seed", 1, "--format", "short").out
    assert solve_one(*arithmagon, stdin=line)["status"] == "unique"


def test_strategies(tmp_path):
    doubling = (*build("doubling", tmp_path), "--set", "target=13")
    for strategy in ("forward", "thrifty", "halving"):
        assert len(solve_one(*doubling, "--strategy", strategy)["solution"]) == 5
    assert solve_one(*doubling, "--grade")["grade"] == {"moves": 5, "level": "easy", "score": 5}


def test_structs_and_enums_only_grow_at_the_end():
    today = declarations(INCLUDE)
    beginnings = re.findall(r"\b(?:struct|enum) (?:\w+ )?\{[^}]*[^}, ]", declarations(RELEASED))
    assert beginnings
    assert [text for text in beginnings if text not in today] == []


def test_every_function_keeps_its_declaration():
    today = declarations(INCLUDE)
    prototypes = re.findall(r"\w+ \**pm_\w+\([^()]*\)", declarations(RELEASED))
    assert prototypes
    assert [text for text in prototypes if text not in today] == []
