"""Nonogram, KenKen and Hidato, against their rules written a second time."""
import json
import math
import random
from collections import Counter
from itertools import groupby, permutations, product

import pytest
import yaml

from harness import EXAMPLES, solve, solve_all, solve_one

BOAT, FIVE = EXAMPLES / "nonogram" / "boat.yaml", EXAMPLES / "kenken" / "five.yaml"
RING, NINE = EXAMPLES / "hidato" / "ring.yaml", EXAMPLES / "hidato" / "nine.yaml"
each_example = pytest.mark.parametrize("file", [BOAT, FIVE, RING, NINE], ids=lambda file: file.stem)


def batch(puzzles):
    return "".join(json.dumps(puzzle) + "\n" for puzzle in puzzles)


def text_of(cells, width):
    return "".join(" ".join(map(str, cells[i:i + width])) + "\n"
                   for i in range(0, len(cells), width))


def check_counts(puzzles, counts):
    """Both by the quick filters and by the techniques, which must not lose a solution."""
    assert {min(count, 2) for count in counts} == {0, 1, 2}
    results = solve_all("-", "--count", stdin=batch(puzzles), code=None)
    assert [int(result["count"]) for result in results] == counts
    graded = solve_all("-", "--grade", stdin=batch(puzzles), code=None)
    assert ["grade" in result for result in graded] == [count == 1 for count in counts]


def clues_of(picture):
    def blocks(line):
        return tuple(len(list(run)) for filled, run in groupby(line) if filled)
    return tuple(map(blocks, picture)), tuple(map(blocks, zip(*picture)))


def nonogram(rows, columns):
    return {"puzzle": "nonogram", "rows": rows, "columns": columns}


def test_nonograms_have_as_many_solutions_as_pictures():
    chance = random.Random(1)
    pictures = Counter(map(clues_of, product(product((0, 1), repeat=4), repeat=3)))
    clues = chance.sample(list(pictures), 200)
    clues += [(one[0], other[1]) for one, other in zip(clues, clues[1:60])]
    check_counts([nonogram(*pair) for pair in clues], [pictures[pair] for pair in clues])


def test_a_nonogram_whose_lines_outgrow_a_word():
    chance = random.Random(2)
    picture = [[chance.random() < 0.85 for _ in range(150)] for _ in range(3)]
    text = batch([nonogram(*clues_of(picture))])
    cells = list(solve_one("-", "--first", stdin=text)["solution"].values())
    found = [[cell == "filled" for cell in cells[i:i + 150]] for i in (0, 150, 300)]
    assert clues_of(found) == clues_of(picture)


@pytest.mark.parametrize("rows", [
    "[[1, 1], [], [3]]", "[1 1, 0, 3]", "\n  - 1 1\n  - 0\n  - 3", "|\n  1 1\n  0\n  3",
    "|\n  1,1\n\n  3", "1 1, 0, 3", "1,1/0/3", "\n  - 1, 1\n  -\n  - [3]",
])
def test_ways_to_type_a_nonogram(rows):
    text = f"puzzle: nonogram\nrows: {rows}\ncolumns: [1 1, 1, 1 1]\n"
    assert [cell == "filled" for cell in solve_one("-", stdin=text)["solution"].values()] == [
        1, 0, 1, 0, 0, 0, 1, 1, 1]


def results_of(values):
    largest, rest = max(values), sorted(values)[:-1]
    return {"+": sum(values), "*": math.prod(values), "-": largest - sum(rest),
            "/": largest / math.prod(rest)}


def test_kenken_have_as_many_solutions_as_latin_squares_that_fit():
    chance = random.Random(3)
    squares = [()]
    for _ in range(4):
        squares = [square + row for square in squares for row in permutations(range(1, 5))
                   if all(row[i] not in square[i::4] for i in range(4))]
    puzzles, counts = [], []
    for _ in range(80):
        labels, square = [], chance.choice(squares)
        for cell in range(16):
            labels.append(chance.choice([cell, cell, labels[cell - 1] if cell % 4 else cell,
                                         labels[cell - 4] if cell > 3 else cell]))
        grid, fitting = ["."] * 16, squares
        for label in set(labels):
            cage = [cell for cell in range(16) if labels[cell] == label]
            made = results_of([square[cell] for cell in cage])
            sign = chance.choice([s for s in made if made[s] >= 0 and made[s] % 1 == 0])
            target, sign = int(made[sign]) + (chance.random() < 0.03), chance.choice([sign, ""])
            grid[chance.choice(cage)] = f"{target}{sign}"
            fitting = [other for other in fitting if any(
                value == target and sign in (its, "")
                for its, value in results_of([other[cell] for cell in cage]).items())]
        puzzles.append({"puzzle": "kenken", "grid": text_of(grid, 4),
                        "cages": text_of([f"c{label}" for label in labels], 4)})
        counts.append(len(fitting))
    check_counts(puzzles, counts)


@pytest.mark.parametrize("signs", ["x-/", "X-/", "×−÷", "*–/"])
def test_ways_to_type_an_operator(signs):
    times, minus, divided = signs
    text = ("puzzle: kenken\ncages: [a a b, c d b, c d d]\n"
            f"grid: |\n  3+ . 3{divided}\n  1{minus} 6{times} .\n  . . .\n")
    plain = text.translate(str.maketrans(signs, "*-/"))
    assert solve_one("-", stdin=text)["solution"] == solve_one("-", stdin=plain)["solution"]


def paths(cells, path=()):
    if len(path) == len(cells):
        yield path
    for cell in cells:
        if cell not in path and (not path or math.dist(cell, path[-1]) < 2):
            yield from paths(cells, (*path, cell))


def test_hidato_have_as_many_solutions_as_paths():
    chance = random.Random(4)
    places = list(product(range(3), range(4)))
    cells = [place for place in places if place not in ((0, 0), (1, 2))]
    every = list(paths(cells))
    puzzles, counts = [], []
    for _ in range(120):
        path = chance.choice(every)
        givens = {(path if chance.random() < 0.9 else cells)[i]: i
                  for i in chance.sample(range(len(cells)), chance.randrange(6))}
        puzzles.append({"puzzle": "hidato", "grid": text_of(
            [givens[place] + 1 if place in givens else "." if place in cells else "X"
             for place in places], 4)})
        counts.append(sum(all(other[i] == cell for cell, i in givens.items()) for other in every))
    check_counts(puzzles, counts)


def test_a_hidato_past_one_word_of_numbers():
    result = solve_one(NINE)
    place = {number: (int(name[1]), int(name[3])) for name, number in result["solution"].items()}
    assert result["status"] == "unique" and sorted(place) == list(range(1, 82))
    assert all(math.dist(place[number], place[number + 1]) < 2 for number in range(1, 81))


@pytest.mark.parametrize("text, place, words", [
    ("puzzle: nonogram\nrows: [1, 2 1]\ncolumns: [1, 1, 1]", "2:11", "need 4 cells"),
    ("puzzle: nonogram\nrows:\n  1 1\n  3\ncolumns: [2, 1, 2]", "3:3", "run together"),
    ("puzzle: nonogram\nrows: [1, 0 1]\ncolumns: [1, 1, 1]", "2:11", "must stand alone"),
    ("puzzle: nonogram\nrows: |\n  1\n  a\ncolumns: [1, 1]", "4:3", "number"),
    ("puzzle: kenken\ncages: [a a, b b]\ngrid: |\n  3+ .\n  2% .", "5:3", "such as 8+"),
    ("puzzle: kenken\ncages: [a a, b b]\ngrid: |\n  3+ 1\n  2* .", "4:6", "already has the clue"),
    ("puzzle: kenken\ncages: [a a, b b]\ngrid: |\n  3+ .\n  . .", "5:3", "r2c1 has no clue"),
    ("puzzle: kenken\ncages: [a a]\ngrid: [3+ .]", "3:7", "must be square"),
    ("puzzle: hidato\ngrid: |\n  1 .\n  X 4", "4:5", "1 to 3"),
])
def test_bad_input_is_refused_at_its_place(text, place, words):
    message = solve("-", stdin=text + "\n", code=2).err
    assert f":{place}: " in message and words in message


@pytest.mark.parametrize("file, printed, misprinted, suspect", [
    (BOAT, "- 2 1 2\n", "- 2 2 2\n", "row 7"),
    (RING, "17 .  14", "17 .  2 ", "r4c3"),
])
def test_a_misprint_is_found(file, printed, misprinted, suspect):
    text = file.read_text().replace(printed, misprinted, 1)
    assert f"{suspect}: " in solve("-", "--explain", stdin=text, code=1).out


def test_a_misprinted_cage_is_found():
    text = "puzzle: kenken\ncages: [a a b, c d b, c d d]\ngrid: [3+ . 3/, 1- 6+ ., . . .]\n"
    assert "cage r2c2: " in solve("-", "--explain", stdin=text.replace("6+", "9+"), code=1).out


@each_example
def test_a_hint_is_true_and_a_wrong_entry_is_caught(file):
    solution = solve_one(file)["solution"]
    hint = solve("--hint", file).out
    assert any(f"{name} is {value}" in " ".join(hint.split()) or f"are {value}" in hint
               for name, value in solution.items())
    name = "r1c2"
    wrong = next(value for value in solution.values() if value != solution[name])
    text = json.dumps({**yaml.safe_load(file.read_text()), "entries": {name: wrong}})
    assert solve_one("-", "--check", stdin=text, code=1)["verdict"] == "wrong"


@pytest.mark.parametrize("file", [BOAT, FIVE, RING], ids=lambda file: file.stem)
def test_the_filters_verify(file):
    solve("--verify", file)


@pytest.mark.parametrize("plugin, size, level", [
    *product(["nonogram"], ["12x8"], ["easy", "medium", "expert"]),
    *product(["kenken"], [6], ["easy", "medium", "expert"]),
    *product(["hidato"], ["6x5"], ["easy", "medium", "hard", "expert"]), ("hidato", 9, "medium"),
])
def test_generated_puzzles_have_the_level_asked_for(plugin, size, level):
    text = solve("--plugin", plugin, "--generate", 2, "--seed", 1, "--set", f"size={size}",
                 "--level", level).out
    assert [result["status"] for result in solve_all("-", stdin=text)] == ["unique"] * 2
    assert [result["grade"]["level"] for result in solve_all("-", "--grade", stdin=text)] == [
        level] * 2


def test_a_nonogram_may_say_cols():
    assert solve_one("-", stdin="puzzle: nonogram\nrows: [1]\ncols: [0, 1]\n")["solution"] == {
        "r1c1": "blank", "r1c2": "filled"}


def test_kenken_is_spelt_as_its_players_spell_it():
    made = solve("--plugin", "kenken", "--generate", 1, "--seed", 1, "--set", "size=3").out
    assert "name: KenKen 1\n" in made
    assert solve("-", stdin=made.replace("name: KenKen 1\n", "")).out.startswith("KenKen\n")


def test_a_nudge_says_where_on_the_path_to_look():
    assert "Look at the path, near r4c6 and r3c4." in solve(NINE, "--hint=nudge").out


def test_a_trace_is_told_in_sentences():
    events = solve_one(BOAT, "--trace")["events"]
    assert {event["text"].split()[0] for event in events if event["event"] == "run"} == {
        "Row", "Column"}
    assert "  Row 1 removes nothing.\n" in solve(BOAT, "--trace").out
