"""The flatzinc plugin: each builtin against brute force, the protocol, and unbounded integers."""
import itertools
import json
import random
import subprocess

import pytest

from harness import BUILD, PATIENCE, solve, solve_all, solve_one
from random_models import quotient


def dot(weights, values):
    return sum(weight * value for weight, value in zip(weights, values))


def power(x, y):
    return x ** y if y >= 0 else quotient(1, x ** -y)


def accepts(word):
    """The automaton of the test below: an even number of 2s, and no 3 after an odd number."""
    state = 2
    for symbol in word:
        state = {(2, 1): 2, (2, 2): 1, (2, 3): 2, (1, 1): 1, (1, 2): 2}.get((state, symbol))
    return state == 2


# i and b are an integer and a Boolean, I and B lists of three, K three constants and s a set.
RELATIONS = {
    "int_eq ii": lambda a, b: a == b, "int_ne ii": lambda a, b: a != b,
    "int_le ii": lambda a, b: a <= b, "int_lt ii": lambda a, b: a < b,
    "int_lin_eq KIc": lambda k, x, c: dot(k, x) == c, "int_lin_ne KIc": lambda k, x,
    c: dot(k, x) != c,
    "int_lin_le KIc": lambda k, x, c: dot(k, x) <= c, "set_in is": lambda a, s: a in s,
    "bool_eq bb": lambda a, b: a == b, "bool_le bb": lambda a, b: a <= b,
    "bool_lt bb": lambda a, b: a < b, "bool_clause BB": lambda a, b: any(a) or not all(b),
}
BUILTINS = {
    **RELATIONS,
    **{name.replace(" ", "_reif ") + "b": lambda *all, holds=holds: holds(*all[:-1]) == all[-1]
       for name, holds in RELATIONS.items()},
    "int_plus iii": lambda a, b, c: a + b == c, "int_times iii": lambda a, b, c: a * b == c,
    "int_div iii": lambda a, b, c: b and quotient(a, b) == c,
    "int_mod iii": lambda a, b, c: b and a - b * quotient(a, b) == c,
    "int_pow iii": lambda a, b, c: (a or b >= 0) and power(a, b) == c,
    "int_min iii": lambda a, b, c: min(a, b) == c, "int_max iii": lambda a, b, c: max(a, b) == c,
    "int_abs ii": lambda a, b: abs(a) == b, "bool2int bi": lambda a, b: a == b,
    "array_int_minimum iI": lambda a, x: min(x) == a, "array_int_maximum iI": lambda a,
    x: max(x) == a,
    **dict.fromkeys(["array_int_element iKi", "array_var_int_element iIi",
                     "array_var_bool_element iBb"],
                    lambda i, x, r: 1 <= i <= 3 and x[i - 1] == r),
    "bool_not bb": lambda a, b: a != b, "bool_xor bb": lambda a, b: a != b,
    "bool_xor bbb": lambda a, b, r: a ^ b == r, "bool_and bbb": lambda a, b, r: a & b == r,
    "bool_or bbb": lambda a, b, r: a | b == r, "array_bool_xor B": lambda x: sum(x) % 2,
    "array_bool_and Bb": lambda x, r: all(x) == r, "array_bool_or Bb": lambda x, r: any(x) == r,
    "bool_lin_eq KBi": lambda k, x, c: dot(k, x) == c, "bool_lin_le KBc": lambda k, x,
    c: dot(k, x) <= c,
    "fzn_all_different_int I": lambda x: len(set(x)) == 3,
    "pencilmark_table IK": lambda x, row: x == row,
    "pencilmark_count Ici": lambda x, value, total: x.count(value) == total,
    "pencilmark_regular Ir": lambda x, _: accepts(x),
}
DOMAINS = {"x": [-2, -1, 0, 1, 2, 3], "y": [0, 1, 2, 3], "z": [-1, 1, 3], "p": [0, 1], "q": [0, 1]}


def draw(chance, kind):
    """An argument's text, and the Python for its value."""
    if kind in "IBK":
        items = [draw(chance, {"I": "i", "B": "b", "K": "c"}[kind]) for _ in range(3)]
        return tuple(f"[{', '.join(column)}]" for column in zip(*items))
    if kind == "r":
        return "3, [1, 2, 0, 2, 1, 2], 2, {2}", "None"
    if kind == "s":
        return chance.choice([("{}", "[]"), ("1..2", "[1, 2]"), ("{-1, 3}", "[-1, 3]")])
    if kind == "b":
        return chance.choice([("p", "p"), ("q", "q")] * 3 + [("true", "1"), ("false", "0")])
    text = chance.choice(["x", "y", "z",
                          "alias"]) if kind == "i" and chance.random() < 0.8 else str(
        chance.randint(-2, 3))
    return text, text.replace("alias", "y")


def random_case(chance, builtin, unbounded):
    """Unbounded, x is tied to its values only by constraints."""
    name, kinds = builtin.split()
    texts, values = zip(*(draw(chance, kind) for kind in kinds))
    code = compile(f"holds({', '.join(values)})", builtin, "eval")
    fillings = (dict(zip(DOMAINS, values)) for values in itertools.product(*DOMAINS.values()))
    count = sum(bool(eval(code, {"holds": BUILTINS[builtin], **values})) for values in fillings)
    return count, f"""
        var {'int' if unbounded else '-2..3'}: x :: output_var; var 0..9: y :: output_var;
        var {{-1, 1, 3}}: z :: output_var; var bool: p :: output_var; var bool: q :: output_var;
        var -5..3: alias = y;
        constraint {name}({', '.join(texts)}) {chance.choice(['', ':: domain'])};
        constraint int_le(-2, x); constraint int_lin_le([2], [x], 7);
        solve satisfy;"""


@pytest.mark.parametrize("unbounded", [False, True])
def test_each_builtin_has_the_solutions_that_brute_force_finds(unbounded):
    chance = random.Random(unbounded)
    cases = [random_case(chance, builtin, unbounded) for builtin in BUILTINS for _ in range(15)]
    results = solve_all("-", "--count", code=1, stdin="\n".join(
        json.dumps({"puzzle": "flatzinc", "flatzinc": text}) for _, text in cases))
    assert len(results) == len(cases)
    for (count, text), result in zip(cases, results):
        assert result["count"] == str(count), text


@pytest.fixture
def run_solver(tmp_path):
    def run(text, *flags, code=0):
        (tmp_path / "model.fzn").write_text(text)
        done = subprocess.run([BUILD / "bin" / "fzn-pencilmark", *flags, tmp_path / "model.fzn"],
                              capture_output=True, text=True, timeout=PATIENCE)
        assert done.returncode == code, done.stderr
        return done.stdout
    return run


NEXT, DONE = "----------\n", "==========\n"
X = "var 1..3: x :: output_var;\nsolve :: unheard_of(1.5, \"a;)\")"
X += " :: seq_search([int_search([x], input_order, indomain_min, complete)])"


@pytest.mark.parametrize("goal, flags, values, ending", [
    ("satisfy", "", [1], ""), ("satisfy", "-i -r 7 -t 60000", [1], ""),
    ("satisfy", "-a", [1, 2, 3], DONE),
    ("satisfy", "-n 2", [1, 2], ""), ("satisfy", "-n 5", [1, 2, 3], DONE),
    ("maximize x", "", [3], DONE),
    ("maximize x", "-i", [1, 2, 3], DONE), ("maximize x", "-a", [1, 2, 3], DONE),
    ("maximize x", "-f", [3], DONE), ("minimize x", "-a", [1], DONE),
    ("maximize x", "-n 2", [1, 2], None),
])
def test_the_standard_flags(run_solver, goal, flags, values, ending):
    assert run_solver(f"{X} {goal}; % satisfy;\n", *flags.split()) == "".join(
        f"x = {value};\n{NEXT}" for value in values) + (ending or "")


def test_outputs_with_constants_aliases_and_any_indexes(run_solver):
    assert run_solver("""
        int: n = 0x10; var bool: b :: output_var = true; var 2..2: x; var 5..5: X :: output_var;
        array [1..4] of var int: a :: output_array([0..1, -1..0]) = [x, n, x, X];
        array [1..2] of var bool: A :: output_array([1..2]) = [b, false];
        solve satisfy;""") == ("b = true;\nX = 5;\na = array2d(0..1, -1..0, [2, 16, 2, 5]);\n"
                               f"A = array1d(1..2, [true, false]);\n{NEXT}")


def pigeons(count):
    names = [f"p{i}" for i in range(count)]
    return "".join([*(f"var 2..{count}: {name} :: output_var;" for name in names),
                    *(f"constraint int_ne({a}, {b});" for a, b in itertools.combinations(names, 2)),
                    "solve satisfy;"])


def test_the_other_endings(run_solver):
    assert run_solver(pigeons(3)) == "=====UNSATISFIABLE=====\n"
    assert run_solver(pigeons(30), "-t", "50") == "=====UNKNOWN=====\n"
    assert run_solver("solve satisfy;") == NEXT
    assert run_solver("var float: f;", code=2) == "=====ERROR=====\n"
    assert run_solver(pigeons(3), "-s").endswith("\n%%%mzn-stat-end\n")


@pytest.mark.parametrize("items, status", [
    ("constraint int_lt(3, x); solve satisfy;", "multiple"),
    ("constraint int_lt(3, x); solve minimize x;", "optimal"),
    ("constraint int_lt(3, x); solve maximize x;", "unknown"),
    ("constraint int_lt(x, 3); solve maximize x;", "optimal"),
    ("constraint int_lt(3, x); constraint int_lt(x, 2); solve satisfy;", "unsolvable"),
    ("constraint int_lt(2100000000, x); solve satisfy;", "unknown"),
    ("constraint int_le(2000000000, x); solve satisfy;", "unknown"),
    ("constraint int_times(x, x, 49); constraint int_lt(0, x); solve satisfy;", "unique"),
    ("var 50000..50001: y; constraint int_times(y, y, x); solve satisfy;", "unknown"),
    ("var 1..99999: y; constraint int_times(y, y, x); solve maximize y;", "unknown"),
    ("var 1..99999: y; constraint int_times(y, y, x); solve minimize y;", "optimal"),
])
def test_an_unbounded_integer_is_never_silently_cut(items, status):
    text = "var int: x :: output_var;" + items
    assert solve_one("--plugin", "flatzinc", "-", stdin=text, code=None)["status"] == status
    if status == "unknown":
        for mode in ("--count", "--propagate", "--explain"):
            result = solve_one("--plugin", "flatzinc", "-", mode, stdin=text, code=3)
            assert result["limit"] == "size" and not {"count", "candidates", "steps"} & set(result)


@pytest.mark.parametrize("text, message", [
    ("var 0.0..1.0: f;", "1:5: error: floats are not supported"),
    ("var 1..3: x;\nconstraint int2float(x, x);", "2:12: error: floats are not supported"),
    ("var set of 1..3: s;", "1:5: error: set variables"),
    ("var 1..3: x;\nconstraint circuit([x]);", "2:12: error: the constraint `circuit`"),
    ("constraint int_le(x, 3);", "1:19: error: `x` has not been declared"),
    ("include \"globals.mzn\";", "1:1: error: FlatZinc needs"),
    ("constraint int_lin_le([1, 2], [3], 4);", "1:12: error: there must be a coefficient"),
])
def test_refusals_name_the_place_and_the_cause(text, message):
    assert message in solve("--plugin", "flatzinc", "-", stdin=text, code=2).err


def test_a_file_may_be_larger_than_a_definition():
    text = ("% " + "x" * 1000 + "\n") * 9000 + X + " satisfy;"
    assert solve_one("--plugin", "flatzinc", "-", "--count", stdin=text)["count"] == "3"


def test_steps_speak_of_the_output_variables():
    result = solve_one("--plugin", "flatzinc", "-", "--explain", stdin="""
        var 1..3: X_1; var 1..3: X_2; var 1..9: X_3 :: var_is_introduced;
        array [1..2] of var int: q :: output_array([1..2]) = [X_1, X_2];
        constraint int_times(X_1, X_2, X_3) :: defines_var(X_3);
        constraint int_lin_le([-1, 1], [X_3, X_1], -6);
        solve satisfy;""")
    assert result["solution"] == {"q[1]": 3, "q[2]": 3}
    assert "(q[1] * q[2])" in json.dumps(result["steps"]) and "X_" not in json.dumps(result)


@pytest.mark.parametrize("text", [
    "var 1..3: x :: output_var;\nsolve satisfy;\n",
    "predicate p(var int: x);\nvar 1..3: x :: output_var;\nsolve satisfy;\n",
    '% Queens\ninclude "globals.mzn";\nint: n = 8;\n'])
def test_without_the_plugin_it_says_what_to_do(text):
    assert "add `--plugin flatzinc`" in solve("-", stdin=text, code=2).err
