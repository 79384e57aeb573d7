"""A setter's tools: designs, filled grids, grids of labels, ambiguous drafts and booklets."""
import json
import re
from itertools import combinations

import pytest

from harness import EXAMPLES, plugin_path, solve, solve_all, solve_one
from kakuro_oracle import documents

NEWSPAPER = EXAMPLES / "kakuro" / "newspaper.yaml"
KILLER = EXAMPLES / "sudoku" / "killer.yaml"
CLASSIC = EXAMPLES / "sudoku" / "classic.yaml"
LABELS = "puzzle: sudoku\ncages: |\n  a a b b\n  c x x b\n  c A . e\n  f A e e\n"
SUMS = "sums: {a: 3, b: 9, c: 5, x: 5, A: 4, e: 6, f: 4}\n"


def kakuro(*rows):
    return "puzzle: kakuro\ngrid: |\n" + "".join(f"  {row}\n" for row in rows)


def generate(count, *options, stdin=""):
    """The definitions, each of which has been found to have one solution."""
    run = solve("--generate", count, "--seed", 1, "--format", "json", *options, stdin=stdin)
    assert [each["status"] for each in solve_all(stdin=run.out)] == ["unique"] * len(run.results)
    return run.results


def definition(*arguments, **options):
    return solve_one("--show", *arguments, **options)


def cells(puzzle):
    return " ".join(puzzle.get("grid", [])).split()


def pattern(puzzle):
    return [cell == "." for cell in cells(puzzle)]


def cages(puzzle):
    return [cage["cells"] for cage in puzzle.get("cages", [])]


@pytest.mark.parametrize("file", [NEWSPAPER, KILLER, CLASSIC])
def test_a_design_is_kept_and_its_numbers_are_not(file):
    design = definition(file)
    made = generate(3, file)
    assert [each["name"] for each in made] == [f"{design['name']} {n}" for n in (1, 2, 3)]
    for puzzle in made:
        assert pattern(puzzle) == pattern(design)
        assert list(map(sorted, cages(puzzle))) == list(map(sorted, cages(design)))
    assert len({str({**each, "name": ""}) for each in [design, *made]}) == 4


def test_a_design_needs_no_numbers():
    made, = generate(1, "-", stdin=kakuro("X X X X", "X . . X", "X . . .", "X X . ."))
    assert sum(pattern(made)) == 7
    made, = generate(1, "--plugin", "sudoku", "-", stdin="x...\n..x.\n.x..\nx..x\n")
    assert [at for at, empty in enumerate(pattern(made)) if not empty] == [0, 6, 9, 12, 15]
    made, = generate(1, "-", stdin=LABELS)
    assert cages(made)[:2] == [["r1c1", "r1c2"], ["r1c3", "r1c4", "r2c4"]]
    bare = re.sub(r"sum: \d+, ", "", KILLER.read_text())
    assert generate(1, "-", stdin=bare) == generate(1, KILLER)


def test_each_design_gives_that_many_in_any_jobs_or_shards():
    arguments = ("--generate", 2, "--seed", 5, NEWSPAPER, EXAMPLES / "kakuro" / "draft.yaml")
    whole = solve(*arguments, "--jobs", 1).out
    assert [len(grid) for grid in documents(whole)] == [14, 14, 6, 6]
    assert solve(*arguments, "--jobs", 3).out == whole
    assert documents(solve(*arguments, "--shard", "2/3").out) == documents(whole)[1::3]


@pytest.mark.parametrize("design, options, words", [
    (kakuro("X X X", ". . .", "X . ."), [], "4:3: error: A1 is a white cell in the left column"),
    (kakuro("X " * 11, "X" + " ." * 10), [], "A1 across has 10 cells"),
    (kakuro("X X X", "X . .", "X . ."), ["--set", "size=5"], "its own size"),
    (kakuro("X X X", "X . .", "X . ."), ["--needs", "box"], "on this design needs exactly box"),
    ("puzzle: sudoku\ngrid: " + "1" * 16 + "." * 65, [], "at least 17"),
    (LABELS, ["--set", "givens=3"], "the design settles `givens`"),
    ("puzzle: sudoku\ncages: |\n  a a a .\n  . . a .\n  . . . .\n  . . . .\ngrids: 1", [],
     "did you mean"),
    ("puzzle: sudoku\ngrid: '................'\ncages: [{cells: [r1c1, r1c2, r1c3, r2c4]}]", [],
     "no digit twice"),
    ("puzzle: countdown\ntiles: 1 2 3\ntarget: 6", [], "no design to keep"),
])
def test_a_design_that_cannot_be_met_says_why(design, options, words):
    run = solve("--generate", 1, "--seed", 1, "-", *options, stdin=design, code=2)
    assert words in run.err and not run.out


def is_connected(cage):
    places = {complex(*map(int, re.findall(r"\d+", name))) for name in cage}
    reached = [places.pop()]
    for place in reached:
        near = {other for other in places if abs(other - place) == 1}
        places -= near
        reached += near
    return not places


@pytest.mark.parametrize("size", [4, 6, 9])
def test_a_killer_passes_for_a_published_one(size):
    for made in generate(4, "--plugin", "sudoku", "--set", "killer=true", "--set", f"size={size}"):
        lengths = [len(cage) for cage in cages(made)]
        assert all(pattern(made)) and all(map(is_connected, cages(made)))
        assert sum(lengths) == size * size and max(lengths) <= 5 and lengths.count(1) <= 2


@pytest.mark.parametrize("size, givens, more", [
    (9, 22, []), (9, 25, []), (9, 40, []), (6, 11, []), (4, 4, []),
    (9, 3, ["--set", "killer=true"])])
def test_givens_gives_exactly_that_many(size, givens, more):
    for made in generate(2, "--plugin", "sudoku", "--set", f"size={size}", "--set",
                         f"givens={givens}", *more):
        assert pattern(made).count(False) == givens
        assert givens < 24 or pattern(made) == pattern(made)[::-1]


def test_distinct_gives_each_game_once_and_then_gives_up():
    options = ("--plugin", "countdown", "--seed", 1, "--distinct", "--format", "short", "--set",
               "tiles=2", "--set", "pool=1..13", "--set", "target=12")
    winners = {(a, b) for a, b in combinations(range(1, 14), 2)
               if 12 in (a, b, a + b, b - a, a * b, b / a)}
    run = solve("--generate", 100, *options, code=2)
    games = [tuple(sorted(map(int, line.split()[:2]))) for line in run.out.splitlines()]
    assert len(games) == len(set(games)) and set(games) >= winners
    assert "no new game" in run.err


def test_distinct_puts_another_puzzle_in_the_place_of_a_repeat():
    options = ("--plugin", "kakuro", "--set", "size=3x3")
    assert len({str(each["grid"]) for each in generate(150, *options)}) < 150
    made = generate(150, *options, "--distinct", "--jobs", 3)
    assert len({str(each["grid"]) for each in made}) == 150


def test_clues_are_worked_out_from_a_filled_grid():
    solution = iter(solve_one(NEWSPAPER)["solution"].values())
    printed = definition(NEWSPAPER)
    filled = kakuro(*(re.sub(r"\.", lambda _: str(next(solution)), re.sub(r"\d+", "?", row))
                      for row in printed["grid"]))
    assert definition(stdin=filled)["grid"] == printed["grid"]
    assert "printed_status" not in solve_one(stdin=filled)
    bare = "".join(filled.splitlines(keepends=True)[2:])
    assert definition("--plugin", "kakuro", stdin=bare)["grid"] == printed["grid"]


def test_a_filled_grid_may_turn_out_ambiguous():
    assert solve_one(stdin=kakuro(r"?\? ?\? ?\?", r"?\? 1 3", r"\6 4 2"))["status"] == "multiple"


@pytest.mark.parametrize("row, words", [
    (r"\? 3 .", "C2 is empty"), (r"\? 1 4", "B2 is a second 1 in B0 down"),
    (r"\9 3 5", "A2 across is 9, but its digits make 8")])
def test_a_filled_grid_that_is_no_solution_is_refused(row, words):
    assert words in solve(stdin=kakuro("X ?\\ ?\\", r"\? 1 2", row), code=2).err


def test_labels_give_the_same_killer_as_a_list():
    killer = definition(KILLER)["cages"]
    label = {cell: str(n) for n, cage in enumerate(killer) for cell in cage["cells"]}
    rows = [[label[f"r{r}c{c}"] for c in range(1, 10)] for r in range(1, 10)]
    sums = {str(n): cage["sum"] for n, cage in enumerate(killer)}
    for grid in (rows, [" ".join(row) for row in rows], "\n".join(map(" ".join, rows))):
        text = json.dumps({"puzzle": "sudoku", "cages": grid, "sums": sums})
        assert solve_one(stdin=text)["solution"] == solve_one(KILLER)["solution"]


def test_labels_are_written_back():
    again = solve("--show", "--format", "yaml", stdin=LABELS + SUMS).out
    assert solve_one(stdin=again)["solution"] == solve_one(stdin=LABELS + SUMS)["solution"]


@pytest.mark.parametrize("old, new, words", [
    (", f: 4", "", "6:3: error: `f` has no sum"), ("f: 4", "f: 4, g: 1", "no cage has the label"),
    ("  f A", "  a A", "also the label of cage r1c1"), ("a: 3", "a: 8", "2 cells make 3 to 7"),
    (SUMS, "", "`sums` is missing"), ("f: 4", "f: 4, X: 5", "two sums")])
def test_faults_in_labels_are_named(old, new, words):
    assert words in solve(stdin=(LABELS + SUMS).replace(old, new), code=2).err


@pytest.mark.parametrize("puzzle, grid, entries", [
    ("puzzle: sudoku\ngrid: 1.....2..3.....4\n", ["12..", "0020", "....", "...4"], "{r1c2: 2}"),
    ("puzzle: sudoku\ngrid: 1.....2..3.....4\n", [". 4 . .", *[". . . ."] * 3], "{r1c2: 4}"),
    (kakuro("X 4\\ 7\\", r"\3 . .", r"\8 . ."), ["X 4\\ 7\\", r"\3 2 .", r"\8 . 5"],
     "{B1: 2, C2: 5}"),
    (kakuro("X 4\\ 7\\", r"\3 . .", r"\8 . ."), ["X X X", "X 1 2", "X 3 5"],
     "{B1: 1, C1: 2, B2: 3, C2: 5}"),
])
def test_entries_may_be_a_grid(puzzle, grid, entries):
    text = puzzle + "entries: |\n" + "".join(f"  {row}\n" for row in grid)
    expected = solve("--check", stdin=f"{puzzle}entries: {entries}", code=None).out
    assert expected and solve("--check", stdin=text, code=None).out == expected
    again = solve("--show", "--format", "yaml", stdin=text).out
    assert solve("--check", stdin=again, code=None).out == expected


def test_an_x_among_shaded_entries_is_refused_as_ambiguous():
    puzzle = ("--plugin", "nonogram", "--set", "rows=[2, 1]", "--set", "columns=[2, 1]", "--set")
    assert "could mean either" in solve(*puzzle, 'entries=[". .", ". x"]', code=2).err
    for rows in ('["# #", "# -"]', '["█ █", "█ ×"]'):
        assert solve_one(*puzzle, f"entries={rows}", "--check")["verdict"] == "solved"


def test_small_clues_are_not_dropped_as_labels():
    grid = 'grid=[",1,2", "1,,", "2,,"]'
    assert "labels or cells" in solve("--plugin", "slitherlink", "--set", grid, code=2).err


def test_entries_may_shade_a_grid():
    arguments = ("--plugin", plugin_path("queens"), "--set", "size=4", "--set")
    rows = '[". X . .", ". . . X", "X . . .", ". . X ."]'
    assert solve_one(*arguments, f"entries={rows}", "--check")["verdict"] == "solved"


@pytest.mark.parametrize("grid, words", [
    ('["1 2", "3 5"]', "3 rows of 3 cells"), ('["X X X", "1 2 .", "X . ."]', "no cell to fill in"),
    ('["X X X", "X 12 .", "X . ."]', "1 to 9")])
def test_faults_in_a_grid_of_entries_are_named(grid, words):
    assert words in solve(EXAMPLES / "kakuro" / "corner.yaml", "--set", f"entries={grid}",
                          code=2).err


def with_changes(draft, remedy):
    """A Kakuro with a remedy applied. Its columns are single letters."""
    grid = [row.split() for row in definition(stdin=draft)["grid"]]
    for change in remedy["changes"]:
        column, row, way = re.fullmatch(r"([A-Z])(\d+) ?(\w*)", change["clue"]).groups()
        row, column = grid[int(row)], ord(column) - ord("A")
        parts = row[column].split("\\")
        parts[way == "across"] = str(change["try"])
        row[column] = "\\".join(parts)
    return kakuro(*map(" ".join, grid))


@pytest.mark.parametrize("draft", [
    (EXAMPLES / "kakuro" / "draft.yaml").read_text(),
    kakuro("X 5\\ 5\\", r"\4 . .", r"\6 . ."),
    kakuro("X 5\\ 5\\ X 4\\ 7\\", r"\4 . . \3 . .", r"\6 . . \8 . ."),
    kakuro("X 15\\ 15\\ 15\\", r"\15 . . .", r"\15 . . .", r"\15 . . .")])
def test_an_ambiguous_draft_shows_all_that_varies_and_remedies_that_work(draft):
    every = [each["solution"] for each in solve_all("--all", stdin=draft)[:-1]]
    result = solve_one("--explain", stdin=draft)
    assert result["varying"] == [cell for cell in every[0] if len({s[cell] for s in every}) > 1]
    assert result["remedies"] and "unproven" not in result
    for remedy in result["remedies"]:
        assert solve_one(stdin=with_changes(draft, remedy))["status"] == "unique"
    givens = {change["clue"]: change["try"] for change in result["remedies"][-1]["changes"]}
    for spare in givens:
        assert sum(all(s[c] == v for c, v in givens.items() if c != spare) for s in every) > 1
    for form in ("text", "html"):
        page = solve("--explain", "--format", form, stdin=draft).out
        assert f"differ in {len(result['varying'])} cells" in page and "make it unique" in page


def test_the_remedy_is_the_smallest():
    result = solve_one("--explain", stdin=kakuro("X 5\\ 5\\", r"\4 . .", r"\6 . ."))
    printed = {"A1 across": 4, "A2 across": 6, "B0 down": 5, "C0 down": 5}
    assert [abs(change["try"] - printed[change["clue"]])
            for change in result["remedies"][0]["changes"]] == [1, 1]
    assert len(result["remedies"][-1]["changes"]) == 1


def test_any_plugin_gets_a_cell_to_give():
    result = solve_one("--plugin", plugin_path("queens"), "--set", "size=6", "--explain")
    assert len(result["varying"]) == 6
    assert [len(remedy["changes"]) for remedy in result["remedies"]] == [1]


def test_a_booklet_takes_mixed_puzzles():
    html = solve("--booklet", "--title", "<b>Sunday</b>", "--set", "name=A&B", KILLER,
                 EXAMPLES / "countdown" / "television.yaml",
                 EXAMPLES / "kakuro" / "corner.yaml").out
    front, back = html.split("<main")[1].split(">Solutions<")
    assert html.count("&lt;b&gt;Sunday") == 2 and "<b>Sunday" not in html
    assert re.findall("<h2>(.*?)<", front) == re.findall("<h2>(.*?)<", back) == [
        f"{n}. A&amp;B" for n in (1, 2, 3)]
    assert len(re.findall(r">Level: \w+<", front)) == front.count('class="rules"') == 3
    assert 'class="value"' not in front and back.count('class="value"') == 81 + 4
    assert front.count('class="working"') == 1 and "= 923" in back and "= 923" not in front


@pytest.mark.parametrize("name, code, words", [("draft", 0, "several solutions"),
                                               ("misprint", 1, "no solution")])
def test_a_booklet_warns_of_a_flawed_puzzle(name, code, words):
    run = solve("--booklet", EXAMPLES / "kakuro" / f"{name}.yaml", code=code)
    assert words in run.err and words in run.out and "Level:" not in run.out
