"""Each lab's stub fails and its answer passes, and a filter that crashes or loops is named."""
import csv
import shutil
import subprocess
import sys

import pytest

from harness import EXAMPLES, INCLUDE, SOLVE, environment, solve, solve_one

LABS = EXAMPLES / "labs"
FILTER = """#include <pencilmark/plugin.h>
#include <stdio.h>
#include <stdlib.h>
bool filter(pm_context *context, const pm_constraint *constraint, pm_set *domains)
{ %s; return true; }
"""
PLACED = """for (int i = 0; i < 5; i++) for (int j = 0; j < 5; j++)
    if (i != j && pm_is_single(domains[i])) domains[j] &= ~domains[i]"""
WRECKS = {
    "*(volatile int *)0 = 1": "crashes",
    "for (volatile size_t i = 0;; i++) domains[i] = 0": "crashes",
    "volatile bool no = !filter(context, constraint, domains); if (no) puts(\"\")": "crashes",
    "abort()": "crashes",
    "exit(0)": "ends the program",
    "for (volatile int i = 0; !i;) {}": "does not return",
}


@pytest.fixture
def hand_in(make_plugin):
    """The arguments that verify the body of a filter against a lab."""
    def build(lab, body):
        plugin = make_plugin(FILTER % body, flags=[LABS / lab / "lab.c"])
        return ["--plugin", plugin, LABS / lab / "lab.yaml", "--verify"]
    return build


def mark(lab, folder):
    """A stand-in for the installed pkg-config file points at this tree's header."""
    (folder / "pencilmark.pc").write_text(
        f"Name: pencilmark\nDescription: -\nVersion: 1\nCflags: -I{INCLUDE}\n")
    env = environment(PKG_CONFIG_PATH=folder)
    env["PATH"] = f"{SOLVE.parent}:{env['PATH']}"
    out = subprocess.check_output([sys.executable, LABS / "mark.py", LABS / lab, folder], env=env,
                                  text=True)
    return {row["file"]: row for row in csv.DictReader(out.splitlines())}


@pytest.mark.parametrize("lab", sorted(path.parent.name for path in LABS.glob("*/lab.c")))
def test_the_stub_fails_and_the_answer_passes(lab, tmp_path):
    for name in ("stub.c", "answer.c"):
        shutil.copy(LABS / lab / name, tmp_path)
    rows = mark(lab, tmp_path)
    assert (rows["stub.c"]["mark"], rows["answer.c"]["mark"]) == ("fail", "pass")
    assert "as required" in rows["stub.c"]["remark"] or "expands" in rows["stub.c"]["remark"]


def test_a_folder_is_marked_whatever_is_in_it(tmp_path):
    files = {"=a, \"b\".c": "not C", "ada/crash.c": FILTER % "abort()", "nameless.c": "int x;",
             "talks.c": (LABS / "not-equal" / "answer.c").read_text().replace(
                 "return true", "return __builtin_printf(\"{\") > 0"),
             "wrong.c": FILTER % "domains[0] &= ~domains[1]"}
    (tmp_path / "ada").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    rows = mark("not-equal", tmp_path)
    assert [name for name, row in rows.items() if row["mark"] == "pass"] == ["talks.c"]
    for name, words in {"./=a, \"b\".c": "does not compile: line 1", "ada/crash.c": "crashes",
                        "nameless.c": "does not run", "wrong.c": "supported value"}.items():
        assert words in rows[name]["remark"]


def test_consistency_and_the_share_pruned(hand_in, make_plugin):
    [empty] = solve_one(*hand_in("all-different", ""))["findings"]
    assert (empty["passed"], empty["consistency"], empty["pruned"]) == (True, "none", 0)
    [weak] = solve_one(*hand_in("all-different", PLACED), "--require=bounds", code=1)["findings"]
    assert weak["consistency"] == "none" and 0 < weak["pruned"] < 1
    plugin = make_plugin((LABS / "sum" / "answer.c").read_text(), "sum", [LABS / "sum" / "lab.c"])
    by_bounds = ["--plugin", plugin, "--set=largest=9", "--verify"]
    [finding] = solve_one(*by_bounds, "--require", "bounds")["findings"]
    assert finding["consistency"] == "bounds" and 0 < finding["pruned"] < 1
    out = solve(*by_bounds, "--require", "domain", code=1).out
    assert "is not domain-consistent, as required" in out


@pytest.mark.parametrize("wreck", WRECKS)
def test_a_wreck_is_reported_with_its_domains(hand_in, wreck):
    arguments = hand_in("less-than", f"if (domains[0] == pm_only(7)) {{ {wreck}; }}")
    [finding] = solve_one(*arguments, code=1)["findings"]
    assert finding["subject"] == "less-than" and "given:      x {7}  y {" in finding["text"]
    # A sanitizer reports a bad address itself, and then exits.
    assert WRECKS[wreck] in finding["text"] or "ends the program" in finding["text"]


def test_the_time_limit_holds_inside_a_filter(hand_in):
    arguments = hand_in("not-equal", "extern unsigned sleep(unsigned); sleep(1000)")
    assert solve_one(*arguments, "--timeout", 0.3, code=3)["status"] == "unknown"


def test_one_wreck_does_not_end_a_batch(hand_in):
    arguments = hand_in("less-than", "if (domains[0] >> 9) abort()")
    run = solve(*arguments[:2], "--verify", "--format=json", "--jobs=2", code=1,
                stdin="largest: 3\n---\nlargest: 9\n---\nlargest: 4\n")
    assert [result["passed"] for result in run.results] == [True, False, True]
