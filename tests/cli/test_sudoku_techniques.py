"""Sudoku's patterns and Killer's rule of 45, as a player meets them; and the score."""
import json
import re
from xml.etree import ElementTree

import pytest
from harness import EXAMPLES, solve, solve_all, solve_one
from test_sudoku import FOLDER, LINE, SUDOKU, cells_of, houses_of

HOUSES = houses_of(9)
PATTERNS = {
    "an X-wing":
        "5.24.71..6..2......8.....4....6...81....7....12.8.....7.19.5..48....2..7....1..56",
    "swordfish":
        ".2....6..6.9..7.5........91.8.2...6.......2.8....59.7.9.......4..87.....5.46...1.",
    "jellyfish":
        "......67....64.18..........79...84..6....7..8.38...9..5...84..1.873....6..4.9....",
    "XY-wing":
        ".7.....13................4.8..26......6..73.....9.3..81.83...72.27..89.46....48..",
    "XYZ-wing":
        "....61.85..5.9.6..........32..3......8..269.....4...1.6.........9...5.4..5.832...",
    "kite":
        "....61.85..5.9.6..........32..3......8..269.....4...1.6.........9...5.4..5.832...",
    "skyscraper":
        "2..3.......6.824.3...617........6.35.7........5.....17527..8..6.48..3......7.5.8.",
    "colouring":
        ".3.....2.4...9..7.9.6..4......8..34..4..7.21..1.3.6.......6.........7...7.2931...",
    "XY-chain":
        ".9.....8...528..1..81..4..2....53..4...97...3...4.1.9..13..9.7.....27....5.3.....",
    "W-wing":
        "5.....6..7..8...148.26..73..7.3.24.........2.2.5...361..8..4..2......1..3......7.",
}


def steps_with_marks(line):
    marks = {cell: set(range(1, 10)) if digit == "." else {int(digit)}
             for cell, digit in zip(cells_of(9), line)}
    for step in solve_one(*SUDOKU, line, "--explain")["steps"]:
        yield step, marks
        marks = {cell: digits - set(step["removed"].get(cell, ()))
                 for cell, digits in marks.items()}


def can_hold(marks, houses, digits, true):
    """Whether each house can have each digit once, beside the candidates that are `true`."""
    for house in houses:
        for digit in digits:
            if not any((cell, digit) in true for cell in HOUSES[house]):
                return any(can_hold(marks, houses, digits, true | {(cell, digit)})
                           for cell in HOUSES[house]
                           if digit in marks[cell] and not clashes(cell, digit, true))
    return True


def clashes(cell, digit, true):
    return any(cell == other or (digit == its and any(
        cell in house and other in house for house in HOUSES.values())) for other, its in true)


@pytest.mark.parametrize("name", PATTERNS)
def test_a_pattern_has_its_name_and_follows_from_the_houses_that_it_cites(name):
    step, marks = next(each for each in steps_with_marks(PATTERNS[name]) if name in each[0]["text"])
    words = re.sub(r"r\dc\d|(row|column|box) \d", "", step["text"].split(", so ")[0])
    digit_in_words = r"(?<=, )\d(?= fits)" if step["technique"] == "fish" else r"\d"
    digits = set(map(int, re.findall(digit_in_words, words)))
    named = set(re.findall(r"r\dc\d", step["text"].split(", so ")[0]))

    def possible(true, cells):
        if not cells:
            return step["technique"] == "wing" or can_hold(marks, step["clues"], digits, true)
        cell = cells[0]
        return any(possible(true | {(cell, digit)}, cells[1:]) for digit in marks[cell]
                   if (cell, digit) in true or not clashes(cell, digit, true))

    for cell, gone in step["removed"].items():
        assert not any(possible({(cell, digit)}, sorted(named)) for digit in gone)


def test_a_fish_is_hinted_nudged_and_drawn_from_the_players_marks():
    line = PATTERNS["an X-wing"]
    marks = next(marks for step, marks in steps_with_marks(line) if step["technique"] == "fish")
    asked = (*SUDOKU, line, "--why", "r5c9=9", "--set",
             "candidates=" + json.dumps({cell: sorted(digits) for cell, digits in marks.items()}))
    step, = solve_one(*asked)["steps"]
    assert step["clues"] == ["row 3", "row 6", "column 5", "column 9"]
    picture = ElementTree.fromstring(solve(*asked, "--format", "svg").out)
    assert {cell.get("data-name") for cell in picture.iter() if cell.get("data-name")
            and "pattern" in cell.get("class")} == {"r3c5", "r3c9", "r6c5", "r6c9"}
    assert "data-pattern=" in solve(*SUDOKU, line, "--explain", "--format", "html").out


BOX = {"puzzle": "sudoku", "cages": [
    {"sum": 15, "cells": "r1c1 r1c2 r1c3"}, {"sum": 15, "cells": "r2c1 r2c2 r2c3"},
    {"sum": 10, "cells": "r3c1 r3c2"}, {"sum": 12, "cells": "r3c3 r3c4"}]}


def test_the_rule_of_45_is_a_hint_of_one_step():
    step, = solve_one("-", "--hint", stdin=json.dumps(BOX))["steps"]
    assert (step["technique"], step["placed"]) == ("innie-outie", {"r3c3": 5})
    assert step["clues"] == ["box 1", "cage r1c1", "cage r2c1", "cage r3c1"]
    assert solve_one("-", "--hint=nudge", stdin=json.dumps(BOX))["nudge"]["cells"] == ["r3c3"]


def test_a_far_placement_gives_way_to_an_elimination():
    hardest = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
    line = solve_one(*SUDOKU, hardest, "--propagate", "--techniques", "required-digit,unique-digit")
    entries = {cell: digits[0] for cell, digits in line["candidates"].items() if len(digits) == 1}
    stalled = "".join(str(entries.get(cell, ".")) for cell in cells_of(9))
    result = solve_one(*SUDOKU, stalled, "--hint")
    assert "further off" in result["message"] and 0 < len(result["steps"]) <= 15
    assert not any(step["placed"] for step in result["steps"])


def test_a_hints_picture_has_no_mark_that_a_digit_in_its_house_rules_out():
    picture = ElementTree.fromstring(solve(*SUDOKU, LINE, "--hint", "--format", "svg").out)
    shown = {kind: {cell.get("data-name"): {each.text for each in cell.iter()
                                            if each.get("class") == kind}
                    for cell in picture.iter() if cell.get("data-name")}
             for kind in ("mark", "value")}
    assert any(shown["mark"].values())
    for house in HOUSES.values():
        marks, values = (set().union(*map(shown[kind].get, house)) for kind in ("mark", "value"))
        assert not marks & values


def test_the_score_sorts_puzzles_that_the_levels_do_not():
    lines = [solve(FOLDER / "classic.yaml", "--show", "--format", "short").out.strip(),
             solve(FOLDER / "overlap.yaml", "--show", "--format", "short").out.strip(),
             PATTERNS["skyscraper"], PATTERNS["XYZ-wing"]]
    grades = [each["grade"] for each in solve_all(*SUDOKU, "-", "--grade", stdin="\n".join(lines))]
    scores = [grade["score"] for grade in grades]
    assert scores == sorted(set(scores)) and grades[0]["level"] == grades[1]["level"]
    small, large = (solve_one(EXAMPLES / "kakuro" / f"{name}.yaml", "--grade")["grade"]["score"]
                    for name in ("corner", "newspaper"))
    assert 0 < small < large
