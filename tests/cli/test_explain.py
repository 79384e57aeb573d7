"""--explain, --why, --hint and --check. Every step is replayed against the oracle."""
import itertools
import re
from random import Random

import pytest

from harness import EXAMPLES, solve, solve_all, solve_one
from kakuro_data import MADE, NEWSPAPER, NEWSPAPER_RUNS, answers, as_yaml
from kakuro_oracle import (LADDER, apply, blank_marks, definition, documents, is_solution,
                           is_solvable, random_puzzle, replay, runs_of, solutions)

HARD = EXAMPLES.parent / "tests" / "bench" / "kakuro-hard.yaml"
DRAFT = EXAMPLES / "kakuro" / "draft.yaml"


def runs_in(path):
    return [runs_of(rows) for rows in documents(path.read_text())]


def length(steps):
    return sum(1 + length(step.get("steps", [])) for step in steps)


def placed(marks):
    return {cell: min(digits) for cell, digits in marks.items() if len(digits) == 1}


def pinned(runs, entries):
    return {**blank_marks(runs), **{cell: frozenset([digit]) for cell, digit in entries.items()}}


def test_the_newspaper_takes_the_lowest_rung_each_time():
    result = solve_one(NEWSPAPER, "--explain")
    assert length(result["steps"]) <= 250
    marks = blank_marks(NEWSPAPER_RUNS)
    for step in result["steps"]:
        for technique, run in itertools.product(LADDER[:LADDER.index(step["technique"])],
                                                NEWSPAPER_RUNS.values()):
            assert apply(technique, [run], marks).items() <= marks.items()
        marks = replay(NEWSPAPER_RUNS, marks, [step])
    assert placed(marks) == result["solution"]
    assert ("D0 down is 17 in two cells, which can only be 8+9, so D1 and D2 keep 8 and 9."
            in [step["text"] for step in result["steps"]])


@pytest.mark.parametrize("technique", [*LADDER, "search"])
def test_any_one_technique_can_explain_hint_and_say_why(technique):
    corner = EXAMPLES / "kakuro" / "corner.yaml"
    runs, = runs_in(corner)
    for mode in (["--explain"], ["--hint"], ["--why", "B1=3"]):
        steps = solve_one(corner, *mode, "--techniques", technique)["steps"]
        assert steps and (placed(replay(runs, blank_marks(runs), steps)) or mode != ["--explain"])


def test_why_words_an_easy_deduction_with_an_easy_technique():
    steps = solve_one(NEWSPAPER, "--why", "D1=9")["steps"]
    assert sorted(step["technique"] for step in steps) == ["box"] + ["sum-combination"] * 3


def test_a_hint_that_is_a_guess_says_so():
    assert "in one of several solutions" in solve(DRAFT, "--hint").out.splitlines()[1]


def test_made_puzzles_replay_and_use_their_grade():
    for runs, result, answer in zip(runs_in(MADE), solve_all(MADE, "--explain"), answers(MADE)):
        assert placed(replay(runs, blank_marks(runs), result["steps"])) == result["solution"]
        assert max((step["technique"] for step in result["steps"]),
                   key=LADDER.index) == answer["grade"]


@pytest.mark.parametrize("path, techniques, needed", [
    (EXAMPLES / "techniques" / "search.yaml", LADDER, "search"),
    (NEWSPAPER, LADDER[:3], "search"),
    (NEWSPAPER, ["permutation", "what-if"], "what-if"),
    (EXAMPLES / "kakuro" / "corner.yaml", ["unique-digit"], "search"),
], ids=lambda value: getattr(value, "stem", None))
def test_it_goes_on_through_search(path, techniques, needed):
    runs, = runs_in(path)
    result = solve_one(path, "--explain", "--techniques", ",".join(techniques))
    assert placed(replay(runs, blank_marks(runs), result["steps"])) == result["solution"]
    assert is_solution(runs, result["solution"])
    used = {step["technique"] for step in result["steps"]}
    assert needed in used <= {*techniques, needed}


def test_the_steps_stop_where_the_solutions_part():
    result = solve_one(DRAFT, "--explain")
    assert result["status"] == "multiple"
    techniques = [step["technique"] for step in result["steps"]]
    assert techniques.index("guess") == len(techniques) - 1


def test_a_guess_is_made_only_where_several_values_work():
    runs, = runs_in(DRAFT)
    marks = blank_marks(runs)
    for step in solve_one(DRAFT, "--explain")["steps"]:
        if step["technique"] == "guess":
            (cell, gone), = step["removed"].items()
            assert is_solvable(runs, {**marks, cell: frozenset(gone)})
        marks = replay(runs, marks, [step])


def test_recording_leaves_the_search_as_it_was():
    plain, explained = (solve_one(NEWSPAPER, "--stats", *mode)["stats"]
                        for mode in ([], ["--explain"]))
    assert plain["nodes"] == explained["nodes"] > 0


@pytest.mark.parametrize("question, outcome, left", [("D1=9", "ruled-out", {8}),
                                                     ("1d = 8", "forced", {8})])
def test_why_is_short(question, outcome, left):
    result = solve_one(NEWSPAPER, "--why", question)
    assert result["outcome"] == outcome and length(result["steps"]) <= 20
    assert replay(NEWSPAPER_RUNS, blank_marks(NEWSPAPER_RUNS), result["steps"])["D1"] == left


@pytest.mark.parametrize("techniques", [LADDER, LADDER[:2]], ids=len)
def test_why_agrees_with_the_solutions_of_random_grids(techniques):
    random = Random(5)
    outcomes = set()
    for _ in range(60):
        rows, digits = random_puzzle(random, 5, 0.7)
        runs = runs_of(rows)
        marks = blank_marks(runs)
        cell = random.choice(sorted(digits))
        digit = random.choice([digits[cell], digits[cell] % 9 + 1])
        result = solve_one("--why", f"{cell}={digit}", "--techniques", ",".join(techniques),
                           stdin=definition(rows))
        can_be, need_not_be = (is_solvable(runs, {**marks, cell: values})
                               for values in (frozenset([digit]), marks[cell] - {digit}))
        after = replay(runs, marks, result["steps"])[cell]
        outcomes.add(result["outcome"])
        assert (result["outcome"], True) == (
            ("ruled-out", digit not in after) if not can_be else
            ("possible", not result["steps"]) if need_not_be else ("forced", after == {digit}))
    assert len(outcomes) == 3


@pytest.mark.parametrize("question, words", [
    ("D1", "CELL=VALUE"), ("D1=x", "needs a cell and a value"),
    ("A0=1", "no cell `A0`"), ("D1=0", "holds 1 to 9")])
def test_a_bad_question_is_refused(question, words):
    assert words in solve(NEWSPAPER, "--why", question, code=2).err


def test_hints_alone_finish_the_newspaper():
    """The player keeps pencil marks only when a hint says to."""
    entries, candidates = {}, {}
    while len(entries) < 99:
        pencilled = {cell: sorted(digits) for cell, digits in candidates.items()
                     if cell not in entries}
        result = solve_one(NEWSPAPER, "--hint", "--set", f"entries={as_yaml(entries)}",
                           "--set", f"candidates={as_yaml(pencilled)}")
        steps = result["steps"]
        marks = replay(NEWSPAPER_RUNS, {**pinned(NEWSPAPER_RUNS, entries), **{
            cell: frozenset(digits) for cell, digits in pencilled.items()}}, steps)
        assert not any(step["placed"] for step in steps[:-1]) and length(steps) <= 15
        assert bool(steps[-1]["placed"]) != ("further off" in result.get("message", ""))
        entries.update(steps[-1]["placed"])
        candidates = candidates if steps[-1]["placed"] else marks
    assert is_solution(NEWSPAPER_RUNS, entries)
    for mode in "--hint", "--check":
        assert solve_one(NEWSPAPER, mode, "--set", f"entries={as_yaml(entries)}")[
            "verdict"] == "solved"


def test_a_hint_starts_from_the_pencil_marks():
    steps = solve_one(NEWSPAPER, "--hint", "--set", "candidates={D1: [8], D2: [8, 9]}")["steps"]
    assert [(step["technique"], step["placed"]) for step in steps] == [("unique-digit", {"D2": 9})]


def test_a_partner_is_one_step():
    grid = "puzzle: kakuro\ngrid: |\n  X 17\\ 4\\\n  \\10 . .\n  \\11 . .\n"
    steps = solve_one("-", "--why", "C1=3", "--set", "candidates={B1: [8, 9]}",
                      stdin=grid)["steps"]
    assert [step["text"] for step in steps] == [
        "A1 across is 10 in two cells, and B1 is 8 or 9 (partners), so C1 is 1 or 2."]


def test_sentences_begin_with_a_capital_and_claim_only_what_each_cell_had():
    steps = solve_one(EXAMPLES / "sudoku" / "killer.yaml", "--explain")["steps"]
    assert all(step["text"][0].isupper() for step in steps)
    clauses = [(step, *found) for step in steps for found in re.findall(
        r"((?:r\dc\d(?:, | and )?)+) lose (\d(?:(?:, | and )\d)*)(?:\.|, and)", step["text"])]
    assert clauses and any(" cannot be " in step["text"] for step in steps)
    for step, cells, digits in clauses:
        for cell in re.findall(r"r\dc\d", cells):
            assert step["removed"][cell] == list(map(int, re.findall(r"\d", digits)))


def test_a_loose_grid_says_so_first_and_stops_at_the_first_guess():
    loose = next(text for text in HARD.read_text().split("---\n") if "name: loose20-2" in text)
    result = solve_one("--explain", stdin=loose)
    techniques = [step["technique"] for step in result["steps"]]
    assert result["status"] == "multiple" and techniques.index("guess") == len(techniques) - 1
    assert "multiple solutions" in solve("--explain", stdin=loose).out.splitlines()[1]


def test_a_nudge_gives_the_place_but_no_value():
    last = solve_one(NEWSPAPER, "--hint")["steps"][-1]
    result = solve_one(NEWSPAPER, "--hint=nudge")
    assert "steps" not in result and "solution" not in result
    nudge = result["nudge"]
    assert (nudge["technique"], nudge["clues"]) == (last["technique"], last["clues"])
    assert set(nudge["cells"]) == set(last["removed"]) and nudge["cells"][0] in last["placed"]
    assert not any(word.strip(".,").isdigit() for word in nudge["text"].split())


@pytest.mark.parametrize("mode", ["--check", "--hint", "--hint=nudge"])
@pytest.mark.parametrize("setting", ["entries={K4: 5, D1: 9}", "candidates={D1: [1, 9]}"])
def test_a_mistake_is_pointed_out(mode, setting):
    result = solve_one(NEWSPAPER, mode, "--set", setting, code=1)
    assert (result["verdict"], result["wrong"]) == ("wrong", ["D1"])
    assert "D1 cannot be" in result["message"] and "solution" not in result


def test_a_plain_mistake_gets_its_reason():
    message = solve_one(NEWSPAPER, "--check", "--set", "entries={K4: 5, L4: 5}", code=1)["message"]
    assert "J4 across has 5 at K4 and 5 at L4" in message


def test_no_cell_is_erased_needlessly():
    random = Random(9)
    cases = []
    for _ in range(60):
        rows, digits = random_puzzle(random, 4, 0.85)
        runs = runs_of(rows)
        some = list(itertools.islice(solutions(runs, blank_marks(runs)), 30))
        cases.append((rows, {cell: random.choice(some)[cell] for cell in digits
                             if random.random() < 0.6}))
    results = solve_all("--check", code=1, stdin="".join(
        definition(rows, entries=as_yaml(entries)) for rows, entries in cases))
    for (rows, entries), result in zip(cases, results):
        runs, wrong = runs_of(rows), result.get("wrong", [])
        kept = {cell: digit for cell, digit in entries.items() if cell not in wrong}
        assert (result["verdict"] == "wrong") == bool(wrong)
        assert is_solvable(runs, pinned(runs, kept))
        assert not any(is_solvable(runs, pinned(runs, {**kept, cell: entries[cell]}))
                       for cell in wrong)
    assert sum(len(result.get("wrong", [])) > 1 for result in results) > 5
