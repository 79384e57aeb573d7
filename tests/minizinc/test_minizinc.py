"""MiniZinc drives Pencilmark, wherever that is installed, and Gecode agrees with what it says."""
import shutil

import pytest

from harness import BUILD, EXAMPLES, SANITIZED
from tools import make, run

MODELS = EXAMPLES / "models"


def minizinc(*words, prefix=BUILD):
    return run("minizinc", "--solver", "pencilmark", *words,
               MZN_SOLVER_PATH=prefix / "share/minizinc/solvers")


def gecode(*words):
    return run("minizinc", "--solver", "gecode", "-G", "std", *words)


def solutions(output):
    assert output.endswith("==========\n")
    return sorted(output.split("----------\n")[:-1])


@pytest.mark.parametrize("name, optimum", [("ruler", 34), ("rota", 67)])
def test_an_optimum_is_one_that_gecode_accepts(name, optimum, tmp_path):
    model = MODELS / f"{name}.mzn"
    best, = solutions(minizinc(model, "--output-mode", "dzn"))
    (tmp_path / "best.dzn").write_text(best)
    for data in ([], [tmp_path / "best.dzn"]):
        assert f"_objective = {optimum};" in gecode(model, *data, "--output-objective")


@pytest.mark.parametrize("text", [
    (MODELS / "queens.mzn").read_text(),
    "var set of 1..4: s; var set of 1..4: t; constraint card(s intersect t) = 1 /\\ s subset t;",
    "array[1..5] of var 1..5: x; constraint circuit(x) /\\ x[x[1]] != 3;",
    "array[0..1, 2..3] of var 0..1: m; var 0..1: i; var 2..3: j; constraint m[i, j] > m[0, 2];",
    "array[1..3] of var bool: b; constraint table(b, [| true, false, true | true, true, true |]);",
    "array[1..4] of var 0..3: x;"
    "constraint forall(i in 1..4)(count(x ++ [x[1]], i - 1, x[i])) \\/ x[1] = 3;",
    "array[1..3] of var -2..2: x;"
    "constraint max(x) * min(x) = x[1] div x[2] /\\ count(x, x[1], 1);",
    "array[1..3] of var 0..3: s; constraint cumulative(s, [2, 1, 2], [1, 2, 1], 2);",
    "array[1..0] of var 1..3: none; array[1..2, 1..0] of var bool: flat; var 1..2: x;",
])
def test_every_solution_is_gecodes(text, tmp_path):
    model = tmp_path / "model.mzn"
    model.write_text(f'include "globals.mzn";\n{text}')
    assert solutions(minizinc("-a", model)) == solutions(gecode("-a", model)) != []


def test_it_works_once_installed(tmp_path):
    make("install", f"PREFIX={tmp_path}")
    assert len(solutions(minizinc("-a", MODELS / "queens.mzn", prefix=tmp_path))) == 92


@pytest.mark.skipif(SANITIZED or not shutil.which("dpkg-deb"), reason="needs a plain Debian build")
def test_it_works_from_the_package(tmp_path):
    make("deb")
    package = max(BUILD.glob("pencilmark_*.deb"), key=lambda path: path.stat().st_mtime)
    run("dpkg-deb", "--extract", package, tmp_path)
    assert len(solutions(minizinc("-a", MODELS / "queens.mzn", prefix=tmp_path / "usr"))) == 92
