"""Reading, through the real plugins: forms of one puzzle, places of errors, and batches."""
import json
import random

import pytest

from harness import ROOT, solve, solve_all, solve_one
from running import JSON, next_result, running

CLEAN = (ROOT / "tests/inputs/kakuro/same/clean.yaml").read_text()
KAKURO = [line.split() for line in CLEAN.splitlines()[2:]]
SUDOKU_LINE = ".1.7.......3..2..4....3.8......5....9.82...3....1.3.5.....7.1.81....5.7.3.7..8..9"
SUDOKU = [list(SUDOKU_LINE[at:at + 9]) for at in range(0, 81, 9)]
LINK = "https://puzz.link/p?kakuro/2/2/n4738"


def shown(plugin, text, **options):
    """The definitions in some text, as they are written back, less their names."""
    results = solve_all("--plugin", plugin, "--show", "-", stdin=text, **options)
    return [{key: value for key, value in result.items() if key != "name"} for result in results]


def spaced(rows):
    return "".join(" ".join(row) + "\n" for row in rows)


def respelt(rows, separator, chance):
    block = chance.choice(["X", "x", "#", "*", "XXXXX", "\\"])
    empty = chance.choice([".", "_", "0", "___"] + ([] if separator.isspace() else [""]))
    return [[{"X": block, ".": empty}.get(cell, cell) for cell in row] for row in rows]


def typed(rows, chance):
    """The lines of a grid, in one of the ways that people draw it."""
    separator = chance.choice([" ", "   ", "\t", "\u00a0", ",", ";", ", ", "|", " | "])
    lines = [separator.join(row) for row in respelt(rows, separator, chance)]
    if "|" in separator:
        rule = "+" + "-" * len(lines[0]) + "+"
        lines = [part for line in lines for part in (rule, f"|{line}|")] + [rule]
    if chance.random() < 0.2:
        lines = [line.translate({ord(d): 0xFF10 + int(d) for d in "0123456789"}) for line in lines]
    return [line + chance.choice(["", "", "  "]) for line in lines]


def saved(lines, chance):
    """Those lines as a file, in one of the ways that editors and programs save it."""
    lines = chance.choice([
        lines,
        ["Saturday's puzzle", "", *lines],
        ["# from the paper", *lines],
        ["Grid: |", *("  " + line for line in lines)],
        ["grid: |", *("    " + line for line in lines), "name: 日曜日"],
        ["grid:", *(f"  - '{line}'" for line in lines)],
        json.dumps({"grid": lines}, indent=chance.choice([None, 2])).split("\n"),
    ])
    if chance.random() < 0.2:
        lines = ["```", *lines, "```"]
    text = chance.choice(["\n", "\r\n", "\r"]).join(lines + [""] * chance.randrange(3))
    return text.encode(chance.choice(["utf-8", "utf-8-sig", "utf-16"]))


@pytest.mark.parametrize("plugin, rows", [("kakuro", KAKURO), ("sudoku", SUDOKU)])
def test_any_mixture_of_forms_is_the_same_puzzle(plugin, rows, write):
    chance = random.Random(1)
    paths = [write(saved(typed(rows, chance), chance), f"{n}.txt") for n in range(500)]
    [clean] = shown(plugin, spaced(rows))
    run = solve(*JSON, "--plugin", plugin, "--show", *paths)
    assert [result["grid"] for result in run.results] == [clean["grid"]] * len(paths)
    assert not run.err


@pytest.mark.parametrize("plugin, rows", [("kakuro", KAKURO), ("sudoku", SUDOKU)])
def test_a_stray_character_is_pointed_at_in_any_form(plugin, rows, write):
    chance = random.Random(2)
    paths, places = [], []
    for n in range(300):
        row, column = chance.randrange(len(rows)), chance.randrange(len(rows))
        spoilt = [list(cells) for cells in rows]
        spoilt[row][column] = "@"
        content = saved(typed(spoilt, chance), chance)
        lines = content.decode("utf-16" if content[0] == 0xFF else "utf-8-sig").splitlines()
        places += [(at + 1, line.index("@") + 1) for at, line in enumerate(lines) if "@" in line]
        paths.append(write(content, f"{n}.txt"))
    errors = [result["error"] for result in solve_all("--plugin", plugin, *paths, code=2)]
    assert [(error["line"], error["column"]) for error in errors] == places


@pytest.mark.parametrize("row", [0, 4, 8])
@pytest.mark.parametrize("separator", [" ", ","])
def test_a_row_with_a_word_in_it_is_not_taken_for_a_title(row, separator):
    rows = [[*cells[:6], "unreadable" if at == row else cells[6], *cells[7:]]
            for at, cells in enumerate(SUDOKU)]
    text = "".join(separator.join(cells) + "\n" for cells in rows)
    error = solve_one("--plugin", "sudoku", "-", stdin=text, code=2)["error"]
    assert (error["line"], error["column"]) == (row + 1, 13)


@pytest.mark.parametrize("plugin, text, words", [
    ("countdown", "tiles = [1, 2]\ntarget = 3\n", "as in `tiles: ...`"),
    ("countdown", "tiles：[1，2]\ntarget：3\n", "as in `tiles: ...`"),
    ("countdown", "Tuesday's games\n1 2 3\n", "needs # before it"),
    ("kakuro", spaced(KAKURO) + "\nX X\nX .\n", "put a line of --- between"),
    ("kakuro", '{"puzzle": null}', "plain name"),
])
def test_a_refusal_names_the_cure(plugin, text, words):
    assert words in solve("--plugin", plugin, "-", stdin=text, code=2).err


@pytest.mark.parametrize("text", [
    "7 8 50 8 1 3 923", "7,8,50,8,1,3,923", "7;8;50;8;1;3;923", "7\t8\t50\t8\t1\t3\t923\r\n",
    "７ ８ ５０ ８ １ ３ ９２３", '"7","8","50","8","1","3","923"', "7 8 50 8 1 3 923  # Tuesday",
    "sep=;\n7;8;50;8;1;3;923\n",
    "tiles: 7, 8, 50, 8, 1, 3\ntarget: 923.0", "NUMBERS: ['7', '8', '50', 8, 1, 3]\nTarget: +923",
])
def test_numbers_are_read_however_they_are_parted(text):
    assert shown("countdown", text) == shown("countdown", "{tiles: [7,8,50,8,1,3], target: 923}")


@pytest.mark.parametrize("plugin, good, bad, lines", [
    ("countdown", "1 2 3\n", "1 2 x\n", 0),
    ("countdown", '{"tiles": [1, 2], "target": 3}\n', '{"tiles": [1, 2\n', 0),
    ("sudoku", SUDOKU_LINE + "\n", SUDOKU_LINE[:-1] + "\n", 0),
    ("kakuro", LINK + "\n", LINK[:-1] + "\n", 0),
    ("kakuro", "---\n" + CLEAN, "---\nname: 'open\n", 1),
    ("kakuro", spaced(KAKURO) + "---\n", "X X X\nX . .\nX .\n---\n", 2),
])
@pytest.mark.parametrize("before", [0, 1, 3000])
def test_a_broken_puzzle_has_its_true_line_and_the_rest_go_on(plugin, good, bad, lines, before):
    results = solve_all("--plugin", plugin, "-", stdin=good * before + bad + good * 2, code=2)
    assert ["error" in result for result in results] == [False] * before + [True, False, False]
    assert results[before]["error"]["line"] == good.count("\n") * before + lines + 1


@pytest.mark.parametrize("plugin, puzzle", [
    ("countdown", "1 2 3\n"), ("sudoku", SUDOKU_LINE + "\n"), ("kakuro", LINK + "\r\n"),
    ("kakuro", CLEAN + "...\n"), ("kakuro", spaced(KAKURO) + "...\n"),
    ("kakuro", json.dumps({"grid": KAKURO}, indent=1) + "\n"),
])
def test_a_complete_puzzle_on_a_pipe_is_answered_at_once(plugin, puzzle):
    with running(*JSON, "--plugin", plugin, "-") as process:
        for _ in range(3):
            process.stdin.write(puzzle.encode())
            assert next_result(process)["solution"]


@pytest.mark.parametrize("name", ["Судоку №５", "لغز", "日曜\u3000版", "Zoë's 😀"])
def test_a_name_in_any_script_is_kept(name):
    for text in (f"name: {name}\n{CLEAN}", json.dumps({"name": name, "grid": KAKURO})):
        result = solve_one("--plugin", "kakuro", "-", stdin=text, env={"LC_ALL": "C"})
        assert result["name"] == name


@pytest.mark.parametrize("plugin, sheet", [("hidato", "1,,3\n,9,\n7,,5\n"),
                                           ("slitherlink", "3,3,\n,,1\n0,,1\n")])
def test_a_sheets_blank_edge_is_not_taken_for_cells(plugin, sheet):
    for text, line, edge in (("Monday,,\n,,\n" + sheet, 2, "first row"),
                             (sheet + ",,\n", 4, "last row"),
                             (sheet.replace("\n", ",\n"), 1, "last column")):
        error = solve_one("--plugin", plugin, "-", stdin=text, code=2)["error"]
        assert error["line"] == line and f"the {edge} is blank" in error["message"]
    marked = sheet.replace(",,", ",.,", 1)
    assert shown(plugin, "Monday,,\n,,\n" + marked + ",,\n") == shown(plugin, sheet)
    assert len(shown(plugin, sheet + ".,.,.\n")[0]["grid"]) == 4


@pytest.mark.parametrize("cell", ["NaN", "about 8", "#DIV/0!"])
def test_a_narrow_first_row_with_a_stray_word_is_no_title(cell):
    text = f"{cell},6,7\n2,5,4\n3,,1\n"
    error = solve_one("--plugin", "sliding", "-", stdin=text, code=2)["error"]
    assert (error["line"], error["column"]) == (1, 1)
