"""Files that other programs write, and settings on top of them: read as meant, or refused."""
import json

import pytest
import yaml

from harness import ROOT, solve, solve_all, solve_one

EXCHANGE = ROOT / "tests" / "inputs" / "exchange"
CASES = {case["file"]: case
         for case in map(json.loads, (EXCHANGE / "cases.jsonl").read_text().splitlines())}
CAUSES = {
    "tatham-id.txt": "Tatham", "dash-empty.txt": "`-` is a block to some",
    "size-line-commas.txt": "grid's size", "colon-clues.txt": "down\\across",
    "pzprv3.txt": "pzprv3", "link-variant.txt": "variant", "metadata.jsonl": "`source_dataset`",
    "ranked-24.csv": "column `Rank`", "own-target.txt": "own target",
    "narrow-space.csv": "space inside", "numbered-rows.csv": "column `game`",
}
LINE = (EXCHANGE / "rated-lines.txt").read_text()[:81]
ROWS = [LINE[at:at + 9] for at in range(0, 81, 9)]
GRID = "".join(row + "\n" for row in ROWS)
CORNER = "X 4\\ 7\\\n\\3 2 .\n\\8 . .\n"


def shown(plugin, text, *arguments, code=0):
    return solve_all("--plugin", plugin, "--show", "-", *arguments, stdin=text, code=code)


def refusal(plugin, text, *arguments):
    [result] = shown(plugin, text, *arguments, code=2)
    return result["error"]["message"]


@pytest.mark.parametrize("file", sorted(CASES))
def test_an_exchanged_file(file):
    expect = CASES[file]["expect"]
    run = solve("--format", "json", EXCHANGE / file, *CASES[file]["args"], code=None)
    if file in CAUSES:
        assert expect.get("refuse") or expect["or_refuse"]
        assert run.code == 2 and CAUSES[file] in run.result["error"]["message"]
        return
    each = {"solutions": lambda result: "".join(map(str, result["solution"].values())),
            "statuses": lambda result: result["status"], "names": lambda result: result["name"]}
    for key in expect.keys() - {"or_refuse", "status_in"}:
        found = list(map(each[key], run.results)) if key in each else run.result.get(key)
        assert found == expect[key]
    assert "status_in" not in expect or run.result["status"] in expect["status_in"]


@pytest.mark.parametrize("text, settings", [
    ("25 50 100 3", ["target=24"]), ("25,50,100,3,", ["Target=24"]), ("25,50,100,3,,,24", []),
    ("target,t1,t2,t3,t4\n24,25,50,100,3", []), ("target t1 t2 t3 t4\n24 25 50 100 3", []),
    ("# target,n1,n2,n3,n4\n24,25,50,100,3", []), (",t1,t2,t3,t4,target\n0,25,50,100,3,24", []),
    ('"Tile 1";"Tile 2";"Tile 3";"Tile 4";"Tile 5";Target;\n25;50;100;3;;24;', []),
    ('target,numbers\n24,"[25, 50, 100, 3]"', []), ("puzzle\ttarget\n25 50 100 3\t24", []),
    ("t1,t2,t3,t4\n25,50,100,3", ["target=24"]), ("puzzle\n25,50,100,3,24", []),
    ("# the tiles, then the target\n25,50,100,3,24", []), ("#1,2,3\n25,50,100,3,24 #OK", []),
])
def test_each_number_keeps_its_part(text, settings):
    [game] = shown("countdown", text, *(f"--set={setting}" for setting in settings))
    assert game == {"puzzle": "countdown", "tiles": [25, 50, 100, 3], "target": 24}


@pytest.mark.parametrize("text, words", [
    ("25\t50\t3\t\n", "last field is blank"), ('"25","50","3",""', "last field is blank"),
    ("25\t50\t#N/A\t3\t952", "#N/A"), ("25, 50, 3, #DIV/0!", "#DIV/0!"),
    ("#REF!;50;3;952", "spreadsheet's error"), ("#NV;50;3;952", "spreadsheet's error"),
    ("25 50 1\u202f952", "space inside"), ("25,50,1\u00a0952", "space inside"),
    ("25;50;1 952", "space inside"), ("tiles: 1\u2009500 7\ntarget: 5", "space inside"),
    ("t1,t2,target\n1,2,", "`target` is missing"), ("t1,t2,target\n1,2", "ends before"),
    ("t1,t2,target\n1,2,1,000", "no name for this field"), ("t1,t2,target\n#N/A,2,3", "#N/A"),
    ("target,t1,target\n1,2,3", "two columns"), ("puzzle,t1,t2,target\n7,1,2,3", "`tiles`"),
    ("t1,t2,t3,target\n1,,2,3", "is blank"), ("25,,3,952", "a tile seems to be missing"),
    ("Ziel,a,b\n-,-,-\n3,1,2\n", "column `Ziel`"),
    ("Ziel,a,b\n3,1,2\n5,2,3\n", "column `Ziel`"), ("goal a b\n3 1 2\n", "column `goal`"),
])
def test_a_doubtful_row_is_refused(text, words):
    assert words in refusal("countdown", text)


@pytest.mark.parametrize("text", ["target,t1,t2\n-,-,-\n3,1,2", "n/a,5,9\n1,2,3"])
def test_a_bad_first_row_is_no_header_and_hides_none(text):
    bad, good = shown("countdown", text, code=2)
    assert bad["status"] == "invalid" and (good["tiles"], good["target"]) == ([1, 2], 3)


@pytest.mark.parametrize("plugin, text, setting", [
    ("countdown", "1 2 3", "tiles=[4, 5]"), ("countdown", "1 2 3", "numbers=[4, 5]"),
    ("countdown", "t1,t2,target\n1,2,3", "target=4"),
    ("countdown", "t1,t2,target\n1,2,3", "tiles=4"),
    ("countdown", "numbers,target\n1 2,3", "tiles=4"), ("sudoku", LINE, "grid=" + "." * 16),
    ("sudoku", GRID, "grid=" + "." * 16), ("kakuro", CORNER, "grid=[X X, X .]"),
    ("kakuro", "https://puzz.link/p?kakuro/2/2/n4738", "grid=[X X, X .]"),
])
def test_no_setting_swallows_a_part_of_text_that_has_no_keys(plugin, text, setting):
    message = refusal(plugin, text, "--set", setting)
    assert "so does --set" in message or "appears twice" in message


def test_a_setting_still_renames_a_bare_grid():
    assert shown("kakuro", "Monday\n" + CORNER, "--set", "name=New")[0]["name"] == "New"


@pytest.mark.parametrize("form", ["yaml", "json"])
@pytest.mark.parametrize("keys, wrong", [("", ["B1"]), ("entries: {C1: 1}\n", None)])
def test_set_entries_leaves_the_grids_digits_what_they_were(keys, wrong, form):
    text = f"puzzle: kakuro\n{keys}grid: {json.dumps(CORNER)}\n"
    setting = ("--set", "entries={C2: 5}")
    written = solve("-", "--show", "--format", form, *setting, stdin=text).out
    for result in (solve_one("-", "--check", *setting, stdin=text, code=1),
                   solve_one("-", "--check", stdin=written, code=1)):
        assert result.get("wrong") == wrong if wrong else result["status"] == "unsolvable"


@pytest.mark.parametrize("text", [
    LINE + " 11.9", f"00a1 {LINE}  7.2", f"{LINE};{'123456789' * 9}", f"{'123456789' * 9},{LINE}",
    f"id,puzzle\n1,{LINE}\n,\n,\n", f"puzzle\n{LINE}",
    f'source,question,answer\n"a, b",{LINE},1', "#Aan author\n[Puzzle]\n" + GRID,
    "\n\n".join(ROWS), "\n".join(ROWS[:3] + [""] + ROWS[3:6] + [""] + ROWS[6:]),
    "\n\n".join(["+---+", *ROWS, "+---+"]), f"http://sudokuwiki.org/Sudoku.htm?bd={LINE}&x=1",
])
def test_a_sudoku_among_other_things(text):
    [sudoku] = shown("sudoku", text)
    assert "".join(sudoku["grid"]).replace(" ", "") == LINE


def test_a_wide_sudoku_is_not_parted_after_its_first_row():
    grid = "\n\n".join(["1" + "." * 15] + ["." * 16] * 15).replace(".", " .")
    assert [len(sudoku["grid"]) for sudoku in shown("sudoku", grid + "\n\n" + GRID)] == [16, 9]


def test_a_link_to_a_wide_sudoku():
    [sudoku] = shown("sudoku", "https://puzz.link/p?sudoku/16/16/a-10" + "z" * 12 + "s1")
    assert sudoku["grid"][0].startswith("10 16 .") and sudoku["grid"][15].endswith(". 1")


@pytest.mark.parametrize("text, words", [
    (f"https://www.sudokuwiki.org/SudokuX.aspx?bd={LINE}", "plain Sudoku"),
    ("https://puzz.link/p?sudoku/v:/4/4/v", "variant"),
    ("https://puzz.link/p?sudoku/4/4/u", "short"),
    ("https://puzz.link/p?sudoku/4/4/v1", "goes on"),
    (f"[Puzzle]\n{GRID}[Puzzle]\n{GRID}", "twice"), (f"[State]\n{GRID}", "[Puzzle]"),
])
def test_a_sudoku_that_may_be_another_is_refused(text, words):
    assert words in refusal("sudoku", text)


def test_what_a_player_has_saved_stays_the_players():
    [saved] = shown("sudoku", f"[Puzzle]\n{GRID}[State]\n2{GRID[1:]}")
    assert saved["entries"] == {"r1c1": 2} and saved["grid"][0].startswith(". ")
    [marked] = shown("sudoku", (EXCHANGE / "pencil-marks.txt").read_text())
    assert marked["candidates"]["r1c1"] == [1, 5, 8] and marked["grid"][0].startswith(". . 6")


def test_what_pythons_yaml_writes_for_a_list_used_twice():
    empty, marks = [0] * 4, [1, 2]
    sudoku = {"puzzle": "sudoku", "grid": [empty] * 4, "candidates": {"r1c1": marks, "r2c2": marks}}
    assert "*id" in yaml.dump(sudoku)
    assert shown("sudoku", yaml.dump(sudoku)) == shown("sudoku", json.dumps(sudoku))


@pytest.mark.parametrize("written, value", [
    ("1e-05", 1e-05), ("True", True), ("!!str 12", "12"), ("+5", 5), (".5", 0.5), ("0x1F", 31),
    ("'1e3'", "1e3"), ("007", "007"), ("2024-05-12", "2024-05-12"), ("yes", "yes"), ("NULL", None),
    ("[1.5E+3, {1: -2.}]", [1500.0, {"1": -2.0}]), ("a b:c", "a b:c"), ("1e", "1e"),
])
def test_a_users_own_value_keeps_its_type(written, value):
    text = f"puzzle: countdown\ntiles: [1, 2]\ntarget: 3\nx-a: {written}\n"
    again = solve("--show", "--format", "yaml", stdin=text).out
    assert yaml.safe_load(again) == yaml.safe_load(text)
    for definition in (text, again):
        assert repr(solve_one("--show", stdin=definition)["x-a"]) == repr(value)
    as_json = json.dumps({"puzzle": "countdown", "tiles": [1], "target": 1, "x-a": value})
    assert yaml.safe_load(solve("--show", "--format", "yaml", stdin=as_json).out)["x-a"] == value


@pytest.mark.parametrize("mode", [(), ("--count",), ("--hint",), ("--set", "tiles=0")])
def test_a_result_repeats_the_users_own_keys(mode):
    game = {"puzzle": "countdown", "tiles": [1, 2], "target": 3, "author": "me"}
    own = {"id": "007", "x-Rank": 1e-05, "x-more": {"a": [True, None, "12"]}}
    assert solve_one("-", *mode, stdin=json.dumps({**game, **own}), code=None)["own"] == own
    assert "own" not in solve_one("-", *mode, stdin=json.dumps(game), code=None)


def test_an_entry_may_be_repeated_but_not_changed():
    assert shown("kakuro", CORNER, "--set", "entries={B1: 2}")[0]["entries"] == {"B1": 2}
    assert "two entries" in refusal("kakuro", CORNER, "--set", "entries={B1: 1}")
