"""The model plugin: random models against brute force, its sentences, and its refusals."""
import itertools
import json
import random

import pytest

from harness import EXAMPLES, solve, solve_all, solve_one
from random_models import Model, number

MODELS = EXAMPLES / "models"


def text_of(variables, *lines, **more):
    return json.dumps({"puzzle": "model", "variables": variables, "constraints": lines, **more})


def run_all(definitions, *flags):
    return solve_all("-", *flags, stdin="\n".join(map(json.dumps, definitions)), code=None)


def random_models(seed, count):
    chance = random.Random(seed)
    return [Model(chance) for _ in range(count)]


def test_random_models_have_the_solutions_that_brute_force_finds():
    models = random_models(1, 600)
    definitions = [{**model.definition(), "name": str(at)} for at, model in enumerate(models)]
    listed = [[] for _ in models]
    for result in run_all(definitions, "--all"):
        listed[int(result["name"])] += [result["solution"]] if "solution" in result else []
    counts = run_all(definitions, "--count")
    assert len(counts) == len(models)
    for model, found, counted in zip(models, listed, counts):
        expected = model.solutions()
        assert sorted(found,
                      key=lambda values: list(values.values())) == expected, model.definition()
        assert counted["count"] == str(len(expected))
    assert run_all(definitions, "--count", "--lookahead", "forward") == counts


def test_random_objectives_reach_the_optimum():
    chance = random.Random(2)
    definitions, optima = [], []
    for model in random_models(2, 300):
        text, meaning = number(chance, list(model.domains), 2)
        key, best = chance.choice([("minimise", min), ("maximize", max)])
        values = []
        for solution in model.solutions():
            try:
                values.append(meaning(solution))
            except (ZeroDivisionError, KeyError):
                continue
        definitions.append({**model.definition(), key: text})
        optima.append(("optimal", best(values)) if values else ("unsolvable", None))
    assert [(result["status"], result.get("objective"))
            for result in run_all(definitions)] == optima


def test_a_small_line_is_arc_consistent():
    models = [model for model in random_models(3, 900)
              if len(model.domains) <= 3 and len(model.lines) == 1 and model.solutions()
              and max(map(max, model.domains.values())) < 64]
    assert len(models) > 50
    for model, result in zip(models,
                             run_all([model.definition() for model in models], "--propagate")):
        assert result["candidates"] == {
            name: sorted({values[name] for values in model.solutions()}) for name in model.domains}


def all_steps(steps):
    for step in steps:
        yield step
        yield from all_steps(step.get("steps", []))


def test_explanations_and_conflicts_are_made_of_whole_lines():
    models = random_models(4, 200)
    results = run_all([model.definition() for model in models], "--explain")
    assert len(results) == len(models)
    for model, result in zip(models, results):
        assert (result["status"] == "unsolvable") == (not model.solutions())
        assert "a part" not in json.dumps(result)
    for model in [model for model in models if not model.solutions()][:40]:
        result = solve_one("-", "--explain", stdin=json.dumps(model.definition()), code=1)
        conflict = result["conflict"]
        assert not model.solutions(conflict)
        assert all(model.solutions(set(conflict) - {line}) for line in conflict)
        assert len(result["suspects"]) == sum(
            bool(model.solutions(set(model.lines) - {line})) for line in model.lines)


@pytest.mark.parametrize("name, count", [
    ("australia", 18), ("zebra", 1), ("money", 1), ("queens", 92), ("queens-4", 2),
    ("magic-square", 1), ("timetable", 1), ("knapsack", 1)])
def test_the_examples(name, count):
    assert solve_one(MODELS / f"{name}.yaml", "--count", code=None)["count"] == str(count)


@pytest.mark.parametrize("variables, lines, sentence", [
    ({"x": "0..9", "y": "0..4"}, ["x < y"], "x < y, and y is at most 4, so x keeps 0 to 3."),
    ({"x y": "0..9"}, [{"the rule": "x = y + 1"}, "y != 4"],
     "The rule says x = y + 1, and y is not 4, so x loses 0 and 5."),
    ({"a b": ["red", "green", "blue"]}, ["a = red", "a != b"],
     "a != b, and a is red, so b loses red."),
    ({"a b c d": "0..999"}, ["a >= 20", "b >= 30", "a * b + c + d <= 700"],
     "a * b + c + d <= 700, and a is at least 20 and b is at least 30, so c keeps 0 to 100."),
])
def test_a_step_gives_the_line_and_just_the_facts_that_it_needs(variables, lines, sentence):
    result = solve_one("-", "--explain", stdin=text_of(variables, *lines), code=None)
    assert sentence in [step["text"] for step in all_steps(result["steps"])]


@pytest.mark.parametrize("lookahead", ["none", "forward", "arc"])
def test_a_different_of_expressions_counts_as_its_pairs(lookahead):
    def assignments(*lines):
        text = text_of({"a b c d e f": "1..6"}, *lines)
        result = solve_one("-", "--count", "--stats", "--lookahead", lookahead, stdin=text)
        return result["count"], result["stats"]["assignments"]
    groups = [["a", "b + 1", "c + 2", "abs(d - e)", "3", "f"], ["f", "a * 2", "b"]]
    assert assignments(*(f"different({', '.join(group)})" for group in groups)) == assignments(
        *(f"{one} != {other}" for group in groups for one,
          other in itertools.combinations(group, 2)))


def test_the_steps_begin_with_the_optimum():
    assert solve_one(MODELS / "knapsack.yaml", "--explain")["steps"][0]["text"] == (
        "A search shows that no solution does better, so the objective is 59.")


@pytest.mark.parametrize("line, count", [
    ("x = -7 / 2 + 3", 1), ("x - 3 = -7 % 2", 1), ("1 + 2 * 3 = x - -1", 1), ("x - 1 - 1 = 7", 1),
    ("12 / x / 2 = 3", 1), ("not x = 1", 9), ("x = 1 or x = 2 and x = 3", 1),
    ("x < 0 -> x < 0 -> x < 0", 10), ("x < 2 <-> x < 5", 7), ("(x > 2) + (x > 5) = 1", 3),
    ("5 / x != 1", 6), ("not 5 / x = 1", 7), ("x not in {1, 3..5}", 6), ("x in 2..4", 3),
    ("x in []", 0), ("x ≤ 2 × 2", 5), ("1 < 2", 10), ("2 < 1", 0), ("different(x, x)", 0),
])
def test_what_a_line_means(line, count):
    assert solve_one("-", "--count", stdin=text_of({"x": "0..9"}, line),
                     code=None)["count"] == str(count)


def test_values_with_one_name_are_equal_whatever_their_lists():
    text = text_of({"a": ["tue", "wed"], "b": ["mon", "tue", "wed", "Old Gold"]}, "a > b",
                   'b != mon',
                   'b != "Old Gold"')
    assert solve_one("-", stdin=text)["solution"] == {"a": "wed", "b": "tue"}


HEAD = "puzzle: model\nvariables:\n  x y size: 0..9\n  big: 0..2000000000\n  c: [red, green]\n"


@pytest.mark.parametrize("text, marked, advice", [
    ("constraints:\n- x < szie", "szie", "did you mean `size`?"),
    ("constraints:\n- x < z", "z", "declare it"),
    ("constraints:\n- x + red = 3", "red", "not a number"),
    ("constraints:\n- c = 3", "3", "compare like with like"),
    ("constraints:\n- x < y <= size", "<=", "a < b and b < c"),
    ("constraints:\n- 3x = y", "3x", "write 3*x"),
    ("constraints:\n- x + y", "x + y", "true or false"),
    ("constraints:\n- x = 1 && y = 2", "&&", "write `and`"),
    ("constraints:\n- x = 1.5", ".", "whole numbers"),
    ("constraints:\n- abs(x, y) = 1", "abs(x, y)", "too many"),
    ("constraints:\n- alldifferent(x, y)", "alldifferent", "different(x, y, z)"),
    ("constraints:\n- (x, y) in [(1, 2), (1, 2, 3)]", "(1, 2, 3)", "2 values"),
    ("constraints: [different(x, y)]", "(", "in quotes"),
    ("constraints:\n- x < y\n  size < 3", "size", "dash of its own"),
    ("constraints:\n- - x < 3", "- x < 3", "a list"),
    ("constraints:\n- x < y: size > 2", "x < y", "name"),
    ("constraints:\n- big * big * big > 1", "big * big", "10^18"),
    ("constraints:\n- abs(big * x) > y", "big * x", "2,000,000,000"),
    ("constraints:\n- " + "(" * 500 + "x", "(", "nested"),
    ("constraints:\n- ! (x = y)", "! (x = y)", "quotes"),
    ("minimise: c", "c", "not a number"),
    ("  z: 0-9", "-", "two dots"),
    ("  z: 9..0", "9..0", "empty"),
    ("  z: {1, 2}", "{1, 2}", "[1, 3, 5]"),
    ("  z: [a b c]", "a b c", "commas"),
    ("  z: [1, two]", "two", "all numbers or all names"),
    ("  y z: 1..2", "y", "declared twice"),
    ("  red: 1..2", "red", "both a variable and a value"),
])
def test_a_slip_gets_a_caret_and_a_cure(text, marked, advice):
    message, line, carets = solve("-", stdin=HEAD + text + "\n", code=2).err.splitlines()[:3]
    assert advice in message
    assert line[carets.index("^"):carets.rindex("^" if "~" not in carets else "~") + 1] == marked


FAR_APART = text_of({"x y": [1, 5000, 100000], "z": "0..3"}, "x < y", "x + z > 3")


def test_values_far_apart_are_the_only_ones_shown():
    assert solve_one("-", "--propagate", stdin=FAR_APART)["candidates"] == {
        "x": [1, 5000], "y": [5000, 100000], "z": [0, 1, 2, 3]}
    steps = solve_one("-", "--explain", stdin=FAR_APART)["steps"]
    assert [step["text"] for step in steps[:2]] == [
        "x < y, and y is at most 100000, so x loses 100000.",
        "x < y, and x is at least 1, so y loses 1."]
    assert "x holds 1, 5000 or 100000, so it cannot be 77" in solve(
        "-", "--why", "x=77", stdin=FAR_APART, code=2).err


@pytest.mark.parametrize("lookahead", ["none", "forward", "arc"])
def test_the_textbook_assigns_only_real_values(lookahead):
    near = text_of({"x y": [1, 50, 60], "z": "0..3"}, "x < y", "x + z > 3")
    far, expected = (solve_one("-", "--count", "--lookahead", lookahead, "--stats", stdin=text)
                     for text in (FAR_APART, near))
    assert far["count"] == expected["count"] == "6"
    assert far["stats"]["assignments"] == expected["stats"]["assignments"]


@pytest.mark.parametrize("values, line", [
    ("1..1,000", "x > 0"), ("0..2,500", "x > 0"), ("-9..-1,500", "x < 0"), ("1..1 000", "x > 0"),
    ("0..9", "x in [1,000]"), ("0..9", "x = max(x, 1,000)")])
def test_thousands_are_not_read_as_two_numbers(values, line):
    text = f"puzzle: model\nvariables:\n  x: {values}\nconstraints:\n  - {line}\n"
    assert "a mark for thousands" in solve("-", stdin=text, code=2).err


@pytest.mark.parametrize("values, count", [("1..5, 100", 6), ("1..5,7", 6), ("100,200,300", 3)])
def test_other_commas_part_values(values, count):
    text = f"puzzle: model\nvariables:\n  x: {values}\n"
    assert solve_one("-", "--count", stdin=text)["count"] == str(count)
