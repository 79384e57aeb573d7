"""Finding and loading plugins, and refusing files that are not fit."""
import os
import re
import shutil
import subprocess

import pytest

from harness import BUILD, SOLVE, environment, solve, solve_all, solve_one

HEAD = """
#include <pencilmark/plugin.h>
static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    pm_add_variable(puzzle, 1, SOLUTIONS, "x");
    return NULL;
}
"""
ENTRY = "PM_EXPORT const pm_plugin pencilmark_plugin = "
LONGER = """PM_EXPORT const struct { pm_plugin known; size_t later; } pencilmark_plugin = {
    {sizeof pencilmark_plugin, PM_INTERFACE, "odd", .build = build}, %d};"""
COUNT = ("--count", "--set", "name=Test")


@pytest.fixture
def tiny(make_plugin):
    """Builds NAME.so from one variable and a given last line."""
    def make(name, entry=None, solutions=2):
        entry = entry or f'PM_PLUGIN(.name = "{name}", .summary = "A tiny one", .build = build);'
        return make_plugin(HEAD + entry, name, [f"-DSOLUTIONS={solutions}"])
    return make


def test_by_path_and_by_name(tiny, tmp_path):
    path = tiny("tiny")
    search = {"PENCILMARK_PLUGIN_PATH": f"/nowhere:{tmp_path}"}
    assert solve_one("--plugin", path, *COUNT)["count"] == "2"
    assert solve_one("--plugin", "./tiny.so", *COUNT, cwd=tmp_path)["count"] == "2"
    assert solve_one("--plugin", "Tiny", *COUNT, env=search)["plugin"] == "tiny"
    assert solve_one("--count", stdin="puzzle: tiny\n", env=search)["count"] == "2"


def test_the_search_path_comes_before_the_programs_own(tiny, tmp_path):
    tiny("kakuro", solutions=5)
    search = {"PENCILMARK_PLUGIN_PATH": tmp_path}
    assert solve_one("--plugin", "kakuro", *COUNT, env=search)["count"] == "5"
    assert solve("--list-plugins", env=search).out.count("kakuro") == 1


@pytest.mark.parametrize("search", [None, "", ":", "/nowhere::"])
def test_never_in_the_working_directory(tiny, tmp_path, search):
    tiny("tiny")
    options = {"cwd": tmp_path, "env": {"PENCILMARK_PLUGIN_PATH": search}, "code": 2}
    assert "no plugin `tiny`" in solve("--plugin", "tiny", *COUNT, **options).err
    assert "./tiny.so" in solve("--plugin", "tiny.so", *COUNT, **options).err


def test_a_file_cannot_load_code_from_a_path(tiny, tmp_path):
    path = tiny("tiny")
    (tmp_path / "inner").mkdir()
    for name in (path, "./tiny.so", "../tiny"):
        result = solve_one(stdin=f"puzzle: {name}\n", cwd=tmp_path, code=2,
                           env={"PENCILMARK_PLUGIN_PATH": tmp_path / "inner"})
        assert "plain name" in result["error"]["message"]


def test_a_link_to_the_program_finds_its_plugins(tmp_path):
    (tmp_path / "link").symlink_to(SOLVE)
    listing = subprocess.check_output(["./link", "--list-plugins"], cwd=tmp_path, env=environment())
    assert [line.split()[0] for line in listing.decode().splitlines()] == sorted(
        path.stem for path in (BUILD / "lib" / "pencilmark").glob("*.so"))


def test_with_no_plugins_it_says_where_it_looked(tmp_path):
    (tmp_path / "bin").mkdir()
    program = shutil.copy(SOLVE, tmp_path / "bin")
    run = subprocess.run([program, "--plugin", "kakuro", "-"], capture_output=True, text=True,
                         env=environment())
    assert run.returncode == 2
    assert f"{tmp_path}/lib/pencilmark" in run.stderr


def test_a_missing_plugin_lists_those_that_there_are():
    assert re.search("are countdown, .*kakuro, .* and sudoku",
                     solve("--plugin", "kakro", "-", code=2).err)
    error = solve_one(stdin="name: A\npuzzle: kakro\n", code=2)["error"]
    assert (error["line"], error["column"]) == (2, 9)
    assert re.search("are countdown, .*kakuro, .* and sudoku", error["message"])


def test_a_definition_must_name_a_plugin_and_agree_with_the_flag():
    assert "--plugin" in solve(stdin="tiles: [1]\ntarget: 1\n", code=2).err
    message = solve("--plugin", "kakuro", stdin="puzzle: sudoku\n", code=2).err
    assert "`sudoku`" in message and "`kakuro`" in message


@pytest.mark.threads
def test_one_batch_may_use_several_plugins(tiny, tmp_path):
    tiny("two")
    tiny("three", solutions=3)
    puzzles = '{"puzzle": "two"}\n{"puzzle": "three"}\n' * 50
    results = solve_all("--count", "--jobs", 4, stdin=puzzles,
                        env={"PENCILMARK_PLUGIN_PATH": tmp_path})
    assert [result["count"] for result in results] == ["2", "3"] * 50


@pytest.mark.parametrize("entry, words", [
    ("int other;", "not a plugin"),
    ("PM_PLUGIN(.build = build);", "no `name`"),
    ('PM_PLUGIN(.name = "odd");', "no `build`"),
    (ENTRY + '{.name = "odd", .build = build};', "PM_PLUGIN"),
    (ENTRY + '{sizeof(pm_plugin), PM_INTERFACE + 1, "odd", .build = build};', "newer interface"),
    (LONGER % 1, "newer interface"),
    ('PM_PLUGIN("odd", .build = build, .moves = &(pm_moves){0}, .draw = (void *)build);',
     "cannot have `draw`"),
    ('void pm_future(void); void later(void) { pm_future(); } PM_PLUGIN("odd", .build = build);',
     "calls pm_future, which version"),
    ('void absent(void); void later(void) { absent(); } PM_PLUGIN("odd", .build = build);',
     "undefined symbol: absent"),
])
def test_an_unfit_plugin_is_named_with_its_fault(tiny, entry, words):
    message = solve("--plugin", tiny("odd", entry), *COUNT, code=2).err
    assert words in message and "odd.so" in message


def test_a_misspelt_call_is_not_told_to_upgrade(tiny):
    entry = 'void pm_nmae(void); void later(void) { pm_nmae(); } PM_PLUGIN("odd", .build = build);'
    message = solve("--plugin", tiny("odd", entry), *COUNT, code=2).err
    assert "pm_nmae" in message and "spelling" in message and "upgrade" not in message.lower()


def test_a_plugin_may_call_the_maths_library_without_linking_it(make_plugin):
    source = ("#include <math.h>\nstatic volatile double two = 2;\n"
              "#define SOLUTIONS (int)pow(two, two + 1)"
              + HEAD + 'PM_PLUGIN("cube", .build = build);')
    assert solve_one("--plugin", make_plugin(source), *COUNT)["count"] == "8"


def test_fields_beyond_an_older_plugins_size_read_as_zero(tiny):
    entry = ENTRY + ('{offsetof(pm_plugin, draw), PM_INTERFACE, "old", .build = build,'
                     ' .moves = (const pm_moves *)1};')
    assert solve_one("--plugin", tiny("old", entry), *COUNT)["count"] == "2"


def test_a_newer_header_does_no_harm_if_nothing_new_is_set(tiny):
    assert solve_one("--plugin", tiny("new", LONGER % 0), *COUNT)["count"] == "2"


def test_a_file_that_is_no_shared_object(tiny, write, tmp_path):
    os.mkfifo(tmp_path / "pipe.so")
    cut = write(tiny("whole").read_bytes()[:2000], "cut.so")
    for path, words in [(write("text " * 99, "text.so"), "not a shared object"),
                        (write("", "empty.so"), "not a shared object"), (cut, "cut short"),
                        (tmp_path, "not a file"), (tmp_path / "pipe.so", "not a file"),
                        (tmp_path / "absent.so", "No such file")]:
        message = solve("--plugin", path, *COUNT, code=2).err
        assert words in message and str(path) in message


def test_the_list_goes_on_past_a_broken_plugin(tiny, write, tmp_path):
    tiny("tiny")
    write("rubbish", "broken.so")
    run = solve("--list-plugins", env={"PENCILMARK_PLUGIN_PATH": tmp_path})
    assert "A tiny one" in run.out and "broken" not in run.out
    assert "broken.so" in run.err


def test_help_for_a_plugin_that_gives_only_what_it_must(tiny):
    path = tiny("bare", 'PM_PLUGIN(.name = "bare", .build = build);')
    assert solve("--plugin", path, "--help").out.startswith("bare")
