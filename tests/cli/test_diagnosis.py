"""--explain on a puzzle with no solution."""
import copy
import dataclasses
import itertools
import re
from random import Random

import pytest

from harness import EXAMPLES, plugin_path, solve, solve_all, solve_one
from kakuro_data import CORNER, HARD, NEWSPAPER, NEWSPAPER_ROWS, chosen, tiled
from kakuro_oracle import (blank_marks, cell_name, combinations, definition, is_solvable,
                           random_puzzle, replay, runs_of, solutions)

MISPRINT = EXAMPLES / "kakuro" / "misprint.yaml"


def slips(rows):
    """Each grid that still loads with a clue one out or a cell swapped, and its true repair."""
    for row, column in itertools.product(range(len(rows)), range(len(rows[0]))):
        if "\\" not in rows[row][column]:
            continue
        down, across = (int(side or 0) for side in rows[row][column].split("\\"))
        for new in {(down + 1, across), (down - 1, across), (down, across + 1), (down, across - 1),
                    (across, down)} - {(down, across)}:
            if [side > 0 for side in new] != [down > 0, across > 0] or min(new) < 0:
                continue
            changed = copy.deepcopy(rows)
            changed[row][column] = "{}\\{}".format(*new)
            repair = {f"{cell_name(row, column)} {word}": was for word, was, now
                      in zip(("down", "across"), (down, across), new) if was != now}
            if all(combinations(len(run.cells), run.total) for run in runs_of(changed).values()):
                yield changed, repair


def repairs(result):
    return [{change["clue"]: change.get("try") for change in suspect["changes"]}
            for suspect in result["suspects"]]


def with_totals(runs, totals):
    return {name: dataclasses.replace(run, total=totals.get(name, run.total))
            for name, run in runs.items()}


def test_every_slip_in_the_newspaper_is_among_the_suspects():
    cases = list(slips(NEWSPAPER_ROWS))
    results = solve_all("--explain", stdin="".join(definition(rows) for rows, _ in cases), code=1)
    assert len(results) == len(cases) > 130
    for (rows, repair), result in zip(cases, results):
        assert result["suspects"][repairs(result).index(repair)]["unique"]
        uniques = [suspect["unique"] for suspect in result["suspects"]]
        assert uniques == sorted(uniques, reverse=True) and "unproven" not in result
        runs = runs_of(rows)
        replay(runs, blank_marks(runs), result["steps"])
        assert result["steps"][-1]["contradiction"]


def test_suspects_and_conflicts_agree_with_brute_force():
    random = Random(2)
    cases = []
    while len(cases) < 12:
        rows, _ = random_puzzle(random, 4, 0.75, random.choice([0, 0.2]))
        rows, _ = random.choice(list(slips(rows)) or [(rows, None)])
        if not is_solvable(runs_of(rows), blank_marks(runs_of(rows))):
            cases.append(rows)
    for rows, result in zip(cases, solve_all("--explain", code=1,
                                             stdin="".join(map(definition, cases)))):
        runs = runs_of(rows)
        marks = blank_marks(runs)
        found = repairs(result)
        assert sorted(sorted(each.items()) for each in found if len(each) == 1) == sorted(
            [(name, total)] for name, run in runs.items() for total in range(1, 46)
            if run.total and is_solvable(with_totals(runs, {name: total}), marks))
        for repair, suspect in zip(found, result["suspects"]):
            some = list(itertools.islice(solutions(with_totals(runs, repair), marks), 2))
            assert len(some) == (1 if suspect["unique"] else 2)
        core = with_totals(runs, {name: 0 for name in runs if name not in result["conflict"]})
        assert not is_solvable(core, marks)
        assert all(is_solvable(with_totals(core, {name: 0}), marks) for name in result["conflict"])


def test_open_blocks_get_suspects():
    results = solve_all("--explain", stdin=chosen(HARD, "misprint"), code=1)
    assert len(results) == 6
    assert all(each["suspects"] and each["conflict"] and each["steps"] for each in results)
    assert not any("unproven" in each for each in results)


def test_a_wrong_entry_is_the_first_suspect():
    result = solve_one(NEWSPAPER, "--explain", "--set", "entries={D1: 9, K4: 5}", code=1)
    assert repairs(result)[0] == {"D1": 8}
    assert "D1" in result["conflict"] and "K4" not in result["conflict"]


def test_the_text_leads_with_what_helps():
    text = solve(MISPRINT, "--explain", code=1).out
    places = [text.index(words) for words in (
        "across clues total 486", "H4 down: 27 instead of 28 gives exactly one solution",
        "cannot all hold", "contradiction.")]
    assert places == sorted(places)


def test_a_limit_leaves_the_verdict_and_says_what_is_unproven():
    text = chosen(HARD, "loose30-3").replace("\\10 ", "\\11 ", 1)
    result = solve_one("--explain", "--timeout", 1, stdin=text, code=3)
    assert (result["status"], result["limit"]) == ("unsolvable", "time")
    assert "search for suspects" in result["unproven"] and "conflict" not in result


def test_trials_that_fail_at_once_still_notice_the_limit():
    """There are tens of thousands of them, and each sets up the whole grid."""
    text = tiled(166, CORNER) + "entries: {B1: 2}\n"
    result = solve_one("--explain", "--timeout", 1, stdin=text, code=3, timeout=40)
    assert result["limit"] == "time"


def test_a_suspect_that_is_not_drawn_has_its_cells_marked():
    page = solve("--plugin", plugin_path("futoshiki"), "--set", "grid=['. .', '. .']", "--set",
                 "signs=[A1<B1, B1<B2]", "--explain", "--format", "html", code=1).out
    assert re.search(r'class="[^"]*cell[^"]* suspect"', page)


def test_other_modes_point_the_way():
    assert "--explain looks for" in solve(MISPRINT, code=1).out
    assert "`entries`" not in solve_one(MISPRINT, "--check", code=1)["message"]
    typed_in = solve_one("--plugin", "sudoku", "--check", "1...1" + "." * 76, code=1)
    assert "move those to `entries`" in typed_in["message"]


def test_a_sudoku_conflict_names_givens_and_houses():
    result = solve_one("--plugin", "sudoku", "--explain", "1...1" + "." * 76, code=1)
    assert sorted(result["conflict"]) == ["r1c1", "r1c5", "row 1"]
    assert {name for repair in repairs(result) for name in repair} == {"r1c1", "r1c5"}


def test_any_plugin_gets_steps_to_its_contradiction():
    result = solve_one("--plugin", plugin_path("queens"), "--set", "size=3", "--explain", code=1)
    assert result["steps"][-1]["contradiction"]


@pytest.mark.parametrize("clue", [46, 255, 333, 9999])
def test_a_clue_with_a_digit_too_many_is_a_suspect(clue):
    text = f"puzzle: kakuro\ngrid: |\n  X 4\\ 3\\\n  \\{clue} . .\n  \\4 . .\n"
    suspects = solve_one("-", "--explain", stdin=text, code=1)["suspects"]
    assert [suspect["text"] for suspect in suspects] == [
        f"A1 across: 3 instead of {clue} gives exactly one solution."]
