"""Many puzzles: threads, order, shards, pipes, memory, progress and Ctrl-C."""
import json
import os
import random
import signal
import threading

import pytest

from harness import EXAMPLES, SANITIZED, solve, solve_all
from running import (JSON, PIGEONS, at_terminal, build_faults, endless, finish, flock, names,
                     next_result, numbers, peak_kilobytes, quick, read_until, running, wait_for)

pytestmark = pytest.mark.threads
any_jobs = pytest.mark.parametrize("jobs", [("--jobs", 1), ("--jobs", 3)], ids=["one", "three"])
measures_memory = pytest.mark.skipif(SANITIZED, reason="a sanitizer owns malloc")


def mixture(count):
    """Quick and slow, solvable and not, broken, and with warnings."""
    dice = random.Random(count)
    kinds = [flock(2, 3)] * 20 + [flock(3, 2), flock(5, 5), flock(0, 1), flock(1, 1, warn="Look")]
    return "".join(dice.choice(kinds) for _ in range(count))


@pytest.mark.parametrize("mode", [(), JSON, ("--all", *JSON), ("--format", "html")], ids=str)
def test_output_is_the_same_for_any_number_of_jobs(write, mode):
    path = write(mixture(600))
    serial = solve(*PIGEONS, path, *mode, "--jobs", 1, code=2)
    assert "warning" in serial.err and "error" in serial.err
    for jobs in (2, 7):
        assert solve(*PIGEONS, path, *mode, "--jobs", jobs, code=2) == serial


def test_results_wait_for_a_slow_one_before_them():
    run = solve(*PIGEONS, *JSON, "--jobs", 4, "--timeout", 0.3,
                stdin=endless(name="slow") + quick(5000), code=3)
    assert names(run.out) == ["slow", *numbers(5000)]


def test_results_too_large_to_hold_keep_their_order():
    puzzles = quick(3) + flock(7, 7) * 3 + flock(1, 1, name="x" * 300_000) + quick(3)
    serial = solve(*PIGEONS, *JSON, "--all", "--jobs", 1, stdin=puzzles)
    assert [r["count"] for r in serial.results if "count" in r][3:7] == ["5040"] * 3 + ["1"]
    assert solve(*PIGEONS, *JSON, "--all", "--jobs", 3, stdin=puzzles) == serial


@any_jobs
def test_broken_yaml_gets_its_own_result_and_its_true_line(jobs):
    good = "pigeons: 1\nholes: 1\n"
    puzzles = f"{good}---\npigeons: 1\nholes: ]\n---\n{good}"
    results = solve_all(*PIGEONS, *jobs, stdin=puzzles, code=2)
    assert [result["status"] for result in results] == ["unique", "invalid", "unique"]
    assert results[1]["error"]["line"] == 5


def test_an_error_with_no_place_still_says_which_puzzle():
    results = solve_all(*PIGEONS, "--why", "p2=1", stdin=flock(2, 2) + flock(1, 1), code=2)
    assert (results[1]["error"]["file"], results[1]["error"]["line"]) == ("<stdin>", 2)


@pytest.mark.parametrize("shards", [1, 3, 12])
def test_shards_are_exactly_the_whole(write, shards):
    files = write(quick(4) + flock(0, 1), "a.jsonl"), write(flock(1, 1) * 5, "b.jsonl")
    whole = solve_all(*PIGEONS, *files, code=2)
    for shard in range(shards):
        part = solve_all(*PIGEONS, *files, "--shard", f"{shard + 1}/{shards}",
                         code=2 if shard == 4 % shards else 0)
        assert part == whole[shard::shards]


@pytest.mark.parametrize("plugin", [("countdown",), ("kakuro", "--set", "size=6x6")], ids=str)
def test_a_seed_gives_the_same_puzzles_in_any_jobs_and_shards(plugin):
    generate = ("--plugin", *plugin, "--generate", 7, "--seed", 5)
    whole = solve_all(*generate, "--jobs", 1)
    assert len({json.dumps(puzzle) for puzzle in whole}) == 7
    assert solve_all(*generate, "--jobs", 4) == whole
    for shard in range(3):
        assert solve_all(*generate, "--shard", f"{shard + 1}/3") == whole[shard::3]
    assert solve_all(*generate, "--shard", "8/9") == []


def test_a_seed_is_picked_and_told():
    generate = ("--plugin", "countdown", "--generate", 3)
    first, second = solve(*generate), solve(*generate)
    again = solve(*generate, "--seed", first.err.split()[-1])
    assert (again.out, again.err) == (first.out, "")
    assert second.out != first.out


@any_jobs
def test_a_request_that_cannot_be_met_is_reported_once(jobs):
    run = solve("--plugin", "kakuro", "--generate", 10**12, "--set", "size=2x2", *jobs, code=2)
    assert (run.out, run.err.count("error:")) == ("", 1)


def test_a_booklet_is_the_same_in_any_jobs():
    booklet = ("--plugin", "kakuro", "--set", "size=6x6", "--generate", 9, "--seed", 1,
               "--format", "html")
    page = solve(*booklet, "--jobs", 1).out
    assert page.count("<svg") >= 18 and page.rstrip().endswith("</html>")
    assert solve(*booklet, "--jobs", 3).out == page


def test_a_picture_cannot_take_two_puzzles(write):
    run = solve(*PIGEONS, write(quick(2)), "--format", "svg", code=2)
    assert (run.out, run.err.count("error:")) == ("", 1)


@any_jobs
@pytest.mark.parametrize("puzzle", ["1 in 1\n", flock(1, 1), "pigeons: 1\nholes: 1\n...\n"])
def test_each_puzzle_on_a_pipe_is_answered_before_the_next(jobs, puzzle):
    with running(*PIGEONS, *JSON, *jobs) as process:
        for _ in range(4):
            process.stdin.write(puzzle.encode())
            assert next_result(process)["status"] == "unique"
        assert finish(process) == (0, "", "")


def test_a_named_pipe_holds_up_no_earlier_result(write, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with running(*PIGEONS, *JSON, write(quick(1)), tmp_path / "pipe") as process:
        assert next_result(process)["name"] == "n0"
        (tmp_path / "pipe").write_text(quick(1, start=1))
        code, out, _ = finish(process)
    assert (code, names(out)) == (0, ["n1"])


@any_jobs
def test_a_closed_pipe_ends_the_run_silently(write, jobs):
    for arguments in [(*PIGEONS, "--all", write(flock(20, 20) * 3)),
                      ("--plugin", "countdown", "--generate", 10**12, "--seed", 1)]:
        with running(*arguments, *jobs) as process:
            assert process.stdout.read(100)
            process.stdout.close()
            assert read_until(process.stderr.fileno(), None) == ""
            assert process.wait() == 0


def read_lines(process, count):
    while count > 0:
        more = process.stdout.read(1 << 16)
        assert more
        count -= more.count(b"\n")


@measures_memory
@any_jobs
def test_memory_is_flat_over_a_long_batch(jobs):
    with running(*PIGEONS, *JSON, *jobs) as process:
        peaks = []
        for count in (1000, 100_000):
            text = quick(count).encode()
            with open(process.stdin.fileno(), "wb", closefd=False) as pipe:
                writer = threading.Thread(target=lambda: (pipe.write(text), pipe.flush()))
                writer.start()
                read_lines(process, count)
                writer.join()
            peaks.append(peak_kilobytes(process))
    assert peaks[1] < peaks[0] + 2048


@measures_memory
def test_an_ordinary_puzzle_takes_under_ten_megabytes():
    with running(*JSON) as process:
        process.stdin.write((EXAMPLES / "kakuro" / "newspaper.yaml").read_bytes() + b"...\n")
        assert next_result(process)["status"] == "unique"
        assert peak_kilobytes(process) < 10_000


@measures_memory
@any_jobs
def test_all_streams_in_constant_memory(write, jobs):
    with running(*PIGEONS, *JSON, *jobs, "--all", write(flock(14, 14) * 4)) as process:
        read_lines(process, 10_000)
        early = peak_kilobytes(process)
        read_lines(process, 60_000)
        assert peak_kilobytes(process) < early + 2048


@measures_memory
def test_threads_start_only_when_they_can_help(write, tmp_path):
    env = {**build_faults(tmp_path), "COUNT_FILE": tmp_path / "counts"}
    for puzzles, jobs, threads in [(1, 4, 0), (100, 1, 0), (2, 4, 2), (100, 4, 4)]:
        solve(*PIGEONS, write(quick(puzzles)), "--jobs", jobs, env=env)
        assert (tmp_path / "counts").read_text().split()[1] == str(threads)
    run = solve(*PIGEONS, *JSON, "--jobs", 4, stdin=quick(100), env={**env, "FAIL_THREADS": 1})
    assert names(run.out) == numbers(100)


@any_jobs
def test_ctrl_c_keeps_the_results_so_far(write, tmp_path, jobs):
    sign = tmp_path / "begun"
    path = write(quick(300) + endless(name="slow", touch=sign) + quick(300))
    with running(*PIGEONS, *JSON, *jobs, path) as process:
        assert [next_result(process)["name"] for _ in range(300)] == numbers(300)
        wait_for(sign.exists)
        process.send_signal(signal.SIGINT)
        code, out, err = finish(process)
    assert (code, names(out), json.loads(out)["status"]) == (130, ["slow"], "unknown")
    assert "interrupted after 300 puzzles" in err


@any_jobs
def test_ctrl_c_while_waiting_for_input(jobs):
    with running(*PIGEONS, *JSON, *jobs) as process:
        process.stdin.write(quick(2).encode() + b'{"pigeons"')
        assert [next_result(process)["name"] for _ in range(2)] == numbers(2)
        process.send_signal(signal.SIGINT)
        assert "after 2 puzzles" in read_until(process.stderr.fileno(), None)
        assert finish(process)[:2] == (130, "")


def test_ctrl_c_ends_a_listing_with_its_count():
    with running(*PIGEONS, *JSON, "--all", "20 in 20") as process:
        next_result(process)
        process.send_signal(signal.SIGINT)
        code, out, _ = finish(process)
    *solutions, last = map(json.loads, out.splitlines())
    assert (code, last["complete"], last["count"]) == (130, False, str(1 + len(solutions)))


def test_ctrl_c_again_ends_a_run_that_is_stuck(make_plugin):
    stuck = make_plugin("""
        #include <pencilmark/plugin.h>
        #include <unistd.h>
        static void *build(pm_puzzle *puzzle, pm_node *definition)
        {
            for (write(1, "\\n", 1);;)
                pause();
        }
        PM_PLUGIN(.name = "stuck", .build = build);""")
    with running("--plugin", stuck, "--set", "name=Stuck") as process:
        read_until(process.stdout.fileno(), b"\n")
        wait_for(lambda: process.send_signal(signal.SIGINT) or process.poll() is not None)
        assert process.returncode == 130


@any_jobs
def test_progress_shows_at_a_terminal_and_is_wiped(write, jobs):
    with at_terminal(*PIGEONS, *JSON, *jobs, write(quick(5) + endless()),
                     streams=["stderr"]) as (process, screen):
        assert read_until(screen, b"5 puzzles done").startswith("\rWorking: ")
        process.send_signal(signal.SIGINT)
        assert read_until(screen, None).endswith(" \rsolve: interrupted after 5 puzzles\r\n")
        assert len(names(finish(process)[1])) == 6


def test_no_progress_away_from_a_terminal():
    assert solve(*PIGEONS, *JSON, "--timeout", 1.3, stdin=endless(), code=3).err == ""
