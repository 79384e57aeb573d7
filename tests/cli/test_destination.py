"""-o writes a whole file or none, and output that is lost never passes for success."""
import os
import resource
import signal
import stat

import pytest

from harness import SANITIZED, solve
from running import (JSON, PIGEONS, build_faults, endless, finish, flock, names, numbers, quick,
                     read_until, running, wait_for)

OLD = "the old contents\n"
needs_preload = pytest.mark.skipif(SANITIZED, reason="a sanitizer must be loaded first")


@pytest.fixture
def out(tmp_path):
    """A path in a folder of its own."""
    (tmp_path / "results").mkdir()
    return tmp_path / "results" / "out.json"


@pytest.fixture
def old(out):
    out.write_text(OLD)
    return out


def untouched(path):
    return path.read_text() == OLD and os.listdir(path.parent) == [path.name]


def test_replaces_a_file_and_keeps_its_permissions(old):
    old.chmod(0o640)
    assert solve(*PIGEONS, "-o", old, stdin=quick(3)).out == ""
    assert names(old.read_text()) == numbers(3)
    assert stat.S_IMODE(old.stat().st_mode) == 0o640
    assert os.listdir(old.parent) == [old.name]


def test_a_new_file_obeys_the_umask(out):
    solve(*PIGEONS, f"-o{out.name}", stdin=quick(1), cwd=out.parent, umask=0o027)
    assert stat.S_IMODE(out.stat().st_mode) == 0o640


def test_the_extension_picks_the_format_unless_the_flag_does(tmp_path):
    for name, flag, same_as in [("a.html", (), "html"), ("a.svg", (), "svg"), ("a", (), "text"),
                                ("a.out", (), "text"), ("a.pdf", JSON, "json"),
                                ("a.html", JSON, "json")]:
        solve(*PIGEONS, "1 in 1", "-o", tmp_path / name, *flag)
        assert (tmp_path / name).read_text() == solve(*PIGEONS, "1 in 1", "--format", same_as).out


@pytest.mark.parametrize("name", ["a.pdf", "a.PNG", "a.csv", "a.xlsx", "a.jsonl.gz"])
def test_the_extension_of_another_format_is_refused(tmp_path, name):
    assert name in solve(*PIGEONS, "1 in 1", "-o", tmp_path / name, code=2).err
    assert os.listdir(tmp_path) == []


def test_an_empty_shard_makes_an_empty_file(old):
    solve(*PIGEONS, "--shard", "2/2", "-o", old, stdin=quick(1))
    assert old.read_text() == ""


@pytest.mark.parametrize("exists", [True, False])
def test_writes_through_symbolic_links(out, tmp_path, exists):
    if exists:
        out.write_text(OLD)
    (tmp_path / "near").symlink_to("results/out.json")
    (tmp_path / "far.json").symlink_to(tmp_path / "near")
    solve(*PIGEONS, "-o", tmp_path / "far.json", stdin=quick(1))
    assert names(out.read_text()) == numbers(1)
    assert (tmp_path / "far.json").is_symlink() and (tmp_path / "near").is_symlink()


@pytest.mark.parametrize("name", ["-", "/dev/stdout"])
def test_standard_output_by_name_is_written_where_it_stands(old, name):
    assert names(solve(*PIGEONS, *JSON, "-o", name, stdin=quick(1)).out) == numbers(1)
    with old.open("a") as log:
        solve(*PIGEONS, *JSON, "-o", name, stdin=quick(1), stdout=log)
    assert names(old.read_text().removeprefix(OLD)) == numbers(1) and OLD in old.read_text()


def test_an_open_descriptor_is_written_and_not_replaced(old):
    with old.open("a") as log:
        solve(*PIGEONS, "1 in 1", "-o", f"/dev/fd/{log.fileno()}", pass_fds=[log.fileno()])
    assert old.read_text() == OLD + solve(*PIGEONS, "1 in 1").out


def test_a_named_pipe_is_written_and_not_replaced(out):
    os.mkfifo(out)
    with running(*PIGEONS, "1 in 1", "-o", out) as process, out.open() as pipe:
        assert names(read_until(pipe.fileno(), None)) == ["1 in 1"]
        assert finish(process)[0] == 0
    assert out.is_fifo()


def test_a_place_that_cannot_be_written_is_refused_before_any_work(tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    for path in (tmp_path, tmp_path / "absent" / "out", tmp_path / "loop"):
        assert f"cannot write {path}" in solve(*PIGEONS, "-o", path, stdin=endless(), code=2).err


def test_an_input_is_never_overwritten(write, tmp_path):
    path = write(quick(1), "in.json")
    (tmp_path / "soft.json").symlink_to(path)
    os.link(path, tmp_path / "hard.json")
    for name in ("in.json", "soft.json", "hard.json"):
        assert "also an input" in solve(*PIGEONS, path, "-o", tmp_path / name, code=2).err
    with path.open() as source, running(*PIGEONS, "-o", path, stdin=source) as process:
        assert finish(process)[0] == 2
    with path.open("a") as end:
        assert "also an input" in solve(*PIGEONS, path, stdout=end, code=2).err
    assert path.read_text() == quick(1)


@pytest.mark.parametrize("format", ["text", "json", "html"])
def test_a_run_of_nothing_but_bad_input_leaves_the_file(old, format):
    assert "as it was" in solve(*PIGEONS, "0 in 1", "-o", old, "--format", format, code=2).err
    assert untouched(old)


def test_bad_input_makes_a_new_file_only_in_json(out):
    solve(*PIGEONS, "0 in 1", "-o", out, "--format", "html", code=2)
    assert not out.exists()
    solve(*PIGEONS, "0 in 1", "-o", out, code=2)
    assert '"invalid"' in out.read_text()


def test_one_bad_puzzle_does_not_hold_back_the_rest(old):
    solve(*PIGEONS, "-o", old, stdin=flock(0, 1, name="bad") + quick(1), code=2)
    assert names(old.read_text()) == ["bad", "n0"]


@pytest.mark.parametrize("arguments", [(*PIGEONS, "1 in 1"), (*PIGEONS, "--all", "20 in 20"),
                                       ("--help",)], ids=["one", "endless", "help"])
def test_a_full_device_is_an_error(arguments):
    with open("/dev/full", "w") as full:
        assert "No space left" in solve(*arguments, stdout=full, code=2).err


def test_a_closed_standard_output_is_an_error():
    assert "cannot write" in solve(*PIGEONS, "1 in 1", preexec_fn=lambda: os.close(1), code=2).err


def test_messages_never_land_in_the_file(out):
    solve(*PIGEONS, "-o", out, stdin=flock(1, 1, name="A", warn="Look"),
          preexec_fn=lambda: os.close(2))
    assert names(out.read_text()) == ["A"]


def small_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))


@pytest.mark.threads
@pytest.mark.skipif(SANITIZED, reason="a sanitizer writes files of its own")
def test_a_disk_that_fills_leaves_the_old_file(old):
    run = solve(*PIGEONS, "-o", old, stdin=quick(1000), preexec_fn=small_disk, code=2)
    assert run.err.count("cannot write") == 1
    assert untouched(old)


@needs_preload
@pytest.mark.parametrize("unnamed_fails", [0, 1])
def test_a_disk_that_owns_up_late_leaves_the_old_file(old, tmp_path, unnamed_fails):
    env = {**build_faults(tmp_path), "FAIL_UNNAMED": unnamed_fails}
    run = solve(*PIGEONS, "-o", old, stdin=quick(1), env={**env, "FAIL_SYNC": 1}, code=2)
    assert "No space left" in run.err and untouched(old)
    solve(*PIGEONS, "-o", old, stdin=quick(1), env=env)
    assert names(old.read_text()) == numbers(1) and os.listdir(old.parent) == [old.name]


def test_a_booklet_with_nowhere_to_keep_its_solutions_leaves_the_old_file(old):
    booklet = ("--plugin", "countdown", "--generate", 2, "--format", "html", "-o", old)
    assert "TMPDIR" in solve(*booklet, env={"TMPDIR": "/nowhere"}, code=2).err
    assert untouched(old)
    solve(*booklet, env={"TMPDIR": old.parent})
    assert os.listdir(old.parent) == [old.name]


@needs_preload
def test_plugins_are_found_and_files_written_without_proc(old, tmp_path):
    env = {**build_faults(tmp_path), "FAIL_PROC": 1}
    solve("--plugin", "countdown", "2 3 6", "-o", old, env=env)
    assert names(old.read_text()) == ["2 3 6"] and os.listdir(old.parent) == [old.name]


def stop_midway(write, out, number, **options):
    path = write(quick(2000) + endless(name="slow", touch=out.parent.parent / "begun"))
    with running(*PIGEONS, path, "--jobs", 1, "-o", out, **options) as process:
        wait_for((out.parent.parent / "begun").exists)
        process.send_signal(number)
        return finish(process)


def test_a_kill_leaves_the_old_file(write, old):
    assert stop_midway(write, old, signal.SIGKILL)[0] == -signal.SIGKILL
    assert old.read_text() == OLD


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_writes_what_is_known_to_a_new_file(write, out, number):
    assert stop_midway(write, out, number)[0] == 130
    assert names(out.read_text()) == [*numbers(2000), "slow"]


def test_ctrl_c_writes_what_is_known_beside_an_old_file(write, old):
    code, _, err = stop_midway(write, old, signal.SIGINT)
    assert (code, old.read_text()) == (130, OLD)
    assert f"{old}.partial" in err
    assert names(old.with_suffix(".json.partial").read_text()) == [*numbers(2000), "slow"]


@needs_preload
def test_sigterm_leaves_no_hidden_draft(write, old, tmp_path):
    env = {**build_faults(tmp_path), "FAIL_UNNAMED": 1}
    assert stop_midway(write, old, signal.SIGTERM, env=env)[0] == 130
    assert sorted(os.listdir(old.parent)) == [old.name, f"{old.name}.partial"]
    assert old.read_text() == OLD
