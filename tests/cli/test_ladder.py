"""Each rung's fixpoint, --compare and --grade."""
from random import Random

import pytest

from harness import EXAMPLES, solve, solve_all, solve_one
from kakuro_data import DATA, HARD, MADE, NEWSPAPER, answers, as_yaml, chosen
from kakuro_oracle import DIGITS, LADDER, blank_marks, definition, fixpoint, random_puzzle, runs_of


def propagate(*arguments, techniques, **options):
    return solve_all("--propagate", "--techniques", ",".join(techniques), *arguments, **options)


@pytest.mark.parametrize("techniques, cells, candidates", [
    (LADDER[:1], 99, 891), (LADDER[:2], 54, 296), (LADDER[:3], 41, 264), (LADDER[:4], 16, 125),
    (LADDER[:5], 16, 125), (LADDER[:6], 0, 99), (["unique-digit", "sum-bounds"], 94, 355),
    ([*LADDER[:3], "box"], 0, 99), (["permutation", "what-if"], 0, 99)])
def test_the_newspaper_puzzle(techniques, cells, candidates):
    result, = propagate(NEWSPAPER, techniques=techniques)
    assert (result["open"], sum(map(len, result["candidates"].values()))) == (cells, candidates)


def test_rung_three_leaves_the_blanks_of_the_partly_solved_grid():
    ours, = propagate(NEWSPAPER, techniques=LADDER[:3])
    theirs, = propagate("--plugin", "kakuro", DATA / "newspaper-partly-solved.txt",
                        techniques=["search"])
    assert [len(digits) > 1 for digits in ours["candidates"].values()] == [
        len(digits) > 1 for digits in theirs["candidates"].values()]


@pytest.mark.parametrize("rung", range(7))
def test_open_cells_of_the_made_puzzles(rung):
    assert [each["open"] for each in propagate(MADE, techniques=LADDER[:rung + 1])] == [
        each["open"][rung] for each in answers(MADE)]


@pytest.mark.parametrize("techniques", [
    ["box"], ["box", "unique-digit"], ["unique-digit", "sum-bounds", "what-if"],
    ["permutation", "what-if"], LADDER[:4]], ids=",".join)
def test_random_marks_reach_the_fixpoint_of_the_definitions(techniques):
    """The oracle's `box` tries every set of runs."""
    random = Random(",".join(techniques))
    texts, expected, narrowed = [], [], 0
    while len(texts) < 80:
        rows, digits = random_puzzle(random, random.choice([3, 4, 4, 5]), 0.7,
                                     random.choice([0, 0.2]))
        runs = runs_of(rows)
        marks = {cell: frozenset(random.sample(sorted(DIGITS), random.choice([0, 2, 4, 8])))
                 | {digits[cell] if random.random() < 0.97 else 5} for cell in blank_marks(runs)}
        after = fixpoint(runs, marks, techniques) if len(runs) <= 10 else marks
        if len(runs) <= 10 and (not after or any(len(each) > 1 for each in after.values())):
            texts.append(definition(rows, candidates=as_yaml(marks)))
            expected.append(after and {cell: sorted(each) for cell, each in after.items()})
            narrowed += after not in (None, marks)
    results = propagate(techniques=techniques, stdin="".join(texts), code=1)
    assert [None if "status" in each else each["candidates"] for each in results] == expected
    assert narrowed > 15


def test_grades_of_the_made_puzzles():
    levels = dict(zip(LADDER, ["easy", "easy", "medium", "medium", "hard", "hard", "expert"]))
    grades = [each["grade"] for each in solve_all(MADE, "--grade")]
    assert [(grade["technique"], grade["level"]) for grade in grades] == [
        (each["grade"], levels[each["grade"]]) for each in answers(MADE)]


@pytest.mark.parametrize("path", sorted((EXAMPLES / "techniques").iterdir()), ids=lambda p: p.stem)
def test_each_example_needs_exactly_its_technique(path):
    assert solve_one(path, "--grade")["grade"]["technique"] == path.stem
    assert solve_one(path)["status"] == "unique"


def test_an_ambiguous_puzzle_has_no_grade():
    result = solve_one(EXAMPLES / "kakuro" / "draft.yaml", "--grade")
    assert result["status"] == "multiple" and "grade" not in result
    assert "more than one solution" in result["message"]


@pytest.mark.parametrize("mode", [[], ["--count"], ["--all"], ["--grade"], ["--explain"]])
@pytest.mark.parametrize("played", ["entries={B1: 1}", "candidates={B1: [1]}"])
def test_an_answer_that_rests_on_a_guess_says_so(mode, played):
    ambiguous = "puzzle: kakuro\ngrid: |\n  X 5\\ 5\\\n  \\5 . .\n  \\5 . .\n"
    result = solve(*mode, "--set", played, "-", "--format", "json", stdin=ambiguous).results[-1]
    assert result["printed_status"] == "multiple"
    assert result.get("status") == (None if mode == ["--grade"] else "unique")
    text = solve(*mode, "--set", played, "-", stdin=ambiguous).out
    assert "as printed has several solutions" in " ".join(text.split())
    assert "solution is unique" not in text


@pytest.mark.parametrize("mode", [[], ["--count"], ["--grade"], ["--explain"]])
@pytest.mark.parametrize("values, aim, printed", [
    ("1..5", "x + z", "unique"), ("1..5", "x", "multiple"), ("3..3", "x", "unsolvable")])
def test_the_printed_status_counts_only_optimal_solutions(mode, values, aim, printed):
    model = (f"puzzle: model\nvariables: {{x y: {values}, z: 1..2}}\nconstraints: [x < y]\n"
             f"maximise: {aim}\nentries: {{y: 3}}\n")
    assert solve_one(*mode, stdin=model, code=None)["printed_status"] == printed


def test_the_printed_status_is_given_only_when_something_is_filled_in():
    corner = EXAMPLES / "kakuro" / "corner.yaml"
    assert "printed_status" not in solve_one(corner)
    wrong = solve_one(corner, "--set", "entries={B1: 2}", code=1)
    assert (wrong["status"], wrong["printed_status"]) == ("unsolvable", "unique")


@pytest.mark.parametrize("mode", ["--grade", "--propagate", "--compare"])
def test_a_misprint_is_unsolvable_in_every_mode(mode):
    assert solve_one(mode, stdin=chosen(HARD, "misprint-3"), code=1)["status"] == "unsolvable"


def test_compare():
    rows = solve_one(NEWSPAPER, "--compare")["rows"]
    assert [(row["technique"], row["open"]) for row in rows] == list(
        zip(LADDER, [99, 54, 41, 16, 16, 0, 0]))
    weakest, *nodes = [row["nodes"] for row in rows]
    assert weakest is None and nodes == sorted(nodes, reverse=True)
    assert [count > 0 for count in nodes] == [True] * 4 + [False] * 2


def test_an_unknown_technique_lists_the_known_ones():
    assert ", ".join(LADDER[:6]) in solve(NEWSPAPER, "--techniques", "boxes", code=2).err
