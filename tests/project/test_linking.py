"""What the program and its plugins show each other, and the header in other languages."""
import pytest

from harness import BUILD, CC, INCLUDE, SANITIZED, SOLVE, plugin_path, solve_one
from tools import declared_functions, exported_symbols, run

PLUGINS = [*sorted(BUILD.glob("lib/pencilmark/*.so")), plugin_path("queens"), plugin_path("jugs")]
LIBRARY = BUILD / "lib" / "libpencilmark.so"
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror", f"-I{INCLUDE}"]
plain_build = pytest.mark.skipif(SANITIZED, reason="a sanitizer adds symbols of its own")

CPLUSPLUS_PLUGIN = """
#include <pencilmark/plugin.h>

static void *build(pm_puzzle *puzzle, pm_node *definition)
{
    int most = static_cast<int>(pm_int(pm_get(definition, "most"), 1, 9));
    int pair[] = {pm_add_variable(puzzle, 1, most, "a"), pm_add_variable(puzzle, 1, most, "b")};
    pm_add_different(puzzle, pair, 2);
    return nullptr;
}

PM_PLUGIN(.name = "pair", .keys = "most: the largest value\\n", .build = build);
"""


@plain_build
@pytest.mark.parametrize("binary", [SOLVE, LIBRARY], ids=lambda path: path.stem)
def test_exactly_the_functions_of_the_headers_are_exported(binary):
    assert exported_symbols(binary) == declared_functions(INCLUDE)


def test_the_library_has_a_soname():
    assert "soname: [libpencilmark.so.1]" in run("readelf", "--dynamic", LIBRARY, LC_ALL="C")


@plain_build
def test_the_library_has_no_means_to_print_exit_or_catch_signals():
    taken = {line.split()[-1].split("@")[0]
             for line in run("nm", "-D", "--undefined-only", LIBRARY).splitlines()}
    assert "malloc" in taken
    assert not taken & {"stdout", "stderr", "printf", "puts", "perror", "write", "exit", "_exit",
                        "signal", "sigaction", "setlocale", "pthread_create"}


@plain_build
@pytest.mark.parametrize("plugin", PLUGINS, ids=lambda path: path.stem)
def test_a_plugin_exports_only_its_entry(plugin):
    assert exported_symbols(plugin) == {"pencilmark_plugin"}


@pytest.mark.parametrize("compiler, standard", [
    (CC, "c99"), (CC, "c11"), (["c++"], "c++11"), (["c++"], "c++20")])
@pytest.mark.parametrize("header", ["plugin.h", "pencilmark.h"])
def test_a_header_compiles_alone(header, compiler, standard, tmp_path):
    source = tmp_path / ("alone.cpp" if "++" in standard else "alone.c")
    source.write_text(f"#include <pencilmark/{header}>\n")
    assert run(*compiler, f"-std={standard}", *STRICT, "-fsyntax-only", source) == ""


def test_a_plugin_in_cplusplus_loads(tmp_path):
    (tmp_path / "pair.cpp").write_text(CPLUSPLUS_PLUGIN)
    run("c++", "-shared", "-fPIC", f"-I{INCLUDE}", "pair.cpp", "-o", "pair.so", cwd=tmp_path)
    result = solve_one("--plugin", tmp_path / "pair.so", "--set", "most=4", "--count")
    assert result["count"] == "12"
